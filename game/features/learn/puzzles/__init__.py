"""Puzzles: positions that ask for the best move."""
