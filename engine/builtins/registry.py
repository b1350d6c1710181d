"""The table of built-in functions. A function's Python signature is its GML signature.

It may begin with `world`, `me` and `other`, in that order. Each further parameter is a `float`, a `str` or a `Value`,
and the caller sees to it that the argument is one. A trailing underscore in the name is dropped.
"""

from collections.abc import Callable
from dataclasses import dataclass
from inspect import CO_VARARGS
from typing import Any, TypeVar

from engine.runtime.values import Value

Implementation = TypeVar("Implementation", bound=Callable[..., Any])


@dataclass(frozen=True, slots=True)
class Builtin:
    """A type is `float`, `str`, or None for either. If `variadic`, the last parameter may come any number of times."""

    run: Callable[..., Value]
    takes_world: bool
    instance_count: int
    parameters: tuple[type | None, ...]
    variadic: bool
    result: type | None
    is_pure: bool
    can_fail: bool

    def accepts(self, count: int) -> bool:
        return count >= len(self.parameters) - 1 if self.variadic else count == len(self.parameters)

    def parameter(self, position: int) -> type | None:
        return self.parameters[min(position, len(self.parameters) - 1)]


FUNCTIONS: dict[str, Builtin] = {}


def _register(run: Implementation, is_pure: bool, can_fail: bool) -> Implementation:
    code = run.__code__
    variadic = bool(code.co_flags & CO_VARARGS)
    names = code.co_varnames[: code.co_argcount + variadic]
    types = {name: kind if kind in (float, str) else None for name, kind in run.__annotations__.items()}
    parameters = tuple(types[name] for name in names if name not in ("world", "me", "other"))
    FUNCTIONS[run.__name__.removesuffix("_")] = Builtin(
        run, "world" in names, ("me" in names) + ("other" in names), parameters, variadic, types["return"], is_pure,
        can_fail,
    )  # fmt: skip
    return run


def action(run: Implementation) -> Implementation:
    """It may change the run."""
    return _register(run, is_pure=False, can_fail=True)


def query(run: Implementation) -> Implementation:
    """It changes nothing and raises no GML error, so a call whose result is not needed can be left out."""
    return _register(run, is_pure=True, can_fail=False)


def fallible_query(run: Implementation) -> Implementation:
    """It changes nothing, but may stop the game."""
    return _register(run, is_pure=True, can_fail=True)
