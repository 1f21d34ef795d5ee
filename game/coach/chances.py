"""A seat's plain chances against random hands, and the chance that a bet needs. They ignore the betting."""

from collections.abc import Callable
from math import sqrt
from random import Random
from typing import NamedTuple

from game.engine.cards import DECK, Card, Hand
from game.engine.census import census
from game.engine.job import Job
from game.engine.options import price
from game.engine.rules import Rules
from game.engine.state import Verb
from game.engine.strength import strength_under
from game.engine.view import View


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


_HANDS = {3: 40_000, 4: 14_000, 5: 6_000}  # rival hands dealt for an estimate, by the size of a hand
_SLICES = {3: 350, 4: 140, 5: 60}  # and between yields


class Chances(NamedTuple):
    odds: Odds | None  # against one random hand; None while blind
    chance: float  # to hold the best hand of the seats still in, if theirs are random; a tie is shared
    error: float  # half the width of the 95% interval of `chance`; 0 when it is exact
    rivals: int
    price: int  # the minimum bet
    needed: float  # the chance at which that bet breaks even, were it the last


def chances(view: View) -> Job[Chances]:
    """For a seat that is still in the round. The same view always gets the same figures."""
    table, seat, hand = view.table, view.seat, view.hand
    if seat is None or seat not in table.active or table.outcome:
        raise ValueError("only a seat that is still playing has chances")
    rivals = len(table.active) - 1
    cost = price(table, seat, Verb.BET)
    needed = cost / (table.pot + cost)
    if hand is None:
        return Chances(None, 1 / (rivals + 1), 0.0, rivals, cost, needed)

    standing = yield from odds(hand, table.rules, table.joker)
    # The loser of a sideshow folds, so a hand seen there is no rival's; but its cards are out of the deck.
    gone = tuple(card for other in view.hands if other and other != hand for card in other)
    against_one = (yield from odds(hand, table.rules, table.joker, gone)) if gone else standing
    chance, error = (against_one.beats + against_one.ties / 2) / against_one.hands, 0.0
    if rivals > 1 and 0 < chance < 1:
        deck = unseen_cards((*hand, *gone), table.joker)
        estimate, error = yield from _estimate(hand, deck, rivals, strength_under(table.rules, table.joker))
        chance = min(chance, estimate)  # more rivals never help
    return Chances(standing, chance, error, rivals, cost, needed)


def _estimate(
    hand: Hand, deck: list[Card], rivals: int, strength: Callable[[Hand], int]
) -> Job[tuple[float, float]]:
    """Deal the rivals their hands many times over, from one deck."""
    size, own, roll = len(hand), strength(hand), Random(0).random
    deals, deals_a_slice = _HANDS[size] // rivals, _SLICES[size] // rivals
    won = 0.0
    for number in range(1, deals + 1):
        sharing = 1
        for first in range(0, rivals * size, size):
            for place in range(first, first + size):
                drawn = place + int(roll() * (len(deck) - place))
                deck[place], deck[drawn] = deck[drawn], deck[place]
            theirs = strength(tuple(deck[first : first + size]))
            if theirs > own:
                break
            sharing += theirs == own
        else:
            won += 1 / sharing
        if number % deals_a_slice == 0:
            yield
    # Agresti and Coull's interval, which does not shrink to nothing when every deal went one way.
    centre = (won + 2) / (deals + 4)
    return won / deals, 1.96 * sqrt(centre * (1 - centre) / (deals + 4)) + abs(centre - won / deals)
