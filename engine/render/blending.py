"""Game Maker's blend modes: a pixel becomes source * one factor + destination * another."""

import pygame

NORMAL = (5, 6)
_COPY = (2, 1)


def blend(target: pygame.Surface, image: pygame.Surface, at: tuple[int, int], factors: tuple[int, int]) -> None:
    if factors == NORMAL:
        target.blit(image, at)
        return
    area = image.get_rect(topleft=at).clip(target.get_clip())
    if not area:
        return
    if factors != _COPY:
        image, at = _mixed(image.subsurface(area.move(-at[0], -at[1])), target.subsurface(area), factors), area.topleft
    target.fill(0, area)
    target.blit(image, at, special_flags=pygame.BLEND_RGBA_ADD)


def _mixed(above: pygame.Surface, below: pygame.Surface, factors: tuple[int, int]) -> pygame.Surface:
    import numpy as np

    source, destination = (
        np.frombuffer(pygame.image.tobytes(surface, "BGRA"), np.uint8).reshape(-1, 4).astype(np.uint16)
        for surface in (above, below)
    )
    # Factors come in pairs: an odd number is a value, and the next is its inverse.
    values = (np.zeros(1, np.uint16), source, source[:, 3:], destination[:, 3:], destination)

    def scaled(pixels: np.ndarray, factor: int) -> np.ndarray:
        if not 1 <= factor <= 10:
            weight = np.minimum(source[:, 3:], 255 - destination[:, 3:])
        else:
            weight = values[(factor - 1) // 2] if factor % 2 else 255 - values[(factor - 1) // 2]
        return np.asarray((pixels * weight + 127) // 255)

    total = np.minimum(scaled(source, factors[0]) + scaled(destination, factors[1]), 255)
    return pygame.image.frombytes(total.astype(np.uint8).tobytes(), above.get_size(), "BGRA")
