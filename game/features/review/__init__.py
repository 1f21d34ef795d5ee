"""Looking back: a round's review, trying a decision again, and the list of rounds played."""
