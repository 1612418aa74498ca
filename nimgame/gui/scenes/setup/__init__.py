"""Setup: the form that starts a series."""
