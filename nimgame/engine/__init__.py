"""Positions, games and the rules that solve them. Nothing here knows of a screen."""
