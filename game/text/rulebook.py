"""The rules in force, briefly."""

from game.engine.rules import PRACTICE, Rules
from game.text.hands import variation_name, variation_rule
from game.text.language import _


def sequence_order(rules: Rules) -> str:
    top = "A-2-3, A-K-Q" if rules.a23 == "highest" else "A-K-Q, A-2-3"
    return _("Runs go {top}, K-Q-J, and on down to 4-3-2. K-A-2 is no run. Suits never break a tie.", top=top)


def rulebook(rules: Rules) -> list[str]:
    opening = _(
        "Each seat pays the boot of {boot}. Win the pot as the last seat in, or with the best hand.",
        boot=rules.boot,
    )
    looking = _(
        "You start blind. Looking is free at any moment, and makes you seen for the rest of the round."
    )
    show = _(
        "Show: with two seats left, pay your smallest bet to compare hands. A seen seat cannot ask a blind one."
        " The asker loses a tie."
    )
    if rules == PRACTICE:
        return [
            opening,
            looking,
            _(
                "Blind, you pay 1× the stake, or raise with 2×. Seen, you pay 2× (chaal) or 4×. A raise doubles the stake."
            ),
            _("Fold to leave the round. What you paid stays in the pot."),
            show,
            _(
                "Cap: once a bet takes the pot to 64 or more, every active hand shows. Equal best hands split the pot."
            ),
            _("Each deal starts afresh with 256 chips a seat. Chips are free, and worth nothing."),
        ]
    variation = f"{variation_name(rules.variation)}: {variation_rule(rules.variation)}"
    paragraphs = [
        variation
        + (
            " " + _("A wild card wears a gold band, and stands for the card that helps most.")
            if rules.variation.is_wild
            else ""
        ),
        opening,
        looking,
        _(
            "Blind, bet 1× to 2× the stake. Seen, bet an even amount from 2× to 4×. Your bet sets the next stake."
        ),
        _("After {limit} blind bets you must look.", limit=rules.blind_limit) if rules.blind_limit else "",
        show,
        _(
            "Sideshow: with three or more seats in, a seen seat may pay a chaal and ask the seen seat before it to"
            " compare in private. If that seat accepts, the lower hand folds; on a tie, the asker."
        )
        if rules.sideshow
        else _("Sideshows are off in this match."),
        _("Showdown: once a turn you may propose, for free, that everyone shows. One refusal ends it."),
        _(
            "At a pot of {cap} or more, every active hand shows. Equal best hands split the pot.",
            cap=rules.cap,
        ),
        _(
            "Chips carry over. A seat that runs short borrows {loan}; standings count chips less loans.",
            loan=rules.stack_chips,
        ),
    ]
    return [paragraph for paragraph in paragraphs if paragraph]
