"""The parts of a running game that are plain data, and that a snapshot therefore copies whole."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.inputs import Button, Input
from engine.project.model import View

SCORE_SLOTS = 10
NOBODY = ("<nobody>", 0.0)


class RoomTile(NamedTuple):
    id: int
    background: int
    left: int
    top: int
    width: int
    height: int
    x: float
    y: float
    depth: float


class SpriteFont(NamedTuple):
    sprite: int
    first: int
    proportional: bool
    separation: int


@dataclass(slots=True)
class Canvas:
    """Drawing state, which lasts across frames and rooms. `fonts` are numbered on from the project's own."""

    colour: int = 0
    alpha: float = 1.0
    font: int = -1
    blend: tuple[int, int] = (5, 6)
    target: int = -1
    window: tuple[int, int] = (0, 0)
    surfaces: dict[int, tuple[int, int]] = field(default_factory=dict)
    fonts: list[SpriteFont] = field(default_factory=list)
    edited_views: dict[tuple[int, int], View] = field(default_factory=dict)
    """By room and view number; they apply when that room is next loaded."""


@dataclass(slots=True)
class Devices:
    """Keyboard, mouse and joystick. The mouse is in window pixels."""

    joystick: str | None = None
    down: set[Button] = field(default_factory=set)
    pressed: set[Button] = field(default_factory=set)
    released: set[Button] = field(default_factory=set)
    wheel: set[str] = field(default_factory=set)
    keyboard_key: float = 0.0
    mouse_button: float = 0.0
    mouse: tuple[float, float] = (0.0, 0.0)
    mouse_before: tuple[float, float] = (0.0, 0.0)
    axes: dict[str, float] = field(default_factory=lambda: {"x": 0.0, "y": 0.0, "z": 0.0, "pov": -1.0})

    def apply(self, event: Input) -> None:
        verb, a, b = event
        if verb == "press" and a is not None:
            self._press(a)
        elif verb == "release" and a is not None:
            self._release(a)
        elif verb == "mouse":
            self.mouse = float(a or 0), float(b or 0)
        elif verb == "wheel":
            self.wheel.add(str(a))
        elif verb == "axis":
            self.axes[str(a)] = float(b or 0)

    def clear_changes(self) -> None:
        self.pressed.clear()
        self.released.clear()

    def _press(self, button: Button) -> None:
        if isinstance(button, str) or button not in self.down:
            self.pressed.add(button)
        self.down.add(button)
        if isinstance(button, int):
            self.keyboard_key = float(button)
        elif button.startswith("mb"):
            self.mouse_button = float(button[2:])

    def _release(self, button: Button) -> None:
        self.down.discard(button)
        self.released.add(button)
        if button == self.keyboard_key:
            self.keyboard_key = 0.0
        elif isinstance(button, str) and button.startswith("mb"):
            self.mouse_button = 0.0


@dataclass(slots=True)
class OpenFile:
    """A file being written has a `path`; one being read has its `text` as it was when opened."""

    path: str | None = None
    text: str = ""
    position: int = 0


@dataclass(slots=True)
class Host:
    """What the game takes for the machine that it runs on. Nothing here reaches the real one."""

    files: dict[str, str] = field(default_factory=dict)
    scores: list[tuple[str, float]] = field(default_factory=lambda: [NOBODY] * SCORE_SLOTS)
    handles: dict[int, OpenFile] = field(default_factory=dict)
    found_files: list[str] = field(default_factory=list)
    externals: list[str] = field(default_factory=list)
