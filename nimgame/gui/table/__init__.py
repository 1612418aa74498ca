"""The table: the board, the players and the signs around it, for any scene to hold."""
