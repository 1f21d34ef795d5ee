"""The bots as company: their faces, their rare lines, and what they have been seen to do in this sitting."""

from collections import Counter, defaultdict
from functools import partial
from typing import NamedTuple

from game.engine.cards import Hand
from game.engine.orders import USUAL
from game.engine.ranking import Category
from game.engine.record import READABLE
from game.engine.state import Finish, Table, Verb
from game.engine.strength import played
from game.engine.view import View, view_of
from game.play.habits import habits_of
from game.play.round import Round, RoundInfo
from game.play.rounds_played import RoundsPlayed
from game.play.runner import Listener
from game.play.settings import Settings
from game.play.stack import PlainOverlay, Stack
from game.text.language import _
from game.text.players import CHARACTERS, PRACTICE_STYLES, Player, names_of
from game.text.reading import net
from game.ui.table.screen import Reaction, TableScreen

_BOLD_STAKE = 4  # in boots, before the raise
_MOST_GLUM = 3  # where more lose together, nobody takes it personally
_DROUGHT, _COMEBACK = 4, 10  # deals lost in a row, and then boots won


class Moment(NamedTuple):
    seat: int
    kind: str  # "raise", "refusal", "beaten" or "comeback"


def moments(view: View, droughts: list[int]) -> list[Moment]:
    """The moments of the latest move. `droughts` holds how many deals in a row each seat had lost before this one."""
    table = view.table
    if outcome := table.outcome:
        beaten = (seat for seat in table.active if seat not in outcome.winners and _is_strong(view, seat))
        back = (seat for seat in outcome.winners if droughts[seat] >= _DROUGHT)
        return [
            *(Moment(seat, "beaten") for seat in beaten),
            *(Moment(seat, "comeback") for seat in back if net(table, seat) >= _COMEBACK * table.rules.boot),
        ]
    return _in_play(table)


def moods(table: Table) -> tuple[str, ...]:
    felt: dict[int | None, str] = {}
    if outcome := table.outcome:
        losers = [seat for seat in table.active if seat not in outcome.winners]
        if outcome.finish is not Finish.LAST_SEAT and len(losers) <= _MOST_GLUM:
            felt = dict.fromkeys(losers, "glum")
        felt.update(dict.fromkeys(outcome.winners, "pleased"))
    elif table.moves and table.moves[-1].loser is not None:
        felt = {table.moves[-1].loser: "glum"}
    for seat, _kind in [] if outcome else _in_play(table):
        question = table.moves[-1].answered
        felt = {question.asker if question else table.turn: "surprised", seat: "sly"}
    return tuple(felt.get(seat, "") for seat in range(len(table.status)))


def _in_play(table: Table) -> list[Moment]:
    for move in table.moves[-1:]:
        if move.raised and move.stake >= _BOLD_STAKE * table.rules.boot:
            return [Moment(move.action.seat, "raise")]
        if move.action.verb is Verb.REFUSE and move.answered and move.answered.verb is Verb.SIDESHOW:
            return [Moment(move.action.seat, "refusal")]
    return []


def _is_strong(view: View, seat: int) -> bool:
    rules, hand = view.table.rules, view.hands[seat]
    if not hand or rules.variation.order is not USUAL:
        return False
    plain = rules.hand_size == 3 and not rules.variation.is_wild
    return played(hand, rules, view.table.joker).category >= (
        Category.COLOUR if plain else Category.PURE_SEQUENCE
    )


_DEALS_BETWEEN_LINES = 3  # in mid-deal; a bad beat and a comeback are rare in themselves
_DEALS_BEFORE_REPEAT = 30
_MOVES_SHOWN = 4  # a line stays up for so many, which is long enough to read it


class Reactions(Listener):
    def __init__(self, stack: Stack, settings: Settings, played: RoundsPlayed) -> None:
        self._stack, self._settings, self._played = stack, settings, played
        self.habits: defaultdict[str, Counter[str]] = defaultdict(Counter)  # by character
        self.last_shown: dict[str, Hand] = {}
        self._droughts: Counter[str] = Counter()
        self._deals = 0
        self._said: dict[str, int] = {}  # each line, and the deal in which it was last said
        self._line: tuple[int, int, str] | None = None  # after how many moves, by which seat, and in English

    def join(self, screen: TableScreen, round: Round) -> TableScreen:
        """Adds the faces, any remark, and the way to each bot's sheet. In a lesson the bots are not themselves."""
        if not round.info.counts:
            return screen
        bots = {seat: player.bot for seat, player in enumerate(screen.players) if player.bot}
        rivals = tuple((seat, partial(self._open, bot, round.info, seat)) for seat, bot in bots.items())
        return screen._replace(reaction=self.reaction(round.table), rivals=rivals)

    def reaction(self, table: Table) -> Reaction:
        if not self._settings.stored.reactions:
            return Reaction()
        if not self._line:
            return Reaction(moods(table))
        moves, seat, words = self._line
        return Reaction(moods(table), seat, _(words), fresh=moves == len(table.moves))

    def arrived(self, round: Round) -> None:
        self._line = None

    def moved(self, round: Round) -> None:
        table = round.table
        # Not on arrival: a deal that is only shown must not change what is saved.
        if round.info.counts and len(table.moves) == 1:
            self._note_habits(round)
        if self._line and (table.outcome or len(table.moves) >= self._line[0] + _MOVES_SHOWN):
            self._line = None
        lately = self._deals - max(self._said.values(), default=-_DEALS_BETWEEN_LINES) < _DEALS_BETWEEN_LINES
        if not round.info.counts or (lately and not table.outcome):
            return
        droughts = [self._droughts[player.bot or ""] for player in round.players]
        for seat, kind in moments(view_of(round.state, None), droughts):
            if line := self._unworn_line(round.players[seat].bot, kind):
                self._line, self._said[line] = (len(table.moves), seat, line), self._deals
                return

    def ended(self, round: Round) -> None:
        if not round.info.counts:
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

    def _note_habits(self, round: Round) -> None:
        rivals = (seat for seat in range(len(round.players)) if set(round.people) - {seat})
        found = (habit for seat in rivals for habit in habits_of(self._played, round.info, seat))
        round.note_habits(tuple(habit for habit in found if habit.kind in READABLE))

    def _unworn_line(self, bot: str | None, kind: str) -> str | None:
        from game.text.voices import VOICES

        lines = VOICES[bot].get(kind, ()) if bot else ()
        worn = {line for line, deal in self._said.items() if self._deals - deal < _DEALS_BEFORE_REPEAT}
        return min(set(lines) - worn, key=lambda line: (self._said.get(line, -1), line), default=None)

    def _open(self, bot: str, info: RoundInfo, seat: int) -> None:
        from game.text.habits import seen_to
        from game.ui.sheets.rival import RivalScreen, RivalSheet

        def screen() -> RivalScreen:
            level = info.level
            style = PRACTICE_STYLES[bot if level == "basic" else level] if level else CHARACTERS[bot][1]
            name = names_of((Player(bot),)).seats[0]
            found = " ".join(seen_to(habit, name) for habit in habits_of(self._played, info, seat))
            return RivalScreen(bot, name, _(style), self.habits[bot].copy(), self.last_shown.get(bot), found)

        PlainOverlay(self._stack, RivalSheet, screen, pauses=False).open()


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
