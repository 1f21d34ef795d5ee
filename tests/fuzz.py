"""Damage for the readers of records, links, preferences and saves."""

import re

from hypothesis import strategies as st

_TOKENS = (
    "0",
    "-1",
    "7",
    "1.5",
    "1e999",
    "true",
    "null",
    "[]",
    "{}",
    '""',
    "[[1]]",
    "9" * 30,
    "\\ud800",
    "1979-05-27",
)


@st.composite
def mutations(draw, text):
    """The text with a few of its words or marks dropped, swapped or replaced."""
    pieces = re.findall(r'"\w+"|\w+|\W', text)
    for _ in range(draw(st.integers(1, 3))):
        replacement = st.sampled_from(_TOKENS) | st.sampled_from(pieces) | st.text(max_size=3)
        pieces[draw(st.integers(0, len(pieces) - 1))] = draw(replacement)
    return "".join(pieces)
