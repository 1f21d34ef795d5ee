"""Files that outlive the game, and the small readers that check them."""
