"""Start Teen Patti: in a browser when pygbag has packed this file, otherwise from the command line."""

import sys

if __name__ == "__main__":
    if sys.platform == "emscripten":
        import pygame  # noqa: F401  pygbag's stock runtime looks for this import in this file alone

        from game.host.browser import start

        start()
    else:
        from game.cli import main

        sys.exit(main())
