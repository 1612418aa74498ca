"""The ladder: its map, a stage in play, and a stage's result."""
