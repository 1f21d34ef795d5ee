"""The game as a host runs it."""

from game.app.loop import App

__all__ = ["App"]
