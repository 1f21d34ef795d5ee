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
    note = _("Runs, best first: {runs}. K-A-2 is not a run. No suit beats another.", runs=runs)
    return note + (" " + _("In these pictures no card counts as wild.") if rules.variation.is_wild else "")


def _part(part: Variation, rules: Rules, real_cards: bool) -> str:
    sentences = [f"{variation_name(part)}: {variation_rule(part)}"]
    if part.chooses:
        sentences.append(_("At this table: {ranks}.", ranks=", ".join(map(index, rules.wild))))
    if part.is_wild:
        sentences.append(_("A wild card stands for the card that helps you most."))
    if part.is_wild and not real_cards:
        sentences.append(_("It wears a gold band."))
    return " ".join(sentences)


def _how_they_join(variation: Variation) -> list[str]:
    """What needs saying only because these variations are played together."""
    sentences = []
    if variation.is_wild and variation.hand_size > 3:
        sentences.append(_("Any of your cards can be wild. Then your best three count."))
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
        "Chaal limit: you can bet up to {seen} seen, or {blind} blind. From there, nobody can raise.",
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
            _("Show: when only two of you are left, pay your smallest bet to compare cards."),
            _("If you are seen and the other is blind, it costs 4× the stake.")
            if rules.show_blind
            else _("Once seen, you cannot ask a blind player."),
            _("Equal hands split the pot.")
            if rules.show_tie == "split"
            else _("On a tie, whoever asked loses."),
        )
    )


def rulebook(rules: Rules, real_cards: bool = False, own_game: str = "") -> list[str]:
    opening = _(
        "Everyone puts the boot of {boot} into the pot. You win it with the best hand, or when all the"
        " others pack.",
        boot=rules.boot,
    )
    looking = _(
        "You start blind. Looking is free at any moment, and makes you seen for the rest of the round."
    )
    folding, show = _("Fold (pack) to leave the round. What you paid stays in the pot."), _show(rules)
    if rules == PRACTICE:
        return [
            opening,
            looking,
            _(
                "Blind, you pay 1× the stake, or raise with 2×. Seen, you pay 2× (chaal) or 4×. A raise doubles the stake."
            ),
            folding,
            show,
            _(
                "Cap: once a bet takes the pot to 64 or more, everyone still in shows. Equal best hands split"
                " the pot."
            ),
            _("Everyone starts each deal with 256 chips. Chips are free, and worth nothing."),
        ]
    own = _(
        "{game} is your own game. Hands rank as your family says, and you name each winner.", game=own_game
    )
    paragraphs = [
        *([own] if own_game else (_part(part, rules, real_cards) for part in rules.variation.parts)),
        " ".join(_how_they_join(rules.variation)),
        opening,
        looking,
        _(
            "Blind, you pay the stake to stay in. Seen, you pay double: the chaal. Raise up to twice your"
            " price, and the stake goes up for everyone."
        ),
        folding,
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
            "Sideshow: with three or more still in, pay a chaal and ask the player before you to compare"
            " cards in private. You must both be seen. If they accept, the weaker hand packs; on a tie, you do."
        )
        if rules.sideshow
        else _("Sideshows are off at this table."),
        _refusals(rules),
        _("Showdown: once a turn you may ask everyone to show, for free. If anyone says no, play goes on."),
        _(
            "When the pot reaches {cap}, everyone still in shows. Equal best hands split the pot.",
            cap=rules.cap,
        ),
        _("The winner deals next. After a split pot, it is the first winner to the dealer’s left.")
        if rules.winner_deals
        else "",
        _(
            "Your chips carry over to the next deal. If you run short, the bank lends you {loan}, which"
            " comes off your score.",
            loan=rules.stack_chips,
        ),
        _("With real cards, say who won each show, or enter the cards and let the game decide.")
        if real_cards and not own_game
        else "",
        "" if real_cards else _("On your turn, More has the smaller raises and Showdown."),
    ]
    return [paragraph for paragraph in paragraphs if paragraph]
