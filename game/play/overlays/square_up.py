"""Squaring up after an evening or a match, and sending it to the family as text or as a picture."""

from collections.abc import Iterable
from typing import NamedTuple

from game.play.host import Host
from game.play.notices import Notices
from game.play.stack import FeatureOverlay, Stack
from game.records.files import cause
from game.text.language import _
from game.text.squaring import Balance, square_up_text
from game.ui.screen import Offer
from game.ui.sheets.square_up import SquareUpScreen, SquareUpSheet, square_up_poster


class SquareUpNeeds(NamedTuple):
    stack: Stack
    host: Host
    notices: Notices


class SquareUp(FeatureOverlay[SquareUpNeeds]):
    scene = SquareUpSheet

    def __init__(self, needs: SquareUpNeeds, about: str, balances: Iterable[Balance]) -> None:
        """`about` heads the text and the picture, such as "12 deals". The balances must sum to zero."""
        super().__init__(needs)
        self._about, self._balances = about, tuple(balances)

    def screen(self) -> SquareUpScreen:
        offers = (
            Offer("copy", _("Copy as text"), self._copy),
            Offer("picture", _("Save picture"), self._save),
        )
        return SquareUpScreen(self._about, self._balances, offers)

    def _copy(self) -> None:
        def done(copied: bool) -> None:
            refused = _("It could not be copied. Save the picture instead.")
            self.needs.notices.outcome(copied, _("Copied."), refused)

        self.needs.host.copy_text(square_up_text(self._about, self._balances), done)

    def _save(self) -> None:
        poster = square_up_poster(self._about, self._balances)
        try:
            place = self.needs.host.save_picture("teen-patti-results.png", poster)
        except OSError as error:
            self.needs.notices.replace(_("The picture cannot be saved: {why}", why=cause(error)))
        else:
            self.needs.notices.confirm(_("Saved as {place}", place=place))
