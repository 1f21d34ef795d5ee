"""Dealing afresh the cards that a seat has not seen, in keeping with the betting and the sideshows so far.

Each hand is weighed by how likely that rival was to act as it did with it. Only the seat's view is read.
A rival is named as in `rivals.py`, or given as a bot.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate, groupby, islice
from math import isclose
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from game.bots.base import Policy
from game.bots.roster import bot_playing
from game.bots.standing import standing
from game.coach.chances import unseen_cards
from game.coach.habits import Habits, bot_habits
from game.coach.judge import can_judge
from game.coach.rivals import PERSON
from game.engine.cards import UNKNOWN, Card, Hand
from game.engine.job import Job
from game.engine.play import apply, start
from game.engine.record import Record
from game.engine.shuffle import Deal
from game.engine.state import Move, State, Table, Verb
from game.engine.strength import strength_under
from game.engine.view import View, view_of

if TYPE_CHECKING:
    from game.bots.strategy import Strategy

_SENSIBLE = (
    "leela",
    "dev",
    "chacha",
    "arun",
)  # who stand in for a person, or for the Expert without its file
_SLIP, _NEVER = 0.01, 1e-6  # the least chance of any move: from a stand-in, and from a known bot
_MOVES_READ = 200  # a bot rereads the round at each move, so later ones would cost too much
_STRIDE = 12  # levels; a bot that acts alike at both ends of such a stretch is taken to do so between them
_TRIES, _RESTARTS, _HANDS_A_SLICE = 3000, 20, 40


class Ranges(NamedTuple):
    """What a view says of the hands. They are grouped in levels, each of one standing."""

    view: View
    floors: list[int]  # the least strength of each level but the first
    weights: dict[
        int, list[float]
    ]  # of each level, for each unseen seat; a sideshow's winner before its loser
    lost: dict[int, tuple[int, bool]]  # to whom a seat lost a sideshow, and whether a tie would have lost it


def redraw(
    record: Record, seat: int, rivals: Sequence[str | Policy], seed: int, strategy: "Strategy | None" = None
) -> Job[Deal | None]:
    """The record's actions stay legal with the new deal. None if the seat cannot be judged, or no deal was found."""
    state, random = start(record.rules, record.deal, record.dealer, record.chips), Random(seed)
    for index, action in enumerate(record.actions):
        state = apply(state, action)
        if index % _HANDS_A_SLICE == 0:
            yield
    view = view_of(state, seat)
    if not can_judge(view) or (record.rules.variation.turns_up and not record.deal.joker):
        return None
    ranges = yield from read_ranges(view, rivals, random, strategy)
    return (yield from draw(ranges, random))


def read_ranges(
    view: View,
    rivals: Sequence[str | Policy],
    random: Random,
    strategy: "Strategy | None" = None,
    sample: int = 1000,
) -> Job[Ranges]:
    table, strength = view.table, strength_under(view.table.rules, view.table.joker)
    deck, ranked = _unseen(view), []
    for number in range(sample):
        hand = tuple(random.sample(deck, table.rules.hand_size))
        ranked.append((strength(hand), standing(hand, table), hand))
        if number % _HANDS_A_SLICE == 0:
            yield
    levels = [list(level) for _, level in groupby(sorted(ranked), key=lambda entry: entry[1])]
    examples = [level[len(level) // 2][2] for level in levels]
    weights = {seat: [1.0] * len(levels) for seat, hand in enumerate(view.hands) if hand is None}
    for before, move in islice(_replayed(table, min(ranked)[2], max(ranked)[2]), _MOVES_READ):
        seat = move.action.seat
        if move.seen and seat in weights and move.action.verb is not Verb.WINS:
            chances = yield from _chances(before, move, rivals[seat], strategy, examples)
            most = max(weights[seat])
            weights[seat] = [
                weight / most * chance for weight, chance in zip(weights[seat], chances, strict=True)
            ]
    lost, asker = {}, None
    for move in table.moves:
        asker = move.answered.asker if move.answered else asker
        if move.loser is not None:
            winner = sum(move.compared) - move.loser
            lost[move.loser] = winner, move.loser == asker
            if winner in weights and move.loser in weights:
                masses = [
                    weight * len(level) for weight, level in zip(weights[move.loser], levels, strict=True)
                ]
                below = [upto - mass / 2 for upto, mass in zip(accumulate(masses), masses, strict=True)]
                weights[winner] = [
                    own * part / below[-1] for own, part in zip(weights[winner], below, strict=True)
                ]
    # Hands that the betting says most about come first, while the deck is full.
    order = [
        *sorted(set(weights) - set(lost), key=lambda seat: sum(weights[seat]) / max(weights[seat])),
        *reversed(lost),
    ]
    floors = [level[0][0] for level in levels[1:]]
    return Ranges(view, floors, {seat: weights[seat] for seat in order if seat in weights}, lost)


def draw(ranges: Ranges, random: Random) -> Job[Deal | None]:
    table = ranges.view.table
    strength = strength_under(table.rules, table.joker)
    for _ in range(_RESTARTS):
        hands, deck = [hand or UNKNOWN for hand in ranges.view.hands], _unseen(ranges.view)
        for seat in ranges.weights:
            winner, on_tie = ranges.lost.get(seat, (None, False))
            highest = float("inf") if winner is None else strength(hands[winner]) - (not on_tie)
            hands[seat] = yield from _draw_hand(ranges, seat, deck, highest, random)
            if not hands[seat]:
                break
            deck = [card for card in deck if card not in hands[seat]]
        else:
            return Deal(tuple(hands), table.joker)
    return None


def _draw_hand(ranges: Ranges, seat: int, deck: list[Card], highest: float, random: Random) -> Job[Hand]:
    """By rejection. If the cards that are left never suit, it settles for the likeliest hand that it met."""
    table, weights = ranges.view.table, ranges.weights[seat]
    strength, most = (
        strength_under(table.rules, table.joker),
        max(weights[: bisect_right(ranges.floors, highest) + 1]),
    )
    likeliest = -1.0, UNKNOWN
    for tried in range(1, _TRIES + 1):
        hand = tuple(random.sample(deck, table.rules.hand_size))
        if (own := strength(hand)) <= highest:
            weight = weights[bisect_right(ranges.floors, own)]
            if random.random() * most <= weight:
                return hand
            likeliest = max(likeliest, (weight, hand), key=lambda entry: entry[0])
        if tried % _HANDS_A_SLICE == 0:
            yield
    return likeliest[1]


def _unseen(view: View) -> list[Card]:
    return unseen_cards(tuple(card for hand in view.hands for card in hand or ()), view.table.joker)


def _replayed(table: Table, weak: Hand, strong: Hand) -> Iterator[tuple[Table, Move]]:
    """Each move, with the table before it. Any two hands in the right order settle a sideshow as it went."""
    seats = range(table.rules.seats)
    before = start(table.rules, Deal((), table.joker), table.dealer).table
    for move in table.moves:
        yield before, move
        hands = (UNKNOWN if move.loser is None else weak if seat == move.loser else strong for seat in seats)
        before = apply(State(before, Deal(tuple(hands), table.joker)), move.action).table


def _chances(
    table: Table, move: Move, kind: str | Policy, strategy: "Strategy | None", hands: list[Hand]
) -> Job[list[float]]:
    """Of this move, with each of the hands, which ascend."""
    seat, verb = move.action.seat, Verb.RAISE if move.raised else move.action.verb
    views = [
        View(table, seat, (None,) * seat + (hand,) + (None,) * (len(table.status) - seat - 1))
        for hand in hands
    ]
    if kind == "expert" and strategy:
        from game.bots.expert import expert

        kind = expert(strategy)
    known = kind not in (PERSON, "expert")
    # A bot that is given may mix its play hand by hand, so none is skipped.
    stride = _STRIDE if isinstance(kind, str) else 1
    chances = [_NEVER if known else _SLIP] * len(hands)
    for player in (kind,) if known else _SENSIBLE:
        bot = bot_playing(player) if isinstance(player, str) else player
        found = yield from _along(views, partial(bot_habits, bot), stride)
        chances = [chance + habits.get(verb, 0.0) for chance, habits in zip(chances, found, strict=True)]
    return chances


def _along(views: list[View], habits_at: Callable[[View], Habits], stride: int) -> Job[list[Habits]]:
    """The habits at each view, asking only where they may change."""
    found, stretches = {}, [(0, len(views) - 1)]
    while stretches:
        first, last = stretches.pop()
        for end in (first, last):
            if end not in found:
                found[end] = habits_at(views[end])
                yield
        if last - first <= stride and _alike(found[first], found[last]):
            found.update(dict.fromkeys(range(first, last), found[first]))
        elif last - first > 1:
            stretches += [(first, (first + last) // 2), ((first + last) // 2, last)]
    return [found[at] for at in range(len(views))]


def _alike(one: Habits, other: Habits) -> bool:
    """Nearly is enough: the chances of a bot that mixes its play differ a little at every hand."""
    return all(
        isclose(one.get(verb, 0), other.get(verb, 0), rel_tol=0.15, abs_tol=0.003) for verb in {*one, *other}
    )
