"""A Classic match: its set-up, its deals, its save and its podium."""
