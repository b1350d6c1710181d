"""Lets a person play in a window, and keeps what they pressed on each frame."""

from collections import deque
from typing import TYPE_CHECKING

import pygame

from engine.inputs import BUTTONS, Button, Input
from engine.render.picture import FRAMES_PER_SECOND
from engine.render.renderer import Renderer
from engine.render.window import Window
from engine.replay.words import MAX_FRAMES

if TYPE_CHECKING:
    from engine import Game

_KEYS = "F7 pause    F8 step    F12 save and quit"
_RENAMED = {"shift": "LSHIFT RSHIFT", "control": "LCTRL RCTRL", "alt": "LALT RALT", "enter": "RETURN KP_ENTER"}
_KEYPAD = {"multiply": "KP_MULTIPLY", "add": "KP_PLUS", "subtract": "KP_MINUS", "decimal": "KP_PERIOD"}
_SDL_NAMES = _RENAMED | _KEYPAD | {"divide": "KP_DIVIDE"} | {f"numpad{n}": f"KP_{n}" for n in range(10)}
_PUNCTUATION = dict(zip(";=,-./`[\\]'", (*range(186, 193), *range(219, 223)), strict=True))
_KEY_CODES: dict[int, Button] = (
    {
        getattr(pygame, f"K_{sdl}"): button
        for name, button in BUTTONS.items()
        for sdl in _SDL_NAMES.get(name, name.upper()).split()
        if hasattr(pygame, f"K_{sdl}")
    }
    | {ord(letter): ord(letter.upper()) for letter in "abcdefghijklmnopqrstuvwxyz0123456789"}
    | {ord(mark): code for mark, code in _PUNCTUATION.items()}
)
_MOUSE_BUTTONS = {pygame.BUTTON_LEFT: "mb1", pygame.BUTTON_RIGHT: "mb2", pygame.BUTTON_MIDDLE: "mb3"}


class _Player:
    """Turns the window's events into each frame's inputs."""

    def __init__(self, game: "Game", window: Window) -> None:
        self.game, self.window = game, window
        # Going on from a replay, the game waits for the first key, and nobody holds the keys that the replay held.
        self.waiting, self.paused, self.done = game.frame > 0, False, False
        self.queue = deque(Input("release", button) for button in sorted(game.world.devices.down, key=str))

    def wants_a_frame(self) -> bool:
        step = False
        for event in pygame.event.get():
            key = event.key if event.type == pygame.KEYDOWN else None
            self.waiting &= key is None
            self.done |= event.type == pygame.QUIT or key == pygame.K_F12
            step |= key == pygame.K_F8
            self.paused = step or self.paused ^ (key == pygame.K_F7)
            if getattr(event, "key", None) not in (pygame.K_F7, pygame.K_F8, pygame.K_F12):
                self.take(event)
        return step or not (self.done or self.paused or self.waiting)

    def take(self, event: pygame.event.Event) -> None:
        verb = "press" if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN) else "release"
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key in _KEY_CODES:
            self.queue.append(Input(verb, _KEY_CODES[event.key]))
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button in _MOUSE_BUTTONS:
            self.queue.append(Input(verb, _MOUSE_BUTTONS[event.button]))
        elif event.type == pygame.MOUSEWHEEL and event.y:
            self.queue.append(Input("wheel", "up" if event.y > 0 else "down"))
        elif event.type == pygame.MOUSEMOTION:
            if self.queue and self.queue[-1].verb == "mouse":
                self.queue.pop()
            self.queue.append(Input("mouse", *self.window.locate(event.pos, self.game.world.canvas.window)))

    def inputs(self) -> tuple[Input, ...]:
        """A tap shorter than a frame is spread over two, so that the game sees the key down."""
        taken: list[Input] = []
        while self.queue and not (self.queue[0].verb == "release" and Input("press", self.queue[0].a) in taken):
            taken.append(self.queue.popleft())
        return tuple(taken)


def capture_window(game: "Game", record: dict[int, tuple[Input, ...]], renderer: Renderer, title: str = "") -> None:
    """Plays until the window closes or the game ends. `renderer` is attached to `game` already.

    A frame's inputs go into `record` before it is played, so a run that breaks is recorded too.
    """
    with Window(title) as window:
        player, picture = _Player(game, window), renderer.draw(game)
        while not (player.done or game.ended) and game.frame < MAX_FRAMES:
            state = "press a key to go on" if player.waiting else "paused" if player.paused else "recording"
            status = f"frame {game.frame}, {game.room_name}, {state}"
            window.show(picture, status, _KEYS, max(1, game.world.room_speed or FRAMES_PER_SECOND))
            if player.wants_a_frame():
                if inputs := player.inputs():
                    record[game.frame] = inputs
                game.step(inputs)
                picture = renderer.draw(game)
