"""The parts of the real-cards table."""
