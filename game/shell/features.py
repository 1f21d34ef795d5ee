"""Goes into a feature: fetches it if it comes late, gives it what it needs, and calls its way in."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

from game.features import PLACES, WAYS_IN, Feature
from game.play.host import WEIGHTS, Host
from game.play.needs import fill_needs
from game.play.notices import Notices
from game.play.stack import Overlay
from game.text.language import _
from game.ui.screen import Intent


class FeatureLoader:
    def __init__(
        self, services: object, host: Host, notices: Notices, open_menu: Intent, start_afresh: Intent
    ) -> None:
        """`services` has each service as an attribute, under the name that a feature's `Needs` uses."""
        self.chosen = ""  # the place that was last gone into
        self._services, self._host, self._notices, self.open_menu = services, host, notices, open_menu
        self.start_afresh = start_afresh

    def has(self, way_in: str) -> bool:
        return way_in in WAYS_IN

    def open(self, way_in: str, *arguments: object) -> None:
        if self.has(way_in):
            feature, way = WAYS_IN[way_in]
            self.chosen = way_in if way_in in PLACES else self.chosen
            self.call(feature, way.opens, *arguments, title=way.title)

    def needs(self, feature: Feature) -> Any:
        """The services that a loaded feature asks for."""
        return fill_needs(import_module(f"game.features.{feature.folder}").Needs, self._services)

    def call(
        self,
        feature: Feature,
        function: str,
        *arguments: object,
        title: str = "",
        then: Callable[[Any], None] | None = None,
    ) -> None:
        """Calls the function, or opens the overlay, named as MODULE.NAME. `title` is what the player is waiting for.

        `then` is given what the function returns.
        """

        def call() -> None:
            needs, (module, name) = self.needs(feature), function.rsplit(".", 1)
            made = getattr(import_module(f"game.features.{feature.folder}.{module}"), name)(needs, *arguments)
            if isinstance(made, Overlay):
                made.open()
            elif then:
                then(made)

        name = _(title or feature.ways_in[0].title)
        self.load(feature, partial(self._fetch, WEIGHTS, name, call) if feature.judges else call, title)

    def load(self, feature: Feature, then: Intent, title: str = "") -> None:
        if feature.desktop_only and not self._host.serving:
            self._notices.add(_(feature.desktop_only))
        elif feature.late:
            self._fetch(feature.part, _(title or feature.ways_in[0].title), then)
        else:
            then()

    def _fetch(self, part: str, name: str, then: Callable[[], None]) -> None:
        """Says that it is loading, unless the part is already there."""
        notices, waiting = self._notices, _("Loading {name}…", name=name)
        failed = _("{name} could not be loaded. Check your connection, and try again.", name=name)
        answered = False

        def arrived(loaded: bool) -> None:
            nonlocal answered
            answered = True
            notices.withdraw(waiting)
            if loaded:
                then()
            else:
                notices.add(failed)

        notices.withdraw(failed)
        self._host.load(part, arrived)
        if not answered:
            notices.add(waiting)
