"""What a player can do on a frame, and the names that replays give to buttons."""

import re
from typing import NamedTuple

from engine.errors import InputError, suggest

Button = int | str
"""A Windows virtual key code, "mb1" to "mb3", or "joy1" to "joy32"."""


class Input(NamedTuple):
    """`press`/`release` (button), `mouse` (x, y), `wheel` ("up" or "down"), `axis` (name, value) or `close`."""

    verb: str
    a: int | str | None = None
    b: int | float | None = None


BUTTONS: dict[str, Button] = {
    "backspace": 8,
    "tab": 9,
    "enter": 13,
    "return": 13,
    "shift": 16,
    "control": 17,
    "ctrl": 17,
    "alt": 18,
    "pause": 19,
    "escape": 27,
    "esc": 27,
    "space": 32,
    "pageup": 33,
    "pagedown": 34,
    "end": 35,
    "home": 36,
    "left": 37,
    "up": 38,
    "right": 39,
    "down": 40,
    "printscreen": 44,
    "insert": 45,
    "delete": 46,
    **{f"numpad{n}": 96 + n for n in range(10)},
    "multiply": 106,
    "add": 107,
    "subtract": 109,
    "decimal": 110,
    "divide": 111,
    **{f"f{n}": 111 + n for n in range(1, 13)},
    "mb_left": "mb1",
    "mb_right": "mb2",
    "mb_middle": "mb3",
    **{f"joy{n}": f"joy{n}" for n in range(1, 33)},
}
_NAMES = {button: name for name, button in reversed(BUTTONS.items())}
MAX_KEY_CODE = 255


def parse_button(word: str) -> Button:
    """The button that a word names, in any letter case. The error has no place: the caller knows it."""
    name = word.lower()
    if len(word) == 1 and word.isascii() and word.isalnum():
        return ord(word.upper())
    if name in BUTTONS:
        return BUTTONS[name]
    if (code := re.fullmatch(r"vk([0-9]{1,3})|([0-9]{2,3})", name)) and int(code[1] or code[2]) <= MAX_KEY_CODE:
        return int(code[1] or code[2])
    hint = suggest(word, BUTTONS) or f"; use a letter, a digit, a key's name or a key code up to {MAX_KEY_CODE}"
    raise InputError(f"unknown button {word[:40]!r}{hint}")


def button_name(button: Button) -> str:
    """The word that `parse_button` reads back as this button."""
    if button in _NAMES:
        return _NAMES[button]
    if isinstance(button, int) and (48 <= button <= 57 or 65 <= button <= 90):
        return chr(button)
    return f"vk{button}"
