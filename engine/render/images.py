"""The game's images as pygame surfaces: decoded, cut, scaled, tinted and turned, each only once."""

import math
from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame

from engine.project.model import Image, Project
from engine.runtime.values import WHITE

MAX_SURFACE_PIXELS = 1 << 24
MAX_KEPT_PIXELS = 1 << 25

_LEAST_SHEET = 128
_DEFAULT_FONT_SIZE = 18


class Look(NamedTuple):
    xscale: float = 1.0
    yscale: float = 1.0
    angle: float = 0.0
    colour: int = WHITE
    alpha: float = 1.0


class Stamp(NamedTuple):
    """An image, and where its top left corner lies from the point at which it is drawn."""

    image: pygame.Surface
    dx: float = 0.0
    dy: float = 0.0


def blank(width: float, height: float) -> pygame.Surface:
    """Transparent. Game code chooses these sizes, so one that is absurd gives an empty surface."""
    fits = 0 < width < 1 << 15 and 0 < height < 1 << 15 and width * height <= MAX_SURFACE_PIXELS
    return pygame.Surface((round(width), round(height)) if fits else (0, 0), pygame.SRCALPHA)


def rgba(colour: int, alpha: float) -> tuple[int, int, int, int]:
    return colour & 255, colour >> 8 & 255, colour >> 16 & 255, round(255 * min(1.0, max(0.0, alpha)))


def styled(image: pygame.Surface, origin: tuple[int, int], look: Look) -> Stamp:
    xscale, yscale, angle, colour, alpha = look
    width, height = image.get_size()
    # The centre is the one point that is easy to follow through a mirror and a turn.
    centre = pygame.Vector2((width / 2 - origin[0]) * xscale, (height / 2 - origin[1]) * yscale)
    if colour != WHITE or alpha < 1:
        image = image.copy()
        image.fill(rgba(colour, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    if xscale < 0 or yscale < 0:
        image = pygame.transform.flip(image, xscale < 0, yscale < 0)
    if abs(xscale) != 1 or abs(yscale) != 1:
        size = blank(width * abs(xscale), height * abs(yscale)).get_size()
        image = pygame.transform.scale(image, size)
    if angle % 360 > 0 and 0 < sum(image.get_size()) ** 2 <= 2 * MAX_SURFACE_PIXELS:
        image, centre = pygame.transform.rotate(image, angle % 360), centre.rotate(-angle % 360)
    return Stamp(image, centre.x - image.get_width() / 2, centre.y - image.get_height() / 2)


def _decoded(image: Image) -> pygame.Surface:
    surface = blank(image.width, image.height)
    return pygame.image.frombytes(image.pixels(), surface.get_size(), "BGRA") if surface.get_width() else surface


class Images:
    def __init__(self, project: Project) -> None:
        self.project = project
        self._kept: dict[Hashable, Stamp] = {}
        self._pixels = 0

    def _keep(self, key: Hashable, make: Callable[[], Stamp]) -> Stamp:
        stamp = self._kept.get(key)
        if stamp is None:
            if self._pixels > MAX_KEPT_PIXELS:
                self._kept.clear()
                self._pixels = 0
            stamp = self._kept[key] = make()
            self._pixels += stamp.image.get_width() * stamp.image.get_height() + 256
        return stamp

    def sprite(self, number: int, frame: int, look: Look, from_corner: bool = False) -> Stamp:
        def make() -> Stamp:
            sprite = self.project.sprites[number] if 0 <= number < len(self.project.sprites) else None
            if not sprite or not 0 <= frame < len(sprite.frames):
                return Stamp(blank(0, 0))
            origin = (0, 0) if from_corner else (sprite.origin_x, sprite.origin_y)
            return styled(_decoded(sprite.frames[frame]), origin, look)

        return self._keep(("sprite", number, frame, look, from_corner), make)

    def _background(self, number: int) -> pygame.Surface:
        background = self.project.backgrounds[number]
        return self._keep(number, lambda: Stamp(_decoded(background.image) if background else blank(0, 0))).image

    def tile(self, background: int, area: tuple[int, int, int, int], look: Look) -> Stamp:
        def make() -> Stamp:
            whole = self._background(background)
            part = whole.get_rect().clip(area)
            return styled(whole.subsurface(part) if part else blank(0, 0), (0, 0), look)

        return self._keep(("tile", background, area, look), make)

    def sheet(self, background: int, across: bool, down: bool, look: Look) -> Stamp:
        """A layer's image, repeated if it is small so that covering a view takes few copies."""

        def make() -> Stamp:
            image, dx, dy = styled(self._background(background), (0, 0), look)
            width, height = image.get_size()
            if not width or not height:
                return Stamp(blank(0, 0))
            columns = math.ceil(_LEAST_SHEET / width) if across else 1
            rows = math.ceil(_LEAST_SHEET / height) if down else 1
            sheet = blank(width * columns, height * rows)
            sheet.fblits([(image, (width * column, height * row)) for column in range(columns) for row in range(rows)])
            return Stamp(sheet, dx, dy)

        return self._keep(("sheet", background, across, down, look), make)

    def lettering(self, text: str, look: Look) -> Stamp:
        """A line in pygame's own font, which stands in for the system fonts that a project only names."""

        def make() -> Stamp:
            pygame.font.init()
            line = pygame.font.Font(None, _DEFAULT_FONT_SIZE).render(text.replace("\0", " "), True, "white")
            image = blank(*line.get_size())
            image.blit(line, (0, 0))
            return styled(image, (0, 0), look)

        return self._keep(("text", text, look), make)
