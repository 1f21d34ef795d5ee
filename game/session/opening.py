"""Opening what comes from outside: the launch's wishes, a record's file, a link."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from game.engine.record import Record
from game.engine.rules import PRACTICE
from game.records.link import read_link
from game.records.toml import read_record
from game.records.typed import InputError
from game.session.learning import open_circuit, open_learn
from game.session.players import PRACTICE_PLAYERS, Player, clean_name, one_against_bots
from game.session.save import NIGHT_FILE
from game.session.sitting import PastRound
from game.text.language import _

if TYPE_CHECKING:
    from game.session.game import Game


def open_at_launch(game: "Game") -> None:
    from game.session.overlays.setup import MatchSetup, Resume

    if game.launch.review:
        _review(game, game.launch.review)
    elif game.launch.table == "learn":
        open_learn(game)
    elif game.launch.table == "circuit":
        open_circuit(game)
    elif game.launch.table == "real-cards" or (game.launch.table != "classic" and _evening_under_way(game)):
        open_real_cards(game)
    elif game.saved.match.value:
        game.open(Resume(game))
    elif game.launch.table == "classic":
        game.open(MatchSetup(game))
    elif _stored(game, NIGHT_FILE, if_unreadable=False):
        open_circuit(game)


def _stored(game: "Game", name: str, if_unreadable: bool = True) -> bool:
    with suppress(OSError, ValueError):  # its reader says what is wrong
        return game.host.store.read(name) is not None
    return if_unreadable


def open_real_cards(game: "Game") -> None:
    from game.session.activities.real_cards import RealCards

    RealCards(game).offer()


def open_who_wins(game: "Game") -> None:
    from game.session.overlays.picker import WhoWins

    game.open(WhoWins(game))


def _evening_under_way(game: "Game") -> bool:
    """Most players have no evening of real cards, and import nothing for it."""
    if not _stored(game, "evening.json"):
        return False
    from game.session.evening_file import EveningFile

    evening = EveningFile.of(game.storage).value
    return bool(evening and evening.deals)


def choose_record(game: "Game") -> None:
    if not game.host.choose_file(partial(open_record, game)):
        game.notices.replace(_("Drop the record’s file onto this window, or run: teen-patti replay FILE"))


def open_record(game: "Game", data: bytes) -> None:
    def read(loaded: bool) -> Record:
        if not loaded:
            raise InputError(_("the part of the game that reads files could not be downloaded"))
        return read_record(data)

    game.host.load("encodings", lambda loaded: open_round(game, partial(read, loaded)))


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
    """A record does not say which bots played, so it gets the usual ones, unless it names people."""
    from game.session.overlays.review import open_review

    if record.names:
        players = tuple(Player(name=clean_name(name)) for name in record.names)
    else:
        players = PRACTICE_PLAYERS if record.rules == PRACTICE else one_against_bots(record.rules.seats)
    game.close_all()
    open_review(game, PastRound(record, players, "basic"))
