"""What lies behind For teachers, and what pupils see of it."""
