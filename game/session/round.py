"""A round in progress, and who may see it: with several people, the device changes hands."""

from itertools import count

from game.engine.play import apply
from game.engine.record import Record
from game.engine.state import Action, Table
from game.engine.view import View, view_of
from game.session.players import Players, people

_serials = count(1)


class Round:
    def __init__(self, record: Record, players: Players, yet_to_see: tuple[int, ...] = ()) -> None:
        self.serial = next(_serials)
        self.record = record
        self.state = record.final()
        self.players = players
        self.people = people(players)
        self.yet_to_see = yet_to_see  # people who have yet to see the sideshow that just happened
        self.holder = self.people[0] if len(self.people) == 1 else None  # who has the device
        self.nearest = self.people[0] if self.people else 0  # the seat drawn at the near edge
        self._pass_on()

    @property
    def table(self) -> Table:
        return self.state.table

    @property
    def view(self) -> View:
        return view_of(self.state, self.holder)

    @property
    def wanted(self) -> int | None:
        """The person whom the round waits for."""
        if self.yet_to_see:
            return self.yet_to_see[0]
        return self.table.turn if self.table.turn in self.people else None

    @property
    def bot_on_turn(self) -> int | None:
        return self.table.turn if self.wanted is None else None

    @property
    def only_bots_left(self) -> bool:
        return self.bot_on_turn is not None and not set(self.people) & set(self.table.active)

    def play(self, action: Action) -> None:
        self.state = apply(self.state, action)
        self.record = self.record._replace(actions=(*self.record.actions, action))
        move = self.table.moves[-1]
        if move.answered and move.loser is not None:
            self.yet_to_see = tuple(
                seat for seat in (action.seat, move.answered.asker) if seat in self.people
            )
        self._pass_on()

    def take_device(self) -> None:
        self.holder = self.wanted

    def close_sideshow(self) -> None:
        self.yet_to_see = self.yet_to_see[1:]
        self._pass_on()

    def _pass_on(self) -> None:
        """Hide the holder's cards as soon as somebody else will need the device."""
        table, wanted = self.table, self.wanted
        if wanted is not None:
            self.nearest = wanted
        if len(self.people) < 2 or wanted == self.holder:
            return
        asking = table.question is not None and table.question.asker == self.holder
        alone = [seat for seat in table.active if seat in self.people] == [self.holder]
        if wanted is not None or table.outcome or not (asking or alone):
            self.holder = None
