"""The lines that carry an observation.

A line carries it when it made a measured event, set a value that the event used, or is a condition that allowed or
prevented it. Runs give the events' call stacks and the lines that ran; values are followed back through the source
by variable name, among lines that ran, and only a few links far.
"""

import heapq
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import count

from engine import syntax
from verifier.language import gml
from verifier.language.checks import measured
from verifier.language.experiment import Experiment
from verifier.language.index import GLOBAL, Index, Ref, Site
from verifier.language.measure_set import Traces, carries
from verifier.language.registry import SOURCE, function_of

REACH = 3
VALUE_LINK = 1
CONDITION_LINK = 2
# Nearly everything depends on a position, so one is followed only where it is itself measured.
_EVERYWHERE = {"x", "y", "id"}


def carriers(
    index: Index, experiment: Experiment, traces: Traces, ran: Mapping[str, set[int]], rolls: Iterable[str]
) -> dict[str, set[int]]:
    walk = _Walk(index, ran)
    for lines, counts in ((traces.stacks, True), (traces.reached, False)):
        for path, line in lines:
            if path in index.project.sources:
                for site in index.sites(path):
                    if site.line == line:
                        walk.add(site, 0, counts)
    for events in traces.silent:
        walk.add_possible(index.producers(events, rolls), counts=False)
    variables = {*experiment.given, *experiment.each, *gml.EVENT_VARIABLES}
    for text in (text for name, text in experiment.measures.items() if carries(name)):
        measure = gml.expression(text)
        for variable in measured(measure, experiment.functions, variables) if experiment.played else ():
            if (name := gml.bare(variable)) in index.objects:
                walk.add_possible([*index.creators(name), *(site for site in index.destroyers(name) if site.me)])
            elif name not in variables:
                walk.add_possible(index.writers(index.ref(variable)))
        for query in syntax.walk(measure):
            function = function_of(query, experiment.functions)
            if isinstance(query, syntax.Call) and function and function.family is SOURCE:
                _, sites = function.run(index, rolls, *function.read(query))
                for site in sites:
                    walk.mark(site)
    return walk.finish()


class _Walk:
    def __init__(self, index: Index, ran: Mapping[str, set[int]]) -> None:
        self.index, self.ran = index, ran
        self.lines: dict[str, set[int]] = defaultdict(set)
        self._waiting: list[tuple[int, int, Site, bool]] = []
        self._order = count()
        self._followed: dict[tuple[Ref, str], int] = {}

    def add(self, site: Site, cost: int, counts: bool = True) -> None:
        if cost <= REACH:
            heapq.heappush(self._waiting, (cost, next(self._order), site, counts))

    def add_possible(self, sites: Iterable[Site], counts: bool = True) -> None:
        """Statements that could have had the effect. Those that did not run carry only through their conditions."""
        scripts = set()
        for site in sites:
            self.add(site, 0, counts and self._has_run(site))
            if site.path.startswith("scripts/"):
                scripts.add(site.path.removeprefix("scripts/").removesuffix(".gml"))
        for script in scripts:
            for caller in self.index.callers(script):
                self.add(caller, VALUE_LINK, counts and self._has_run(caller))

    def mark(self, site: Site) -> None:
        self.lines[site.path].update(range(site.line, site.last_line + 1))

    def finish(self) -> dict[str, set[int]]:
        done: set[tuple[Site, bool]] = set()
        while self._waiting:
            cost, _, site, counts = heapq.heappop(self._waiting)
            if (site, counts) in done:
                continue
            done.add((site, counts))
            if counts:
                self.mark(site)
                self._follow(site, cost + VALUE_LINK)
            for guard in site.guards:
                if self._has_run(guard) or (isinstance(guard.node, syntax.Case) and self._has_run(site)):
                    self.mark(guard)
                    self._follow(guard, cost + CONDITION_LINK)
            if alarm := re.fullmatch(r"objects/(\w+)/alarm_(\d+)\.gml", site.path):
                self._follow_variable((alarm[1], f"alarm[{alarm[2]}]"), site, cost + VALUE_LINK)
        return self.lines

    def _has_run(self, site: Site) -> bool:
        return site.line in self.ran.get(site.path, ())

    def _follow(self, site: Site, cost: int) -> None:
        if cost > REACH:
            return
        for ref in self.index.reads(site):
            if ref[1] not in _EVERYWHERE:
                self._follow_variable(ref, site, cost)
        for call in site.calls:
            if (path := f"scripts/{call.name}.gml") in self.ran:
                for inner in self.index.sites(path):
                    if isinstance(inner.node, syntax.Return) and self._has_run(inner):
                        self.add(inner, cost)

    def _follow_variable(self, ref: Ref, reader: Site, cost: int) -> None:
        if self._followed.get((ref, reader.path), REACH + 1) <= cost:
            return
        self._followed[ref, reader.path] = cost
        writers = [site for site in self.index.writers(ref, self.ran) if self._has_run(site)]
        # Old GML keeps its temporaries (i, n, obj) on the instance: a script that sets one means its own.
        own = [site for site in writers if site.path == reader.path and reader.path.startswith("scripts/")]
        for site in own if own and ref[0] != GLOBAL else writers:
            self.add(site, cost)
