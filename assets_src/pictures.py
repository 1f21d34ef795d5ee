"""Refresh the README's pictures by playing the real game: python -m assets_src.pictures"""

import os
import tempfile
from pathlib import Path

import pygame

from game.app import App
from game.host.desktop import Desktop
from game.play.host import Launch
from game.ui.slips import SHARED_MOMENT
from game.ui.theme import NIGHT

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
PHONE = (390, 844)


def played(size: tuple[int, int], presses: str, seed: int, language: str = "en") -> pygame.Surface:
    """Presses each control once it works, letting the bots play meanwhile."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["TEEN_PATTI_HOME"] = home
        host = Desktop()
        app, surface = App(host, Launch(seed, language=language)), pygame.Surface(size, depth=32)
        app.resize(surface, 1)
        for id in presses.split():
            for _second in range(200):
                app.advance(1)
                app.settle()
                if (node := app.stage.node(id)) and not node.reason:
                    break
            else:
                raise SystemExit(f"With seed {seed}, the round never offers {id}; choose other presses.")
            app.stage.now += SHARED_MOMENT
            app.stage.activate(id)
        while app.game.runner.ticks_to_next_move is not None and len(app.stage.scenes) == 1:
            app.advance(1)
        app.stage.ring = False
        app.settle()
        app.draw()
        return surface


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    pygame.display.init()
    PICTURES.mkdir(exist_ok=True)
    pygame.image.save(played((1280, 720), "coach raise look", 142), PICTURES / "table.png")
    phones = (
        played(PHONE, "menu", 57),
        played(PHONE, "menu classic add-bot add-bot house-rules variation=ak47 close start bet look", 44),
        played(PHONE, "look fold review", 316),
        played(PHONE, "menu real-cards add add add start blind chaal fold chaal", 57, "hi"),
    )
    row = pygame.Surface((len(phones) * (PHONE[0] + 24) - 24, PHONE[1]))
    row.fill(NIGHT)
    row.fblits([(phone, (at * (PHONE[0] + 24), 0)) for at, phone in enumerate(phones)])
    pygame.image.save(row, PICTURES / "phones.png")


if __name__ == "__main__":
    main()
