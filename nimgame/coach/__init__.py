"""Hints, reasons and reviews: pure functions of positions."""
