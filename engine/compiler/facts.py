"""What compiling one file needs to know about the others. It is worked out from a short summary of each."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from engine.builtins import FUNCTIONS
from engine.builtins.constants import CONSTANTS
from engine.builtins.variables import BUILT_IN
from engine.compiler.formulas import Formula, formula_of
from engine.gml import syntax
from engine.project.model import Project

MAX_ARGUMENTS = 16
ARGUMENTS = {f"argument{number}": number for number in range(MAX_ARGUMENTS)}
INHERITED = "event_inherited"


class Effect(IntEnum):
    """The most that some code does. Each includes those before it."""

    READS_ROOM = 0
    """Its result follows from its arguments and the room's number."""
    READS = 1
    SCRIBBLES = 2
    """It writes plain variables of self, which is where old GML keeps its temporaries."""
    WRITES = 3


class Summary(NamedTuple):
    """`arrays` are the variables that it indexes; `scribbled` the bare ones that it assigns outside any `with`."""

    calls: frozenset[str]
    variables: frozenset[str]
    arrays: frozenset[str]
    globalvars: frozenset[str]
    scribbled: frozenset[str]
    arity: int
    effect: Effect
    has_with: bool
    formula: Formula | None


class ScriptFacts(NamedTuple):
    """`recursive` scripts can lead to a recursion, their own or another's."""

    path: str
    arity: int
    effect: Effect
    recursive: bool
    formula: Formula | None = None

    @property
    def room_only(self) -> bool:
        return self.effect == Effect.READS_ROOM


def constants_of(project: Project) -> dict[str, float]:
    return CONSTANTS | {name: float(number) for name, number in project.resources().items()}


def summarise(actions: Sequence[syntax.Node], constants: Mapping[str, float]) -> Summary:
    calls: set[str] = set()
    variables: set[str] = set()
    arrays: set[str] = set()
    globalvars: set[str] = set()
    scribbled: set[str] = set()
    arity, effect, has_with = 0, Effect.READS_ROOM, False
    for action in actions:
        own = {"argument", *ARGUMENTS}
        for node in syntax.walk(action):
            if isinstance(node, syntax.Variable) and (node.base or node.name not in constants):
                variables.add(node.name)
                if node.indices:
                    arrays.add(node.name)
                if not node.base:
                    arity = max(arity, MAX_ARGUMENTS if node.name == "argument" else ARGUMENTS.get(node.name, -1) + 1)
                if node.base or (node.name not in own and node.name != "room"):
                    effect = max(effect, Effect.READS)
            elif isinstance(node, syntax.Call):
                calls.add(node.name)
            elif isinstance(node, syntax.Assign):
                if node.target.base or node.target.name in BUILT_IN:
                    effect = Effect.WRITES
                elif node.target.name not in own:
                    scribbled.add(node.target.name)
                    effect = max(effect, Effect.SCRIBBLES)
            elif isinstance(node, syntax.Declare):
                variables.update(node.names)
                (globalvars if node.is_global else own).update(set(node.names) - BUILT_IN)
                effect = Effect.WRITES if node.is_global else effect
            elif isinstance(node, syntax.With):
                effect, has_with = max(effect, Effect.READS), True
    sets = (frozenset(names) for names in (calls, variables, arrays, globalvars, scribbled))
    formula = formula_of(actions[0], scribbled - constants.keys()) if actions else None
    return Summary._make((*sets, arity, effect, has_with, formula))


class Facts:
    """`numbers` numbers the files, which a patch cannot add to."""

    def __init__(self, project: Project, constants: Mapping[str, float], summaries: Mapping[str, Summary]) -> None:
        self.project, self.constants, self.summaries = project, constants, summaries
        self.numbers = {path: number for number, path in enumerate(sorted(summaries))}
        self.globalvars = frozenset[str]().union(*(summary.globalvars for summary in summaries.values()))
        self.arrays = frozenset[str]().union(*(summary.arrays for summary in summaries.values()))
        self.scripts = self._scripts({script.name: script.path for script in reversed(project.scripts) if script})
        self.script_at = {script.path: script for script in self.scripts.values()}

    def _scripts(self, paths: dict[str, str]) -> dict[str, ScriptFacts]:
        """Callees before their callers. Those that never get their turn lead to a recursion."""
        waiting = {name: paths.keys() & self.summaries[path].calls for name, path in paths.items()}
        callers = defaultdict(list)
        for name, callees in waiting.items():
            for callee in callees:
                callers[callee].append(name)
        scripts = {
            name: ScriptFacts(path, self.summaries[path].arity, Effect.WRITES, True) for name, path in paths.items()
        }
        ready = [name for name, callees in waiting.items() if not callees]
        for name in ready:  # Grows as we go.
            summary = self.summaries[paths[name]]
            called = (scripts[one].effect if one in scripts else _builtin_effect(one) for one in summary.calls)
            effect = max([summary.effect, *called])
            if effect == Effect.SCRIBBLES and (summary.has_with or summary.scribbled & self.globalvars):
                effect = Effect.WRITES
            stands_alone = summary.calls.isdisjoint(paths) and summary.scribbled.isdisjoint(self.globalvars)
            scripts[name] = ScriptFacts(
                paths[name], summary.arity, effect, False, summary.formula if stands_alone else None
            )
            for caller in callers[name]:
                waiting[caller].remove(name)
                if not waiting[caller]:
                    ready.append(caller)
        return scripts

    def shortcuts_touching(self, watched: set[str]) -> set[str]:
        """Of the scripts whose calls can be saved, those that run or use any of these paths, functions or variables."""
        found: set[str] = set()
        while more := {name for name, uses in self._shortcuts.items() if uses & (watched | found)} - found:
            found |= more
        return found

    @cached_property
    def _shortcuts(self) -> dict[str, set[str]]:
        return {
            name: {name, script.path, *self.summaries[script.path].calls, *self.summaries[script.path].scribbled}
            for name, script in self.scripts.items()
            if script.room_only or script.formula
        }

    def affected_since(self, before: "Facts") -> set[str]:
        """The files that compile differently now although their own text is the same."""
        scripts = {name for name, script in self.scripts.items() if script != before.scripts[name]}
        variables = (self.globalvars ^ before.globalvars) | (self.arrays ^ before.arrays)
        return {
            path
            for path, summary in self.summaries.items()
            if not scripts.isdisjoint(summary.calls) or not variables.isdisjoint(summary.variables)
        }


def _builtin_effect(name: str) -> Effect:
    function = FUNCTIONS.get(name)
    if function is None or not function.is_pure:
        return Effect.WRITES
    sees_game = (function.takes_world or function.instance_count) and name != "room_get_name"
    return Effect.READS if sees_game else Effect.READS_ROOM
