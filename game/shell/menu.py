"""The Menu: whatever is unfinished, the places to play and learn, the language, and the tools."""

from functools import partial
from typing import NamedTuple

from game.features import FEATURES, PLACES, WAYS_IN, Feature, WayIn
from game.play.host import Host
from game.play.notices import Notices
from game.play.opponents import LEVELS
from game.play.settings import Settings
from game.play.stack import FeatureOverlay, Stack
from game.shell.features import FeatureLoader
from game.shell.opening import Opener
from game.shell.scenes import MenuScreen, MenuSheet, Place
from game.storage.files import Storage
from game.text.language import N_, _, language, languages, own_name
from game.ui.screen import Offer, Resumable

_GROUPS = {"alone": N_("Play alone"), "together": N_("Play together"), "learning": N_("Learn and look back")}


class MenuNeeds(NamedTuple):
    stack: Stack
    storage: Storage
    settings: Settings
    host: Host
    notices: Notices
    features: FeatureLoader
    opener: Opener


class Menu(FeatureOverlay[MenuNeeds]):
    scene = MenuSheet
    pauses = False

    def __init__(self, needs: MenuNeeds) -> None:
        super().__init__(needs)
        self._unfinished: list[Resumable] = []
        for feature in FEATURES:
            if feature.unfinished and any(map(needs.storage.holds, feature.launch_files)):
                needs.features.call(feature, feature.unfinished, then=partial(self._found, feature))

    def _found(self, feature: Feature, found: Resumable | None) -> None:
        """Lists something unfinished, unless it is on the table. What was played last comes first."""
        if not found or found.offer.id == self.stack.activity.way_in:
            return
        place = next(way.id for way in feature.ways_in if way.id in PLACES)

        def resume() -> None:
            self.needs.features.chosen = place
            found.offer.intent()

        at = 0 if place == self.needs.settings.stored.last_played else len(self._unfinished)
        self._unfinished.insert(at, found._replace(offer=self.leaving(found.offer._replace(intent=resume))))
        self.stack.changed()

    def screen(self) -> MenuScreen:
        needs, ways = self.needs, [way for _feature, way in WAYS_IN.values() if way.title]
        groups = tuple(
            (
                _(title),
                tuple(
                    Place(self._way_in(way), *way.tile[1:])
                    for way in ways
                    if way.about and way.tile[0] == group
                ),
            )
            for group, title in _GROUPS.items()
        )
        tools = [self._way_in(way) for way in ways if not way.about]
        tools.append(self.leaving(Offer("open", _("Open a record"), needs.opener.choose_file)))
        if needs.host.installable:
            tools.append(
                self.leaving(
                    Offer("install", _("Install game"), partial(needs.host.install, needs.notices.add))
                )
            )
        levels = self._choice(
            "opponents", {level: _(name) for level, name in LEVELS.items()}, needs.settings.stored.opponents
        )
        tongues = self._choice("language", {code: own_name(code) for code in languages()}, language())
        return MenuScreen(tuple(self._unfinished), groups, levels, tongues, tuple(tools))

    def _way_in(self, way: WayIn) -> Offer:
        """The offer of a way in. That of the activity on the table only goes back to it."""
        offer = Offer(way.id, _(way.title), self.close, _(way.about))
        if way.id == self.stack.activity.way_in:
            return offer
        return self.leaving(offer._replace(intent=partial(self.needs.features.open, way.id)))

    def _choice(self, key: str, names: dict[str, str], chosen: str) -> tuple[Offer, ...]:
        choose = partial(self.needs.settings.choose, key)
        return tuple(
            Offer(f"{key}={value}", name, partial(choose, value), selected=value == chosen)
            for value, name in names.items()
        )
