"""The bots as company: their faces, their rare lines, and what they have been seen to do in this sitting."""

from collections import Counter, defaultdict
from functools import partial
from typing import TYPE_CHECKING

from game.engine.cards import Hand
from game.engine.orders import USUAL
from game.engine.ranking import Category
from game.engine.state import Verb
from game.engine.strength import played
from game.engine.view import View, view_of
from game.play.moments import moments, moods
from game.play.round import Round
from game.play.runner import Listener
from game.text.language import _
from game.ui.table.screen import Reaction, TableScreen

if TYPE_CHECKING:
    from game.shell.game import Game

_DEALS_BETWEEN_LINES = 3  # in mid-deal; a bad beat and a comeback are rare in themselves
_DEALS_BEFORE_REPEAT = 30
_MOVES_SHOWN = 4  # a line stays up for so many, which is long enough to read it


class Rivals(Listener):
    def __init__(self, game: "Game") -> None:
        self._game = game
        self.habits: defaultdict[str, Counter[str]] = defaultdict(Counter)  # by character
        self.last_shown: dict[str, Hand] = {}
        self._droughts: Counter[str] = Counter()
        self._deals = 0
        self._said: dict[str, int] = {}  # each line, and the deal in which it was last said
        self._line: tuple[int, int, str] | None = None  # after how many moves, by which seat, and in English

    @property
    def _counts(self) -> bool:
        """In a lesson or an exercise the bots are not themselves."""
        return self._game.sitting in self._game.activity.listeners()

    def join(self, screen: TableScreen) -> TableScreen:
        if not self._counts:
            return screen
        bots = {seat: player.bot for seat, player in enumerate(screen.players) if player.bot}
        rivals = tuple((seat, partial(self._open, bot)) for seat, bot in bots.items())
        return screen._replace(reaction=self.reaction(), rivals=rivals)

    def reaction(self) -> Reaction:
        table = self._game.runner.round.table
        if not self._game.settings.stored.reactions:
            return Reaction()
        if not self._line:
            return Reaction(moods(table))
        moves, seat, words = self._line
        return Reaction(moods(table), seat, _(words), fresh=moves == len(table.moves))

    def arrived(self, round: Round) -> None:
        self._line = None

    def moved(self, round: Round) -> None:
        table = round.table
        if self._line and (table.outcome or len(table.moves) >= self._line[0] + _MOVES_SHOWN):
            self._line = None
        lately = self._deals - max(self._said.values(), default=-_DEALS_BETWEEN_LINES) < _DEALS_BETWEEN_LINES
        if not self._counts or (lately and not table.outcome):
            return
        droughts = [self._droughts[player.bot or ""] for player in round.players]
        for seat, kind in moments(view_of(round.state, None), droughts):
            if line := self._unworn_line(round.players[seat].bot, kind):
                self._line, self._said[line] = (len(table.moves), seat, line), self._deals
                return

    def ended(self, round: Round) -> None:
        if not self._counts:
            return
        self._deals += 1
        view = view_of(round.state, None)
        for seat, player in enumerate(round.players):
            if bot := player.bot:
                seen = _seen_to_do(view, seat)
                self.habits[bot].update(seen)
                self._droughts[bot] = 0 if "won" in seen else self._droughts[bot] + 1
                if hand := view.hands[seat]:
                    self.last_shown[bot] = hand

    def _unworn_line(self, bot: str | None, kind: str) -> str | None:
        from game.text.voices import VOICES

        lines = VOICES[bot].get(kind, ()) if bot else ()
        worn = {line for line, deal in self._said.items() if self._deals - deal < _DEALS_BEFORE_REPEAT}
        return min(set(lines) - worn, key=lambda line: (self._said.get(line, -1), line), default=None)

    def _open(self, bot: str) -> None:
        from game.play.overlays.rival import Rival

        self._game.open(Rival(self._game, bot))


def _seen_to_do(view: View, seat: int) -> list[str]:
    table, hand = view.table, view.hands[seat]
    moves = [move for move in table.moves if move.action.seat == seat]
    counted = played(hand, table.rules, table.joker) if hand else None
    weak = counted and counted.order is USUAL and counted.category is Category.HIGH_CARD
    seen = {
        "dealt": True,
        "won": table.outcome and seat in table.outcome.winners,
        "blind": any(move.paid and not move.seen for move in moves),
        "raised": any(move.raised for move in moves),
        "folded": any(move.action.verb is Verb.FOLD for move in moves),
        "asked": any(move.action.verb in (Verb.SHOW, Verb.SIDESHOW, Verb.SHOWDOWN) for move in moves),
        "bluffed": weak and any(move.raised and move.seen for move in moves),
    }
    return [habit for habit, did in seen.items() if did]
