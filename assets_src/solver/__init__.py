"""Solves the Practice table for the Expert, and measures the result. See docs/expert.md."""
