"""Tells whether a condition would hold in a run where nothing happens. Such a claim needs a control run."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from engine import GMLError, syntax
from verifier.language import gml
from verifier.language.evaluate import COMPARISONS, CONSTANTS, evaluate
from verifier.language.experiment import NONE, Value
from verifier.language.registry import PLAIN, function_of


def holds_when_nothing_happens(text: str, values: Mapping[str, Value] | None = None) -> bool:
    """True for `never(x)`, `not dies(a)` and `count(E) == 0`; false for `dies(a) and not hurt(b)`.

    `values` are those of any slots or variables in it. A word that has not been written out is taken for something
    that happens. A part about the state alone, such as `oBat.x == 5`, decides nothing either way.
    """
    whole = syntax.transform(gml.expression(text), _without_was)
    parts = [_EventlessRun({**CONSTANTS, **(values or {})}).truth(part) for part in _conjuncts(whole)]
    return True in parts and False not in parts


def _without_was(node: syntax.Node) -> syntax.Node | None:
    if isinstance(node, syntax.Call) and node.name == "was" and len(node.arguments) == 1:
        return syntax.transform(node.arguments[0], _without_was)
    return None


def _conjuncts(node: syntax.Expr) -> Iterator[syntax.Expr]:
    if isinstance(node, syntax.Binary) and node.op == "&&":
        yield from (*_conjuncts(node.left), *_conjuncts(node.right))
    else:
        yield node


@dataclass(frozen=True, slots=True)
class _EventlessRun:
    """Evaluates with None for what is not known. A test of the state is taken as `assumed`, if that is given."""

    names: Mapping[str, Value]
    assumed: bool | None = None

    def truth(self, node: syntax.Expr) -> bool | None:
        if (value := self.value(node)) is not None:
            return not isinstance(value, str) and value >= 0.5
        if self.assumed is None and isinstance(node, syntax.Call) and not function_of(node):
            return False
        return self.assumed

    def value(self, node: syntax.Expr) -> Value | None:
        if isinstance(node, syntax.Variable):
            return self.names.get(gml.bare(node))
        if isinstance(node, syntax.Call) and node.name not in PLAIN.functions:
            return self._call(node)
        parts = [part for part in syntax.children(node) if isinstance(part, syntax.Expr)]
        op = node.op if isinstance(node, syntax.Unary | syntax.Binary) else ""
        if op in ("!", "&&", "||", "^^"):
            truths = [self.truth(part) for part in parts]
            if op in ("&&", "||") and (op == "||") in truths:
                return float(op == "||")
            values: list[Value | None] = [None if one is None else float(one) for one in truths]
        else:
            values = [self.value(part) for part in parts]
            if op in (*COMPARISONS, "-") and len(parts) == 2 and parts[0] == parts[1]:
                values = [0.0, 0.0]
            elif op in COMPARISONS and NONE in values and None in values:
                return float(op == "!=")
        return _computed(node, parts, values)

    def _call(self, call: syntax.Call) -> Value | None:
        function = function_of(call)
        if function is None:
            return None
        function.read(call)
        condition = call.arguments[-1] if call.arguments else call
        if call.name in ("ever", "within", "now"):
            return float(self._may_be(condition, True, either=False))
        if call.name in ("never", "always"):
            return float(self._may_be(condition, call.name == "always", either=True))
        if call.name == "any":
            # That the things are there is no happening.
            held = self.truth(condition)
            return None if held is None else float(held)
        events = [argument for kind, argument in function.arguments(call) if kind.form == "events"]
        return function.eventless if not events or any(map(self._is_silent, events)) else self._of_changes(call)

    def _may_be(self, condition: syntax.Expr, wanted: bool, either: bool) -> bool:
        """Whether it is as wanted with no test of the state holding or, if `either`, with all of them holding."""
        return any(replace(self, assumed=one).truth(condition) == wanted for one in {False, either})

    def _is_silent(self, events: syntax.Expr) -> bool:
        function = function_of(events)
        if not (function and isinstance(events, syntax.Call)):
            return True
        if events.name in ("frames", "where") and events.arguments and self._may_be(events.arguments[-1], False, False):
            return True
        if function.takes_events:
            return any(map(self._is_silent, events.arguments[: 2 if events.name == "after" else 1]))
        return events.name not in ("frames", "mark", "start")

    def _of_changes(self, query: syntax.Call) -> Value | None:
        """`most(changes(frames(), x))` and its like are 0."""
        events, *value = query.arguments
        is_zero = isinstance(events, syntax.Call) and events.name == "changes" and not value and query.name != "count"
        return 0.0 if is_zero else None


def _computed(node: syntax.Expr, parts: list[syntax.Expr], values: list[Value | None]) -> Value | None:
    known = {id(part): value for part, value in zip(parts, values, strict=True) if value is not None}
    if None in values:
        return None
    if isinstance(node, syntax.Call):
        PLAIN.functions[node.name].read(node)

    def literal(part: syntax.Node) -> syntax.Node | None:
        value = known.get(id(part))
        return None if value is None else syntax.String(value) if isinstance(value, str) else syntax.Number(value)

    try:
        return evaluate(syntax.transform(node, literal), {})
    except GMLError:  # an operator that only measures have
        return None
