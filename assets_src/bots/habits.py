"""What a watcher would notice about each sharp character, counted over rounds that five of them play."""

from collections import Counter
from random import Random
from typing import NamedTuple

from game.bots.sharp import STYLES, sharp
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
    showdowns: float  # of its seen turns, those on which it proposes one
    raises: float  # of its seen bets with a middling hand
    shows: float  # of the payments with which it could ask for one
    refusals: float  # of the sideshows and showdowns put to it


def habits(deals: int) -> dict[str, Habits]:
    rules, chance = Rules(seats=5), Random(1)
    tallies = {character: Tally() for character in STYLES}
    rounds: Counter[str] = Counter()
    for seed in range(1, deals + 1):
        cast = chance.sample(list(STYLES), rules.seats)
        rounds.update(cast)
        table, deal = play_round([sharp(character) for character in cast], rules, seed)
        states = Record(rules, deal, table.dealer, None, tuple(move.action for move in table.moves)).states()
        for state, move in zip(states, table.moves, strict=False):
            if move.action.verb is not Verb.LOOK:
                tallies[cast[move.action.seat]].watch(state, move)
    return {
        character: Habits(
            tally.chances["blind_raises"] / max(1, rounds[character]), *map(tally.rate, Habits._fields[1:])
        )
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
        decides = move.seen and (move.paid > 0 or verb is Verb.FOLD)
        first_seen = decides and not any(bet.seen and bet.action.seat == seat for bet in bets)
        after_raise = decides and bool(bets) and bets[-1].seen and bets[-1].raised
        chaal = move.paid > 0 and not move.raised
        for habit, chance, taken in (
            ("blind_raises", move.paid > 0 and not move.seen, move.raised),
            ("plays_on", first_seen, move.paid > 0),
            ("bluffs", move.seen and move.raised, share < WEAK),
            ("sideshows", chaal and allowed(table, seat, Verb.SIDESHOW), verb is Verb.SIDESHOW),
            ("slow_plays", move.seen and share > STRONG and verb in (Verb.BET, Verb.RAISE), chaal),
            ("folds_to_raise", after_raise and WEAK < share < STRONG, verb is Verb.FOLD),
            ("showdowns", move.seen and allowed(table, seat, Verb.SHOWDOWN), verb is Verb.SHOWDOWN),
            ("raises", move.seen and move.paid > 0 and WEAK < share < STRONG, move.raised),
            ("shows", move.paid > 0 and allowed(table, seat, Verb.SHOW), verb is Verb.SHOW),
            ("refusals", move.answered is not None, verb is Verb.REFUSE),
        ):
            self.chances[habit] += chance
            self.taken[habit] += chance and taken
