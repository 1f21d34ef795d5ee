"""The buttons for rules that decide a hand's rank. The house rules and "Who wins?" both offer them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.engine.cards import ACE
from game.engine.rules import MOST_WILD_RANKS, RANGES, Rules
from game.engine.variations import VARIATIONS
from game.text.hands import index, variation_name, variation_rule
from game.text.language import _
from game.ui import theme
from game.ui.flow import Flow
from game.ui.measures import GAP, TARGET
from game.ui.sketch import Button

Change = Callable[[Rules], None]


def draw_rule(
    flow: Flow, rules: Rules, change: Change, key: str, title: str, *names: str, note: str = ""
) -> None:
    """`names` are those of its values in `RANGES`."""

    def choose(value: Any) -> None:
        change(rules._replace(**{key: value}))

    flow.choice(key, title, list(zip(RANGES[key], names, strict=True)), getattr(rules, key), choose, note)


def draw_variation(flow: Flow, rules: Rules, change: Change) -> None:
    names, rule = map(variation_name, VARIATIONS.values()), variation_rule(rules.variation)
    draw_rule(flow, rules, change, "variation", _("Variation"), *names, note=rule)
    if rules.variation.chooses:
        draw_wild_ranks(flow, rules, change)


def draw_a23(flow: Flow, rules: Rules, change: Change) -> None:
    draw_rule(
        flow, rules, change, "a23", _("The run A-2-3"), _("Below A-K-Q"), _("Highest"), _("Below 4-3-2")
    )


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
    flow.buttons(buttons, 7 if flow.width >= 7 * (TARGET + GAP) else 5)
