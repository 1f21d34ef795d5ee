"""A mistake that an earlier judge found may be none to this one. It goes without a word."""

from collections.abc import Collection
from functools import partial

from game.coach.judge import can_judge, judge
from game.coach.verdicts import Grade, graded
from game.engine.job import Job
from game.engine.view import view_of
from game.features.learn import Needs
from game.features.progress.model import Mistake, Progress
from game.records.toml import read_record_text


def is_outdated(mistake: Mistake) -> bool:
    record = read_record_text(mistake.record)
    *earlier, action = record.actions
    view = view_of(record._replace(actions=tuple(earlier)).final(), action.seat)
    return not can_judge(view) or graded(judge(view), action).grade is not Grade.MISTAKE


def forget_outdated(needs: Needs) -> None:
    """They are judged one at a time, between frames."""

    def outdated() -> Job[set[str]]:
        found = set()
        for mistake in needs.progress.value.mistakes:
            if is_outdated(mistake):
                found.add(mistake.record)
            yield
        return found

    if needs.progress.value.mistakes:
        needs.jobs.start("outdated mistakes", outdated(), partial(forget, needs))


def forget(needs: Needs, records: Collection[str]) -> None:
    def without(old: Progress) -> Progress:
        return old._replace(mistakes=tuple(one for one in old.mistakes if one.record not in records))

    if records:
        needs.progress.change(without)
        needs.stack.changed()
