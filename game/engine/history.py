"""A sequence that only grows, so that the states of a long round can share one list of its moves."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TypeVar, overload

T = TypeVar("T")


class History(Sequence[T]):
    """The start of a list that longer histories go on filling. It compares and prints as a tuple."""

    __slots__ = ("_items", "_length")

    def __init__(self, items: list[T]) -> None:
        self._items, self._length = items, len(items)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        return islice(self._items, self._length)

    def __reversed__(self) -> Iterator[T]:
        return map(self._items.__getitem__, range(self._length - 1, -1, -1))

    @overload
    def __getitem__(self, at: int) -> T: ...
    @overload
    def __getitem__(self, at: slice) -> tuple[T, ...]: ...
    def __getitem__(self, at: int | slice) -> T | tuple[T, ...]:
        places = range(self._length)
        if isinstance(at, slice):
            return tuple(map(self._items.__getitem__, places[at]))
        return self._items[places[at]]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, History | tuple) or len(other) != self._length:
            return False
        return tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))


def extended(past: Sequence[T], item: T) -> History[T]:
    """`past` is unchanged. It is copied only if something else has already followed it."""
    items = past._items if isinstance(past, History) and past._length == len(past._items) else list(past)
    items.append(item)
    return History(items)
