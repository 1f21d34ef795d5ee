"""A person's name and face, and the choice of a face or a bot."""

from collections.abc import Callable
from typing import NamedTuple

from game.session.screens import Intent, Offer


class Person(NamedTuple):
    name: str  # as the table shows it
    typed: str
    face: str
    rename: Callable[[str], None]
    choose_face: Intent


class FacesScreen(NamedTuple):
    title: str
    faces: dict[str, Offer]  # by the face; a bot's has its style for a short label
