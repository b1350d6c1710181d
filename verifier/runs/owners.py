"""Which objects can have run a statement, and which can own a variable that it names."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property

from engine import syntax
from verifier.language import gml
from verifier.language.experiment import Experiment
from verifier.language.gml import bare
from verifier.language.index import GLOBAL, Index, Site

Kinds = frozenset[str]
"""Names of objects, descendants included, or else only `global`."""

GLOBALS: Kinds = frozenset([GLOBAL])
# The functions that give an instance, with the place of the argument that names its object.
_FINDERS = {
    **dict.fromkeys(["instance_create", "instance_nearest", "instance_furthest"], -1),
    **dict.fromkeys(["instance_place", "instance_position"], -1),
    **dict.fromkeys(["collision_point", "collision_line", "collision_rectangle", "collision_circle"], -3),
    "instance_find": 0,
}


class Owners:
    """Answers for the lines that `ran` in one experiment. Where the source does not say, the answer is `anything`."""

    def __init__(self, index: Index, experiment: Experiment, ran: Mapping[str, set[int]]) -> None:
        self.index, self.experiment, self.ran, self.anything = index, experiment, ran, index.objects
        # A script that did not run can still have been prevented by a line that did.
        self.possible = {*ran, *filter(script_name, index.project.sources)}
        self._runners: dict[str, Kinds] = {}
        self._selves: dict[Site, Kinds] = {}
        self._stored: dict[str, Kinds] = {}

    def has_run(self, site: Site) -> bool:
        return site.line in self.ran.get(site.path, ())

    def selves(self, site: Site) -> Kinds:
        """What `self` can be there."""
        if site not in self._selves:
            head = site.inside_with
            found = self._named(head.parts[0], head, self.selves(head)) if head else self._runners_of(site.path)
            self._selves[site] = found
        return self._selves[site]

    def owners(self, variable: syntax.Variable, site: Site, me: Kinds) -> Kinds:
        """Whose variable it can be, when one of `me` runs the statement."""
        if self.index.ref(variable)[0] == GLOBAL:
            return GLOBALS
        return self._named(variable.base, site, me) if variable.base else me

    def made(self, site: Site) -> Kinds:
        """What the statement's `instance_create` can make."""
        names = [bare(call.arguments[-1]) for call in site.calls if call.name == "instance_create" and call.arguments]
        return frozenset(names) if self.anything.issuperset(names) else self.anything

    def _runners_of(self, path: str) -> Kinds:
        if path.startswith("objects/"):
            return self.index.family(path.split("/")[1])
        if path not in self._runners:
            self._runners[path] = self.anything  # for a script that calls itself
            callers = self.index.callers(script_name(path), self.ran if path in self.ran else self.possible)
            if path not in self.ran:
                self._runners[path] = frozenset().union(*map(self.selves, callers))
            elif running := list(filter(self.has_run, callers)):  # or else only staging called it
                self._runners[path] = frozenset().union(*map(self.selves, running))
        return self._runners[path]

    def _named(self, node: syntax.Node, site: Site, me: Kinds) -> Kinds:
        name = bare(node)
        if name in ("self", "id"):
            return me
        if name in self.anything:
            return self.index.family(name)
        if name == "other":
            if site.inside_with:
                return self.selves(site.inside_with)
            partner = re.fullmatch(r"objects/\w+/collision_(\w+)\.gml", site.path)
            return (partner and self.index.family(partner[1])) or self.anything
        if isinstance(node, syntax.Number | syntax.String) or name in ("noone", "false"):
            return frozenset()
        if isinstance(node, syntax.Call):
            return self._returned(node)
        if name:
            return self._held(name, site)
        return self._ever_held(node.name) if isinstance(node, syntax.Variable) else self.anything

    def _returned(self, call: syntax.Call) -> Kinds:
        if call.name in _FINDERS and len(call.arguments) >= max(abs(_FINDERS[call.name]), 1):
            return self.index.family(bare(call.arguments[_FINDERS[call.name]])) or self.anything
        if (path := f"scripts/{call.name}.gml") not in self.ran:
            return self.anything
        return self._given(path, (site for site in self.index.sites(path) if isinstance(site.node, syntax.Return)))

    def _held(self, name: str, site: Site) -> Kinds:
        """What a variable holds, going by the assignments above the statement, back to one that always runs first."""
        found: Kinds = frozenset()
        for earlier in reversed(self.index.assignments(site.path).get(name, ())):
            node = earlier.node
            if isinstance(node, syntax.Assign) and node.end <= site.node.start and bare(node.target):
                found |= self._named(node.value, earlier, self.selves(earlier))
                if found and _always_before(earlier, site):
                    return found
        return self._ever_held(name)

    def _ever_held(self, name: str) -> Kinds:
        """What the lines that ran gave to any variable of that name. Staging and a replay's past may give more."""
        if self.experiment.origin.is_replay or name in self._staged:
            return self.anything
        sites = [site for is_global in (False, True) for site in self.index.assigning(name, is_global, self.ran)]
        return self._given(name, filter(self.has_run, sites)) if sites else self.anything

    def _given(self, key: str, sites: Iterable[Site]) -> Kinds:
        """What these assignments or returns can give."""
        if key not in self._stored:
            self._stored[key] = self.anything  # for a value that comes from itself
            values = (self._named(site.parts[-1], site, self.selves(site)) for site in sites)
            self._stored[key] = frozenset().union(*values)
        return self._stored[key]

    @cached_property
    def _staged(self) -> set[str]:
        code = [node for step in self.experiment.steps for node in gml.step_code(step)]
        return set().union(*map(_assigned, [*code, *map(gml.code, self.experiment.functions.values())]))


@gml.once_a_node
def _assigned(code: syntax.Node) -> set[str]:
    return {node.target.name for node in syntax.walk(code) if isinstance(node, syntax.Assign)}


def script_name(path: str) -> str:
    """Empty if the file is no script."""
    return path.removeprefix("scripts/").removesuffix(".gml") if path.startswith("scripts/") else ""


def _always_before(earlier: Site, site: Site) -> bool:
    return all(guard in site.guards and guard.passed_by(earlier) == guard.passed_by(site) for guard in earlier.guards)
