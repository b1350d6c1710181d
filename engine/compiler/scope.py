"""What is being compiled, how, and what the names in it mean at the point reached."""

from collections.abc import Callable, Container
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.compiler import names
from engine.compiler.facts import Facts
from engine.compiler.unit import Listing
from engine.errors import InputError
from engine.runtime.values import Value

ValueType = type | None


class Code(NamedTuple):
    """A Python expression that needs no brackets round it, and what is known of its value.

    `type` is float, str or None for either. It can be left out if it is `pure`. `test` is a cheaper form for a
    condition, and `effect` one for when the value is not needed. `compared` may give a cheaper test of the value
    against a constant; it takes the operator, the constant, and what writes that test the usual way.
    """

    text: str
    type: ValueType = None
    pure: bool = True
    constant: Value | None = None
    test: str | None = None
    effect: str | None = None
    compared: Callable[[str, float, Callable[[str], str]], str | None] | None = None


def literal(value: Value) -> Code:
    """The one way that a string or a number gets from GML into Python."""
    return Code(f"({value!a})", str if isinstance(value, str) else float, constant=value)


@dataclass(frozen=True, slots=True)
class Probing:
    """With `writes`, each write tests a flag. `lines` can be watched; `queries` are watched pure calls."""

    writes: bool = False
    lines: Container[int] = ()
    queries: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Staging:
    """A snippet's own functions and variables. A `pure` one is refused if it could change the game."""

    functions: frozenset[str]
    variables: frozenset[str]
    pure: bool


@dataclass(slots=True)
class UnitScope:
    facts: Facts
    listing: Listing
    probing: Probing
    staging: Staging | None = None
    action: int = 0
    locals: set[str] = field(default_factory=set)
    indexed: frozenset[str] = frozenset()
    """The variables that this code indexes: such a local lives in a holder."""
    level: int = 0
    """How many `with` statements are open."""
    levels_with_variables: set[int] = field(default_factory=set)
    temporaries: int = 0
    calls: int = 0
    """Of scripts and inherited events."""
    subject: tuple[object, Code] | None = None
    """The variable that the test being compiled starts with, if an earlier test of its chain has already read it."""

    @property
    def me(self) -> str:
        return f"me{self.level}"

    @property
    def other(self) -> str:
        return f"me{self.level - 1}" if self.level else "other"

    @property
    def watched_lines(self) -> str:
        return names.watched_lines(self.facts.numbers[self.listing.path])

    def own_variables(self) -> str:
        self.levels_with_variables.add(self.level)
        return f"mine{self.level}"

    def temporary(self) -> str:
        """It lasts to the end of the statement."""
        self.temporaries += 1
        return f"t{self.temporaries}"

    def family(self, target: Code) -> str | None:
        """The name of the object's family, if the target is known to be an object."""
        number, objects = target.constant, self.facts.project.objects
        known = isinstance(number, float) and number % 1 == 0 and 0 <= number < len(objects) and objects[int(number)]
        return names.family(float(number or 0)) if known else None

    def fault(self, cause: str) -> Code:
        """The game stops only if it gets this far; a snippet's author is told at once."""
        if self.staging:
            raise InputError(f"{self.listing.path}:{self.listing.line}: {cause}")
        return Code(f"fail({cause!a})", pure=False)

    def changes_game(self, how: str) -> None:
        if self.staging and self.staging.pure:
            self.fault(f"a measure or a condition may not change the game, but this one {how}")
