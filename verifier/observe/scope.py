"""Compiles a claim's GML with our own functions in reach: those about the game's state, and the library's."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from engine import GMLError, syntax
from verifier.observe import language
from verifier.observe.experiment import NONE, Value
from verifier.observe.observation import in_order, joined
from verifier.observe.work import A_LOOK, Meter

Snippet = Callable[..., Value]
NOONE = -4.0
MAX_TILES = 100_000
MAX_LOOKS = 1_000_000


class Scope:
    """Unlike GML's own functions, ours also see deactivated instances: most of a level is, most of the time."""

    def __init__(self, meter: Meter, tile: int, library: Mapping[str, str], variables: dict[str, Value]) -> None:
        self.meter, self.game, self.tile, self.library, self.variables = meter, meter.game, tile, library, variables
        self._compiled: dict[tuple[syntax.Node, bool], Snippet] = {}
        self._bodies: dict[tuple[str, bool], Snippet] = {}
        self._frame = self._looks = 0

    def compile(
        self, node: syntax.Node, pure: bool = True, query: Callable[[syntax.Call], Snippet] | None = None
    ) -> Snippet:
        """`query` turns a query into the function that gives its answer."""
        if query is None and (node, pure) in self._compiled:
            return self._compiled[node, pure]
        functions: dict[str, Snippet] = {"name": self._name, "at": self._at, "tiles": self._tiles}
        functions["reaches"] = self._reaches

        def hosted(call: syntax.Call, function: Snippet, arguments: tuple[syntax.Expr, ...]) -> syntax.Node:
            kept = tuple(syntax.transform(argument, rewrite) for argument in arguments)
            name = f"{call.name}_{len(functions)}"
            functions[name] = function
            return replace(call, name=name, arguments=kept)

        def rewrite(part: syntax.Node) -> syntax.Node | None:
            if isinstance(part, syntax.Declare) and not part.is_global:
                return syntax.Block(())  # the names are variables, so that the conditions we run can read them
            if not isinstance(part, syntax.Call):
                return None
            if part.name in language.FOR_INSTANCES:
                each = [self.compile(argument, True, query) for argument in part.arguments[1:]]
                return hosted(part, partial(self._over_instances, part.name, each), part.arguments[:1])
            if query and (part.name in language.QUERIES or part.name in language.SOURCE_QUERIES):
                return hosted(part, query(part), ())
            if part.name in self.library:
                functions[part.name] = self._function(part.name, pure)
            return None

        rewritten = syntax.transform(node, rewrite)
        snippet: Snippet = self.game.compile(rewritten, language.STAGING, functions, self.variables, pure=pure)
        if query is None:
            self._compiled[node, pure] = snippet
        return snippet

    def _function(self, name: str, pure: bool) -> Snippet:
        if (name, pure) not in self._bodies:
            block = language.code(self.library[name])
            names = language.EVENT_VARIABLES[1:]
            own: dict[str, Value] = dict.fromkeys([*names, *language.declared(block)], 0.0)
            body = Scope(self.meter, self.tile, self.library, own).compile(block, pure)

            def call(me: Any, other: Any, *values: Value) -> Value:
                own.update(dict.fromkeys(own, 0.0) | dict(zip(names, values, strict=False)))
                return body(me, other)

            self._bodies[name, pure] = call
        return self._bodies[name, pure]

    def _spend(self, looks: int) -> None:
        """The engine counts a call of ours as one turn, however much it goes through."""
        self.meter.added += A_LOOK * looks
        self._frame, self._looks = self.game.frame, looks + self._looks * (self._frame == self.game.frame)
        if self._looks > MAX_LOOKS:
            raise GMLError(f"more than {MAX_LOOKS:,} instances and tiles were looked at in one frame")

    def _instances(self, target: Value) -> list[Any]:
        found = self._targets(target)
        self._spend(len(found))
        return found

    def _targets(self, target: Value) -> list[Any]:
        objects = self.game.program.project.objects
        if target == -3:
            return list(self.game.instances())
        if isinstance(target, float) and 0 <= target < len(objects) and (kind := objects[int(target)]):
            return list(self.game.instances(kind.name))
        instance = isinstance(target, float) and self.game.instance(target)
        return [instance] if instance else []

    def _over_instances(self, verb: str, each: list[Snippet], me: Any, _: Any, target: Value) -> Value:
        tests = each if verb in ("number", "find") else each[1:]
        found: Iterable[Any] = self._instances(target)
        if tests:
            found = (instance for instance in found if truth(tests[0](instance, me)))
        if verb == "number":
            return float(sum(1 for _ in found))
        if verb == "find":
            return next((float(instance.id) for instance in found), NOONE)
        values = [each[0](instance, me) for instance in found]
        if verb == "kinds":
            return joined(in_order(values))
        numbers = [real(value) for value in values]
        return float(sum(numbers)) if verb == "total" else (min if verb == "lowest" else max)(numbers, default=NONE)

    def _name(self, _: Any, __: Any, *target: Value) -> Value:
        if len(target) != 1:
            raise GMLError("name() takes one instance")
        return next((str(self.game.object_name(instance)) for instance in self._instances(target[0])), NONE)

    def _at(self, _: Any, __: Any, *values: Value) -> Value:
        if len(values) != 3:
            raise GMLError("at() takes x, y and an object")
        x, y = real(values[0]), real(values[1])
        for instance in self._instances(values[2]):
            left, top, right, bottom = self.game.box(instance)
            if left <= x < right + 1 and top <= y < bottom + 1:
                return float(instance.id)
        return NOONE

    def _cells(self, target: Value) -> set[tuple[int, int]]:
        """The tiles whose centres are covered; an instance too small for that counts in the tile of its own centre."""
        cells: set[tuple[int, int]] = set()
        size, half = self.tile, self.tile // 2
        for instance in self._instances(target):
            left, top, right, bottom = map(int, self.game.box(instance))
            across = range(-((half - left) // size), (right - half) // size + 1) or [(left + right) // 2 // size]
            down = range(-((half - top) // size), (bottom - half) // size + 1) or [(top + bottom) // 2 // size]
            if len(across) * len(down) <= MAX_TILES:
                self._spend(len(across) * len(down))
                cells.update((column, row) for column in across for row in down)
        return cells

    def _tiles(self, _: Any, __: Any, *values: Value) -> Value:
        if len(values) < 6 or len(values) % 2:
            raise GMLError("tiles() takes x, y, columns, rows, then a letter and an object for each kind of tile")
        x, y, columns, rows = (int(real(value)) for value in values[:4])
        if not (columns > 0 and 0 < columns * rows <= MAX_TILES):
            raise GMLError(f"tiles() gives from 1 to {MAX_TILES:,} tiles")
        self._spend(columns * rows)
        legend = [(str(letter), self._cells(kind)) for letter, kind in zip(values[4::2], values[5::2], strict=True)]
        left, top = x // self.tile, y // self.tile
        return "/".join(
            "".join(
                next((letter for letter, cells in legend if (column, row) in cells), ".")
                for column in range(left, left + columns)
            )
            for row in range(top, top + rows)
        )

    def _reaches(self, _: Any, __: Any, *values: Value) -> Value:
        if len(values) < 5:
            raise GMLError("reaches() takes x1, y1, x2, y2 and the objects that block the way")
        x1, y1, x2, y2 = (int(real(value) // self.tile) for value in values[:4])
        closed = set().union(*map(self._cells, values[4:]))
        columns, rows = zip((x1, y1), (x2, y2), *closed, strict=True)
        across, down = range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1)
        if len(across) * len(down) > MAX_TILES:
            raise GMLError(f"reaches() searches at most {MAX_TILES:,} tiles")
        self._spend(len(across) * len(down))
        waiting = deque([(x1, y1)])
        while waiting:
            x, y = cell = waiting.popleft()
            if cell not in closed and x in across and y in down:
                if cell == (x2, y2):
                    return 1.0
                closed.add(cell)
                waiting += (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)
        return 0.0


def real(value: Value) -> float:
    if isinstance(value, str):
        raise GMLError(f"expected a number, and got the text {value[:60]!r}")
    return value


def truth(value: Value) -> bool:
    return real(value) >= 0.5
