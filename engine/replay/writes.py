"""Finds out from the source whether the game can ever set a variable. Where the source leaves that open, it can."""

import math
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from engine.gml import syntax
from engine.replay.facts import ROW_LENGTH

if TYPE_CHECKING:
    from engine import Program

_OBJECT_ARGUMENT = {
    "collision_circle": 3,
    "collision_line": 4,
    "collision_point": 2,
    "collision_rectangle": 4,
    "instance_create": 2,
    "instance_find": 0,
    "instance_nearest": 2,
    "instance_place": 2,
    "instance_position": 2,
}
"""The functions that give an instance, and which of their arguments is its object."""


class _Site(NamedTuple):
    """A node, the targets of the `with` statements around it, and the highest value of each loop's counter."""

    path: str
    node: syntax.Node
    withs: tuple[syntax.Expr, ...]
    counters: Mapping[str, float]


class Writes:
    """The writes to the variables of one object's instances or, for None, to the globals."""

    def __init__(self, program: "Program", holder: str | None) -> None:
        self._program, self._project, self._holder = program, program.project, holder
        self._objects = {kind.name for kind in self._project.objects if kind}

    def can_set(self, name: str, index: int = 0) -> bool:
        """Writing an element also gives a value to the first one, and to those before it in its row."""
        row, column = divmod(index, ROW_LENGTH)
        paths = [path for path, summary in self._program.facts.summaries.items() if name in summary.variables]
        # An object's own files come first, since they usually settle it.
        for path in sorted(paths, key=lambda path: not path.startswith(f"objects/{self._holder}/")):
            for site in self._sites(path):
                if isinstance(site.node, syntax.Assign) and (target := site.node.target).name == name:
                    *_, rows, columns = 0.0, 0.0, *(_highest(part, site.counters) for part in target.indices)
                    if row <= rows and column <= columns and self._owns(target, site):
                        return True
        return False

    def _owns(self, target: syntax.Variable, site: _Site) -> bool:
        base = _bare(target.base)
        is_global = base == "global" or (target.base is None and target.name in self._program.facts.globalvars)
        if is_global or self._holder is None:
            return is_global and self._holder is None
        if target.base is None:
            return self._may_run(site, set())
        return self._may_be(target.base, site, set())

    def _may_run(self, site: _Site, seen: set[str]) -> bool:
        """Whether the holder can be `self` there. `seen` has the files that were followed already."""
        if site.withs:
            return self._may_be(site.withs[-1], site._replace(withs=site.withs[:-1]), seen)
        if site.path in seen:
            return False
        seen.add(site.path)
        for kind in self._project.objects:
            if kind and site.path in kind.events.values():
                return self._holder in self._project.family(kind.name)
        names = {script.name for script in self._project.scripts if script and script.path == site.path}
        calls = (call for name in names for path in self._program.callers(name) for call in self._sites(path))
        return any(
            isinstance(call.node, syntax.Call) and call.node.name in names and self._may_run(call, seen)
            for call in calls
        )

    def _may_be(self, value: syntax.Expr, site: _Site, seen: set[str]) -> bool:
        """Whether `value` can stand for an instance of the holder."""
        if isinstance(value, syntax.Call) and _OBJECT_ARGUMENT.get(value.name, math.inf) < len(value.arguments):
            kind = _bare(value.arguments[_OBJECT_ARGUMENT[value.name]])
            return kind not in self._objects or self._holder in self._project.family(kind)
        name = _bare(value)
        if name in self._objects:
            return self._holder in self._project.family(name)
        if name in ("self", "id"):
            return self._may_run(site, seen)
        if name == "other" and site.withs:
            return self._may_run(site._replace(withs=site.withs[:-1]), seen)
        if name == "other":
            met = site.path.removesuffix(".gml").partition("/collision_")[2]
            return met not in self._objects or self._holder in self._project.family(met)
        # A variable is followed only to the instances that this file makes or looks up for it.
        values = [
            node.value
            for node in syntax.walk(self._project.tree(site.path))
            if isinstance(node, syntax.Assign) and name and _bare(node.target) == name
        ]
        return not values or any(not isinstance(one, syntax.Call) or self._may_be(one, site, seen) for one in values)

    def _sites(self, path: str) -> Iterator[_Site]:
        waiting = [_Site(path, action, (), {}) for action in self._project.actions(path)]
        while waiting:
            yield (site := waiting.pop())
            node = site.node
            for child in syntax.children(node):
                inner = site._replace(node=child)
                if isinstance(node, syntax.With) and child is node.body:
                    inner = inner._replace(withs=(*site.withs, node.target))
                elif isinstance(node, syntax.For) and child is node.body:
                    inner = inner._replace(counters={**site.counters, **_counter(node)})
                waiting.append(inner)


def _bare(node: syntax.Node | None) -> str:
    return node.name if isinstance(node, syntax.Variable) and not (node.base or node.indices) else ""


def _highest(index: syntax.Expr, counters: Mapping[str, float]) -> float:
    return round(index.value) if isinstance(index, syntax.Number) else counters.get(_bare(index), math.inf)


def _counter(loop: syntax.For) -> dict[str, float]:
    """The variable that the loop's test keeps below a number, unless its body also assigns it."""
    test = loop.test
    if not (isinstance(test, syntax.Binary) and test.op in ("<", "<=") and isinstance(test.right, syntax.Number)):
        return {}
    name = _bare(test.left)
    if not name or any(isinstance(node, syntax.Assign) and node.target.name == name for node in syntax.walk(loop.body)):
        return {}
    return {name: math.floor(test.right.value) if test.op == "<=" else math.ceil(test.right.value) - 1}
