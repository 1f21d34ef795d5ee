"""Standard output and standard error, either of which may be closed or full."""

import os
import sys
from contextlib import suppress
from typing import TextIO


def complain(message: object) -> None:
    """One line on standard error, if it can be written."""
    try:
        print(f"teen-patti: {' '.join(str(message).splitlines())}", file=sys.stderr, flush=True)
    except OSError:
        abandon(sys.stderr)


def abandon(stream: TextIO) -> None:
    """Drop what the stream still holds, or Python would fail on it again at exit."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
