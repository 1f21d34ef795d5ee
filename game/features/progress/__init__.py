"""What the player has learned and won: the progress file, kept mistakes and trophies."""
