"""What is remembered between runs, in one SQLite file. docs/saved-data.md has the format."""
