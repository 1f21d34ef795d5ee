"""Keeps the round's record where the host wants it: in the file that --record names."""

from game.engine.record import Record
from game.play.host import Host
from game.play.notices import Notices
from game.play.round import Round
from game.play.runner import Listener
from game.records.files import cause
from game.text.language import _


class RecordFile(Listener):
    def __init__(self, host: Host, notices: Notices) -> None:
        self._host, self._notices = host, notices
        self._failing = False

    def changed(self, round: Round) -> None:
        if not round.secret:
            self.keep(round.record)

    def keep(self, record: Record) -> None:
        try:
            self._host.round_changed(record)
            self._failing = False
        except OSError as error:
            if not self._failing:
                self._notices.add(_("The record cannot be written: {why}", why=cause(error)))
            self._failing = True
