"""Squaring up: who hands how many chips to whom, so that everyone ends at zero."""

from collections.abc import Sequence
from typing import NamedTuple


class Transfer(NamedTuple):
    giver: int  # each is a place in the list of nets
    taker: int
    chips: int


def transfers(nets: Sequence[int]) -> tuple[Transfer, ...]:
    """At most one fewer than there are people, each giver's together. Nobody both gives and takes.

    `nets` is what each has won or lost. Raises ValueError unless they sum to zero.
    """
    if sum(nets):
        raise ValueError("the wins and losses do not sum to zero")
    left, made = list(nets), []
    while any(left):
        # Each transfer clears somebody. Two people with opposite nets are cleared by one.
        loss = next((net for net in sorted(left) if net < 0 and -net in left), min(left))
        win = -loss if -loss in left else max(left)
        one = Transfer(left.index(loss), left.index(win), min(win, -loss))
        left[one.giver] += one.chips
        left[one.taker] -= one.chips
        made.append(one)
    return tuple(sorted(made, key=lambda one: (nets[one.giver], one.giver, -one.chips)))
