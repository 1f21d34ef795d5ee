"""Sharing a round: as a file, or as a link."""

from typing import NamedTuple

from game.engine.record import Record
from game.play.host import Host
from game.play.notices import Notices
from game.play.stack import FeatureOverlay, Stack
from game.records.files import cause
from game.records.link import write_link
from game.records.toml import write_record
from game.text.language import _
from game.text.players import Players, names_of, people
from game.ui.screen import Offer
from game.ui.sheets.share import ShareScreen, ShareSheet


class ShareNeeds(NamedTuple):
    stack: Stack
    host: Host
    notices: Notices


class Share(FeatureOverlay[ShareNeeds]):
    scene = ShareSheet
    pauses = False

    def __init__(self, needs: ShareNeeds, record: Record, players: Players) -> None:
        super().__init__(needs)
        self._record, self._notices = record._replace(names=()), needs.notices
        if record.deal.seed and people(players) != [0] and not record.people:
            self._record = self._record._replace(people=tuple(people(players)))
        self._names = names_of(players).seats if any(player.name.strip() for player in players) else ()

    def screen(self) -> ShareScreen:
        offers, host = [Offer("save", _("Save record"), self._save)], self.needs.host
        if host.can_link:
            offers.append(Offer("link", _("Copy link"), self._copy_link))
            how = _("A link opens this round’s review. So does a record: press Menu, then Open a record.")
        else:
            offers.append(Offer("copy", _("Copy record"), self._copy_record))
            how = _("Send the saved file. Whoever gets it can drop it onto the game to see the review.")
        if self._names:
            offers.append(
                Offer("names", _("Include names"), self._toggle_names, selected=bool(self._record.names))
            )
        if all(self._record.deal.hands):
            what = _("A record holds the cards and every move. It holds names only if you ask.")
        else:
            what = _(
                "A record holds every move, and any cards that were entered. It holds names only if you ask."
            )
        return ShareScreen(tuple(offers), what, how)

    def _toggle_names(self) -> None:
        self._record = self._record._replace(names=() if self._record.names else self._names)

    def _save(self) -> None:
        name = f"teen-patti-{self._record.deal.seed or 'round'}.toml"
        try:
            self._notices.confirm(
                _("Saved as {place}", place=self.needs.host.save_file(name, write_record(self._record)))
            )
        except OSError as error:
            self._notices.replace(_("The record cannot be written: {why}", why=cause(error)))

    def _copy_link(self) -> None:
        self.needs.host.copy_link(write_link(self._record, with_names=True), self._copied)

    def _copy_record(self) -> None:
        self.needs.host.copy_text(write_record(self._record), self._copied)

    def _copied(self, done: bool) -> None:
        self._notices.outcome(done, _("Copied."), _("It could not be copied. Save the record instead."))
