"""What is chosen before a match: who plays, by which rules, for how long."""

from typing import Any, NamedTuple

from game.engine.rules import Rules
from game.engine.variations import VARIATIONS, Variation
from game.session.players import CHARACTERS, Player, Players, one_against_bots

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
    def spare_bots(self) -> list[str]:
        return [bot for bot in CHARACTERS if Player(bot) not in self.players]

    def with_player(self, seat: int, player: Player) -> "Setup":
        return self._replace(players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def with_next_bot(self, seat: int) -> "Setup":
        """The seat gets the next character; whoever had it gets this one."""
        players, cast = self.players, list(CHARACTERS)
        following = Player(cast[(cast.index(players[seat].bot or "") + 1) % len(cast)])
        setup = self.with_player(players.index(following), players[seat]) if following in players else self
        return setup.with_player(seat, following)

    def with_rule(self, key: str, value: Any) -> "Setup":
        """Added seats go to bots, while there are any."""
        rules = self.rules._replace(**{key: value})
        setup = self._replace(rules=rules, players=self.players[: rules.seats])
        for seat in range(len(setup.players), rules.seats):
            setup = setup.with_player(seat, Player(next(iter(setup.spare_bots), None)))
        return setup
