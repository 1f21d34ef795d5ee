"""The ledger: what each person has won or lost over the evening."""

from typing import TYPE_CHECKING

from game.session.evening import Evening
from game.session.overlays import Overlay
from game.session.players import face_of, names_of
from game.session.screens import Offer
from game.session.screens.evening import LedgerLine, LedgerScreen
from game.text.language import _, ngettext

if TYPE_CHECKING:
    from game.session.activities.real_cards import RealCards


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


class Ledger(Overlay):
    def __init__(self, table: "RealCards") -> None:
        super().__init__(table.game)
        self._table = table

    def screen(self) -> LedgerScreen:
        evening = self._table.evening
        offers = (
            Offer("end", _("End evening"), self._table.ask_to_end),
            Offer("copy", _("Copy as text"), self._copy),
        )
        return LedgerScreen(ledger_title(evening), ledger_lines(evening), _sums_up(evening), offers)

    def _copy(self) -> None:
        def done(copied: bool) -> None:
            self.game.notices.replace(
                _("Ledger copied.") if copied else _("The clipboard refused the ledger.")
            )

        self.game.host.copy_text(ledger_text(self._table.evening), done)
