"""A Classic match: what is chosen before it, and then deal after deal, with chips that carry over."""

from typing import NamedTuple

from game.bots.base import dice_for
from game.engine.record import Record
from game.engine.rules import Rules
from game.engine.shuffle import deal, next_seed
from game.engine.state import Table
from game.engine.variations import Variation
from game.play.round import system_seed
from game.text.players import CHARACTERS, Player, Players, face_of, names_of, one_against_bots, people


class Setup(NamedTuple):
    rules: Rules = Rules(seats=4)
    players: Players = one_against_bots(4)
    choices: tuple[Variation, ...] = ()  # what the dealer chooses among, if anything
    deals: int = 10

    @property
    def dealers_choice(self) -> bool:
        return bool(self.choices)

    @property
    def spare_bot(self) -> Player:
        """The first that has no seat, and if possible no namesake at the table."""
        typed = {player.name.strip().casefold() for player in self.players}
        spare = [Player(bot) for bot in CHARACTERS if Player(bot) not in self.players]
        return next((bot for bot in spare if names_of((bot,)).seats[0].casefold() not in typed), spare[0])

    def with_player(self, seat: int, player: Player) -> "Setup":
        """Seats that player. A bot that is already seated changes places."""
        players = [*self.players[:seat], player, *self.players[seat + 1 :]]
        if player.bot and player in self.players:
            players[self.players.index(player)] = self.players[seat]
        return self._seating(tuple(players))

    def joined(self, seat: int, player: Player) -> "Setup":
        return self._seating((*self.players[:seat], player, *self.players[seat:]))

    def without(self, seat: int) -> "Setup":
        """Removes a seat. Those who move up a seat take their faces with them."""
        players = list(self.players)
        for at in people(self.players):
            if at > seat:
                players[at] = players[at]._replace(face=face_of(self.players, at))
        return self._seating((*players[:seat], *players[seat + 1 :]))

    def _seating(self, players: Players) -> "Setup":
        return self._replace(rules=self.rules._replace(seats=len(players)), players=players)


_HOUSE = 99  # the dice of no seat: they pick the first dealer, and a bot dealer's variation


class Match(NamedTuple):
    """A match, as it stands before a deal."""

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


def _pick(seed: int, purpose: int, among: int) -> int:
    return int(dice_for(seed, _HOUSE, purpose)() * among)
