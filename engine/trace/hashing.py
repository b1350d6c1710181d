"""The 64-bit hash of fingerprints: for one input in plain Python, and for many at once in NumPy."""

import struct
from collections.abc import Sequence

MASK = (1 << 64) - 1
MULTIPLIER = 0x9E3779B97F4A7C15
SEEDS = 0x243F6A8885A308D3, 0x13198A2E03707344, 0xA4093822299F31D0, 0x082EFA98EC4E6C89
BLOCK = 32
STRIPE = 4096
"""How many bytes of each input are laid side by side at a time."""

Pieces = Sequence[bytes]
"""One input, as the parts that it would be joined from. Frames share most of theirs, which keeps a batch small."""


def _mix(state: int, word: int) -> int:
    state = (state ^ word) * MULTIPLIER & MASK
    return (state << 31 | state >> 33) & MASK


def _scramble(state: int) -> int:
    state = (state ^ state >> 33) * 0xFF51AFD7ED558CCD & MASK
    state = (state ^ state >> 33) * 0xC4CEB9FE1A85EC53 & MASK
    return state ^ state >> 33


def _finish(length: int, lanes: Sequence[int]) -> int:
    state = length
    for lane in lanes:
        state = _mix(state, _scramble(lane))
    return _scramble(state)


def hash_bytes(data: bytes) -> int:
    lanes = [_mix(seed, len(data)) for seed in SEEDS]
    for words in struct.iter_unpack("<4Q", data + bytes(-len(data) % BLOCK)):
        lanes = list(map(_mix, lanes, words))
    return _finish(len(data), lanes)


def hash_batch(inputs: Sequence[Pieces]) -> list[int]:
    """The hash of each input.

    Each step of a hash needs the one before, so one input cannot be vectorised. Many inputs can: a NumPy call advances
    the four lanes of all of them. They are ordered longest first, so that those still going are always a prefix.
    """
    import numpy as np

    lengths = [sum(map(len, pieces)) for pieces in inputs]
    order = sorted(range(len(inputs)), key=lambda index: -lengths[index])
    blocks = [-(-lengths[index] // BLOCK) for index in order]
    cursors = [_Cursor(inputs[index]) for index in order]
    lanes = np.array([_mix(seed, lengths[index]) for index in order for seed in SEEDS], np.uint64)
    spare = np.empty_like(lanes)
    multiplier, left, right = (np.array(number, np.uint64) for number in (MULTIPLIER, 31, 33))
    xor, multiply, shift_left, shift_right = np.bitwise_xor, np.multiply, np.left_shift, np.right_shift

    going, done = sum(map(bool, blocks)), 0
    while going:
        parts: list[bytes | memoryview] = []
        for cursor in cursors[:going]:
            cursor.take(STRIPE, parts)
        stripe = np.frombuffer(b"".join(parts), f"V{BLOCK}").reshape(going, -1)
        rows = np.ascontiguousarray(stripe.T).view("<u8")
        start = done
        while going and done - start < len(rows):
            until = min(blocks[going - 1], start + len(rows))
            state, high = lanes[: 4 * going], spare[: 4 * going]
            for words in rows[done - start : until - start, : 4 * going]:
                xor(state, words, state)
                multiply(state, multiplier, state)
                shift_right(state, right, high)
                shift_left(state, left, state)
                xor(state, high, state)
            done = until
            while going and blocks[going - 1] == done:
                going -= 1

    hashes = [0] * len(inputs)
    for index, four in zip(order, lanes.reshape(-1, 4).tolist(), strict=True):
        hashes[index] = _finish(lengths[index], four)
    return hashes


class _Cursor:
    """Reads through an input's pieces without copying them, and gives zeros after the last."""

    __slots__ = ("_later", "_piece")

    def __init__(self, pieces: Pieces) -> None:
        self._later = list(reversed(pieces))
        self._piece = memoryview(b"")

    def take(self, count: int, parts: list[bytes | memoryview]) -> None:
        piece = self._piece
        while len(piece) < count:
            parts.append(piece)
            count -= len(piece)
            piece = memoryview(self._later.pop() if self._later else bytes(count))
        parts.append(piece[:count])
        self._piece = piece[count:]
