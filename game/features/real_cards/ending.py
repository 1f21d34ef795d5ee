"""The end of an evening, with its podium, and the list of the evenings that are kept."""

from functools import partial

from game.features.real_cards.book import Book
from game.features.real_cards.evening import Evening
from game.features.real_cards.kept import MOST_KEPT, Kept, kept_form, totals, with_kept, without
from game.features.real_cards.save import read_evening
from game.features.real_cards.scenes.ledger import Entry, EveningsScreen, EveningsSheet, LedgerLine
from game.features.real_cards.words import balances, deal_count, evening_name, highlights, history
from game.play.needs import fill_needs
from game.play.overlays.confirm import Confirm
from game.play.overlays.square_up import SquareUp, SquareUpNeeds
from game.play.stack import Overlay, PlainOverlay, opener
from game.text.dates import date_name
from game.text.language import _, ngettext
from game.text.race import signed
from game.ui.screen import Intent, Offer
from game.ui.sheets.podium import PodiumScreen, PodiumSheet
from game.ui.sheets.standings import StandingsScreen


def end_offer(book: Book) -> Offer:
    return Offer("end", _("End evening"), partial(_ask_to_end, book))


def _ask_to_end(book: Book) -> None:
    """Asks only if something would go uncounted, or be lost."""
    evening, cautions = book.evening, []
    if evening.in_play:
        cautions.append(_("Deal {deal} is not over, so it will not count.", deal=len(evening.deals)))
    if evening.finished:
        ended = kept_form(book.ended)
        staying = with_kept(book.kept, ended)
        if going := [date_name(one.day) for one in without(book.kept, ended.id) if one not in staying]:
            cautions.append(
                _(
                    "To make room for this evening, the oldest will be deleted: {dates}.",
                    dates=", ".join(going),
                )
            )
    if cautions:
        end = Offer("end-evening", _("End evening"), book.end)
        Confirm(book.needs.stack, _("End this evening?"), " ".join(cautions), end, _("Back")).open()
    else:
        book.end()


def leaving(book: Book, leave: Intent) -> Intent:
    """The intent to take the ended evening off the table. It asks first, if that would lose it."""

    def ask() -> None:
        if not book.evening.over or book.is_safe():
            leave()
            return
        words = _(
            "It could not be saved among your evenings. Delete an older one to make room, or save its picture."
        )
        go_on = Offer("lose-evening", _("Go on anyway"), leave)
        Confirm(book.needs.stack, _("This evening may be lost"), words, go_on, _("Back")).open()

    return ask


def new_evening_offer(book: Book) -> Offer:
    return Offer("new-evening", _("New evening"), leaving(book, book.begin))


def results(book: Book, ledger: Intent) -> Overlay:
    """The podium of the evening that has just ended."""

    def screen() -> PodiumScreen:
        offers = (Offer("finish", _("Finish"), leaving(book, book.put_away)), new_evening_offer(book))
        podium = _podium(book, book.evening, Offer("ledger", _("Ledger, deal by deal"), ledger), offers)
        if without(book.kept, book.evening.id) and (evenings := evenings_offer(book)):
            return podium._replace(standings=podium.standings._replace(others=(evenings,)))
        return podium

    return PlainOverlay(book.needs.stack, PodiumSheet, screen)


def _podium(book: Book, evening: Evening, below: Offer, offers: tuple[Offer, ...]) -> PodiumScreen:
    nets = evening.results()
    everyone, about = balances(evening, nets), evening_name(evening.day, len(evening.finished))
    square_up = opener(SquareUp, fill_needs(SquareUpNeeds, book.needs), about, everyone)
    offers += (Offer("square-up", _("Square up"), square_up),)
    standings = StandingsScreen(evening.shown(nets), history(evening), (0,) * len(nets), offers)
    first, second = everyone[:2]
    title = (
        _("{name} wins the evening!", name=first.name) if first.net > second.net else _("The evening is tied")
    )
    return PodiumScreen(title, standings, highlights(evening), below)


class KeptEvening(Overlay):
    scene = PodiumSheet

    def __init__(self, book: Book, evening: Evening) -> None:
        super().__init__(book.needs.stack)
        self._book, self._evening = book, evening

    def screen(self) -> PodiumScreen:
        book, evening = self._book, self._evening
        busy = _("End the evening under way first.") if book.evening.deals and not book.evening.over else ""
        reopen = leaving(book, partial(book.reopen, evening))
        below = Offer("reopen", _("Reopen, to play on or correct a deal"), reopen, reason=busy)
        offers = (Offer("close", _("Back"), self.close), Offer("delete", _("Delete"), self._ask_to_delete))
        return _podium(book, evening, below, offers)._replace(title=date_name(evening.day))

    def _ask_to_delete(self) -> None:
        words = _(
            "Its deals are erased, and its chips leave everyone’s totals: {evening}.",
            evening=evening_name(self._evening.day, len(self._evening.finished)),
        )
        delete = Offer("delete-evening", _("Delete"), self._delete)
        Confirm(self.stack, _("Delete this evening?"), words, delete, _("Keep it")).open()

    def _delete(self) -> None:
        self.close()
        self._book.delete(self._evening.id)


def evenings_offer(book: Book) -> Offer | None:
    """The way to the kept evenings, if there are any."""
    if not book.kept:
        return None
    return Offer("evenings", _("Kept evenings and totals"), opener(Evenings, book))


class Evenings(Overlay):
    scene = EveningsSheet

    def __init__(self, book: Book) -> None:
        super().__init__(book.needs.stack)
        self._book = book

    def screen(self) -> EveningsScreen:
        kept = self._book.kept
        lines = tuple(
            LedgerLine(*balance, ngettext("{count} evening", "{count} evenings", evenings))
            for balance, evenings in totals(kept)
        )
        note = _(
            "Totals go by name, over the evenings listed here. Up to {most} are kept, and then the oldest goes.",
            most=MOST_KEPT,
        )
        return EveningsScreen(
            lines,
            tuple(map(self._entry, range(len(kept)), kept)),
            note if kept else _("No evenings are kept."),
        )

    def _entry(self, at: int, kept: Kept) -> Entry:
        first = kept.balances[0]
        about = f"{deal_count(kept.deals)} · {first.name} {signed(first.net)}"
        return Entry(first.face, Offer(f"evening{at}", date_name(kept.day), partial(self._open, kept), about))

    def _open(self, kept: Kept) -> None:
        try:
            evening = read_evening(kept.text)
        except ValueError:
            evening = Evening()
        if evening.over and evening.id == kept.id:
            KeptEvening(self._book, evening).open()
        else:
            words = _("Its deals cannot be read. Its chips still count in the totals, unless you delete it.")
            delete = Offer("delete-evening", _("Delete"), partial(self._book.delete, kept.id))
            Confirm(self.stack, date_name(kept.day), words, delete, _("Keep it")).open()
