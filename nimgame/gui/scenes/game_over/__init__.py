"""GameOver: the result of a game, its review, and what to do next."""
