"""The sheets before and around an evening: who is playing, and the offer to resume."""

from functools import partial

from game.features.real_cards.book import Book
from game.features.real_cards.ending import end_offer, evenings_offer
from game.features.real_cards.evening import Evening
from game.features.real_cards.lineup import FEWEST_SEATS, MOST_PEOPLE, MOST_SEATS, Lineup
from game.features.real_cards.scenes.evening import (
    Absentee,
    LineupScreen,
    LineupSheet,
    PersonRow,
    ResumeEveningScreen,
    ResumeEveningSheet,
)
from game.play.overlays import faces
from game.play.overlays.house_rules import house_rules
from game.play.stack import Overlay, PlainOverlay
from game.text.language import _
from game.text.players import Player, face_of, names_of
from game.text.race import signed
from game.ui.screen import Offer
from game.ui.sheets.house_rules import House


class WhoPlays(Overlay):
    scene = LineupSheet

    def __init__(self, book: Book) -> None:
        super().__init__(book.needs.stack)
        self._book = book
        self._dealt_in = book.evening.deal.seats if book.evening.deals else ()  # as the sheet opened

    def screen(self) -> LineupScreen:
        book, evening = self._book, self._book.evening
        lineup, played = evening.lineup, evening.played
        rows = tuple(self._row(evening, person) for person in lineup.order)
        if (newcomer := lineup.newcomer(played)) is None:
            add = self._offer(
                "add", _("Add a person"), lineup, _("There is room for {most} names.", most=MOST_PEOPLE)
            )
        else:
            add = self._offer("add", _("Add a person"), lineup.joined(newcomer))
        away = tuple(self._absentee(evening, person) for person in lineup.away(played))
        cautions = (*faces.cautions(evening.people, lineup.order), *faces.unsaved(book.needs.host))
        return LineupScreen(
            _note(evening),
            rows,
            self._boots(evening),
            add,
            away,
            house_rules(self.stack, self._house, self._set_house),
            None if evening.deals else evenings_offer(book),
            None if evening.deals else Offer("start", _("Start"), book.begin),
            cautions,
        )

    def _boots(self, evening: Evening) -> str:
        """Who has just been dealt into the deal on the table."""
        if not (
            evening.untouched and (new := [one for one in evening.deal.seats if one not in self._dealt_in])
        ):
            return ""
        names = ", ".join(one.name for one in evening.shown(new))
        return _(
            "Dealt into this deal, for the boot of {boot}: {names}.",
            boot=evening.deal.table.rules.boot,
            names=names,
        )

    def _absentee(self, evening: Evening, person: int) -> Absentee:
        lineup = evening.lineup
        people = evening.people if person in evening.played else lineup.people
        name = names_of(people).seats[person]
        back = self._offer(f"back{person}", _("{name} is back", name=name), lineup.joined(person))
        forget = self._offer(
            f"forget{person}", _("Forget {name}", name=name), lineup.with_player(person, Player())
        )
        if person not in evening.played:
            return Absentee(name, face_of(people, person), "", back, forget)
        left = _("Has left · {chips}", chips=signed(evening.results().get(person, 0)))
        return Absentee(name, face_of(people, person), left, back, None)

    def _row(self, evening: Evening, person: int) -> PersonRow:
        lineup, id = evening.lineup, f"person{person}"
        resting, playing = person in lineup.resting, len(lineup.playing)
        too_few = _("It takes two to play.") if playing == FEWEST_SEATS and not resting else ""
        too_many = _("All ten seats are taken.") if playing == MOST_SEATS and resting else ""
        top = _("This is the first seat.") if person == lineup.order[0] else ""
        bottom = _("This is the last seat.") if person == lineup.order[-1] else ""
        out = _("Only someone who is playing can deal.") if resting else ""
        offers = (
            self._offer(f"{id}.up", _("Move up"), lineup.moved(person, -1), top),
            self._offer(f"{id}.down", _("Move down"), lineup.moved(person, 1), bottom),
            self._offer(f"{id}.deal", _("Make dealer"), lineup._replace(dealer=person), out),
            self._offer(
                f"{id}.rest",
                _("Play again") if resting else _("Sit out"),
                lineup.rested(person, not resting),
                too_few or too_many,
            ),
            self._offer(f"{id}.leave", _("Leave"), lineup.left(person), too_few),
        )
        deals = _("Deals next") if evening.deals and not evening.untouched else _("Dealer")
        part = _("Sits out") if resting else deals if person == _dealer(evening) else _("Playing")
        who = faces.person(self.stack, evening.people, person, lineup.order, partial(self._seat, person))
        return PersonRow(person, who, part, resting, offers)

    def _offer(self, id: str, label: str, lineup: Lineup, reason: str = "") -> Offer:
        return Offer(id, label, partial(self._change, lineup), reason=reason)

    def _change(self, lineup: Lineup) -> None:
        self._book.store(self._book.evening.with_lineup(lineup))

    def _seat(self, at: int, player: Player) -> None:
        self._change(self._book.evening.lineup.with_player(at, player))

    def _house(self) -> House:
        lineup = self._book.evening.lineup
        return House(lineup.rules, lineup.choices, own=lineup.own)

    def _set_house(self, house: House) -> None:
        lineup = self._book.evening.lineup
        self._change(lineup._replace(rules=house.rules, choices=house.choices, own=house.own or lineup.own))


def _note(evening: Evening) -> str:
    if evening.untouched:
        return _("Nobody has moved yet, so changes begin with this deal.")
    if evening.deals:
        return _("Changes begin with the next deal.")
    note = _("List everyone clockwise, as they sit.")
    if _dealer(evening) is None:
        note += " " + _("The first dealer is drawn, unless you choose one beside their name.")
    return note


def _dealer(evening: Evening) -> int | None:
    """The dealer of the deal that the sheet's changes are for. None while a draw or a win has yet to decide it."""
    if evening.untouched:
        return evening.deal.dealer
    if not evening.deals or (evening.in_play and evening.lineup.rules.winner_deals):
        return evening.lineup.dealer
    return evening.next_dealer


def resume_evening(book: Book) -> Overlay:
    def screen() -> ResumeEveningScreen:
        evening = book.evening
        here = evening.shown(evening.lineup.order)
        names = ", ".join(one.name for one in here)
        return ResumeEveningScreen(
            _("Real cards stopped in deal {deal}, between: {names}.", deal=len(evening.deals), names=names),
            tuple(one.face for one in here),
            (end_offer(book), Offer("resume", _("Resume evening"), book.resume)),
        )

    return PlainOverlay(book.needs.stack, ResumeEveningSheet, screen)
