"""The marbles on the table: where they lie, picking them, and how they move."""
