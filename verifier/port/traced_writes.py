"""A traced game that also tells of the writes that changed a value from one frame to the next."""

from collections.abc import Callable
from typing import Any, NoReturn

from engine import Instance, Program, TracedGame, TraceLine

Watcher = Callable[[Instance | None, int, float | str], None]


class TracedWrites(TracedGame):
    """A frame shows one write of a variable at most, and none that left it as it was.

    A trace does not say which lines made an event, so each counts as made by all of `places`.
    """

    def __init__(self, program: Program) -> None:
        super().__init__(program)
        self.places: tuple[tuple[str, int], ...] = ()
        self._watchers: list[tuple[str, Watcher]] = []
        self._line: TraceLine | None = None

    def load(self, line: TraceLine) -> None:
        before, self._line = self._line, line
        super().load(line)
        if before is None or before["frame"] + 1 != line["frame"] or not self._watchers:
            return
        known = {record["id"]: record for record in (*before["instances"], *before["deactivated"])}
        changed = [one for one in (*line["instances"], *line["deactivated"]) if one is not known.get(one["id"])]
        for name, watcher in list(self._watchers):
            _tell(watcher, None, _global(before, name), _global(line, name))
            for record in changed:
                old, new = _own(known.get(record["id"]), name), _own(record, name)
                if name == "alarm":  # counting down is no write
                    old = {number: steps - 1 for number, steps in old.items()}
                _tell(watcher, self.instance(float(record["id"])), old, new)

    def watch_write(self, name: str, watcher: Watcher) -> Callable[[], None]:  # type: ignore[override]
        self._watchers.append((name, watcher))
        return lambda: self._watchers.remove((name, watcher))

    def watch_call(self, *given: Any, at: object = None) -> NoReturn:
        """Refuses a roll, which is watched `at` its line, as it does any other call."""
        super().watch_line(*given)

    def stack(self, depth: int | None = None) -> tuple[tuple[str, int], ...]:
        return self.places


def _tell(watcher: Watcher, owner: Instance | None, old: dict[int, Any], new: dict[int, Any]) -> None:
    for index, value in new.items():
        if value is not None and old.get(index) != value:
            watcher(owner, index, value if isinstance(value, str) else float(value))


def _global(line: TraceLine, name: str) -> dict[int, Any]:
    slots = {slot: line["builtins"].get(f"{name}[{slot}]") for slot in range(8)}
    return slots | _elements(line["globals"].get(name, line["builtins"].get(name)))


def _own(record: TraceLine | None, name: str) -> dict[int, Any]:
    if record is None:
        return {}
    return _elements(record["alarms"] if name == "alarm" else record["vars"].get(name, record.get(name)))


def _elements(value: Any) -> dict[int, Any]:
    if isinstance(value, dict):
        return {int(index): element for index, element in value.items()}
    return {} if value is None else {0: value}
