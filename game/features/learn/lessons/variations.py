"""A lesson for each variation. The engine picks the deals, so a new variation has one as soon as it is declared."""

from functools import cache

from game.engine.cards import Hand, cards, spell
from game.engine.orders import USUAL
from game.engine.ranking import plain_strength
from game.engine.rules import Rules
from game.engine.shuffle import Deal, deal
from game.engine.state import Verb
from game.engine.strength import played, strength_under
from game.engine.variations import Variation
from game.features.learn.lessons.script import Arranged, Do, Lesson, face_up
from game.text.language import N_

_SEEDS = range(1, 41)

# What catches people out, by variation: two hands, the words, and any turned-up card. None is needed.
_CATCHES: dict[str, tuple[tuple[str, str, str], ...]] = {
    "standard": (
        ("As 2d 3c / Kh Qs Jd", N_("A-2-3 is a sequence, and only A-K-Q is higher."), ""),
        ("Kc Ad 2h / 4s 4d 7c", N_("K-A-2 is not a sequence, only a high card."), ""),
    ),
    "muflis": (("Ad 3c 2h / Ks Qd 9c", N_("Low cards are not enough: a sequence is still a sequence."), ""),),
    "ak47": (("Kd 4s 2c / Qh Jh Th", N_("Two wild cards always make a trail."), ""),),
    "joker": (
        ("6s 9h 8h / Ac Ad Kc", N_("A wild card takes any suit too, so it can make a pure sequence."), "6d"),
    ),
    "lowest-joker": (("Ks Kd 5c / 3h 3c 9d", N_("If your two lowest cards are a pair, both are wild."), ""),),
    "999": (("Ks Kh Kd / 4c 2d Ah", N_("Pairs and trails count for nothing here. Only the digits do."), ""),),
    "best-of-four": (
        ("Qs Qh 9d 7c / Qd Qc 9s 2h", N_("The spare card counts for nothing, even in a tie."), ""),
    ),
    "highest-joker": (
        (
            "Jh Jc 4d / As 9c 9d",
            N_("If your two highest cards are a pair, both are wild, and copy the low card."),
            "",
        ),
    ),
    "hukam": (("Ah Kh 9h / 2s 3s 8d", N_("A low card of the wild suit is worth more than an ace."), "7s"),),
    "1942": (("9s 2d 6c / Kh Qh Jh", N_("Two wild cards always make a trail."), ""),),
    "wild": (
        ("Ks Kd 8c / 3h Qc 7c", N_("Here 3, 6 and 9 are wild. One wild card makes at least a pair."), ""),
    ),
    "best-of-five": (
        ("As Ad Kc Kh 7s / 9d 6d 2d Jc 4s", N_("Only three cards count, so two pairs are just a pair."), ""),
    ),
}


def lesson_id(variation: Variation) -> str:
    return f"variation-{variation.name}"


@cache
def variation_lesson(variation: Variation) -> Lesson:
    """A comparison that the rule turns round, any catches, and then a hand to play."""
    rules = Rules(seats=2, variation=variation)
    deals = [deal(rules, seed, 1) for seed in _SEEDS]
    upset, to_play, *_others = sorted(deals, key=lambda dealt: _surprise(rules, dealt), reverse=True)
    wilds = N_("{rule} A wild card wears a gold band, and becomes the card that helps most.")
    first = face_up(
        _spelt(_best_first(rules, upset)[::-1]),
        wilds if variation.is_wild else "{rule}",
        "",
        rules,
        upset.joker,
    )
    catches = [
        face_up(hands, words, "", rules, next(iter(cards(joker)), None))
        for hands, words, joker in _CATCHES.get(variation.name, ())
    ]
    hands = _best_first(rules, to_play)
    steps = (
        Do(N_("Now play one. Look at your cards."), Verb.LOOK),
        Do(
            N_("Here they count as: {hand}. Pay for a Show, and see if that wins."),
            Verb.SHOW,
            marks=("hand1",),
        ),
    )
    moral = N_("The betting is the same in every variation. Choose one when you set up a Classic match.")
    last = Arranged(_spelt(hands), steps, moral, "1 bet, 2 look, 2 bet", ("mira",), rules, to_play.joker)
    picture = _picture(catches[0] if catches else last)
    return Lesson(lesson_id(variation), "variations", variation.title, picture, (first, *catches, last))


def _picture(arranged: Arranged) -> str:
    """The best of all hands where the order is unusual, and else this deal's winner."""
    rules, dealt, *_rest = arranged.record()
    if rules.variation.order is not USUAL:
        return rules.variation.order.examples[0].cards
    hand = _best_first(rules, dealt)[0]
    wilds = played(hand, rules, dealt.joker).wild
    return " ".join(f"{card}{'*' * wild}" for card, wild in zip(hand, wilds, strict=True))


def _best_first(rules: Rules, dealt: Deal) -> list[Hand]:
    return sorted(dealt.hands, key=strength_under(rules, dealt.joker), reverse=True)


def _surprise(rules: Rules, dealt: Deal) -> tuple[bool, int]:
    """Whether one hand wins, and by how much its first three cards would lose in the standard game."""
    strength, (winner, loser) = strength_under(rules, dealt.joker), _best_first(rules, dealt)
    return strength(winner) > strength(loser), plain_strength(loser[:3]) - plain_strength(winner[:3])


def _spelt(hands: list[Hand]) -> str:
    return " / ".join(map(spell, hands))
