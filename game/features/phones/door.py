"""Lets phones in, hears what they send, and keeps each one's page up to date. All of this runs on the game's thread."""

import json
import re
import secrets
from dataclasses import dataclass, field
from functools import partial
from socket import socket
from typing import Any

from game.features.phones import limits
from game.features.phones.limits import Allowance
from game.features.phones.page_parts import Page
from game.features.phones.pages import Pages, closed_page, code_page, join_page
from game.features.phones.pictures import start_drawing
from game.features.phones.room import Room
from game.features.phones.server import Link, Server
from game.play.host import Serving
from game.text.language import N_, _, best_language, in_language, language
from game.text.players import FACES, Player, clean_name

_SECRET = re.compile(r"[0-9a-f]{32}")


@dataclass
class Visitor:
    """One open page."""

    link: Link
    language: str = ""  # empty until it has said hello
    phone: str = ""  # empty until it has shown the key
    note: str = ""  # why its last try failed, in English
    sent: str = field(default="", repr=False)


class Door:
    def __init__(self, room: Room, serving: Serving, listener: socket) -> None:
        self._room, self._serving, self._stack = room, serving, room.needs.stack
        self._visitors: dict[Link, Visitor] = {}  # oldest first
        self._guesses, self._run = Allowance(limits.WRONG_CODES), secrets.token_hex(4)
        self._told_of, self._due, self.is_open = -1, False, True
        self._server = Server(
            listener, room.needs.launch.public_url, start_drawing(room.needs), self._pass_on
        )
        self._stack.followers.append(self._catch_up_soon)

    def _pass_on(self, link: Link, text: str | None) -> None:
        self._serving.call_soon(partial(self.hear, link, text))

    def _catch_up_soon(self) -> None:
        if not self._due:
            self._due = True
            self._serving.call_soon(self._catch_up)

    def _catch_up(self) -> None:
        """Tells every phone of any change, or closes if the table has."""
        room, self._due = self._room, False
        if not self.is_open or self._told_of == self._stack.version:
            return
        if not room.is_open:
            self._close()
            return
        before = self._stack.version
        if room.deal:
            room.deal.keep_going()
        self._told_of = before  # if that changed anything, there may be more to do
        self._tell(*self._visitors.values())

    def _close(self) -> None:
        self.is_open = False
        self._tell(*self._visitors.values())
        self._stack.followers.remove(self._catch_up_soon)
        self._server.stop()

    def _tell(self, *visitors: Visitor) -> None:
        pages = Pages(self._room, self._run)
        for visitor in visitors:
            if visitor.language:
                text = json.dumps(self._page(visitor, pages).fields, separators=(",", ":"))
                if text != visitor.sent:
                    visitor.sent = text
                    visitor.link.send(text)

    def _page(self, visitor: Visitor, pages: Pages) -> Page:
        with in_language(visitor.language):
            if not self.is_open:
                return closed_page()
            if player := self._room.party.player_on(visitor.phone):
                return pages.of(player)
            return join_page(self._room, _(visitor.note)) if visitor.phone else code_page(_(visitor.note))

    def hear(self, link: Link, text: str | None) -> None:
        """Takes "" as a page opens, each text from it, and None as it closes."""
        if self.is_open and not self._room.is_open:
            self._close()
        if not self.is_open:
            return
        if text == "":
            self._visitors[link] = Visitor(link)
        elif text is None:
            self._visitors.pop(link, None)
        elif visitor := self._visitors.get(link):
            self._obey(visitor, _message(text))
        self._take_stock()
        self._catch_up()

    def _obey(self, visitor: Visitor, message: Any) -> None:
        """Anything that is not exactly a message of ours is ignored."""
        match message:
            case {"key": str(key), "secret": str(secret), "languages": list(wanted)}:
                self._greet(visitor, key, secret, [tag for tag in wanted if isinstance(tag, str)])
            case {"code": str(code)} if visitor.language and not visitor.phone:
                if self._knows_code(visitor, code):
                    visitor.sent = json.dumps({"key": self._room.party.key})
                    visitor.link.send(visitor.sent)
                    return
            case {"name": str(name), "face": str(face)} if visitor.phone and face in FACES:
                self._join(visitor, Player(name=clean_name(name).strip(), face=face))
            case {"press": str(token)} if type(message.get("amount", 0)) is int:
                page = self._page(visitor, Pages(self._room, self._run))
                if press := page.presses.get(token):
                    press(message.get("amount"))
                return
            case _:
                return
        self._take_stock()
        self._tell(visitor)

    def _greet(self, visitor: Visitor, key: str, secret: str, languages: list[str]) -> None:
        party = self._room.party
        visitor.language = best_language([*languages, language()])
        welcome = _same(key, party.key) and _SECRET.fullmatch(secret)
        visitor.phone, visitor.note = party.phone_with(secret) if welcome else "", ""

    def _knows_code(self, visitor: Visitor, code: str) -> bool:
        digits = "".join(str(int(letter)) for letter in code if letter.isdecimal())  # in any script
        if self._guesses.used_up:  # the right code too, or guessing would not be slowed
            visitor.note = N_("Too many wrong codes. Wait ten seconds, or scan the QR code.")
        elif _same(digits, self._room.party.code):
            return True
        else:
            self._guesses.spend()
            visitor.note = N_("That is not this table’s code.")
        return False

    def _join(self, visitor: Visitor, player: Player) -> None:
        room, visitor.note = self._room, ""
        if room.party.player_on(visitor.phone):
            return
        if not player.name.strip("\u200c\u200d "):
            visitor.note = N_("Type your name.")
        elif player.face in room.taken_faces:
            visitor.note = N_("Somebody has just taken that face. Choose another.")
        elif not room.join(visitor.phone, player):
            visitor.note = N_("Too many people are waiting for a seat. Try again soon.")

    def _take_stock(self) -> None:
        """Makes room for the newest pages, and notes who is here."""
        guests = {guest.phone for guest in self._room.party.guests}
        groups: dict[str, list[Link]] = {}
        for link, visitor in self._visitors.items():
            kind = visitor.phone if visitor.phone in guests else "invited" if visitor.phone else "stranger"
            groups.setdefault(kind, []).append(link)
        for kind, links in groups.items():
            for link in links[: -(limits.MOST_PAGES_EACH if kind in guests else limits.MOST_STRANGERS)]:
                del self._visitors[link]
                link.displace()
        if (here := guests & groups.keys()) != self._room.here:
            self._room.here = here
            self._stack.changed()


def _message(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _same(given: str, known: str) -> bool:
    """Takes as long however much of it is right."""
    return given.isascii() and secrets.compare_digest(given, known)
