"""The machine that learns."""
