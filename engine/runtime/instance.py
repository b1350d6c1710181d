"""An instance. Its built-in variables are slots under Game Maker's names; its own variables are in dictionaries."""

from engine.runtime.holder import NO_ARRAYS, Holder
from engine.runtime.kinds import Kind
from engine.runtime.shapes import Box
from engine.runtime.values import WHITE

Cells = tuple[int, int, int, int]
"""The first column and row of the grid that a box touches, and the last."""

NO_ALARMS: dict[int, float] = {}
"""Shared by every instance until it sets an alarm; always empty."""
NOWHERE: Box = (-100000.0, -100000.0, -100000.0, -100000.0)
"""The box of an instance that has no mask."""
_WHITE = float(WHITE)

REALS = (
    "id", "x", "y", "xprevious", "yprevious", "xstart", "ystart", "hspeed", "vspeed", "speed", "direction", "friction",
    "gravity", "gravity_direction", "image_index", "image_speed", "image_xscale", "image_yscale", "image_angle",
    "image_alpha", "image_blend", "depth", "visible", "solid", "persistent", "sprite_index", "mask_index",
)  # fmt: skip
"""The built-in variables that are stored, apart from `object_index` and the alarms."""


class Instance(Holder):
    """Beyond what GML sees:

    - `live` is neither `asleep` (deactivated) nor `dead`. `doomed` is set as soon as its destruction begins.
    - `rank` orders it within its object lists or, while it is asleep, within the deactivated array.
    - `left`, `top`, `right`, `bottom`, `filled` and `cells` are the grid's, and hold only while `measured`.
    - `still` says that animating it changes nothing.
    """

    __slots__ = (
        *REALS, "alarms", "asleep", "bottom", "cells", "dead", "doomed", "filled", "frames", "kind", "left", "live",
        "mask", "measured", "number", "object_index", "rank", "right", "sprite", "still", "top",
    )  # fmt: skip

    left: float
    top: float
    right: float
    bottom: float
    filled: bool
    rank: int

    def __init__(self, kind: Kind, id: float, x: float, y: float) -> None:
        self.variables = {}
        self.arrays = NO_ARRAYS
        self.alarms = NO_ALARMS
        self.kind = kind
        self.number = kind.index
        self.id = id
        self.x = self.xprevious = self.xstart = x
        self.y = self.yprevious = self.ystart = y
        (
            self.object_index, self.depth, self.visible, self.solid, self.persistent,
            self.sprite_index, self.mask_index, self.sprite, self.frames, self.mask,
        ) = kind.defaults  # fmt: skip
        self.hspeed = self.vspeed = self.speed = self.direction = self.friction = self.gravity = 0.0
        self.gravity_direction = 270.0
        self.image_index = self.image_angle = 0.0
        self.image_speed = self.image_xscale = self.image_yscale = self.image_alpha = 1.0
        self.image_blend = _WHITE
        self.live = True
        self.asleep = self.dead = self.doomed = self.measured = self.still = False
        self.cells: Cells | None = None

    def __repr__(self) -> str:
        return f"<{self.kind.name} {self.id:.0f} at {self.x:g}, {self.y:g}>"

    def box(self) -> Box:
        if self.mask is None:
            return NOWHERE
        if self.measured:
            return self.left, self.top, self.right, self.bottom
        return self.mask.box(self.x, self.y, self.image_xscale, self.image_yscale, self.image_angle)

    @property
    def bbox_left(self) -> float:
        return self.box()[0]

    @property
    def bbox_top(self) -> float:
        return self.box()[1]

    @property
    def bbox_right(self) -> float:
        return self.box()[2]

    @property
    def bbox_bottom(self) -> float:
        return self.box()[3]

    @property
    def image_number(self) -> float:
        return self.frames

    @property
    def sprite_width(self) -> float:
        return self.sprite.sprite.width * self.image_xscale if self.sprite else 0.0

    @property
    def sprite_height(self) -> float:
        return self.sprite.sprite.height * self.image_yscale if self.sprite else 0.0

    @property
    def sprite_xoffset(self) -> float:
        return float(self.sprite.sprite.origin_x) if self.sprite else 0.0

    @property
    def sprite_yoffset(self) -> float:
        return float(self.sprite.sprite.origin_y) if self.sprite else 0.0
