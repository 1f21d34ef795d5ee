"""The Menu: the places to play, and everything else that a round does not need."""

from collections.abc import Iterator
from functools import partial

from game.features.match.activity import MatchDeal, resume
from game.features.review.rounds import Rounds
from game.features.settings.sheet import SettingsOverlay
from game.play.stack import Overlay, opener
from game.shell.features import open_circuit, open_learn
from game.shell.opening import choose_record, open_real_cards, open_setup, open_who_wins
from game.shell.scenes import MenuScreen, MenuSheet
from game.text.language import _
from game.ui.screen import Intent, Offer


class Menu(Overlay):
    scene = MenuSheet

    def screen(self) -> MenuScreen:
        return MenuScreen(
            tuple(map(self._leaving, self._places())), tuple(map(self._leaving, self._others()))
        )

    def _places(self) -> Iterator[Offer]:
        game = self.game
        if game.saved.match.value and type(game.activity) is not MatchDeal:
            yield Offer("resume", _("Resume match"), partial(resume, game), _("Go on where you stopped"))
        if game.activity is not game.practice:
            yield Offer(
                "practice", _("Practice table"), game.practice.deal, _("Quick deals against Mira and Arun")
            )
        yield Offer("learn", _("Learn"), partial(open_learn, game), _("Lessons, puzzles and your progress"))
        yield Offer(
            "circuit",
            _("Diwali circuit"),
            partial(open_circuit, game),
            _("Five nights, your trophies and card backs"),
        )
        yield Offer(
            "classic", _("Classic table"), partial(open_setup, game), _("A match with family or bots")
        )
        about = _("Your own deck: the game keeps the table")
        yield Offer("real-cards", _("Real cards"), partial(open_real_cards, game), about)

    def _others(self) -> Iterator[Offer]:
        game = self.game
        yield Offer("rounds", _("Rounds played"), opener(Rounds, game))
        yield Offer("who-wins", _("Who wins?"), partial(open_who_wins, game))
        yield Offer("open", _("Open a record"), partial(choose_record, game))
        yield Offer("settings", _("Settings"), opener(SettingsOverlay, game))
        if game.host.installable:
            yield Offer("install", _("Install game"), partial(game.host.install, game.notices.add))

    def _leaving(self, offer: Offer) -> Offer:
        """The Menu closes behind whatever is chosen."""
        return offer._replace(intent=partial(self._leave, offer.intent))

    def _leave(self, intent: Intent) -> None:
        self.close()
        intent()
