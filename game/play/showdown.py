"""The seconds between a round's last move and its result, while the compared hands turn up one by one.

The round is already over, and saved. Until the verdict the table is shown as it last was, so nothing that an
activity says about the result can show early.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.orders import USUAL
from game.engine.ranking import Category
from game.engine.state import Finish, Outcome
from game.engine.strength import played
from game.engine.view import View
from game.play.round import Round
from game.play.runner import Listener
from game.play.sounds import Sounds
from game.play.stack import Stack
from game.play.viewer import Viewer
from game.ui.screen import Intent
from game.ui.table.screen import Reaction, Reveal, TableScreen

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
    def __init__(self, stack: Stack, sounds: Sounds) -> None:
        self._stack, self._sounds = stack, sounds
        self._before: TableScreen | None = None
        self._hurried = ""  # the key of a round that the player skipped to its result
        self._beats: list[_Beat] = []  # the one that shows, and those to come
        self.ticks_to_next_beat: int | None = None

    @property
    def running(self) -> bool:
        return bool(self._beats)

    def watch(self, screen: TableScreen, viewer: Viewer) -> TableScreen:
        """Notes a screen of the table on its way to be drawn, since a showdown begins from the last one."""
        self._before, self._viewer = screen, viewer
        if skip := screen.skip:
            return screen._replace(skip=skip._replace(intent=partial(self._hurry, screen.key, skip.intent)))
        return screen

    def screen(self, ending: Callable[[], TableScreen]) -> TableScreen:
        """The beat that shows. `ending` makes the result's screen, which is drawn ahead once the verdict is out."""
        assert self._before
        reveal, (table, seat, hands) = self._beats[0].reveal, self._viewer.view
        assert table.outcome
        held = tuple(chips - won for chips, won in zip(table.chips, table.outcome.awards, strict=True))
        shown = tuple(hand if owner in reveal.face_up else None for owner, hand in enumerate(hands))
        view = View(table._replace(outcome=None, chips=held), seat, shown)
        result = ending() if reveal.verdict else None
        reaction = Reaction(result.reaction.moods if result else ())
        return self._before._replace(
            view=view, reveal=reveal, result=result, reaction=reaction, skip=None, rivals=()
        )

    def arrived(self, round: Round) -> None:
        self._play([])

    def ended(self, round: Round) -> None:
        before = self._before
        watched = before and before.key == str(round.serial) != self._hurried and not self._stack.overlays
        beats = self._plan(before.view) if before and watched else []
        self._play(beats)
        if not beats:
            self._sounds.play(_verdict_sound(round, grand=False))

    def tick(self, ticks: int, catch_up: bool = False) -> None:
        """Lets time pass. A stall costs one beat at most, unless nobody is watching."""
        if self.ticks_to_next_beat is not None:
            self.ticks_to_next_beat -= ticks
            if catch_up or (self.ticks_to_next_beat <= 0 and len(self._beats) == 1):
                self.finish()
            elif self.ticks_to_next_beat <= 0:
                self._play(self._beats[1:])

    def finish(self) -> None:
        if self._beats:
            self._sounds.play("chips" if len(self._beats) == 1 else self._beats[-1].sound)
            self._play([])

    def _hurry(self, key: str, skip: Intent) -> None:
        self._hurried = key
        skip()

    def _play(self, beats: list[_Beat]) -> None:
        self._beats, self.ticks_to_next_beat = beats, beats[0].ticks if beats else None
        self._sounds.waiting += [beat.sound for beat in beats[:1]]
        self._stack.changed()

    def _plan(self, before: View) -> list[_Beat]:
        """The beats, or none where there is nothing to turn up. Until the verdict, none depends on a card."""
        round, nearest = self._viewer.round, self._viewer.nearest
        table, _seat, hands = view = self._viewer.view
        if not table.outcome or table.outcome.finish is Finish.LAST_SEAT:
            return []
        # Clockwise, ending with the near seat: a blind player's own cards are the last to turn.
        seats = sorted(table.active, key=lambda seat: (seat - nearest - 1) % len(hands))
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
