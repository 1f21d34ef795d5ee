"""Opening what comes from outside: the launch's wishes, a record's file, a link."""

from codecs import BOM_UTF8
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.engine.record import Record
from game.engine.rules import PRACTICE
from game.features.match.save import NIGHT_FILE
from game.play.rounds_played import PastRound
from game.records.files import read_file
from game.records.link import read_link
from game.records.toml import read_record
from game.records.typed import InputError
from game.shell.features import open_circuit, open_learn, with_learn, with_part
from game.text.language import _
from game.text.players import PRACTICE_PLAYERS, Player, clean_name, one_against_bots

if TYPE_CHECKING:
    from game.shell.game import Game


def open_at_launch(game: "Game") -> None:
    if game.launch.review:
        _review(game, game.launch.review)
    elif game.launch.table == "learn":
        open_learn(game)
    elif game.launch.table == "circuit":
        open_circuit(game)
    elif game.launch.table == "real-cards":
        open_real_cards(game)
    elif game.launch.table != "classic" and _is_stored(game, "evening.json"):
        with_part(game, "real-cards", _("Real cards"), partial(_offer_evening, game))
    else:
        _offer_match(game)


def _offer_match(game: "Game") -> None:
    if game.saved.match.value:
        from game.features.match.setup import Resume

        game.open(Resume(game))
    elif game.launch.table == "classic":
        open_setup(game)
    elif _is_stored(game, NIGHT_FILE):
        open_circuit(game)


def open_setup(game: "Game") -> None:
    from game.features.match.setup import MatchSetup

    game.open(MatchSetup(game))


def _is_stored(game: "Game", name: str) -> bool:
    """Most players have no evening or night under way, and load nothing for one."""
    try:
        return game.host.store.read(name) is not None
    except ValueError:
        return True  # its reader says what is wrong
    except OSError:
        return False


def _offer_evening(game: "Game") -> None:
    from game.features.real_cards.save import EveningFile

    evening = EveningFile.of(game.storage).value
    _offer_match(game)  # under the evening's offer, if there are both
    if evening and evening.deals:
        open_real_cards(game)


def open_real_cards(game: "Game") -> None:
    def offer() -> None:
        from game.features.real_cards.activity import RealCards

        RealCards(game).offer()

    with_part(game, "real-cards", _("Real cards"), offer)


def open_who_wins(game: "Game") -> None:
    def show() -> None:
        from game.features.real_cards.picker import WhoWins

        game.open(WhoWins(game))

    with_part(game, "real-cards", _("Who wins?"), show)


def choose_record(game: "Game") -> None:
    if not game.host.choose_file(partial(open_file, game)):
        game.notices.replace(_("Drop the record’s file onto this window, or run: teen-patti replay FILE"))


def open_path(game: "Game", path: str) -> None:
    try:
        data = read_file(path)
    except InputError as error:
        _refuse(game, error)
    else:
        open_file(game, data)


def open_file(game: "Game", data: bytes) -> None:
    """Exported progress is JSON, which starts as no record can."""

    def take_progress() -> None:
        from game.features.progress.transfer import take

        take(game, data)

    if data.removeprefix(BOM_UTF8).lstrip().startswith(b"{"):
        with_learn(game, take_progress)
    else:
        open_record(game, data)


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
        _refuse(game, error)
    else:
        game.notices.dismiss()
        _review(game, record)


def _refuse(game: "Game", error: InputError) -> None:
    game.notices.add(_("That round cannot be opened: {why}", why=error))


def _review(game: "Game", record: Record) -> None:
    """A record does not say which bots played, so it gets the usual ones, unless it names people."""
    from game.features.review.sheets import open_review

    if record.names:
        players = tuple(Player(name=clean_name(name)) for name in record.names)
    else:
        players = PRACTICE_PLAYERS if record.rules == PRACTICE else one_against_bots(record.rules.seats)
    game.close_all()
    open_review(game, PastRound(record, players, "basic"))
