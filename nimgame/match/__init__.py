"""Setting up and playing a series of games, the same way for every front end."""
