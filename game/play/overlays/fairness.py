"""Was that fair? For the round on the table."""

from collections.abc import Callable
from functools import partial
from hashlib import sha256
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.shuffle import shuffled
from game.play.host import Host
from game.play.notices import Notices
from game.play.rounds_played import RoundsPlayed
from game.play.stack import Overlay, PlainOverlay, Stack
from game.text.language import _
from game.ui.screen import Offer
from game.ui.sheets.fairness import FairnessScreen, FairnessSheet, Fingerprint

_SHOWN, _DIGITS = 3, 8


class FairnessNeeds(NamedTuple):
    stack: Stack
    host: Host
    notices: Notices
    played: RoundsPlayed


def fairness(needs: FairnessNeeds, seed_or_why: Callable[[], int | str]) -> Overlay:
    """`seed_or_why` gives the deal's seed, or says why there is none to show."""

    def copied(done: bool) -> None:
        needs.notices.outcome(done, _("Copied."), _("It could not be copied."))

    def screen() -> FairnessScreen:
        found, dealt, held = seed_or_why(), dict(needs.played.dealt), bool(needs.played.held)
        if isinstance(found, str):
            return FairnessScreen(None, found, (), None, dealt, held)
        first = tuple(_fingerprint(found, card) for card in shuffled(found)[:_SHOWN])
        text = first[0].text
        copy = Offer("copy", _("Copy {text}", text=text), partial(needs.host.copy_text, text, copied))
        return FairnessScreen(found, "", first, copy, dealt, held)

    return PlainOverlay(needs.stack, FairnessSheet, screen, pauses=False)


def _fingerprint(seed: int, card: Card) -> Fingerprint:
    text = f"{seed}:{card}"
    return Fingerprint(card, text, sha256(text.encode()).hexdigest()[:_DIGITS])
