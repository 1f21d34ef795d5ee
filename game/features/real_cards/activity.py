"""Real cards: people play with their own deck, and the game keeps the table.

Every press is stored before it shows, and never over a newer save.
"""

from functools import partial

from game.engine.record import Record
from game.engine.state import Action, Finish, Verb
from game.features.real_cards import Needs
from game.features.real_cards.deal import moves_press, variation_press
from game.features.real_cards.evening import MOST_DEALS, MOST_PRESSES, Evening
from game.features.real_cards.picker import EnterCards, settle
from game.features.real_cards.save import evening_file
from game.features.real_cards.scenes import RealCardsScreen
from game.features.real_cards.scenes.table import RealCardsScene
from game.features.real_cards.sheets import Ledger, ResumeEvening, WhoPlays
from game.play.needs import fill_needs
from game.play.overlays.confirm import Confirm
from game.play.overlays.fairness import FairnessNeeds, fairness
from game.play.overlays.rules import table_rules
from game.play.overlays.share import Share, ShareNeeds
from game.play.round import system_seed
from game.play.stack import Activity, Turn, opener
from game.play.turn_voice import turn_at
from game.text.commentary import Names, loans, move_sentence
from game.text.hands import variation_name
from game.text.language import _
from game.text.players import Player, face_of, names_of
from game.ui.screen import Offer, Resumable


def offer(needs: Needs) -> None:
    """Opens the set-up, or the offer to resume if an evening is under way."""
    table = RealCards(needs)
    (ResumeEvening(table) if table.evening.deals else WhoPlays(table)).open()


def unfinished(needs: Needs) -> Resumable | None:
    table = RealCards(needs)
    lineup, deals = table.evening.lineup, len(table.evening.deals)
    offer = Offer("resume-evening", _("Resume evening"), table.resume, _("Deal {deal}", deal=deals))
    return (
        Resumable(offer, tuple(face_of(lineup.people, person) for person in lineup.playing))
        if deals
        else None
    )


def offer_evening(needs: Needs) -> None:
    if RealCards(needs).evening.deals:
        offer(needs)


class RealCards(Activity):
    """The table of an evening. It also holds the evening for the sheets that come before the first deal."""

    scene = RealCardsScene
    way_in = "resume-evening"

    def __init__(self, needs: Needs) -> None:
        self.needs = needs
        self._file = evening_file(needs.storage)
        self._file.refresh()
        self._saved = self._file.value  # what is shown, and all that a press may overwrite
        self._undone: Evening | None = None  # as it stood, just after an Undo

    @property
    def evening(self) -> Evening:
        return self._saved or Evening()

    @property
    def record(self) -> Record:
        return self.evening.deal.record

    @property
    def keeps_awake(self) -> bool:
        return True

    def turn(self) -> Turn | None:
        return turn_at(self.evening.deal.table, self._names, len(self.evening.deals))

    @property
    def _names(self) -> Names:
        return _names_in(self.evening)

    # Saving

    def store(self, evening: Evening) -> bool:
        """False if another window got there first. Its evening is then shown instead."""
        if not self._file.swap(self._saved, evening):
            self._pick_up()
            return False
        self._saved, self._undone = evening, None
        self.needs.stack.changed()
        return True

    def refresh(self) -> None:
        if self._file.value != self._saved:
            self._pick_up()

    def _pick_up(self) -> None:
        needs = self.needs
        self.resume()
        needs.notices.replace(_("The evening has changed in another window. This is how it stands."))

    def resume(self) -> None:
        """Goes on with whatever is stored now: the table, or the set-up if there is no evening."""
        self._file.refresh()
        self._saved, self._undone = self._file.value, None
        if self.evening.deals:
            self.needs.stack.start(self)
        else:
            self._set_up()

    def _set_up(self) -> None:
        if any(isinstance(activity, RealCards) for activity in self.needs.stack.activities):
            self.needs.features.open("practice")
        self.needs.stack.close_all()
        WhoPlays(self).open()

    def come_to_table(self) -> None:
        self.needs.runner.stop()
        self.needs.sounds.play("deal")

    # What can be pressed

    def begin(self) -> None:
        lineup = self.evening.lineup
        if lineup.dealer not in lineup.playing:
            drawn = (self.needs.launch.seed or system_seed()) % len(lineup.playing)
            lineup = lineup._replace(dealer=lineup.playing[drawn])
        if self.store(Evening(lineup).next_deal()):
            self.needs.stack.start(self)

    def ask_to_end(self) -> None:
        words = _("Its ledger is erased. Names, faces and rules are kept for the next one.")
        end = Offer("end-evening", _("End evening"), self._end)
        Confirm(self.needs.stack, _("End this evening?"), words, end, _("Keep it")).open()

    def _end(self) -> None:
        if self.store(self.evening.ended()):
            self._set_up()

    def _press(self, press: str) -> None:
        self.needs.notices.dismiss()
        if self.store(self.evening.after(press)) and (moves := self.evening.deal.table.moves):
            won = self.evening.deal.table.outcome
            self.needs.sounds.play("win" if won else "chips" if moves[-1].paid else "flip")

    def _play(self, actions: tuple[Action, ...]) -> None:
        self._press(moves_press(*actions))

    def _deal_next(self) -> None:
        if self.evening.full:
            words = _(
                "An evening holds {deals} deals or {presses} presses. Copy the ledger, then end the evening and start another.",
                deals=MOST_DEALS,
                presses=MOST_PRESSES,
            )
            self.needs.notices.replace(words)
        elif self.store(self.evening.next_deal()):
            self.needs.sounds.play("deal")

    def _undo(self) -> None:
        self.needs.notices.dismiss()
        before = self.evening
        if self.store(before.undone()):
            self._undone = before

    def _enter_cards(self) -> None:
        EnterCards(self.needs, self.evening.deal, self._names, self._press).open()

    # What is shown

    def _why(self) -> str:
        """What decided the result. Only at the end: the cards of a sideshow are not for the whole table."""
        table, known = self.evening.deal.table, self.evening.deal.known
        hands = [known.hands[seat] for seat in table.active]
        if not table.outcome or table.outcome.finish is Finish.LAST_SEAT or not all(hands):
            return ""
        winners = table.outcome.winners
        loser = 1 - table.active.index(winners[0]) if len(hands) == 2 and len(winners) == 1 else None
        return settle(hands, table.rules, known.joker, loser).why

    def what_next(self) -> Offer:
        return Offer("next-deal", _("Next deal"), self._deal_next)

    def screen(self) -> RealCardsScreen:
        evening, names = self.evening, self._names
        deal, nets = evening.deal, evening.ledger()
        people = tuple(Player(name=name) for name in names.seats)
        share = Offer(
            "share", _("Share"), opener(Share, fill_needs(ShareNeeds, self.needs), deal.record, people)
        )
        variations = tuple(
            Offer(f"variation={one.name}", variation_name(one), partial(self._press, variation_press(one)))
            for one in (deal.choices if deal.choosing else ())
        )
        return RealCardsScreen(
            key=f"{len(evening.deals)}.{len(deal.presses)}",
            number=len(evening.deals),
            table=deal.table,
            names=names,
            faces=tuple(face_of(evening.lineup.people, person) for person in deal.seats),
            nets=tuple(nets[person] for person in deal.seats),
            told=_("Taken back: {move}", move=_last_press(self._undone))
            if self._undone
            else _last_press(evening),
            undone=bool(self._undone),
            why=self._why(),
            play=self._play,
            enter_cards=self._enter_cards,
            variations=variations,
            afterwards=(self.what_next(), share) if deal.table.outcome else (),
            tools=self.tools(),
        )

    def tools(self) -> tuple[Offer, ...]:
        needs = self.needs
        why = _("The seed gives away every card, so it is kept until the match ends.")
        fair = opener(fairness, fill_needs(FairnessNeeds, needs), lambda: why)
        rules = opener(table_rules, needs.stack, self.record.rules, fair, needs.features, real_cards=True)
        nothing = "" if self.evening.can_undo else _("There is nothing to take back.")
        return (
            Offer("undo", _("Undo"), self._undo, reason=nothing),
            Offer("players", _("Players"), opener(WhoPlays, self)),
            Offer("ledger", _("Ledger"), opener(Ledger, self)),
            Offer("rules", _("Table rules & hand rankings"), rules, _("Table rules")),
            Offer("menu", _("Menu"), needs.features.open_menu),
        )


def _last_press(evening: Evening) -> str:
    deal, names = evening.deal, _names_in(evening)
    table, dealer = deal.table, names.seats[deal.table.dealer]
    if not table.moves and deal.choices and deal.presses:
        return _("{name} chose {variation}.", name=dealer, variation=variation_name(table.rules.variation))
    if not table.moves:
        return loans(table, names) + _(
            "{name} deals. Everyone puts in {boot}.", name=dealer, boot=table.rules.boot
        )
    if table.comparison and table.comparison.finish is Finish.AGREED:
        return _("Everyone agreed to a showdown.")
    if deal.presses[-1].split(", ")[0].endswith(Verb.LOOK) and table.moves[-1].paid:
        return " ".join(move_sentence(move, names) for move in table.moves[-2:])
    return move_sentence(table.moves[-1], names)


def _names_in(evening: Evening) -> Names:
    """The names of the seats in the deal on the table."""
    names = names_of(evening.lineup.people).seats
    return Names(tuple(names[person] for person in evening.deal.seats), None)
