"""The scripts that make every picture and sound. `python -m assets` runs them all."""
