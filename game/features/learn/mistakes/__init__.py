"""My mistakes: the player's own, asked again as puzzles."""
