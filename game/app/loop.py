"""The fixed-tick loop, turned inside out: a host calls `advance` and `draw`, then sleeps for `rest`."""

from functools import partial
from time import perf_counter
from typing import TYPE_CHECKING

import pygame

from game.app.events import Events
from game.play.host import Host, Launch
from game.play.runner import TICKS_A_SECOND
from game.play.today import today
from game.render.lettering import width_of
from game.render.painter import Painter
from game.shell.game import Game
from game.ui.measures import LARGE_TEXT, SMALLEST_TEXT
from game.ui.ruler import Ruler
from game.ui.stage import Stage, zoom_for

if TYPE_CHECKING:
    from game.render.sound import Speaker

# Seconds of each frame. A slice that has begun runs on past them.
_JOB_SECONDS = 0.007
_JOB_SECONDS_WHEN_BUSY = 0.0005
_WARM_UP_SECONDS = 0.002

_DATE_TICKS = 60 * TICKS_A_SECOND  # how often a sheet that follows the date looks at it


class App:
    def __init__(self, host: Host, launch: Launch) -> None:
        pygame.font.init()
        self.game = Game(host, launch)
        self.stage = Stage(self.game, Ruler(partial(width_of, 1)))
        self._events = Events(self.stage, self.game)
        self._painter: Painter | None = None
        self._speaker: Speaker | None = None
        self.game.settings.watchers.append(self._follow_text_size)
        self._owed = 0.0  # the part of a tick not yet run
        self._version = 0  # the game's, at the last frame
        self.bot_moved = (
            False  # a bot's choice and its save have taken this frame; the picture follows in the next
        )
        self._awake = False  # as the host was last told
        self._day = today()

    @property
    def hidden(self) -> bool:
        return self.stage.hidden

    @hidden.setter
    def hidden(self, hidden: bool) -> None:
        self.stage.refresh()  # whatever happened unseen is settled before motion is allowed again
        self.stage.hidden = hidden

    def resize(self, surface: pygame.Surface, ratio: float) -> None:
        """`ratio` is real pixels to a logical one."""
        w, h = (max(1, side) / ratio for side in surface.get_size())
        self._ratio, self._large = ratio, self.game.settings.stored.large_text
        zoom = zoom_for(w, h, self._large)
        scale, least = zoom * ratio, LARGE_TEXT if self._large else SMALLEST_TEXT
        # A window too small to read is measured as a readable one, so that its layout stays sane.
        self.stage.resize(w, h, Ruler(partial(width_of, scale if scale >= 0.5 else 1), least), zoom)
        self._painter = Painter(surface, scale)

    def _follow_text_size(self) -> None:
        if self._painter and self._large != self.game.settings.stored.large_text:
            self.resize(self._painter.surface, self._ratio)

    def handle(self, event: pygame.event.Event) -> None:
        self.bot_moved = False
        if event.type == pygame.WINDOWEXPOSED and self._painter:
            self._painter.invalidate()
        self._events.handle(event)
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONUP):
            self._events.follow_field()

    def advance(self, seconds: float) -> None:
        """Lets time pass and does sliced work. A host calls it once a frame."""
        due, now = self.game.runner.ticks_to_next_move, self.stage.now
        self.pass_time(seconds)
        running = not (self.game.stack.paused or self.hidden or self._in_motion)
        self.bot_moved = running and due is not None and due <= self.stage.now - now
        if not self.bot_moved:
            self._work()

    @property
    def _in_motion(self) -> bool:
        return any(scene.motion.tweens for scene in self.stage.scenes[-1:])

    def pass_time(self, seconds: float) -> None:
        self.bot_moved = False
        ticks, self._owed = divmod(self._owed + seconds * TICKS_A_SECOND + 1e-6, 1)
        self.stage.now += int(ticks)
        if not self.hidden:
            self.game.notices.tick(int(ticks))
        if self._day != today():
            self._day = today()
            self.game.changed()
        self.game.safekeeping.tick(int(ticks))
        self.game.showdown.tick(int(ticks), catch_up=self.hidden)
        if not self.game.stack.paused:
            self.game.runner.tick(int(ticks), catch_up=self.hidden)

    def _work(self) -> None:
        """Runs jobs, then draws ahead, for as long as the frame can spare: little, if it has something new to draw."""
        changed, self._version = self._version != self.game.version, self.game.version
        busy = changed or self._in_motion
        # Opening the audio device takes several frames, so it waits for what the player is waiting for.
        if self._needs_speaker and not busy and not self.game.jobs:
            from game.render.sound import Speaker

            self._speaker = Speaker()
            self.game.jobs.start("sound", self._speaker.start(), lambda _none: None)
        self._sound()
        self.game.voice.follow()
        began = perf_counter()
        until = began + (_JOB_SECONDS_WHEN_BUSY if busy else _JOB_SECONDS)
        while self.game.jobs and perf_counter() < until:
            self.game.jobs.step()
        painter = self._painter
        if painter and not self.hidden and not painter.needs_painting(self.stage):
            until = began + _WARM_UP_SECONDS
            while painter.can_warm_up and perf_counter() < until:
                painter.warm_up()

    def draw(self) -> list[pygame.Rect]:
        """The rectangles that changed."""
        if not self._painter or self.bot_moved:
            return []
        if self.game.reduced_motion:
            self._painter.hurry()  # a picture that came late would be a movement
        return self._painter.paint(self.stage)

    def rest(self) -> float | None:
        """Seconds until there is something to do; None if only input can change anything."""
        if self.bot_moved:
            return 0
        self.stage.refresh()
        if self._awake != self.game.stack.activity.keeps_awake:
            self._awake = not self._awake
            self.game.host.keep_awake(self._awake)
        painter = None if self.hidden else self._painter
        if (
            (painter and (painter.needs_painting(self.stage) or painter.can_warm_up))
            or self.game.jobs
            or self.game.sounds.waiting
            or self._needs_speaker
        ):
            return 0
        ticks = None if self.game.stack.paused else self.game.runner.ticks_to_next_move
        ticks = self.game.showdown.ticks_to_next_beat or ticks
        due = [
            one
            for one in (
                ticks,
                self.game.safekeeping.ticks_left,
                None if self.hidden else self.game.notices.ticks_left,
            )
            if one is not None
        ]
        due += filter(None, [self.stage.ticks_left])
        due += [_DATE_TICKS for overlay in self.game.stack.overlays if overlay.dated]
        return min(due) / TICKS_A_SECOND if due else None

    def settle(self) -> None:
        """Finish all sliced work, any showdown and all motion, with no bot moving."""
        self.bot_moved = False
        if self._painter:
            self._painter.hurry()
        self.stage.refresh()
        while self.game.jobs:
            self.game.jobs.step()
            self.stage.refresh()
        self.game.showdown.finish()
        for scene in self.stage.visible:
            scene.motion.tweens.clear()

    @property
    def _needs_speaker(self) -> bool:
        """Whether to open the audio device. Browsers allow sound only after a gesture."""
        return self._speaker is None and self.stage.used and self.game.settings.stored.volume > 0

    def _sound(self) -> None:
        cues, self.game.sounds.waiting, volume = (
            self.game.sounds.waiting,
            [],
            self.game.settings.stored.volume,
        )
        if self._speaker and volume and not self.hidden:
            for cue in dict.fromkeys(cues):
                self._speaker.play(cue, volume / 100)
