"""The rules in force, briefly."""

from game.engine.orders import REVERSED
from game.engine.rules import PRACTICE, Rules
from game.engine.variations import Variation
from game.text.hands import index, runs_in_order, variation_name, variation_rule
from game.text.language import _, ngettext


def sequence_order(rules: Rules) -> str:
    """The note under the pictured hands."""
    order = rules.variation.order
    if order.numbered:
        return _("Runs, pairs and suits count for nothing.")
    runs = runs_in_order(rules.a23, order)
    note = _("Runs, best first: {runs}. K-A-2 is no run. Suits never break a tie.", runs=runs)
    return note + (" " + _("In these pictures no card counts as wild.") if rules.variation.is_wild else "")


def _part(part: Variation, rules: Rules) -> str:
    sentences = [f"{variation_name(part)}: {variation_rule(part)}"]
    if part.chooses:
        sentences.append(_("At this table: {ranks}.", ranks=", ".join(map(index, rules.wild))))
    if part.is_wild:
        sentences.append(_("A wild card wears a gold band, and stands for the card that helps most."))
    return " ".join(sentences)


def _how_they_join(variation: Variation) -> list[str]:
    """What needs saying only because these variations are played together."""
    sentences = []
    if variation.is_wild and variation.hand_size > 3:
        sentences.append(_("Wilds are found among all your cards, before the three are picked."))
    if variation.order is REVERSED and variation.hand_size > 3:
        sentences.append(_("The best three are those that make the lowest hand."))
    if variation.order is REVERSED and variation.is_wild:
        sentences.append(_("A wild card makes your hand as low as it can, but cannot break up a pair."))
    return sentences


def chaal_climb(rules: Rules) -> str:
    """What the limits come to, in chips."""
    first, top = 2 * rules.boot, rules.chaal_limit * rules.boot
    if top == first:
        return _("The chaal is always {first}: nobody can raise.", first=first)
    if top:
        return _(
            "The chaal starts at {first}. Raises can take it to {top}, and no higher.", first=first, top=top
        )
    return _(
        "The chaal starts at {first}. Each raise can double it, until the pot reaches {cap}.",
        first=first,
        cap=rules.cap,
    )


def _chaal_limit(rules: Rules) -> str:
    if not rules.top_stake:
        return ""
    return _(
        "Chaal limit: no seen bet may pass {seen}, and no blind bet {blind}. Once it is reached, nobody can raise.",
        seen=2 * rules.top_stake,
        blind=rules.top_stake,
    )


def _refusals(rules: Rules) -> str:
    most = rules.sideshow_refusals
    if isinstance(most, str) or not rules.sideshow:
        return ""
    if most == 0:
        return _("At this table a sideshow cannot be refused.")
    return ngettext(
        "In one deal you may refuse {count} sideshow. After that you must accept.",
        "In one deal you may refuse {count} sideshows. After that you must accept.",
        most,
    )


def _show(rules: Rules) -> str:
    return " ".join(
        (
            _("Show: with two seats left, pay your smallest bet to compare hands."),
            _("A seen seat pays 4× the stake to ask a blind one.")
            if rules.show_blind
            else _("A seen seat cannot ask a blind one."),
            _("Equal hands split the pot.") if rules.show_tie == "split" else _("The asker loses a tie."),
        )
    )


def rulebook(rules: Rules, real_cards: bool = False, own_game: str = "") -> list[str]:
    opening = _(
        "Each seat pays the boot of {boot}. Win the pot as the last seat in, or with the best hand.",
        boot=rules.boot,
    )
    looking = _(
        "You start blind. Looking is free at any moment, and makes you seen for the rest of the round."
    )
    show = _show(rules)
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
    own = _(
        "{game} is your own game. Hands rank as your family says, and you name each winner.", game=own_game
    )
    paragraphs = [
        *([own] if own_game else (_part(part, rules) for part in rules.variation.parts)),
        " ".join(_how_they_join(rules.variation)),
        opening,
        looking,
        _(
            "Blind, bet 1× to 2× the stake. Seen, bet an even amount from 2× to 4×. Your bet sets the next stake."
        ),
        _chaal_limit(rules),
        ngettext(
            "After {count} blind bet you must look.",
            "After {count} blind bets you must look.",
            rules.blind_limit,
        )
        if rules.blind_limit
        else "",
        show,
        _(
            "Sideshow: with three or more seats in, a seen seat may pay a chaal and ask the seen seat before it to"
            " compare in private. If that seat accepts, the lower hand folds; on a tie, the asker."
        )
        if rules.sideshow
        else _("Sideshows are off."),
        _refusals(rules),
        _("Showdown: once a turn you may propose, for free, that everyone shows. One refusal ends it."),
        _(
            "At a pot of {cap} or more, every active hand shows. Equal best hands split the pot.",
            cap=rules.cap,
        ),
        _("The winner deals next. Of several winners, the first clockwise from the dealer.")
        if rules.winner_deals
        else "",
        _(
            "Chips carry over. A seat that runs short borrows {loan}; standings count chips less loans.",
            loan=rules.stack_chips,
        ),
        _("With real cards, name the winner of each comparison, or enter the cards and let the game decide.")
        if real_cards and not own_game
        else "",
    ]
    return [paragraph for paragraph in paragraphs if paragraph]
