"""Watching a game from outside. All calls from the game into other people's Python go through this module."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

from engine.builtins import FUNCTIONS
from engine.builtins.variables import read_variable
from engine.compiler import names
from engine.compiler.program import Program
from engine.compiler.unit import Line
from engine.errors import InputError, suggest
from engine.runtime.holder import Holder, copy_arrays
from engine.runtime.instance import Instance
from engine.runtime.kinds import Kind
from engine.runtime.linker import Linker
from engine.runtime.values import Value, to_value

Remove = Callable[[], None]
InstanceWatcher = Callable[[Instance], object]
WriteWatcher = Callable[[Instance | None, int, Value], object]
CallWatcher = Callable[[Instance, tuple[Value, ...], Value], Value | None]
Calls = tuple[str] | tuple[str, str, int]
"""All the calls of a function, or those on one line."""
Key = TypeVar("Key")
Watchers = dict[Key, tuple[Any, ...]]
"""Tuples, so that a callback may add or remove a watch while its own are being run."""


class Probes:
    def __init__(self, program: Program, linker: Linker) -> None:
        self._program, self._linker, self._namespace = program, linker, linker.namespace
        self._creations: Watchers[Kind] = {}
        self._destructions: Watchers[Kind] = {}
        self._writes: Watchers[str] = {}
        self._calls: Watchers[Calls] = {}
        self._lines: Watchers[Line] = {}
        self._unwatched: dict[str, Any] = {}
        self._removers: dict[Remove, None] = {}
        self._muted = False
        self._unseen = linker.coverage.copy()
        self._namespace.update(
            wrote=self._wrote, reached=self._reached, watched=self._watched, unobserved=self._unobserved
        )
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
            self._check_memory()

        return self._add(self._writes, [name], watcher, changed)

    def watch_call(self, name: str, watcher: CallWatcher, at: Line | None) -> Remove:
        scripts = self._program.facts.scripts
        if name not in scripts and name not in FUNCTIONS:
            raise InputError(f"there is no script or function {name}{suggest(name, [*scripts, *FUNCTIONS])}")
        if at:
            self._program.project.source(at[0])
        calls: Calls = (name, *at) if at else (name,)
        return self._add(self._calls, [calls], watcher, self._calls_changed)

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
        if not self._muted:
            owner = holder if isinstance(holder, Instance) else None
            value = read_variable(self._linker.world, holder, name, key)
            for watcher in self._writes.get(name, ()):
                watcher(owner, key, value)

    def _reached(self, path: str, line: int, me: Instance) -> None:
        if not self._muted:
            for watcher in self._lines.get((path, line), ()):
                watcher(me)

    def _watched(self, calls: Calls, me: Instance | None, function: Any) -> Callable[..., Value]:
        """The function, reporting to those who watch these calls. A script's own first argument stands in for `me`."""
        is_script = calls[0] in self._program.facts.scripts
        instances = 2 if is_script else FUNCTIONS[calls[0]].instance_count
        count = (function.__code__.co_argcount or None) if is_script else None

        def run(*given: Any) -> Value:
            result: Value = function(*given[:count])
            if not self._muted:
                for watcher in self._calls.get(calls, ()):
                    replacement = watcher(me or given[0], given[instances:], result)
                    if replacement is not None:
                        result = to_value(replacement)
            return result

        return run

    def _unobserved(self, me: Instance, script: Callable[..., Value], *arguments: object) -> Value:
        """A script that a pure snippet calls. No probe sees it, and what it writes to self is undone."""
        linker = self._linker
        before = linker.always_run, self._muted, self._namespace["ran"], me.variables, me.arrays
        linker.always_run, self._muted, self._namespace["ran"] = self._program.facts.scripts, True, self._unseen
        me.variables, me.arrays = me.variables.copy(), copy_arrays(me.arrays)
        try:
            return script(*arguments)
        finally:
            linker.always_run, self._muted, self._namespace["ran"], me.variables, me.arrays = before

    def _calls_changed(self, calls: Calls) -> None:
        name, facts = calls[0], self._program.facts
        if len(calls) == 3:
            self._choose_code(calls[1])
        elif name in facts.scripts:
            identifier = names.file(facts.numbers[facts.scripts[name].path])
            script = self._unwatched.setdefault(identifier, self._namespace[identifier])
            self._namespace[identifier] = self._watched(calls, None, script) if calls in self._calls else script
        else:
            self._namespace[names.call_flag(name)] = calls in self._calls
            if FUNCTIONS[name].is_pure:
                # The compiler rewrites and skips such calls, so their callers are compiled again without doing so.
                for path in self._program.callers(name):
                    self._choose_code(path)
        self._check_memory()

    def _lines_changed(self, place: Line) -> None:
        self._choose_code(place[0])
        self._check_memory()

    def _places(self) -> list[Line]:
        return [*self._lines, *((calls[1], calls[2]) for calls in self._calls if len(calls) == 3)]

    def _choose_code(self, path: str) -> None:
        """Code that is running finishes as it was; the next call gets the new."""
        lines = {line for watched, line in self._places() if watched == path}
        self._namespace[names.watched_lines(self._program.facts.numbers[path])] = lines
        called = {calls[0] for calls in self._calls if calls[1:2] in ((), (path,))}
        queries = frozenset(name for name in called if name in FUNCTIONS and FUNCTIONS[name].is_pure)
        code = self._program.watchable(path, lines, queries).code
        if self._linker.functions[path].__code__ is not code:
            self._linker.functions[path].__code__ = code

    def _check_memory(self) -> None:
        """A remembered call runs nothing, so none is remembered while something that it would run is watched."""
        watched = {*self._writes, *(path for path, _ in self._places())}
        watched.update(calls[0] for calls in self._calls if len(calls) == 1)
        self._linker.always_run = self._program.facts.shortcuts_touching(watched)
        if self._linker.always_run:
            self._linker.world.room_facts.clear()


def _tell(watchers: tuple[InstanceWatcher, ...], instance: Instance) -> None:
    for watcher in watchers:
        watcher(instance)


def call_outside(function: Callable[..., object], me: Instance, other: Instance, *arguments: Value) -> Value:
    """One of a snippet's own functions."""
    return to_value(function(me, other, *arguments))
