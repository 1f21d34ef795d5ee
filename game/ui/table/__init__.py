"""The parts of the table picture, shared by play and review."""
