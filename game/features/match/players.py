"""Joining a match, leaving it, and handing a seat to a bot. Each takes effect at the next deal."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.features.match.goal import MatchRound
from game.features.match.scenes import MemberRow, PlayersScreen, PlayersSheet
from game.features.match.seating import MOST_MEMBERS, Seating
from game.play.overlays.faces import cautions, person
from game.play.stack import Overlay, Stack
from game.text.language import _
from game.text.players import Player, face_of, names_of, people
from game.text.race import signed
from game.ui.screen import Offer


class Reseatable(Protocol):
    deal: MatchRound

    def reseat(self, seating: Seating) -> None: ...


class ChangePlayers(Overlay):
    scene = PlayersSheet

    def __init__(self, stack: Stack, table: Reseatable) -> None:
        super().__init__(stack)
        self._deal, self._reseat = table.deal, table.reseat

    def screen(self) -> PlayersScreen:
        seating, match = self._deal.seating, self._deal.match
        why = self._no_seat()
        if len(seating.everyone) >= MOST_MEMBERS:
            why = _("A match has room for {count} players in all.", count=MOST_MEMBERS)
        bot = seating.spare_bot
        returning = seating.everyone.index(bot) if bot in seating.everyone else None
        add_bot = partial(seating.joined, bot) if returning is None else partial(seating.back, returning)
        return PlayersScreen(
            _(
                "Changes begin with the next deal. A newcomer gets {chips} chips, and whoever leaves stays in the standings.",
                chips=match.setup.rules.stack_chips,
            ),
            tuple(map(self._row, range(len(seating.everyone)))),
            cautions(seating.owners, seating.seats),
            (
                self._offer("add-person", _("Add a person"), partial(seating.joined, Player()), reason=why),
                self._offer("add-bot", _("Add a bot"), add_bot, reason=why),
            ),
        )

    def _no_seat(self) -> str:
        return "" if self._deal.seating.has_room else _("Every seat is taken.")

    def _offer(
        self, id: str, label: str, change: Callable[[], Seating], short: str | None = None, reason: str = ""
    ) -> Offer:
        return Offer(id, label, lambda: self._reseat(change()), short, reason)

    def _row(self, member: int) -> MemberRow:
        seating, id, gains = self._deal.seating, f"member{member}", self._deal.after.gains
        owners, player = seating.owners, seating.everyone[member]
        name, face, is_new = names_of(owners).seats[member], face_of(owners, member), member >= len(gains)
        leave = self._offer(
            f"{id}.leave",
            _("Leave: {name}", name=name),
            partial(seating.forgetting if is_new else seating.left, member),
            _("Leave"),
            "" if seating.can_spare_one else _("It takes two to play."),
        )
        if is_new:
            edit = person(self.stack, owners, member, people(owners), partial(self._change, member))
            return MemberRow(id, face, name, _("New"), None if player.bot else edit, None, leave)
        chips = signed(gains[member])
        if member not in seating.seats:
            label = _("{name} is back", name=name)
            back = self._offer(
                f"{id}.leave", label, partial(seating.back, member), _("Rejoin"), self._no_seat()
            )
            return MemberRow(id, face, name, _("Has left · {chips}", chips=chips), None, None, back, True)
        hand = None
        if not player.bot:
            label = _("A bot plays for {name}", name=name)
            hand = self._offer(f"{id}.bot", label, partial(seating.handed_over, member), _("Bot plays"))
        elif player.name:
            label = _("Take the seat back: {name}", name=name)
            hand = self._offer(f"{id}.bot", label, partial(seating.taken_back, member), _("Take back"))
            chips = f"{names_of((Player(player.bot),)).seats[0]} · {chips}"
        return MemberRow(id, face, name, chips, None, hand, leave)

    def _change(self, member: int, player: Player) -> None:
        self._reseat(self._deal.seating.with_player(member, player))
