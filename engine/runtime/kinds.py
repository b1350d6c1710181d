"""Objects as the runner uses them: their handlers, their families and whom they collide with."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from engine.project.model import Object, Project
from engine.runtime.shapes import Shape

if TYPE_CHECKING:
    from engine.runtime.instance import Instance

Event = tuple[int, int]
"""An event's type and its sub-event."""
Handler = Callable[["Instance", "Instance"], object]
"""Compiled code, called with self and other."""

ALARM, COLLISION, KEY_HELD, MOUSE, KEY_PRESSED, KEY_RELEASED = 2, 4, 5, 6, 9, 10
CREATE, DESTROY, DRAW = (0, 0), (1, 0), (8, 0)
STEP, BEGIN_STEP, END_STEP = (3, 0), (3, 1), (3, 2)
OUTSIDE_ROOM, GAME_START, GAME_END, ROOM_START, ROOM_END = (7, 0), (7, 2), (7, 3), (7, 4), (7, 5)
ANIMATION_END, CLOSE_BUTTON = (7, 7), (7, 30)


class Family:
    """The room's instances of exactly one object, or of an object and its descendants.

    `members` also holds the deactivated ones, and the destroyed until a cleanup. `items` is the runner's object list
    and `head` its first live entry; both are worked out when asked for, and are None until then.
    """

    __slots__ = ("head", "includes", "items", "kinds", "members", "name")

    def __init__(self, name: str, objects: int) -> None:
        self.name = name
        self.kinds: list[Kind] = []
        self.includes = [False] * objects
        self.members: dict[Instance, None] = {}
        self.items: list[Instance] | None = None
        self.head: Instance | None = None


class Kind:
    """One object. `handlers` includes the inherited ones; `partners` are the kinds that it has collisions with."""

    __slots__ = (
        "animation_end", "create", "defaults", "destroy", "draw", "exact", "families", "family", "handlers", "index",
        "later_partners", "name", "on_create", "on_destroy", "partners",
    )  # fmt: skip

    def __init__(self, index: int, source: Object, shapes: Mapping[float, Shape], objects: int) -> None:
        self.index, self.name = index, source.name
        sprite = shapes.get(source.sprite)
        self.defaults = (
            float(index), float(source.depth), float(source.visible), float(source.solid), float(source.persistent),
            float(source.sprite), float(source.mask), sprite, sprite.frames if sprite else 0.0,
            shapes.get(source.mask) if source.mask >= 0 else sprite,
        )  # fmt: skip
        self.family = self.exact = Family(source.name, objects)
        self.families: list[Family] = []
        self.handlers: dict[Event, Handler] = {}
        self.create: Handler | None = None
        self.destroy: Handler | None = None
        self.draw: Handler | None = None
        self.animation_end: Handler | None = None
        self.partners: set[int] = set()
        self.later_partners: list[Kind] = []
        self.on_create: Callable[[Instance], None] | None = None
        self.on_destroy: Callable[[Instance], None] | None = None


def lineage(project: Project, number: int) -> list[tuple[int, Object]]:
    """An object, its parent, and so on."""
    line = []
    while 0 <= number < len(project.objects) and (source := project.objects[number]):
        line.append((number, source))
        number = source.parent
    return line


def handler_path(project: Project, number: int, event: Event) -> str | None:
    """The source that an object runs for an event. A collision with B falls back on one with B's parent."""
    events = [(COLLISION, other) for other, _ in lineage(project, event[1])] if event[0] == COLLISION else [event]
    line = lineage(project, number)
    return next((source.events[one] for one in events for _, source in line if one in source.events), None)


def build_kinds(project: Project, shapes: Mapping[float, Shape], code: Mapping[str, Handler]) -> dict[float, Kind]:
    """Every object by its number. `code` is by source path."""
    count = len(project.objects)
    sources = {number: source for number, source in enumerate(project.objects) if source}
    kinds: dict[float, Kind] = {number: Kind(number, source, shapes, count) for number, source in sources.items()}
    parents = {source.parent for source in sources.values()}
    for kind in kinds.values():
        line = lineage(project, kind.index)
        kind.families = [kinds[number].family for number, _ in line]
        if kind.index in parents:
            kind.exact = Family(kind.name, count)
            kind.families.append(kind.exact)
        for family in kind.families:
            family.kinds.append(kind)
            family.includes[kind.index] = True
        for _, source in reversed(line):
            kind.handlers.update({event: code[path] for event, path in source.events.items() if event[0] != COLLISION})
        kind.create, kind.destroy = kind.handlers.get(CREATE), kind.handlers.get(DESTROY)
        kind.draw, kind.animation_end = kind.handlers.get(DRAW), kind.handlers.get(ANIMATION_END)
    for number, source in sources.items():
        for event_type, other in source.events:
            if event_type == COLLISION and other in kinds:
                _pair(kinds[number].family, kinds[other].family)
    for kind in kinds.values():
        kind.later_partners = [kinds[other] for other in sorted(kind.partners) if other >= kind.index]
    return kinds


def _pair(first: Family, second: Family) -> None:
    for one, other in (first, second), (second, first):
        numbers = [kind.index for kind in other.kinds]
        for kind in one.kinds:
            kind.partners.update(numbers)
