"""How a feature gets its services, and reaches the other features."""

from typing import Any, NamedTuple, Protocol, TypeVar

from game.ui.screen import Intent

T = TypeVar("T", bound=NamedTuple)


def fill_needs(needs: type[T], services: object) -> T:
    """Fills each field of a named tuple with the service of that name, or with another such tuple, filled alike."""
    fields = needs.__annotations__.items()
    return needs._make(
        getattr(services, name) if hasattr(services, name) else fill_needs(kind, services)
        for name, kind in fields
    )


class Features(Protocol):
    """The other features, by the ids of their ways in. `game/features/__init__.py` lists those."""

    open_menu: Intent
    start_afresh: Intent  # goes back to the Practice table, and takes up whatever is stored now

    def has(self, way_in: str) -> bool: ...

    def load(self, feature: Any, then: Intent) -> None:
        """Calls `then` once the feature's modules can be imported. If they cannot be fetched, a notice says so."""

    def open(self, way_in: str, *arguments: object) -> None:
        """Goes in, once the feature is loaded. Nothing happens if the game has no such way in."""
