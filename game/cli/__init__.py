"""The `teen-patti` command."""

import io
import sys
from collections.abc import Callable, Sequence

from game.cli.arguments import parse
from game.cli.output import abandon, complain
from game.records.plain import InputError

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    sys.stderr = sys.stderr or io.StringIO()  # when it is closed, `print` would use standard output
    try:
        try:
            arguments = parse(argv)
        except SystemExit:  # --help and --version
            if status := _printing(lambda: 0):
                return status
            raise
        if arguments.command is None or (arguments.command == "replay" and not arguments.json):
            from game.cli.window import play

            return play(arguments)
        from game.cli.commands import COMMANDS

        return _printing(lambda: COMMANDS[arguments.command](arguments))
    except InputError as error:
        complain(error)
        return 2
    except KeyboardInterrupt:
        return 130


def _printing(command: Callable[[], int]) -> int:
    """Runs a command whose result goes to standard output."""
    if not sys.stdout:
        complain("the result cannot be written: standard output is closed")
        return 1
    try:
        if isinstance(sys.stdout, io.TextIOWrapper):  # a name may be in a script that the encoding lacks
            sys.stdout.reconfigure(errors="backslashreplace")
        status = command()
        sys.stdout.flush()
    except OSError as error:
        abandon(sys.stdout)
        if not isinstance(error, BrokenPipeError):  # a reader such as `head` has had enough
            complain(f"the result cannot be written: {error.strerror}")
        return 1
    return status
