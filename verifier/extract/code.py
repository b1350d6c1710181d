"""What the rules read in the game's source: what a statement does, and what must hold for it to run."""

import operator
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from engine import syntax
from verifier.extract.lexicon import Lexicon
from verifier.extract.vocabulary import Vocabulary
from verifier.language.gml import bare, expression
from verifier.language.index import GLOBAL, Index, Site

MAX_SIDES = 2_000
_TESTS = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


@dataclass(frozen=True, slots=True)
class Condition:
    """`test` must come out as `truth`. `early`: it is no guard of the statement, but leaves before it."""

    test: syntax.Expr
    truth: bool
    site: Site
    early: bool = False


@dataclass(frozen=True, slots=True)
class Roll:
    """`sides` is empty when they depend on the state of the game."""

    site: Site
    events: str
    sides: range

    @property
    def forced(self) -> str:
        """The events to force. A loop that rolls until it succeeds would never end if every roll were forced."""
        again = any(isinstance(guard.node, syntax.While | syntax.DoUntil) for guard in self.site.guards)
        return f"nth({self.events}, 1)" if again else self.events


def literal(node: syntax.Expr) -> float | None:
    if isinstance(node, syntax.Unary) and node.op == "-" and isinstance(node.operand, syntax.Number):
        return -node.operand.value
    return node.value if isinstance(node, syntax.Number) else None


def assignment(site: Site) -> syntax.Assign | None:
    return site.node if isinstance(site.node, syntax.Assign) else None


def alarm_of(path: str) -> tuple[str, int] | None:
    """The object and the alarm that a file is the event of."""
    found = re.fullmatch(r"objects/(\w+)/alarm_(\d+)\.gml", path)
    return (found[1], int(found[2])) if found else None


def alarm_set(site: Site) -> int | None:
    node = assignment(site)
    number = literal(node.target.indices[0]) if node and node.target.name == "alarm" and node.target.indices else None
    return None if number is None else round(number)


def _inside(site: Site, branch: syntax.Statement | None) -> bool:
    return branch is not None and any(node is site.node for node in syntax.walk(branch))


class Code:
    def __init__(self, index: Index, vocabulary: Vocabulary, rolls: Sequence[str]) -> None:
        self.index, self.vocabulary, self.rolls = index, vocabulary, rolls
        self.lexicon = Lexicon(index.project, vocabulary)
        self._settings = {expression(setting.holds): name for name, setting in vocabulary.settings.items()}
        self._conditions: dict[Site, list[Condition]] = {}

    def text(self, site: Site, node: syntax.Node) -> str:
        return " ".join(self.index.project.sources[site.path][node.start : node.end].split())

    def writes(self, site: Site, variable: str, ops: Iterable[str] = ("=", "+=", "-=")) -> bool:
        """`variable` is `global.NAME`, or the name of any instance's."""
        node, (owner, _, name) = assignment(site), variable.rpartition(".")
        is_global = node is not None and bare(node.target.base) == GLOBAL
        return node is not None and node.op in ops and node.target.name == name and is_global == (owner == GLOBAL)

    def made(self, site: Site) -> str:
        """The object that the statement creates."""
        calls = [call for call in site.calls if call.name == "instance_create" and call.arguments]
        name = bare(calls[0].arguments[-1]) if calls else ""
        return name if name in self.index.objects else ""

    def effect(self, site: Site) -> str:
        """The events that show that a statement ran, even where it shares its line with its condition."""
        node = assignment(site)
        if made := self.made(site):
            return f'within(create({made}), "{site}")'
        if node is None:
            return f'line("{site}")'
        owner = f"{GLOBAL}." * (bare(node.target.base) == GLOBAL)
        alarm = "" if alarm_set(site) is None else f"[{alarm_set(site)}]"
        return f'within(write({owner}{node.target.name}{alarm}), "{site}")'

    def conditions(self, site: Site) -> list[Condition]:
        """From the outermost to the innermost."""
        if site not in self._conditions:
            found: list[Condition] = []
            for outer, guard in zip((None, *site.guards), site.guards, strict=False):
                node = guard.node
                if isinstance(node, syntax.If):
                    then, otherwise = _inside(site, node.then), _inside(site, node.otherwise)
                    found += self._split(Condition(node.test, then, guard, not (then or otherwise)))
                elif isinstance(node, syntax.Case) and node.value and outer and isinstance(outer.node, syntax.Switch):
                    found.append(Condition(syntax.Binary("==", outer.node.subject, node.value), True, outer))
            self._conditions[site] = found
        return self._conditions[site]

    def _split(self, whole: Condition) -> Iterator[Condition]:
        test, truth = whole.test, whole.truth
        if isinstance(test, syntax.Unary) and test.op == "!":
            yield from self._split(Condition(test.operand, not truth, whole.site, whole.early))
        elif isinstance(test, syntax.Binary) and test.op in ("&&", "||"):
            every = truth == (test.op == "&&")
            # Where one side is enough, a roll is the side that staging can settle, unless text picks the case.
            by_text = any(isinstance(part, syntax.String) for part in syntax.walk(test))
            for side in (test.left, test.right) if every or not by_text else ():
                parts = self._split(Condition(side, truth, whole.site, whole.early))
                yield from (part for part in parts if every or self.roll_tested(part))
        else:
            yield whole

    def setting(self, test: syntax.Expr) -> str:
        return self._settings.get(test, "")

    def settings(self, conditions: Iterable[Condition], truth: bool = True) -> list[str]:
        names = (self.setting(one.test) for one in conditions if one.truth == truth and not one.early)
        return list(dict.fromkeys(filter(None, names)))

    def source_of(self, node: syntax.Expr, site: Site) -> tuple[syntax.Expr, Site]:
        """A variable stands for what was last assigned to it, if that assignment always runs before the site."""
        sites = self.index.sites(site.path)
        for earlier in reversed(sites[: sites.index(site)]) if bare(node) else ():
            if (assigned := assignment(earlier)) and assigned.target == node:
                above = {(id(one.site), one.truth) for one in self.conditions(earlier)}
                always = above <= {(id(one.site), one.truth) for one in self.conditions(site)}
                return (assigned.value, earlier) if always and assigned.op == "=" else (node, site)
        return node, site

    def roll(self, node: syntax.Expr, site: Site) -> Roll | None:
        if not (isinstance(node, syntax.Call) and node.name in self.rolls and len(node.arguments) == 2):
            return None
        low, high = (self._constant(argument) for argument in node.arguments)
        known = low is not None and high is not None and high - low < MAX_SIDES
        sides = range(round(low), round(high) + 1) if known and low is not None and high is not None else range(0)
        on_line = [call for other in self.index.sites(site.path) if other.line == site.line for call in other.calls]
        alone = sum(call.name in self.rolls for call in on_line) == 1 or not sides
        which = "" if alone else f", arg0 == {sides[0]} and arg1 == {sides[-1]}"
        return Roll(site, f'roll("{site}"{which})', sides)

    def rolls_in(self, site: Site) -> list[Roll]:
        return [roll for call in site.calls if (roll := self.roll(call, site))]

    def roll_tested(self, condition: Condition) -> Roll | None:
        test = condition.test
        if isinstance(test, syntax.Binary) and test.op in _TESTS:
            return self.roll(*self.source_of(test.left, condition.site))
        return None

    def sides_wanted(self, conditions: Iterable[Condition]) -> dict[Roll, list[int]]:
        """For each roll that the conditions test, the sides that meet them all. None, where that cannot be told."""
        wanted: dict[Roll, list[int]] = {}
        for condition in conditions:
            if (roll := self.roll_tested(condition)) and isinstance(condition.test, syntax.Binary):
                mark, meets = literal(condition.test.right), _TESTS[condition.test.op]
                sides = wanted.pop(roll, roll.sides)
                wanted[roll] = [side for side in sides if mark is not None and meets(side, mark) == condition.truth]
        return wanted

    def _constant(self, node: syntax.Expr) -> float | None:
        """A literal, or a global that is only ever given one value."""
        if not (isinstance(node, syntax.Variable) and bare(node.base) == GLOBAL):
            return literal(node)
        writes = filter(None, map(assignment, self.index.writers((GLOBAL, node.name))))
        values = {literal(write.value) if write.op == "=" else None for write in writes}
        return values.pop() if len(values) == 1 else None

    def objects_in(self, node: syntax.Expr, site: Site, follow: bool = True) -> Iterator[str]:
        """The objects that an expression is about: by name, by kind, or through a variable that was just set."""
        for part in syntax.walk(node):
            if isinstance(part, syntax.String) and part.value in self.lexicon.kinds:
                yield self.lexicon.kinds[part.value]
            elif isinstance(part, syntax.Variable) and bare(part) in self.index.objects:
                yield part.name
            elif isinstance(part, syntax.Variable) and follow and bare(part):
                yield from self.objects_in(*self.source_of(part, site), follow=False)

    def holders(self, site: Site) -> list[str]:
        """The objects whose variable an assignment may write. None, where the source does not say."""
        node = assignment(site)
        if node and node.target.base:
            return list(self.objects_in(node.target.base, site))
        blocks = [(guard.node.target, guard) for guard in site.guards if isinstance(guard.node, syntax.With)]
        return list(self.objects_in(*blocks[-1])) if blocks else [site.me] * bool(site.me)

    def event(self, name: str, event: str) -> str:
        """The path of an object's event, which it may inherit."""
        return next(iter(self._events(name, event)), "")

    def _events(self, name: str, event: str) -> list[str]:
        paths = (f"objects/{parent}/{event}.gml" for parent in self.lineage(name))
        return [path for path in paths if path in self.index.project.sources]

    def lineage(self, name: str) -> list[str]:
        objects = self.index.project.objects
        kind = next((kind for kind in objects if kind and kind.name == name), None)
        line = []
        while kind:
            line.append(kind.name)
            kind = objects[kind.parent] if 0 <= kind.parent < len(objects) else None
        return line

    def starts_with(self, name: str, variable: str) -> bool:
        """Whether the object's own create event gives the variable a value other than 0."""
        path = f"objects/{name}/create.gml"
        sites = self.index.sites(path) if path in self.index.project.sources else []
        nodes = [assignment(site) for site in sites if self.writes(site, variable, ["="])]
        return any(node and not node.target.base and literal(node.value) != 0 for node in nodes)

    def setters(self, path: str) -> list[Site]:
        """The statements that may set the alarm of which this file is the event."""
        owner, number = alarm_of(path) or ("", 0)
        sites = self.index.writers((owner, f"alarm[{number}]")) if owner else ()
        return [site for site in sites if path in (self.event(held, f"alarm_{number}") for held in self.holders(site))]

    @cached_property
    def generating(self) -> set[str]:
        """The paths of the level generator, and of the scripts that it calls."""
        found: set[str] = set()
        waiting, sources = list(self.vocabulary.generator), self.index.project.sources
        while waiting:
            if (path := waiting.pop()) in sources and path not in found:
                found.add(path)
                waiting += (f"scripts/{name}.gml" for name in re.findall(r"(\w+)\s*\(", sources[path]))
        return found
