"""The rounds played since the game opened. Nothing here is stored."""

from collections import Counter, deque
from typing import NamedTuple

from game.engine.ranking import Category, category_of, plain_strength
from game.engine.record import Record
from game.session.players import Players
from game.session.round import Round
from game.session.runner import Listener

MOST_ROUNDS = 500  # older ones leave the list, and stay in the tally


class PastRound(NamedTuple):
    number: int  # from 1
    record: Record
    players: Players


class Sitting(Listener):
    def __init__(self) -> None:
        self.rounds: deque[PastRound] = deque(maxlen=MOST_ROUNDS)
        self.held: list[tuple[Record, Players]] = []  # secret until their match ends
        self.dealt: Counter[Category] = Counter()  # every seat's first three cards

    def ended(self, round: Round) -> None:
        if round.secret:
            self.held.append((round.record, round.players))
        else:
            self._add(round.record, round.players)

    def release(self) -> None:
        """The match that the held rounds belong to has ended."""
        for record, players in self.held:
            self._add(record, players)
        self.held.clear()

    def count(self, record: Record) -> None:
        self.dealt.update(category_of(plain_strength(hand[:3])) for hand in record.deal.hands)

    def _add(self, record: Record, players: Players) -> None:
        self.count(record)
        self.rounds.append(PastRound(self.rounds[-1].number + 1 if self.rounds else 1, record, players))
