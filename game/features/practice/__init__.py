"""The Practice table, where the game opens."""
