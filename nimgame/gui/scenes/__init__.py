"""The states of the window: Intro, Setup, Play and GameOver."""
