"""One Scene class for each screen. At the heart are Intro, Setup, Play and GameOver."""
