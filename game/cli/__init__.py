"""The `teen-patti` command."""

import os
import sys
from collections.abc import Sequence

from game.cli.arguments import parse
from game.records.typed import InputError

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    try:
        arguments = parse(argv)
        if arguments.command is None or (arguments.command == "replay" and not arguments.json):
            from game.cli.window import play

            return play(arguments)
        from game.cli.commands import COMMANDS

        status = COMMANDS[arguments.command](arguments)
        sys.stdout.flush()
    except InputError as error:
        print(f"teen-patti: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again at exit
        return 1
    return status
