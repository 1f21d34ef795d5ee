"""Sharing a round: as a file, or as a link."""

from typing import TYPE_CHECKING

from game.engine.record import Record
from game.records.files import cause
from game.records.link import write_link
from game.records.toml import write_record
from game.text.language import _
from game.ui import theme
from game.ui.flow import Flow
from game.ui.sheet import Sheet
from game.ui.sketch import Button

if TYPE_CHECKING:
    from game.ui.stage import Stage


class ShareSheet(Sheet):
    wide = False

    def __init__(self, stage: "Stage", record: Record) -> None:
        super().__init__(stage)
        self._record = record

    @property
    def title(self) -> str:
        return _("Share this round")

    def body(self, flow: Flow) -> None:
        flow.paragraph(
            _("A record holds the cards and every action, and no names. A link opens the round’s review.")
        )
        flow.button(Button("save", _("Save record"), self._save))
        flow.button(Button("link", _("Copy link"), self._copy))
        flow.button(Button("open", _("Open a record"), self._open))
        flow.paragraph(_("You can also drop a record onto the game at any time."), theme.MUTED)

    def _tell(self, sentence: str) -> None:
        self.game.dismiss_notice()
        self.game.notify(sentence)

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

    def _open(self) -> None:
        if not self.game.host.choose_record():
            self._tell(_("Drop the record’s file onto this window, or run: teen-patti replay FILE"))
