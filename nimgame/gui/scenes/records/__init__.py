"""Records: how each player is getting on."""
