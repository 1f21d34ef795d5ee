"""Rebuild game/bots/ladders.txt from the engine's own ranking: python -m assets_src.bots.ladders"""

from game.bots.standing import LADDERS_FILE, ladder_name, worked_out
from game.engine.cards import DECK
from game.engine.variations import VARIATIONS


def ladders() -> list[str]:
    spades = [card for card in DECK if card.suit == "s"]
    return [
        " ".join((ladder_name(variation, joker), *map(str, worked_out(variation, joker))))
        for variation in VARIATIONS.values()
        if not variation.chooses
        for joker in (spades if variation.turns_up else [None])
    ]


if __name__ == "__main__":
    LADDERS_FILE.write_text("\n".join(ladders()) + "\n", "ascii", newline="\n")
