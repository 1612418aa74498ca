"""Rush: the lobby with its table, and the run itself."""
