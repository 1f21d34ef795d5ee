"""Real cards: people play with their own deck, and the game keeps the table."""
