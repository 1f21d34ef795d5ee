"""A match's deal on the shared screen, which shows only the open table while the hands are on phones."""

from collections.abc import Callable
from typing import Protocol

from game.engine.options import allowed
from game.engine.state import Action, Verb
from game.features.match.activity import MatchDeal, Matches
from game.features.match.goal import Goal
from game.features.match.model import Match
from game.features.match.save import Save
from game.features.phones.scenes import OpenTableScene
from game.play.round import Round
from game.play.viewer import Viewer
from game.text.language import _
from game.text.players import Player, names_of
from game.ui.screen import Intent, Offer
from game.ui.table.screen import Band, TableScreen


class Phones(Protocol):
    """What a deal asks of the room."""

    open_sheet: Intent

    def has_phone(self, player: Player) -> bool: ...

    def is_missed(self, player: Player) -> bool: ...

    def knock(self) -> Band | None:
        """Says that somebody waits for the host's yes."""

    def held_up_by(self, player: Player) -> Band | None:
        """Offers a way on, if the phone of this player, whose turn it is, is away."""


class PhonesGoal(Goal):
    way_in = "phones"


class OpenViewer(Viewer):
    """Everybody watches this screen, so even one person who plays on it must ask to see their cards."""

    @property
    def shared(self) -> bool:
        return True


class PhoneDeal(MatchDeal):
    scene = OpenTableScene

    def __init__(
        self, phones: Phones, matches: Matches, save: Save, follows: Save | None, watching: bool
    ) -> None:
        super().__init__(matches, save, follows, watching)
        self.phones = phones
        self.viewer = OpenViewer(self.round, self._on_this_screen())

    @property
    def keeps_awake(self) -> bool:
        return True  # nobody touches this computer

    @property
    def is_elsewhere(self) -> bool:
        """Another window has taken the match over."""
        return self._watching

    def has_left(self, seat: int) -> bool:
        """That person has gone, or has handed the seat to a bot, since this deal began."""
        member = self.deal.match.seating.seats[seat]
        return member not in self.seating.seats or bool(self.seating.everyone[member].bot)

    def _on_this_screen(self) -> list[int]:
        round = self.round
        return [
            seat
            for seat in round.people
            if not (self.phones.has_phone(round.players[seat]) or self.has_left(seat))
        ]

    def keep_going(self) -> None:
        """Does what the round would otherwise wait for in vain."""
        round, runner = self.round, self.needs.runner
        if (seats := self._on_this_screen()) != self.viewer.seats:
            self.viewer = OpenViewer(round, seats)
            self.needs.stack.changed()
        # A phone keeps a sideshow's hands in sight, so nobody need wait while it is read.
        for seat in sorted(set(round.yet_to_see) - set(seats)):
            if self._is_live:
                runner.close_sideshow(seat)
        if self._is_live and round.wanted is not None and self.has_left(round.wanted):
            runner.act(self._move_for(round.wanted))

    @property
    def _is_live(self) -> bool:
        return self.needs.stack.activity is self and self.bots_may_move()

    def _move_for(self, seat: int) -> Action:
        """The bot that will have the seat plays this hand too. A hand that nobody takes over is folded."""
        round, member = self.round, self.deal.match.seating.seats[seat]
        if member in self.seating.seats:
            players = list(round.players)
            players[seat] = self.seating.players[self.seating.seats.index(member)]
            as_bot = Round(round.record, round.info._replace(players=tuple(players)), serial=round.serial)
            return self.needs.table.opponents.move(as_bot, seat)
        return Action(
            seat,
            next(verb for verb in (Verb.FOLD, Verb.REFUSE, Verb.ACCEPT) if allowed(round.table, seat, verb)),
        )

    def ended(self, round: Round) -> None:
        """A lone person's trophies are judged by what they saw, which is more than this screen did."""
        shown, self.viewer = self.viewer, Viewer(round, round.people)
        super().ended(round)
        self.viewer = shown

    def band(self) -> Band | None:
        """Never the coach's, whose advice would give a hand away."""
        knock, turn = self.phones.knock(), self.round.table.turn
        return knock if knock or turn is None else self.phones.held_up_by(self.round.players[turn])

    def tools(self) -> tuple[Offer, ...]:
        phones = Offer("phones", _("Phones"), self.phones.open_sheet)
        return tuple(phones if tool.id == "coach" else tool for tool in super().tools())

    def players_offer(self) -> Offer:
        return super().players_offer()._replace(intent=self.phones.open_sheet)

    def screen(self) -> TableScreen:
        screen, players = super().screen(), self.round.players
        away = [
            name
            for name, player in zip(names_of(players).seats, players, strict=True)
            if self.phones.is_missed(player)
        ]
        if away and not self.round.table.outcome:
            missed = _("Away: {names}.", names=", ".join(away))
            return screen._replace(announcement=f"{screen.announcement} {missed}".strip())
        return screen


class PhoneMatches(Matches):
    """Matches whose deals are played on phones."""

    phones: Phones
    began: Callable[[], None]  # called whenever one of its activities has come to the table

    def begin(self, match: Match, replaces: Save | None) -> None:
        super().begin(match, replaces)
        self.began()

    def play(self, save: Save, follows: Save | None, watching: bool = False) -> None:
        self.needs.stack.start(PhoneDeal(self.phones, self, save, follows, watching))
        self.began()
