"""A finished picture, and the files that one or many make."""

import io
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TYPE_CHECKING

from engine.errors import InputError

if TYPE_CHECKING:
    from PIL.Image import Image

FRAMES_PER_SECOND = 30
MAX_CLIP_FRAMES = 1800
MAX_CLIP_PIXELS = 200_000_000


@dataclass(frozen=True, slots=True)
class Picture:
    """`pixels` is red, green and blue, top row first."""

    width: int
    height: int
    pixels: bytes = field(repr=False)

    def at(self, x: int, y: int) -> tuple[int, ...]:
        start = 3 * (y * self.width + x)
        return tuple(self.pixels[start : start + 3])

    def png(self, zoom: int = 1) -> bytes:
        file = io.BytesIO()
        _image(self, (self.width * zoom, self.height * zoom)).save(file, "PNG")
        return file.getvalue()


def _image(picture: Picture, size: tuple[int, int]) -> "Image":
    from PIL import Image

    return Image.frombytes("RGB", (picture.width, picture.height), picture.pixels).resize(
        size, Image.Resampling.NEAREST
    )


def encode_clip(pictures: Iterable[Picture], kind: str = "webp", zoom: int = 1) -> bytes:
    """A lossless, looping animation ("webp" or "apng"), all at the size of its first picture."""
    images: list[Image] = []
    for picture in pictures:
        width, height = images[0].size if images else (picture.width * zoom, picture.height * zoom)
        if len(images) == MAX_CLIP_FRAMES or width * height * (len(images) + 1) > MAX_CLIP_PIXELS:
            raise InputError(f"a clip of this size can have at most {len(images):,} frames")
        images.append(_image(picture, (width, height)))
    if not images:
        raise InputError("a clip needs at least one frame")
    # Both formats count in milliseconds, so frames last 33, 34 and 33 of them in turn.
    times = [round(1000 * frame / FRAMES_PER_SECOND) for frame in range(len(images) + 1)]
    durations = [end - start for start, end in pairwise(times)]
    name, options = ("WEBP", {"lossless": True, "method": 1, "quality": 40}) if kind == "webp" else ("PNG", {})
    file = io.BytesIO()
    duration = durations if len(images) > 1 else durations[0]
    images[0].save(file, name, save_all=True, append_images=images[1:], duration=duration, loop=0, **options)
    return file.getvalue()
