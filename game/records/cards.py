"""Cards as people type them: in letters, symbols or words, with the rank or the suit first."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from game.engine.cards import DECK, RANKS, SUITS, Card, Hand, first_repeat
from game.engine.rules import MOST_WILD_RANKS
from game.records import said
from game.records.plain import InputError, meaning, plain, quoted, words
from game.text.hands import RANK_NAMES, SUIT_NAMES
from game.text.language import SOURCE, _, catalogue, ngettext

Part = int | str  # a rank or a suit

_SYMBOLS = dict(zip("♣♦♥♠♧♢♡♤❤", "cdhscdhsh", strict=True))
_LETTERS: dict[str, Part] = {letter.lower(): rank for rank, letter in enumerate(RANKS, 2)}
_LETTERS |= {suit: suit for suit in SUITS} | _SYMBOLS
_PIECES = re.compile(f"\\d+|[{''.join(_SYMBOLS)}]|[^\\d{''.join(_SYMBOLS)}]+")
_VERSUS = re.compile(r"(?i) (?:vs?\.?|versus|against|/) ")
_LINKS = (*said.OF.split(), *said.AND.split())


@cache
def _vocabulary(code: str) -> dict[str, Part]:
    names: list[tuple[Part, str]] = [*enumerate(RANK_NAMES, 2), *SUIT_NAMES.items()]
    known = {plain(word): part for part, some in said.CARDS.items() for word in some.split()}
    known |= {plain(catalogue(code).gettext(name)): part for part, name in names}
    suits = [(word, part) for word, part in known.items() if isinstance(part, str) and not word.isascii()]
    known |= {word + ending: suit for word, suit in suits for ending in said.OF_ENDINGS.split()}
    return known | {str(rank): rank for rank in range(2, 11)}


@lru_cache(maxsize=256)
def _parts(word: str) -> list[Part] | None:
    """The ranks and suits in one word, such as "10h" or "KsQs"."""
    parts: list[Part] = []
    for piece in _PIECES.findall(plain(word)):
        if piece.isdecimal():
            piece = str(int(piece))
        # The letters of "jack" are all ranks and suits.
        if piece not in _vocabulary(SOURCE) and all(letter in _LETTERS for letter in piece):
            parts += [_LETTERS[letter] for letter in piece]
        elif part := meaning(piece, _vocabulary):
            parts.append(part)
        elif piece not in _LINKS:
            return None
    return parts


def read_cards(text: str) -> Hand:
    plain(text)  # refuses one that is too long
    found: list[Card] = []
    waiting: list[Part] = []  # half a card, from the words before
    typed: list[str] = []  # those words
    for word in words(text, keep="?"):
        parts = _parts(word)
        if parts == []:
            continue
        # Half a card is completed only by another half, or "d 8h K" would be read as two cards.
        if parts is None or (len(parts) > 1 and (waiting or len(parts) % 2)):
            raise _no_card(typed if waiting and parts else [word])
        waiting, typed = waiting + parts, [*typed, word]
        if len(waiting) > 1:
            for first, second in zip(waiting[::2], waiting[1::2], strict=True):
                rank, suit = (first, second) if isinstance(first, int) else (second, first)
                if not (isinstance(rank, int) and isinstance(suit, str)):
                    raise _no_card(typed[:1])
                found.append(Card(rank, suit))
            waiting, typed = [], []
    if waiting:
        raise _no_card(typed)
    return tuple(found)


def _no_card(typed: list[str]) -> InputError:
    word = quoted(" ".join(typed))
    return InputError(_("{word} is not a card; write a rank and a suit, as in Ks or 10h", word=word))


def read_hand(text: str, size: int) -> Hand:
    hand = read_cards(text)
    if len(hand) != size:
        raise InputError(
            ngettext(
                "{hand} has {count} card, and should have {size}",
                "{hand} has {count} cards, and should have {size}",
                len(hand),
                hand=quoted(text),
                size=size,
            )
        )
    return hand


def read_hands(texts: Sequence[str], size: int) -> list[Hand]:
    """A hand to a text; or else one row of cards, which is cut at each "vs" or dealt off in order."""
    row = " ".join(texts)
    if len(sides := _VERSUS.split(row)) > 1:
        return [read_hand(side, size) for side in sides]
    if len(texts) > 1 and any(_count(text) > 1 for text in texts):
        return [read_hand(text, size) for text in texts]
    found = read_cards(row)
    if len(found) % size:
        raise InputError(_("{count} cards do not make hands of {size}", count=len(found), size=size))
    return [found[start : start + size] for start in range(0, len(found), size)]


def _count(text: str) -> int:
    """How many whole cards the text names."""
    plain(text)  # refuses one that is too long
    return sum(len(_parts(word) or ()) for word in words(text)) // 2


def joker_cards(text: str) -> Hand:
    """The cards that the text may mean: one, or every card of a rank or a suit that is named alone."""
    typed = words(plain(text))
    parts = _parts(typed[0]) if len(typed) == 1 else None
    if parts and len(parts) == 1:
        return tuple(card for card in DECK if parts[0] in card)
    return (read_joker(text),)


def read_joker(text: str) -> Card:
    found = read_cards(text)
    if len(found) != 1:
        raise InputError(_("the joker is one card, not {text}", text=quoted(text)))
    return found[0]


def read_wild(text: str) -> tuple[int, ...]:
    """The family's wild ranks, ascending."""
    plain(text)  # refuses one that is too long
    parts = [
        part for found in map(_parts, words(text, keep="-–")) for part in ([""] if found is None else found)
    ]
    ranks = sorted({part for part in parts if isinstance(part, int)})
    if not 1 <= len(ranks) == len(parts) <= MOST_WILD_RANKS:
        raise InputError(
            _('wild is one to four different ranks, such as "3 6 9", not {text}', text=quoted(text))
        )
    return tuple(ranks)


def refuse_repeats(*hands: Hand) -> None:
    if card := first_repeat(hands):
        raise InputError(_("the card {card} is repeated", card=card))
