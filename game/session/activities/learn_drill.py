"""The endless drill: two hands, and which wins?"""

from collections import Counter
from random import Random
from typing import TYPE_CHECKING

from game.engine.cards import spell
from game.learn.drill import Case, draw_case, draw_hands
from game.learn.script import Step, face_up
from game.session.activities.learn_guided import Guided
from game.session.screens import Intent, Offer
from game.text.language import N_, _

if TYPE_CHECKING:
    from game.session.game import Game


def start_drill(game: "Game", back: Intent | None = None) -> None:
    Drill(game, back).begin()


class Drill(Guided):
    def __init__(self, game: "Game", back: Intent | None) -> None:
        super().__init__(game, back)
        self._chance, self._missed = Random(game.launch.seed), Counter[Case]()
        self._right = self._asked = 0
        self._draw(None)

    def _draw(self, last: Case | None) -> None:
        self.case = draw_case(self._chance, self._missed, last)
        hands = " / ".join(map(spell, draw_hands(self._chance, self.case)))
        self.arrange(face_up(hands, N_("Name each hand first. If they are of one kind, compare the ranks.")))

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
