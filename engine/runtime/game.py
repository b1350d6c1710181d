"""A game being played: the engine's front door."""

import sys
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from operator import attrgetter
from types import MappingProxyType
from typing import TypeVar

from engine.builtins.variables import GAME_VARIABLES, read_variable
from engine.compiler.facts import Facts
from engine.compiler.files import CompiledSnippet, compile_snippet
from engine.compiler.program import Program
from engine.compiler.scope import Staging
from engine.compiler.unit import Line
from engine.errors import InputError, suggest
from engine.gml.parser import parse_code, parse_expression
from engine.gml.syntax import Node
from engine.inputs import Input
from engine.project.model import Object
from engine.runtime.frame import play_frame
from engine.runtime.instance import Instance
from engine.runtime.kinds import Kind
from engine.runtime.limits import allow_deep_stacks, collect_less_often
from engine.runtime.linker import Linker
from engine.runtime.probes import CallWatcher, InstanceWatcher, Probes, Remove, WriteWatcher, call_outside
from engine.runtime.rooms import change_room, load_room
from engine.runtime.shapes import Box
from engine.runtime.snapshot import Snapshot, restore_snapshot, take_snapshot
from engine.runtime.stack import as_gml_error, running_lines
from engine.runtime.state import NOBODY, SCORE_SLOTS
from engine.runtime.values import NOONE, Value
from engine.runtime.world import DrawCall

Snippet = Callable[..., Value]
"""Staging code, ready to run: `snippet(me=None, other=None)`."""

Result = TypeVar("Result")
_NOTHING: Mapping[str, str] = MappingProxyType({})
_BY_ID = attrgetter("id")


class Game:
    """Links once, and can be started, restored and played any number of times. Probes need `probed`.

    After a GMLError the game is left in mid-frame: start it again or restore a snapshot.
    """

    def __init__(self, program: Program, probed: bool = False) -> None:
        allow_deep_stacks()
        collect_less_often()
        self.program, self.probed = program, probed
        self._linker = Linker(program, probed)
        self.world = self._linker.world
        self._probes = Probes(program, self._linker)
        self._blank = take_snapshot(self.world)
        self._no_lines = self._linker.coverage.copy()
        self._kinds = {kind.name: kind for kind in reversed(self.world.kinds.values())}
        self._nobody = Kind(-1, Object("<staging>"), {}, 0)
        self._running = False

    def start(
        self,
        seed: int = 0,
        files: Mapping[str, str] = _NOTHING,
        scores: Iterable[tuple[str, float]] = (),
        joystick: str | None = None,
        first_room: str | None = None,
    ) -> None:
        """Boots from nothing, up to the start of frame 0."""
        project, world = self.program.project, self.world
        rooms = {room.name: number for number, room in enumerate(project.rooms) if room}
        if first_room is not None and first_room not in rooms:
            raise InputError(f"the game has no room {first_room}{suggest(first_room, rooms)}")
        if first_room is None and not project.room_order:
            raise InputError("the game has no rooms")
        self.restore(self._blank)
        self.seed = seed
        world.host.files = {path.replace("\\", "/"): text for path, text in files.items()}
        world.host.scores = [*((name, float(value)) for name, value in scores), *[NOBODY] * SCORE_SLOTS][:SCORE_SLOTS]
        world.devices.joystick = joystick
        self._run(load_room, world, project.room_order[0] if first_room is None else rooms[first_room], True)
        self._run(change_room, world)

    def write_file(self, path: str, text: str) -> None:
        """Puts a file in the game's folder, which lives in memory, as `start` does with its `files`."""
        self.world.host.files[path.replace("\\", "/")] = text

    def step(self, inputs: Iterable[Input] = ()) -> None:
        """Plays one frame, and makes the room change that it asks for. A game that has ended stays as it is."""
        self._between_frames("play a frame")
        if not self.world.ended:
            self._run(play_frame, self.world, inputs)

    def _run(self, work: Callable[..., Result], *arguments: object) -> Result:
        nested = self._running
        if not nested:
            self._linker.refuel()
        self._running = True
        depth = self.world.budget.depth
        try:
            return work(*arguments)
        except Exception as error:
            self.world.budget.depth = depth
            translated = as_gml_error(error, self.frame, self.stack())
            if translated is None:
                raise
            raise translated from None
        finally:
            self._running = nested

    def _between_frames(self, action: str) -> None:
        if self._running:
            raise RuntimeError(f"cannot {action} while the game's code is running")

    @property
    def frame(self) -> int:
        """The frame being played or, between steps, the next."""
        return self.world.frame

    @property
    def seed(self) -> int:
        """Reads unsigned; either sign may be written."""
        return self.world.seed

    @seed.setter
    def seed(self, seed: int) -> None:
        self.world.seed = seed

    @property
    def room_name(self) -> str:
        return self.world.room_name

    @property
    def ended(self) -> bool:
        return self.world.ended

    @property
    def work(self) -> int:
        """All the loop turns and steps of work that the limits have counted. Restoring does not take it back."""
        return self._linker.work()

    @property
    def room_loads(self) -> int:
        return self.world.room_loads

    @property
    def draw_log(self) -> list[DrawCall] | None:
        """Draw calls are appended to this while it is a list."""
        return self.world.draw_log

    @draw_log.setter
    def draw_log(self, calls: list[DrawCall] | None) -> None:
        self.world.draw_log = calls

    def instances(self, object_name: str | None = None, exact: bool = False) -> list[Instance]:
        """Those that are not destroyed, by id. Deactivated ones are included."""
        pool: Iterable[Instance] = self.world.population.by_id.values()
        if object_name is not None:
            kind = self._kind(object_name)
            pool = (kind.exact if exact else kind.family).members
        return sorted([instance for instance in pool if not instance.dead], key=_BY_ID)

    def instance(self, id: float) -> Instance | None:
        found = self.world.population.by_id.get(id)
        return None if found is None or found.dead else found

    def object_name(self, instance: Instance) -> str:
        return instance.kind.name

    def box(self, instance: Instance) -> Box:
        return instance.box()

    def read(self, owner: Instance | None, name: str, index: int = 0) -> Value | None:
        """A variable of an instance or, for None, a global; built-in ones too. `a[i, j]` has index i * 32000 + j."""
        if name in GAME_VARIABLES:
            return read_variable(self.world, None, name, index)
        return read_variable(self.world, owner or self.world.globals, name, index)

    def _kind(self, name: str) -> Kind:
        if name not in self._kinds:
            raise InputError(f"the game has no object {name}{suggest(name, self._kinds)}")
        return self._kinds[name]

    def snapshot(self) -> Snapshot:
        self._between_frames("take a snapshot")
        return take_snapshot(self.world)

    def restore(self, snapshot: Snapshot) -> None:
        """Instances got before this are no longer to be used: find them again by id."""
        self._between_frames("restore a snapshot")
        restore_snapshot(self.world, snapshot)

    def compile(
        self,
        code: str | Node,
        path: str = "<staging>",
        functions: Mapping[str, Callable[..., object]] | None = None,
        variables: dict[str, Value] | None = None,
        pure: bool = False,
    ) -> Snippet:
        """Bare names that are now keys of `variables` use that dictionary. `functions` take (me, other, *values)."""
        functions = functions or {}
        variables = {} if variables is None else variables
        node = _parsed(code, path) if isinstance(code, str) else code
        staging = Staging(frozenset(functions), frozenset(variables), pure)
        compiled = _compiled(self.program.facts, node, (node.start, node.end), path, staging, self.probed)
        self._linker.declare_writes(compiled.names)
        run: Callable[..., Value] = self._linker.function(compiled.unit)
        outside = {name: partial(call_outside, function) for name, function in functions.items()}

        def snippet(me: Instance | None = None, other: Instance | None = None) -> Value:
            me = me or Instance(self._nobody, NOONE, 0.0, 0.0)
            return self._run(run, me, other or me, variables, outside)

        return snippet

    def watch_create(self, object_name: str, watcher: InstanceWatcher) -> Remove:
        """Before the create event of that object or a descendant."""
        return self._watching().watch_create(self._kind(object_name).family.kinds, watcher)

    def watch_destroy(self, object_name: str, watcher: InstanceWatcher) -> Remove:
        """On `instance_destroy`, before the destroy event; once an instance."""
        return self._watching().watch_destroy(self._kind(object_name).family.kinds, watcher)

    def watch_write(self, name: str, watcher: WriteWatcher) -> Remove:
        """After each write of an instance's or a global variable, with its owner, index and stored value."""
        return self._watching().watch_write(name, watcher)

    def watch_call(self, name: str, watcher: CallWatcher, at: Line | None = None) -> Remove:
        """After a script or built-in function returns. What the watcher returns, unless None, replaces the result.

        With `at`, only the calls in a statement that starts on that line are watched, and the others cost nothing.
        """
        return self._watching().watch_call(name, watcher, at)

    def watch_line(self, path: str, line: int, watcher: InstanceWatcher) -> Remove:
        """Before each statement or test that starts on that line."""
        return self._watching().watch_line(path, line, watcher)

    def clear_watches(self) -> None:
        self._probes.clear()

    def _watching(self) -> Probes:
        if not self.probed:
            raise RuntimeError("probes need Game(program, probed=True)")
        return self._probes

    def stack(self, depth: int | None = None) -> tuple[Line, ...]:
        """The lines now running, innermost first; at most `depth` of them."""
        return running_lines(sys._getframe(1), self._linker.namespace, depth)

    def coverage(self) -> bytes:
        """A byte for each block of code: 1 if it has run since `clear_lines`."""
        self._watching()
        return bytes(self._linker.coverage)

    def lines_run(self) -> dict[str, set[int]]:
        return self.program.lines_of(self.coverage())

    def clear_lines(self) -> None:
        self._linker.coverage[:] = self._no_lines
        self.world.room_facts.clear()


@lru_cache(4096)
def _compiled(facts: Facts, node: Node, _span: object, path: str, staging: Staging, probed: bool) -> CompiledSnippet:
    """Many runs stage and measure alike. Nodes compare without their places, so the span tells layouts apart."""
    return compile_snippet(facts, node, path, staging, probed)


def _parsed(text: str, path: str) -> Node:
    """Statements or, failing that, an expression."""
    try:
        return parse_code(text, path)
    except InputError as error:
        try:
            return parse_expression(text, path)
        except InputError:
            raise error from None
