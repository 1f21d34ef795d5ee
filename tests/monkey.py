"""A seeded monkey at the real window's event queue. For a long run: python -m tests.monkey EVENTS [SEED [TABLE]]"""

import os
import random
import re
import sys
import tempfile
from collections import Counter
from contextlib import contextmanager
from datetime import date
from itertools import count
from unittest.mock import patch

import pygame

from game.app import App
from game.host.desktop import Desktop
from game.host.window import Window
from game.play.host import Launch
from game.records.link import write_link

KEYS = [
    *[pygame.K_TAB] * 3,
    *[pygame.K_RETURN] * 2,
    *(pygame.K_SPACE, pygame.K_LEFT, pygame.K_DOWN, pygame.K_PAGEDOWN, pygame.K_BACKSPACE, pygame.K_a),
]
TEXTS = ["a", " ", "किस्मत", "<b>", "{0}", "😀", "\u202e", "W" * 40]
SIZES = [(1, 1), (1, 700), (900, 2), (37, 41), (200, 150), (360, 640), (640, 360), (700, 700), (1000, 600)]


class Host(Desktop):
    def open_guide(self, rules, failed):
        failed("The monkey opens no browser.")

    def save_file(self, name, text):
        self.store.write("shared.toml", text)
        return name


@contextmanager
def repeatable(seed):
    """The game's own clock, dice and date, fixed so that a seed always takes the same path."""
    with (
        patch("game.app.loop.perf_counter", count(step=0.001).__next__),
        patch("game.play.round.os", urandom=random.Random(seed).randbytes),
        patch("game.play.today.date", today=lambda: date(2026, 11, 8)),
    ):
        yield


def gesture(chance, window, aimed):
    """Posts one gesture's events, and returns how many. It favours the controls least `aimed` at so far."""
    stage, event, roll = window.app.stage, pygame.event.Event, chance.random()
    w, h = window.window.size
    controls = [node for node in stage.nodes if node.is_control and (not node.reason or roll < 0.1)]
    (target,) = chance.choices(controls, [1 / (1 + aimed[kind_of(node)]) for node in controls])
    aimed[kind_of(target)] += roll < 0.56
    box = target.box
    pos = (
        (box.cx * stage.zoom, box.cy * stage.zoom)
        if chance.random() < 0.85
        else (chance.randrange(w), chance.randrange(h))
    )
    if roll < 0.5:
        kinds = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        events = [event(kind, pos=pos, button=1) for kind in kinds if chance.random() < 0.95]
    elif roll < 0.56:
        events = [event(kind, x=pos[0] / w, y=pos[1] / h) for kind in (pygame.FINGERDOWN, pygame.FINGERUP)]
        events += [
            event(kind, pos=pos, button=1, touch=True)
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        ]
    elif roll < 0.94:
        key, mod = (
            pygame.K_ESCAPE if roll < 0.58 else chance.choice(KEYS),
            chance.choice((0, 0, pygame.KMOD_LSHIFT)),
        )
        events = [
            event(kind, key=key, mod=mod) for kind in (pygame.KEYDOWN, pygame.KEYUP) if chance.random() < 0.97
        ]
    elif roll < 0.97:
        events = [event(pygame.TEXTINPUT, text=chance.choice(TEXTS))]
    elif roll < 0.995:
        events = [event(pygame.MOUSEWHEEL, precise_y=chance.choice((-1, 1)))]
    elif roll < 0.997:
        events = [
            event(
                pygame.DROPTEXT,
                text=write_link(window.app.game.stack.activity.record)[: chance.choice((50, None))],
            )
        ]
    else:
        window.window.size = chance.choice([*SIZES, (chance.randint(1, 900), chance.randint(1, 900))])
        return 1
    for one in events:
        pygame.event.post(one)
    return len(events)


def kind_of(node):
    """The fifty-two cards of a picker, say, count as one control."""
    return re.sub(r"\d+|=.*", "", node.id)


def can_go_on(app):
    """By a control that is no tool and no rival's seat, or by waiting."""
    aside = ("rival", "dismiss", *(tool.id for tool in app.game.stack.activity.tools()))
    ways_on = (node for node in app.stage.nodes if node.is_control and not node.id.startswith(aside))
    return any(not node.reason for node in ways_on) or app.rest() is not None


def run(events, seed, place="practice"):
    """Returns how often each scene, activity and kind of round's end was met."""
    with repeatable(seed):
        return _run(events, seed, place)


def _run(events, seed, place):
    pygame.display.init()
    pygame.event.clear()
    aimed = Counter()
    chance, met, sent, focused = random.Random(seed), Counter(), 0, False
    window = Window(app := App(Host(), Launch(seed, place, port=0, listen="127.0.0.1")), (640, 360))
    stage, game = app.stage, app.game
    while sent < events:
        sent += gesture(chance, window, aimed)
        window.handle(pygame.event.get())
        app.advance(chance.choice((0.016, 0.1, 0.45, 0.45, 2)))
        app.draw()
        stage.refresh()
        if len(stage.scenes) == 1:
            focused = focused or stage.focus is not None
            assert can_go_on(app), "the round is stuck"
        assert stage.node(stage.focus) or (len(stage.scenes) == 1 and not focused), (
            f"focus was lost: {stage.focus} in {stage.title}"
        )
        activity = game.stack.activity
        kinds = stage.scenes[-1], activity, getattr(activity, "goal", None)
        met.update(type(one).__name__ for one in kinds if one)
        met[f"{activity.record.rules.table} result"] += bool(activity.record.final().table.outcome)
    window.window.destroy()
    return met


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", TEEN_PATTI_HOME=home)
        print(run(int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 1, *sys.argv[3:]))
