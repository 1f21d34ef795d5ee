"""An evening's sheets: who is playing, the ledger, and the offer to resume."""

from functools import partial
from typing import Protocol

from game.features.real_cards import Needs
from game.features.real_cards.evening import FEWEST_SEATS, MOST_PEOPLE, MOST_SEATS, Evening, Lineup
from game.features.real_cards.scenes.evening import (
    LedgerLine,
    LedgerScreen,
    LedgerSheet,
    LineupScreen,
    LineupSheet,
    PersonRow,
    ResumeEveningScreen,
    ResumeEveningSheet,
)
from game.play.overlays import faces
from game.play.overlays.house_rules import house_rules
from game.play.stack import FeatureOverlay
from game.text.language import _, ngettext
from game.text.players import Player, face_of, names_of
from game.ui.screen import Offer
from game.ui.sheets.house_rules import House


class EveningTable(Protocol):
    """The evening, and what its sheets can do with it."""

    needs: Needs

    @property
    def evening(self) -> Evening: ...

    def store(self, evening: Evening) -> bool: ...

    def begin(self) -> None: ...

    def resume(self) -> None: ...

    def ask_to_end(self) -> None: ...


class EveningOverlay(FeatureOverlay[Needs]):
    def __init__(self, table: EveningTable) -> None:
        super().__init__(table.needs)
        self._table = table


class WhoPlays(EveningOverlay):
    scene = LineupSheet

    def screen(self) -> LineupScreen:
        evening = self._table.evening
        lineup, names = evening.lineup, names_of(evening.lineup.people).seats
        rows = tuple(self._row(evening, person) for person in lineup.order)
        note = _("List everyone clockwise, as they sit.")
        if _dealer(evening) is None:
            note += " " + _("The first dealer is drawn, unless you choose one beside their name.")
        if evening.deals and not evening.untouched:
            note = _("Changes begin with the next deal.")
        newcomer = lineup.newcomer(evening.played)
        full = (
            _("An evening has room for {most} people.", most=MOST_PEOPLE) if newcomer >= MOST_PEOPLE else ""
        )
        arrivals = (
            self._offer("add", _("Add a person"), lineup.joined(newcomer), full),
            *(
                self._offer(f"back{person}", _("{name} is back", name=names[person]), lineup.joined(person))
                for person in sorted(evening.played - set(lineup.order))
            ),
        )
        rules = house_rules(self.stack, self._house, self._set_house)
        start = None if evening.deals else Offer("start", _("Start"), self._table.begin)
        cautions = tuple(
            filter(None, (faces.namesakes(lineup.people, lineup.order), *faces.unsaved(self.needs.host)))
        )
        return LineupScreen(note, rows, arrivals, rules, start, cautions)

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
        who = faces.person(self.stack, lineup.people, person, lineup.order, partial(self._seat, person))
        return PersonRow(person, who, part, resting, offers)

    def _offer(self, id: str, label: str, lineup: Lineup, reason: str = "") -> Offer:
        return Offer(id, label, partial(self._change, lineup), reason=reason)

    def _change(self, lineup: Lineup) -> None:
        self._table.store(self._table.evening.with_lineup(lineup))

    def _seat(self, at: int, player: Player) -> None:
        self._change(self._table.evening.lineup.with_player(at, player))

    def _house(self) -> House:
        lineup = self._table.evening.lineup
        return House(lineup.rules, lineup.choices)

    def _set_house(self, house: House) -> None:
        self._change(self._table.evening.lineup._replace(rules=house.rules, choices=house.choices))


def _dealer(evening: Evening) -> int | None:
    """The dealer of the deal that the sheet's changes are for. The evening's first is drawn at Start, if nobody is named."""
    if not evening.deals:
        return evening.lineup.dealer
    return evening.deal.dealer if evening.untouched else evening.next_dealer


def ledger_lines(evening: Evening) -> tuple[LedgerLine, ...]:
    people, order = evening.lineup.people, evening.lineup.order
    names = names_of(people).seats
    return tuple(
        LedgerLine(names[person], face_of(people, person), net, "" if person in order else _("has left"))
        for person, net in evening.ledger().items()
    )


def ledger_title(evening: Evening) -> str:
    deals = evening.finished
    return (
        ngettext("Ledger after {count} deal", "Ledger after {count} deals", deals) if deals else _("Ledger")
    )


def ledger_text(evening: Evening) -> str:
    lines = [_("Teen Patti") + " · " + ledger_title(evening)]
    for name, _face, net, note in ledger_lines(evening):
        lines.append(name + (f" ({note})" if note else "") + (f": {net:+}" if net else ": 0"))
    return "\n".join([*lines, _sums_up(evening), ""])


def _sums_up(evening: Evening) -> str:
    words = _("Chips won and lost. Together they come to {total}.", total=sum(evening.ledger().values()))
    if evening.deals and evening.deal.table.moves and not evening.deal.table.outcome:
        words += " " + _("The deal being played is not counted yet.")
    return words


class Ledger(EveningOverlay):
    scene = LedgerSheet
    pauses = False

    def screen(self) -> LedgerScreen:
        evening = self._table.evening
        offers = (
            Offer("end", _("End evening"), self._table.ask_to_end),
            Offer("copy", _("Copy as text"), self._copy),
        )
        return LedgerScreen(ledger_title(evening), ledger_lines(evening), _sums_up(evening), offers)

    def _copy(self) -> None:
        def done(copied: bool) -> None:
            self.needs.notices.outcome(copied, _("Ledger copied."), _("The clipboard refused the ledger."))

        self.needs.host.copy_text(ledger_text(self._table.evening), done)


class ResumeEvening(EveningOverlay):
    scene = ResumeEveningSheet

    def screen(self) -> ResumeEveningScreen:
        evening = self._table.evening
        people, order = evening.lineup.people, evening.lineup.order
        names = ", ".join(names_of(people).seats[person] for person in order)
        return ResumeEveningScreen(
            _("Real cards stopped in deal {deal}, between: {names}.", deal=len(evening.deals), names=names),
            tuple(face_of(people, person) for person in evening.lineup.playing),
            (
                Offer("new-evening", _("New evening"), self._table.ask_to_end),
                Offer("resume", _("Resume evening"), self._table.resume),
            ),
        )
