"""Who has played in a match, and who sits where now."""

from typing import NamedTuple

from game.engine.rules import RANGES
from game.text.players import CHARACTERS, FACES, Player, Players, clean_name, face_of, names_of, people

MOST_MEMBERS = len(FACES)  # so that nobody has to share a face


class Seating(NamedTuple):
    """A member is a place in `everyone`. Newcomers go at its end, so a member stays the same all match.

    A person who has handed their seat over is a `Player` with both a bot and a name. The bot plays their chips.
    """

    everyone: Players
    seats: tuple[int, ...]  # the members at the table, clockwise

    @property
    def players(self) -> Players:
        return tuple(self.everyone[member] for member in self.seats)

    @property
    def owners(self) -> Players:
        """Whose chips they are: everyone, with each person in place of the bot that plays for them."""
        return tuple(player._replace(bot=None) if player.name else player for player in self.everyone)

    @property
    def has_room(self) -> bool:
        return len(self.seats) + 1 in RANGES["seats"]

    @property
    def can_spare_one(self) -> bool:
        return len(self.seats) - 1 in RANGES["seats"]

    def joined(self, player: Player) -> "Seating":
        """The newcomer takes the last seat. Needs `has_room`, and fewer than MOST_MEMBERS."""
        worn = {face_of(self.owners, member) for member in people(self.owners)}
        if not player.bot and player.face in ("", *worn):
            player = player._replace(face=next(face for face in FACES if face not in worn))
        return Seating((*self.everyone, player), (*self.seats, len(self.everyone)))

    def left(self, member: int) -> "Seating":
        """Their chips wait for them. Needs `can_spare_one`."""
        owners = self.pinned().owners
        return self.with_player(member, owners[member])._replace(
            seats=tuple(other for other in self.seats if other != member)
        )

    def back(self, member: int) -> "Seating":
        """They sit between the same neighbours as before. Needs `has_room`."""
        return self._replace(seats=tuple(sorted({*self.seats, member})))

    def handed_over(self, member: int) -> "Seating":
        person = self.pinned().owners[member]
        name = person.name or names_of((*self.owners, Player())).seats[member]
        return self.with_player(member, person._replace(bot=self.spare_bot.bot, name=name))

    def taken_back(self, member: int) -> "Seating":
        return self.with_player(member, self.owners[member])

    def with_player(self, member: int, player: Player) -> "Seating":
        return self._replace(everyone=(*self.everyone[:member], player, *self.everyone[member + 1 :]))

    def forgetting(self, member: int) -> "Seating":
        """Without a newcomer who was never dealt in."""
        seats = (other - (other > member) for other in self.seats if other != member)
        return Seating((*self.everyone[:member], *self.everyone[member + 1 :]), tuple(seats))

    @property
    def spare_bot(self) -> Player:
        """One that has not played in this match, or else one that has no seat."""
        taken = [player.bot for player in (*self.everyone, *self.players)]
        return Player(min(CHARACTERS, key=taken.count))

    def pinned(self) -> "Seating":
        """With each person's name and face written down. Otherwise both would follow the seat's number."""
        owners, names = self.owners, names_of(self.owners)
        everyone = list(self.everyone)
        for member in people(owners):
            name = "" if member == names.you else clean_name(names.seats[member])
            everyone[member] = everyone[member]._replace(name=name, face=face_of(owners, member))
        return self._replace(everyone=tuple(everyone))


def seated(players: Players) -> Seating:
    return Seating(players, tuple(range(len(players))))
