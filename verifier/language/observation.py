"""What runs measured, in a form that is cached and recorded."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from engine import Branch
from verifier.language.experiment import NONE, Case, Value
from verifier.verdicts import Moment

_LINES = ("carriers", "ran")
_PACKED_LINES = re.compile(r"(?:\d{1,7}+(?:-\d{1,7}+)?+,?+)*+")
_PACKED_BRANCHES = re.compile(r"(?:\d{1,7}+'*+[+-],?+)*+")


@dataclass(slots=True)
class Row:
    """The runs of one case that measured the same values. `seed`, `forced` and `frame` are those of the first."""

    case: Case
    values: dict[str, Value]
    runs: int = 1
    weight: float = 1.0
    seed: int | None = None
    forced: tuple[int, ...] = ()
    frame: int = 0
    moments: dict[str, list[Moment]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Observation:
    """`carriers` and `ran` map a source path to its lines, as `1-4,9`. With a `scope`, other paths were not kept.

    `branches` are those that were taken, as `pack_branches` gives them. A claim's own runs keep only those of the
    carrying lines, and a recording keeps none, since only a release needs them.

    `rooms` are those that the runs ended in. `broke` says why the run stopped; `missing` why it could not be made.
    """

    rows: tuple[Row, ...] = ()
    carriers: dict[str, str] = field(default_factory=dict)
    ran: dict[str, str] = field(default_factory=dict)
    rooms: tuple[str, ...] = ()
    scope: tuple[str, ...] | None = None
    broke: str = ""
    missing: str = ""
    branches: dict[str, str] = field(default_factory=dict)

    def within(self, paths: Collection[str]) -> "Observation":
        carriers, ran = ({p: lines for p, lines in table.items() if p in paths} for table in (self.carriers, self.ran))
        return replace(self, carriers=carriers, ran=ran, scope=tuple(sorted(paths)), branches={})

    def to_json(self) -> dict[str, Any]:
        rows = [
            {"case": row.case, "values": row.values, "runs": row.runs, "weight": row.weight, "seed": row.seed}
            | {"forced": row.forced, "frame": row.frame}
            | {"moments": {name: [[m.frame, m.what, m.at] for m in found] for name, found in row.moments.items()}}
            for row in self.rows
        ]
        trimmed = [{key: value for key, value in row.items() if value or key in ("values", "seed")} for row in rows]
        fields = {"rows": trimmed, "carriers": self.carriers, "ran": self.ran, "rooms": self.rooms, "broke": self.broke}
        fields["branches"] = self.branches
        return {key: value for key, value in fields.items() if value} | (
            {} if self.scope is None else {"scope": self.scope}
        )

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Observation":
        rows = tuple(
            Row(
                _values(row.get("case", {})),
                _values(row["values"]),
                int(row["runs"]),
                float(row["weight"]),
                None if row["seed"] is None else int(row["seed"]),
                tuple(map(int, row.get("forced", ()))),
                int(row.get("frame", 0)),
                {name: [_moment(*moment) for moment in found] for name, found in row.get("moments", {}).items()},
            )
            for row in data.get("rows", ())
        )
        scope = tuple(map(str, data["scope"])) if "scope" in data else None
        carriers, ran = (_checked(data.get(name, {}), _PACKED_LINES) for name in _LINES)
        rooms, broke = tuple(data.get("rooms", ())), str(data.get("broke", ""))
        branches = _checked(data.get("branches", {}), _PACKED_BRANCHES)
        return cls(rows, carriers, ran, rooms, scope, broke, branches=branches)


def _values(data: Mapping[str, Any]) -> dict[str, Value]:
    return {name: value if isinstance(value, str) else float(value) for name, value in data.items()}


def _moment(frame: Any, what: Any, at: Any) -> Moment:
    return Moment(int(frame), str(what), str(at))


def _checked(table: Mapping[str, str], form: re.Pattern[str]) -> dict[str, str]:
    if not form.fullmatch(",".join(filter(None, table.values()))):
        raise ValueError(table)
    return {path: packed or "" for path, packed in table.items()}


def merge_rows(rows: Iterable[Row]) -> tuple[Row, ...]:
    merged: dict[object, Row] = {}
    for row in rows:
        first = merged.setdefault((tuple(row.case.items()), tuple(row.values.items())), row)
        if first is not row:
            first.runs += row.runs
            first.weight += row.weight
    return tuple(merged.values())


def pack_lines(lines: Iterable[int]) -> str:
    ranges: list[list[int]] = []
    for line in sorted(set(lines)):
        if ranges and ranges[-1][1] == line - 1:
            ranges[-1][1] = line
        else:
            ranges.append([line, line])
    return ",".join(str(first) if first == last else f"{first}-{last}" for first, last in ranges)


def lines_within(packed: str, first: int, last: int) -> list[int]:
    found: list[int] = []
    for part in filter(None, packed.split(",")):
        low, _, high = part.partition("-")
        found += range(max(int(low), first), min(int(high or low), last) + 1)
    return found


def pack_branches(branches: Iterable[Branch]) -> str:
    """As `7+,7-,9+,9'-`: a line, a mark for each `if` or loop before it there, and whether the body was entered."""
    return ",".join(str(line) + "'" * before + "-+"[entered] for line, before, entered in sorted(branches))


def branches_within(packed: str, first: int, last: int) -> set[Branch]:
    found = ((int(part.rstrip("'+-")), part.count("'"), part[-1] == "+") for part in packed.split(",") if part)
    return {branch for branch in found if first <= branch[0] <= last}


def shown(value: Value) -> int | float | str:
    """A value as reports give it: whole numbers without a point."""
    if isinstance(value, str):
        return value
    return int(value) if float(value).is_integer() and abs(value) < 1e15 else float(f"{value:.12g}")


def joined(values: Iterable[Value]) -> str:
    return ", ".join(str(shown(value)) for value in values) or NONE


def in_order(values: Iterable[Value]) -> list[Value]:
    return sorted(set(values), key=lambda value: (isinstance(value, str), value))
