"""The review: a summary of one seat's round, over the round itself, step by step with the cards face up."""

from functools import partial
from typing import TYPE_CHECKING

from game.coach.verdicts import Decision, RoundReview, review_round
from game.engine.view import View
from game.features.review.exercise import try_again
from game.features.review.scenes import (
    Mark,
    ReviewScene,
    ReviewScreen,
    SummaryScreen,
    SummarySheet,
    WorstMove,
)
from game.play.overlays.odds import OddsOverlay
from game.play.overlays.share import Share
from game.play.rounds_played import PastRound
from game.play.stack import Overlay, opener
from game.text import verdicts
from game.text.commentary import as_sentence, latest, who_won, why_won
from game.text.language import _
from game.text.players import names_of, people
from game.text.reading import in_order
from game.ui.screen import Offer

if TYPE_CHECKING:
    from game.shell.game import Game

_MOST_MARKS = 40  # on the summary; the steps reach them all


def open_review(game: "Game", past: PastRound) -> None:
    review = Review(game, past)
    game.open(review)
    game.open(Summary(game, review))


class Review(Overlay):
    scene = ReviewScene
    pauses = True

    def __init__(self, game: "Game", past: PastRound) -> None:
        super().__init__(game)
        self.past, self.names = past, names_of(past.players)
        self._states = past.record.states()
        self.step = len(self._states) - 1
        self.judge(next(iter(people(past.players)), 0))

    def judge(self, seat: int) -> None:
        self.seat = seat
        self.judged: RoundReview | None = None
        self.marks: tuple[Mark, ...] = ()
        self._decisions: dict[int, Decision] = {}
        self.game.jobs.start("review", review_round(self.past.record, seat, self.past.rivals), self._arrived)

    def _arrived(self, judged: RoundReview) -> None:
        self.judged, self._decisions = judged, {decision.at: decision for decision in judged.decisions}
        self.marks = tuple(
            Mark(at, decision.grade, verdicts.grade_name(decision.grade), verdicts.chosen(decision))
            for at, decision in self._decisions.items()
        )
        self.game.changed()

    def closed(self) -> None:
        self.game.jobs.cancel("review")

    def go(self, step: int) -> None:
        self.step = min(max(step, 0), len(self._states) - 1)

    def screen(self) -> ReviewScreen:
        table, deal = self._states[self.step]
        view = View(table, None, tuple(hand or None for hand in deal.hands))
        decision = self._decisions.get(self.step)
        if decision:
            headline, comment = verdicts.verdict(decision), verdicts.advice(decision, self.names)
        elif table.outcome:
            won = as_sentence(who_won(table, table.outcome, self.names))
            headline, comment = latest(table, self.names), f"{won} {why_won(view, table.outcome)}"
        else:
            headline, comment = latest(table, self.names), ""
        return ReviewScreen(
            view=view,
            players=self.past.players,
            nearest=self.seat,
            room=self.past.room,
            step=self.step,
            steps=len(self._states) - 1,
            go=self.go,
            marks=self.marks,
            headline=headline,
            grade=decision.grade if decision else "",
            comment=comment,
            ways_out=(
                Offer("summary", _("Summary"), opener(Summary, self.game, self)),
                Offer("close", _("Close"), self.close),
            ),
            offers=(self._details(decision), self._retry()),
        )

    def _details(self, decision: Decision | None) -> Offer:
        if not decision:
            return Offer(
                "odds", _("Odds"), self.game.changed, reason=_("Step to one of your decisions first.")
            )
        return Offer("odds", _("Odds"), opener(OddsOverlay, self.game, decision.judgement, ask_expert=True))

    def _retry(self) -> Offer:
        """From the decision on show, or else from the nearest one."""
        offer = Offer("retry", _("Try again"), self.game.changed)
        if not all(self.past.record.deal.hands):
            return offer._replace(reason=_("The game does not know all of these cards."))
        if not self._decisions:
            return offer._replace(reason=_("There was no decision to judge."))
        at = max((at for at in self._decisions if at <= self.step), default=min(self._decisions))
        return offer._replace(intent=partial(try_again, self.game, self.past, self._decisions[at]))


class Summary(Overlay):
    """Closing it closes the review beneath, unless the player is going there."""

    scene = SummarySheet

    def __init__(self, game: "Game", review: Review) -> None:
        super().__init__(game)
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
        rules, deal = review.past.record.rules, review.past.record.deal
        worst = judged and judged.lesson
        steps = (
            Offer("steps", _("See that move"), partial(self._go, worst.at))
            if worst
            else Offer("steps", _("Step through"), partial(self._go, 0))
        )
        return SummaryScreen(
            seats=self._seats(),
            hand=in_order(hand, rules, deal.joker)[0] if (hand := deal.hands[review.seat]) else None,
            result=verdicts.net_words(judged.net) if judged else _("The coach is thinking…"),
            play=verdicts.how_played(judged) if judged else "",
            figures=_figures(judged) if judged else (),
            lesson=WorstMove(worst.grade, verdicts.verdict(worst), verdicts.advice(worst, review.names))
            if worst
            else None,
            marks=review.marks[:_MOST_MARKS],
            go=self._go,
            offers=(
                Offer("close", _("Close"), self.close),
                Offer("share", _("Share"), opener(Share, self.game, review.past.record, review.past.players)),
                steps,
            ),
        )

    def _seats(self) -> tuple[Offer, ...]:
        review = self._review
        persons = people(review.past.players) or range(len(review.past.players))
        return tuple(
            Offer(
                f"seat={seat}",
                review.names.seats[seat],
                partial(review.judge, seat),
                selected=seat == review.seat,
            )
            for seat in persons
            if len(persons) > 1
        )


def _figures(judged: RoundReview) -> tuple[tuple[str, str], ...]:
    """They add up to the round's result as they are shown, so luck takes the others' rounding."""
    if judged.luck is None or not judged.decisions:
        return ()
    par, cost = round(judged.par, 1), round(judged.cost, 1)
    luck = judged.luck + judged.skill - (par - cost)
    return (
        (_("Best play, on average"), verdicts.signed(par)),
        (_("Your choices"), verdicts.signed(-cost)),
        (_("Luck, this time"), verdicts.signed(luck)),
    )
