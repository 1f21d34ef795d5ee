"""Who wins among some hands, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.cards import Card, Hand, first_repeat
from game.engine.orders import REVERSED
from game.engine.rules import RANGES, Rules
from game.engine.strength import Played, played
from game.text.hands import card_name, hand_name, what_decided
from game.text.language import N_, _


class Verdict(NamedTuple):
    winners: tuple[int, ...]  # places in the list of hands, from 0
    why: str  # names hands by what they make, and not by whose they are
    hands: tuple[Played, ...]


class CompareError(ValueError):
    """The message is a sentence for the player."""

    def __init__(self, message: str, card: Card | None = None) -> None:
        super().__init__(message)
        self.card = card  # the repeated one


def who_wins(hands: Sequence[Hand], rules: Rules, joker: Card | None = None) -> Verdict:
    """Equal best hands all win: who asked for the comparison is not known here."""
    joker = joker if rules.variation.turns_up else None
    if len(hands) not in RANGES["seats"]:
        raise CompareError(_("Compare 2 to 10 hands."))
    if card := first_repeat((*hands, (joker,) if joker else ())):
        raise CompareError(_("The same card is there twice: {card}.", card=card_name(card)), card)
    if any(len(hand) != rules.hand_size for hand in hands):
        raise CompareError(_("Each hand needs {size} cards.", size=rules.hand_size))
    if rules.variation.turns_up and not joker:
        raise CompareError(_("This variation needs the turned-up card."))
    counted = tuple(played(hand, rules, joker) for hand in hands)
    ranked = sorted(counted, key=lambda hand: hand.strength, reverse=True)
    winners = tuple(at for at, hand in enumerate(counted) if hand.strength == ranked[0].strength)
    if len(winners) > 1:
        why = _("It is a tie at {hand}: suits never break one.", hand=hand_name(ranked[0]))
    else:
        why = what_decided(ranked[0], ranked[1])
        usual = rules._replace(a23=Rules().a23)
        if rules != usual and who_wins(hands, usual, joker).winners != winners:
            why += " " + _("That is by your house rule for A-2-3.")
    deciding = ranked[: max(2, len(winners))]
    if any(any(hand.wild) for hand in deciding):
        low = N_("Each wild card makes its hand as low as it can.")
        why += " " + _(
            low
            if rules.variation.order is REVERSED
            else N_("Each wild card counts as the card that helps most.")
        )
    if rules.hand_size > 3:
        why += " " + _("Only the best three cards count.")
    return Verdict(winners, why, counted)
