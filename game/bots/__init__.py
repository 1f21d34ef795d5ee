"""Opponents. Each decides from one seat's view alone."""
