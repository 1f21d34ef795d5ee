"""The seconds between a round's last move and its result, while the compared hands turn up one by one.

The round is already over, and saved. Until the verdict the table is shown as it last was, so nothing that an
activity says about the result can show early.
"""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.engine.orders import USUAL
from game.engine.ranking import Category
from game.engine.state import Finish, Outcome
from game.engine.strength import played
from game.engine.view import View
from game.play.round import Round
from game.play.runner import Listener
from game.ui.screen import Intent
from game.ui.table.screen import Reaction, Reveal, TableScreen

if TYPE_CHECKING:
    from game.shell.game import Game

# In ticks.
_GATHERING = 34
_TURNING, _LONGEST_TURN = 96, 66  # all the hidden hands together, and any one
_LAST_TURN = 40  # at least, so that its name is read before the verdict
_VERDICT, _GRAND_VERDICT = 66, 110
_BIG_POT = 100  # in boots


class _Beat(NamedTuple):
    ticks: int
    sound: str
    reveal: Reveal


class Showdown(Listener):
    def __init__(self, game: "Game") -> None:
        self._game = game
        self._before: TableScreen | None = None
        self._hurried = ""  # the key of a round that the player skipped to its result
        self._beats: list[_Beat] = []  # the one that shows, and those to come
        self.ticks_to_next_beat: int | None = None

    @property
    def running(self) -> bool:
        return bool(self._beats)

    def watch(self, screen: TableScreen) -> TableScreen:
        """Every screen of the table passes through here on its way to be drawn."""
        self._before = screen
        if skip := screen.skip:
            return screen._replace(skip=skip._replace(intent=partial(self._hurry, screen.key, skip.intent)))
        return screen

    def screen(self) -> TableScreen:
        assert self._before
        reveal, (table, seat, hands) = self._beats[0].reveal, self._game.runner.round.view
        assert table.outcome
        held = tuple(chips - won for chips, won in zip(table.chips, table.outcome.awards, strict=True))
        shown = tuple(hand if owner in reveal.face_up else None for owner, hand in enumerate(hands))
        view = View(table._replace(outcome=None, chips=held), seat, shown)
        result = self._game.rivals.join(self._game.activity.screen()) if reveal.verdict else None
        reaction = Reaction(result.reaction.moods if result else ())
        return self._before._replace(
            view=view, reveal=reveal, result=result, reaction=reaction, skip=None, rivals=()
        )

    def arrived(self, round: Round) -> None:
        self._play([])

    def ended(self, round: Round) -> None:
        before, game = self._before, self._game
        watched = before and before.key == str(round.serial) != self._hurried and not game.overlays
        beats = self._plan(round, before.view) if before and watched else []
        self._play(beats)
        if not beats:
            game.sounds.waiting.append(_verdict_sound(round, grand=False))

    def tick(self, ticks: int, catch_up: bool = False) -> None:
        """A stall costs one beat at most, unless nobody is watching."""
        if self.ticks_to_next_beat is not None:
            self.ticks_to_next_beat -= ticks
            if catch_up or (self.ticks_to_next_beat <= 0 and len(self._beats) == 1):
                self.finish()
            elif self.ticks_to_next_beat <= 0:
                self._play(self._beats[1:])

    def finish(self) -> None:
        if self._beats:
            self._game.sounds.waiting.append("chips" if len(self._beats) == 1 else self._beats[-1].sound)
            self._play([])

    def _hurry(self, key: str, skip: Intent) -> None:
        self._hurried = key
        skip()

    def _play(self, beats: list[_Beat]) -> None:
        self._beats, self.ticks_to_next_beat = beats, beats[0].ticks if beats else None
        self._game.sounds.waiting += [beat.sound for beat in beats[:1]]
        self._game.changed()

    def _plan(self, round: Round, before: View) -> list[_Beat]:
        """No beats where there is nothing to turn up. Until the verdict, none depends on a card."""
        table, _seat, hands = view = round.view
        if not table.outcome or table.outcome.finish is Finish.LAST_SEAT:
            return []
        # Clockwise, ending with the near seat: a blind player's own cards are the last to turn.
        seats = sorted(table.active, key=lambda seat: (seat - round.nearest - 1) % len(hands))
        hidden = [seat for seat in seats if not before.hands[seat]]
        if not hidden or not all(hands[seat] for seat in seats):
            return []
        reveal = Reveal(
            table.outcome.finish, tuple(seat for seat in seats if seat not in hidden), self.finish
        )
        beats, each = [_Beat(_GATHERING, "drums", reveal)], min(_LONGEST_TURN, _TURNING // len(hidden))
        for seat in hidden:
            reveal = reveal._replace(face_up=(*reveal.face_up, seat), turning=seat, slowly=len(hidden) == 1)
            beats.append(_Beat(max(each, _LAST_TURN) if seat == hidden[-1] else each, "flip", reveal))
        grand = _grandeur(view, table.outcome)
        verdict = reveal._replace(turning=None, verdict=table.outcome, grand=grand)
        return [
            *beats,
            _Beat(_GRAND_VERDICT if grand else _VERDICT, _verdict_sound(round, bool(grand)), verdict),
        ]


def _grandeur(view: View, outcome: Outcome) -> str:
    table = view.table
    best = played(view.hands[outcome.winners[0]] or (), table.rules, table.joker)
    if best.order is USUAL and best.category >= Category.PURE_SEQUENCE and not any(best.wild):
        return "hand"
    return "pot" if table.pot >= _BIG_POT * table.rules.boot else ""


def _verdict_sound(round: Round, grand: bool) -> str:
    winners = round.table.outcome.winners if round.table.outcome else ()
    if set(winners) & set(round.people):
        return "fanfare" if grand else "win"
    return "loss" if set(round.people) & set(round.table.active) else "chips"
