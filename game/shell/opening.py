"""Opening what comes from outside: a record's file, a link, an export."""

from collections.abc import Callable
from functools import partial

from game.engine.record import Record
from game.engine.rules import PRACTICE
from game.play.host import Host
from game.play.needs import Features
from game.play.notices import Notices
from game.play.round import PastRound, RoundInfo
from game.play.stack import Stack
from game.records.files import read_file
from game.records.plain import InputError
from game.storage.checks import LARGEST_FILE
from game.text.language import _
from game.text.players import CHARACTERS, PRACTICE_PLAYERS, Player, clean_name, one_against_bots


def _is_json(data: bytes) -> bool:
    """Whether it starts as an object does, in any of Unicode's encodings. Rich text also starts with a brace."""
    start = data[:400].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")  # less any byte-order mark
    return start.startswith(b"{") and not start.startswith(b"{\\rtf")


class Opener:
    """The readers are imported late, since most starts open nothing."""

    def __init__(self, stack: Stack, host: Host, notices: Notices, features: Features) -> None:
        self._stack, self._host, self._notices, self._features = stack, host, notices, features

    def choose_file(self) -> None:
        if not self._host.choose_file(self.open_file):
            self._notices.replace(
                _("Drop the record’s file onto this window, or run: teen-patti replay FILE")
            )

    def open_path(self, path: str) -> None:
        try:
            data = read_file(path, LARGEST_FILE)
        except InputError as error:
            self._refuse(error)
        else:
            self.open_file(data)

    def open_file(self, data: bytes) -> None:
        """Opens a record, or imports an export. That is JSON, which starts as no record can."""
        from game.records.toml import read_record

        def read(loaded: bool) -> Record:
            if not loaded:
                raise InputError(_("the part of the game that reads files could not be downloaded"))
            return read_record(data)

        def open_it(loaded: bool) -> None:
            if _is_json(data) and loaded:
                self._features.open("import", data)
            else:
                self._open_round(partial(read, loaded))

        if _is_json(data) and b"\0" not in data[:4] and data.isascii():
            open_it(True)
        else:
            self._host.load("encodings", open_it)

    def open_link(self, link: str) -> bool:
        """Whether it could be read. Its review may still have to be downloaded."""
        from game.records.link import read_link

        return self._open_round(partial(read_link, link))

    def review(self, record: Record) -> None:
        """Opens its review. A record with names or no seed was played by people; any other, mostly by bots."""
        if record.names:
            info = RoundInfo(tuple(Player(name=clean_name(name)) for name in record.names))
        elif record.people:
            bots = iter(CHARACTERS)
            seats = range(record.rules.seats)
            info = RoundInfo(tuple(Player(None if seat in record.people else next(bots)) for seat in seats))
        elif record.rules == PRACTICE:
            info = RoundInfo(PRACTICE_PLAYERS, "basic")
        elif record.deal.seed is None:  # the game did not deal it, so no bot played
            info = RoundInfo((Player(),) * record.rules.seats)
        else:
            info = RoundInfo(one_against_bots(record.rules.seats))
        self._stack.close_all()
        self._features.open("review", PastRound(record, info))

    def _open_round(self, read: Callable[[], Record]) -> bool:
        try:
            record = read()
        except InputError as error:
            self._refuse(error)
            return False
        self._notices.dismiss()
        self.review(record)
        return True

    def _refuse(self, error: InputError) -> None:
        self._notices.add(_("That round cannot be opened: {why}", why=error))
