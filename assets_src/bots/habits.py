"""What a watcher would notice about each sharp character, counted over rounds that all five play."""

from collections import Counter
from typing import NamedTuple

from game.bots.sharp import CHARACTERS, sharp
from game.bots.simulate import play_round
from game.bots.standing import standing
from game.engine.options import allowed
from game.engine.record import Record
from game.engine.rules import Rules
from game.engine.state import Move, State, Verb

WEAK, STRONG = 0.6, 0.9  # shares of hands beaten: about king-high, and a pair of tens


class Habits(NamedTuple):
    blind_bets: float  # a round
    blind_raises: float  # of its blind bets
    plays_on: float  # of the hands that it looks at, those that it pays for
    bluffs: float  # of its seen raises, those with a weak hand
    sideshows: float  # of the chaals with which it could ask for one
    slow_plays: float  # of its seen bets with a strong hand, those at the minimum
    folds_to_raise: float  # of its turns with a middling hand straight after a seen raise


def habits(deals: int) -> dict[str, Habits]:
    rules = Rules(seats=len(CHARACTERS))
    tallies = {character: Tally() for character in CHARACTERS}
    for seed in range(1, deals + 1):
        shift = seed % rules.seats
        cast = CHARACTERS[shift:] + CHARACTERS[:shift]
        table, deal = play_round([sharp(character) for character in cast], rules, seed)
        states = Record(rules, deal, table.dealer, None, tuple(move.action for move in table.moves)).states()
        for state, move in zip(states, table.moves, strict=False):
            if move.paid or move.action.verb is Verb.FOLD:
                tallies[cast[move.action.seat]].watch(state, move)
    return {
        character: Habits(tally.chances["blind_raises"] / deals, *map(tally.rate, Habits._fields[1:]))
        for character, tally in tallies.items()
    }


class Tally:
    def __init__(self) -> None:
        self.chances: Counter[str] = Counter()
        self.taken: Counter[str] = Counter()

    def rate(self, habit: str) -> float:
        return self.taken[habit] / max(1, self.chances[habit])

    def watch(self, before: State, move: Move) -> None:
        table, (seat, verb, _) = before.table, move.action
        share = standing(before.deal.hands[seat], table)
        bets = [earlier for earlier in table.moves if earlier.paid]
        first_seen = move.seen and not any(bet.seen and bet.action.seat == seat for bet in bets)
        after_raise = move.seen and bool(bets) and bets[-1].seen and bets[-1].raised
        chaal = move.paid > 0 and not move.raised
        for habit, chance, taken in (
            ("blind_raises", move.paid > 0 and not move.seen, move.raised),
            ("plays_on", first_seen, move.paid > 0),
            ("bluffs", move.seen and move.raised, share < WEAK),
            ("sideshows", chaal and allowed(table, seat, Verb.SIDESHOW), verb is Verb.SIDESHOW),
            ("slow_plays", move.seen and share > STRONG and verb in (Verb.BET, Verb.RAISE), chaal),
            ("folds_to_raise", after_raise and WEAK < share < STRONG, verb is Verb.FOLD),
        ):
            self.chances[habit] += chance
            self.taken[habit] += chance and taken
