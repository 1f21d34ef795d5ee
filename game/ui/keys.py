"""What each key does, on the desktop and in the page alike. Keys have the names that a browser gives them."""

from game.ui.nodes import Role
from game.ui.scroll import LINE
from game.ui.stage import Stage

_CARET_KEYS = ("ArrowLeft", "ArrowRight", "Home", "End", " ")


def press_key(stage: Stage, key: str, shift: bool, shortcut: bool, repeated: bool) -> bool:
    """False if the key is not the game's. With Ctrl, Alt or Command it is a `shortcut`, and the system's."""
    node = stage.node(stage.focus)
    typing = node is not None and node.role is Role.FIELD
    if shortcut or (typing and key in _CARET_KEYS):
        return False
    if only := stage.scenes[-1].any_press:
        if not repeated:
            stage.activate(only)
        return True
    scroll = stage.scenes[-1].scroll
    only_to_read = scroll.limit and not any(node.clip and node.is_control for node in stage.nodes)
    match key:
        case "Tab":
            stage.move_focus(-1 if shift else 1)
        case "ArrowUp" | "ArrowDown" if only_to_read:
            scroll.move_by(-LINE if key == "ArrowUp" else LINE)
        case "ArrowLeft" | "ArrowUp":
            stage.move_focus(-1)
        case "ArrowRight" | "ArrowDown":
            stage.move_focus(1)
        case "PageUp" | "PageDown":
            stage.turn_page(-1 if key == "PageUp" else 1)
        case "Home" | "End" if scroll.limit:
            scroll.move_to(0 if key == "Home" else scroll.limit)
        case "Escape" | "Enter" | " " if repeated:
            pass  # held down, it acts once
        case "Escape":
            stage.escape()
        case "Enter" if typing:
            _next_field(stage)
        case "Enter" | " " if node:
            stage.activate(node.id)
        case _:
            return False
    return True


def _next_field(stage: Stage) -> None:
    """Moves to the next field, so that a list of names can be typed straight through. From the last field it acts as Tab."""
    fields = [node.id for node in stage.nodes if node.role is Role.FIELD]
    later = fields[fields.index(stage.focus or "") + 1 :]
    stage.focus_on(later[0]) if later else stage.move_focus(1)
