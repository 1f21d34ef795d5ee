"""What a lesson is made of. Words are translated when they are shown, and may name your {hand} or the {rule}."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.cards import Card, cards
from game.engine.record import Record
from game.engine.rules import CLASSIC, PRACTICE, Rules
from game.engine.shuffle import Deal
from game.engine.state import Action, Verb


class Say(NamedTuple):
    """Something to read, then Next."""

    words: str
    marks: tuple[str, ...] = ()  # controls, "pot", "stake", or a seat's cards as "hand1"


class Do(NamedTuple):
    """A move to make with the table's own controls."""

    words: str
    verb: Verb
    wrong: Mapping[Verb, str] = {}  # why not; any other verb is told what it would do
    marks: tuple[str, ...] = ()
    also: tuple[Verb, ...] = ()  # as good, so the steps that follow must suit these too
    fine: tuple[Verb, ...] = ()  # no mistake, and said to be none, but the lesson does not go that way
    hidden: bool = False  # the player works the move out, so its control is not marked


class Ask(NamedTuple):
    """A question, with a button for each answer."""

    words: str
    question: str
    answers: tuple[str, ...]
    right: str
    why: str  # told after a wrong answer
    marks: tuple[str, ...] = ()


class Compare(NamedTuple):
    """Two hands face up, and "Which hand wins?". The engine knows, and says why."""

    words: str


Step = Say | Do | Ask | Compare


class Arranged(NamedTuple):
    """One deal, which its steps play to the end, unless they are a `Compare`. The player is seat 1, and first."""

    hands: str  # "As Kd 2c / 9h 9c 4d", a seat at a time
    steps: tuple[Step | str, ...]  # a string is the others' moves, which the player watches: "2 look, 2 bet"
    moral: str = ""  # shown with the result
    before: str = ""  # moves already made when the deal comes to the table
    rivals: tuple[str, ...] = ("mira", "arun")
    rules: Rules = PRACTICE
    joker: Card | None = None

    def record(self) -> Record:
        hands = tuple(map(cards, self.hands.split("/")))
        rules = self.rules._replace(seats=len(hands))
        return Record(rules, Deal(hands, self.joker), len(hands) - 1, None, moves(self.before))


class Lesson(NamedTuple):
    id: str  # stored once it is done, so it never changes
    group: str  # "basics", "well" or "variations"
    title: str
    picture: str  # for its tile: characters or cards, with "??" for a back and "7h*" for a wild one
    deals: tuple[Arranged, ...]


def moves(text: str) -> tuple[Action, ...]:
    pairs = (move.split() for move in text.split(",") if move)
    return tuple(Action(int(seat) - 1, Verb(verb)) for seat, verb in pairs)


def face_up(
    hands: str, words: str, moral: str = "", rules: Rules = CLASSIC, joker: Card | None = None
) -> Arranged:
    """Your hand against Mira's, with no betting."""
    return Arranged(hands, (Compare(words),), moral, "1 look, 2 look", ("mira",), rules, joker)
