"""Teen Patti, the Indian three-card game."""

__version__ = "1.2.0"
