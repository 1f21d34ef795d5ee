"""How the cards, the cloth and the room look."""

from typing import NamedTuple

# Each names a card back, a cloth and a room. The usual ones are named "".
NIGHTS = ("dhanteras", "chhoti-diwali", "diwali", "govardhan", "bhai-dooj")


class Look(NamedTuple):
    four_colour: bool = False
    back: str = ""
    cloth: str = ""
    room: str = ""

    def in_room(self, room: str) -> "Look":
        """The look in that room. A room brings its own cloth, unless the player has chosen one."""
        return self._replace(room=room, cloth=self.cloth or room)
