"""The party: who is at the table, whose phone is whose, and what it takes to join."""

import secrets
from hashlib import sha256
from typing import NamedTuple

from game.text.players import Player, Players

CODE_DIGITS = 6


def seat_of(player: Player, players: Players) -> int | None:
    """Where they are among these. A person is known by their face, since a match may number their name."""
    wanted = player.face or player.bot
    return next((seat for seat, one in enumerate(players) if (one.face or one.bot) == wanted), None)


class Guest(NamedTuple):
    """Somebody with a phone. Their seat is the one that holds their player; no two people share a face."""

    phone: str  # see `Party.phone_with`
    player: Player


class Party(NamedTuple):
    key: str  # the QR code holds it
    code: str  # typed in place of the key
    port: int = 0
    used: int = 0  # when, in seconds since 1970
    players: Players = ()  # those who will play the next match
    guests: tuple[Guest, ...] = ()  # in the order of joining

    def phone_with(self, secret: str) -> str:
        """The name of the phone that knows this secret. The secret cannot be worked out from it."""
        return sha256(f"{self.key}:{secret}".encode()).hexdigest()

    def player_on(self, phone: str) -> Player | None:
        return next((guest.player for guest in self.guests if guest.phone == phone), None)

    def phone_of(self, player: Player) -> str:
        return next((guest.phone for guest in self.guests if guest.player.face == player.face), "")

    def without_phone(self, player: Player) -> "Party":
        return self._replace(guests=tuple(guest for guest in self.guests if guest.player.face != player.face))

    def with_phone(self, phone: str, player: Player) -> "Party":
        """That phone is this player's only one, and nobody else's."""
        others = (guest for guest in self.without_phone(player).guests if guest.phone != phone)
        return self._replace(guests=(*others, Guest(phone, player)))

    def without_seat(self, player: Player) -> "Party":
        return self._replace(players=tuple(one for one in self.players if one != player))

    def seating(self, players: Players) -> "Party":
        """With these players, and each guest named as they are."""
        by_face = {player.face: player for player in players}
        guests = (
            guest._replace(player=by_face.get(guest.player.face, guest.player)) for guest in self.guests
        )
        return self._replace(players=players, guests=tuple(guests))


def new_party() -> Party:
    return Party(secrets.token_urlsafe(16), f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}")
