"""The five nights of the Diwali circuit, and their lamps."""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.verdicts import Grade, review_round
from game.engine.job import finish
from game.engine.record import Record
from game.engine.rules import Rules
from game.engine.variations import AK47, JOKER, MUFLIS
from game.features.match.model import Setup
from game.features.match.save import Save, read_save, write_save
from game.features.progress.model import MOST_NAMES, Progress
from game.storage.checks import require
from game.storage.files import Storage, StoredFile
from game.text.language import N_, _, ngettext
from game.text.players import MASTER, Player, Players, names_of, people
from game.text.race import place_of

YOU, HOST = 0, 1  # their seats
DEALS = 20
LAMPS = ("goal", "decisions", "flourish")
OPENS_NEXT, WINS_BACK, WINS_CLOTH = 1, 2, 3  # in lamps of one night


class Target(NamedTuple):
    """What lights a lamp: one of these is set."""

    place: int = 0
    gain: int = 0
    beat_host: bool = False

    def met(self, gains: Sequence[int]) -> bool:
        if self.place:
            return place_of(gains, YOU) <= self.place
        return gains[YOU] > gains[HOST] if self.beat_host else gains[YOU] >= self.gain

    def words(self, players: Players) -> str:
        if self.beat_host:
            return _("Finish ahead of {name}", name=names_of(players).seats[HOST])
        if self.place:
            return _("Finish first") if self.place == 1 else _("Finish in the top {count}", count=self.place)
        return _("Finish {chips} chips up, or more", chips=self.gain)


class Night(NamedTuple):
    id: str  # one of `looks.NIGHTS`
    title: str
    welcome: str  # from its host
    rivals: tuple[str, ...]  # the host first; a saved night is known by its host
    rules: Rules
    goal: Target
    mistakes: int  # the most that still light the lamp for good decisions
    flourish: Target

    @property
    def setup(self) -> Setup:
        players = (Player(), *map(Player, self.rivals))
        return Setup(self.rules._replace(seats=len(players)), players, deals=DEALS)

    def earned(self, gains: Sequence[int], mistakes: int, coached: bool = False) -> tuple[str, ...]:
        met = self.goal.met(gains), mistakes <= self.mistakes and not coached, self.flourish.met(gains)
        return tuple(lamp for lamp, lit in zip(LAMPS, met, strict=True) if lit)

    def tasks(self) -> dict[str, str]:
        """What lights each lamp."""
        careful = ngettext("Make at most {count} mistake", "Make at most {count} mistakes", self.mistakes)
        words = self.goal.words(self.setup.players), careful, self.flourish.words(self.setup.players)
        return dict(zip(LAMPS, words, strict=True))

    def name_of(self, lamp: str) -> str:
        """As progress stores it."""
        return f"{self.id}.{lamp}"

    def lit(self, progress: Progress) -> tuple[str, ...]:
        return tuple(lamp for lamp in LAMPS if self.name_of(lamp) in progress.lamps)


NIGHTS = (
    Night(
        "dhanteras",
        N_("Dhanteras"),
        N_("Come in, come in! Small pots tonight. Just don’t come last."),
        ("chacha", "vikram", "tara"),
        Rules(pot_limit=64),
        Target(place=3),
        3,
        Target(place=1),
    ),
    Night(
        "chhoti-diwali",
        N_("Chhoti Diwali"),
        N_("Sixteen wild cards, and no waiting about. Think you can keep up with me?"),
        ("tara", "vikram", "dev"),
        Rules(pot_limit=128, variation=AK47),
        Target(place=3),
        3,
        Target(place=1),
    ),
    Night(
        "diwali",
        N_("Diwali"),
        N_("The big night, my friend! A full house, a joker on the table, and no fear."),
        ("kabir", "zoya", "dev", "gopal"),
        Rules(pot_limit=128, variation=JOKER),
        Target(beat_host=True),
        3,
        Target(place=1),
    ),
    Night(
        "govardhan",
        N_("Govardhan Puja"),
        N_("Eat first, then play. In my house the humblest hand takes the pot."),
        ("gopal", "nani", "kabir"),
        Rules(pot_limit=128, variation=MUFLIS),
        Target(gain=20),
        3,
        Target(gain=100),
    ),
    Night(
        "bhai-dooj",
        N_("Bhai Dooj"),
        N_("No jokers and no excuses. And look who has come to play: the Master!"),
        ("leela", MASTER, "nani", "chacha"),
        Rules(pot_limit=256),
        Target(place=2),
        3,
        Target(place=1),
    ),
)


def night_of(setup: Setup) -> Night | None:
    return next((night for night in NIGHTS if night.rivals[0] == setup.players[HOST].bot), None)


def after(night: Night) -> Night | None:
    return next(iter(NIGHTS[NIGHTS.index(night) + 1 :]), None)


def light(names: Sequence[str], progress: Progress) -> Progress:
    """Adds these lamps. A lamp stays lit, so a night's three may be earned on different evenings."""
    return progress._replace(lamps=tuple(dict.fromkeys((*progress.lamps, *names)))[-MOST_NAMES:])


def open_nights(progress: Progress) -> list[Night]:
    """The first, and each that follows one with a lamp."""
    lit = (night for night in NIGHTS if len(night.lit(progress)) >= OPENS_NEXT)
    return [NIGHTS[0], *filter(None, map(after, lit))]


def mistakes_in(record: Record) -> int:
    """The player's, exactly as Review grades them."""
    review = finish(review_round(record, YOU))
    return sum(decision.grade is Grade.MISTAKE for decision in review.decisions)


def read_night(text: str) -> Save:
    save = read_save(text)
    setup = save.match.setup
    require(night_of(setup) and people(setup.players) == [YOU] and setup.deals)
    require(not save.match.reseating and not save.coming)
    return save


def night_file(storage: Storage) -> StoredFile[Save]:
    """The one night that is unfinished, or whose podium has not been left."""
    return storage.file("night.json", read_night, write_save)
