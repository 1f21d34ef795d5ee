"""A progress bar for the long offline commands."""

import sys
import time
from collections.abc import Iterator

_BAR = 40  # characters


def progress(total: int) -> Iterator[int]:
    begun, shown = time.monotonic(), -1
    for done in range(1, total + 1):
        yield done
        if (percent := 100 * done // total) > shown:
            shown, bar = percent, "#" * (_BAR * done // total)
            seconds = time.monotonic() - begun
            print(f"\r[{bar:.<{_BAR}}] {done}/{total}, {seconds:.0f} s", end="", file=sys.stderr, flush=True)
    print(file=sys.stderr)
