"""Rush: its start screen with the top ten, and the run itself."""
