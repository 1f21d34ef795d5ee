"""What the game needs from the place where it runs. `game.host` has one for the desktop, one for the web."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from game.engine.job import Job
from game.engine.record import Record
from game.engine.rules import Rules
from game.storage.files import Store
from game.ui.art import Art
from game.ui.poster import Poster

WEIGHTS = "weights"  # the part that holds the networks of the judge and the Master


class Launch(NamedTuple):
    """What the command line or the web address asked for."""

    seed: int | None = None
    table: str = "practice"  # one of `features.PLACES`
    language: str | None = None
    reduced_motion: bool = False
    review: Record | None = None
    # For a table that phones join.
    port: int | None = None
    listen: str | None = None
    public_url: str | None = None


class Serving(Protocol):
    """What it takes to serve phones."""

    announced: bool

    def announce(self, address: str) -> None:
        """Tell whoever started the game where to join."""

    @property
    def call_soon(self) -> Callable[[Callable[[], None]], None]:
        """Wakes the game's loop to make a call. Any thread may use it."""

    def draw_sheet(self, pictures: Sequence[Art], size: tuple[int, int], across: int) -> Job[bytes]:
        """The pictures in rows, each of that size in pixels, as a JPEG."""


class Host(Protocol):
    keeps_files: bool  # false where nothing in the store will outlive this run or page
    installable: bool  # whether to offer Install game
    can_speak: bool
    can_link: bool  # false where a link would lead to no copy of the web game

    @property
    def store(self) -> Store: ...

    @property
    def serving(self) -> Serving | None:
        """None in a browser."""

    def prefers_reduced_motion(self) -> bool:
        """Asked often, so it must be cheap."""

    def languages(self) -> list[str]:
        """The system's language tags, most wanted first."""

    def open_guide(self, rules: Rules, failed: Callable[[str], None]) -> None:
        """`failed` gets a sentence for the player."""

    def install(self, explain: Callable[[str], None]) -> None:
        """Start installing; where that cannot be done, `explain` gets instructions for the player."""

    def speak(self, sentences: dict[str, str]) -> bool:
        """Say the first of these, by language, for which the system has a voice. False if it has none."""

    def keep_for_good(self, done: Callable[[bool], None]) -> None:
        """Ask that the store never be erased unasked, as a browser's may be. `done` learns whether it is granted."""

    def save_file(self, name: str, text: str) -> str:
        """Hand the player a file, and return its name or place. Raises OSError."""

    def save_picture(self, name: str, poster: Poster) -> str:
        """As `save_file`, for a PNG that the game's painter draws."""

    def keep_awake(self, awake: bool) -> None:
        """Stop the screen from sleeping, or let it sleep again."""

    def choose_file(self, done: Callable[[bytes], None]) -> bool:
        """Let the player pick a file. `done` gets its first 5 MiB, unless they cancel.

        False, and `done` is never called, where files can only be dropped.
        """

    def copy_text(self, text: str, done: Callable[[bool], None]) -> None:
        """Put it on the clipboard. A browser allows that only in answer to a press."""

    def copy_link(self, fragment: str, done: Callable[[bool], None]) -> None:
        """Put the game's address, ending in #fragment, on the clipboard."""

    def load(self, part: str, done: Callable[[bool], None]) -> None:
        """Make a part that `build/website/parts.py` names ready to import and read, now or later.

        After False it can be asked for again. A part that is already there is answered at once.
        """

    def fetch_strategy(
        self, done: Callable[[bytes | None], None], progress: Callable[[float], None] | None = None
    ) -> None:
        """Get the Expert's file, now or later; None if that fails or stalls, after which it can be asked for again.

        Meanwhile `progress` gets the share that has come, from 0 to 1.
        """

    def round_changed(self, record: Record) -> None:
        """Called at the deal and after each action. Raises OSError if the record cannot be kept."""
