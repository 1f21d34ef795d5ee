"""From pygame's events to the stage's inputs."""

import pygame

from game.records.files import read_file
from game.records.toml import read_record
from game.session.game import Game
from game.session.opening import open_link, open_round
from game.ui.nodes import Role
from game.ui.stage import Stage

_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_ARROWS = {pygame.K_LEFT: -1, pygame.K_UP: -1, pygame.K_RIGHT: 1, pygame.K_DOWN: 1}
_PAGES = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}
_WHEEL_GAP = 20  # ticks; a touchpad sends a stream of events for one flick


class Events:
    """SDL also reports a tap as a mouse click, so finger events are left alone: a tap acts once."""

    def __init__(self, stage: Stage, game: Game) -> None:
        self._stage, self._game = stage, game
        self._held: set[int] = set()
        self._wheeled = -_WHEEL_GAP

    def handle(self, event: pygame.event.Event) -> None:
        stage, kind = self._stage, event.type
        if kind == pygame.MOUSEMOTION:
            stage.hover(stage.node_at(*event.pos))
        elif kind == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            stage.press(stage.node_at(*event.pos))
        elif kind == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            stage.release(stage.node_at(*event.pos))
        elif kind == pygame.MOUSEWHEEL and event.y:
            if stage.now - self._wheeled >= _WHEEL_GAP:
                self._wheeled = stage.now
                stage.turn_page(-1 if event.y > 0 else 1)
        elif kind == pygame.KEYDOWN:
            self._key(event.key, event.mod, repeated=event.key in self._held)
            self._held.add(event.key)
        elif kind == pygame.KEYUP:
            self._held.discard(event.key)
        elif kind == pygame.TEXTINPUT:
            if node := stage.node(stage.focus):
                stage.edit(node.id, node.value + event.text)
        elif kind == pygame.WINDOWLEAVE:
            stage.hover(None)
        elif kind == pygame.WINDOWFOCUSLOST:
            self._held.clear()
        elif kind == pygame.DROPFILE:
            open_round(self._game, lambda: read_record(read_file(event.file)))
        elif kind == pygame.DROPTEXT:
            open_link(self._game, event.text)

    def _key(self, key: int, modifiers: int, repeated: bool) -> None:
        stage = self._stage
        node = stage.node(stage.focus)
        if modifiers & (pygame.KMOD_ALT | pygame.KMOD_GUI):
            return  # the desktop's own shortcuts
        if key == pygame.K_TAB:
            stage.move_focus(-1 if modifiers & pygame.KMOD_SHIFT else 1)
        elif key in _ARROWS:
            stage.move_focus(_ARROWS[key])
        elif key in _PAGES:
            stage.turn_page(_PAGES[key])
        elif key == pygame.K_BACKSPACE and node:
            stage.edit(node.id, node.value[:-1])
        elif repeated:
            return
        elif key == pygame.K_ESCAPE:
            stage.escape()
        elif node and node.role is Role.FIELD:
            if key in _ENTER:
                stage.move_focus(1)
        elif node and key in (*_ENTER, pygame.K_SPACE):
            stage.activate(node.id)
