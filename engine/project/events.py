"""The file names of events, as citations spell them."""

from collections.abc import Sequence

CREATE, DESTROY, ALARM, STEP, COLLISION, KEYBOARD, MOUSE, OTHER, DRAW, KEY_PRESS, KEY_RELEASE, TRIGGER = range(12)

_TYPES = (
    *("create", "destroy", "alarm", "step", "collision", "keyboard"),
    *("mouse", "other", "draw", "keypress", "keyrelease", "trigger"),
)
_KEYS = (
    {0: "nokey", 1: "anykey", 13: "enter", 27: "escape"}
    | {code: chr(code) for code in range(ord("A"), ord("Z") + 1)}
    | {96 + digit: f"numpad{digit}" for digit in range(10)}
    | {111 + number: f"F{number}" for number in range(1, 13)}
)
_MOUSE = {3: "no_button", 10: "enter", 11: "leave", 60: "wheel_up", 61: "wheel_down"} | {
    first + offset: pattern.format(button)
    for first, pattern in (
        *((0, "{}_button"), (4, "{}_press"), (7, "{}_release")),
        *((50, "global_{}_button"), (53, "global_{}_press"), (56, "global_{}_release")),
    )
    for offset, button in enumerate(("left", "right", "middle"))
}
_OTHER = (
    dict(enumerate(("outside", "boundary", "game_start", "game_end", "room_start", "room_end", "no_more_lives")))
    | {7: "animation_end", 8: "end_of_path", 9: "no_more_health", 30: "close_button"}
    | {10 + number: f"user_{number}" for number in range(16)}
)
_SUB_EVENTS: dict[int, dict[int, str]] = {
    CREATE: {0: ""},
    DESTROY: {0: ""},
    DRAW: {0: ""},
    ALARM: {number: str(number) for number in range(12)},
    STEP: {0: "", 1: "begin", 2: "end"},
    MOUSE: _MOUSE,
    OTHER: _OTHER,
} | dict.fromkeys((KEYBOARD, KEY_PRESS, KEY_RELEASE), {code: str(code) for code in range(256)} | _KEYS)


def event_name(kind: int, sub: int, objects: Sequence[str | None]) -> str:
    """`objects` holds the objects' names by number."""
    other = objects[sub] if kind == COLLISION and 0 <= sub < len(objects) else None
    tail = other or _SUB_EVENTS.get(kind, {}).get(sub, str(sub))
    return f"{_TYPES[kind]}_{tail}" if tail else _TYPES[kind]


def events_by_name(objects: Sequence[str]) -> dict[str, tuple[int, int]]:
    events = [(kind, sub) for kind, subs in _SUB_EVENTS.items() for sub in subs]
    events += [(COLLISION, number) for number in range(len(objects))]
    return {event_name(kind, sub, objects): (kind, sub) for kind, sub in events}
