"""A chance, as so many times in ten."""

from game.text.language import _, ngettext


def how_often(chance: float) -> str:
    tenths = round(10 * chance)
    if tenths in (0, 10):
        return _("more than 9 times in 10") if tenths else _("less than 1 time in 10")
    return ngettext("about {count} time in 10", "about {count} times in 10", tenths)


def how_seldom(chance: float) -> str:
    """The same, with "only" where it is under a half."""
    tenths = round(10 * chance)
    if not 0 < tenths < 5:
        return how_often(chance)
    return ngettext("only about {count} time in 10", "only about {count} times in 10", tenths)
