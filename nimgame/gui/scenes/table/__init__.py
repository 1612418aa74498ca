"""The table: what every scene with a board shares."""
