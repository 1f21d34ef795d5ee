"""The circuit's five nights, and the invitation to each."""

from functools import partial
from typing import TYPE_CHECKING

from game.features.circuit import nights
from game.features.circuit.goal import NightDeal, begin_night
from game.features.circuit.nights import HOST, LAMPS, NIGHTS, Night
from game.features.circuit.prizes import Looks, Trophies
from game.features.circuit.scenes import (
    CircuitScreen,
    CircuitSheet,
    InvitationScreen,
    InvitationSheet,
    NightCard,
)
from game.play.overlays.confirm import Confirm
from game.play.stack import Overlay, opener
from game.text.hands import variation_name, variation_rule
from game.text.language import _
from game.text.players import names_of
from game.ui.screen import Offer
from game.ui.sheets.facts import Fact

if TYPE_CHECKING:
    from game.shell.game import Game


def open_circuit_at(game: "Game", night: Night | None) -> None:
    game.close_all()
    game.open(Circuit(game))
    if night:
        game.open(Invitation(game, night))


def _unfinished(game: "Game") -> tuple[Night | None, int]:
    """The saved night, and the deal that it stopped in."""
    saved = game.night.value
    return (nights.night_of(saved.match.setup), len(saved.match.history) + 1) if saved else (None, 0)


def _resume(game: "Game") -> Offer:
    return Offer("resume-night", _("Resume night"), partial(NightDeal.resume, game))


class Circuit(Overlay):
    scene = CircuitSheet
    pauses = True

    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        game.storage.refresh()

    def screen(self) -> CircuitScreen:
        game, progress, (saved, deal) = self.game, self.game.progress.value, _unfinished(self.game)
        opened, count = nights.open_nights(progress), sum(len(night.lit(progress)) for night in NIGHTS)
        dark = [night for night in opened if not night.lit(progress)]
        next_up = saved or min(dark or opened, key=lambda night: len(night.lit(progress)))
        go_on = Offer(
            "next-night", _("Play {night}", night=_(next_up.title)), opener(Invitation, game, next_up)
        )
        words = _("Lamps lit: {count} of {all}.", count=count, all=len(NIGHTS) * len(LAMPS))
        if saved:
            words += " " + _("{night} stopped in deal {deal}.", night=_(saved.title), deal=deal)
        elif len(opened) < len(NIGHTS):
            words += " " + _("One lamp opens the next night.")
        others = (
            Offer("looks", _("Cards and cloths"), opener(Looks, game)),
            Offer("trophies", _("Trophies"), opener(Trophies, game)),
        )
        cards = tuple(self._card(night, night in opened) for night in NIGHTS)
        return CircuitScreen(words, cards, others, _resume(game) if saved else go_on, next_up.id)

    def _card(self, night: Night, is_open: bool) -> NightCard:
        before, lit = NIGHTS[NIGHTS.index(night) - 1], night.lit(self.game.progress.value)
        why = "" if is_open else _("Light a lamp on {night} first.", night=_(before.title))
        about = f"{names_of(night.setup.players).seats[HOST]} · {variation_name(night.rules.variation)}"
        offer = Offer(night.id, _(night.title), opener(Invitation, self.game, night), about, why)
        return NightCard(offer, night.id, night.rivals[0], tuple(lamp in lit for lamp in LAMPS))


class Invitation(Overlay):
    scene = InvitationSheet
    pauses = True

    def __init__(self, game: "Game", night: Night) -> None:
        super().__init__(game)
        self._night = night

    def screen(self) -> InvitationScreen:
        night, game = self._night, self.game
        names, lit, rules = names_of(night.setup.players).seats, night.lit(game.progress.value), night.rules
        about = (
            _("Tonight’s goal"),
            _("Looking too soon can be one. The Coach may help you."),
            _("For a great night"),
        )
        lamps = tuple(
            Fact(f"lamp-{lamp}", task, words, earned=lamp in lit)
            for (lamp, task), words in zip(night.tasks().items(), about, strict=True)
        )
        notes = (
            f"{variation_name(rules.variation)}: {variation_rule(rules.variation)}",
            _(
                "{deals} deals against {names}. Pot limit {limit}.",
                deals=nights.DEALS,
                names=", ".join(names[HOST:]),
                limit=rules.cap,
            ),
            _("Two lamps win this night’s card back, and three its cloth. Every deal is shuffled fairly."),
        )
        offers: tuple[Offer, ...] = (Offer("play-night", _("Play"), self._play),)
        if _unfinished(game)[0] == night:
            offers = (offers[0]._replace(label=_("Start afresh")), _resume(game))
        title = _("Night {number}: {night}", number=NIGHTS.index(night) + 1, night=_(night.title))
        welcome = _("{name}: “{words}”", name=names[HOST], words=_(night.welcome))
        back = Offer("close", _("Back"), self.close)
        return InvitationScreen(title, night.id, night.rivals, welcome, lamps, notes, (back, *offers))

    def _play(self) -> None:
        game = self.game
        game.night.refresh()
        start, (saved, deal) = (
            partial(begin_night, game, self._night, game.night.value, game.launch.seed),
            _unfinished(game),
        )
        if saved is None:
            start()
        else:
            words = _("{night} stopped in deal {deal}.", night=_(saved.title), deal=deal)
            replace = Offer("replace", _("Erase it and start"), start)
            game.open(Confirm(game, _("Give up the unfinished night?"), words, replace, _("Keep it")))
