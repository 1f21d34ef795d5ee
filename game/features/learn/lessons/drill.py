"""The endless drill: two hands, and which wins?"""

from collections import Counter
from random import Random
from typing import NamedTuple

from game.engine.cards import ACE, RANKS, SUITS, Card, Hand, spell
from game.features.learn import Needs
from game.features.learn.lessons.guided import Guided
from game.features.learn.lessons.script import Step, face_up
from game.text.language import N_, _
from game.ui.screen import Intent, Offer


class Case(NamedTuple):
    """A confusing comparison. A hand is written as three ranks, then "*" if they share a suit.

    Beside the usual ranks, "a" to "e" are five different ones, highest first, and "xyz" is a run.
    """

    level: int  # 1 to 3
    one: str
    other: str


CASES = (
    Case(1, "ace", "bdd"),  # a low pair against higher cards
    Case(1, "aac", "bde*"),  # a high pair against a colour
    Case(2, "Abd*", "xyz"),  # a high colour against a sequence
    Case(2, "eee", "xyz*"),  # a low trail against a pure sequence
    Case(2, "AKQ", "xyz*"),  # the best sequence against a pure one
    Case(2, "cce", "dda"),  # the pair counts before the odd card
    Case(2, "ade", "bcd"),  # the top card counts before the rest
    Case(2, "bbc", "bbd"),  # equal pairs
    Case(2, "acd", "ace"),  # only the last card differs
    Case(3, "abe*", "acd*"),  # two colours
    Case(3, "A23", "KQJ"),
    Case(3, "A23", "AKQ"),
    Case(3, "KA2", "dde"),  # no run turns the corner
    Case(3, "KA2*", "xyz"),
    Case(3, "ace", "ace"),  # suits break no tie
    Case(3, "abd*", "abd*"),
)
_AFTER_A_MISS = 3  # the weight that a case gains, on top of 1


def draw_case(chance: Random, missed: Counter[Case], last: Case | None) -> Case:
    """Picks a case: never the same twice running, and more often one that was missed."""
    return chance.choices(CASES, [(case != last) * (1 + _AFTER_A_MISS * missed[case]) for case in CASES])[0]


def draw_hands(chance: Random, case: Case) -> list[Hand]:
    """Deals the case's hands, in either order, with no card repeated."""
    while True:
        top = chance.randint(4, ACE)
        ranks = dict(zip(RANKS, range(2, ACE + 1), strict=True)) | {"x": top, "y": top - 1, "z": top - 2}
        ranks |= zip("abcde", sorted(chance.sample(range(2, ACE + 1), 5), reverse=True), strict=True)
        hands = [_hand(chance, pattern, ranks) for pattern in chance.sample((case.one, case.other), 2)]
        if len({*hands[0], *hands[1]}) == 6:
            return hands


def _hand(chance: Random, pattern: str, ranks: dict[str, int]) -> Hand:
    one, other = chance.sample(SUITS, 2)
    suits = [one] * 3 if "*" in pattern else [one, other, chance.choice(SUITS)]
    return tuple(map(Card, chance.sample([ranks[letter] for letter in pattern[:3]], 3), suits))


def start_drill(needs: Needs, back: Intent | None = None) -> None:
    Drill(needs, back).begin()


class Drill(Guided):
    def __init__(self, needs: Needs, back: Intent | None) -> None:
        super().__init__(needs, back)
        self._chance, self._missed = Random(needs.launch.seed), Counter[Case]()
        self._right = self._asked = 0
        self._draw(None)

    def _draw(self, last: Case | None) -> None:
        self.case = draw_case(self._chance, self._missed, last)
        hands = " / ".join(map(spell, draw_hands(self._chance, self.case)))
        self.arrange(
            face_up(hands, N_("Name each hand first. If both are of one kind, the higher cards win."))
        )

    def heading(self) -> str:
        return _("Hand drill")

    def occasion(self) -> str:
        return _("Arranged deal")

    def passed(self, step: Step) -> None:
        case, right = self.case, not self.misses
        self._right, self._asked = self._right + right, self._asked + 1
        self._missed[case] = max(0, self._missed[case] + (-1 if right else 1))
        super().passed(step)

    def moral(self) -> str:
        return _("Right first time: {right} of {asked}.", right=self._right, asked=self._asked)

    def what_next(self) -> Offer:
        return Offer("continue", _("Next"), self._next)

    def _next(self) -> None:
        self._draw(self.case)
        self.come_to_table()
