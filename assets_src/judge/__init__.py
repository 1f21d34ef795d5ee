"""Trains and measures the judge. docs/coach.md has the method."""
