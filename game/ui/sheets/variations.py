"""Choosing a variation, by its picture. The house rules, the dealer and "Who wins?" all choose with these."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from game.engine.cards import ACE, DECK, Card, Hand, cards
from game.engine.orders import USUAL
from game.engine.rules import MOST_WILD_RANKS, Rules
from game.engine.strength import played
from game.engine.variations import (
    BEST_OF_FIVE,
    BEST_OF_FOUR,
    MUFLIS,
    STANDARD,
    VARIATIONS,
    WILD,
    Variation,
    clash,
    together,
)
from game.text.hands import hand_name, index, spoken_hand, variation_name, variation_rule
from game.text.language import N_, _
from game.ui import theme
from game.ui.art import Art, CardBack, CardFace, Icon, Panel
from game.ui.box import Box
from game.ui.flow import Flow
from game.ui.measures import CARD_SHAPE, GAP, SMALL_GAP, TARGET, TINY_GAP, WIDE_GAP, Measure
from game.ui.nodes import Role
from game.ui.ruler import LEADING
from game.ui.screen import Offer
from game.ui.sheet import Sheet
from game.ui.sketch import Button, Sketch, offered

Change = Callable[[Rules], None]

WIDE_FROM = 560  # a column this wide has room for two things abreast
# Every way to play variations together is one of the named ones, with one or two of these.
_TWISTS = (MUFLIS, BEST_OF_FOUR, BEST_OF_FIVE)
# The pictures of those that their example would not tell apart. "*" marks a wild card, and "??" is the deck.
_EMBLEMS = {
    "standard": "As Ah Ac",
    "ak47": "As* Kh* 4c* 7d*",
    "1942": "As* 9h* 4c* 2d*",
    "joker": "?? 7s*",
    "hukam": "Qs* 7s* 2s*",
    "lowest-joker": "Kh 8c 2d*",
    "highest-joker": "Kh* 8c 2d",
}
_STILL_HEIGHT = Measure(800, 700, 600)
_SECOND_LINE = 14
_CROWDED = 1.1  # times the width that there is
_TILE, _TILE_PICTURE, _TILE_TEXT = Measure(70, 70, 104), Measure(43, 43, 60), Measure(13, 12, 15)
_EXAMPLE_CARD, _EXAMPLE_WIDTH, _EXAMPLE_NAME = (
    Measure(46, 46, 78),
    Measure(112, 130, 240),
    Measure(32, 18, 22),
)
_RULE_TEXT, _TICK = Measure(13, 13, 15), 20


_TURNED_UP, *_TAME = cards("7s 6h 5h Jc Tc 8d 9d Qd 3d")


class JoinScreen(NamedTuple):
    """Making one more of the dealer's choices, out of several variations."""

    rules: Rules
    change: Change
    add: Offer


class JoinSheet(Sheet[JoinScreen]):
    heading = N_("Played together")
    columns = 1

    def body(self, flow: Flow) -> None:
        rules, change, four_colour = self.screen.rules, self.screen.change, self.around.four_colour
        joinable = [one for one in VARIATIONS.values() if one is not STANDARD and not one.order.numbered]
        flow.paragraph(
            _("Tick two or three: Muflis, one kind of wild card, and four or five cards."), theme.MUTED
        )
        draw_tiles(
            flow, [(one, _switch(one, rules, change)) for one in joinable], rules, four_colour, ticks=True
        )
        if rules.variation.chooses:
            draw_wild_ranks(flow, rules, change)
        if rules.variation is not STANDARD:
            draw_explained(flow, rules, four_colour)
        keep_still(flow)

    def footer(self) -> list[Button]:
        return [Button("close", _("Back"), self.close), offered(self.screen.add, "primary")]


def keep_still(flow: Flow) -> None:
    """Fills the body out to one height, so that a press which changes it moves no button from under the finger."""
    spare = min(flow.tallest, flow.sketch[_STILL_HEIGHT]) - sum(
        block.height + flow.gap for block in flow.blocks
    )
    if spare > 1:
        flow.block(spare - 1)


def draw_variation(flow: Flow, rules: Rules, change: Change, four_colour: bool) -> None:
    """One press picks a named variation. What may be played with it is offered below."""
    parts = rules.variation.parts

    def tile(one: Variation) -> Button:
        label = variation_name(one) + " (" + _("Variation") + ")"
        return Button(
            f"variation={one}", label, partial(change, rules._replace(variation=one)), selected=one in parts
        )

    draw_tiles(flow, [(one, tile(one)) for one in VARIATIONS.values()], rules, four_colour)
    _draw_twists(flow, rules, change)
    if rules.variation.chooses:
        draw_wild_ranks(flow, rules, change)
    draw_explained(flow, rules, four_colour)


def draw_tiles(
    flow: Flow,
    tiles: Sequence[tuple[Variation, Button]],
    rules: Rules,
    four_colour: bool,
    ticks: bool = False,
    across: int = 0,
) -> None:
    """Each variation's picture on its button. Joined ones have long names, so their buttons are larger."""
    across = across or (6 if flow.width >= WIDE_FROM else 3)
    for joined in (False, True):
        row = [tile for tile in tiles if (len(tile[0].parts) > 1) == joined]
        height = flow.sketch[_TILE] + joined * _SECOND_LINE
        for sketch, box, (variation, button) in flow.grid(
            row, height, (across + 2) // 2 if joined else across
        ):
            sketch.button(box, button._replace(caption=""))
            above, below = box.inset(TINY_GAP, 0).cut_top(sketch[_TILE_PICTURE] + GAP)
            pictures = _emblem(Rules(variation=variation, wild=rules.wild, a23=rules.a23), four_colour)
            draw_cards(sketch, button.id, above.inset(SMALL_GAP, 0).cut_top(GAP)[1], pictures)
            ink = theme.BUTTONS[button.face][1]
            sketch.text(f"{button.id}.caption", below, variation_name(variation), _TILE_TEXT, ink, bold=True)
            if ticks and button.selected:
                badge = Box(box.right - _TICK, box.y, _TICK, _TICK)
                sketch.decor(f"{button.id}.badge", badge, Panel(theme.NIGHT, theme.BRASS, _TICK / 2))
                sketch.decor(f"{button.id}.tick", badge.inset(SMALL_GAP), Icon("check", theme.GOLD))


def _switch(part: Variation, rules: Rules, change: Change) -> Button:
    """Takes the part out of the variation, or joins it on in place of any that it clashes with."""
    parts = rules.variation.parts
    kept = [one for one in parts if not clash(one, part)]
    after = rules._replace(variation=together(*kept) if part in parts else together(*kept, part))
    return Button(f"with={part}", variation_name(part), partial(change, after), selected=part in parts)


def _draw_twists(flow: Flow, rules: Rules, change: Change) -> None:
    title, alone = _("Together with"), _("999 is played alone.") if rules.variation.order.numbered else ""
    sketch, row = flow.block(TARGET)
    words, *places = row.columns((0.85, 1, 1, 1), GAP)
    sketch.text("with.title", words, title, flow.size, theme.MUTED, align=0, role=Role.TEXT)
    for place, twist in zip(places, _TWISTS, strict=True):
        button = _switch(twist, rules, change)
        button = button._replace(label=f"{button.label} ({title})", caption=f"+ {button.label}", reason=alone)
        sketch.button(place, button, flow.size - 1)


def draw_wild_ranks(flow: Flow, rules: Rules, change: Change) -> None:
    title, buttons = _("Wild ranks"), []
    for rank in range(2, ACE + 1):
        after = tuple(sorted(set(rules.wild) ^ {rank}))
        button = Button(
            f"wild={rank}",
            f"{index(rank)} ({title})",
            partial(change, rules._replace(wild=after)),
            reason="" if 0 < len(after) <= MOST_WILD_RANKS else _("Choose one to four ranks."),
            caption=index(rank),
            selected=rank in rules.wild,
        )
        buttons.append(button)
    flow.paragraph(title, theme.MUTED, keep_with_next=True)
    across = min(len(buttons), int((flow.width + TINY_GAP) // (TARGET + TINY_GAP)))
    for first in range(0, len(buttons), across):
        sketch, row = flow.block(TARGET)
        for box, button in zip(row.columns(across, TINY_GAP), buttons[first:], strict=False):
            sketch.button(box, button, flow.size)


def draw_explained(flow: Flow, rules: Rules, four_colour: bool, among: Iterable[Variation] = ()) -> None:
    """The variation's rule, beside a hand and what it counts as. It has room for the rule of any `among`
    which it was chosen, so that choosing another moves nothing."""
    width, size = flow.width - flow.sketch[_EXAMPLE_WIDTH] - 3 * WIDE_GAP, round(flow.sketch[_RULE_TEXT])

    def heights(variation: Variation) -> tuple[float, float]:
        name = flow.sketch.ruler.wrap(variation_name(variation), flow.size + 2, True, width)
        rule = flow.sketch.ruler.wrap(_rule(variation), size, False, width)
        return len(name) * (flow.size + 2) * LEADING + 1, len(rule) * size * LEADING + 1

    hand, name, rule = _example(rules), variation_name(rules.variation), _rule(rules.variation)
    named, told = heights(rules.variation)
    pictured = flow.sketch[_EXAMPLE_CARD] + flow.sketch[_EXAMPLE_NAME] + TINY_GAP
    sketch, box = flow.block(max(pictured, named + told, *map(sum, map(heights, among))) + 2 * GAP)
    sketch.decor("explained", box, Panel(theme.NIGHT))
    left, words = box.inset(WIDE_GAP, GAP).cut_left(sketch[_EXAMPLE_WIDTH], WIDE_GAP)
    above, below = words.centred(words.w, named + told).rows((named, told))
    sketch.text("variation.name", above, name, flow.size + 2, theme.GOLD, bold=True, align=0, role=Role.TEXT)
    sketch.text("variation.note", below, rule, size, align=0, role=Role.TEXT)
    row, caption = left.centred(left.w, pictured).cut_top(sketch[_EXAMPLE_CARD], TINY_GAP)
    sketch.speak("example", left, _("For example: {hand}", hand=spoken_hand(hand, rules, _TURNED_UP)))
    draw_cards(sketch, "example.card", row, _faces(hand, rules, four_colour))
    counts_as = hand_name(played(hand, rules, _TURNED_UP))
    sketch.text("example.name", caption, counts_as, size - 1, theme.MUTED)


def _rule(variation: Variation) -> str:
    """Briefly, where there are several to tell. The rules sheet has the rest."""
    parts = variation.parts
    return " ".join(
        _("The lowest hand wins.") if part is MUFLIS and parts[1:] else variation_rule(part) for part in parts
    )


def draw_cards(sketch: Sketch, id: str, box: Box, pictures: Sequence[Art]) -> None:
    """A centred row. Cards that overlap show their index at the side."""
    crowded = len(pictures) * (box.h / CARD_SHAPE + TINY_GAP) > box.w * _CROWDED
    sketch.pictures(
        id, box, [one._replace(covered=crowded) if isinstance(one, CardFace) else one for one in pictures]
    )


@lru_cache(maxsize=32)
def _example(rules: Rules) -> Hand:
    """A hand that shows the variation at work. Where cards are wild, its first is the only wild one."""
    variation, size = rules.variation, rules.hand_size
    if not (is_wild := variation.is_wild):
        best = "Qs Qh 9c 4d 2c" if variation.order is USUAL else f"{variation.order.examples[0].cards} 9d Ks"
        return cards(best)[:size]
    rest = [card for card in _TAME if not variation.chooses or card.rank not in rules.wild][: size - 1]
    hands = ((card, *rest) for card in sorted(DECK, key=lambda card: card.suit != "s") if card != _TURNED_UP)
    return next(
        hand
        for hand in hands
        if [card for card in hand if is_wild(card, hand, _TURNED_UP, rules.wild)] == [hand[0]]
    )


def _faces(hand: Hand, rules: Rules, four_colour: bool) -> list[CardFace]:
    counted = played(hand, rules, _TURNED_UP)
    return [
        CardFace(
            card, four_colour, jumbo=True, wild=wild, stands_for=counts if wild else None, dim=counts is None
        )
        for card, counts, wild in zip(hand, counted.cards, counted.wild, strict=True)
    ]


@lru_cache(maxsize=32)
def _emblem(rules: Rules, four_colour: bool) -> Sequence[Art]:
    variation = rules.variation
    if variation is WILD:
        names = [f"{Card(rank, suit)}*" for rank, suit in zip(rules.wild, "shcd", strict=False)]
    elif not (names := _EMBLEMS.get(variation.name, "").split()):
        return _faces(_example(rules), rules, four_colour)
    return [
        CardBack()
        if name == "??"
        else CardFace(cards(name[:2])[0], four_colour, jumbo=True, wild="*" in name)
        for name in names
    ]
