"""Build the web site into build/out/site/, and a zip of it for static hosts."""

import argparse
import sys
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(1, str(ROOT))  # the build draws icons and writes guides with the game's own code


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--serve", action="store_true", help="then serve the site on this machine")
    parser.add_argument("--port", type=int, default=8000, help="for --serve; 0 takes any free port")
    parser.add_argument(
        "--out", type=Path, default=ROOT / "build/out", metavar="FOLDER", help="build here instead"
    )
    parser.add_argument(
        "--storage", metavar="NAME", help="in a frame, store settings and the match as ?storage=NAME does"
    )
    wheel = parser.add_mutually_exclusive_group()
    wheel.add_argument("--compile", action="store_true", help="compile pygame-ce instead of downloading it")
    wheel.add_argument("--wheel", type=Path, metavar="FILE", help="use this pygame-ce wheel for Pyodide")
    return parser.parse_args()


def main() -> int:
    from website import tools, wheel

    arguments = read_arguments()
    try:
        tools.require_build_tools()
        from website import serve, site

        runtime = tools.npm_package(tools.PYODIDE)
        pygame = wheel.choose(runtime, arguments.wheel, arguments.compile)
        folder = site.build(ROOT, arguments.out.resolve(), runtime, pygame, arguments.storage)
        print(f"Built {folder}")
        if arguments.serve:
            with serve.listen(folder, arguments.port) as server, suppress(KeyboardInterrupt):
                print(f"Play at http://localhost:{server.server_port}/ (Ctrl+C stops)", flush=True)
                server.serve_forever()
    except (tools.BuildError, OSError) as error:
        print(f"browser.py: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
