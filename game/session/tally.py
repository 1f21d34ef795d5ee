"""How many hands of each category have been dealt since the game opened."""

from collections import Counter

from game.engine.ranking import Category, category_of, plain_strength
from game.session.round import Round
from game.session.runner import Listener


class Tally(Listener):
    def __init__(self) -> None:
        self.dealt: Counter[Category] = Counter()

    def ended(self, round: Round) -> None:
        self.dealt.update(category_of(plain_strength(hand[:3])) for hand in round.record.deal.hands)
