"""Turns a running game into pictures: its window after each frame, or a map of its whole room."""

from collections.abc import Generator, Iterable
from typing import TYPE_CHECKING

import pygame

from engine.errors import InputError
from engine.render.images import MAX_SURFACE_PIXELS, Images, blank
from engine.render.painter import Painter
from engine.render.picture import Picture
from engine.runtime.drawing import Tag, layer_calls, own_sprite_call, tile_calls
from engine.runtime.state import Canvas
from engine.runtime.values import WHITE
from engine.runtime.world import World

if TYPE_CHECKING:
    from engine import Game, Program

_MARK_COLOUR = 0xFF00FF


class Renderer:
    WARM_UP = 10
    """Frames to draw before the first that is kept: a game may show what it drew on a surface earlier."""

    def __init__(self, program: "Program") -> None:
        self._images = Images(program.project)
        self._painter = Painter(self._images, Canvas())

    def attach(self, game: "Game") -> None:
        """Starts logging `game`'s draw calls. Call `draw` after each frame from here on."""
        self._painter = Painter(self._images, game.world.canvas)
        game.draw_log = []

    def detach(self, game: "Game") -> None:
        game.draw_log = None

    def draw(self, game: "Game") -> Picture:
        """The window after the frame just played, with the view's magnification taken out."""
        painter, world = self._painter, game.world
        painter.follow(world.canvas)
        painter.paint(game.draw_log or ())
        game.draw_log = []
        shown = painter.shown if painter.shown.get_width() else painter.window
        zoom = _magnification(world)
        return _picture(pygame.transform.scale(shown, (shown.get_width() // zoom, shown.get_height() // zoom)))

    def film(self, game: "Game", frames: Iterable[object]) -> Generator[Picture, None, None]:
        """A picture after each item of `frames`, which plays one frame of `game` per item."""
        self.attach(game)
        try:
            for _ in frames:
                yield self.draw(game)
        finally:
            self.detach(game)

    def map(self, game: "Game", marks: Iterable[tuple[float, float, float, float]] = ()) -> Picture:
        """The whole room, with `marks` outlined. Draw events could change the run, so each instance is its sprite."""
        world = game.world
        size = int(world.room_width), int(world.room_height)
        painter = Painter(self._images, Canvas(window=size))
        if not painter.window.get_width():
            raise InputError(f"{world.room_name} is too large for a map: the limit is {MAX_SURFACE_PIXELS:,} pixels")
        shown = [one for one in game.instances() if one.visible and one.frames]
        by_depth = [(one.depth, [own_sprite_call(one)]) for one in shown] + tile_calls(world)
        painter.clear(int(world.background_color) & WHITE, 1.0)
        painter.paint(layer_calls(world, foreground=False))
        for _, calls in sorted(by_depth, key=lambda entry: -entry[0]):
            painter.paint(calls)
        painter.paint(layer_calls(world, foreground=True))
        for left, top, right, bottom in marks:
            painter.paint(
                (Tag.RECTANGLE, left - n, top - n, right + n, bottom + n, _MARK_COLOUR, 1.0, True) for n in (2, 3)
            )
        return _picture(painter.window)


def _magnification(world: World) -> int:
    """The whole number by which every visible view is enlarged to its port, or else 1."""
    arrays = world.room_arrays
    ratios = {
        arrays[f"view_{side}port"][view] / (arrays[f"view_{side}view"][view] or 1)
        for view, visible in enumerate(arrays["view_visible"])
        for side in "wh"
        if visible and world.view_enabled
    }
    ratio = ratios.pop() if len(ratios) == 1 else 1.0
    return int(ratio) if ratio >= 1 and float(ratio).is_integer() else 1


def _picture(surface: pygame.Surface) -> Picture:
    if not all(surface.get_size()):
        surface = blank(1, 1)
    return Picture(*surface.get_size(), pygame.image.tobytes(surface, "RGB"))
