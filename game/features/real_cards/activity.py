"""Real cards: people play with their own deck, and the game keeps the table."""

from functools import partial

from game.engine.record import Record
from game.engine.state import Action, Finish
from game.features.real_cards import Needs
from game.features.real_cards.book import Book
from game.features.real_cards.deal import EveningDeal, away_press, moves_press
from game.features.real_cards.ending import new_evening_offer, results
from game.features.real_cards.evening import MOST_DEALS, MOST_PRESSES, Evening
from game.features.real_cards.ledger import Ledger
from game.features.real_cards.lineup import FEWEST_SEATS
from game.features.real_cards.picker import EnterCards, settle
from game.features.real_cards.scenes import RealCardsScreen
from game.features.real_cards.scenes.evening import ChoicesScreen, ChoicesSheet
from game.features.real_cards.scenes.table import RealCardsScene
from game.features.real_cards.sheets import WhoPlays, resume_evening
from game.features.real_cards.words import last_press, names_of_shown
from game.play.needs import fill_needs
from game.play.overlays.rules import table_rules
from game.play.overlays.share import Share, ShareNeeds
from game.play.record_file import RecordFile
from game.play.round import PastRound, RoundInfo
from game.play.stack import Activity, PlainOverlay, Turn, opener
from game.play.turn_voice import turn_at
from game.text.hands import variation_name
from game.text.language import N_, _
from game.ui.screen import Offer, Resumable


def offer(needs: Needs) -> None:
    """Opens the set-up, the offer to resume an evening that is under way, or the results of one that has ended."""
    book = RealCards(needs).book
    if book.evening.over:
        book.resume()
    else:
        book.tell_of_change()  # its deals are listed, even if it is not resumed now
        (resume_evening(book) if book.evening.deals else WhoPlays(book)).open()


def unfinished(needs: Needs) -> Resumable | None:
    book = RealCards(needs).book
    evening = book.evening
    if not evening.deals or evening.over:
        return None
    offer = Offer(
        "resume-evening", _("Resume evening"), book.resume, _("Deal {deal}", deal=len(evening.deals))
    )
    return Resumable(offer, tuple(one.face for one in evening.shown(evening.lineup.playing)))


def offer_evening(needs: Needs) -> None:
    """As the game starts. If a match was played since, the evening waits in the Menu."""
    if RealCards(needs).book.evening.deals and needs.settings.stored.last_played != "classic":
        offer(needs)


class RealCards(Activity):
    """The table of an evening. Its `book` also serves the sheets that come before the first deal."""

    scene = RealCardsScene
    way_in = "resume-evening"

    def __init__(self, needs: Needs) -> None:
        self.needs, self.book = needs, Book(needs, self._changed, self._show)
        self._record_file = RecordFile(needs.host, needs.notices)
        self._undone: Evening | None = None  # as it stood, just before an Undo
        self._listed: object = None  # what Rounds played was last given

    @property
    def _deal(self) -> EveningDeal:
        """The deal on the table. Once the evening is over, that is the last one which counted."""
        evening = self.book.evening
        return evening.finished[-1] if evening.over else evening.deal

    @property
    def record(self) -> Record:
        return self._deal.record

    @property
    def keeps_awake(self) -> bool:
        return not self.book.evening.over

    def turn(self) -> Turn | None:
        evening, deal = self.book.evening, self._deal
        if deal.choosing:
            return None
        return turn_at(deal.table, names_of_shown(evening.shown(deal.seats)), len(evening.deals))

    def refresh(self) -> None:
        self.book.refresh()

    def come_to_table(self) -> None:
        self.needs.runner.stop()
        self.needs.sounds.play("win" if self.book.evening.over else "deal")
        self._record_file.keep(self.record)

    def _show(self) -> None:
        """Goes to the table, with the results over it if the evening is over. With no evening, to the set-up."""
        stack = self.needs.stack
        if self.book.evening.deals:
            stack.start(self)
            if self.book.evening.over:
                self._open_results()
            return
        if any(isinstance(activity, RealCards) for activity in stack.activities):
            self.needs.features.open("practice")
        stack.close_all()
        WhoPlays(self.book).open()

    def _open_results(self) -> None:
        results(self.book, opener(Ledger, self.book)).open()

    def _changed(self) -> None:
        evening, self._undone = self.book.evening, None
        if evening.deals:
            if self.needs.stack.activity is self:
                self._record_file.keep(self.record)
            if self._listed != (listed := (evening.finished, evening.lineup.people)):
                self._listed = listed
                self.needs.played.list_evening(evening.id, _rounds(evening))
        self.needs.stack.changed()

    # What can be pressed

    def _press(self, press: str) -> None:
        self.needs.notices.withdraw("answer")
        if self.book.store(self.book.evening.after(press)) and (moves := self._deal.table.moves):
            won, paid = self._deal.table.outcome, moves[-1].paid and press[0].isdigit()
            self.needs.sounds.play("win" if won else "chips" if paid else "flip")

    def _play(self, actions: tuple[Action, ...]) -> None:
        self._press(moves_press(*actions))

    def _deal_next(self) -> None:
        if self.book.evening.full:
            words = _(
                "An evening holds {deals} deals or {presses} presses. End this one from the Ledger, and start a new one.",
                deals=MOST_DEALS,
                presses=MOST_PRESSES,
            )
            self.needs.notices.replace(words)
        elif self.book.store(self.book.evening.next_deal()):
            self.needs.sounds.play("deal")

    def _undo(self) -> None:
        self.needs.notices.withdraw("answer")
        before = self.book.evening
        if self.book.store(before.undone()):
            self._undone = before

    def _enter_cards(self) -> None:
        names = names_of_shown(self.book.evening.shown(self._deal.seats))
        EnterCards(self.needs, self._deal, names, self._press).open()

    def _choices(self) -> tuple[Offer, ...]:
        """What the dealer may choose, until they have."""
        deal = self._deal
        named = [(f"variation={one.name}", variation_name(one)) for one in deal.terms.choices]
        named += [(f"game{at}", name) for at, name in enumerate(deal.terms.games)]
        pairs = zip(named, deal.choices, strict=True) if deal.choosing else ()
        return tuple(Offer(id, label, partial(self._choose, press)) for (id, label), press in pairs)

    def _choose(self, press: str) -> None:
        self.needs.stack.close_all()
        self._press(press)

    # What is shown

    def _why(self) -> str:
        """What decided the result. Only at the end: the cards of a sideshow are not for the whole table."""
        deal = self._deal
        table, known = deal.table, deal.known
        hands = [known.hands[seat] for seat in table.active]
        if not table.outcome or table.outcome.finish is Finish.LAST_SEAT or not all(hands) or deal.corrected:
            return ""
        winners = table.outcome.winners
        loser = 1 - table.active.index(winners[0]) if len(hands) == 2 and len(winners) == 1 else None
        return settle(hands, table.rules, known.joker, loser).why

    def _afterwards(self) -> tuple[Offer, ...]:
        deal, book = self._deal, self.book
        if book.evening.over:
            play_on = Offer("play-on", _("Play on"), partial(book.reopen, book.evening))
            return Offer("results", _("Results"), self._open_results), play_on, new_evening_offer(book)
        if not deal.table.outcome:
            return ()
        share = opener(Share, fill_needs(ShareNeeds, self.needs), deal.record, book.evening.shown(deal.seats))
        untrue = _("Its moves no longer lead to its winner.") if deal.overruled else ""
        return self.what_next(), *self._without_the_absent(), Offer("share", _("Share"), share, reason=untrue)

    def _without_the_absent(self) -> tuple[Offer, ...]:
        """Whoever walked off would otherwise pay the next boot."""
        evening, deal = self.book.evening, self._deal
        playing = evening.lineup.playing
        absent = [deal.seats[seat] for seat in deal.away if deal.seats[seat] in playing]
        if not absent or len(playing) - len(absent) < FEWEST_SEATS:
            return ()

        def deal_next() -> None:
            lineup = evening.lineup._replace(resting=(*evening.lineup.resting, *absent))
            if self.book.store(evening.with_lineup(lineup)):
                self._deal_next()

        if len(absent) == 1:
            label = _("Deal without {name}", name=evening.shown(absent)[0].name)
        else:
            label = _("Deal without the {count} who walked off", count=len(absent))
        return (Offer("deal-without", label, deal_next),)

    def what_next(self) -> Offer:
        return Offer("next-deal", _("Next deal"), self._deal_next)

    def screen(self) -> RealCardsScreen:
        evening, deal = self.book.evening, self._deal
        players, nets, choices = evening.shown(deal.seats), evening.ledger(), self._choices()
        if evening.over:
            told = _("The evening has ended.")
        else:
            told = (
                _("Taken back: {move}", move=last_press(self._undone))
                if self._undone
                else last_press(evening)
            )
        return RealCardsScreen(
            key=f"{len(evening.deals)}.{len(deal.presses)}",
            number=len(evening.finished if evening.over else evening.deals),
            table=deal.table,
            game=deal.game,
            names=names_of_shown(players),
            faces=tuple(one.face for one in players),
            nets=tuple(nets[person] for person in deal.seats),
            away=deal.away,
            told=told,
            insists=bool(self._undone) or evening.over,
            why="" if evening.over else self._why(),
            play=self._play,
            blind_lap=() if deal.choosing else deal.blind_lap(),
            walk_off=lambda seat: self._press(away_press(seat)),
            enter_cards=self._enter_cards,
            variations=choices,
            list_variations=opener(
                PlainOverlay,
                self.needs.stack,
                ChoicesSheet,
                partial(ChoicesScreen, deal.terms.rules, deal.terms.choices, choices),
            ),
            afterwards=self._afterwards(),
            tools=self.tools(),
        )

    def tools(self) -> tuple[Offer, ...]:
        needs, evening, deal = self.needs, self.book.evening, self._deal
        house, game = deal.record.rules, deal.game
        # The guide would call the family's own game the standard one.
        guide = None if game else partial(needs.host.open_guide, house, needs.notices.add)
        rules = opener(table_rules, needs.stack, house, None, needs.features, True, game, guide)
        over = _("The evening has ended. Press Play on first.") if evening.over else ""
        nothing = "" if evening.can_undo else _("There is nothing to take back.")
        return (
            Offer("undo", _("Undo"), self._undo, reason=over or nothing),
            Offer("players", _("Players"), opener(WhoPlays, self.book), reason=over),
            Offer("ledger", _("Ledger"), opener(Ledger, self.book)),
            Offer("rules", _("Table rules & hand rankings"), rules, _("Table rules")),
            Offer("menu", _("Menu"), needs.features.open_menu),
        )


def _rounds(evening: Evening) -> list[PastRound]:
    """The finished deals, for Rounds played. One whose record has the wrong winner is left out."""
    everyone = evening.shown(range(len(evening.lineup.people)))
    return [
        PastRound(
            deal.record,
            RoundInfo(tuple(everyone[one] for one in deal.seats), title=N_("Real cards"), deal=number),
        )
        for number, deal in enumerate(evening.finished, 1)
        if not deal.overruled
    ]
