"""The game as a whole: its services wired together, its Menu and its launch."""
