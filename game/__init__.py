"""Teen Patti, the Indian three-card game."""

__version__ = "1.0.0"
