"""Watching a game from outside. All calls from the game into other people's Python go through this module."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

from engine.builtins import FUNCTIONS
from engine.builtins.variables import read_variable
from engine.compiler import names
from engine.compiler.program import Program
from engine.errors import InputError, suggest
from engine.runtime.holder import Holder
from engine.runtime.instance import Instance
from engine.runtime.kinds import Kind
from engine.runtime.linker import Linker
from engine.runtime.values import Value, to_value

Remove = Callable[[], None]
InstanceWatcher = Callable[[Instance], object]
WriteWatcher = Callable[[Instance | None, int, Value], object]
CallWatcher = Callable[[Instance, tuple[Value, ...], Value], Value | None]
Key = TypeVar("Key")
Watchers = dict[Key, tuple[Any, ...]]
"""Tuples, so that a callback may add or remove a watch while its own are being run."""


class Probes:
    def __init__(self, program: Program, linker: Linker) -> None:
        self._program, self._linker, self._namespace = program, linker, linker.namespace
        self._creations: Watchers[Kind] = {}
        self._destructions: Watchers[Kind] = {}
        self._writes: Watchers[str] = {}
        self._calls: Watchers[str] = {}
        self._lines: Watchers[tuple[str, int]] = {}
        self._watched_lines: dict[str, set[int]] = {}
        self._unwatched: dict[str, Any] = {}
        self._removers: dict[Remove, None] = {}
        self.muted = False
        self._namespace.update(wrote=self._wrote, reached=self._reached, watched_call=self._watched_call)
        self._namespace.update({names.call_flag(name): False for name in FUNCTIONS})

    def clear(self) -> None:
        for remove in list(self._removers):
            remove()

    def watch_create(self, kinds: Iterable[Kind], watcher: InstanceWatcher) -> Remove:
        def changed(kind: Kind) -> None:
            kind.on_create = partial(_tell, self._creations[kind]) if kind in self._creations else None

        return self._add(self._creations, list(kinds), watcher, changed)

    def watch_destroy(self, kinds: Iterable[Kind], watcher: InstanceWatcher) -> Remove:
        def changed(kind: Kind) -> None:
            kind.on_destroy = partial(_tell, self._destructions[kind]) if kind in self._destructions else None

        return self._add(self._destructions, list(kinds), watcher, changed)

    def watch_write(self, name: str, watcher: WriteWatcher) -> Remove:
        def changed(name: str) -> None:
            self._namespace[names.write_flag(name)] = name in self._writes

        return self._add(self._writes, [name], watcher, changed)

    def watch_call(self, name: str, watcher: CallWatcher) -> Remove:
        scripts = self._program.facts.scripts
        if name not in scripts and name not in FUNCTIONS:
            raise InputError(f"there is no script or function {name}{suggest(name, [*scripts, *FUNCTIONS])}")
        return self._add(self._calls, [name], watcher, self._calls_changed)

    def watch_line(self, path: str, line: int, watcher: InstanceWatcher) -> Remove:
        self._program.project.source(path)
        return self._add(self._lines, [(path, line)], watcher, self._lines_changed)

    def _add(self, table: Watchers[Key], keys: list[Key], watcher: Any, changed: Callable[[Key], None]) -> Remove:
        def remove() -> None:
            if remove in self._removers:
                del self._removers[remove]
                for key in keys:
                    at = table[key].index(watcher)
                    table[key] = table[key][:at] + table[key][at + 1 :]
                    if not table[key]:
                        del table[key]
                    changed(key)

        self._removers[remove] = None
        for key in keys:
            table[key] = (*table.get(key, ()), watcher)
            changed(key)
        return remove

    def _wrote(self, name: str, holder: Holder | None, key: int) -> None:
        owner = holder if isinstance(holder, Instance) else None
        value = read_variable(self._linker.world, holder, name, key)
        for watcher in self._writes.get(name, ()):
            watcher(owner, key, value)

    def _reached(self, path: str, line: int, me: Instance) -> None:
        if not self.muted:
            for watcher in self._lines.get((path, line), ()):
                watcher(me)

    def _returned(self, name: str, me: Instance, arguments: tuple[Value, ...], result: Value) -> Value:
        if not self.muted:
            for watcher in self._calls.get(name, ()):
                replacement = watcher(me, arguments, result)
                if replacement is not None:
                    result = to_value(replacement)
        return result

    def _watched_call(self, name: str, me: Instance, other: Instance, *arguments: Value) -> Value:
        """The slow way to call a built-in function, which compiled code takes if the function may be watched."""
        result = FUNCTIONS[name].call(self._linker.world, me, other, arguments)
        return self._returned(name, me, arguments, result) if name in self._calls else result

    def _calls_changed(self, name: str) -> None:
        script = self._program.facts.scripts.get(name)
        if script is not None:
            identifier = names.file(self._program.facts.numbers[script.path])
            original = self._unwatched.setdefault(identifier, self._namespace[identifier])
            self._namespace[identifier] = self._script_wrapper(name, original) if name in self._calls else original
        elif FUNCTIONS[name].is_pure:
            # The compiler rewrites and skips such calls, so their callers are compiled again without doing so.
            for path in self._program.callers(name):
                self._choose_code(path)
        else:
            self._namespace[names.call_flag(name)] = name in self._calls
        self._check_memory()

    def _script_wrapper(self, name: str, script: Any) -> Callable[..., Value]:
        count = script.__code__.co_argcount or None

        def run(*given: Any) -> Value:
            return self._returned(name, given[0], given[2:], script(*given[:count]))

        return run

    def _lines_changed(self, place: tuple[str, int]) -> None:
        path, line = place
        lines = self._watched_lines.setdefault(path, set())
        self._namespace[names.watched_lines(self._program.facts.numbers[path])] = lines
        if place in self._lines:
            lines.add(line)
        else:
            lines.discard(line)
        self._choose_code(path)
        self._check_memory()

    def _choose_code(self, path: str) -> None:
        """Code that is running finishes as it was; the next call gets the new."""
        functions = frozenset(name for name in self._calls if name in FUNCTIONS and FUNCTIONS[name].is_pure)
        code = self._program.watchable(path, bool(self._watched_lines.get(path)), functions).code
        if self._linker.functions[path].__code__ is not code:
            self._linker.functions[path].__code__ = code

    def _check_memory(self) -> None:
        """A remembered call runs nothing, so none is remembered while something that it would run is watched."""
        facts = self._program.facts
        paths = {script.path for script in facts.scripts.values() if script.room_only}
        watched = any(path in paths for path, _ in self._lines) or any(
            (name in facts.scripts and facts.scripts[name].room_only) or not paths.isdisjoint(self._program.callers(name))
            for name in self._calls
        )
        self._linker.remembers = not watched
        if watched:
            self._linker.world.room_facts.clear()


def _tell(watchers: tuple[InstanceWatcher, ...], instance: Instance) -> None:
    for watcher in watchers:
        watcher(instance)


def call_outside(function: Callable[..., object], me: Instance, other: Instance, *arguments: Value) -> Value:
    """One of a snippet's own functions."""
    return to_value(function(me, other, *arguments))
