"""Advice and review, from what one seat could know."""
