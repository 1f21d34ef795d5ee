"""Checks for the readers of stored JSON. Each raises ValueError for what this game would not have written."""

import json
import re
from itertools import accumulate
from typing import Any

LARGEST_FILE = 2**22  # characters
_DEEPEST = 32  # brackets within brackets


class NewerError(ValueError):
    """A later version of the game wrote it."""


def read_json(text: str) -> dict[str, Any]:
    require(len(text) <= LARGEST_FILE and not _too_deep(text))
    fields = json.loads(text.lstrip("\ufeff"))
    require(isinstance(fields, dict))
    return dict(fields)


def _too_deep(text: str) -> bool:
    """Asked before parsing: in the browser the parser overflows the stack, which stops the game, before Python can refuse."""
    if text.count("[") + text.count("{") <= _DEEPEST:
        return False
    brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', "", text)
    return any(depth > _DEEPEST for depth in accumulate(1 if one in "[{" else -1 for one in brackets))


def read_versioned(text: str, version: int) -> dict[str, Any]:
    fields = read_json(text)
    require(type(fields.get("version")) is int and fields["version"] > 0)
    if fields["version"] > version:
        raise NewerError
    return fields


def require(condition: object) -> None:
    if not condition:
        raise ValueError("not as this game writes it")


def is_among(value: Any, choices: tuple[Any, ...]) -> bool:
    """Whether the value is one of the choices. Unlike `in`, this tells true from 1."""
    return any(value == choice and type(value) is type(choice) for choice in choices)


def among(value: Any, choices: tuple[Any, ...]) -> Any:
    require(is_among(value, choices))
    return value


def listed(value: Any) -> list[Any]:
    require(isinstance(value, list))
    return list(value)
