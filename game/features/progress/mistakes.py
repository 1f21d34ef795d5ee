"""Which mistakes are kept, and when each comes back."""

from collections.abc import Sequence
from functools import partial
from zlib import crc32

from game.bots.standing import standing
from game.coach.verdicts import Decision, Grade, RoundReview, review_round
from game.engine.record import Record
from game.features.progress import Needs
from game.features.progress.model import (
    LARGEST_NUMBER,
    LONGEST_RECORD,
    MOST_LOSSES,
    MOST_MISTAKES,
    WAITS,
    Mistake,
    Progress,
    ProgressFile,
)
from game.play.host import WEIGHTS
from game.play.round import Round
from game.play.today import today
from game.records.toml import write_record


def review_and_keep(needs: Needs, round: Round) -> None:
    """Judges the move that the lone player has just made, if they have asked for that. The deal may never be finished."""
    progress = ProgressFile(needs.storage)
    if not progress.value.keep_mistakes:
        return
    record, rivals = round.record._replace(names=()), tuple(round.info.rivals)
    faces = tuple(player.bot or "" for player in round.players)

    def keep(review: RoundReview) -> None:
        if not review.decisions:
            return
        decision, found = review.decisions[-1], []
        cost = decision.cost if decision.grade is Grade.MISTAKE else 0
        if cost and decision.judgement.best:  # a look out of turn has no position to ask about
            found.append(Mistake(_cut(record, decision), faces, rivals, _kind(decision), today()))
        lost = int(10 * cost / record.rules.boot + 0.5)
        progress.change(partial(with_move, found=found, lost=lost, new_deal=len(review.decisions) == 1))
        needs.stack.changed()

    name, job = f"mistakes {round.serial} {len(record.actions)}", review_round(record, round.people[0])
    needs.host.load(WEIGHTS, lambda came: needs.jobs.start(name, job, keep) if came else None)


def _cut(record: Record, decision: Decision) -> str:
    """The record up to the mistake, without the seed, from which the next Practice deal could be worked out."""
    dealt = record.deal._replace(seed=None)
    return write_record(record._replace(deal=dealt, actions=record.actions[: decision.at + 1]))


def _kind(decision: Decision) -> str:
    judgement = decision.judgement
    table, hand = judgement.view.table, judgement.view.hand
    tenth = int(10 * standing(hand, table)) if hand else None
    against = len(judgement.reads), any(read.bets for read in judgement.reads)
    facts = f"{table.rules.table} {table.rules.variation.name} {tenth} {against} {judgement.best}"
    return f"{crc32(facts.encode()):08x}"


def with_move(old: Progress, found: Sequence[Mistake], lost: int, new_deal: bool) -> Progress:
    """Adds a move's mistake, and its cost to the deal's. Consent is checked again: another tab may have taken it back."""
    if not old.keep_mistakes:
        return old
    fitting = (mistake for mistake in found if len(mistake.record) <= LONGEST_RECORD)
    kept = list({mistake.kind: mistake for mistake in (*old.mistakes, *fitting)}.values())
    while len(kept) > MOST_MISTAKES:
        kept.remove(min(kept, key=lambda mistake: mistake.rights))  # the oldest that has not been begun
    *earlier, so_far = (*old.losses, 0) if new_deal or not old.losses else old.losses
    losses = (*earlier, min(so_far + lost, LARGEST_NUMBER))
    return old._replace(mistakes=tuple(kept), losses=losses[-MOST_LOSSES:])


def due(progress: Progress, day: int) -> list[Mistake]:
    """Those to practise. There are none while My mistakes is off."""
    return [mistake for mistake in progress.mistakes if progress.keep_mistakes and mistake.due <= day]


def with_answer(old: Progress, mistake: Mistake, right: bool, day: int) -> Progress:
    """A wrong answer sends it to the back of today's queue."""
    if mistake not in old.mistakes:  # answered or erased in another tab
        return old
    others = tuple(other for other in old.mistakes if other != mistake)
    if right and mistake.rights == len(WAITS):
        return old._replace(mistakes=others, mended=min(old.mended + 1, LARGEST_NUMBER))
    wait, rights = (WAITS[mistake.rights], mistake.rights + 1) if right else (0, 0)
    return old._replace(mistakes=(*others, mistake._replace(due=day + wait, rights=rights)))


def erased(old: Progress) -> Progress:
    aside = tuple(item for item in old.aside if item[0] not in ("mistakes", "mended", "losses"))
    return old._replace(mistakes=(), mended=0, losses=(), aside=aside)
