"""How a hand stands against every hand that the unseen cards can make."""

from typing import NamedTuple

from game.engine.cards import DECK, Card, Hand
from game.engine.census import census
from game.engine.job import Job
from game.engine.rules import Rules
from game.engine.strength import strength_under


class Odds(NamedTuple):
    beats: int
    ties: int
    loses: int

    @property
    def hands(self) -> int:
        return self.beats + self.ties + self.loses


def odds(hand: Hand, rules: Rules, joker: Card | None = None, gone: Hand = ()) -> Job[Odds]:
    """Exact. `gone` are other cards that the player has seen, such as a hand at a sideshow."""
    own = strength_under(rules, joker)(hand)
    counts = yield from census(unseen_cards((*hand, *gone), joker), rules, joker)
    beats = sum(count for strength, count in counts.items() if strength < own)
    return Odds(beats, counts[own], counts.total() - beats - counts[own])


def unseen_cards(seen: Hand, joker: Card | None) -> list[Card]:
    return [card for card in DECK if card not in seen and card != joker]
