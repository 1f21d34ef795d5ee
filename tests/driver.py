"""Plays the real App through pygame's event queue, with a clock that the test turns."""

import pygame

from game.app import App
from game.features import FEATURES
from game.features.match.activity import classic_matches
from game.features.match.save import SavedMatch
from game.features.progress.model import ProgressFile
from game.host.desktop import CALL, Desktop
from game.play.host import Launch
from game.play.table import TableActivity
from game.ui.scroll import LINE
from game.ui.slips import SHARED_MOMENT

BEHIND = {"more-moves": ("showdown", "less", "more"), "more-result": ("fair", "share")}


class Driver:
    def __init__(self, size=(1280, 720), ratio=1, host=None, paint=True, suspense=False, **launch):
        """Without `suspense`, every showdown is skipped as it begins."""
        self.suspense = suspense
        pygame.display.init()
        pygame.event.clear()
        self.host = host or Desktop()
        self.app = App(
            self.host, Launch(**{"seed": 123, "language": "en", "listen": "127.0.0.1", "port": 0, **launch})
        )
        self.stage, self.game = self.app.stage, self.app.game
        self.paint, self.frames, self.transcript = paint, 0, []
        self.resize(size, ratio)
        self.wait(0)

    @property
    def table(self):
        activity = self.game.stack.activity
        return activity.round.table if isinstance(activity, TableActivity) else activity.record.final().table

    def needs(self, folder):
        """The services of the feature in that folder."""
        return self.game.features.needs(next(feature for feature in FEATURES if feature.folder == folder))

    @property
    def practice(self):
        return self.game.stack.activities[0]

    @property
    def progress(self):
        return ProgressFile(self.game.storage)

    @property
    def saved(self):
        return SavedMatch(self.game.storage)

    def start_match(self, save):
        """Puts that save on the table, in place of any that is stored."""
        matches = classic_matches(self.needs("match"))
        matches.play(save, matches.file.value)

    @property
    def controls(self):
        return [node for node in self.stage.nodes if node.is_control]

    @property
    def scroll(self):
        return self.stage.visible[-1].scroll

    @property
    def words(self):
        return " | ".join(node.label for node in self.stage.nodes if node.label)

    def label(self, id):
        return next(node.label for node in self.stage.nodes if node.id == id)

    def can(self, id):
        node = self.stage.node(id)
        return bool(node) and not node.reason

    def resize(self, size, ratio=1):
        self.surface = pygame.Surface(
            (max(1, round(size[0] * ratio)), max(1, round(size[1] * ratio))), depth=32
        )
        self.app.resize(self.surface, ratio)

    def wait(self, seconds=0.5):
        self.app.advance(seconds)
        if self.app.bot_moved:  # it shows in the next frame
            self.app.advance(0)
        for event in pygame.event.get():
            event.call() if event.type == CALL else self.app.handle(event)
        if not self.suspense:
            self.game.showdown.finish()
        self.frames += bool(self.paint and self.app.draw())
        if self.transcript[-1:] != [self.label("status")]:
            self.transcript.append(self.label("status"))

    def until(self, condition):
        for _ in range(3000):
            if condition():
                return
            self.wait(0.3)
        raise AssertionError(f"stuck at: {self.words}")

    def settle(self):
        self.app.settle()
        self.wait(0)

    def post(self, kind, **fields):
        pygame.event.post(pygame.event.Event(kind, **fields))
        self.wait(0)

    def centre(self, id):
        box = self.stage.node(id).box
        return round(box.cx * self.stage.zoom), round(box.cy * self.stage.zoom)

    def tap(self, pos):
        self.post(pygame.MOUSEBUTTONDOWN, pos=pos, button=1)
        self.post(pygame.MOUSEBUTTONUP, pos=pos, button=1)

    def drag(self, start, end, steps=4):
        """Slowly, with a rest at the end, so that nothing glides on."""
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        for step in range(1, steps + 1):
            pos = tuple(a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
            self.post(pygame.MOUSEMOTION, pos=pos)
        self.stage.now += 30
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=1)

    def wheel(self, notches):
        """Downwards."""
        self.post(pygame.MOUSEWHEEL, precise_y=-notches)

    def let_it_think(self):
        """A job that ended in mid-press could move the control."""
        while self.game.jobs._running.keys() - {"sound"}:
            self.wait(0)

    def _door_to(self, id):
        """The control that a player presses first, if this one is not on the screen."""
        door = next((door for door, ids in BEHIND.items() if id in ids and self.stage.node(door)), "menu")
        return door if not self.stage.node(id) and self.stage.node(door) else None

    def scroll_to(self, id):
        node = self.stage.node(id)
        assert node, f"there is no {id} among {[control.id for control in self.controls]}"
        if node.visible.h < node.box.h - 0.01:
            self.wheel((node.box.cy - node.clip.cy) / LINE)

    def click(self, *ids):
        """At a person's pace, scrolling to each if need be."""
        for id in ids:
            if door := self._door_to(id):
                self.click(door)
            self.let_it_think()
            self.scroll_to(id)
            self.stage.now += SHARED_MOMENT
            self.tap(self.centre(id))

    def key(self, key, mod=0):
        self.post(pygame.KEYDOWN, key=key, mod=mod)
        self.post(pygame.KEYUP, key=key, mod=mod)

    def tab_to(self, id):
        for _ in range(len(self.controls) + 1):
            if self.stage.focus == id:
                return
            self.key(pygame.K_TAB)
        raise AssertionError(f"Tab never reaches {id}")

    def press(self, *ids):
        """By keyboard alone."""
        for id in ids:
            if door := self._door_to(id):
                self.press(door)
            self.let_it_think()
            self.tab_to(id)
            self.stage.now += SHARED_MOMENT
            self.key(pygame.K_RETURN)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def play_out(self, use=None, choices=("continue", "accept", "show", "bet", "look")):
        """Takes the first of the choices that is open, each time that the round waits for a person."""
        while True:
            self.until(lambda: self.table.outcome or self.game.stack.activity.round.wanted is not None)
            if self.table.outcome:
                self.game.showdown.finish()
                return
            (use or self.click)(next(filter(self.can, choices)))

    def obey(self):
        """Plays the round out by the coach's marks."""
        while not self.table.outcome:
            self.settle()
            if self.can("continue"):
                self.click("continue")
            elif marks := self.game.stack.activity.screen().band.marks:
                self.click(*marks)
            else:
                self.wait(2)
        self.settle()
