"""A round on the table, as whoever is looking may know it."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.state import Finish, Outcome, Verb
from game.engine.view import View
from game.text.players import Players
from game.ui.screen import Intent, Offer

SKIP, MORE_MOVES = "skip-showdown", "more-moves"


class Prompt(NamedTuple):
    """In place of the betting controls or the result: one thing to read, and what can be said to it."""

    words: str
    offers: tuple[Offer, ...]  # a lone one is the main button
    reveal: Offer | None = None  # turns up private cards, so no repeated tap or key may reach it


class Band(NamedTuple):
    """A line or two between the table and the controls: the coach's, or a lesson's."""

    words: str
    lead: str = ""  # a word or two that stand out before them
    tone: str = "plain"  # or "quiet", "good", "bad"
    marks: tuple[str, ...] = ()  # the ids of the controls or nodes that the words are about
    offers: tuple[Offer, ...] = ()
    tip: str = ""  # one more line, set apart from the words


class Reveal(NamedTuple):
    """One beat of a showdown. Meanwhile the view has no outcome, and holds only the hands that are face up."""

    finish: Finish
    face_up: tuple[int, ...]
    skip: Intent
    turning: int | None = None  # the seat whose cards have just been turned
    slowly: bool = False  # it is the only hidden hand, so its cards turn one at a time
    verdict: Outcome | None = None  # in the last beat
    grand: str = ""  # with the verdict: "hand" for a rare one, "pot" for a big one


class Reaction(NamedTuple):
    moods: tuple[str, ...] = ()  # one a seat, or none
    speaker: int = 0
    words: str = ""
    fresh: bool = False  # they were said at the latest move


class Banner(NamedTuple):
    """A match's news, over the pot."""

    words: str
    face: str = ""
    medal: str = ""  # the icon on it


class TableScreen(NamedTuple):
    key: str  # differs from round to round
    view: View
    players: Players
    nearest: int  # the seat drawn at the near edge
    title: str
    occasion: str  # such as "Deal 2 of 10"
    play: Callable[[Verb, int | None], None]  # for the seat whose view it is
    prompt: Prompt | None
    band: Band | None
    tools: tuple[Offer, ...]
    skip: Offer | None  # while only bots are left
    afterwards: tuple[Offer, ...]  # once the round is over; the first is what comes next
    seed: int | None  # once it gives nothing away
    announcement: str  # said before the latest move
    peek: Offer | None  # in place of Look, where people share the device
    more_moves: Intent  # opens the rare moves, and the reasons for the missing ones
    dealt: bool = True
    room: str = ""  # a night of `looks.NIGHTS`
    reveal: Reveal | None = None
    result: "TableScreen | None" = None  # what follows a showdown, once its verdict is out
    reaction: Reaction = Reaction()
    leader: int | None = None  # of the match
    banner: Banner | None = None
    rivals: tuple[tuple[int, Intent], ...] = ()  # each bot's seat, and how to learn more of it
