"""Naming a person and choosing their face, for a match or for an evening of real cards."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from game.play.host import Host
from game.play.stack import Overlay, Stack, opener
from game.text.language import _, ngettext
from game.text.players import CHARACTERS, FACES, Player, Players, clean_name, face_of, names_of
from game.ui.screen import Offer
from game.ui.sheets.faces import FacesScreen, FacesSheet
from game.ui.sheets.seat_rows import Person

Change = Callable[[Player], None]
# Outside these the game's fonts have no letter: Latin, the scripts of India, and common punctuation.
_NO_LETTER = (
    "[^ -~\u00a0-\u0137\u0139-\u017e\u0218-\u021b\u0900-\u0977\u0979-\u0d7f\u1e0c\u1e0d\u1e24\u1e25\u1e36-\u1e3b"
    "\u1e42-\u1e49\u1e5a-\u1e5f\u1e62\u1e63\u1e6c-\u1e6f\u200c\u200d\u2013\u2014\u2018-\u201a\u201c-\u201e\u2022\u2026\u20b9]"
)


def person(stack: Stack, players: Players, at: int, here: Sequence[int], change: Change) -> Person:
    """One of the players, to edit. The faces of the others who are `here` are taken."""
    player = players[at]
    return Person(
        names_of(players).seats[at],
        player.name,
        face_of(players, at),
        lambda typed: change(player._replace(name=clean_name(typed))),
        opener(ChooseFace, stack, players, at, here, change),
    )


def namesakes(players: Players, here: Sequence[int]) -> str:
    """A caution, if the table has to number anyone."""
    names = names_of(players).seats
    numbered = [
        names[at]
        for at in here
        if (players[at].bot or players[at].name.strip())
        and names[at].rpartition(" ")[0] == names_of((players[at],)).seats[0]
    ]
    return (
        _("Some names are alike, so the table says: {names}.", names=", ".join(numbered)) if numbered else ""
    )


def undrawable(players: Players, here: Sequence[int]) -> str:
    """A caution, if a name has letters that would show as boxes. It gives seats, since it cannot give the names."""
    seats = [str(seat) for seat, at in enumerate(here, 1) if re.search(_NO_LETTER, players[at].name)]
    if not seats:
        return ""
    return ngettext(
        "The name in seat {seats} will show as boxes. The game cannot draw emoji, Urdu and some other letters.",
        "The names in seats {seats} will show as boxes. The game cannot draw emoji, Urdu and some other letters.",
        len(seats),
        seats=", ".join(seats),
    )


def cautions(players: Players, here: Sequence[int]) -> tuple[str, ...]:
    """What a set-up should say about the names of those who are `here`."""
    return tuple(filter(None, (namesakes(players, here), undrawable(players, here))))


def unsaved(host: Host) -> tuple[str, ...]:
    """A caution, if nothing will be remembered."""
    return (
        ()
        if host.keeps_files
        else (_("Nothing is saved here. Names, rules and chips are lost when you close the game."),)
    )


class ChooseFace(Overlay):
    """The choice of a face. For a bot's seat, the faces are the characters'."""

    scene = FacesSheet

    def __init__(self, stack: Stack, players: Players, at: int, here: Sequence[int], change: Change) -> None:
        super().__init__(stack)
        self._players, self._at, self._here, self._change = players, at, here, change

    def screen(self) -> FacesScreen:
        players, at = self._players, self._at
        if players[at].bot:
            bots = {
                bot: self._offer(bot, _(name), Player(bot))._replace(short=_(style))
                for bot, (name, style) in CHARACTERS.items()
            }
            return FacesScreen(_("Who plays in seat {seat}?", seat=at + 1), bots)
        names = names_of(players).seats
        taken = {
            face_of(players, other): _("That face is taken: {name}.", name=names[other])
            for other in self._here
            if other != at
        }
        faces = {
            face: self._offer(face, _(looks), players[at]._replace(face=face), taken.get(face, ""))
            for face, looks in FACES.items()
        }
        return FacesScreen(_("Choose a face"), faces)

    def _offer(self, face: str, label: str, player: Player, reason: str = "") -> Offer:
        worn = face == face_of(self._players, self._at)
        return Offer(f"face={face}", label, partial(self._choose, player), reason=reason, selected=worn)

    def _choose(self, player: Player) -> None:
        self.close()
        self._change(player)
