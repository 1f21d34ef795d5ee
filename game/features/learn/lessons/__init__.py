"""Lessons and the hand drill: arranged deals, played a step at a time."""
