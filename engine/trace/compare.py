"""Finds the first frame and field where two traces part."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import Any, NamedTuple

from engine.trace.fields import FIRST_BUILTINS, FIRST_REALS, LATER_FIELDS
from engine.trace.reader import TraceLine

_SCALARS = ("frame", "room_name", "room", "seed")
_INSTANCE = ("object", "object_index", *FIRST_REALS, "sprite", "sprite_index", "visible", "solid")

_Found = tuple[str, Any, Any]


class Difference(NamedTuple):
    """`ours` or `theirs` is None where that side has nothing."""

    frame: int
    field: str
    ours: Any
    theirs: Any

    def __str__(self) -> str:
        ours, theirs = ("nothing" if value is None else repr(value)[:80] for value in (self.ours, self.theirs))
        return f"frame {self.frame}, {self.field[:120]}: {ours} here, {theirs} there"


class Comparison:
    """Compares two runs a frame at a time.

    What only later runners write (tiles, draws, some built-ins) is compared where both sides have it. All else must be
    on both, so a side that says nothing agrees with nothing; with `fields=False`, instances may lack their variables.
    Numbers compare by value, since JSON writers differ on -0.
    """

    def __init__(self, fields: bool = True) -> None:
        self._fields = fields
        # What agreed on the frame before. Both sides reuse the objects of parts that did not change.
        self._agreed: dict[str, tuple[Any, Any]] = {}
        self._pairs: dict[str, dict[int, tuple[Any, Any]]] = {}

    def frame(self, ours: TraceLine | None, theirs: TraceLine | None) -> Difference | None:
        """None stands for a trace that has ended."""
        frame = (ours or theirs or {}).get("frame", 0)
        found = next(self._line(ours or {}, theirs or {}), None)
        return found and Difference(frame, *found)

    def _line(self, ours: TraceLine, theirs: TraceLine) -> Iterator[_Found]:
        yield from _required("", ours, theirs, _SCALARS)
        for key in ("instances", "deactivated", "globals", "builtins", "tiles"):
            a, b = ours.get(key), theirs.get(key)
            agreed = self._agreed.get(key)
            if not (agreed and agreed[0] is a and agreed[1] is b):
                yield from self._part(key, a, b)
                self._agreed[key] = a, b
        yield from _required("", ours, theirs, ("instance_count",))
        yield from _optional("", ours, theirs, ("draws",))

    def _part(self, key: str, a: Any, b: Any) -> Iterator[_Found]:
        if key == "tiles" and (a is None or b is None):
            return
        shape = dict if key in ("globals", "builtins") else list
        if not (isinstance(a, shape) and isinstance(b, shape)):
            yield key, _brief(a), _brief(b)
        elif key == "globals":
            yield from _variables("global.", a, b)
        elif isinstance(a, dict) and isinstance(b, dict):
            yield from _required("", a, b, FIRST_BUILTINS)
            yield from _optional("", a, b, a)
        elif key == "tiles":
            yield from _tiles(a, b)
        else:
            yield from self._instances(key, a, b)

    def _instances(self, key: str, ours: Any, theirs: Any) -> Iterator[_Found]:
        before, now = self._pairs.get(key, {}), {}
        for a, b in zip_longest(ours, theirs):
            pair = before.get(id(a))
            if not (pair and pair[1] is b):
                if not (isinstance(a, dict) and isinstance(b, dict) and _same(a.get("id"), b.get("id"))):
                    yield key, _brief(a), _brief(b)
                    return
                yield from self._instance(a, b)
                pair = a, b
            now[id(a)] = pair
        self._pairs[key] = now

    def _instance(self, a: TraceLine, b: TraceLine) -> Iterator[_Found]:
        prefix = f"{_brief(a)}."
        yield from _required(prefix, a, b, _INSTANCE)
        yield from _optional(prefix, a, b, LATER_FIELDS)
        for key in ("alarms", "vars"):
            left, right = a.get(key), b.get(key)
            if not (isinstance(left, dict) and isinstance(right, dict)):
                if key == "alarms" or self._fields or not (left is None or right is None):
                    yield prefix + key, _brief(left), _brief(right)
            elif key == "vars":
                yield from _variables(prefix, left, right)
            elif left != right:
                for number in left | right:
                    if not _same(left.get(number, -1), right.get(number, -1)):
                        yield f"{prefix}alarm[{number}]", left.get(number, -1), right.get(number, -1)


def first_difference(ours: Iterable[TraceLine], theirs: Iterable[TraceLine], fields: bool = True) -> Difference | None:
    comparison = Comparison(fields)
    return next(filter(None, (comparison.frame(a, b) for a, b in zip_longest(ours, theirs))), None)


def _same(a: Any, b: Any) -> bool:
    return a is not None and bool(a == b or (a != a and b != b))  # NaN is the same as NaN


def _required(prefix: str, a: TraceLine, b: TraceLine, keys: Iterable[str]) -> Iterator[_Found]:
    for key in keys:
        left, right = a.get(key), b.get(key)
        if (left != right or left is None) and not _same(left, right):
            yield prefix + key, left, right


def _optional(prefix: str, a: TraceLine, b: TraceLine, keys: Iterable[str]) -> Iterator[_Found]:
    return _required(prefix, a, b, [key for key in keys if a.get(key) is not None and b.get(key) is not None])


def _variables(prefix: str, a: Any, b: Any) -> Iterator[_Found]:
    if a == b:
        return
    for name in sorted(a | b):
        left, right = a.get(name), b.get(name)
        if left == right:
            continue
        if isinstance(left, dict) or isinstance(right, dict):
            # A scalar is an array's element 0.
            left, right = (side if isinstance(side, dict) else {"0": side} for side in (left, right))
            for key in left | right:
                if left.get(key) != right.get(key) and not _same(left.get(key), right.get(key)):
                    yield f"{prefix}{name}[{key}]", left.get(key), right.get(key)
        elif not _same(left, right):
            yield prefix + name, left, right


def _tiles(ours: Any, theirs: Any) -> Iterator[_Found]:
    for position, (a, b) in enumerate(zip_longest(ours, theirs)):
        if not (isinstance(a, dict) and isinstance(b, dict)):
            yield f"tiles[{position}]", _brief(a), _brief(b)
        elif a != b:
            yield from _required(f"tiles[{position}].", a, b, a | b)


def _brief(value: Any) -> Any:
    if isinstance(value, dict) and "id" in value:
        return f"{value.get('object', 'tile')}#{value['id']}"
    return f"{len(value)} entries" if isinstance(value, dict | list) else value
