"""A kept mistake as a puzzle. The decision is the same, but it cannot be known by its suits."""

from functools import partial
from itertools import permutations, takewhile
from random import Random, getrandbits

from game.coach.redraw import redraw
from game.engine.cards import SUITS, Card
from game.engine.job import Job
from game.engine.shuffle import Deal
from game.features.learn import Needs
from game.features.learn.mistakes.outdated import forget, is_outdated
from game.features.learn.puzzles.activity import Question
from game.features.learn.puzzles.model import Position
from game.features.learn.scenes.answer import Gain
from game.features.progress.mistakes import due, with_answer
from game.features.progress.model import WAITS, Mistake
from game.play.today import today
from game.records.toml import read_record_text
from game.text.language import _, ngettext
from game.ui.screen import Intent, Offer

_SWAPS = [swap for swap in permutations(SUITS) if all(map(str.__ne__, swap, SUITS))]  # no suit stays


def position_before(record_text: str, faces: tuple[str, ...], rivals: tuple[str, ...]) -> Position:
    """The record's last action is the mistake."""
    record = read_record_text(record_text)
    return Position(record._replace(actions=record.actions[:-1]), faces, rivals)


def disguised(position: Position, seed: int) -> Job[Position]:
    """The same position with every suit changed, and the unseen cards dealt again in keeping with the betting."""
    suits, (hands, joker, _seed) = (
        dict(zip(SUITS, Random(seed).choice(_SWAPS), strict=True)),
        position.record.deal,
    )

    def changed(card: Card) -> Card:
        return Card(card.rank, suits[card.suit])

    dealt = Deal(tuple(tuple(map(changed, hand)) for hand in hands), joker and changed(joker))
    record = position.record._replace(deal=dealt)
    redrawn = yield from redraw(record, position.faces.index(""), position.rivals, seed)
    return position._replace(record=record._replace(deal=redrawn or dealt))


class MistakeQuestion(Question):
    def __init__(self, needs: Needs, mistake: Mistake, position: Position, back: Intent | None) -> None:
        super().__init__(needs, position, back)
        self._mistake = mistake

    def occasion(self) -> str:
        return _("Your mistake, rearranged")

    def what_next(self) -> Offer:
        if due(self.needs.progress.value, today()):
            return Offer("next", _("Next mistake"), partial(start_mistake, self.needs, self.back))
        return Offer("next", _("Done for today"), self.leave)

    def note(self, right: bool) -> Gain:
        rights = self._mistake.rights + 1 if right else 0
        self.needs.progress.change(partial(with_answer, mistake=self._mistake, right=right, day=today()))
        if not right:
            words = _("It will come back today.")
        elif rights > len(WAITS):
            words = _("Mended! It will not come back.")
        else:
            words = ngettext(
                "It will come back in {count} day.", "It will come back in {count} days.", WAITS[rights - 1]
            )
        return Gain(words, rights / (len(WAITS) + 1))


def start_mistake(needs: Needs, back: Intent | None = None) -> None:
    """The first that is due, once its cards have been dealt again."""
    # Some may have come from an import or another tab, since Learn was opened.
    forget(needs, [one.record for one in takewhile(is_outdated, due(needs.progress.value, today()))])
    waiting, asked_from = due(needs.progress.value, today()), (needs.stack.activity, *needs.stack.overlays)
    if not waiting:  # another tab has answered it
        return
    mistake = waiting[0]

    def begin(position: Position) -> None:
        if (needs.stack.activity, *needs.stack.overlays) == asked_from:
            MistakeQuestion(needs, mistake, position, back).begin()

    position = position_before(mistake.record, mistake.faces, mistake.rivals)
    needs.jobs.start("disguise", disguised(position, getrandbits(53)), begin)
