"""Reading and writing a variable, once its base and its index are compiled."""

from enum import Enum, auto
from typing import NamedTuple

from engine.builtins import variables as builtin
from engine.compiler import names
from engine.compiler.facts import ARGUMENTS, MAX_ARGUMENTS
from engine.compiler.operators import real
from engine.compiler.scope import Code, UnitScope, literal
from engine.runtime.holder import ROW
from engine.runtime.values import GLOBAL, OTHER, SELF
from engine.runtime.world import SLOTS

_GLOBALS = "global_holder"


class Home(Enum):
    CONSTANT = auto()
    STAGING = auto()
    UNSUPPORTED = auto()
    GAME = auto()
    ARGUMENT = auto()
    LOCAL = auto()
    LOCAL_ARRAY = auto()
    BUILT_IN = auto()
    """Of an instance."""
    PLAIN = auto()
    """Of an instance, or a global."""


class VariablePlace(NamedTuple):
    """A variable without an index is its own first element."""

    home: Home
    base: Code
    name: str
    row: Code
    column: Code

    @property
    def known_key(self) -> int | None:
        known = [round(part.constant) for part in (self.row, self.column) if isinstance(part.constant, float)]
        return known[0] * ROW + known[1] if len(known) == 2 and all(0 <= part < ROW for part in known) else None

    @property
    def key(self) -> str:
        known = self.known_key
        return f"element_key({self.row.text}, {self.column.text})" if known is None else str(known)

    @property
    def is_scalar(self) -> bool:
        return self.known_key == 0


def locate(scope: UnitScope, base: Code | None, name: str, row: Code, column: Code) -> VariablePlace:
    bare = base is None
    base = base or literal(GLOBAL if name in scope.facts.globalvars else SELF)
    if bare and scope.staging and name in scope.staging.variables:
        home = Home.STAGING
    elif bare and name in scope.facts.constants:
        home = Home.CONSTANT
    elif name in builtin.BUILT_IN and (base.constant != GLOBAL or name in builtin.GAME_VARIABLES):
        in_game = name in builtin.GAME_VARIABLES
        home = Home.GAME if in_game else Home.UNSUPPORTED if name in builtin.UNSUPPORTED else Home.BUILT_IN
    elif bare and (name == "argument" or name in ARGUMENTS):
        home = Home.ARGUMENT
    elif bare and name in scope.locals:
        home = Home.LOCAL_ARRAY if name in scope.indexed else Home.LOCAL
    else:
        home = Home.PLAIN
    return VariablePlace(home, base, name, row, column)


def read(scope: UnitScope, place: VariablePlace) -> Code:
    home, base, name, row, column = place
    pure, key = base.pure and row.pure and column.pure, place.key
    match home:
        case Home.CONSTANT:
            return literal(scope.facts.constants[name])
        case Home.STAGING:
            text = f"variables[{_staging_key(place)}]"
        case Home.UNSUPPORTED:
            return scope.fault(f"the built-in variable {name} is not supported")
        case Home.GAME if name in builtin.ROOM_ARRAYS:
            in_range = place.known_key in range(SLOTS)
            return Code(f"{name}[{key if in_range else f'room_slot({key})'}]", float, pure)
        case Home.GAME:
            return Code(f"world.{name}", float)
        case Home.ARGUMENT if name == "argument":
            text = f"({', '.join(ARGUMENTS)}, 0.0)[min({key}, {MAX_ARGUMENTS})]"
        case Home.ARGUMENT:
            text = f"argument{ARGUMENTS[name]}"
        case Home.LOCAL:
            text = names.local(name, scope.action)
        case Home.BUILT_IN:
            owner = _owner(scope, place)
            return Code(f"{owner}.alarms.get({key}, -1.0)" if name == "alarm" else f"{owner}.{name}", float, pure)
        case _ if place.is_scalar and name not in scope.facts.arrays and name not in scope.indexed:
            text = f"{_dictionary(scope, _owner(scope, place))}[{name!a}]"
        case _:
            text = f"read_at({_owner(scope, place)}, {name!a}, {row.text}, {column.text})"
    return Code(text, None, pure)


def write(scope: UnitScope, place: VariablePlace, value: Code) -> list[str]:
    """Python statements. The base and the index are used more than once, so they must be cheap and do nothing."""
    home, base, name, key = place.home, place.base, place.name, place.key
    if home == Home.STAGING:
        return [f"variables[{_staging_key(place)}] = {value.text}"]
    if home == Home.LOCAL or (home == Home.ARGUMENT and name in ARGUMENTS):
        return [f"{read(scope, place).text} = {value.text}"]
    if home == Home.LOCAL_ARRAY:
        return [f"write_element({_owner(scope, place)}, {name!a}, {key}, {value.text})"]
    if home == Home.UNSUPPORTED:
        return [read(scope, place).text]
    if home != Home.PLAIN and (home == Home.CONSTANT or name not in builtin.WRITABLE):
        return [scope.fault(f"{name} cannot be assigned to").text]
    scope.changes_game(f"assigns to {name}")
    if home == Home.GAME:
        setter = f"set_room_array({name!a}, {key}, " if name in builtin.ROOM_ARRAYS else f"{names.setter(name)}("
        return [f"{setter}{real(value)})", *_probe(scope, place, "None")]
    if owner := _sole_owner(scope, base):
        return _store(scope, place, owner, value)
    lines = []
    if value.constant is None:
        lines, value = [f"value = {value.text}"], Code("value", value.type)
    finder = "targets_in_any_state" if scope.staging else "owners"
    family = scope.family(base)
    owners = f"each({family})" if family else f"{finder}({base.text}, {scope.me}, {scope.other})"
    return [*lines, f"for holder in {owners}:", *(f" {line}" for line in _store(scope, place, "holder", value))]


def _store(scope: UnitScope, place: VariablePlace, owner: str, value: Code) -> list[str]:
    home, name, key = place.home, place.name, place.key
    if home == Home.PLAIN and place.is_scalar:
        lines = [f"{_dictionary(scope, owner)}[{name!a}] = {value.text}"]
    elif home == Home.PLAIN:
        lines = [f"write_element({owner}, {name!a}, {key}, {value.text})"]
    elif name == "alarm":
        lines = [f"set_alarm({owner}, {key}, {value.text})"]
    elif name in builtin.GEOMETRY:
        lines = [
            f"value = {real(value)}",
            f"if value != {owner}.{name}:",
            f" {owner}.{name} = value",
            f" if {owner}.measured: {owner}.measured = False; stale.append({owner})",
        ]
    elif name in builtin.ANIMATION:
        lines = [f"{owner}.{name} = {real(value)}; {owner}.still = False"]
    elif name in builtin.PLAIN:
        lines = [f"{owner}.{name} = {real(value)}"]
    else:
        lines = [f"{names.setter(name)}({owner}, {real(value)})"]
    return [*lines, *_probe(scope, place, owner)]


def _probe(scope: UnitScope, place: VariablePlace, owner: str) -> list[str]:
    test = f"if {names.write_flag(place.name)}: wrote({place.name!a}, {owner}, {place.key})"
    return [test] if scope.probing.writes else []


def _sole_owner(scope: UnitScope, base: Code) -> str | None:
    owners: dict[object, str] = {SELF: scope.me, OTHER: scope.other, GLOBAL: _GLOBALS}
    return owners.get(base.constant)


def _owner(scope: UnitScope, place: VariablePlace) -> str:
    """The holder that a read uses."""
    if place.home == Home.LOCAL_ARRAY:
        return f"arrays{scope.action}"
    if family := scope.family(place.base):
        return f"({family}.head or first({family}))"
    finder = "owner_in_any_state" if scope.staging else "owner"
    return _sole_owner(scope, place.base) or f"{finder}({place.base.text}, {scope.me}, {scope.other})"


def _dictionary(scope: UnitScope, owner: str) -> str:
    return (
        scope.own_variables()
        if owner == scope.me
        else "global_variables"
        if owner == _GLOBALS
        else f"{owner}.variables"
    )


def _staging_key(place: VariablePlace) -> str:
    return ascii(place.name) if place.is_scalar else f"element_name({place.name!a}, {place.key})"
