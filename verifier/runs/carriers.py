"""The lines that carry an observation.

A line carries it when it made a measured event, set a value that the event used, or is a condition that allowed or
prevented it. Runs give the events' call stacks and the lines that ran; values are followed back through the source
by name, on the objects that can own them, among lines that ran, and only a few links far.
"""

import heapq
import re
from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Iterator, Mapping
from itertools import count

from engine import syntax
from verifier.language import gml
from verifier.language.experiment import Experiment
from verifier.language.index import Index, Site
from verifier.language.measure_set import Heard, Traces, carries
from verifier.language.registry import SOURCE, function_of
from verifier.language.watcher import links_of, source_of
from verifier.runs.measure_targets import MeasureTarget, MeasureTargets
from verifier.runs.owners import GLOBALS, Kinds, Owners, script_name

REACH = 3
VALUE_LINK = 1
CONDITION_LINK = 2
# Nearly everything depends on a position, so one is followed only where it is itself measured.
_EVERYWHERE = {"x", "y", "id"}

Lines = Mapping[str, set[int]]
_Act = tuple[Site, Kinds]
"""A statement, and what `self` is there."""


def carriers(
    index: Index, experiment: Experiment, traces: Traces, ran: Lines, late: Lines, rolls: Collection[str]
) -> dict[str, set[int]]:
    """`late` are those of the lines that first ran after measuring had started."""
    walk = _Walk(index, experiment, ran, late, rolls)
    for events, counts in ((traces.stacks, True), (traces.reached, False)):
        for heard in events:
            for site, me in walk.stack(heard):
                walk.add(site, me, 0, counts)
    for awaited in traces.silent:
        walk.add_possible(walk.producers(awaited), counts=False)
    targets, about = MeasureTargets(index, experiment, traces), set[MeasureTarget]()
    for text in (text for name, text in experiment.measures.items() if carries(name)):
        measure = gml.expression(text)
        about.update(targets.of(measure) if experiment.played else ())
        for query in syntax.walk(measure) if not gml.calls([measure]).isdisjoint(SOURCE.functions) else ():
            function = function_of(query, experiment.functions)
            if isinstance(query, syntax.Call) and function and function.family is SOURCE:
                _, sites = function.run(index, rolls, *function.read(query))
                for site in sites:
                    walk.mark(site)
    for target in about:
        walk.add_possible(walk.acts(target))
    return walk.finish()


class _Walk:
    def __init__(self, index: Index, experiment: Experiment, ran: Lines, late: Lines, rolls: Collection[str]) -> None:
        self.index, self.ran, self.late, self.rolls = index, ran, late, rolls
        # Where rolls are enumerated, an event that only some runs lack was prevented by its own roll.
        self.by_chance = bool(experiment.rolls)
        self.owners = Owners(index, experiment, ran)
        self.has_run = self.owners.has_run
        self.lines: dict[str, set[int]] = defaultdict(set)
        self._waiting: list[tuple[int, int, Site, Kinds, bool]] = []
        self._order = count()
        # Writes from other objects that never came about: their conditions count, but not what those depend on.
        self._remote: set[Site] = set()
        # Writes to a script's own temporaries: the conditions that choose among them count, however far they are.
        self._local: set[Site] = set()
        self._followed: dict[tuple[object, ...], int] = {}

    def stack(self, heard: Heard) -> Iterator[_Act]:
        """A script runs as its caller, so what is known of one line's `self` holds for the next."""
        (stack, kind), lines = heard, []
        for path, line in stack:
            if path in self.index.project.sources:
                sites = self.index.on_line(path, line)
                making = [one for one in sites if one.calls or not any(one in other.guards for other in sites)]
                lines.append([(site, self.owners.selves(site)) for site in making])
        me: Kinds | None = None
        for depth, acts in reversed(list(enumerate(lines))):
            known = me
            for site, selves in acts:
                me = (known and not site.inside_with and script_name(site.path) and selves & known) or selves
                if not depth and kind in me and _is_about_self(site):
                    me = frozenset([kind])
                yield site, me

    def producers(self, events: syntax.Call) -> list[_Act]:
        """Every statement that can cause these events, whatever their conditions."""
        source = source_of(events)
        about = source.arguments[0] if source.arguments else None
        if source.name in ("create", "destroy"):
            kinds = self.index.family(gml.bare(about))
            acts = list(self._creators(kinds) if source.name == "create" else self._destroyers(kinds))
        elif source.name == "write" and isinstance(about, syntax.Variable):
            owner, name = self.index.ref(about)
            kinds = GLOBALS if owner in GLOBALS else self.index.family(owner) or self.owners.anything
            acts = list(self._writers(name, kinds, self.owners.possible))
        else:
            sites = self.index.producers(source, self.rolls)
            acts = [(site, self.owners.selves(site)) for site in sites if site.path in self.owners.possible]
        for place in (gml.place(link.arguments[1]) for link in links_of(events) if link.name == "within"):
            inside = self.index.within(place)
            calling = [(site, self.owners.selves(site)) for site in inside if site.calls]
            acts = [act for act in acts if act[0] in inside] or calling
        return acts

    def acts(self, target: MeasureTarget) -> Iterable[_Act]:
        if target.what == "variable":
            return self._setting(target)
        if target.what == "destroying":
            return (act for act in self._destroyers(target.kinds) if self.owners.selves(act[0]) != self.owners.anything)
        if target.what == "making":
            return self._creators(target.kinds)
        lines = self.late if target.what == "arrivals" else self.ran
        return (act for act in self._creators(target.kinds) if act[0].line in lines.get(act[0].path, ()))

    def _setting(self, target: MeasureTarget) -> list[_Act]:
        """A write from another object's code that never came about matters only where nothing else happened."""
        acts = list(self._writers(target.name, target.kinds, self.owners.possible))
        remote = {
            site
            for site, me in acts
            if target.kinds != GLOBALS and not self.has_run(site) and (site.inside_with or not me & target.kinds)
        }
        if any(site.line in self.late.get(site.path, ()) for site, _ in acts):
            return [act for act in acts if act[0] not in remote]
        self._remote |= remote
        return acts

    def add(self, site: Site, me: Kinds, cost: int, counts: bool = True) -> None:
        if cost <= REACH:
            heapq.heappush(self._waiting, (cost, next(self._order), site, me, counts))

    def add_possible(self, acts: Iterable[_Act], counts: bool = True) -> None:
        """Statements that could have had the effect. Those that did not run carry only through their conditions."""
        scripts: dict[str, Kinds] = defaultdict(frozenset)
        near: set[str] = set()
        for site, me in acts:
            self.add(site, me, 0, counts and self.has_run(site))
            if script := script_name(site.path):
                scripts[script] |= self.owners.anything if site.inside_with else me
                near.update([] if site in self._remote else [script])
        for script, wanted in scripts.items():
            for caller in self.index.callers(script, self.ran):
                if me := self.owners.selves(caller) & wanted:
                    self.add(caller, me, VALUE_LINK, counts and self.has_run(caller) and script in near)
                    self._remote.update([] if script in near else [caller])

    def mark(self, site: Site) -> None:
        self.lines[site.path].update(range(site.line, site.last_line + 1))

    def finish(self) -> dict[str, set[int]]:
        done: set[tuple[Site, Kinds, bool]] = set()
        while self._waiting:
            cost, _, site, me, counts = heapq.heappop(self._waiting)
            if (site, me, counts) in done:
                continue
            done.add((site, me, counts))
            if counts:
                self.mark(site)
                self._follow(site, me, cost + VALUE_LINK)
            missed = not self.has_run(site) or not (counts or self.by_chance)
            for guard in self._deciding(site, missed) if cost + CONDITION_LINK <= REACH or site in self._local else ():
                self.mark(guard)
                if site not in self._remote:
                    same_self = guard.inside_with is site.inside_with
                    self._follow(guard, me if same_self else self.owners.selves(guard), cost + CONDITION_LINK)
            if alarm := re.fullmatch(r"objects/(\w+)/alarm_(\d+)\.gml", site.path):
                kinds = self.index.family(alarm[1]) if site.inside_with else me
                self._follow_variable(f"alarm[{alarm[2]}]", kinds, site, cost + VALUE_LINK)
        return self.lines

    def _deciding(self, site: Site, missed: bool) -> Iterator[Site]:
        """An earlier arm of an `else if` chain decides a later one only where it was taken in its place.

        An earlier roll counts only for a statement that was `missed`: it is no part of the later arm's own odds.
        """
        for guard in site.guards:
            if not (self.has_run(guard) or (isinstance(guard.node, syntax.Case) and self.has_run(site))):
                continue
            own = _own_arm(guard, site)
            by_roll = any(call.name in self.rolls for call in guard.calls)
            if own is None or ((missed or not by_roll) and not _exclusive(guard, own) and self._was_taken(guard)):
                yield guard

    def _was_taken(self, arm: Site) -> bool:
        assert isinstance(arm.node, syntax.If)
        then = arm.node.then
        body = then.body if isinstance(then, syntax.Block) else (then,)
        return not body or body[0].line in self.ran[arm.path]

    def _writers(self, name: str, kinds: Kinds, paths: Container[str]) -> Iterator[_Act]:
        for site in self.index.assigning(name, kinds == GLOBALS, paths):
            assert isinstance(site.node, syntax.Assign)
            target, me = site.node.target, self.owners.selves(site)
            if shared := self.owners.owners(target, site, me) & kinds:
                yield site, shared if kinds != GLOBALS and _is_about_self(site) else me

    def _creators(self, kinds: Kinds) -> Iterator[_Act]:
        sites = self.index.callers("instance_create", self.owners.possible)
        return ((site, self.owners.selves(site)) for site in sites if self.owners.made(site) & kinds)

    def _destroyers(self, kinds: Kinds) -> Iterator[_Act]:
        sites = self.index.callers("instance_destroy", self.owners.possible)
        return ((site, me) for site in sites if (me := self.owners.selves(site) & kinds))

    def _is_new(self, key: tuple[object, ...], cost: int) -> bool:
        if cost > REACH or self._followed.get(key, REACH + 1) <= cost:
            return False
        self._followed[key] = cost
        return True

    def _follow(self, site: Site, me: Kinds, cost: int) -> None:
        if not self._is_new((site, me), cost):
            return
        for variable in site.reads:
            if variable.name not in _EVERYWHERE:
                self._follow_variable(self.index.ref(variable)[1], self.owners.owners(variable, site, me), site, cost)
        for call in site.calls:
            if (path := f"scripts/{call.name}.gml") in self.ran and self._is_new((path, me), cost):
                for inner in self.index.sites(path):
                    if isinstance(inner.node, syntax.Return) and self.has_run(inner):
                        self.add(inner, self.owners.selves(inner) if inner.inside_with else me, cost)

    def _follow_variable(self, name: str, kinds: Kinds, reader: Site, cost: int) -> None:
        script = script_name(reader.path) if kinds != GLOBALS else ""
        if not self._is_new((name, kinds, script), cost):
            return
        # Old GML keeps its temporaries (i, n, obj) on the instance: a script that sets one means its own.
        for paths in ([reader.path], self.ran) if script else (self.ran,):
            if writers := [act for act in self._writers(name, kinds, paths) if self.has_run(act[0])]:
                for site, me in writers:
                    self.add(site, me, cost)
                    self._local.update([site] if script and site.path == reader.path else [])
                return


def _is_about_self(site: Site) -> bool:
    """Whether an event that the statement makes is known to be about its own instance."""
    if isinstance(site.node, syntax.Assign):
        return (site.node.target.base is None or gml.bare(site.node.target.base) == "self") and not any(
            call.name == "instance_create" for call in site.calls
        )
    return isinstance(site.node, syntax.Run) and site.node.call.name == "instance_destroy"


def _own_arm(guard: Site, site: Site) -> Site | None:
    """If the guard is an earlier arm of the statement's chain, and not the one before its last `else`: its own arm."""
    arm = guard
    for later in (*site.guards[site.guards.index(guard) + 1 :], site):
        if not (
            isinstance(arm.node, syntax.If) and arm.node.otherwise is later.node and isinstance(later.node, syntax.If)
        ):
            break
        arm = later
    return None if arm is guard else arm


def _exclusive(one: Site, other: Site) -> bool:
    """Whether the two tests ask one variable for different values."""
    first, second = _asked(one.parts[0]), _asked(other.parts[0])
    return any(variable in second and values.isdisjoint(second[variable]) for variable, values in first.items())


def _asked(test: syntax.Node) -> dict[syntax.Expr, set[syntax.Expr]]:
    """For each variable that must equal something for the test to hold, what it may equal."""
    if not isinstance(test, syntax.Binary):
        return {}
    if test.op == "==" and isinstance(test.left, syntax.Variable):
        return {test.left: {test.right}}
    left, right = _asked(test.left), _asked(test.right)
    if test.op == "||":
        return {variable: left[variable] | right[variable] for variable in left.keys() & right.keys()}
    return left | right if test.op == "&&" else {}
