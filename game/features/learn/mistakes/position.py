"""A kept mistake as a puzzle. The decision is the same, but it cannot be known by its suits."""

from itertools import permutations
from random import Random

from game.coach.redraw import redraw
from game.engine.cards import SUITS, Card
from game.engine.job import Job
from game.engine.shuffle import Deal
from game.features.learn.puzzles.model import Position
from game.records.toml import read_record_text

_SWAPS = [swap for swap in permutations(SUITS) if all(map(str.__ne__, swap, SUITS))]  # no suit stays


def position_before(record_text: str, faces: tuple[str, ...], rivals: tuple[str, ...]) -> Position:
    """The record's last action is the mistake."""
    record = read_record_text(record_text)
    return Position(record._replace(actions=record.actions[:-1]), faces, rivals)


def disguised(position: Position, seed: int) -> Job[Position]:
    """Every suit changes, and the unseen cards are dealt again in keeping with the betting."""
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
