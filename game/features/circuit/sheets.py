"""The circuit's sheets: its five nights, the invitation to each, and what has been won."""

from collections.abc import Iterator
from functools import partial

from game.engine.cards import cards
from game.engine.rules import CLASSIC
from game.engine.strength import played
from game.features.circuit import Needs, nights
from game.features.circuit.goal import NightGoal, nights_of
from game.features.circuit.nights import HOST, LAMPS, NIGHTS, WINS_BACK, WINS_CLOTH, Night
from game.features.circuit.scenes import (
    CircuitScreen,
    CircuitSheet,
    InvitationScreen,
    InvitationSheet,
    LooksScreen,
    LooksSheet,
    NightCard,
    TrophiesScreen,
    TrophiesSheet,
)
from game.features.match.model import new_match
from game.features.match.save import SavedMatch
from game.features.match.trophies import BESTS, FEATS
from game.play.overlays.confirm import Confirm
from game.play.stack import FeatureOverlay, opener
from game.text.hands import hand_name, variation_name, variation_rule
from game.text.language import _, ngettext
from game.text.players import names_of
from game.ui.screen import Offer, Resumable
from game.ui.sheets.facts import Fact


def unfinished(needs: Needs) -> Resumable | None:
    night, deal = _unfinished(needs)
    if not night:
        return None
    about = _(night.title) + " · " + _("Deal {deal}", deal=deal)
    return Resumable(_resume(needs)._replace(short=about), night.rivals)


def offer_night(needs: Needs) -> None:
    """Opens the circuit on its unfinished night as the game starts, unless a match was played since."""
    nights_of(needs).list_deals()
    if needs.settings.stored.last_played == "circuit" or not SavedMatch(needs.storage).match.value:
        open_circuit(needs)


def open_circuit(needs: Needs, night: Night | None = None) -> None:
    needs.stack.close_all()
    Circuit(needs).open()
    if night:
        Invitation(needs, night).open()


def _unfinished(needs: Needs) -> tuple[Night | None, int]:
    """The saved night, and the deal that it stopped in."""
    saved = nights.night_file(needs.storage).value
    return (nights.night_of(saved.match.setup), saved.number) if saved and not saved.finished else (None, 0)


def _resume(needs: Needs) -> Offer:
    return Offer("resume-night", _("Resume night"), nights_of(needs).resume)


class Circuit(FeatureOverlay[Needs]):
    scene = CircuitSheet

    def __init__(self, needs: Needs) -> None:
        super().__init__(needs)
        needs.storage.refresh()
        if saved := nights.night_file(needs.storage).value:
            NightGoal(needs, saved).store_prizes()  # in case they could not be stored at the time

    def screen(self) -> CircuitScreen:
        needs, progress, (saved, deal) = self.needs, self.needs.progress.value, _unfinished(self.needs)
        opened, count = nights.open_nights(progress), sum(len(night.lit(progress)) for night in NIGHTS)
        dark = [night for night in opened if not night.lit(progress)]
        next_up = saved or min(dark or opened, key=lambda night: len(night.lit(progress)))
        go_on = Offer(
            "next-night", _("Play {night}", night=_(next_up.title)), opener(Invitation, needs, next_up)
        )
        words = _("Lamps lit: {count} of {all}.", count=count, all=len(NIGHTS) * len(LAMPS))
        if saved:
            words += " " + _("{night} stopped in deal {deal}.", night=_(saved.title), deal=deal)
        elif len(opened) < len(NIGHTS):
            words += " " + _("One lamp opens the next night.")
        others = (
            Offer("looks", _("Cards and cloths"), opener(Looks, needs)),
            Offer("trophies", _("Trophies"), opener(Trophies, needs)),
        )
        cards = tuple(self._card(night, night in opened) for night in NIGHTS)
        if saved:
            go_on = _resume(needs)
        elif nights.night_file(needs.storage).value and not needs.storage.failing:
            go_on = _resume(needs)._replace(label=_("See the podium"))
        return CircuitScreen(words, cards, others, go_on, next_up.id)

    def _card(self, night: Night, is_open: bool) -> NightCard:
        before, lit = NIGHTS[NIGHTS.index(night) - 1], night.lit(self.needs.progress.value)
        why = "" if is_open else _("Light a lamp on {night} first.", night=_(before.title))
        about = f"{names_of(night.setup.players).seats[HOST]} · {variation_name(night.rules.variation)}"
        offer = Offer(night.id, _(night.title), opener(Invitation, self.needs, night), about, why)
        return NightCard(offer, night.id, night.rivals[0], tuple(lamp in lit for lamp in LAMPS))


class Invitation(FeatureOverlay[Needs]):
    scene = InvitationSheet

    def __init__(self, needs: Needs, night: Night) -> None:
        super().__init__(needs)
        self._night = night

    def screen(self) -> InvitationScreen:
        night, needs = self._night, self.needs
        names, lit, rules = names_of(night.setup.players).seats, night.lit(needs.progress.value), night.rules
        about = (
            _("Tonight’s goal"),
            _("Without the coach. Bad cards are no mistake."),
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
        if _unfinished(needs)[0] == night:
            offers = (offers[0]._replace(label=_("Start afresh")), _resume(needs))
        title = _("Night {number}: {night}", number=NIGHTS.index(night) + 1, night=_(night.title))
        welcome = _("{name}: “{words}”", name=names[HOST], words=_(night.welcome))
        back = Offer("close", _("Back"), self.close)
        return InvitationScreen(title, night.id, night.rivals, welcome, lamps, notes, (back, *offers))

    def _play(self) -> None:
        needs = self.needs
        matches = nights_of(needs)
        matches.file.refresh()
        start = partial(matches.begin, new_match(self._night.setup, needs.launch.seed), matches.file.value)
        saved, deal = _unfinished(needs)
        if saved is None:
            start()
        else:
            words = _("{night} stopped in deal {deal}.", night=_(saved.title), deal=deal)
            replace = Offer("replace", _("Erase it and start"), start)
            Confirm(needs.stack, _("Give up the unfinished night?"), words, replace, _("Keep it")).open()


class Looks(FeatureOverlay[Needs]):
    scene = LooksSheet

    def screen(self) -> LooksScreen:
        return LooksScreen(
            tuple(self._offers("card_back", WINS_BACK)), tuple(self._offers("cloth", WINS_CLOTH))
        )

    def _offers(self, key: str, lamps: int) -> Iterator[tuple[str, Offer]]:
        needs, chosen = self.needs, getattr(self.needs.settings.stored, key)

        def offer(design: str, name: str, why: str) -> tuple[str, Offer]:
            choose = partial(needs.settings.choose, key, design)
            return design, Offer(f"{key}={design}", name, choose, reason=why, selected=design == chosen)

        yield offer("", _("The usual"), "")
        for night in NIGHTS:
            won = len(night.lit(needs.progress.value)) >= lamps or night.id == chosen
            why = _("Light {count} lamps on {night} to win it.", count=lamps, night=_(night.title))
            yield offer(night.id, _(night.title), "" if won else why)


class Trophies(FeatureOverlay[Needs]):
    scene = TrophiesSheet

    def screen(self) -> TrophiesScreen:
        return TrophiesScreen(tuple(self._bests()), tuple(self._feats()))

    def _bests(self) -> Iterator[Fact]:
        progress, none = self.needs.progress.value, _("None yet")
        for name, (title, icon, _words) in BESTS.items():
            boots = progress.bests.get(name, 0)
            words = ngettext("{count} chip, at a boot of 1", "{count} chips, at a boot of 1", boots)
            yield Fact(f"best-{name}", _(title), words if boots else none, medal=icon, earned=bool(boots))
        hand = cards(progress.best_hand)
        words = hand_name(played(hand, CLASSIC)) if hand else none
        yield Fact("best-hand", _("Best hand shown"), words, medal="practice", cards=hand, earned=bool(hand))

    def _feats(self) -> Iterator[Fact]:
        progress = self.needs.progress.value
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
