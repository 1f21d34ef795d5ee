"""The review of one seat's round: the judge's word on each decision, given only what the seat knew then."""

from enum import StrEnum
from typing import NamedTuple

from game.bots.position import Betting
from game.coach.judge import Judgement, can_judge, judge
from game.coach.tips import Tip, tip_for
from game.engine.job import Job
from game.engine.options import price
from game.engine.play import apply, start
from game.engine.record import Record
from game.engine.state import Action, Chips, Status, Table, Verb
from game.engine.view import View, view_of

_TRIFLE = 0.2  # of the margin: a move that costs no more is as good as the best
_MOVES_A_SLICE = 16


class Grade(StrEnum):
    GOOD = "good"
    CLOSE = "close"
    MISTAKE = "mistake"


class Decision(NamedTuple):
    at: int  # its index in the record's actions
    action: Action
    grade: Grade
    cost: float  # chips, beside the advised move
    judgement: Judgement  # the very one that the coach gave
    tip: Tip | None = None

    @property
    def followed_tip(self) -> bool:
        return self.tip is not None and self.tip.verb is button_of(self.judgement.view.table, self.action)


class RoundReview(NamedTuple):
    decisions: tuple[Decision, ...]
    par: float  # what obeying the coach wins from this seat, on average, the boot included
    net: Chips | None  # what the round won or lost; None while the seat is still playing

    @property
    def cost(self) -> float:
        return sum(decision.cost for decision in self.decisions)

    @property
    def skill(self) -> float:
        """What these decisions win on average."""
        return self.par - self.cost

    @property
    def luck(self) -> float | None:
        return None if self.net is None else float(self.net) - self.skill

    @property
    def well_played(self) -> bool:
        """All its choices together cost less than would make any one of them a mistake."""
        return all(self.cost <= decision.judgement.margin for decision in self.decisions)

    @property
    def lesson(self) -> Decision | None:
        """The decision most worth another look: the dearest mistake, else the dearest close move."""
        doubtful = [decision for decision in self.decisions if decision.grade is not Grade.GOOD]
        return max(doubtful, key=lambda one: (one.grade is Grade.MISTAKE, one.cost), default=None)


def button_of(table: Table, action: Action) -> Verb:
    """A bet of more than the least is a raise."""
    return Verb.RAISE if (action.amount or 0) > price(table, action.seat, Verb.BET) else action.verb


def graded(judgement: Judgement, action: Action, tip: Tip | None = None) -> Decision:
    """Following a tip costs nothing, and nor does passing it by."""
    decision = Decision(len(judgement.view.table.moves), action, Grade.GOOD, 0.0, judgement, tip)
    if decision.followed_tip:
        return decision
    cost, margin = max(0.0, judgement.value - judgement.value_of(action)), judgement.margin
    grade = Grade.GOOD if cost <= _TRIFLE * margin else Grade.CLOSE if cost <= margin else Grade.MISTAKE
    return decision._replace(grade=grade, cost=cost)


def review_round(record: Record, seat: int) -> Job[RoundReview]:
    """A decision made with real cards that the game does not know is left out."""
    state, betting = start(record.rules, record.deal, record.dealer, record.chips), Betting(record.rules)
    view, decisions = view_of(state, seat), []
    before = state.table.chips[seat] - state.table.loans[seat] + record.rules.boot
    par = judge(view, betting=betting).value - record.rules.boot
    for index, action in enumerate(record.actions):
        decides = action.seat == seat and can_judge(view)
        state = apply(state, action)
        if decides:
            judgement = judge(view, betting=betting)
            decisions.append(graded(judgement, action, tip_for(judgement, record.habits, betting)))
        move = state.table.moves[-1]
        betting.note(move)
        learns = seat in move.compared or action == Action(seat, Verb.LOOK)
        view = view_of(state, seat) if learns else View(state.table, seat, view.hands)
        if decides or index % _MOVES_A_SLICE == 0:
            yield
    table = state.table
    settled = table.outcome or table.status[seat] is Status.FOLDED
    return RoundReview(
        tuple(decisions), par, table.chips[seat] - table.loans[seat] - before if settled else None
    )
