"""Real cards: people play with their own deck, and the game keeps the table.

Every press is stored before it shows, and never over a newer save.
"""

from functools import partial
from typing import TYPE_CHECKING

from game.engine.state import Action, Finish, Verb
from game.features.real_cards.deal import moves_press, variation_press
from game.features.real_cards.evening import MOST_DEALS, MOST_PRESSES, Evening
from game.features.real_cards.picker import EnterCards, settle
from game.features.real_cards.save import EveningFile
from game.features.real_cards.scenes import RealCardsScreen
from game.features.real_cards.scenes.evening import ResumeEveningScreen, ResumeEveningSheet
from game.features.real_cards.scenes.table import RealCardsScene
from game.features.real_cards.sheets import Ledger, WhoPlays
from game.play.overlays.confirm import Confirm
from game.play.overlays.rules import TableRules
from game.play.overlays.share import Share
from game.play.round import Round, system_seed
from game.play.stack import Overlay, opener
from game.play.table import Activity
from game.text.commentary import Names, loans, move_sentence
from game.text.hands import variation_name
from game.text.language import _
from game.text.players import Player, face_of, names_of
from game.ui.screen import Offer

if TYPE_CHECKING:
    from game.shell.game import Game


class ResumeEvening(Overlay):
    scene = ResumeEveningSheet
    pauses = True

    def __init__(self, table: "RealCards") -> None:
        super().__init__(table.game)
        self._table = table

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


class RealCards(Activity):
    """It also holds the evening for the sheets that come before the table."""

    scene = RealCardsScene
    real_cards = True

    def __init__(self, game: "Game") -> None:
        super().__init__(game)
        self._file = EveningFile.of(game.storage)
        self._file.refresh()
        self._saved = self._file.value  # what is shown, and all that a press may overwrite
        self._undone: Evening | None = None  # as it stood, just after an Undo

    @property
    def evening(self) -> Evening:
        return self._saved or Evening()

    @property
    def _names(self) -> Names:
        return _names_in(self.evening)

    def offer(self) -> None:
        """The set-up, or the offer to resume if an evening is under way."""
        self.game.open(ResumeEvening(self) if self.evening.deals else WhoPlays(self))

    # Saving

    def store(self, evening: Evening) -> bool:
        """False if another window got there first. Its evening is then shown instead."""
        if not self._file.swap(self._saved, evening):
            self._pick_up()
            return False
        self._saved, self._undone = evening, None
        if evening.deals:
            self._set_round()
        self.game.changed()
        return True

    def refresh(self) -> None:
        if self._file.value != self._saved:
            self._pick_up()

    def _pick_up(self) -> None:
        game = self.game
        self.resume()
        game.notices.replace(_("The evening has changed in another window. This is how it stands."))

    def resume(self) -> None:
        """With whatever is stored now: the table, or the set-up if there is no evening."""
        self._file.refresh()
        self._saved, self._undone = self._file.value, None
        if self.evening.deals:
            self.game.start(self)
        else:
            self._set_up()

    def _set_up(self) -> None:
        if any(activity.real_cards for activity in self.game.activities):
            self.game.practice.deal()
        self.game.close_all()
        self.game.open(WhoPlays(self))

    def come_to_table(self) -> None:
        self._set_round()
        super().come_to_table()

    def _set_round(self) -> None:
        deal, people = self.evening.deal, self.evening.lineup.people
        self.round = Round(deal.record, tuple(people[person] for person in deal.seats))
        self.round.secret = True  # the runner is not told of presses, so it must write no record

    # What can be pressed

    def begin(self) -> None:
        lineup = self.evening.lineup
        if lineup.dealer not in lineup.playing:
            drawn = (self.game.launch.seed or system_seed()) % len(lineup.playing)
            lineup = lineup._replace(dealer=lineup.playing[drawn])
        if self.store(Evening(lineup).next_deal()):
            self.game.start(self)

    def ask_to_end(self) -> None:
        words = _("Its ledger is erased. Names, faces and rules are kept for the next one.")
        end = Offer("end-evening", _("End evening"), self._end)
        self.game.open(Confirm(self.game, _("End this evening?"), words, end, _("Keep it")))

    def _end(self) -> None:
        if self.store(self.evening.ended()):
            self._set_up()

    def _press(self, press: str) -> None:
        self.game.notices.dismiss()
        if self.store(self.evening.after(press)) and (moves := self.evening.deal.table.moves):
            won = self.evening.deal.table.outcome
            self.game.sounds.waiting.append("win" if won else "chips" if moves[-1].paid else "flip")

    def _play(self, actions: tuple[Action, ...]) -> None:
        self._press(moves_press(*actions))

    def _deal_next(self) -> None:
        if self.evening.full:
            words = _(
                "An evening holds {deals} deals or {presses} presses. Copy the ledger, then end the evening and start another.",
                deals=MOST_DEALS,
                presses=MOST_PRESSES,
            )
            self.game.notices.replace(words)
        elif self.store(self.evening.next_deal()):
            self.game.sounds.waiting.append("deal")

    def _undo(self) -> None:
        self.game.notices.dismiss()
        before = self.evening
        if self.store(before.undone()):
            self._undone = before

    def _enter_cards(self) -> None:
        self.game.open(EnterCards(self.game, self.evening.deal, self._names, self._press))

    # What is shown

    def _why(self) -> str:
        """Only at the end: the cards of a sideshow are not for the whole table."""
        table, known = self.evening.deal.table, self.evening.deal.known
        hands = [known.hands[seat] for seat in table.active]
        if not table.outcome or table.outcome.finish is Finish.LAST_SEAT or not all(hands):
            return ""
        winners = table.outcome.winners
        loser = 1 - table.active.index(winners[0]) if len(hands) == 2 and len(winners) == 1 else None
        return settle(hands, table.rules, known.joker, loser).why

    def what_next(self) -> Offer:
        return Offer("next-deal", _("Next deal"), self._deal_next)

    def screen(self) -> RealCardsScreen:  # type: ignore[override]
        evening, names = self.evening, self._names
        deal, nets = evening.deal, evening.ledger()
        people = tuple(Player(name=name) for name in names.seats)
        share = Offer("share", _("Share"), opener(Share, self.game, deal.record, people))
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
        game = self.game
        nothing = "" if self.evening.can_undo else _("There is nothing to take back.")
        return (
            Offer("undo", _("Undo"), self._undo, reason=nothing),
            Offer("players", _("Players"), lambda: game.open(WhoPlays(self))),
            Offer("ledger", _("Ledger"), lambda: game.open(Ledger(self))),
            Offer("rules", _("Table rules & hand rankings"), opener(TableRules, game), _("Table rules")),
            Offer("menu", _("Menu"), self.open_menu),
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
    """Of the seats in the deal on the table."""
    names = names_of(evening.lineup.people).seats
    return Names(tuple(names[person] for person in evening.deal.seats), None)
