"""The words in which the two tables differ, by the table's name."""

from typing import NamedTuple

from game.engine.state import Finish
from game.text.language import N_


class TableWords(NamedTuple):
    title: str
    strip: str  # above the table
    limit: str  # beside the pot
    finishes: dict[Finish, str]  # how a round ended


TABLES = {
    "practice": TableWords(
        N_("Practice table"),
        N_("Boot {boot} · Blind stake {stake} · Cap {boots}× boot"),
        N_("cap {cap}"),
        {
            Finish.LAST_SEAT: N_("LAST SEAT STANDING"),
            Finish.SHOW: N_("TWO-SEAT SHOW"),
            Finish.CAP: N_("PRACTICE CAP SHOWDOWN"),
        },
    ),
    "classic": TableWords(
        N_("Classic table"),
        N_("Boot {boot} · Blind stake {stake} · Limit {cap}"),
        N_("limit {cap}"),
        {
            Finish.LAST_SEAT: N_("ALL OTHERS PACKED"),
            Finish.SHOW: N_("SHOW"),
            Finish.CAP: N_("POT LIMIT: ALL SHOW"),
            Finish.AGREED: N_("ALL AGREED TO SHOW"),
        },
    ),
}
