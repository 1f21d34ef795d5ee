"""What is on the screen: a stack of activities, of which the top one shows, and the overlays open over it."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, ParamSpec, Protocol, TypeVar

from game.engine.record import Record
from game.ui.scene import S, Scene
from game.ui.screen import Intent, Offer

N = TypeVar("N", bound="HasStack")
P = ParamSpec("P")


class Turn(NamedTuple):
    key: object  # tells it from every other turn
    words: str


class Activity:
    """Something that fills the table: a deal against bots, a lesson, an evening of real cards."""

    scene: type[Scene[Any]]  # what draws its screen
    way_in = ""  # the id of the Menu's offer that leads here

    @property
    def record(self) -> Record:
        """The deal on the table, as far as it has got."""
        raise NotImplementedError

    @property
    def keeps_awake(self) -> bool:
        """Whether the device lies among several players, so that its screen must not sleep."""
        return False

    def screen(self) -> object:
        raise NotImplementedError

    def turn(self) -> Turn | None:
        """The turn, while it is a person's and worth saying aloud."""
        return None

    def way_back(self) -> Intent | None:
        """What Back does here, if more than uncovering the activity beneath. It must lose nothing."""
        return None

    def come_to_table(self) -> None:
        """Called at its start, and when an activity that was played over it ends."""

    def covered(self) -> None:
        """Called when an overlay opens over it."""

    def refresh(self) -> None:
        """Called when another tab or window may have changed what is stored."""


class Overlay:
    """A sheet, or the review, open over the activity. It makes its screen on demand."""

    scene: type[Scene[Any]]
    pauses = True  # the bots wait while it is open
    dated = False  # what it shows changes at midnight

    def __init__(self, stack: "Stack") -> None:
        self.stack = stack

    def screen(self) -> object:
        raise NotImplementedError

    def open(self) -> None:
        self.stack.activity.covered()
        self.stack.overlays.append(self)
        self.stack.changed()

    def close(self) -> None:
        self.stack.overlays.remove(self)
        self.closed()
        self.stack.changed()

    def closed(self) -> None:
        """Called however it was closed."""

    def leaving(self, offer: Offer) -> Offer:
        """The same offer, closing this overlay behind it."""

        def leave() -> None:
            self.close()
            offer.intent()

        return offer._replace(intent=leave)


class PlainOverlay(Overlay):
    """An overlay with no state of its own: a function makes its screen."""

    def __init__(
        self, stack: "Stack", scene: type[Scene[S]], screen: Callable[[], S], pauses: bool = True
    ) -> None:
        super().__init__(stack)
        self.scene, self._screen, self.pauses = scene, screen, pauses

    def screen(self) -> object:
        return self._screen()


class HasStack(Protocol):
    @property
    def stack(self) -> "Stack": ...


class FeatureOverlay(Overlay, Generic[N]):
    """An overlay that uses the services which its feature `needs`."""

    def __init__(self, needs: N) -> None:
        super().__init__(needs.stack)
        self.needs = needs


def opener(kind: Callable[P, Overlay], *args: P.args, **kwargs: P.kwargs) -> Intent:
    """The intent to open a new overlay of this kind."""
    return lambda: kind(*args, **kwargs).open()


class Stack:
    def __init__(self) -> None:
        self.activities: list[Activity] = []  # the Practice table is always the first
        self.overlays: list[Overlay] = []
        self.watchers: list[Callable[[], None]] = []  # called when an activity has come to the table
        self.version = 0
        self.followers: list[Callable[[], None]] = []  # called at each change, which may be half made

    def changed(self) -> None:
        """Asks for the screens to be made again."""
        self.version += 1
        for follower in self.followers:
            follower()

    @property
    def activity(self) -> Activity:
        return self.activities[-1]

    @property
    def paused(self) -> bool:
        return any(overlay.pauses for overlay in self.overlays)

    def start(self, activity: Activity) -> None:
        """Puts it in place of whatever is being played."""
        del self.activities[1:]
        self.push(activity)

    def push(self, activity: Activity, replacing: type[Activity] | None = None) -> None:
        """Puts it over whatever is being played, which comes back at `pop`. Any of the kind `replacing` goes."""
        self.close_all()
        self.activities = [one for one in self.activities if not (replacing and isinstance(one, replacing))]
        if activity not in self.activities:
            self.activities.append(activity)
        activity.come_to_table()
        for watcher in self.watchers:
            watcher()
        self.changed()

    def pop(self) -> None:
        self.activities.pop()
        self.push(self.activity)
        self.activity.refresh()

    @property
    def can_go_back(self) -> bool:
        return bool(self.overlays or self.activities[1:])

    def leave(self) -> None:
        """Goes one step back from the activity. There is none from the Practice table."""
        if self.activities[1:]:
            (self.activity.way_back() or self.pop)()

    def close_all(self) -> None:
        while self.overlays:
            self.overlays[-1].close()
