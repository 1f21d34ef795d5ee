"""Which page each phone is shown: from the code and the name, through the deals, to the podium."""

from functools import partial

from game.engine.view import View, view_of
from game.features.match.scenes import ChoiceScreen, ChoiceSheet
from game.features.phones.activity import PhoneDeal
from game.features.phones.model import seat_of
from game.features.phones.page_parts import Fields, Page, aloud
from game.features.phones.pictures import face_place
from game.features.phones.room import Room
from game.features.phones.table_page import Sight, table_page
from game.play.table import TableActivity
from game.text.hands import variation_name
from game.text.language import _
from game.text.players import FACES, LONGEST_NAME, Player, face_of, names_of
from game.text.race import place_of, signed, who_won_the_match
from game.text.squaring import Balance, hands_over, transfers_among
from game.ui.sheets.podium import PodiumScreen, PodiumSheet
from game.ui.sheets.standings import StandingsSheet, ranked


def code_page(note: str) -> Page:
    return Page("code").show(
        "code", _("Teen Patti"), _("Type the code that the big screen shows."), note=note, spoken=note
    )


def closed_page() -> Page:
    return Page("closed").show_list(
        _("Teen Patti"), _("The table has closed. If it opens again, you will be back at it."), closed=True
    )


def join_page(room: Room, note: str) -> Page:
    taken = room.taken_faces
    faces = [
        {"id": face, "label": _(looks), "face": face_place(face), "taken": face in taken}
        for face, looks in FACES.items()
    ]
    return Page("join").show(
        "join", _("Teen Patti"), faces=faces, longest=LONGEST_NAME, note=note, spoken=note
    )


class Pages:
    """The pages of those who have joined, as things stand. Make it in the host's language, and ask in each phone's."""

    def __init__(self, room: Room, run: str) -> None:
        """`run` differs each time that the table is opened."""
        stack, self._room = room.needs.stack, room
        sheets = {overlay.scene: overlay for overlay in stack.overlays if stack.activity is room.activity}
        shared = sheets.get(PodiumSheet) or sheets.get(ChoiceSheet)
        self._sheet = shared.screen() if shared else None  # one that the phones show too
        self._held_up = any(one.pauses and one.scene is not StandingsSheet for one in stack.overlays)
        round = room.activity.round if isinstance(room.activity, TableActivity) else None
        # What stands before the slash lasts for a whole deal.
        self._moment = f"{run}.{round.serial}/{round.step}" if round else f"{run}/{len(room.players)}"

    def of(self, player: Player) -> Page:
        room, page = self._room, Page(self._moment)
        if player not in room.players:
            return self._waiting(page, player)
        if room.lobby:
            return self._lobby(page, player)
        if isinstance(self._sheet, PodiumScreen):
            return self._podium(page, player, self._sheet)
        if self._sheet or not room.deal:
            return self._choice(page, player)
        return self._table(player, room.deal)

    def _waiting(self, page: Page, player: Player) -> Page:
        leave = page.button("leave", _("Leave"), lambda _amount: self._room.remove(player), lasts="waiting")
        status = _("Waiting for the host to let you in, or to give you back your seat.")
        return page.show_list(player.name, status, face=face_place(player.face), offers=[leave])

    def _lobby(self, page: Page, player: Player) -> Page:
        room, offers = (
            self._room,
            [page.button("leave", _("Leave"), lambda _amount: self._room.remove(player), lasts="lobby")],
        )
        why = room.why_not_start()
        if room.leader == player:
            status = _("You are in. Start the match when everyone is here.")
            offers += [
                page.button(
                    "add-bot", _("Add a bot"), lambda _amount: room.add_bot(), reason=room.why_no_seat()
                ),
                page.button(
                    "start", _("Start match"), lambda _amount: room.start(), "primary", why, lasts="lobby"
                ),
            ]
        else:
            status = _("You are in. {name} will start the match.", name=(room.leader or player).name)
        people = [
            {
                "name": name,
                "face": face_place(face_of(room.players, seat)),
                "you": one == player,
                "detail": room.whereabouts(one),
            }
            for seat, (one, name) in enumerate(zip(room.players, names_of(room.players).seats, strict=True))
        ]
        return page.show_list(
            player.name, status, face=face_place(player.face), people=people, offers=offers, note=why
        )

    def _choice(self, page: Page, player: Player) -> Page:
        sheet, room = self._sheet, self._room
        assert room.activity
        dealer = room.deal.deal.upcoming.dealer if room.deal else room.activity.record.dealer
        if seat_of(player, room.players) != dealer or not isinstance(sheet, ChoiceScreen):
            return page.show_list(_("Dealer’s choice"), _("The dealer chooses the variation."))
        offers = [
            page.button(
                f"variation{at}",
                variation_name(one),
                partial(lambda one, _amount: sheet.deal(one), one),
                "show",
            )
            for at, one in enumerate(sheet.variations)
        ]
        turn = _("You deal. Choose the variation.")
        return page.show_list(
            _("Dealer’s choice"),
            turn,
            offers=offers,
            turn=turn,
            yours=True,
            aloud=aloud(lambda: _("Your turn.")),
        )

    def _podium(self, page: Page, player: Player, podium: PodiumScreen) -> Page:
        standings = podium.standings
        players, start, worth = standings.players, standings.history[0], standings.history[-1]
        names = names_of(players)._replace(you=seat_of(player, players))
        people = [
            {
                "place": place_of(worth, seat),
                "name": names.seats[seat],
                "face": face_place(face_of(players, seat)),
                "you": seat == names.you,
                "detail": signed(worth[seat] - start[seat]),
            }
            for seat in ranked(standings)
        ]
        rematch = [
            offer.intent
            for offer in standings.offers
            if offer.id == "rematch" and player == self._room.leader
        ]
        offers = (
            [page.button("rematch", _("Rematch"), lambda _amount: rematch[0](), "primary")] if rematch else []
        )
        title = who_won_the_match(worth, names)
        if not podium.crowned:
            return page.show_list(_("No deal was finished"), "", people=people, offers=offers)
        balances = [Balance(name, "", worth[seat] - start[seat]) for seat, name in enumerate(names.seats)]
        own = (move for move in transfers_among(balances) if names.you in (move.giver, move.taker))
        lines = [hands_over(move, balances) for move in own]
        status = _("To square up") if lines else ""
        return page.show_list(
            title,
            "",
            spoken=title,
            crowned=True,
            face=people[0]["face"],
            people=people,
            heading=status,
            lines=lines,
            offers=offers,
        )

    def _table(self, player: Player, deal: PhoneDeal) -> Page:
        room, round = self._room, deal.round
        seat = seat_of(player, round.players)
        seat = seat if seat in round.people else None  # a hand that was dealt to a bot stays the bot's
        # A look changes a seat's prices, so its earlier buttons go stale too.
        page = Page(f"{self._moment}.{'' if seat is None else round.table.status[seat]}")
        view, wait = view_of(round.state, seat), self._why_wait(deal, player, seat)
        afterwards: list[Fields] | None = None
        if room.needs.showdown.running:
            view, wait, afterwards = (
                self._before_the_result(deal, seat),
                _("The cards are being turned up…"),
                [],
            )
        elif room.has_stand_in(player):
            afterwards = [
                page.button(
                    "back",
                    _("Take my seat back"),
                    lambda _amount: room.take_back(player),
                    "primary",
                    lasts="stand-in",
                )
            ]
        elif round.table.outcome or not deal.bots_may_move():
            busy = room.needs.stack.activity is not deal or self._held_up
            go_on, why = (
                deal.what_next(),
                _("The host has paused the game.") if busy or deal.is_elsewhere else "",
            )
            afterwards = [page.button("next", go_on.label, lambda _amount: go_on.intent(), "primary", why)]
        away = tuple(at for at, one in enumerate(round.players) if room.is_missed(one))
        sight = Sight(
            view, round.players, str(deal.deal.number), deal.occasion(), away, wait, room.needs.runner.act
        )
        return table_page(page, sight, afterwards)

    def _why_wait(self, deal: PhoneDeal, player: Player, seat: int | None) -> str:
        round, room = deal.round, self._room
        if room.has_stand_in(player):
            return _("A bot is playing for you.")
        if seat is None:
            return _("You play from the next deal.")
        if room.needs.stack.activity is not deal or not (deal.bots_may_move() or round.table.outcome):
            return _("The host has paused the game.")
        if round.yet_to_see:
            return _("Wait for {name}.", name=names_of(round.players).seats[round.yet_to_see[0]])
        if room.needs.stack.paused and round.bot_on_turn is not None:
            return _("The host has paused the game.")
        return ""

    def _before_the_result(self, deal: PhoneDeal, seat: int | None) -> View:
        """The table as it is while the big screen turns up the cards, so that no phone spoils the moment."""
        table, _seat, turned = self._room.needs.showdown.screen(deal.screen).view
        known = view_of(deal.round.state._replace(table=table), seat).hands
        return View(table, seat, tuple(own or shown for own, shown in zip(known, turned, strict=True)))
