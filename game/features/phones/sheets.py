"""The host's sheets: the invitation with everyone at the table, and what can be done about one of them."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

import segno

from game.features.match.save import SavedMatch
from game.features.phones.address import is_this_computer_only
from game.features.phones.limits import MOST_SEATS
from game.features.phones.room import Room
from game.features.phones.scenes import PhonesScreen, PhonesSheet, SeatScreen, SeatSheet, Sitter
from game.play.overlays.faces import person
from game.play.overlays.house_rules import house_rules
from game.play.stack import Overlay, opener
from game.text.language import _
from game.text.players import Player, face_of, names_of, people
from game.ui.screen import Intent, Offer
from game.ui.sheets.house_rules import House


class Invitation:
    """Where to join. A computer may have several addresses, and only the host can tell which the phones reach."""

    def __init__(self, find_addresses: Callable[[], list[str]], key: str) -> None:
        self._find, self._key = find_addresses, key
        self.addresses = find_addresses()
        self.address = self.addresses[0]

    @property
    def link(self) -> str:
        return f"{self.address}#{self._key}"  # a browser sends no fragment, so no proxy logs the key

    def look_again(self) -> None:
        """The computer may have joined a network since."""
        self.addresses = self._find()
        if self.address not in self.addresses:
            self.address = self.addresses[0]

    def try_another(self) -> None:
        before = self.address
        self.look_again()
        if self.address == before:
            self.address = self.addresses[(self.addresses.index(before) + 1) % len(self.addresses)]


@lru_cache(maxsize=1)
def _qr_code(link: str) -> tuple[bytes, ...]:
    return tuple(map(bytes, segno.make_qr(link).matrix))


class PhonesOverlay(Overlay):
    scene = PhonesSheet

    def __init__(self, room: Room, invitation: Invitation) -> None:
        super().__init__(room.needs.stack)
        self.room, self.invitation = room, invitation
        self.pauses = not room.activity  # the phones play on, but not a table that the lobby covers
        invitation.look_again()

    def screen(self) -> PhonesScreen:
        room, invitation, code = self.room, self.invitation, self.room.party.code
        no_network = is_this_computer_only(invitation.address) and not room.needs.launch.listen
        tools = [Offer("copy", _("Copy link"), self._copy)]
        if invitation.addresses[1:] or no_network:
            tools.append(Offer("address", _("Try another address"), self._try_another))
        arrivals = [Offer("add-bot", _("Add a bot"), room.add_bot, reason=room.why_no_seat())]
        arrivals.append(
            Offer("add-person", _("Someone with no phone"), self._add_person, reason=room.why_no_seat())
        )
        return PhonesScreen(
            _qr_code(invitation.link),
            invitation.address.removeprefix("http://").removesuffix("/"),
            f"{code[:3]} {code[3:]}",
            _("Scan with your phone’s camera")
            if room.needs.launch.public_url
            else _("Join the same Wi-Fi, then scan"),
            tuple(tools),
            tuple(self._sitters()),
            MOST_SEATS,
            tuple(
                Offer(
                    f"waiting{at}", _("{name} asks to join.", name=one.name), opener(SeatOverlay, room, one)
                )
                for at, one in enumerate(room.waiting)
            ),
            tuple(arrivals),
            house_rules(self.stack, self._house, self._set_house) if room.lobby else None,
            Offer("start", _("Start match"), room.start, reason=room.why_not_start()) if room.lobby else None,
            tuple(self._cautions(no_network)),
        )

    def _sitters(self) -> Iterator[Sitter]:
        room = self.room
        for seat, (player, name) in enumerate(zip(room.players, names_of(room.players).seats, strict=True)):
            offer = Offer(f"player{seat}", name, opener(SeatOverlay, room, player), room.whereabouts(player))
            yield Sitter(offer, face_of(room.players, seat), room.is_away(player))

    def _cautions(self, no_network: bool) -> Iterator[str]:
        if no_network:
            yield _(
                "This computer is on no network. Join a Wi-Fi or a phone’s hotspot, then try another address."
            )
        if self.room.needs.launch.seed and self.room.lobby:
            yield _("The game was opened with a seed. Anyone who knows it can work out every hand.")

    def _copy(self) -> None:
        needs = self.room.needs
        told = partial(
            needs.notices.outcome, confirmation=_("Link copied."), warning=_("The link could not be copied.")
        )
        needs.host.copy_text(self.invitation.link, told)

    def _try_another(self) -> None:
        self.invitation.try_another()
        self.stack.changed()

    def _add_person(self) -> None:
        SeatOverlay(self.room, self.room.person_without_phone(), arriving=True).open()

    def _house(self) -> House:
        setup = SavedMatch(self.room.needs.storage).setup
        return House(setup.rules, setup.choices, setup.deals)

    def _set_house(self, house: House) -> None:
        """A family has one set of house rules, so these are the Classic table's too."""
        saved = SavedMatch(self.room.needs.storage)
        rules = house.rules._replace(seats=saved.setup.rules.seats)
        saved.remember(saved.setup._replace(rules=rules, choices=house.choices, deals=house.deals or 0))


class SeatOverlay(Overlay):
    """One player: seated, waiting, or `arriving` with no phone."""

    scene = SeatSheet
    pauses = False

    def __init__(self, room: Room, player: Player, arriving: bool = False) -> None:
        super().__init__(room.needs.stack)
        self.room, self._player, self._arriving = room, player, arriving

    def screen(self) -> SeatScreen:
        room, player = self.room, self._player
        if self._arriving:
            everyone = (*room.players, *room.waiting, *room.gone, player)
            who = person(self.stack, everyone, len(everyone) - 1, people(everyone), self._edit)
            taken = (
                _("Somebody has just taken that face. Choose another.")
                if player.face in room.taken_faces
                else ""
            )
            why = room.why_no_seat() or taken or ("" if player.name.strip() else _("Type a name"))
            seat = self._offer(
                "seat", _("Take a seat"), partial(room.seat, player._replace(name=player.name.strip())), why
            )
            return SeatScreen(_("Someone with no phone"), "", _("They play on this screen."), (), seat, who)
        if player in room.waiting:
            let_in = self._offer("let-in", _("Let in"), partial(room.seat, player), room.why_no_seat())
            return SeatScreen(
                player.name,
                player.face,
                _("{name} asks to join.", name=player.name),
                tuple(self._for_waiting()),
                let_in,
            )
        if player not in room.players:
            return SeatScreen(player.name, player.face, _("{name} has left.", name=player.name), ())
        seat_number = room.players.index(player)
        name, face = names_of(room.players).seats[seat_number], face_of(room.players, seat_number)
        hint = _("To move this seat to another phone, join with that phone, and then come back here.")
        return SeatScreen(name, face, "" if player.bot or room.waiting else hint, tuple(self._for_seated()))

    def _edit(self, player: Player) -> None:
        self._player = player
        self.stack.changed()

    def _for_waiting(self) -> Iterator[Offer]:
        room, player = self.room, self._player
        for seat, other in enumerate((*room.players, *([] if room.is_full else room.gone))):
            if not other.bot and (room.is_away(other) or not room.has_phone(other)):
                label = _("Give them {name}’s seat", name=other.name)
                yield self._offer(f"give{seat}", label, partial(room.move_seat, other, player))
        yield self._offer("remove", _("Turn away"), partial(room.remove, player))

    def _for_seated(self) -> Iterator[Offer]:
        room, player = self.room, self._player
        if not player.bot:
            for at, other in enumerate(room.waiting):
                label = _("Move to {name}’s phone", name=other.name)
                yield self._offer(f"move{at}", label, partial(room.move_seat, player, other))
            if room.has_phone(player):
                yield self._offer("to-screen", _("Play on this screen"), partial(room.move_to_screen, player))
            if room.has_stand_in(player):
                yield self._offer(
                    "take-back", _("Take the seat back from the bot"), partial(room.take_back, player)
                )
            elif room.deal:
                yield self._offer("to-bot", _("Hand the seat to a bot"), partial(room.hand_to_bot, player))
        yield self._offer(
            "remove", _("Remove from the table"), partial(room.remove, player), room.why_not_remove(player)
        )

    def _offer(self, id: str, label: str, intent: Intent, reason: str = "") -> Offer:
        return self.leaving(Offer(id, label, intent, reason=reason))
