"""What a measure is about, as far as its text tells: which variables of which objects, and whose coming and going."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from engine import syntax
from verifier.language import gml
from verifier.language.experiment import Experiment
from verifier.language.index import GLOBAL, Index
from verifier.language.measure_set import Traces
from verifier.language.registry import EVENTS, INSTANCES, Function, function_of
from verifier.language.watcher import bounds_of, links_of, source_of
from verifier.runs.owners import GLOBALS, Kinds

_POSITION_OF = {"bbox_left": "x", "bbox_right": "x", "bbox_top": "y", "bbox_bottom": "y"}
_SET_AT_BIRTH = {"x", "y", "xstart", "ystart", "id", "object_index"}
_SUMMING = ("total", "lowest", "highest", "kinds")


@dataclass(frozen=True, slots=True)
class MeasureTarget:
    """`arrivals` are only the instances made since measuring started, and `births` all that were made."""

    what: Literal["variable", "making", "destroying", "births", "arrivals"]
    kinds: Kinds
    name: str = ""


class MeasureTargets:
    def __init__(self, index: Index, experiment: Experiment, traces: Traces) -> None:
        self.index, self.functions, self.holders = index, experiment.functions, traces.holders
        self.variables = {*experiment.given, *experiment.each, *gml.EVENT_VARIABLES}

    def of(self, node: syntax.Node, me: Kinds | None = None) -> Iterator[MeasureTarget]:
        """`me` is what the code is run as, if it is run as an instance."""
        if isinstance(node, syntax.Variable):
            yield from self._of_variable(node, me)
        elif isinstance(node, syntax.Call) and (function := function_of(node, self.functions)):
            yield from self._of_call(node, function, me)
        else:
            for part in syntax.children(node):
                yield from self.of(part, me)
            if isinstance(node, syntax.Call) and node.name in self.functions:
                yield from self.of(gml.code(self.functions[node.name]))

    def _of_variable(self, node: syntax.Variable, me: Kinds | None) -> Iterator[MeasureTarget]:
        owner, name = self.index.ref(node)
        if gml.bare(node) in self.index.objects:
            yield from (
                MeasureTarget("making", self.index.family(name)),
                MeasureTarget("destroying", self.index.family(name)),
            )
        elif owner == GLOBAL:
            yield MeasureTarget("variable", GLOBALS, name)
        elif gml.bare(node) not in self.variables:
            kinds = (self._kinds(node.base, me) if node.base else me) or self.index.objects
            yield MeasureTarget("variable", kinds, _POSITION_OF.get(name, name))

    def _of_call(self, call: syntax.Call, function: Function, me: Kinds | None) -> Iterator[MeasureTarget]:
        arguments = list(function.arguments(call))
        first = call.arguments[0] if call.arguments else None
        things = self._kinds(first, me) if first and not function.takes_events else None
        if things and gml.bare(first) not in ("id", "self") and call.name in ("added", "removed", "number", "find"):
            if call.name != "removed":
                yield MeasureTarget("making", things)
            if call.name != "added":
                yield MeasureTarget("destroying", things)
            return
        if things and call.name in _SUMMING and function.family is INSTANCES:
            about = list(self.of(call.arguments[1], things))
            by_birth = all(one.what == "variable" for one in about) and {one.name for one in about} <= _SET_AT_BIRTH
            yield MeasureTarget("births" if by_birth else "arrivals", things)
            yield from about
            return
        if function.takes_events and isinstance(first, syntax.Call):
            me = self._instance_of(first)
        for events in call.arguments if call.name in ("count", "steps") else ():
            if isinstance(events, syntax.Call) and source_of(events).name == "frames":
                yield from self._of_duration(events)
        for kind, argument in arguments:
            if kind.measured:
                for one in self.of(argument, things if function.family is INSTANCES and kind.form == "code" else me):
                    # A difference does not depend on where an instance began.
                    differs = one.what == "births" and call.name in ("change", "changes")
                    yield MeasureTarget("arrivals", one.kinds) if differs else one

    def _of_duration(self, frames: syntax.Call) -> Iterator[MeasureTarget]:
        """The conditions that pick the frames, and the events at their ends, decide how many there are."""
        conditions = [
            link.arguments[-1] for link in links_of(frames) if link.name in ("frames", "where") and link.arguments
        ]
        for part in (*conditions, *bounds_of(frames)):
            yield from self.of(part)

    def _instance_of(self, events: syntax.Call) -> Kinds | None:
        source = source_of(events)
        about = source.arguments[0] if source.arguments and source.name in EVENTS.functions else None
        if source.name == "write" and isinstance(about, syntax.Variable):
            about = about.base
        elif source.name not in ("create", "destroy"):
            return None
        return self.index.family(gml.bare(about)) or None

    def _kinds(self, things: syntax.Expr, me: Kinds | None) -> Kinds | None:
        name = gml.bare(things)
        if name in ("id", "self"):
            return me
        if isinstance(things, syntax.Call) and things.name == "find" and function_of(things, self.functions):
            return self._kinds(things.arguments[0], me)
        held = (self.index.family(kind) for holder, kind in self.holders if holder == name)
        return self.index.family(name) or frozenset().union(*held) or None
