"""The puzzles. `python -m assets_src.puzzles make` writes their file; the judge gives each reason and value."""

from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from game.coach.judge import Judgement, judge
from game.coach.rivals import PERSON
from game.engine.cards import Hand, cards
from game.engine.options import allowed
from game.engine.play import apply
from game.engine.record import Habit, Record
from game.engine.rules import PRACTICE, Rules
from game.engine.shuffle import Deal, deal
from game.engine.state import Action, Status, Verb
from game.engine.variations import STANDARD, VARIATIONS
from game.engine.view import View, view_of
from game.text.language import N_
from game.text.reading import in_order

PUZZLES_FILE = Path(__file__).with_name("puzzles.txt")
LEVELS = {1: N_("Easy"), 2: N_("Medium"), 3: N_("Hard")}


class Theme(NamedTuple):
    """A kind of position. It is named before the answer, so it must hint at none."""

    title: str
    picture: str  # cards; none for a hand face down
    lesson: str  # the one that prepares for it


THEMES = {
    "start": Theme(N_("Play or pack"), "Kh 9s 4d", "fold"),
    "blind": Theme(N_("Blind bets"), "", "look"),
    "price": Theme(N_("The price"), "8c 8h Qs", "price"),
    "raise": Theme(N_("Facing a raise"), "As Jd 7c", "reading"),
    "show": Theme(N_("When to show"), "Qh Th 6h", "when-to-show"),
    "sideshow": Theme(N_("Sideshows"), "Js Jh 3c", "sideshows"),
    "habits": Theme(N_("Knowing your rival"), "Ac Th 5d", "bluffing"),
    "variations": Theme(N_("Variations"), "5d 3s 2h", "variation-muflis"),
}


class Position(NamedTuple):
    """A round in which it is the player's turn."""

    record: Record
    faces: tuple[str, ...]  # the character in each seat; "" for the player
    rivals: tuple[str, ...]  # how each seat plays, as the judge names it
    habit: Habit | None = None  # one that the player is shown, and should use

    @property
    def view(self) -> View:
        return view_of(self.record.final(), self.faces.index(""))

    def judged(self) -> Judgement:
        """Sound play, but for the one rival whose habit is shown."""
        known = self.habit and self.habit.seat
        return judge(self.view, [kind if seat == known else PERSON for seat, kind in enumerate(self.rivals)])


class Puzzle(NamedTuple):
    """A line of the file. The player has the first seat, and every action was made in turn."""

    theme: str
    level: int
    answer: Verb
    table: str
    variation: str
    rivals: tuple[str, ...]
    dealer: int
    seed: int  # deals the rivals' cards
    hand: Hand  # the player's
    verbs: tuple[Verb, ...]
    habit: Habit | None = None

    @property
    def id(self) -> str:
        """The puzzle's name in stored progress. It stays the same for as long as the position does."""
        return f"{crc32(' '.join(self.line.split()[3:]).encode()):08x}"

    @property
    def line(self) -> str:
        fields = (field if isinstance(field, tuple) else (field,) for field in self if field is not None)
        return " ".join(",".join(map(str, field)) for field in fields)

    def position(self) -> Position:
        rules = puzzle_rules(self.table, self.variation, len(self.rivals) + 1)
        hands, joker, _seed = deal(rules, self.seed, self.dealer)
        record = Record(rules, Deal((self.hand, *hands[1:]), joker), self.dealer)
        state = record.final()
        for verb in self.verbs:
            state = apply(state, Action(state.table.turn or 0, verb))
        actions = tuple(move.action for move in state.table.moves)
        return Position(
            record._replace(actions=actions), ("", *self.rivals), (PERSON, *self.rivals), self.habit
        )


def puzzle_rules(table: str, variation: str, seats: int) -> Rules:
    """A free proposal, or a raise of one chip more, would nearly tie with any answer. So neither is played."""
    if table == PRACTICE.table:
        return PRACTICE
    return Rules(seats=seats, variation=VARIATIONS[variation], any_amount=False, showdown=False)


def read_puzzle(line: str) -> Puzzle:
    theme, level, answer, table, variation, rivals, dealer, seed, hand, verbs, *shown = line.split()
    played = tuple(map(Verb, verbs.split(",")))
    seated = tuple(rivals.split(","))
    held, habit = cards(hand.replace(",", " ")), _read_habit(*shown) if shown else None
    return Puzzle(
        theme, int(level), Verb(answer), table, variation, seated, int(dealer), int(seed), held, played, habit
    )


def _read_habit(text: str) -> Habit:
    seat, kind, times, chances = text.split(",")
    return Habit(int(seat), kind, int(times), int(chances))


@cache
def puzzles() -> dict[str, Puzzle]:
    """Every puzzle, by id, and in the order of the ids, which mixes the themes and the answers."""
    read = map(read_puzzle, PUZZLES_FILE.read_bytes().decode().splitlines())
    return dict(sorted((puzzle.id, puzzle) for puzzle in read))


def puzzle_of(day: date) -> Puzzle:
    """The puzzle of that day: never one of a variation, whose rules the player may not know."""
    pool = [puzzle for puzzle in puzzles().values() if puzzle.theme != "variations"]
    return pool[day.toordinal() % len(pool)]


def hand_of(view: View) -> Hand:
    """The player's hand, in the order that the table shows it; no cards while it is face down."""
    return in_order(view.hand, view.table.rules, view.table.joker)[0] if view.hand else ()


def themes_of(view: View) -> list[str]:
    """The themes that a position fits, the most telling first."""
    table, seat = view.table, view.seat
    assert seat is not None
    if table.rules.variation is not STANDARD:
        return ["variations"]
    if table.status[seat] is Status.BLIND:
        return ["blind"]
    if table.question:
        return ["sideshow" if table.question.verb is Verb.SIDESHOW else "show"]
    paid = [move for move in table.moves if move.paid]
    own = [at for at, move in enumerate(paid) if move.action.seat == seat]
    theirs = [move for move in paid if move.action.seat != seat and move.action.seat in table.active]
    raised = any(move.raised and move.seen for move in paid[own[-1] + 1 if own else 0 :])
    paying = any(paid[at].seen for at in own)
    fits = {
        "blind": any(move.raised for move in theirs) and not any(move.seen for move in theirs),
        "raise": raised,
        "sideshow": allowed(table, seat, Verb.SIDESHOW),
        "show": allowed(table, seat, Verb.SHOW),
        "price": paying,
        "start": not paying,
    }
    return [theme for theme, fit in fits.items() if fit]
