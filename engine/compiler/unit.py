"""One compiled file or snippet, and the Python text that it is made from."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from types import CodeType
from typing import NamedTuple

from engine.errors import InputError

FILENAME = "<gml>"

Line = tuple[str, int]
"""A source path and a line of it."""


Branch = tuple[int, int, bool]
"""The line of an `if` or a loop; how many others start before it on that line; and whether its body was entered.

A loop has only the branch that enters it.
"""


class Unit(NamedTuple):
    """`code` takes self, other and `arity` arguments. Its last constant is its path and each Python line's GML line.

    `blocks` has the lines of each stretch that runs as a whole; their coverage marks are numbered from `first_block`.
    `branches` has, for each of them, the branches that lead straight to it.
    """

    code: CodeType
    arity: int
    first_block: int
    blocks: tuple[tuple[int, ...], ...]
    branches: tuple[tuple[Branch, ...], ...]


class Listing:
    """The body of a Python function as it is written. Each line of it stands for the GML line then in `line`."""

    def __init__(self, path: str, first_block: int | None) -> None:
        self.path, self.first_block = path, first_block
        self.line = 1
        self.depth = 1
        self.rows: list[tuple[int, str, int]] = []
        self.blocks: list[list[int]] = []
        self.block: list[int] | None = None
        self.branches: list[tuple[Branch, ...]] = []
        self._heads = Counter[int]()

    def add(self, *texts: str) -> None:
        self.rows += [(self.depth, text, self.line) for text in texts]

    def insert(self, position: int, text: str) -> None:
        self.rows.insert(position, (self.depth, text, self.line))

    def head(self, line: int) -> tuple[int, int]:
        """Names the next `if` or loop, for its branches."""
        self._heads[line] += 1
        return line, self._heads[line] - 1

    def cover(self, lines: list[int], branches: Sequence[Branch] = ()) -> None:
        """Whenever the code gets here, these lines count as run, and these branches as taken."""
        if self.first_block is None or not (lines or branches):
            return
        if self.block is None:
            self.block = []
            self.add(f"ran[{self.first_block + len(self.blocks)}] = 1")
            self.blocks.append(self.block)
            self.branches.append(tuple(branches))
        self.block += lines

    def text(self, parameters: list[str]) -> str:
        return "\n".join([f"def run({', '.join(parameters)}):", *(" " * depth + text for depth, text, _ in self.rows)])

    def unit(self, parameters: list[str], arity: int) -> Unit:
        lines = (1, *(line for _, _, line in self.rows))
        try:
            code = _function_code(self.text([*parameters, *(f"argument{number}" for number in range(arity))]))
        except (SyntaxError, RecursionError, MemoryError) as error:
            at = min(getattr(error, "lineno", None) or 1, len(lines))
            raise InputError(f"{self.path}:{lines[at - 1]}: code is nested too deeply; split it up") from None
        code = code.replace(co_consts=(*code.co_consts, (self.path, lines)))
        blocks = tuple(tuple(sorted(set(block))) for block in self.blocks)
        return Unit(code, arity, self.first_block or 0, blocks, tuple(self.branches))


@lru_cache(maxsize=512)
def _function_code(text: str) -> CodeType:
    """Cached, because a sweep compiles the same snippets for each of its cases."""
    module = compile(text, FILENAME, "exec", dont_inherit=True)
    return next(constant for constant in module.co_consts if isinstance(constant, CodeType))
