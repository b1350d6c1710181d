"""Carries out logged draw calls on a window and its surfaces."""

import math
import re
from collections.abc import Callable, Iterable

import pygame

from engine.render.blending import blend
from engine.render.images import Images, Look, Stamp, blank, rgba, styled
from engine.runtime.drawing import Tag
from engine.runtime.state import Canvas, SpriteFont
from engine.runtime.world import DrawCall

MAX_SURFACES_PIXELS = 1 << 26
MAX_TEXT = 2000

_FAR = 1e9
_LINE_BREAK = re.compile(r"(?<!\\)#|\r\n?|\n")
_LINE_HEIGHT = 16


class Painter:
    """Starts from a game's drawing state, with every surface still empty. `shown` is the window as last presented."""

    def __init__(self, images: Images, canvas: Canvas) -> None:
        self.images = images
        self.factors = canvas.blend
        self.surfaces: dict[int, pygame.Surface] = {}
        self.window = self.shown = self.target = blank(0, 0)
        self.follow(canvas)
        self.set_target(canvas.target)
        self._calls: dict[int, Callable[..., None]] = {
            Tag.CLEAR: self.clear,
            Tag.VIEW: self.view,
            Tag.TARGET: self.set_target,
            Tag.BLEND: self.set_blend,
            Tag.PRESENT: self.present,
            Tag.NEW_SURFACE: self.new_surface,
            Tag.FREE_SURFACE: self.free_surface,
            Tag.RESIZE: self.resize,
            Tag.SPRITE: self.sprite,
            Tag.LAYER: self.layer,
            Tag.TILE: self.tile,
            Tag.RECTANGLE: self.rectangle,
            Tag.CIRCLE: self.circle,
            Tag.TEXT: self.text,
            Tag.SURFACE: self.surface,
        }

    def follow(self, canvas: Canvas) -> None:
        """Makes what the game has and we lack. A restored snapshot brings these with no call in the log."""
        self.fonts = canvas.fonts
        if self.window.get_size() != canvas.window:
            self.resize(*canvas.window)
        for number, size in canvas.surfaces.items():
            if number not in self.surfaces:
                self.new_surface(number, *size)

    def paint(self, calls: Iterable[DrawCall]) -> None:
        for call in calls:
            self._calls[call[0]](*call[1:])

    def resize(self, width: int, height: int) -> None:
        was_target = self.target is self.window
        self.window = blank(width, height)
        if was_target:
            self.set_target(-1)

    def present(self) -> None:
        self.shown = self.window.copy()

    def new_surface(self, number: int, width: int, height: int) -> None:
        used = sum(surface.get_width() * surface.get_height() for surface in self.surfaces.values())
        self.surfaces[number] = blank(width, height) if used < MAX_SURFACES_PIXELS else blank(0, 0)

    def free_surface(self, number: int) -> None:
        if self.surfaces.pop(number, None) is self.target:
            self.set_target(-1)

    def set_blend(self, source: int, destination: int) -> None:
        self.factors = source, destination

    def set_target(self, number: int) -> None:
        self.target = self.surfaces.get(number, self.window)
        self.view(*(0, 0, *self.target.get_size()) * 2)

    def view(self, x: int, y: int, width: int, height: int, *port: int) -> None:
        """As in the runner, a view fills the whole of a surface: its port applies to the window only."""
        if self.target is not self.window or max(map(abs, port)) > _FAR:
            port = 0, 0, *self.target.get_size()
        self.target.set_clip(port)
        self.xzoom, self.yzoom = port[2] / (width or 1), port[3] / (height or 1)
        self.xshift, self.yshift = port[0] - x * self.xzoom, port[1] - y * self.yzoom

    def look(self, xscale: float, yscale: float, angle: float, colour: int, alpha: float) -> Look:
        return Look(xscale * self.xzoom, yscale * self.yzoom, angle, colour, alpha)

    def point(self, x: float, y: float, dx: float = 0.0, dy: float = 0.0) -> tuple[int, int]:
        """A room's point in the target's pixels. Infinities and NaN land far outside it."""
        x, y = x * self.xzoom + self.xshift + dx, y * self.yzoom + self.yshift + dy
        if -_FAR < x < _FAR and -_FAR < y < _FAR:
            return math.ceil(x - 0.5), math.ceil(y - 0.5)
        return int(max(-_FAR, min(x, _FAR))), int(max(-_FAR, min(y, _FAR)))

    def stamp(self, stamp: Stamp, x: float, y: float) -> None:
        blend(self.target, stamp.image, self.point(x, y, stamp.dx, stamp.dy), self.factors)

    def clear(self, colour: int, alpha: float) -> None:
        self.target.fill(rgba(colour, alpha))

    def sprite(self, number: int, frame: int, x: float, y: float, *style: float) -> None:
        xscale, yscale, angle, colour, alpha = style
        self.stamp(self.images.sprite(number, frame, self.look(xscale, yscale, angle, int(colour), alpha)), x, y)

    def tile(self, background: int, left: int, top: int, width: int, height: int, *rest: float) -> None:
        x, y, xscale, yscale, colour, alpha = rest
        look = self.look(xscale, yscale, 0.0, int(colour), alpha)
        self.stamp(self.images.tile(background, (left, top, width, height), look), x, y)

    def surface(self, number: int, x: float, y: float, xscale: float, yscale: float, colour: int, alpha: float) -> None:
        if (image := self.surfaces.get(number, self.target)) is not self.target:
            image.set_clip(None)
            self.stamp(styled(image, (0, 0), self.look(xscale, yscale, 0.0, colour, alpha)), x, y)

    def layer(self, background: int, x: float, y: float, across: bool, down: bool, *style: float) -> None:
        xscale, yscale, colour, alpha = style
        image, dx, dy = self.images.sheet(background, across, down, self.look(xscale, yscale, 0.0, int(colour), alpha))
        (left, top), (width, height), port = self.point(x, y, dx, dy), image.get_size(), self.target.get_clip()
        if width and height:
            for row in range(port.top - (port.top - top) % height, port.bottom, height) if down else [top]:
                for column in range(port.left - (port.left - left) % width, port.right, width) if across else [left]:
                    blend(self.target, image, (column, row), self.factors)

    def shape(self, box: pygame.Rect, draw: Callable[[pygame.Surface, pygame.Rect], object]) -> None:
        """Draws the visible part of a shape on a sheet of its own, so that it blends like any image."""
        if visible := box.clip(self.target.get_clip()):
            sheet = blank(*visible.size)
            draw(sheet, box.move(-visible.left, -visible.top))
            blend(self.target, sheet, visible.topleft, self.factors)

    def stroke(self, outline: bool) -> int:
        return max(1, min(round(self.xzoom), 64)) if outline else 0

    def rectangle(self, x1: float, y1: float, x2: float, y2: float, colour: int, alpha: float, outline: bool) -> None:
        left, top = self.point(min(x1, x2), min(y1, y2))
        right, bottom = self.point(max(x1, x2) + 1, max(y1, y2) + 1)
        box = pygame.Rect(left, top, right - left, bottom - top).clip(self.target.get_clip().inflate(256, 256))
        self.shape(box, lambda sheet, at: pygame.draw.rect(sheet, rgba(colour, alpha), at, self.stroke(outline)))

    def circle(self, x: float, y: float, radius: float, colour: int, alpha: float, outline: bool) -> None:
        reach = min(abs(radius), 1 << 13)
        (left, top), (right, bottom) = self.point(x - reach, y - reach), self.point(x + reach, y + reach)
        if max(right - left, bottom - top) <= 1 << 15:
            box = pygame.Rect(left, top, right - left, bottom - top)
            self.shape(box, lambda sheet, at: pygame.draw.ellipse(sheet, rgba(colour, alpha), at, self.stroke(outline)))

    def text(self, number: int, x: float, y: float, text: str, colour: int, alpha: float) -> None:
        look = self.look(1.0, 1.0, 0.0, colour, alpha)
        index = number - len(self.images.project.fonts)
        for line in _LINE_BREAK.split(text[:MAX_TEXT]):
            if 0 <= index < len(self.fonts):
                y += self.sprite_line(self.fonts[index], x, y, line.replace("\\#", "#"), look)
            else:
                self.stamp(self.images.lettering(line.replace("\\#", "#"), look), x, y)
                y += _LINE_HEIGHT

    def sprite_line(self, font: SpriteFont, x: float, y: float, line: str, look: Look) -> int:
        """Draws a line in a font whose letters are a sprite's frames, and returns its height."""
        sprite = self.images.project.sprites[font.sprite]
        if sprite is None:
            return 0
        for letter in line:
            frame, left, width = ord(letter) - font.first, 0, sprite.width
            if font.proportional and 0 <= frame < len(sprite.masks) and any((mask := sprite.masks[frame]).rows):
                left, width = mask.left, mask.right - mask.left + 1
            self.stamp(self.images.sprite(font.sprite, frame, look, from_corner=True), x - left, y)
            x += width + font.separation
        return sprite.height
