"""The Menu: the places to play, and everything else that a round does not need."""

from functools import partial
from typing import NamedTuple

from game.features import WAYS_IN, WayIn
from game.play.host import Host
from game.play.needs import Features
from game.play.notices import Notices
from game.play.stack import FeatureOverlay, Stack
from game.shell.opening import Opener
from game.shell.scenes import MenuScreen, MenuSheet
from game.storage.files import Storage
from game.text.language import _
from game.ui.screen import Intent, Offer


class MenuNeeds(NamedTuple):
    stack: Stack
    storage: Storage
    host: Host
    notices: Notices
    features: Features
    opener: Opener


class Menu(FeatureOverlay[MenuNeeds]):
    scene = MenuSheet
    pauses = False

    def screen(self) -> MenuScreen:
        needs = self.needs
        ways = [way for _feature, way in WAYS_IN.values() if way.title and self._is_open(way)]
        places = sorted((way for way in ways if way.about), key=lambda way: not way.resumes)
        tools = [self._way_in(way) for way in ways if not way.about]
        tools.insert(-1, self._offer("open", _("Open a record"), needs.opener.choose_file))
        if needs.host.installable:
            tools.append(
                self._offer("install", _("Install game"), partial(needs.host.install, needs.notices.add))
            )
        return MenuScreen(tuple(map(self._way_in, places)), tuple(tools))

    def _is_open(self, way: WayIn) -> bool:
        return way.id != self.stack.activity.way_in and (
            not way.resumes or self.needs.storage.holds(way.resumes)
        )

    def _way_in(self, way: WayIn) -> Offer:
        offer = self._offer(way.id, _(way.title), partial(self.needs.features.open, way.id))
        return offer._replace(short=_(way.about) or None)

    def _offer(self, id: str, label: str, intent: Intent) -> Offer:
        """An offer that closes the Menu behind it."""

        def leave() -> None:
            self.close()
            intent()

        return Offer(id, label, leave)
