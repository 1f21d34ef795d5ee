"""Makes the puzzles, and checks them."""
