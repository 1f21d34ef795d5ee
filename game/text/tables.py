"""The words in which the two tables differ, by the table's name."""

from typing import NamedTuple

from game.text.language import N_


class TableWords(NamedTuple):
    title: str
    strip: str  # above the table
    limit: str  # beside the pot
    capped: str  # the finish, when the pot reaches it


TABLES = {
    "practice": TableWords(
        N_("Practice table"),
        N_("Boot {boot} · Blind stake {stake} · Cap {boots}× boot"),
        N_("cap {cap}"),
        N_("PRACTICE CAP SHOWDOWN"),
    ),
    "classic": TableWords(
        N_("Classic table"),
        N_("Boot {boot} · Blind stake {stake} · Limit {cap}"),
        N_("limit {cap}"),
        N_("POT LIMIT SHOWDOWN"),
    ),
}
