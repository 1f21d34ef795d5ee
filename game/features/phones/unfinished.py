"""Offers a match on phones that was left unfinished. Nothing listens, and no server is loaded, until the host says yes."""

from functools import partial

from game.features.match.save import Save
from game.features.match.scenes import ResumeScreen, ResumeSheet
from game.features.phones import Needs
from game.features.phones.save import match_file
from game.play.stack import Overlay, PlainOverlay
from game.text.language import _
from game.text.players import face_of
from game.ui.screen import Offer, Resumable


def _resume(needs: Needs, saved: Save) -> Offer:
    label = _("See the podium") if saved.finished else _("Resume match")
    return Offer("resume-phones", label, partial(needs.features.open, "phones"), _("Play on phones"))


def unfinished(needs: Needs) -> Resumable | None:
    saved = match_file(needs.storage).value
    if not saved or needs.stack.activity.way_in == "phones":
        return None
    players = saved.match.setup.players
    return Resumable(_resume(needs, saved), tuple(face_of(players, seat) for seat in range(len(players))))


def offer_match(needs: Needs) -> Overlay | None:
    if not (saved := match_file(needs.storage).value):
        return None
    title = _("Your match is over") if saved.finished else _("Resume your match?")
    words = _("It was played on phones. They come back by themselves.")
    sheet: Overlay = PlainOverlay(
        needs.stack, ResumeSheet, lambda: ResumeScreen(title, words, _resume(needs, saved), sheet.close)
    )
    return sheet
