import gzip
from random import Random

import pytest

from game.bots.pages import PAGE, inflate
from game.engine.job import finish


@pytest.mark.parametrize("size", [0, 1, PAGE - 1, PAGE, 5 * PAGE + 7])
def test_pages_read_like_the_bytes_that_they_hold(size):
    data = bytes(Random(size).choices(range(4), k=size))
    pages = finish(inflate(gzip.compress(data), 10 * PAGE))
    edges = [max(0, page * PAGE + near) for page in range(7) for near in (-1, 0, 1)]
    assert pages.size == size
    assert all(pages.read(start, end) == data[start:end] for start in edges for end in edges if start <= end)


@pytest.mark.parametrize("size", [2 * PAGE + 1, 3 * PAGE])
def test_too_much_is_refused(size):
    with pytest.raises(ValueError, match="too large"):
        finish(inflate(gzip.compress(bytes(size)), 2 * PAGE))
