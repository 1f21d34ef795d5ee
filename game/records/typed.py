"""Cards, seeds and actions as people type them."""

import re
import unicodedata

from game.engine.cards import RANKS, Card, Hand
from game.engine.shuffle import LARGEST_SEED
from game.engine.state import Action, Verb
from game.text.language import _

_SUITS = str.maketrans("♣♦♥♠♧♢♡♤❤", "cdhscdhsh")
_UNSEEN = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200b\u200e\u200f\u2060\ufeff"))
_CARD = re.compile(r"(10|[2-9tjqka]) ?([cdhs])[ ,]*")
_ACTION = re.compile(r"(\d{1,9})[ :,.]*([^\s\d]+) ?(-?\d{1,18})?")
_VERBS = {verb.value: verb for verb in Verb} | {
    "chaal": Verb.BET,
    "blind": Verb.BET,
    "pack": Verb.FOLD,
    "चाल": Verb.BET,
    "पैक": Verb.FOLD,
    "शो": Verb.SHOW,
}


class InputError(ValueError):
    """Something typed, opened or stored cannot be used. The message is one line, for a person."""

    def __init__(self, message: str, action: int | None = None) -> None:
        super().__init__(message)
        self.action = action  # the number of the illegal action, from 1


def quoted(value: object) -> str:
    """A bad value, fit for a one-line message."""
    text = str(value).lower() if isinstance(value, bool) else str(value)
    text = "".join(letter if letter.isprintable() else " " for letter in text[:41])
    return f'"{text[:40]}…"' if len(text) > 40 else f'"{text}"'


def plain(text: str) -> str:
    """Lower case and single spaces, without the marks that phones add unseen."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_UNSEEN).lower().split())


def read_cards(text: str) -> Hand:
    typed, found, at = plain(text).translate(_SUITS).strip(" ,"), [], 0
    while at < len(typed):
        match = _CARD.match(typed, at)
        if not match:
            word = quoted(re.split("[ ,]", typed[at:])[0])
            raise InputError(_("{word} is not a card; write a rank and a suit, as in Ks or 10h", word=word))
        found.append(Card(RANKS.index(match[1].replace("10", "t").upper()) + 2, match[2]))
        at = match.end()
    return tuple(found)


def read_hand(text: str, size: int) -> Hand:
    hand = read_cards(text)
    if len(hand) != size:
        raise InputError(
            _("{hand} should be {size} cards, not {count}", hand=quoted(text), size=size, count=len(hand))
        )
    return hand


def read_joker(text: str) -> Card:
    found = read_cards(text)
    if len(found) != 1:
        raise InputError(_("the joker is one card, not {text}", text=quoted(text)))
    return found[0]


def refuse_repeats(*hands: Hand) -> None:
    every = [card for hand in hands for card in hand]
    for card in every:
        if every.count(card) > 1:
            raise InputError(_("the card {card} is repeated", card=card))


def read_seed(text: str) -> int:
    if re.fullmatch(r"[0-9]{1,20}", text.strip()) and 1 <= int(text) <= LARGEST_SEED:
        return int(text)
    raise InputError(
        _("a seed is a whole number from 1 to {largest}, not {text}", largest=LARGEST_SEED, text=quoted(text))
    )


def read_action(text: str) -> Action:
    match = _ACTION.fullmatch(plain(text))
    if not match or match[2] not in _VERBS:
        words = ", ".join(Verb)
        raise InputError(
            _("{text} is not an action; write a seat and one of: {words}", text=quoted(text), words=words)
        )
    return Action(int(match[1]) - 1, _VERBS[match[2]], int(match[3]) if match[3] else None)


def spell_action(action: Action) -> str:
    return f"{action.seat + 1} {action.verb}" + ("" if action.amount is None else f" {action.amount}")
