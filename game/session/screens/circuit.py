"""The Diwali circuit: its nights, the invitation to one, and what can be won."""

from typing import NamedTuple

from game.session.screens import Offer
from game.session.screens.standings import Fact


class NightCard(NamedTuple):
    offer: Offer  # its `short` says what is played, and its `reason` why it is locked
    room: str
    host: str
    lamps: tuple[bool, ...]


class CircuitScreen(NamedTuple):
    words: str
    nights: tuple[NightCard, ...]
    others: tuple[Offer, ...]
    go_on: Offer
    room: str


class InvitationScreen(NamedTuple):
    title: str
    room: str
    faces: tuple[str, ...]  # the host's first
    welcome: str
    lamps: tuple[Fact, ...]
    notes: tuple[str, ...]
    offers: tuple[Offer, ...]  # the last is the main one


class LooksScreen(NamedTuple):
    backs: tuple[tuple[str, Offer], ...]  # each with its design
    cloths: tuple[tuple[str, Offer], ...]


class TrophiesScreen(NamedTuple):
    bests: tuple[Fact, ...]
    feats: tuple[Fact, ...]
