"""Reads an item's `expect` and `says`. Their measured parts become measures, and each `$n` a slot."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from engine import InputError, syntax
from verifier.claims.facts.amounts import Amount, scale
from verifier.claims.facts.schema import Unit
from verifier.claims.facts.statement import with_slots
from verifier.game.profile import Profile
from verifier.language import gml
from verifier.language.evaluate import COMPARISONS, CONSTANTS
from verifier.language.expectation import ODDS, Expectation, read_expectation
from verifier.language.registry import EVENTS, OVER_RUNS, PLAIN, function_of

_OPERATORS = {*COMPARISONS, "+", "-", "*", "/", "div", "mod", "!", "&&", "||", "^^"}
_AMOUNT = re.compile(r"\"[^\"]*\"|'[^']*'|\$(\d{1,3})(\.restated)?(\.low|\.high|\.exact)?")
_NAMED = re.compile(r"\bamount_(\d+)(_restated)?(_low|_high|_exact)?\b")
_FIELD = re.compile(r"\{([^{}]*)\}")
# With no unit, the game's value is taken to be in the page's, which still lets a restatement be checked.
_AS_THE_PAGE: dict[str, Unit] = {"steps": "steps", "speed": "pixels a step", "pixels": "pixels", "tiles": "tiles"}


@dataclass
class Reader:
    """`measures` starts with the named ones, and gains the others. `variables` are the cases and a search's."""

    measures: dict[str, str]
    variables: Collection[str]
    functions: Collection[str]
    amounts: Sequence[Amount]
    profile: Profile
    unit: Unit | None = None
    search: str = ""
    made: dict[str, syntax.Expr] = field(default_factory=dict)

    def expectations(self, lines: Sequence[str | Mapping[str, str]]) -> tuple[Expectation, ...]:
        pairs = [pair for line in lines for pair in ([("", line)] if isinstance(line, str) else line.items())]
        found: list[Expectation] = []
        for condition, text in pairs:
            when = self.condition(condition) if condition else ""
            marked = _AMOUNT.sub(_as_a_name, text)
            whole = gml.expression(marked)
            plain = self._split(whole) == whole and not _NAMED.search(marked)
            for part in [whole] if plain else _conjuncts(whole):
                found += self._read(part, when, marked)
        return tuple(found)

    def condition(self, text: str) -> str:
        """A condition on one run, with only names of measures in it. One that has nothing else stays as it is."""
        whole = gml.expression(text)
        return text if (split := self._split(whole)) == whole else gml.written(split)

    def template(self, text: str) -> str:
        """A sentence in which each `{...}` holds only names of measures. Those made for it credit no lines."""

        def part(match: re.Match[str]) -> str:
            if "$" in match[1]:
                raise InputError(f"`{match[0]}`: a sentence on the game holds what was measured, and no `$n`")
            return f"{{{gml.written(self._split(gml.expression(match[1]), '_'))}}}" if match[1].strip() else "{}"

        return _FIELD.sub(part, " ".join(text.split()))

    def _read(self, node: syntax.Expr, when: str, source: str) -> Iterator[Expectation]:
        if not (isinstance(node, syntax.Binary) and node.op in COMPARISONS):
            yield self._one(node, "", "", when, _quoted(node, source))
            return
        left, shown, named = node.left, _quoted(node.left, source), _NAMED.fullmatch(gml.bare(node.right))
        if not named or named[2] or named[3]:
            yield self._one(left, node.op, _as_written(gml.written(self._split(node.right))), when, shown)
            return
        number = f"${named[1]}"
        with_slots(f"{number}.low", self.amounts)  # refuses a value that the clause does not have
        whole = self.amounts[int(named[1]) - 1]
        unit = self._unit(left, whole, number)
        for amount, name in (whole, number), (whole.restatement, f"{number}.restated"):
            factor = scale(unit, amount.unit, self.profile) if unit and amount else 1.0 if amount is whole else None
            if amount is None or factor is None:
                continue
            exact = amount.unit == "message" or (amount.unit == "odds" and not amount.rough)
            places = None if exact else 0 if amount.rough else 2 if factor == 1 else 1
            if not amount.ranged:
                yield replace(self._one(left, node.op, name, when, shown), scale=factor, places=places)
                continue
            if node.op != "==" or any(map(_sums_runs, syntax.walk(left))):
                raise InputError(f"{number} is a range; write {number}.low or {number}.high")
            for total, end in ("least", "low"), ("most", "high"):
                pooled = syntax.Call("across", (syntax.Call(total, (left,)),))
                one = self._one(pooled, "==", f"{name}.{end}", when, f"{total}({shown})")
                yield replace(one, scale=factor, places=places)

    def _one(self, left: syntax.Expr, op: str, right: str, when: str, shown: str) -> Expectation:
        """It is judged by the measures' names, and shown as it was written."""
        if _NAMED.search(text := gml.written(self._split(left))):
            raise InputError(f"the page's value goes alone on the right of a comparison, in `{shown} {op} {right}`")
        text = f"({text}) {op} ({self._with_slots(right)})" if op else text
        slots = [name for amount in self._all_amounts for name in amount.slots]
        known = [*self.measures, *filter(None, [self.search])]
        try:
            found = read_expectation(text, when, known, self.variables, slots)
        except InputError as error:
            raise InputError(str(error).replace(text, f"{shown} {op} {right}".strip())) from None
        return replace(found, text=f"{shown} {op} {right}".strip(), left=replace(found.left, start=0, end=len(shown)))

    @property
    def _all_amounts(self) -> list[Amount]:
        return [part for amount in self.amounts for part in (amount, amount.restatement) if part]

    def _with_slots(self, text: str) -> str:
        def restated(match: re.Match[str]) -> str:
            if not match[2]:
                return with_slots(match[0].removesuffix(".exact"), self.amounts)
            with_slots(f"${match[1]}.low", self.amounts)
            if not (amount := self.amounts[int(match[1]) - 1].restatement):
                raise InputError(f"${match[1]} is not restated in brackets")
            return with_slots(f"${match[1]}{match[3] or ''}", [amount] * int(match[1]))

        return _AMOUNT.sub(restated, text)

    def _unit(self, left: syntax.Expr, amount: Amount, name: str) -> Unit | None:
        if self.unit:
            if scale(self.unit, amount.unit, self.profile) is None:
                raise InputError(f"{name} is {amount.unit or 'a plain number'}, and the item's unit is {self.unit}")
            return self.unit
        if self._is_in_steps(left) and scale("steps", amount.unit, self.profile):
            return "steps"
        return _AS_THE_PAGE.get(amount.unit)

    def _is_in_steps(self, node: syntax.Expr) -> bool:
        while isinstance(node, syntax.Call) and node.name in ("across", "least", "most") and _sums_runs(node):
            node = node.arguments[0]
        if gml.bare(node) in self.measures:
            node = gml.expression(self.measures[gml.bare(node)])
        if not (isinstance(node, syntax.Call) and node.arguments):
            return False
        first = node.arguments[0]
        return node.name == "steps" or (node.name, getattr(first, "name", "")) == ("count", "frames")

    def _split(self, whole: syntax.Expr, prefix: str = "") -> syntax.Expr:
        """The expression with a measure's name in the place of each part that only the game can evaluate."""
        known = {*self.measures, *self.variables, *CONSTANTS, self.search} - {""}

        def change(node: syntax.Node) -> syntax.Node | None:
            if gml.bare(node) in known or _NAMED.fullmatch(gml.bare(node)):
                return node
            if isinstance(node, syntax.Number | syntax.String) or getattr(node, "op", "") in _OPERATORS:
                return None
            is_ours = isinstance(node, syntax.Call) and node.name not in self.functions
            if is_ours and (getattr(node, "name", "") in PLAIN.functions or _sums_runs(node)):
                return None
            assert isinstance(node, syntax.Expr)
            return syntax.Variable(None, self._measure(node, prefix))

        return syntax.transform(whole, change)

    def _measure(self, node: syntax.Expr, prefix: str) -> str:
        text = gml.written(node)
        if _NAMED.search(text):
            raise InputError(
                f"what is measured cannot depend on the page, as `{_as_written(text)}` does; "
                "measure the game's value, or `search` for it, and compare that"
            )
        if used := [name for part in syntax.walk(node) if (name := gml.bare(part)) in self.measures]:
            raise InputError(f"`{text}` is measured in the game, so it cannot use the measure `{used[0]}`")
        if same := [name for name, other in self.made.items() if other == node]:
            return same[0]
        name = stem = f"{prefix}the_" + re.sub(r"[^A-Za-z0-9]+", "_", text).strip("_")[:60]
        while name in self.measures:
            name = f"{stem}_{len(name)}_{len(self.measures)}"
        self.measures[name], self.made[name] = text, node
        return name


def in_one_run(expectations: Sequence[Expectation], measures: Mapping[str, str]) -> str:
    """All of them as one condition on a single run, with each measure written out."""

    def change(node: syntax.Node) -> syntax.Node | None:
        if isinstance(node, syntax.Call) and node.arguments and _sums_runs(node):
            inner = syntax.transform(node.arguments[0], change)
            return syntax.Unary("!", syntax.Unary("!", inner)) if node.name in (ODDS[0], "runs", "some") else inner
        return gml.expression(measures[gml.bare(node)]) if gml.bare(node) in measures else None

    parts = (syntax.transform(syntax.Binary(one.op, one.left, one.right), change) for one in expectations)
    return " && ".join(f"({gml.written(part)})" for part in parts)


def _sums_runs(node: syntax.Node) -> bool:
    """`least` and its like are measures when they are given events."""
    if not (isinstance(node, syntax.Call) and node.name in {*OVER_RUNS.functions, "across"}):
        return False
    first = function_of(node.arguments[0]) if node.arguments else None
    return not (first and first.family is EVENTS)


def _conjuncts(node: syntax.Expr) -> list[syntax.Expr]:
    if isinstance(node, syntax.Binary) and node.op == "&&":
        return [*_conjuncts(node.left), *_conjuncts(node.right)]
    return [node]


def _as_a_name(match: re.Match[str]) -> str:
    return match[0].replace("$", "amount_").replace(".", "_") if match[1] else match[0]


def _as_written(text: str) -> str:
    return _NAMED.sub(lambda match: "$" + match[0].removeprefix("amount_").replace("_", "."), text)


def _quoted(node: syntax.Expr, source: str) -> str:
    text = " ".join(source[node.start : node.end].split())
    return _as_written(text if text and text.count("(") == text.count(")") else gml.written(node))
