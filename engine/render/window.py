"""A desktop window that shows pictures above a status line."""

import os
from typing import Self

import pygame

from engine.errors import InputError
from engine.render.picture import Picture

_ROOMY = (960, 720)
_BAR = 24


def require_display() -> None:
    """Refuses at once, which is kinder than after a long run up to the first frame shown."""
    advice = "save a frame with --picture or --clip instead"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise InputError(f"cannot open a window ({error}); {advice}") from None
    # With no display, SDL quietly picks a driver that shows nothing and takes no keys.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        pygame.display.quit()
        raise InputError(f"cannot open a window, since there is no display; {advice}")


class Window:
    """Opens at the first picture, at the largest whole magnification that is roomy and fits the desktop."""

    def __init__(self, title: str) -> None:
        self._title = f"wikiproof: {title}" if title else "wikiproof"
        self._clock = pygame.time.Clock()
        self._area = pygame.Rect(0, 0, 1, 1)

    def __enter__(self) -> Self:
        require_display()
        pygame.font.init()
        self._font = pygame.font.Font(None, 20)
        return self

    def __exit__(self, *_: object) -> None:
        pygame.display.quit()

    def show(self, picture: Picture, status: str, keys: str, rate: float) -> None:
        """Shows `picture`, and waits so that there are at most `rate` a second."""
        screen = pygame.display.get_surface() or self._open(picture)
        room = pygame.Rect(0, 0, screen.get_width(), max(1, screen.get_height() - _BAR))
        self._area = pygame.Rect(0, 0, picture.width, picture.height).fit(room)
        image = pygame.image.frombuffer(picture.pixels, (picture.width, picture.height), "RGB")
        screen.fill("gray10")
        screen.blit(pygame.transform.scale(image, self._area.size), self._area)
        legend = self._font.render(keys, True, "gray65")
        screen.blit(legend, legend.get_rect(topright=(room.right - 8, room.bottom + 5)))
        screen.blit(self._font.render(f"{status}  ", True, "white", "gray10"), (8, room.bottom + 5))
        pygame.display.set_caption(f"{self._title} - {status}")
        pygame.display.flip()
        self._clock.tick(rate)

    def _open(self, picture: Picture) -> pygame.Surface:
        desktop = pygame.display.get_desktop_sizes()[0]
        width, height = min(_ROOMY[0], desktop[0]), min(_ROOMY[1], desktop[1] - 2 * _BAR)
        fit = min(width / picture.width, height / picture.height)
        zoom = int(fit) or fit
        screen = pygame.display.set_mode((picture.width * zoom, picture.height * zoom + _BAR), pygame.RESIZABLE)
        pygame.key.stop_text_input()  # Or an input method may swallow held keys.
        return screen

    def locate(self, point: tuple[int, int], size: tuple[int, int]) -> tuple[int, int]:
        """Where a point of this window lies in a game window of that size."""
        left, top, width, height = self._area
        return (point[0] - left) * size[0] // max(width, 1), (point[1] - top) * size[1] // max(height, 1)
