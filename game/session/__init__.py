"""Play over time: the round in progress, the match, and what is stored."""
