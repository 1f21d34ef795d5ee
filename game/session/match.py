"""A Classic match: deal after deal, with chips that carry over."""

import os
from typing import NamedTuple

from game.bots.base import dice_for
from game.engine.record import Record
from game.engine.shuffle import LARGEST_SEED, deal, next_seed
from game.engine.state import Table
from game.engine.variations import Variation
from game.session.setup import Setup

_HOUSE = 99  # the dice of no seat: they pick the first dealer, and a bot dealer's variation


class Match(NamedTuple):
    """As it stands before a deal."""

    setup: Setup
    dealer: int
    seed: int | None  # this deal's, if the player gave a seed
    chips: tuple[int, ...]
    loans: tuple[int, ...]
    history: tuple[tuple[int, ...], ...] = ()  # each seat's chips less loans, after each deal

    @property
    def over(self) -> bool:
        return 0 < self.setup.deals <= len(self.history)

    @property
    def person_chooses(self) -> bool:
        return self.setup.dealers_choice and not self.setup.players[self.dealer].bot

    def dealt(self, chosen: Variation | None = None) -> Record:
        seed, rules = self.seed or system_seed(), self.setup.rules
        if choices := self.setup.choices:
            rules = rules._replace(variation=chosen or choices[_pick(seed, 1, len(choices))])
        return Record(rules, deal(rules, seed, self.dealer), self.dealer, self.chips)

    def settled(self, table: Table) -> "Match":
        """The match before the next deal, once this one has ended as `table`."""
        chips = tuple(map(int, table.chips))
        loans = tuple(old + new for old, new in zip(self.loans, table.loans, strict=True))
        worth = tuple(held - owed for held, owed in zip(chips, loans, strict=True))
        dealer = (self.dealer + 1) % len(chips)
        return Match(
            self.setup, dealer, self.seed and next_seed(self.seed), chips, loans, (*self.history, worth)
        )


def new_match(setup: Setup, seed: int | None) -> Match:
    seats = setup.rules.seats
    return Match(
        setup, _pick(seed or system_seed(), 0, seats), seed, (setup.rules.stack_chips,) * seats, (0,) * seats
    )


def system_seed() -> int:
    return int.from_bytes(os.urandom(16)) % LARGEST_SEED + 1


def _pick(seed: int, purpose: int, among: int) -> int:
    return int(dice_for(seed, _HOUSE, purpose)() * among)
