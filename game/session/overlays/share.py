"""Sharing a round: as a file, or as a link."""

from typing import TYPE_CHECKING

from game.engine.record import Record
from game.records.files import cause
from game.records.link import write_link
from game.records.toml import write_record
from game.session.overlays import Overlay
from game.session.screens import Offer
from game.session.screens.share import ShareScreen
from game.text.language import _

if TYPE_CHECKING:
    from game.session.game import Game


class Share(Overlay):
    def __init__(self, game: "Game", record: Record) -> None:
        super().__init__(game)
        self._record, self._tell = record, game.notices.replace

    def screen(self) -> ShareScreen:
        return ShareScreen(
            (
                Offer("save", _("Save record"), self._save),
                Offer("link", _("Copy link"), self._copy),
            )
        )

    def _save(self) -> None:
        name = f"teen-patti-{self._record.deal.seed or 'round'}.toml"
        try:
            self._tell(
                _("Saved as {place}", place=self.game.host.save_record(name, write_record(self._record)))
            )
        except OSError as error:
            self._tell(_("The record cannot be written: {why}", why=cause(error)))

    def _copy(self) -> None:
        def done(copied: bool) -> None:
            if not copied:
                self._tell(_("The clipboard refused the link. Save the record instead."))
            elif site := self.game.host.site:
                self._tell(
                    _("Link copied. It needs the web game at {site}, or: teen-patti replay LINK", site=site)
                )
            else:
                self._tell(_("Link copied."))

        self.game.host.copy_link(write_link(self._record), done)
