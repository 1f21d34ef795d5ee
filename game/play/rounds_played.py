"""The rounds played since the game opened, and those that a saved match has kept. Nothing here is stored."""

from collections import Counter, deque
from collections.abc import Callable, Sequence

from game.engine.ranking import Category, category_of, plain_strength
from game.engine.record import Record
from game.play.round import PastRound, Round
from game.play.runner import Listener

MOST_ROUNDS = 500  # older ones leave the list, and stay in the tally
MOST_KEPT = 50  # of a match's earlier deals: all of the longest that has a set end


class RoundsPlayed(Listener):
    def __init__(self) -> None:
        self.rounds: deque[PastRound] = deque(maxlen=MOST_ROUNDS)
        self.finished = 0  # how many have been listed
        self.held: deque[PastRound] = deque(maxlen=MOST_KEPT)  # secret until their match ends
        self.dealt: Counter[Category] = Counter()  # every seat's first three cards
        self._evenings: dict[int, Sequence[PastRound]] = {}  # the deals listed for each

    def ended(self, round: Round) -> None:
        if round.info.counts and not round.secret:
            self._add(round.past)

    def hold(self, round: Round, match_lasts: Callable[[], bool]) -> None:
        """Keeps a secret round back until `release`, or until a `refresh` finds that its match is over."""
        self.held.append(round.past)
        self._match_lasts = match_lasts

    def take_up(
        self, deals: Sequence[PastRound], secret: Sequence[PastRound], match_lasts: Callable[[], bool]
    ) -> None:
        """Adds those of a saved match's deals that are not here yet. The `secret` ones among them are held."""
        self.refresh()
        known = {*self.rounds, *self.held}
        for deal in (deal for deal in deals if deal not in known):
            if deal in secret:
                self.held.append(deal)
                self._match_lasts = match_lasts
            else:
                self._add(deal)

    def list_evening(self, evening: int, deals: Sequence[PastRound]) -> None:
        """Lists an evening's deals, in place of those listed for it before. Real cards are not the game's to tally."""
        stale = set(map(id, self._evenings.get(evening, ())))
        self.rounds = deque((*(one for one in self.rounds if id(one) not in stale), *deals), MOST_ROUNDS)
        self.finished += len(deals) - len(stale)
        self._evenings[evening] = deals

    def refresh(self) -> None:
        if self.held and not self._match_lasts():
            self.release()

    def release(self) -> None:
        """Lists the held rounds, since their match has ended."""
        for round in self.held:
            self._add(round)
        self.held.clear()

    def count(self, record: Record) -> None:
        self.dealt.update(category_of(plain_strength(hand[:3])) for hand in record.deal.hands)

    def _add(self, round: PastRound) -> None:
        self.count(round.record)
        self.rounds.append(round)
        self.finished += 1
