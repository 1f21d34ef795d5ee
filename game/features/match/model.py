"""A Classic match: what is chosen before it, and then deal after deal, with chips that carry over."""

from typing import NamedTuple

from game.bots.base import dice_for
from game.engine.play import next_dealer
from game.engine.record import Record
from game.engine.rules import Rules
from game.engine.shuffle import deal, next_seed
from game.engine.state import Table
from game.engine.variations import Variation
from game.features.match.levels import LEVELS, USUAL, level_of
from game.features.match.seating import Seating, seated
from game.play.round import system_seed
from game.text.players import Player, Players, face_of, names_of, one_against_bots, people

MOST_AWAY = 4
MOST_ROWS = 100  # of a match's history


class Setup(NamedTuple):
    rules: Rules = Rules(seats=4)
    players: Players = one_against_bots(4)
    choices: tuple[Variation, ...] = ()  # what the dealer chooses among, if anything
    deals: int = 10
    away: tuple[tuple[int, Player], ...] = ()  # named people who lost a seat in the set-up, with that seat

    @property
    def dealers_choice(self) -> bool:
        return bool(self.choices)

    @property
    def spare_bot(self) -> Player:
        """The next of this table's level that has no seat, and if possible no namesake at the table."""
        typed = {player.name.strip().casefold() for player in self.players}
        bots = LEVELS[level_of(self.players) or USUAL].bots
        spare = [Player(bot) for bot in bots if Player(bot) not in self.players]
        return next((bot for bot in spare if names_of((bot,)).seats[0].casefold() not in typed), spare[0])

    def with_player(self, seat: int, player: Player) -> "Setup":
        """Seats that player. A bot that is already seated changes places."""
        players = [*self.players[:seat], player, *self.players[seat + 1 :]]
        if player.bot and player in self.players:
            players[self.players.index(player)] = self.players[seat]
        return self.with_players(tuple(players))

    def switched(self, seat: int) -> "Setup":
        """A bot in place of a person; or, in place of a bot, the person who last had that seat."""
        if not self.players[seat].bot:
            return self._noting(seat).with_player(seat, self.spare_bot)
        earlier = [at for at, (was, _player) in enumerate(self.away) if was == seat]
        setup, person = self._recalling(earlier[-1]) if earlier else (self, Player())
        return setup.with_player(seat, person)

    def brought_back(self, at: int) -> "Setup":
        """Gives a seat to that one of those who are away."""
        setup, person = self._recalling(at)
        return setup.joined(self.away[at][0], person)

    def joined(self, seat: int, player: Player) -> "Setup":
        away = tuple((was + (seat <= was < len(self.players)), one) for was, one in self.away)
        return self._replace(away=away).with_players((*self.players[:seat], player, *self.players[seat:]))

    def without(self, seat: int) -> "Setup":
        """Removes a seat. Those who move up a seat take their faces with them."""
        players = list(self.players)
        for at in people(self.players):
            if at > seat:
                players[at] = players[at]._replace(face=face_of(self.players, at))
        away = tuple((was - (was > seat), player) for was, player in self._noting(seat).away)
        return self._replace(away=away).with_players((*players[:seat], *players[seat + 1 :]))

    def _noting(self, seat: int) -> "Setup":
        """Remembers that seat's person, if there is a name or a face to lose."""
        player = self.players[seat]
        if player.bot or not (player.name.strip() or player.face):
            return self
        return self._replace(away=(*self.away, (seat, player))[-MOST_AWAY:])

    def _recalling(self, at: int) -> tuple["Setup", Player]:
        person = self.away[at][1]
        if person.face in (player.face for player in self.players):
            person = person._replace(face="")
        return self._replace(away=(*self.away[:at], *self.away[at + 1 :])), person

    def with_players(self, players: Players) -> "Setup":
        return self._replace(rules=self.rules._replace(seats=len(players)), players=players)


_HOUSE = 99  # the dice of no seat: they pick the first dealer, and a bot dealer's variation


class Match(NamedTuple):
    """A match, as it stands before a deal. Chips, loans and history have an entry for each member of its seating."""

    setup: Setup  # its players are those who are seated now
    dealer: int
    seed: int | None  # this deal's, if the player gave a seed
    chips: tuple[int, ...]
    loans: tuple[int, ...]
    history: tuple[tuple[int, ...], ...] = ()  # chips less loans, after each of the `charted` deals
    thinned: int = 0  # deals that have been left out of the history
    reseating: Seating | None = None  # once anybody has joined, left or handed a seat over

    @property
    def played(self) -> int:
        return len(self.history) + self.thinned

    @property
    def over(self) -> bool:
        return 0 < self.setup.deals <= self.played

    @property
    def seating(self) -> Seating:
        return self.reseating or seated(self.setup.players)

    @property
    def fresh_setup(self) -> Setup:
        """For another match among those who are seated, each playing for themselves."""
        seating = self.seating
        return self.setup.with_players(seating._replace(everyone=seating.owners).players)

    @property
    def gains(self) -> tuple[int, ...]:
        """What each member has won or lost."""
        stack = self.setup.rules.stack_chips
        return tuple(worth - stack for worth in self.history[-1]) if self.history else (0,) * len(self.chips)

    @property
    def person_chooses(self) -> bool:
        return self.setup.dealers_choice and not self.setup.players[self.dealer].bot

    def dealt(self, chosen: Variation | None = None) -> Record:
        seed, rules = self.seed or system_seed(), self.setup.rules
        if choices := self.setup.choices:
            drawn = choices[_pick(seed, 1, len(choices))]
            rules = rules._replace(variation=chosen if chosen and chosen in choices else drawn)
        chips = tuple(self.chips[member] for member in self.seating.seats)
        return Record(rules, deal(rules, seed, self.dealer), self.dealer, chips)

    def settled(self, table: Table) -> "Match":
        """The match before the next deal, once this one has ended as `table`."""
        chips, loans, played = list(self.chips), list(self.loans), self.played + 1
        for member, held, borrowed in zip(self.seating.seats, table.chips, table.loans, strict=True):
            chips[member], loans[member] = int(held), loans[member] + borrowed
        rows = dict(zip(charted(self.played), self.history, strict=True))
        rows[played] = tuple(held - owed for held, owed in zip(chips, loans, strict=True))
        history = tuple(rows[number] for number in charted(played))
        return self._replace(
            dealer=next_dealer(table, self.setup.rules.winner_deals),
            seed=self.seed and next_seed(self.seed),
            chips=tuple(chips),
            loans=tuple(loans),
            history=history,
            thinned=played - len(history),
        )

    def reseated(self, seating: Seating) -> "Match":
        """Newcomers get a full stack. If the dealer has left, the deal passes on clockwise."""
        if seating == self.seating:
            return self
        seating, old = seating.pinned(), self.seating.seats
        stacks = (self.setup.rules.stack_chips,) * (len(seating.everyone) - len(self.chips))
        dealers = (*old[self.dealer :], *old[: self.dealer], *seating.seats)
        return self._replace(
            setup=self.setup.with_players(seating.players),
            dealer=seating.seats.index(next(member for member in dealers if member in seating.seats)),
            chips=self.chips + stacks,
            loans=self.loans + (0,) * len(stacks),
            history=tuple(row + stacks for row in self.history),
            reseating=seating,
        )


def charted(played: int) -> list[int]:
    """The deals that a history has a row for: all of them; or in a long match the latest, and evenly spaced others."""
    step = 1
    while played > step * MOST_ROWS:
        step *= 2
    return [*range(step, played, step), played] if played else []


def new_match(setup: Setup, seed: int | None) -> Match:
    seats, stack = setup.rules.seats, setup.rules.stack_chips
    dealer = _pick(seed or system_seed(), 0, seats)
    return Match(setup._replace(away=()), dealer, seed, (stack,) * seats, (0,) * seats)


def _pick(seed: int, purpose: int, among: int) -> int:
    return int(dice_for(seed, _HOUSE, purpose)() * among)
