"""The one YAML reader. Every scalar stays text, for its field to type, and what YAML would misread is refused."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from engine.errors import InputError
from engine.files import read_text

MAX_YAML_BYTES = 8 << 20
MAX_NESTING = 40
MAX_ALIASES = 5_000
MAX_VALUES = 500_000  # Counting an alias as all that it stands for, and long text by the hundred characters.
MAX_PROBLEMS = 50

_ODD_SPACES = re.compile("[\xa0\x85\u2007\u2028\u2029\u202f]")
_INDENT_WITH_TAB = re.compile(r"^ *+\t[ \t]*+", re.MULTILINE)
_TRAILING_SPACE = re.compile(r"(?<![ \t])[ \t]++$", re.MULTILINE)
_FENCED = re.compile(r"```\w*(\n.*\n)```\n*", re.DOTALL)
_CURLY_QUOTED = re.compile("“([^“”]*)”|‘([^‘’]*)’")
_CUT_AT_HASH = re.compile(r"[ \t]#[^\s#]")
_CUT_AT_COMMA = re.compile(r",\d{3}(?!\d)")


@dataclass(slots=True)
class _Node:
    """A value, where it starts, and the same for its parts. `size` and `height` count through aliases."""

    value: Any
    line: int
    parts: dict[str | int, tuple[int, "_Node"]] = field(default_factory=dict)
    size: int = 1
    height: int = 0


class Document:
    """`data` is dicts, lists and strings, with None for an empty value. Aliased parts are shared: do not edit them.

    `text` is the file as it was understood, line for line: with YAML's own quotes straight, and no tab in an indent.
    """

    def __init__(self, name: str, text: str, root: _Node) -> None:
        self.name, self.text = name, text
        self.data: Any = root.value
        self._root = root

    def line(self, keys: Iterable[str | int] = ()) -> int:
        """The line of a key or list item, or of the nearest enclosing one that exists.

        A lower-case key also finds one in another letter case.
        """
        return self._find(keys)[0]

    def value_line(self, keys: Iterable[str | int]) -> int:
        """The line on which a value's own text starts: for code after a `|`, the line below the key."""
        return self._find(keys)[1].line

    def _find(self, keys: Iterable[str | int]) -> tuple[int, _Node]:
        found = self._root.line, self._root
        for key in keys:
            parts = found[1].parts
            spelt = key if key in parts else next((name for name in parts if str(name).lower() == key), None)
            if spelt is None:
                break
            found = parts[spelt]
        return found


def read_yaml(path: Path) -> Document:
    return parse_yaml(read_text(path, MAX_YAML_BYTES), str(path))


def parse_yaml(text: str, name: str, fits: Callable[[Any], bool] = bool) -> Document:
    """`fits` says whether data makes sense to the caller, which may settle how wide a tab is."""
    if len(text) > MAX_YAML_BYTES:
        raise InputError(f"{name}: larger than the limit of {MAX_YAML_BYTES:,} bytes")
    text = _TRAILING_SPACE.sub("", _ODD_SPACES.sub(" ", text.removeprefix("\ufeff").replace("\r\n", "\n")))
    if fenced := _FENCED.fullmatch(text):  # Pasted from a Markdown page.
        text = fenced[1]
    if stray := re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text):
        raise InputError(f"{name}:{_line_of(stray)}: remove the control character {stray[0]!r}")
    if (straightened := _straightened(text)) != text:
        with suppress(InputError):
            return _with_any_indent(straightened, name, fits)
    return _with_any_indent(text, name, fits)


def _line_of(match: re.Match[str]) -> int:
    return match.string.count("\n", 0, match.start()) + 1


def _straightened(text: str) -> str:
    """A file with only curly quotes of a kind has been through a word processor, which curled YAML's own too."""
    for straight, opening, closing in ('"“”', "'‘’"):
        if opening in text and straight not in text:
            text = text.replace(opening, straight).replace(closing, straight)
    return text


def _with_any_indent(text: str, name: str, fits: Callable[[Any], bool]) -> Document:
    """YAML forbids tabs in an indent. We allow them when each usual tab width that makes sense reads the same."""
    try:
        return _Composer(text, name).document()
    except InputError:
        if not (tab := _INDENT_WITH_TAB.search(text)):
            raise
    readings = []
    for width in (2, 4, 8):
        with suppress(InputError):
            readings.append(_Composer(_without_tabs(text, width), name).document())
    readings = [reading for reading in readings if fits(reading.data)] or readings
    if len({repr(reading.data).replace(" ", "") for reading in readings}) != 1:
        raise InputError(f"{name}:{_line_of(tab)}: this line is indented with a tab; use spaces throughout")
    return readings[0]


def _without_tabs(text: str, width: int) -> str:
    return _INDENT_WITH_TAB.sub(lambda indent: indent[0].expandtabs(width), text)


class _Composer:
    """Builds from the parser's events, since the C composer recurses without limit on deep input."""

    def __init__(self, text: str, name: str) -> None:
        import yaml

        self.yaml, self.name, self.lines = yaml, name, text.split("\n")
        self.events: Iterator[Any] = yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        self.anchors: dict[str, _Node] = {}
        self.problems: list[str] = []
        self.aliases = self.values = 0

    def note(self, line: int, problem: str, fatal: bool = False) -> None:
        self.problems.append(f"{self.name}:{line}: {problem}")
        if fatal or len(self.problems) >= MAX_PROBLEMS:
            raise InputError(*self.problems)

    def document(self) -> Document:
        roots: list[_Node] = []
        try:
            for event in self.events:
                if isinstance(event, self.yaml.NodeEvent):
                    roots.append(self.node(event, 0, False))
                    if len(roots) > 1 and roots[-1].value is not None:
                        self.note(roots[-1].line, "a second document starts here; remove the --- above it", fatal=True)
        except self.yaml.MarkedYAMLError as error:
            self.note(*self.explain(error))
        except (self.yaml.YAMLError, ValueError, OverflowError) as error:
            self.note(1, f"not valid YAML: {str(error).splitlines()[0]}")
        if self.problems:
            raise InputError(*self.problems)
        return Document(self.name, "\n".join(self.lines), roots[0] if roots else _Node(None, 1))

    def explain(self, error: Any) -> tuple[int, str]:
        line = min(error.problem_mark.line + 1, len(self.lines)) if error.problem_mark else 1
        began = error.context_mark.line + 1 if error.context_mark else line
        context = f" {error.context} from line {began}" if error.context and began != line else ""
        advice = "check the indent, and put quotes around text that holds ': ', '#', brackets or commas"
        return line, f"not valid YAML: {error.problem}{context}; {advice}"

    def node(self, event: Any, depth: int, in_brackets: bool) -> _Node:
        line = event.start_mark.line + 1
        if isinstance(event, self.yaml.AliasEvent):
            node = self.alias(str(event.anchor), line)
            self.grow(node.size, depth + node.height, line)
            return node
        if event.tag is not None:
            self.note(line, "YAML reads a leading ! as a tag; put the value in quotes")
        before = self.values
        if isinstance(event, self.yaml.ScalarEvent):
            self.grow(1 + len(event.value) // 100, depth, line)
            node = _Node(self.scalar(event, in_brackets), line + (event.style in ("|", ">")))
        else:
            self.grow(1, depth + 1, line)
            fill = self.mapping if isinstance(event, self.yaml.MappingStartEvent) else self.sequence
            node = fill(line, self.inside(depth + 1, bool(event.flow_style)))
            node.height = 1 + max((part.height for _, part in node.parts.values()), default=0)
        node.size = self.values - before
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def grow(self, values: int, depth: int, line: int) -> None:
        self.values += values
        if depth > MAX_NESTING:
            self.note(line, f"nested more than {MAX_NESTING} deep", fatal=True)
        if self.values > MAX_VALUES:
            self.note(line, f"more than the limit of {MAX_VALUES:,} values, counting those of aliases", fatal=True)

    def alias(self, anchor: str, line: int) -> _Node:
        self.aliases += 1
        if self.aliases > MAX_ALIASES:
            self.note(line, f"more than the limit of {MAX_ALIASES:,} aliases", fatal=True)
        if anchor not in self.anchors:
            self.note(line, f"*{anchor} names no finished &{anchor} above it; if it is text, put it in quotes")
        return self.anchors.get(anchor, _Node(None, line))

    def scalar(self, event: Any, in_brackets: bool) -> str | None:
        value: str = event.value
        if event.style:
            return value
        row, column = event.end_mark.line, event.end_mark.column
        text = self.lines[row] if row < len(self.lines) else ""
        if _CUT_AT_HASH.match(text, column):
            self.note(row + 1, "YAML cuts this value at the #; put it in quotes, or a space after a comment's #")
        if in_brackets and _CUT_AT_COMMA.match(text, column) and re.search(r"(?<![\d.])\d{1,3}$", value[-4:]):
            number = value[-20:] + text[column : column + 4]
            self.note(row + 1, f"YAML reads {number} as two items; put it in quotes, or a space after the comma")
        if quoted := _CURLY_QUOTED.fullmatch(value):
            return quoted[1] or quoted[2] or ""
        return value or None

    def inside(self, depth: int, in_brackets: bool) -> Iterator[tuple[int, _Node]]:
        while not isinstance(event := next(self.events), self.yaml.CollectionEndEvent):
            yield event.start_mark.line + 1, self.node(event, depth, in_brackets)

    def sequence(self, line: int, items: Iterator[tuple[int, _Node]]) -> _Node:
        parts: dict[str | int, tuple[int, _Node]] = dict(enumerate(items))
        return _Node([part.value for _, part in parts.values()], line, parts)

    def mapping(self, line: int, items: Iterator[tuple[int, _Node]]) -> _Node:
        parts: dict[str | int, tuple[int, _Node]] = {}
        for (key_line, key), (_, value) in zip(items, items, strict=False):
            if not isinstance(key.value, str):
                self.note(key_line, "a key must be a word or a piece of text")
            elif key.value in parts:
                self.note(key_line, f"{key.value} is given twice, on lines {parts[key.value][0]} and {key_line}")
            else:
                parts[key.value] = key_line, value
        if "<<" in parts:
            parts = self.merged(*parts.pop("<<")) | parts
        return _Node({key: part.value for key, (_, part) in parts.items()}, line, parts)

    def merged(self, line: int, sources: _Node) -> dict[str | int, tuple[int, _Node]]:
        listed = [part for _, part in sources.parts.values()] if isinstance(sources.value, list) else [sources]
        if not all(isinstance(source.value, dict) for source in listed):
            self.note(line, "<< merges a mapping, or a list of mappings")
            return {}
        return {key: part for source in reversed(listed) for key, part in source.parts.items()}
