"""Keeps the coach from saying the same thing deal after deal."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

_DEALS = 3  # how long a remark is remembered, this deal included
_Remark = TypeVar("_Remark")


class _Said(NamedTuple):
    deal: int
    moment: object
    remark: object


class Unworn:
    def __init__(self) -> None:
        self._deals: list[int] = []
        self._said: list[_Said] = []  # oldest first

    def choose(self, words: Mapping[_Remark, str], deal: int, moment: object, or_none: bool = False) -> str:
        """The words of the first remark that has not been made lately. A moment keeps its remark.

        Where all have been made, those of the one made longest ago; or none, if that will do.
        """
        if deal not in self._deals:
            self._deals = [*self._deals, deal][-_DEALS:]
            self._said = [said for said in self._said if said.deal in self._deals]
        for remark in words:
            if (deal, moment, remark) in self._said:
                return words[remark]
        last_made = {said.remark: at for at, said in enumerate(self._said)}
        if or_none and words.keys() <= last_made.keys():
            return ""
        remark = min(words, key=lambda remark: last_made.get(remark, -1))
        self._said.append(_Said(deal, moment, remark))
        return words[remark]
