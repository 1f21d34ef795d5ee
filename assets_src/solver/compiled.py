"""How the solver's inner loops are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit

Function = TypeVar("Function", bound=Callable[..., object])

# Counting references to arrays would cost more than the arithmetic. Without it, nothing may be allocated.
_OPTIONS: dict[str, Any] = {"fastmath": True, "error_model": "numpy", "_nrt": False}


def compiled(function: Function) -> Function:
    return cast(Function, njit(**_OPTIONS)(function))
