"""The party and its match: who sits where, and every change that the host or a phone can make to that.

`door.py` lets phones in and hears them, `pages.py` says what each is shown, and `sheets.py` is the host's side.
"""

from collections.abc import Callable
from functools import partial
from time import time

from game.engine.rules import RANGES
from game.features.match.model import Setup, new_match
from game.features.match.save import SavedMatch
from game.features.match.seating import MOST_MEMBERS, Seating
from game.features.phones import Needs
from game.features.phones.activity import PhoneDeal, PhoneMatches, PhonesGoal
from game.features.phones.limits import MOST_GUESTS, MOST_SEATS
from game.features.phones.model import Party, new_party, seat_of
from game.features.phones.save import PARTY_FILE, match_file, read_party, write_party
from game.play.stack import Activity, Overlay
from game.text.language import _
from game.text.players import FACES, Player, Players
from game.ui.screen import Intent, Offer
from game.ui.table.screen import Band

_PARTY_LASTS = 12 * 60 * 60  # seconds: until then the same phones come straight back to a new match


class Room:
    open_sheet: Intent  # the host's, with the QR code

    def __init__(self, needs: Needs) -> None:
        self.needs = needs
        self.matches = PhoneMatches(needs.match, match_file(needs.storage), PhonesGoal)
        self.matches.phones, self.matches.began = self, self._began
        self._file = needs.storage.file(PARTY_FILE, read_party, write_party)
        needs.storage.refresh()
        stored = self._file.value
        lasts = stored and (self.matches.file.value or time() - stored.used < _PARTY_LASTS)
        self.party = stored if stored and lasts else new_party()._replace(port=stored.port if stored else 0)
        self.here: set[str] = set()  # the phones that are connected
        self.lobby: Overlay | None = None  # until the match begins
        self.activity: Activity | None = None  # from then on

    def store(self, party: Party) -> None:
        self.party = party._replace(used=int(time()))
        self._file.change(lambda _stored: self.party)
        self.needs.stack.changed()

    def _began(self) -> None:
        self.lobby, self.activity = None, self.needs.stack.activity
        self._keep_players()

    def _keep_players(self) -> None:
        """Keeps the match's players as those of the next one."""
        if self.deal:
            seating = self.deal.seating
            self.store(self.party.seating(tuple(seating.owners[member] for member in seating.seats)))

    # How things stand

    @property
    def is_open(self) -> bool:
        stack = self.needs.stack
        return self.lobby in stack.overlays or self.activity in stack.activities

    @property
    def deal(self) -> PhoneDeal | None:
        return self.activity if isinstance(self.activity, PhoneDeal) else None

    @property
    def players(self) -> Players:
        """Those who have a seat at the next deal, even if a bot plays it for them."""
        return self.party.players

    @property
    def waiting(self) -> list[Player]:
        """Those who have joined, and have no seat yet."""
        return [guest.player for guest in self.party.guests if guest.player not in self.players]

    @property
    def leader(self) -> Player | None:
        """Whose phone may start the match: the first to have joined, of those who are here."""
        here = (guest.player for guest in self.party.guests if guest.phone in self.here)
        return next((player for player in here if player in self.players), None)

    @property
    def taken_faces(self) -> set[str]:
        return {player.face for player in (*self.players, *self.waiting, *self.gone)}

    @property
    def gone(self) -> list[Player]:
        """The people who have left this match. Their chips wait for them."""
        owners = self.deal.seating.owners if self.deal else ()
        return [one for one in owners if not one.bot and seat_of(one, self.players) is None]

    @property
    def is_full(self) -> bool:
        return len(self.players) >= MOST_SEATS

    @property
    def setup(self) -> Setup:
        """The Classic table's house rules, with these players."""
        classic = SavedMatch(self.needs.storage).setup
        return classic._replace(rules=classic.rules._replace(seats=len(self.players)), players=self.players)

    def has_phone(self, player: Player) -> bool:
        return bool(self.party.phone_of(player))

    def is_away(self, player: Player) -> bool:
        return self.has_phone(player) and self.party.phone_of(player) not in self.here

    def is_missed(self, player: Player) -> bool:
        """Their phone is away, and no bot plays for them."""
        return self.is_away(player) and not (player.bot or self.has_stand_in(player))

    def has_stand_in(self, player: Player) -> bool:
        seated = self.deal.seating.players if self.deal and not player.bot else ()
        return any(one.bot and one.face == player.face for one in seated)

    def whereabouts(self, player: Player) -> str:
        """A word for anyone who is not simply playing on their phone."""
        if player.bot or self.has_stand_in(player):
            return _("Bot")
        return _("Away") if self.is_away(player) else "" if self.has_phone(player) else _("No phone")

    def knock(self) -> Band | None:
        if not (player := next((one for one in self.waiting if not self.is_away(one)), None)):
            return None
        offers = [Offer("choices", _("Other choices"), self.open_sheet)]
        if not self.why_no_seat():
            offers.append(Offer("let-in", _("Let in"), partial(self.seat, player)))
        return Band(_("{name} asks to join.", name=player.name), offers=tuple(offers))

    def held_up_by(self, player: Player) -> Band | None:
        if not self.is_missed(player) or (seat := seat_of(player, self.players)) is None:
            return None
        to_bot = partial(self.hand_to_bot, self.players[seat])
        offers = (
            Offer("choices", _("More"), self.open_sheet),
            Offer("stand-in", _("Hand the seat to a bot"), to_bot),
        )
        return Band(_("{name}’s phone is away.", name=player.name), offers=offers)

    def why_no_seat(self) -> str:
        if self.is_full:
            return _("Every seat is taken.")
        if self.deal and len(self.deal.seating.everyone) >= MOST_MEMBERS:
            return _("A match has room for {count} players in all.", count=MOST_MEMBERS)
        return "" if self.lobby or self.deal else _("Wait for the first deal.")

    def why_not_remove(self, player: Player) -> str:
        if self.lobby or player not in self.players:
            return ""
        if not self.deal:
            return _("Wait for the first deal.")
        return "" if len(self.players) - 1 in RANGES["seats"] else _("It takes two to play.")

    def why_not_start(self) -> str:
        return "" if len(self.players) in RANGES["seats"] else _("It takes two to play.")

    # Changes

    def start(self) -> None:
        if self.matches.file.value:  # another window has begun one meanwhile
            self.matches.resume()
        else:
            self.matches.begin(new_match(self.setup, self.needs.launch.seed), None)

    def join(self, phone: str, player: Player) -> bool:
        """Before the match they get a seat, if need be a bot's. Later they wait. False if too many are waiting."""
        if len(self.party.guests) >= MOST_GUESTS:
            if not (gone := next(filter(self.is_away, self.waiting), None)):
                return False
            self.party = self.party.without_phone(gone)
        party, bots = self.party.with_phone(phone, player), [one for one in self.players if one.bot]
        if self.lobby and not self.is_full:
            party = party._replace(players=(*party.players, player))
        elif self.lobby and bots:
            party = party._replace(players=(*party.without_seat(bots[-1]).players, player))
        self.store(party)
        return True

    def seat(self, player: Player) -> None:
        if not self.deal:
            self.store(self.party._replace(players=(*self.players, player)))
        elif seat_of(player, self.deal.seating.owners) is None:
            self.deal.reseat(self.deal.seating.joined(player))
            self._keep_players()
        else:
            self._reseat(Seating.back, player)

    def add_bot(self) -> None:
        self.seat(self.deal.seating.spare_bot if self.deal else self.setup.spare_bot)

    def person_without_phone(self) -> Player:
        return Player(face=next((face for face in FACES if face not in self.taken_faces), ""))

    def remove(self, player: Player) -> None:
        self.store(self.party.without_phone(player).without_seat(player))
        if self.deal and (member := seat_of(player, self.deal.seating.owners)) in self.deal.seating.seats:
            never_dealt = member is not None and member >= len(self.deal.deal.match.chips)
            self._reseat(Seating.forgetting if never_dealt else Seating.left, player)

    def move_seat(self, player: Player, to: Player) -> None:
        """Gives the player's seat, cards and chips to the phone of `to`, who is waiting."""
        self.store(self.party.with_phone(self.party.phone_of(to), player))
        if player in self.gone:
            self.seat(player)
        elif self.has_stand_in(player):
            self.take_back(player)

    def move_to_screen(self, player: Player) -> None:
        self.store(self.party.without_phone(player))

    def hand_to_bot(self, player: Player) -> None:
        self._reseat(Seating.handed_over, player)

    def take_back(self, player: Player) -> None:
        self._reseat(Seating.taken_back, player)

    def _reseat(self, change: Callable[[Seating, int], Seating], player: Player) -> None:
        if self.deal and (member := seat_of(player, self.deal.seating.owners)) is not None:
            self.deal.reseat(change(self.deal.seating, member))
            self._keep_players()
