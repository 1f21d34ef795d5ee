"""Checks for the readers of stored JSON. Each raises ValueError for what this game would not have written."""

import json
from typing import Any

LARGEST_FILE = 2**22  # characters


class NewerError(ValueError):
    """A later version of the game wrote it."""


def read_versioned(text: str, version: int) -> dict[str, Any]:
    require(len(text) <= LARGEST_FILE)
    try:
        fields = json.loads(text.lstrip("\ufeff"))
    except RecursionError:
        raise ValueError("nested too deeply") from None
    require(isinstance(fields, dict) and type(fields.get("version")) is int and fields["version"] > 0)
    if fields["version"] > version:
        raise NewerError
    return dict(fields)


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
