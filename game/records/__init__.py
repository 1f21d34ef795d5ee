"""Rounds as text: the TOML record, the link, the JSON summary."""
