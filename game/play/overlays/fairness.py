"""Was that fair? For the round on the table."""

from functools import partial
from hashlib import sha256

from game.engine.cards import Card
from game.engine.shuffle import shuffled
from game.play.stack import Overlay
from game.text.language import _
from game.ui.screen import Offer
from game.ui.sheets.fairness import FairnessScreen, FairnessSheet, Fingerprint

_SHOWN, _DIGITS = 3, 8


class Fairness(Overlay):
    scene = FairnessSheet

    def screen(self) -> FairnessScreen:
        activity = self.game.activity
        round = activity.round
        if round.secret:
            why = _("The seed gives away every card, so it is kept until the match ends.")
        elif not round.record.deal.seed:
            why = _("These cards were not shuffled by the game, so they have no seed.")
        elif activity.seeds_count_up():
            why = _(
                "The seed is shown when the round is over. It is no secret, though: here each deal’s seed is"
                " the last one plus 1, so you could work out the cards. The bots never do."
            )
        else:
            why = _("The seed gives away every card, so it is shown when the round is over.")
        seed = activity.seed()
        first = tuple(_fingerprint(seed, card) for card in shuffled(seed)[:_SHOWN]) if seed else ()
        copy = (
            Offer("copy", _("Copy {text}", text=first[0].text), partial(self._copy, first[0].text))
            if first
            else None
        )
        sitting = self.game.sitting
        return FairnessScreen(seed, why, first, copy, dict(sitting.dealt), bool(sitting.held))

    def _copy(self, text: str) -> None:
        tell = self.game.notices.replace
        self.game.host.copy_text(
            text, lambda done: tell(_("Copied.") if done else _("It could not be copied."))
        )


def _fingerprint(seed: int, card: Card) -> Fingerprint:
    text = f"{seed}:{card}"
    return Fingerprint(card, text, sha256(text.encode()).hexdigest()[:_DIGITS])
