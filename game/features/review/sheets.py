"""The review of a round, with its summary and its steps, and the list of rounds that leads to it."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from game.coach.verdicts import Decision, RoundReview, review_round
from game.engine.cards import Hand
from game.engine.variations import STANDARD
from game.engine.view import View
from game.features.review import Needs
from game.features.review.exercise import try_again
from game.features.review.scenes import (
    Comment,
    Mark,
    ReviewScene,
    ReviewScreen,
    RoundsScreen,
    RoundsSheet,
    SummaryScreen,
    SummarySheet,
)
from game.play.needs import fill_needs
from game.play.overlays.odds import OddsOverlay
from game.play.overlays.share import Share, ShareNeeds
from game.play.round import PastRound
from game.play.stack import FeatureOverlay, opener
from game.text import verdicts
from game.text.commentary import as_sentence, latest, who_won, why_won
from game.text.hands import variation_name
from game.text.language import _, ngettext
from game.text.players import names_of, people
from game.text.race import signed
from game.text.reading import in_order, net
from game.text.verdicts import net_words
from game.ui.beside import Position
from game.ui.screen import Offer

_MOST_MARKS = 42  # the steps reach the rest


def open_review(needs: Needs, past: PastRound) -> None:
    review = Review(needs, past)
    review.open()
    Summary(needs, review).open()


class Review(FeatureOverlay[Needs]):
    scene = ReviewScene

    def __init__(self, needs: Needs, past: PastRound) -> None:
        super().__init__(needs)
        self.past, self.names = past, names_of(past.info.players)
        self._states = past.record.states()
        self.step = self.steps = len(self._states) - 1
        persons = (past.record.people or people(past.info.players)) if past.seat is None else (past.seat,)
        self.judge(next(iter(persons), 0))
        # Among bots no seat is the reader's, and at real cards nobody knows which, so the coach waits to be told.
        if not persons or (len(persons) > 1 and past.record.deal.seed is None):
            self.onlooker = True
            needs.jobs.cancel("review")

    def judge(self, seat: int) -> None:
        self.seat, self.onlooker = seat, False
        self.judged: RoundReview | None = None
        self.marks: tuple[Mark, ...] = ()
        self._decisions: dict[int, Decision] = {}
        self.needs.jobs.start("review", review_round(self.past.record, seat), self._arrived)

    def _arrived(self, judged: RoundReview) -> None:
        self.judged, self._decisions = judged, {decision.at: decision for decision in judged.decisions}
        self.marks = tuple(
            Mark(at, decision.grade, verdicts.grade_name(decision.grade), verdicts.chosen(decision))
            for at, decision in islice(self._decisions.items(), _MOST_MARKS)
        )
        self.needs.stack.changed()

    def closed(self) -> None:
        self.needs.jobs.cancel("review")

    def go(self, step: int) -> None:
        self.step = min(max(step, 0), self.steps)

    def position(self, step: int) -> Position:
        (table, deal), info = self._states[step], self.past.info
        view = View(table, None, tuple(hand or None for hand in deal.hands))
        occasion = _("Review: step {step} of {steps}", step=step, steps=self.steps)
        return Position(view, info.players, self.seat, occasion, info.room)

    def comment(self, step: int) -> Comment:
        view = self.position(step).view
        table = view.table
        if decision := self._decisions.get(step):
            advice, tip = verdicts.advice(decision, self.names), verdicts.tip_at(decision, self.names)
            return Comment(verdicts.verdict(decision), advice, decision.grade, tip)
        if table.outcome:
            won = as_sentence(who_won(table, table.outcome, self.names))
            return Comment(latest(table, self.names), f"{won} {why_won(view, table.outcome)}")
        return Comment(latest(table, self.names))

    def screen(self) -> ReviewScreen:
        return ReviewScreen(
            position=self.position(self.step),
            step=self.step,
            steps=self.steps,
            go=self.go,
            marks=self.marks,
            comment=self.comment(self.step),
            summary=Offer("summary", _("Summary"), opener(Summary, self.needs, self)),
            offers=(self._details(self._decisions.get(self.step)), self._retry()),
        )

    def _details(self, decision: Decision | None) -> Offer:
        if not decision:
            return Offer(
                "odds", _("Odds"), self.needs.stack.changed, reason=_("Step to one of your decisions first.")
            )
        return Offer(
            "odds",
            _("Odds"),
            opener(
                OddsOverlay,
                self.stack,
                self.needs.jobs,
                self.needs.opponents,
                decision.judgement,
                ask_expert=True,
                tip=verdicts.tip_at(decision, self.names),
            ),
        )

    def _retry(self) -> Offer:
        """The offer to try again from the decision on show, or else from the nearest one."""
        offer = Offer("retry", _("Try again"), self.needs.stack.changed)
        if not all(self.past.record.deal.hands):
            return offer._replace(reason=_("The game does not know all of these cards."))
        turns = [at for at, decision in self._decisions.items() if decision.judgement.best]
        if not turns:
            return offer._replace(reason=_("There was no decision to judge."))
        if self.step in self._decisions.keys() - turns:
            return offer._replace(reason=_("It was not your turn."))
        at = max((at for at in turns if at <= self.step), default=turns[0])
        return offer._replace(
            intent=partial(try_again, self.needs, self.past, self._decisions[at], self.open)
        )


class Summary(FeatureOverlay[Needs]):
    """Closing it closes the review beneath, unless the player is going there."""

    scene = SummarySheet
    pauses = False

    def __init__(self, needs: Needs, review: Review) -> None:
        super().__init__(needs)
        self._review, self._to_steps = review, False

    def closed(self) -> None:
        if not self._to_steps:
            self._review.close()

    def _go(self, step: int) -> None:
        self._review.go(step)
        self._to_steps = True
        self.close()

    def screen(self) -> SummaryScreen:
        review, judged = self._review, self._review.judged
        worst = judged and judged.lesson
        steps = (
            Offer("steps", _("See that move"), partial(self._go, worst.at))
            if worst
            else Offer("steps", _("Step through"), partial(self._go, 0))
        )
        result = verdicts.net_words(judged.net) if judged else _("The coach is thinking…")
        play = verdicts.how_played(judged) if judged else ""
        if review.onlooker:
            table = review.position(review.steps).view.table
            result = (
                who_won(table, table.outcome, review.names) if table.outcome else verdicts.net_words(None)
            )
            play = _("Press a player, and the coach will review their choices.")
        elif judged and review.past.info.players[review.seat].bot:
            if judged.net is not None:
                result = f"{review.names.seats[review.seat]}: {signed(judged.net)}"
            play = " ".join((_("The coach speaks as if you sat in this seat."), play))
        return SummaryScreen(
            seats=self._seats(),
            position=review.position(worst.at if worst else review.steps),
            result=result,
            play=play,
            figures=_figures(judged) if judged else (),
            lesson=review.comment(worst.at) if worst else None,
            marks=review.marks,
            go=self._go,
            offers=(
                Offer(
                    "share",
                    _("Share"),
                    opener(
                        Share,
                        fill_needs(ShareNeeds, self.needs),
                        review.past.record,
                        review.past.info.players,
                    ),
                ),
                steps,
            ),
        )

    def _seats(self) -> tuple[Offer, ...]:
        review = self._review
        persons = people(review.past.info.players) or range(len(review.past.info.players))
        return tuple(
            Offer(
                f"seat={seat}",
                review.names.seats[seat],
                partial(review.judge, seat),
                selected=seat == review.seat and not review.onlooker,
            )
            for seat in persons
            if len(persons) > 1
        )


def _figures(judged: RoundReview) -> tuple[tuple[str, str], ...]:
    """Best play, choices and luck. Luck takes the others' rounding, so that they add up to the result as shown."""
    if judged.luck is None or not judged.decisions:
        return ()
    par, cost = round(judged.par, 1), round(judged.cost, 1)
    luck = judged.luck + judged.skill - (par - cost)
    return (
        (_("Best play, on average"), verdicts.signed(par)),
        (_("Your choices"), verdicts.signed(-cost)),
        (_("Luck, this time"), verdicts.signed(luck)),
    )


_AT_A_TIME = 20


class Rounds(FeatureOverlay[Needs]):
    """Lists the rounds played; or, given a match's `deals`, only those."""

    scene = RoundsSheet

    def __init__(self, needs: Needs, deals: Sequence[PastRound] = ()) -> None:
        super().__init__(needs)
        self._deals, self._listed = deals, tuple(deals or needs.played.rounds)
        self._latest = deals[-1].info.deal if deals else needs.played.finished
        self._rows: list[tuple[Hand, Offer]] = []
        self._list_more()

    def screen(self) -> RoundsScreen:
        more = len(self._rows) < len(self._listed)
        older = Offer("older", _("Older rounds"), self._list_more) if more else None
        return RoundsScreen(tuple(self._rows), older, self._note())

    def _note(self) -> str:
        if self._deals:
            missing = self._latest > len(self._deals)
            kept = (
                _("Deals before deal {deal} were not kept.", deal=self._deals[0].info.deal) if missing else ""
            )
            return " ".join((_("Press one for its review."), kept)).strip()
        if held := len(self.needs.played.held):
            return ngettext(
                "{count} round of the match will be here when it ends.",
                "{count} rounds of the match will be here when it ends.",
                held,
            )
        if self._listed:
            return _(
                "Press one for its review. After the game closes, only a saved match’s or evening’s deals stay here."
            )
        return _("Finish a round, and it will be here to review.")

    def _list_more(self) -> None:
        listed = len(self._rows)
        for back, past in enumerate(islice(reversed(self._listed), listed, listed + _AT_A_TIME), listed):
            self._rows.append(self._row(self._latest - back, past))

    def _row(self, number: int, past: PastRound) -> tuple[Hand, Offer]:
        table, persons = past.record.final().table, people(past.info.players)
        assert table.outcome
        if len(persons) == 1:
            seat = persons[0]
            result = net_words(net(table, seat))
        else:
            seat, result = (
                table.outcome.winners[0],
                who_won(table, table.outcome, names_of(past.info.players)),
            )
        about = _("Round {number} · {table}", number=number, table=past.info.title_at(table))
        if past.info.deal:
            about = _("Deal {deal} · {table}", deal=past.info.deal, table=past.info.title_at(table))
        if table.rules.variation is not STANDARD:
            about += f" · {variation_name(table.rules.variation)}"
        held = past.record.deal.hands[seat]  # real cards may be unknown
        hand = in_order(held, table.rules, table.joker)[0] if held else ()
        return hand, Offer(f"round{number}", result, partial(open_review, self.needs, past), about)
