"""What each statement of the game's source reads, writes and makes, and which conditions stand over it."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from engine import InputError, Project, syntax
from verifier.language.gml import SourcePlace, bare, place

GLOBAL = "global"
# A variable: its owner (an object, `global`, or empty where the source does not say) and its name.
Ref = tuple[str, str]
_ASSIGNED_OR_CALLED = re.compile(r"\b\w++(?=\s*+(?:[(\[]|[-+*/|&^:]?=(?!=)|/[/*]))")
_JUMPS = (syntax.Exit, syntax.Return, syntax.Break, syntax.Continue)


@dataclass(frozen=True, eq=False)
class Site:
    """One simple statement, or the head of a compound one. `me` is the object that runs it, where that is known."""

    path: str
    line: int
    last_line: int
    me: str
    node: syntax.Statement
    parts: tuple[syntax.Node, ...]
    guards: tuple["Site", ...]

    @cached_property
    def calls(self) -> list[syntax.Call]:
        return [node for part in self.parts for node in syntax.walk(part) if isinstance(node, syntax.Call)]

    @cached_property
    def reads(self) -> list[syntax.Variable]:
        target = self.node.target if isinstance(self.node, syntax.Assign) and self.node.op == "=" else None
        nodes = (node for part in self.parts for node in syntax.walk(part) if node is not target)
        return [node for node in nodes if isinstance(node, syntax.Variable)]

    @cached_property
    def inside_with(self) -> "Site | None":
        """The innermost `with` around it."""
        return next((guard for guard in reversed(self.guards) if isinstance(guard.node, syntax.With)), None)

    def passed_by(self, site: "Site") -> bool:
        """Whether this is an `if`, and the other statement is in its `else`."""
        otherwise = self.node.otherwise if isinstance(self.node, syntax.If) else None
        return otherwise is not None and otherwise.start <= site.node.start < otherwise.end

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


class Index:
    """The statements of the game's source, to be looked up by what they do."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.objects = frozenset(kind.name for kind in project.objects if kind)
        self._files: dict[str, list[Site]] = {}
        self._families: dict[str, frozenset[str]] = {}
        self._assigned: dict[str, dict[str, list[Site]]] = {}
        self._callers: dict[tuple[str, str], list[Site]] = {}
        self._lines: dict[str, dict[int, list[Site]]] = {}

    def sites(self, path: str) -> list[Site]:
        if path not in self._files:
            owner = path.split("/")[1] if path.startswith("objects/") else ""
            self._files[path] = [
                site for action in self.project.actions(path) for site in self._visit(path, action, owner, ())
            ]
        return self._files[path]

    def on_line(self, path: str, line: int) -> list[Site]:
        """The statements that start there."""
        if path not in self._lines:
            self._lines[path] = defaultdict(list)
            for site in self.sites(path):
                self._lines[path][site.line].append(site)
        return self._lines[path].get(line, [])

    def within(self, lines: SourcePlace) -> list[Site]:
        sites = [site for site in self.sites(lines.path) if site.line <= lines.last and site.last_line >= lines.first]
        if not sites:
            raise InputError(f"{lines.path}:{lines.first} holds no code")
        return sites

    def family(self, name: str) -> frozenset[str]:
        if name not in self._families:
            self._families[name] = self.project.family(name)
        return self._families[name]

    def may_be(self, one: str, other: str) -> bool:
        """Whether two owners can be the same."""
        if GLOBAL in (one, other) or not (one and other):
            return (one == GLOBAL) == (other == GLOBAL)
        return bool(self.family(one) & self.family(other))

    def ref(self, variable: syntax.Variable, me: str = "") -> Ref:
        base, name = bare(variable.base), variable.name
        if name == "alarm" and variable.indices and isinstance(variable.indices[0], syntax.Number):
            name = f"alarm[{variable.indices[0].value:.0f}]"
        if variable.base is None or base == "self":
            return (GLOBAL if name in self._globalvars else me), name
        return (base if base == GLOBAL or base in self.objects else ""), name

    def reads(self, site: Site) -> frozenset[Ref]:
        return frozenset(self.ref(variable, site.me) for variable in site.reads)

    def assigning(self, name: str, is_global: bool, paths: Container[str] | None = None) -> Iterator[Site]:
        """The statements that set a global of that name, or else any instance's. With `paths`, only in these files."""
        word = name.partition("[")[0]
        for path in self._words.get(word, ()):
            for site in self.assignments(path).get(word, ()) if paths is None or path in paths else ():
                owner, written = self._target(site)
                if name in (written, word) and (owner == GLOBAL) == is_global:
                    yield site

    def writers(self, ref: Ref) -> Iterator[Site]:
        return (site for site in self.assigning(ref[1], ref[0] == GLOBAL) if self.may_be(self._target(site)[0], ref[0]))

    def _target(self, site: Site) -> Ref:
        assert isinstance(site.node, syntax.Assign)
        return self.ref(site.node.target, site.me)

    def readers(self, ref: Ref) -> list[Site]:
        """Statements that use the value for anything but the variable's own next one."""
        word, own = ref[1].partition("[")[0], set(self.writers(ref))
        paths = sorted(path for path, text in self.project.sources.items() if word in text)

        def uses(site: Site) -> bool:
            reads = self.reads(site)
            return any(ref[1] in (name, name.partition("[")[0]) and self.may_be(by, ref[0]) for by, name in reads)

        return [site for path in paths for site in self.sites(path) if site not in own and uses(site)]

    def callers(self, function: str, paths: Container[str] | None = None) -> list[Site]:
        """With `paths`, only those in these files."""
        found = []
        for path in self._words.get(function, ()):
            if paths is None or path in paths:
                if (function, path) not in self._callers:
                    calling = [site for site in self.sites(path) if any(call.name == function for call in site.calls)]
                    self._callers[function, path] = calling
                found += self._callers[function, path]
        return found

    def creators(self, name: str) -> Iterator[Site]:
        """Also those that make an object held in a variable, since that could be any."""
        for site in self.callers("instance_create"):
            made = [
                bare(call.arguments[-1]) for call in site.calls if call.name == "instance_create" and call.arguments
            ]
            if any(kind in self.family(name) or kind not in self.objects for kind in made):
                yield site

    def destroyers(self, name: str) -> Iterator[Site]:
        return (site for site in self.callers("instance_destroy") if self.may_be(site.me, name))

    def producers(self, events: syntax.Call, rolls: Iterable[str]) -> list[Site]:
        """Every statement that can cause these events, whatever their filter."""
        subject = events.arguments[0] if events.arguments else None
        if events.name in ("create", "destroy"):
            return list((self.creators if events.name == "create" else self.destroyers)(bare(subject)))
        if events.name == "write" and isinstance(subject, syntax.Variable):
            return list(self.writers(self.ref(subject)))
        if events.name == "call":
            return list(self.callers(bare(subject)))
        if events.name in ("roll", "line") and subject:
            sites = self.within(place(subject))
            return [s for s in sites if events.name == "line" or any(call.name in rolls for call in s.calls)]
        return []

    def assignments(self, path: str) -> dict[str, list[Site]]:
        """A file's assignments in their order, by the variable's name."""
        if path not in self._assigned:
            self._assigned[path] = defaultdict(list)
            for site in self.sites(path):
                if isinstance(site.node, syntax.Assign):
                    self._assigned[path][site.node.target.name].append(site)
        return self._assigned[path]

    @cached_property
    def _words(self) -> dict[str, list[str]]:
        """The files in which each word may be assigned or called, so that only those are parsed."""
        files = defaultdict(list)
        for path in sorted(self.project.sources):
            for word in set(_ASSIGNED_OR_CALLED.findall(self.project.sources[path])):
                files[word].append(path)
        return files

    @cached_property
    def _globalvars(self) -> set[str]:
        paths = [path for path, text in self.project.sources.items() if "globalvar" in text]
        nodes = [site.node for path in paths for site in self.sites(path)]
        return {name for node in nodes if isinstance(node, syntax.Declare) and node.is_global for name in node.names}

    def _visit(self, path: str, node: syntax.Statement, me: str, guards: tuple[Site, ...]) -> Iterator[Site]:
        inner = [child for child in syntax.children(node) if isinstance(child, syntax.Statement)]
        if not isinstance(node, syntax.Block):
            parts = tuple(child for child in syntax.children(node) if isinstance(child, syntax.Expr))
            lines = [part.line for whole in parts for part in syntax.walk(whole)] if inner else [node.last_line]
            site = Site(path, node.line, max(lines, default=node.line), me, node, parts, guards)
            yield site
            guards = (*guards, site)
            if isinstance(node, syntax.With):
                me = bare(node.target) if bare(node.target) in self.objects else ""
        later = guards
        for child in inner:
            sites = list(self._visit(path, child, me, later))
            yield from sites
            if isinstance(child, syntax.Case):
                later = (*guards, sites[0])
            elif isinstance(node, syntax.Block) and isinstance(child, syntax.If) and _jumps(child):
                later = (*later, *(site for site in sites if isinstance(site.node, syntax.If) and _jumps(site.node)))


def _jumps(node: syntax.Node) -> bool:
    """Whether this can skip the statements after it."""
    if isinstance(node, syntax.If | syntax.Block):
        return any(_jumps(child) for child in syntax.children(node))
    return isinstance(node, _JUMPS)
