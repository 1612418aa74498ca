"""The boards: where things lie on each, picking a move, and how things move."""
