"""Rebuild game/bots/ladders.txt from the engine's own ranking: python -m assets_src.bots.ladders"""

from game.bots.standing import LADDERS_FILE, ladder_name, worked_out
from game.engine.cards import DECK, Card
from game.engine.variations import Variation, every_variation


def wanted() -> dict[str, tuple[Variation, Card | None]]:
    """What each ladder that ships is for, by its name."""
    spades = [card for card in DECK if card.suit == "s"]
    return {
        ladder_name(variation, joker): (variation, joker)
        for variation in every_variation().values()
        if not variation.chooses
        for joker in (spades if variation.turns_up else [None])
    }


if __name__ == "__main__":
    lines = [" ".join((name, *map(str, worked_out(*table)))) for name, table in wanted().items()]
    LADDERS_FILE.write_text("\n".join(lines) + "\n", "ascii", newline="\n")
