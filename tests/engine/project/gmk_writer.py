"""Writes a small .gmk of our own, so that the reader can be tested and fuzzed without a real game."""

import struct
import zlib


def pack(*values):
    """Numbers become 32-bit integers, text a counted string, and a list its length and items."""
    out = b""
    for value in values:
        if isinstance(value, int):
            out += struct.pack("<i", value)
        elif isinstance(value, str):
            out += pack(len(value)) + value.encode("latin-1")
        elif isinstance(value, list):
            out += pack(len(value), *value)
        else:
            out += value
    return out


def action(number, *arguments, target=-1, negated=0):
    return pack(440, 1, number, 0, 0, 0, 1, 0, "", "", len(arguments), [0], target, 0, [*arguments, "unused"], negated)


def sprite(alphas, width, shape=0):
    pixels = "".join(f"\0\0\0{chr(alpha)}" for alpha in alphas)
    return pack(1, 2, [pack(800, width, len(alphas) // width, pixels)], shape, 10, 1, 0, 0, 0, 0, 0)


def game_object(events, parent=-100):
    kinds = [
        b"".join(pack(sub, 400, actions) for (kind, sub), actions in events.items() if kind == wanted) + pack(-1)
        for wanted in range(12)
    ]
    return pack(0, 1, 1, 5, 0, parent, -1, 11, *kinds)


def room(code=""):
    layers, views = [pack(*[0] * 10)] * 8, [pack(1, *range(13))] * 8
    instances, tiles = [pack(3, 4, 1, 100001, "", 0), pack(0, 0, 0, 100002, "", 0)], [pack(*range(10))]
    return pack("", 320, 240, 16, 16, 0, 30, 0, 255, 1, code, layers, 1, views, instances, tiles)


def resources():
    create = [action(604), action(408, "a > 1", negated=1), action(611, "b", "2"), action(603, "c = 3\r\nd = 4")]
    step = [action(601, "0", "7", "0", "0", "0", "0"), action(605, "a note"), action(999), action(203, target=1)]
    return {
        "sprites": [("sDot", sprite([0, 0, 0, 0, 11, 10, 0, 255, 255], 3))],
        "backgrounds": [("bSky", pack(*[0] * 7, 800, 1, 1, "abcd"))],
        "scripts": [("roll", pack("return 4"))],
        "objects": [None, ("oA", game_object({(0, 0): create, (3, 0): step, (4, 1): [action(603, "e = 5")]}))],
        "rooms": [("rMain", room())],
    }


def gmk(tables, version=800, tamper=lambda body: body):
    """`tamper` changes each resource before it is compressed."""

    def packed(body):
        return pack(zlib.compress(body).decode("latin-1"))

    time = bytes(8)
    out = pack(1234321, version, 0, bytes(16), 800, packed(pack(*range(8))), 800, [], time, 800, [], time)
    for table in ("sounds", "sprites", "backgrounds", "paths", "scripts", "fonts", "timelines", "objects", "rooms"):
        slots = [pack(1, slot[0], time, 800, slot[1]) if slot else pack(0) for slot in tables.get(table, [])]
        out += pack(800, [packed(tamper(slot)) for slot in slots])
    return out + pack(100002, 10000001, 800, [], 700, [], 800, "", 500, [], 700, [0])
