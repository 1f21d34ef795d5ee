"""What is chosen before a match: who plays, by which rules, for how long."""

from typing import NamedTuple

from game.engine.rules import Rules
from game.engine.variations import VARIATIONS, Variation
from game.session.players import CHARACTERS, Player, Players, face_of, names_of, one_against_bots, people

LENGTHS = (5, 10, 20, 50, 0)  # 0 is endless
DEALERS_CHOICES = tuple(VARIATIONS.values())[:7]  # a version 1 save counts on these, in this order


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
        """A bot that is already seated changes places."""
        players = [*self.players[:seat], player, *self.players[seat + 1 :]]
        if player.bot and player in self.players:
            players[self.players.index(player)] = self.players[seat]
        return self._seating(tuple(players))

    def joined(self, seat: int, player: Player) -> "Setup":
        return self._seating((*self.players[:seat], player, *self.players[seat:]))

    def without(self, seat: int) -> "Setup":
        """Those who move up a seat take their faces with them."""
        players = list(self.players)
        for at in people(self.players):
            if at > seat:
                players[at] = players[at]._replace(face=face_of(self.players, at))
        return self._seating((*players[:seat], *players[seat + 1 :]))

    def _seating(self, players: Players) -> "Setup":
        return self._replace(rules=self.rules._replace(seats=len(players)), players=players)
