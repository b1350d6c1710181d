"""Turns `create(oX)`, `after(...)` and their like into probes that report as the game runs."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from engine import GMLError, InputError, suggest, syntax
from verifier.observe import language
from verifier.observe.experiment import Value
from verifier.observe.observation import shown
from verifier.observe.scope import Snippet, real, truth

if TYPE_CHECKING:
    from verifier.observe.stage import Stage

FORCING, ENUMERATING, MEASURING = range(3)
_DERIVED = ("where", "within", "after", "before", "nth", "changes")
_ARGUMENTS = language.EVENT_VARIABLES[1:]


class Event(NamedTuple):
    what: str
    me: Any = None
    it: Value = 1.0
    arguments: tuple[Value, ...] = ()
    stack: tuple[tuple[str, int], ...] = ()

    def describe(self) -> str:
        return self.what.replace("{}", repr(shown(self.it))[:120])


Sink = Callable[[Event], None]


def source_of(events: syntax.Expr) -> syntax.Call:
    """The probe that a chain of events starts from, without its filter."""
    while isinstance(events, syntax.Call) and events.name in _DERIVED:
        events = events.arguments[0]
    assert isinstance(events, syntax.Call)
    return events if events.name == "frames" else syntax.Call(events.name, events.arguments[:1])


class Watcher:
    """One party's probes. A fault in its code is kept in `error`, so that it stops no other party's run."""

    def __init__(self, stage: "Stage", compile: Callable[[syntax.Node], Snippet], role: int = MEASURING) -> None:
        self.stage, self.compile, self.role = stage, compile, role
        self.error: GMLError | None = None
        self.on = role != MEASURING
        self._resets: list[Callable[[], None]] = []
        self._removers: list[Callable[[], None]] = []

    def reset(self) -> None:
        self.error, self.on = None, True
        for reset in self._resets:
            reset()

    def close(self) -> None:
        while self._removers:
            self._removers.pop()()

    def evaluate(self, snippet: Snippet, event: Event) -> Value:
        variables = self.stage.variables
        variables["it"] = event.it
        variables.update(zip(_ARGUMENTS, event.arguments, strict=False))
        return snippet(event.me, event.me)

    def listen(self, events: syntax.Expr, sink: Sink) -> None:
        assert isinstance(events, syntax.Call)
        name, arguments = events.name, events.arguments
        if name == "where":
            self.listen(arguments[0], self._filtered(arguments[1], sink))
        elif name == "within":
            self.listen(arguments[0], _made_in(language.place(arguments[1]), sink))
        elif name in ("after", "before"):
            self._gate(arguments[0], arguments[1], sink, opens=name == "after")
        elif name == "nth":
            self._nth(arguments[0], arguments[1], sink)
        elif name == "changes":
            self._changes(arguments[0], self.compile(arguments[1]), sink)
        elif name == "when":
            self._when(self.compile(arguments[0]), sink)
        elif name == "frames":
            report = self._guarded(self._filtered(arguments[0], sink) if arguments else sink)
            self._on(self.stage.frame_listeners, lambda: report(Event("frame")))
        elif name in ("mark", "start"):
            self._mark(arguments[0].value if arguments and isinstance(arguments[0], syntax.String) else "", sink)
        else:
            stacked = self._stacked(sink)
            self._probe(events, self._guarded(self._filtered(arguments[1], stacked) if arguments[1:] else stacked))

    def listen_in_turn(self, first: syntax.Expr, on_first: Sink, then: syntax.Expr, on_then: Sink) -> None:
        """Where both watch one probe, `then` hears first, so that no event counts as coming after itself."""
        pairs = [(first, on_first), (then, on_then)]
        for events, sink in pairs[::-1] if source_of(first) == source_of(then) else pairs:
            self.listen(events, sink)

    def memory(self) -> list[Any]:
        """A list that is emptied whenever measuring starts again."""
        kept: list[Any] = []
        self._resets.append(kept.clear)
        return kept

    def _on(self, listeners: list[Any], listener: Callable[..., None]) -> None:
        listeners.append(listener)
        self._removers.append(lambda: listeners.remove(listener))

    def _guarded(self, sink: Sink) -> Sink:
        def guarded(event: Event) -> None:
            if self.on:
                try:
                    sink(event)
                except GMLError as error:
                    self.error, self.on = error, False

        return guarded

    def _filtered(self, condition: syntax.Expr, sink: Sink) -> Sink:
        test = self.compile(condition)
        return lambda event: sink(event) if truth(self.evaluate(test, event)) else None

    def _stacked(self, sink: Sink) -> Sink:
        def stacked(event: Event) -> None:
            stack = self.stage.game.stack()
            if not stack or stack[0][0] != language.STAGING:  # what staging does itself is no observation
                sink(event._replace(stack=stack))

        return stacked

    def _gate(self, events: syntax.Expr, gate: syntax.Expr, sink: Sink, opens: bool) -> None:
        passed = self.memory()

        def note(event: Event) -> None:
            passed[:] = [True]

        def let(event: Event) -> None:
            if bool(passed) == opens:
                sink(event)

        if opens:
            self.listen_in_turn(gate, note, events, let)
        else:
            self.listen(gate, note)
            self.listen(events, let)

    def _nth(self, events: syntax.Expr, number: syntax.Expr, sink: Sink) -> None:
        seen = self.memory()

        def tick(event: Event) -> None:
            seen[:] = [sum(seen) + 1]
            if syntax.Number(seen[0]) == number:
                sink(event)

        self.listen(events, tick)

    def _changes(self, events: syntax.Expr, read: Snippet, sink: Sink) -> None:
        last = self.memory()

        def compare(event: Event) -> None:
            before, last[:] = last[:], [real(self.evaluate(read, event))]
            if before:
                sink(event._replace(what="changed by {}", it=last[0] - before[0]))

        self.listen(events, compare)

    def _when(self, test: Snippet, sink: Sink) -> None:
        was = [False]

        def begin() -> None:
            try:
                was[0] = truth(test())
            except GMLError:  # what it is about may not exist yet; a lasting fault shows after the first frame
                was[0] = False

        def look(event: Event) -> None:
            before, was[0] = was[0], truth(test())
            if was[0] and not before:
                sink(event)

        report = self._guarded(look)
        self._resets.append(begin)
        self._on(self.stage.frame_listeners, lambda: report(Event("the condition came true")))

    def _mark(self, name: str, sink: Sink) -> None:
        if name and name not in self.stage.marks:
            raise InputError(f"the scene has no mark `{name}`{suggest(name, self.stage.marks)}")
        report = self._guarded(sink)
        self._on(self.stage.mark_listeners, lambda mark: report(Event(name or "start")) if mark == name else None)

    def _probe(self, events: syntax.Call, report: Sink) -> None:
        game, index, subject = self.stage.game, self.stage.index, events.arguments[0]
        name, keep = language.bare(subject), self._removers.append
        if events.name in ("create", "destroy"):
            self._known(name, index.objects, "object")
            watch = game.watch_create if events.name == "create" else game.watch_destroy
            keep(watch(name, lambda me: report(Event(events.name + " {}", me, game.object_name(me)))))
        elif events.name == "write" and isinstance(subject, syntax.Variable):
            self._write(subject, report)
        elif events.name == "call":
            self._known(name, game.program.names | {name for _ in index.callers(name)}, "call of")
            keep(game.watch_call(name, lambda me, values, it: report(Event(f"call {name}", me, it, values))))
        else:
            sites = index.producers(events, self.stage.profile.rolls)
            if not sites:
                raise InputError(f"{':'.join(map(str, index.within(language.place(subject))[:1]))} makes no roll")
            for path, line in sorted({(site.path, site.line) for site in sites}):
                if events.name == "roll":
                    self._on(self.stage.roll_listeners(path, line)[self.role], report)
                else:
                    keep(game.watch_line(path, line, _reporting_line(report, line)))

    def _write(self, variable: syntax.Variable, report: Sink) -> None:
        game, index, owner = self.stage.game, self.stage.index, language.bare(variable.base)
        self._known(variable.name, game.program.names, "variable")
        self._known(owner, {*index.objects, "global", ""}, "object")
        if not any(index.writers(index.ref(variable))):
            raise InputError(f"the game never writes {owner + '.' * bool(owner)}{variable.name}")
        numbers = [round(part.value) for part in variable.indices if isinstance(part, syntax.Number)]
        key = sum(number * weight for number, weight in zip(numbers[::-1], (1, 32000), strict=False))
        family = index.family(owner)
        what = f"{owner + '.' * bool(owner)}{variable.name}{numbers or ''} = {{}}"

        def written(holder: Any, at: int, value: Value) -> None:
            owned = not owner or (owner == "global" if holder is None else game.object_name(holder) in family)
            if owned and (at == key or not numbers):
                report(Event(what, holder, value, tuple(map(float, divmod(at, 32000)))))

        self._removers.append(game.watch_write(variable.name, written))

    @staticmethod
    def _known(name: str, known: Any, kind: str) -> None:
        if name not in known:
            raise InputError(f"the game has no {kind} `{name}`{suggest(name, known)}")


def _made_in(lines: language.Place, sink: Sink) -> Sink:
    def let(event: Event) -> None:
        if any(path == lines.path and lines.first <= line <= lines.last for path, line in event.stack):
            sink(event)

    return let


def _reporting_line(report: Sink, line: int) -> Callable[[Any], None]:
    return lambda me: report(Event("line {}", me, float(line)))
