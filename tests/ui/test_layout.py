"""Every screen, at many window sizes and in every language."""

import random
from itertools import combinations, product

import pytest

from game.engine.rules import RANGES, Rules
from game.engine.shuffle import LARGEST_SEED
from game.features.match.activity import classic_matches
from game.features.match.model import Setup, new_match
from game.host.desktop import Desktop
from game.render.lettering import width_of
from game.text.language import languages
from game.ui.art import CardBack, CardFace, Text
from game.ui.nodes import Layer, Role
from game.ui.ruler import LEADING
from tests.driver import Driver
from tests.tour import PARTS, against, tour

_chance = random.Random(3)
PHONES = [(360, 640), (640, 360)]  # the tightest
MORE_SIZES = [
    *((900, 560), (1280, 720)),
    *((390, 844), (844, 390), (600, 640), (620, 640), (640, 640), (768, 1024), (899, 560)),
    *((1024, 768), (1366, 768), (1920, 1080), (3440, 1440), (3840, 2160), (2160, 3840)),
    *((_chance.randrange(640, 1400), _chance.randrange(360, 900)) for _ in range(5)),
    *((_chance.randrange(360, 900), _chance.randrange(640, 1300)) for _ in range(4)),
]


def holds(outer, box):
    return outer.contains(box.x, box.y) and outer.contains(box.right, box.bottom)


def collide(a, b, slack):
    """What scrolls may pass anywhere in its view, so nothing else may lie there."""
    one, other = (a.box, b.box) if a.clip == b.clip else (a.clip or a.box, b.clip or b.box)
    return one.inset(slack).overlaps(other)


def faults(driver, ratio):
    stage = driver.stage
    nodes, window, zoom = stage.scenes[-1].nodes, stage.window.inset(-0.5), stage.zoom
    if (
        len({node.id for node in nodes}) < len(nodes)
        or [node.role for node in stage.nodes].count(Role.STATUS) != 1
    ):
        yield "ids repeat, or there is not one status line"
    scroll, inked = driver.scroll, []
    reach = scroll.view.moved(0, -scroll.offset)._replace(h=scroll.view.h + scroll.limit)
    for node in nodes:
        box, art = node.box, node.art
        if art is not None and not (node.entrance and node.entrance.fleeting):
            if not (holds(reach, box) and holds(window, node.clip) if node.clip else holds(window, box)):
                yield f"{node.id} leaves the window, or cannot be scrolled to"
            if isinstance(art, CardFace | CardBack) and box.w * zoom < 30 and node.id != "joker.card":
                yield f"{node.id} is too small to read"
        if node.is_control and min(box.w, box.h) * zoom < 43.99:
            yield f"{node.id} is too small to press"
        if isinstance(art, Text) and art.lines:
            w = max(width_of(zoom * ratio, line, art.size, art.bold) for line in art.lines)
            h = art.size * (LEADING * (len(art.lines) - 1) + 1)
            may_be_cut = node.id.endswith((".name", ".typed")) and "<b>" in node.label  # a long typed name
            if (art.cut and not may_be_cut) or w > box.w + 0.01 or h > box.h + 0.01 or art.size * zoom < 12:
                yield f"{node.id} is clipped or too small: {node.label}"
            inked.append(node._replace(box=box.centred(w, h)._replace(x=box.x + (box.w - w) * art.align)))
    for a, b in combinations(driver.controls, 2):
        if collide(a, b, 0.01):
            yield f"{a.id} overlaps {b.id}"
    cards = [node for node in nodes if isinstance(node.art, CardFace)]
    for a in inked:
        for b in inked + cards:
            if a is not b and max(a.layer, b.layer) < Layer.BANNER and collide(a, b, 0.5):
                yield f"{a.id} runs into {b.id}"


def tours():
    """Both phones in every language and size of text; the parts share out the other windows. A sample is quick."""
    texts = list(product(languages(), (False, True)))
    for at, part in enumerate(PARTS):
        quick = (PHONES[at % 2], *texts[3 * at % len(texts)])
        every = [(size, *text) for size in PHONES for text in texts]
        sizes = MORE_SIZES[:2] + MORE_SIZES[2 + at % 2 :: 2]
        every += [(size, *texts[(at + turn) % len(texts)]) for turn, size in enumerate(sizes)]
        for one in every:
            (w, h), language, large = one
            name = f"{part}-{w}x{h}-{language}{'-large' * large}"
            yield pytest.param(part, *one, id=name, marks=() if one == quick else pytest.mark.slow)


@pytest.mark.parametrize(("part", "size", "language", "large"), list(tours()))
def test_nothing_is_clipped_overlapping_or_too_small(part, size, language, large):
    host, ratio = Desktop(), 2 if size[0] in (390, 844) else 1
    host.installable = True  # the browser's longer row of tools
    driver = Driver(size, ratio, host, paint=False, language=language)
    driver.game.settings.choose("large_text", large)
    # All that scrolls is checked from the top, so the later screenfuls are passed by.
    stops = (name for name in tour(driver, [part]) if not driver.scroll.offset or not name[-1].isdigit())
    assert not [f"{name}: {fault}" for name in stops for fault in faults(driver, ratio)]


@pytest.mark.slow
@pytest.mark.parametrize(("size", "language"), [*product(PHONES, languages()), ((900, 560), "hi")], ids=str)
def test_random_rounds_with_the_longest_seeds_and_largest_numbers_fit(size, language):
    chance, found = random.Random(5), set()
    driver = Driver(size, paint=False, language=language, seed=LARGEST_SEED - 99)
    for round in range(24):
        driver.game.settings.choose("coach", round % 6 == 0)
        if round % 4:
            rules = {key: chance.choice(values) for key, values in RANGES.items()}
            rules = Rules(**rules)._replace(boot=10, pot_limit=1024)
            match = new_match(Setup(rules, against(rules.seats - 1), deals=20), LARGEST_SEED - round)
            classic_matches(driver.needs("match")).begin(
                match._replace(chips=tuple(chance.choice((5, 123456)) for _ in match.chips)),
                driver.saved.match.value,
            )
        else:
            driver.game.features.open("practice")
        while not driver.table.outcome:
            moves = ("look", "bet", "raise", "show", "sideshow", "showdown", "accept", "refuse", "continue")
            if driver.game.stack.activity.round.wanted is not None:
                driver.click(chance.choice(list(filter(driver.can, moves))))
            else:
                driver.wait(2)
            driver.settle()
            found.update(faults(driver, 1))
        driver.click("review")
        driver.settle()
        found.update(faults(driver, 1))
        driver.click("steps", "step-first")
        while driver.can("step-on"):
            driver.click("step-on")
            found.update(faults(driver, 1))
        driver.click("close")
    assert not found, "\n".join(sorted(found))
