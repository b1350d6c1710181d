"""Game Maker's built-in functions, variables and constants. Importing a family registers its functions."""

from engine.builtins import activation, collisions, controls, drawing, files, host, instances, numbers, rooms, strings
from engine.builtins.registry import FUNCTIONS

__all__ = [
    "FUNCTIONS",
    "activation",
    "collisions",
    "controls",
    "drawing",
    "files",
    "host",
    "instances",
    "numbers",
    "rooms",
    "strings",
]
