"""GML's named constants."""

import math

from engine.runtime.values import ALL, GLOBAL, NOONE, OTHER, SELF

_COLOURS = {
    "aqua": 0xFFFF00, "black": 0, "blue": 0xFF0000, "dkgray": 0x404040, "fuchsia": 0xFF00FF, "gray": 0x808080,
    "green": 0x008000, "lime": 0x00FF00, "ltgray": 0xC0C0C0, "maroon": 0x000080, "navy": 0x800000, "olive": 0x008080,
    "orange": 0x40A0FF, "purple": 0x800080, "red": 0x0000FF, "silver": 0xC0C0C0, "teal": 0x808000, "white": 0xFFFFFF,
    "yellow": 0x00FFFF,
}  # fmt: skip
_KEYS = {
    "nokey": 0, "anykey": 1, "backspace": 8, "tab": 9, "enter": 13, "return": 13, "shift": 16, "control": 17, "alt": 18,
    "pause": 19, "escape": 27, "space": 32, "pageup": 33, "pagedown": 34, "end": 35, "home": 36, "left": 37, "up": 38,
    "right": 39, "down": 40, "printscreen": 44, "insert": 45, "delete": 46, "multiply": 106, "add": 107,
    "subtract": 109, "decimal": 110, "divide": 111,
    **{f"numpad{digit}": 96 + digit for digit in range(10)},
    **{f"f{number}": 111 + number for number in range(1, 13)},
}  # fmt: skip
_OTHERS = {
    "true": 1, "false": 0, "pi": math.pi, "self": SELF, "other": OTHER, "all": ALL, "noone": NOONE, "global": GLOBAL,
    "bm_normal": 0, "bm_add": 1, "bm_max": 2, "bm_subtract": 3, "bm_zero": 1, "bm_one": 2, "bm_src_color": 3,
    "bm_inv_src_color": 4, "bm_src_alpha": 5, "bm_inv_src_alpha": 6, "bm_dest_color": 9, "cr_default": 0, "cr_none": -1,
    "dll_cdecl": 0, "dll_stdcall": 1, "ty_real": 0, "ty_string": 1, "mb_none": 0, "mb_left": 1, "mb_right": 2,
    "mb_middle": 3, "mb_any": -1,
}  # fmt: skip

CONSTANTS: dict[str, float] = {
    **{f"c_{name}": float(colour) for name, colour in _COLOURS.items()},
    **{f"vk_{name}": float(code) for name, code in _KEYS.items()},
    **{name: float(value) for name, value in _OTHERS.items()},
}
