"""Joins a program's compiled code to one world: every global name that the compiler writes is defined here."""

from collections.abc import Callable, Container, Iterable
from itertools import islice, repeat
from operator import length_hint, setitem
from types import FunctionType, MethodType
from typing import Any

from engine.builtins import FUNCTIONS, collisions
from engine.builtins.variables import GAME_SETTERS, INSTANCE_SETTERS, room_slot, set_alarm, set_room_array
from engine.compiler import names
from engine.compiler.program import Program
from engine.compiler.unit import Unit
from engine.runtime import holder, limits, searches, values
from engine.runtime.holder import Holder
from engine.runtime.instance import Instance
from engine.runtime.population import any_live
from engine.runtime.values import Value
from engine.runtime.world import World

_HELPERS = (
    Holder, abs, any_live, float, holder.element_key, islice, max, room_slot,
    round, TypeError, str, holder.read_at, values.complement, values.difference, values.fail, values.LeaveAction,
    values.rounded, ZeroDivisionError, next, min, holder.element_name,
)  # fmt: skip
_WORLD_HELPERS: tuple[Callable[..., Any], ...] = (
    collisions.least_gap, collisions.first_on_line, set_alarm, set_room_array,
)  # fmt: skip
_GRID_SEARCHES: tuple[Callable[..., Any], ...] = (
    searches.any_at_point, searches.first_at_point, searches.first_in_rectangle,
)  # fmt: skip


class Linker:
    """`namespace` is the globals of all compiled code. A file's function keeps its identity when its code changes."""

    def __init__(self, program: Program, probed: bool) -> None:
        self.namespace: dict[str, Any] = {"__builtins__": {}}
        self.always_run: Container[str] = ()
        """The scripts whose calls are not remembered, so that compiled code takes no shortcut round them."""
        units = program.units(probed)
        self.functions = {path: self.function(unit) for path, unit in units.items()}
        self.world = world = World(program.project, self.functions)
        self.coverage = [0] * program.block_count() if probed else []
        population = world.population
        namespace = self.namespace
        namespace.update({helper.__name__: helper for helper in _HELPERS})
        namespace.update({helper.__name__: MethodType(helper, world) for helper in _WORLD_HELPERS})
        namespace.update({search.__name__: MethodType(search, world.grid) for search in _GRID_SEARCHES})
        namespace.update(dict(values.OPERATORS.values()))
        namespace.update(world.room_arrays)
        namespace.update(
            world=world, global_holder=world.globals, global_variables=world.globals.variables, stale=world.grid.stale,
            each=population.each, first=population.first, targets=population.targets, owner=world.owner,
            owners=world.owners, targets_in_any_state=world.targets_in_any_state,
            owner_in_any_state=world.owner_in_any_state, built=world.budget.string,
            draws=world.dice.draws, pop_draw=world.dice.draws.pop, refill=world.dice.refill, put=setitem,
            write_element=MethodType(holder.write_element, world.budget),
            room_facts=world.room_facts, remember=self._remember, call_with_extra=_call_with_extra, ran=self.coverage,
        )  # fmt: skip
        for name, function in FUNCTIONS.items():
            bound = MethodType(function.run, world) if function.takes_world else function.run
            namespace[names.function(name)] = bound
        setters: dict[str, Callable[..., object]] = {**INSTANCE_SETTERS, **GAME_SETTERS}
        for name, setter in setters.items():
            namespace[names.setter(name)] = MethodType(setter, world)
        for number, kind in world.kinds.items():
            namespace[names.family(number)] = kind.family
        for path, code in self.functions.items():
            script = program.facts.script_at.get(path)
            recursive = script is not None and script.recursive
            namespace[names.file(program.facts.numbers[path])] = self._depth_limited(code) if recursive else code
        if probed:
            self.declare_writes(program.names)
        self._turns, self._earlier_work = repeat(None, limits.MAX_TURNS), 0
        self.refuel()

    def function(self, unit: Unit) -> FunctionType:
        return FunctionType(unit.code, self.namespace, None, (0.0,) * unit.arity or None)

    def declare_writes(self, variables: Iterable[str]) -> None:
        for name in variables:
            self.namespace.setdefault(names.write_flag(name), False)

    def work(self) -> int:
        left = length_hint(self._turns) + self.world.budget.work
        return self._earlier_work + limits.MAX_TURNS + limits.MAX_WORK - left

    def refuel(self) -> None:
        self._earlier_work, self._turns = self.work(), repeat(None, limits.MAX_TURNS)
        self.namespace["fuel"] = limits.fuel(self._turns)
        self.world.budget.work, self.world.budget.depth = limits.MAX_WORK, 0

    def _remember(self, script: str, key: str, result: Value) -> Value:
        if script not in self.always_run:
            self.world.room_facts[key] = result
        return result

    def _depth_limited(self, script: FunctionType) -> Callable[..., Value]:
        budget, count = self.world.budget, script.__code__.co_argcount

        def run(*arguments: Instance | Value) -> Value:
            budget.descend()
            result: Value = script(*arguments[:count])
            budget.depth -= 1
            return result

        return run


def _call_with_extra(script: Any, *arguments: Instance | Value) -> Value:
    """Calls a script with more arguments than it reads. What wraps one takes them all, and drops them itself."""
    result: Value = script(*arguments[: script.__code__.co_argcount or None])
    return result
