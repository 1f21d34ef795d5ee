"""The words for squaring up. They speak of chips, and never of money."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.squaring import Transfer, transfers
from game.text.language import _, ngettext
from game.text.race import place_of, signed


class Balance(NamedTuple):
    """What one person has won or lost."""

    name: str
    face: str
    net: int


def transfers_among(balances: Sequence[Balance]) -> tuple[Transfer, ...]:
    return transfers([one.net for one in balances])


def placed(balances: Sequence[Balance]) -> list[tuple[int, Balance]]:
    """Everyone with their place, the winner first."""
    nets = [one.net for one in balances]
    return sorted(((place_of(nets, at), one) for at, one in enumerate(balances)), key=lambda pair: pair[0])


def hands_over(transfer: Transfer, balances: Sequence[Balance]) -> str:
    return ngettext(
        "{giver} hands {count} chip to {taker}",
        "{giver} hands {count} chips to {taker}",
        transfer.chips,
        giver=balances[transfer.giver].name,
        taker=balances[transfer.taker].name,
    )


def all_level() -> str:
    return _("Everyone is level. No chips change hands.")


def results_text(about: str, balances: Sequence[Balance]) -> list[str]:
    """A heading, and a line for each person. No line begins with a name, which a spreadsheet could take for a formula."""
    lines = (f"{place}. {one.name}: {signed(one.net)}" for place, one in placed(balances))
    return [_("Teen Patti") + f" · {about}", *lines]


def square_up_text(about: str, balances: Sequence[Balance]) -> str:
    moves = [f"• {hands_over(one, balances)}" for one in transfers_among(balances)]
    squaring = [_("To square up"), *moves] if moves else [all_level()]
    return "\n".join([*results_text(about, balances), "", *squaring, ""])
