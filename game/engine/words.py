"""The mark for words that are declared beside the rules. `game.text` translates them when it shows them."""


def N_(message: str) -> str:
    """Mark a message for the catalogue, to be translated when it is shown."""
    return message
