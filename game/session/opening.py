"""Opening what comes from outside: the launch's wishes, a record's file, a link."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.record import Record
from game.engine.rules import PRACTICE
from game.records.link import read_link
from game.records.toml import read_record
from game.records.typed import InputError
from game.session.overlays.review import Review
from game.session.overlays.setup import MatchSetup, Resume
from game.session.players import PRACTICE_PLAYERS, one_against_bots
from game.text.language import _

if TYPE_CHECKING:
    from game.session.game import Game


def open_at_launch(game: "Game") -> None:
    if game.launch.review:
        _review(game, game.launch.review)
    elif game.saved.match.value:
        game.open(Resume(game))
    elif game.launch.table == "classic":
        game.open(MatchSetup(game))


def choose_record(game: "Game") -> None:
    if not game.host.choose_record():
        game.notices.replace(_("Drop the record’s file onto this window, or run: teen-patti replay FILE"))


def open_record(game: "Game", data: bytes) -> None:
    open_round(game, lambda: read_record(data))


def open_link(game: "Game", link: str) -> None:
    open_round(game, lambda: read_link(link))


def open_round(game: "Game", read: Callable[[], Record]) -> None:
    try:
        record = read()
    except InputError as error:
        game.notices.add(_("That round cannot be opened: {why}", why=error))
    else:
        game.notices.dismiss()
        _review(game, record)


def _review(game: "Game", record: Record) -> None:
    players = PRACTICE_PLAYERS if record.rules == PRACTICE else one_against_bots(record.rules.seats)
    game.close_all()
    game.open(Review(game, record, players, 0))
