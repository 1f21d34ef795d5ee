"""What has been won: card backs and cloths to choose from, personal bests and achievements."""

from collections.abc import Iterator
from functools import partial

from game.engine.cards import cards
from game.engine.rules import CLASSIC
from game.engine.strength import played
from game.features.circuit.nights import LAMPS, NIGHTS, WINS_BACK, WINS_CLOTH
from game.features.circuit.scenes import LooksScreen, LooksSheet, TrophiesScreen, TrophiesSheet
from game.features.progress.trophies import BESTS, FEATS
from game.play.stack import Overlay
from game.text.hands import hand_name
from game.text.language import _, ngettext
from game.ui.screen import Offer
from game.ui.sheets.facts import Fact


class Looks(Overlay):
    scene = LooksSheet
    pauses = True

    def screen(self) -> LooksScreen:
        return LooksScreen(
            tuple(self._offers("card_back", WINS_BACK)), tuple(self._offers("cloth", WINS_CLOTH))
        )

    def _offers(self, key: str, needs: int) -> Iterator[tuple[str, Offer]]:
        game, chosen = self.game, getattr(self.game.settings.stored, key)

        def offer(design: str, name: str, why: str) -> tuple[str, Offer]:
            choose = partial(game.prefer, key, design)
            return design, Offer(f"{key}={design}", name, choose, reason=why, selected=design == chosen)

        yield offer("", _("The usual"), "")
        for night in NIGHTS:
            won = len(night.lit(game.progress.value)) >= needs or night.id == chosen
            why = _("Light {count} lamps on {night} to win it.", count=needs, night=_(night.title))
            yield offer(night.id, _(night.title), "" if won else why)


class Trophies(Overlay):
    scene = TrophiesSheet
    pauses = True

    def screen(self) -> TrophiesScreen:
        return TrophiesScreen(tuple(self._bests()), tuple(self._feats()))

    def _bests(self) -> Iterator[Fact]:
        progress, none = self.game.progress.value, _("None yet")
        for name, (title, icon, _words) in BESTS.items():
            boots = progress.bests.get(name, 0)
            words = ngettext("{count} chip, at a boot of 1", "{count} chips, at a boot of 1", boots)
            yield Fact(f"best-{name}", _(title), words if boots else none, medal=icon, earned=bool(boots))
        hand = cards(progress.best_hand)
        words = hand_name(played(hand, CLASSIC)) if hand else none
        yield Fact("best-hand", _("Best hand shown"), words, medal="practice", cards=hand, earned=bool(hand))

    def _feats(self) -> Iterator[Fact]:
        progress = self.game.progress.value
        for name, (title, icon, words) in FEATS.items():
            yield Fact(f"feat-{name}", _(title), _(words), medal=icon, earned=name in progress.feats)
        lit = [len(night.lit(progress)) for night in NIGHTS]
        every_night, every_lamp = all(lit), min(lit) == len(LAMPS)
        yield Fact(
            "feat-nights",
            _("Five nights"),
            _("Light a lamp on every night."),
            medal="lamp",
            earned=every_night,
        )
        yield Fact(
            "feat-lamps", _("Festival of lights"), _("Light every lamp."), medal="crown", earned=every_lamp
        )
