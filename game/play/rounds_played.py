"""The rounds played since the game opened. Nothing here is stored."""

from collections import Counter, deque
from collections.abc import Sequence
from typing import NamedTuple

from game.engine.ranking import Category, category_of, plain_strength
from game.engine.record import Record
from game.play.round import Round, rivals_of
from game.play.runner import Listener
from game.text.players import Players

MOST_ROUNDS = 500  # older ones leave the list, and stay in the tally


class PastRound(NamedTuple):
    record: Record
    players: Players
    level: str  # these as in Round
    title: str = ""
    room: str = ""
    judged_as: Players = ()

    @property
    def rivals(self) -> Sequence[str]:
        return rivals_of(self.judged_as or self.players, self.level)


def past(round: Round) -> PastRound:
    return PastRound(round.record, round.players, round.level, round.title, round.room, round.judged_as)


class Sitting(Listener):
    def __init__(self) -> None:
        self.rounds: deque[PastRound] = deque(maxlen=MOST_ROUNDS)
        self.finished = 0  # how many have been listed
        self.held: list[PastRound] = []  # secret until their match ends
        self.dealt: Counter[Category] = Counter()  # every seat's first three cards

    def ended(self, round: Round) -> None:
        if round.secret:
            self.held.append(past(round))
        else:
            self._add(past(round))

    def release(self) -> None:
        """The match that the held rounds belong to has ended."""
        for round in self.held:
            self._add(round)
        self.held.clear()

    def count(self, record: Record) -> None:
        self.dealt.update(category_of(plain_strength(hand[:3])) for hand in record.deal.hands)

    def _add(self, round: PastRound) -> None:
        self.count(round.record)
        self.rounds.append(round)
        self.finished += 1
