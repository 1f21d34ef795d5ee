"""The ledger: everyone's net, each deal, and the correction of a deal's winner."""

from functools import partial

from game.engine.variations import STANDARD
from game.features.real_cards.book import Book
from game.features.real_cards.deal import EveningDeal
from game.features.real_cards.ending import end_offer, evenings_offer
from game.features.real_cards.evening import Evening
from game.features.real_cards.scenes.ledger import (
    CorrectionScreen,
    CorrectionSheet,
    Entry,
    LedgerLine,
    LedgerScreen,
    LedgerSheet,
    SeatResult,
)
from game.features.real_cards.words import balances, game_name, names_of_shown
from game.play.stack import Overlay, opener
from game.text.commentary import as_sentence, who_won
from game.text.language import _, ngettext
from game.text.players import Players
from game.text.squaring import results_text
from game.ui.screen import Offer

_AT_A_TIME = 20


def _title(evening: Evening) -> str:
    deals = len(evening.finished)
    return (
        ngettext("Ledger after {count} deal", "Ledger after {count} deals", deals) if deals else _("Ledger")
    )


def _sums_up(evening: Evening) -> str:
    words = _("Chips won and lost. Together they come to {total}.", total=sum(evening.ledger().values()))
    if evening.in_play and not evening.over:
        words += " " + _("The deal being played is not counted yet.")
    return words


def _result(deal: EveningDeal, players: Players) -> str:
    assert deal.table.outcome
    return who_won(deal.table, deal.table.outcome, names_of_shown(players))


class Ledger(Overlay):
    scene = LedgerSheet

    def __init__(self, book: Book) -> None:
        super().__init__(book.needs.stack)
        self._book, self._listed = book, _AT_A_TIME

    def screen(self) -> LedgerScreen:
        evening = self._book.evening
        nets, count = evening.ledger(), len(evening.finished)
        lines = tuple(
            LedgerLine(
                *balance,
                "" if person in evening.lineup.order else _("has left"),
                person not in evening.lineup.order,
            )
            for person, balance in zip(nets, balances(evening, nets), strict=True)
        )
        everyone = evening.shown(range(len(evening.lineup.people)))
        deals = tuple(self._entry(at, everyone) for at in range(count)[::-1][: self._listed])
        older = Offer(
            "older", _("Earlier deals"), partial(setattr, self, "_listed", self._listed + _AT_A_TIME)
        )
        more = filter(None, (older if count > self._listed else None, evenings_offer(self._book)))
        offers = (
            Offer("copy", _("Copy as text"), self._copy),
            *([] if evening.over else [end_offer(self._book)]),
        )
        return LedgerScreen(_title(evening), lines, _sums_up(evening), deals, tuple(more), offers)

    def _entry(self, at: int, everyone: Players) -> Entry:
        deal = self._book.evening.deals[at]
        players = tuple(everyone[person] for person in deal.seats)
        about = [_("Deal {deal}", deal=at + 1)]
        if deal.game or deal.table.rules.variation is not STANDARD:
            about.append(game_name(deal))
        if deal.corrected:
            about.append(_("corrected"))
        assert deal.table.outcome
        face, correct = players[deal.table.outcome.winners[0]].face, opener(Correction, self._book, at)
        return Entry(face, Offer(f"deal{at + 1}", " · ".join(about), correct, _result(deal, players)))

    def _copy(self) -> None:
        evening, needs = self._book.evening, self._book.needs

        def done(copied: bool) -> None:
            needs.notices.outcome(copied, _("Ledger copied."), _("The clipboard refused the ledger."))

        lines = results_text(_title(evening), balances(evening, evening.ledger()))
        needs.host.copy_text("\n".join([*lines, _sums_up(evening), ""]), done)


class Correction(Overlay):
    """One finished deal. Pressing a face shows how it would stand with that winner, and the main button makes it so."""

    scene = CorrectionSheet

    def __init__(self, book: Book, at: int) -> None:
        super().__init__(book.needs.stack)
        self._book, self._at = book, at
        self._deal = self._tried = book.evening.deals[at]
        self._splitting = len(self._winners) > 1

    @property
    def _winners(self) -> set[int]:
        return set(self._tried.table.outcome.winners if self._tried.table.outcome else ())

    def screen(self) -> CorrectionScreen:
        deal, players = self._tried, self._book.evening.shown(self._deal.seats)
        gains = deal.gains
        seats = tuple(
            SeatResult(one.name, one.face, gains[person], seat in self._winners, partial(self._pick, seat))
            for seat, (person, one) in enumerate(zip(deal.seats, players, strict=True))
        )
        same = _("Press the right winner first.") if deal == self._deal else ""
        return CorrectionScreen(
            _("Who won deal {deal}?", deal=self._at + 1),
            as_sentence(_result(deal, players)),
            seats,
            Offer("split", _("More than one winner"), self._turn_splitting, selected=self._splitting),
            Offer("correct", _("Correct it"), self._correct, reason=same),
        )

    def _turn_splitting(self) -> None:
        self._splitting = not self._splitting

    def _pick(self, seat: int) -> None:
        self._tried = self._deal.won_by((self._winners ^ {seat} if self._splitting else set()) or {seat})

    def _correct(self) -> None:
        self.close()
        if self._book.store(self._book.evening.corrected(self._at, self._winners)):
            self._book.needs.notices.confirm(_("Deal {deal} is corrected.", deal=self._at + 1))
