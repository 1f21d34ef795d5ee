"""Rebuild game/bots/ladders.txt from the engine's own ranking: python -m assets_src.bots.ladders"""

from itertools import combinations

from game.bots.standing import LADDERS_FILE, RUNGS, ladder_name, share_below
from game.engine.cards import DECK, Card
from game.engine.rules import Rules, Variation
from game.engine.variations import strength_under


def ladder(variation: Variation, joker: Card | None) -> str:
    rules = Rules(variation=variation)
    hands = combinations([card for card in DECK if card != joker], rules.hand_size)
    strengths = sorted(map(strength_under(rules, joker), hands))
    rungs = (strengths[int(share_below(rung + 0.5) * len(strengths))] for rung in range(RUNGS))
    return " ".join((ladder_name(variation, joker), *map(str, rungs)))


def ladders() -> str:
    lines = [ladder(variation, None) for variation in Variation if variation is not Variation.JOKER]
    lines += [ladder(Variation.JOKER, card) for card in DECK if card.suit == "s"]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    LADDERS_FILE.write_text(ladders(), "ascii", newline="\n")
