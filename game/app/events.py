"""From pygame's events to the stage's inputs."""

import pygame

from game.shell.game import Game
from game.ui.keys import press_key
from game.ui.scroll import LINE
from game.ui.stage import Stage

_KEY_NAMES = {
    pygame.K_TAB: "Tab",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_SPACE: " ",
    pygame.K_ESCAPE: "Escape",
    pygame.K_LEFT: "ArrowLeft",
    pygame.K_RIGHT: "ArrowRight",
    pygame.K_UP: "ArrowUp",
    pygame.K_DOWN: "ArrowDown",
    pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
}
_SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI


class Events:
    """SDL also reports a finger as the mouse, so finger events are left alone: a tap acts once."""

    def __init__(self, stage: Stage, game: Game) -> None:
        self._stage, self._game = stage, game
        self._held: set[int] = set()
        self._field: pygame.Rect | None = None
        self._ringed = False  # when the window lost the focus

    def handle(self, event: pygame.event.Event) -> None:
        stage, kind = self._stage, event.type
        if kind == pygame.MOUSEMOTION:
            stage.hover(stage.node_at(*event.pos))
            stage.drag(event.pos[1])
        elif kind == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._confirm_composition()
            stage.press(stage.node_at(*event.pos), *event.pos)
        elif kind == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            stage.release(stage.node_at(*event.pos))
        elif kind == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_X1:
            self._confirm_composition()
            stage.back()
        elif kind == pygame.MOUSEWHEEL and event.precise_y:
            stage.wheel(-event.precise_y * LINE * stage.zoom)
        elif kind == pygame.KEYDOWN:
            self._key(event.key, event.mod, repeated=event.key in self._held)
            self._held.add(event.key)
        elif kind == pygame.KEYUP:
            self._held.discard(event.key)
        elif kind == pygame.TEXTEDITING:
            stage.compose(event.text)
        elif kind == pygame.TEXTINPUT:
            stage.compose("")
            if node := stage.node(stage.focus):
                stage.edit(node.id, node.value + event.text)
        elif kind == pygame.WINDOWLEAVE:
            stage.hover(None)
        elif kind == pygame.WINDOWFOCUSLOST:
            self._held.clear()
            self._confirm_composition()
            self._ringed = stage.ring
            stage.hide_ring()
        elif kind == pygame.WINDOWFOCUSGAINED:
            stage.ring = stage.ring or self._ringed
            self._game.refresh()  # another window may have played on
        elif kind == pygame.DROPFILE:
            self._game.opener.open_path(event.file)
        elif kind == pygame.DROPTEXT:
            self._game.opener.open_link(event.text)

    def follow_field(self) -> None:
        """Tells an input method where the field in focus is, so that its candidates appear beside it."""
        stage = self._stage
        node = stage.node(stage.focus)
        place = pygame.Rect([edge * stage.zoom for edge in node.visible]) if node and node.edit else None
        if place and place != self._field:
            pygame.key.set_text_input_rect(place)
        self._field = place

    def _confirm_composition(self) -> None:
        """The player has turned to something else, so what they were composing stays in its own field."""
        stage = self._stage
        if stage.composing and (node := stage.node(stage.focus)):
            stage.edit(node.id, node.value + stage.composing)
            stage.compose("")
            pygame.key.stop_text_input()  # or the input method would deliver it again
            pygame.key.start_text_input()

    def _key(self, key: int, modifiers: int, repeated: bool) -> None:
        stage = self._stage
        if stage.composing:
            return  # the keys are the input method's
        node = stage.node(stage.focus)
        if key == pygame.K_BACKSPACE and node and node.edit:  # in the page, the browser edits a field
            stage.edit(node.id, node.value[:-1])
        else:
            shift, shortcut = bool(modifiers & pygame.KMOD_SHIFT), bool(modifiers & _SHORTCUT)
            press_key(stage, _KEY_NAMES.get(key, ""), shift, shortcut, repeated)
