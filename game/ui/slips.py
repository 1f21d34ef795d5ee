"""Tells a meant press from a slip: a double press, or one on a control that has only just appeared."""

from game.ui.nodes import Node

QUICK_MOMENT, MOMENT, SHARED_MOMENT = 12, 24, 60  # in ticks
_SHOWN_FOR = 75  # an ignored press
_LONG_AGO = -MOMENT
_Place = tuple[str, int, int]  # a control's id, and where it is with nothing scrolled


class Slips:
    def __init__(self) -> None:
        self.last: Node | None = None  # the control last pressed, until the player turns to another
        self._slips_until = self._focused_at = _LONG_AGO
        self._ignored, self._ignored_at = "", -_SHOWN_FOR
        self._placed_at: dict[_Place, int] = {}
        self._appeared_at: dict[str, int] = {}

    def follow(self, nodes: list[Node], scrolled: float, new_scene: bool, now: int | None) -> None:
        """Takes in a build. With no `now`, as at the start or on a resize, nothing in it counts as new."""
        known, since = {} if new_scene else self._placed_at, _LONG_AGO if now is None else now
        places = [
            (node.id, round(node.box.x), round(round(node.box.y + (scrolled if node.clip else 0), 3)))
            for node in nodes
            if node.intent
        ]
        self._placed_at = {place: known.get(place, since) for place in places}
        self._appeared_at = {place[0]: tick for place, tick in self._placed_at.items()}

    def game_moved_focus(self, now: int) -> None:
        self._focused_at = now

    def player_moved_on(self) -> None:
        self.last, self._focused_at = None, _LONG_AGO

    def pressed(self, node: Node, slips_until: int) -> None:
        self.last, self._slips_until = None if node.reason else node, slips_until
        self._ignored_at = -_SHOWN_FOR

    def ignore(self, node: Node, now: int) -> None:
        """Notes a press that did nothing, so that it can be shown. A disabled control has its own reason."""
        if not node.reason:
            self._ignored, self._ignored_at = node.id, now

    def ignored(self, now: int) -> str | None:
        """The control whose press was ignored a moment ago."""
        return self._ignored if self.ticks_left(now) else None

    def ticks_left(self, now: int) -> int | None:
        """Until an ignored press is no longer shown."""
        return max(0, self._ignored_at + _SHOWN_FOR - now) or None

    def is_new(self, node: Node, now: int) -> bool:
        """Where it is now, so that a finger coming down was aimed at something else."""
        return now - self._appeared_at.get(node.id, _LONG_AGO) < MOMENT

    def by_key(self, node: Node, now: int) -> bool:
        return now - self._focused_at < MOMENT or self._doubled(node, now)

    def by_pointer(self, node: Node, now: int) -> bool:
        return self.last is not None and self.last.box.overlaps(node.box) and self._doubled(node, now)

    def _doubled(self, node: Node, now: int) -> bool:
        last = self.last
        return bool(last and now < self._slips_until and not (node.repeats and last.id == node.id))
