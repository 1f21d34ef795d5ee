"""What each action is really worth against given rivals: the round is played out many times, at compiled tables."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Any, NamedTuple

import numpy as np

from assets_src.judge.arena import play_deals, shipped
from assets_src.judge.fast_bots import play, read_book
from assets_src.judge.fast_table import FastTable, start
from assets_src.judge.people import Person, person_bot
from assets_src.judge.seating import DEALT, Player, seated
from assets_src.judge.turns import MIXED, SOUND, TOLD
from game.bots.base import Policy
from game.bots.position import NUMBERS
from game.bots.roster import MASTER, bot_playing
from game.bots.sharp import styled
from game.bots.standing import standing_span
from game.bots.thinking import Style
from game.coach.chances import unseen_cards
from game.coach.redraw import draw, read_ranges
from game.engine.job import finish
from game.engine.options import price
from game.engine.shuffle import Deal
from game.engine.state import Action, Table, Verb
from game.engine.strength import strength_under
from game.engine.view import View

Company = Sequence[
    str | Style | Person
]  # a bot's name or a way of playing for each seat; the seat's own is ignored
_SAMPLE = 3000  # hands


class Estimate(NamedTuple):
    value: float  # chips from here on
    error: float  # one standard error


def estimate(results: Any) -> Estimate:
    return Estimate(float(np.mean(results)), float(np.std(results, ddof=1)) / len(results) ** 0.5)


def policy_of(player: str | Style | Person) -> Policy:
    if isinstance(player, str):
        return bot_playing(player)
    return styled(player) if isinstance(player, Style) else person_bot(player)


def fast_copy(table: Table, players: Sequence[Player], hero: int) -> FastTable:
    """The round so far at a compiled table, with no hands yet."""
    t = seated(table.rules, players, hero)
    start(t)
    t["turn"], t["pool"] = (table.dealer + 1) % table.rules.seats, DEALT
    for move in table.moves:
        t["strength"] = [seat != move.loser for seat in range(len(t["strength"]))]
        play(t, move.action.seat, NUMBERS[move.action.verb], move.paid, read_book())
    return t


class Rollouts:
    """The seat takes an action, and obeys the coach afterwards: sound play, or with `told` the best against these bots.

    Each rival's hand is drawn in keeping with how that rival bets. Every action meets the same hands and dice.
    """

    def __init__(self, view: View, company: Company, seed: int, told: bool = False) -> None:
        table, seat, random = view.table, view.seat, Random(seed)
        assert seat is not None
        self._view, self._seat, self._random, self._seed = view, seat, random, random.getrandbits(22)
        self._roles = _roles(told)
        players = [
            0 if at == seat else 1 if player == MASTER else player for at, player in enumerate(company)
        ]
        self._table = fast_copy(table, players, seat)
        self._table["gain"] = 0
        policies = ["person" if at == seat else policy_of(player) for at, player in enumerate(company)]
        self._ranges = finish(read_ranges(view, policies, random, sample=_SAMPLE))
        deck = unseen_cards(tuple(card for hand in view.hands for card in hand or ()), table.joker)
        hands = [tuple(random.sample(deck, table.rules.hand_size)) for _ in range(_SAMPLE)]
        strength = strength_under(table.rules, table.joker)
        # The seat's own hand, if it is known, comes last.
        known = [view.hand] if view.hand else []
        self._hands = np.array([(strength(hand), *standing_span(hand, table)) for hand in hands + known])
        self._levels = [bisect_right(self._ranges.floors, strength(hand)) for hand in hands]
        self._results: dict[tuple[Action | None, int], Any] = {}

    def deals(self, count: int) -> list[Deal]:
        """Whole deals that fit the betting. They are slow to draw, so the rollouts draw each hand by itself."""
        deals = [finish(draw(self._ranges, self._random)) for _ in range(count)]
        if None in deals:
            raise ValueError("no deal fits this betting")
        return [deal for deal in deals if deal]

    def lead(self, action: Action | None, over: Action | None, count: int) -> Estimate:
        """None waits for the turn."""
        return estimate(self._played(action, count) - self._played(over, count))

    def _played(self, action: Action | None, count: int) -> Any:
        if action and action.verb is Verb.FOLD:
            return np.zeros(count)
        if (action, count) not in self._results:
            table, tables = self._view.table, self._dealt(count)
            if action:
                tables["forced"] = NUMBERS[action.verb]
                tables["forced_paid"] = action.amount or price(table, self._seat, action.verb)
            self._results[action, count] = table.rules.boot * play_deals(
                tables, self._roles, count, self._seed
            )
        return self._results[action, count]

    def _dealt(self, count: int) -> Any:
        random, tables = np.random.default_rng(self._seed), np.full(count, self._table)
        for seat in self._view.table.active:
            if seat in self._ranges.weights:
                weights = np.array(self._ranges.weights[seat])[self._levels]
                drawn = self._hands[random.choice(_SAMPLE, count, p=weights / weights.sum())].T
            else:
                drawn = self._hands[-1]
            tables["strength"][:, seat], tables["low"][:, seat], tables["high"][:, seat] = drawn
        return tables


@cache
def _roles(told: bool) -> Any:
    return shipped(TOLD if told else SOUND), shipped(MIXED)
