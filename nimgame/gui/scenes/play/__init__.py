"""Play: the board, the two players and the moves."""
