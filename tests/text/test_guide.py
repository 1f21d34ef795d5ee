import re
from collections import Counter
from html.parser import HTMLParser
from itertools import combinations

import pytest

from game.engine.cards import DECK, cards, spell
from game.engine.ranking import Category, category_of, plain_strength
from game.engine.rules import PRACTICE, RANGES, Rules
from game.engine.shuffle import deal
from game.engine.variations import (
    STANDARD,
    VARIATIONS,
    WILD,
)
from game.text import guide
from game.text.guide import guide_fragment, guide_messages, guide_page
from game.text.hands import category_name, variation_name, variation_rule
from game.text.language import languages

PAGE = guide_page("en")


class Reader(HTMLParser):
    """Everything that a person would read or hear."""

    def __init__(self, page):
        super().__init__()
        self.texts = []
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.texts += [value for name, value in attrs if name in ("aria-label", "alt", "title")]

    def handle_data(self, data):
        if self.lasttag not in ("style", "script"):
            self.texts.append(data)


def shown(page):
    return re.findall(r'data-when="([^"]*)">', page)


def test_with_no_classic_rules_the_box_is_hidden():
    assert guide_page("en", PRACTICE) == PAGE
    assert not shown(PAGE)
    assert guide_fragment(PRACTICE) == ""


def test_a_catalogue_reaches_every_word(monkeypatch):
    monkeypatch.setattr(guide, "translated", lambda code, message: 'श"ब्द')
    page = guide_page("hi")
    assert '<html lang="hi">' in page
    assert 'aria-label="श&quot;ब्द"' in page
    assert [text for text in Reader(page).texts if re.search("[A-Za-z]{2}", text)] == []


def test_messages_hold_only_inline_markup():
    assert set(re.findall(r"</?(\w+)", " ".join(guide_messages()))) == {"b", "code", "kbd"}


@pytest.mark.parametrize("code", languages())
def test_translations_keep_the_markup(code):
    for message in guide_messages():
        translated = guide.translated(code, message)
        assert sorted(re.findall("<[^>]*>?", translated)) == sorted(re.findall("<[^>]*>?", message))


@pytest.mark.parametrize("name", [name for name in RANGES if name != "variation"])
def test_every_setting_has_its_line_in_the_box(name):
    values = RANGES[name]
    for value in (values[0], values[-1]) if isinstance(values, range) else values:
        rules, setting = Rules()._replace(**{name: value}), f"{name}={value}".lower()
        page = guide_page("en", rules)
        assert (setting in shown(page)) != (f'data-value="{name}">{value}<' in page)
        assert setting in guide_fragment(rules).removeprefix("#").split("&")


@pytest.mark.parametrize("name", ["standard", "ak47", "muflis + wild + best-of-five"])
def test_the_box_describes_each_variation_in_force(name):
    rules, parts = Rules(variation=VARIATIONS[name]), {f"variation={part}" for part in name.split(" + ")}
    assert {setting for setting in shown(guide_page("en", rules)) if "variation" in setting} == parts
    assert parts <= set(guide_fragment(rules).split("&"))


def test_the_box_names_the_wild_ranks():
    assert 'data-value="wild">3-10-K<' in guide_page("en", Rules(variation=WILD, wild=(3, 10, 13)))


def test_it_needs_no_other_file_and_its_links_lead_somewhere():
    targets = set(re.findall(r'(?:href|src)="([^"]*)"', PAGE))
    assert targets - {f"#{name}" for name in re.findall(r' id="([^"]*)"', PAGE)} == {"data:,", "./"}
    assert "url(" not in PAGE


def test_each_ranking_is_drawn_with_such_a_hand_and_its_true_share():
    counts = Counter(category_of(plain_strength(hand)) for hand in combinations(DECK, 3))
    rankings = PAGE.split('<div class="ranking">')[1:]
    for category, ranking in zip(reversed(Category), rankings, strict=True):
        drawn = re.findall(r'>(\w+)<svg><use href="#(\w)"', ranking)
        hand = cards(" ".join(rank.replace("10", "T") + suit for rank, suit in drawn))
        assert category_of(plain_strength(hand)) is category
        assert f"<h3>{category_name(category)}</h3>" in ranking
        assert f" {counts[category] / 22100:.2%} " in ranking


@pytest.mark.parametrize("variation", VARIATIONS.values())
def test_variations_are_described_as_at_the_table(variation):
    entry = f"<dt>{variation_name(variation)}</dt><dd>{variation_rule(variation)}</dd>"
    assert f'"variation={variation}" hidden>{entry}' in PAGE
    assert f"<div>{entry}" in PAGE or variation is STANDARD


def test_the_example_seed_deals_what_it_says():
    assert f"<code>{spell(deal(PRACTICE, 123, 2).hands[0])}</code>" in PAGE
