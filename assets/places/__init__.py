"""One module for each place. Its `draw` yields the picture from back to front."""
