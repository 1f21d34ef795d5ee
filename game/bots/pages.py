"""The strategy file, inflated into pages: one growing buffer would be copied again and again, mid-frame."""

import zlib
from typing import NamedTuple

from game.engine.job import Job

PAGE = 1 << 15
_INPUT = 8192


class Pages(NamedTuple):
    pages: list[bytes]  # each is PAGE long, but for the last

    @property
    def size(self) -> int:
        return sum(map(len, self.pages))

    def read(self, start: int, end: int) -> bytes:
        first, offset = divmod(start, PAGE)
        return b"".join(self.pages[first : (end - 1) // PAGE + 1])[offset : offset + end - start]


def inflate(data: bytes, largest: int) -> Job[Pages]:
    inflater, pages, rest = zlib.decompressobj(16 + zlib.MAX_WBITS), [], b""
    for start in range(0, len(data), _INPUT):
        try:
            rest += inflater.decompress(data[start : start + _INPUT])
        except zlib.error as error:
            raise ValueError(f"the strategy file is damaged ({error})") from None
        whole = len(rest) // PAGE * PAGE
        pages += [rest[at : at + PAGE] for at in range(0, whole, PAGE)]
        rest = rest[whole:]
        if len(pages) * PAGE + len(rest) > largest:
            raise ValueError("the strategy file is too large")
        yield
    if not inflater.eof:
        raise ValueError("the strategy file is cut short")
    return Pages([*pages, rest])
