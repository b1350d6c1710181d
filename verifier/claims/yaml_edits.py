"""Changes the data of a YAML text by editing only the spans that differ. Comments and layout stay."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

_MOST_INLINE = 60


def scalar(text: str) -> str:
    """Text as a YAML scalar that is safe inside brackets too."""
    if re.fullmatch(r"\w(?:[\w ./-]|:(?=\w))*(?<! )", text):
        return text
    return f"'{text}'" if '"' in text and "'" not in text and text.isprintable() else json.dumps(text)


def inline(value: Any) -> str:
    """Data as YAML on one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{scalar(key)}: {inline(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(inline, value)) + "]"
    return str(value).lower() if isinstance(value, bool | int) else scalar(value)


def with_data(text: str, old: Any, new: Any) -> str:
    """`text`, which reads as `old`, edited to read as `new`. A new key goes after the one that it follows in `new`."""
    editor = _Editor(text)
    editor.change(editor.root, old, new)
    pieces, done = [], 0
    for start, end, replacement in sorted(editor.edits, key=lambda edit: edit[:2]):
        pieces += [text[done:start], replacement]
        done = max(done, end)
    return "".join([*pieces, text[done:]])


@dataclass(slots=True)
class _Span:
    """Where a value is written. `lead` is where its key starts, or for a list's item where the item does."""

    start: int
    end: int
    anchor: str | None = None
    alias: bool = False
    bracketed: bool = False
    members: dict[str | int, "_Span"] = field(default_factory=dict)
    lead: int = 0


class _Editor:
    def __init__(self, text: str) -> None:
        import yaml

        self.yaml, self.text = yaml, text
        self.line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self.events: Iterator[Any] = yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        self.scalars: list[_Span] = []
        self.root = self._read(next(event for event in self.events if isinstance(event, yaml.NodeEvent)))
        self.anchors: dict[str | None, Any] = {}
        self.edits: list[tuple[int, int, str]] = []

    def change(self, span: _Span, old: Any, new: Any) -> None:
        """An alias is written out in full once its anchor is gone or has another value."""
        if span.alias:
            if self.anchors.get(span.anchor) != new:
                self.edits.append((span.start, span.end, inline(new)))
            return
        if span.members and type(old) is type(new) and new:
            self._change_members(span, _by_key(old), _by_key(new))
        elif old != new:
            self.edits.append((span.start, span.end, inline(new)))
            return
        self.anchors[span.anchor] = new

    def _change_members(self, span: _Span, old: dict[Any, Any], new: dict[Any, Any]) -> None:
        members = [(key, member) for key, member in span.members.items() if key in old]
        for at, (key, member) in enumerate(members):
            if key in new:
                self.change(member, old[key], new[key])
            elif not span.bracketed:
                self._remove_lines(member, isinstance(key, int), not any(name in new for name, _ in members[:at]))
            elif any(name in new for name, _ in members[at:]):
                self._remove_inline(member.lead, members[at + 1][1].lead)
            else:
                self._remove_inline(members[at - 1][1].end if at else member.lead, member.end)
        # Last, so that a new key follows what was added to the end of the value before it.
        previous: _Span | None = None
        for key, value in new.items():
            if key in span.members:
                previous = span.members[key]
            elif key not in old or old[key] != value:
                self._add(span, previous, key, value)

    def _add(self, span: _Span, previous: _Span | None, key: str | int, value: Any) -> None:
        first = next(iter(span.members.values())).lead
        written = inline(value) if isinstance(key, int) else f"{scalar(key)}: {inline(value)}"
        if span.bracketed:
            at, written = (previous.end, f", {written}") if previous else (first, f"{written}, ")
        else:
            if isinstance(key, int):
                first, written = self.text.rindex("-", 0, first), f"- {written}"
            new_line = self._new_line(first)
            if isinstance(key, str) and isinstance(value, list) and len(written) > _MOST_INLINE:
                written = f"{scalar(key)}:" + "".join(f"{new_line}  - {inline(item)}" for item in value)
            at, written = (
                (self._line_end(previous.end), new_line + written) if previous else (first, written + new_line)
            )
        self.edits.append((at, at, written))

    def _remove_lines(self, member: _Span, is_item: bool, is_first: bool) -> None:
        start = self.text.rindex("-", 0, member.lead) if is_item else member.lead
        end = self._line_end(member.end)
        if comments := self._comments(start, end):
            self.edits.append((start, end, self._new_line(start).join(comments)))
        elif is_first:  # it may share its line with a list's dash, which the next key then takes
            self.edits.append((start, len(self.text) - len(self.text[end:].lstrip()), ""))
        else:
            self.edits.append((self.text.rindex("\n", 0, start), end, ""))

    def _remove_inline(self, start: int, end: int) -> None:
        kept = "".join(f" {comment}{self._new_line(start)}" for comment in self._comments(start, end))
        self.edits.append((start, end, kept))

    def _comments(self, start: int, end: int) -> list[str]:
        inside = [span for span in self.scalars if start <= span.start < end]
        gaps = zip([start, *(span.end for span in inside)], [*(span.start for span in inside), end], strict=True)
        return [comment for first, last in gaps for comment in re.findall("#.*", self.text[first:last])]

    def _new_line(self, at: int) -> str:
        """A line break, and the indent that reaches the column of `at`."""
        return "\n" + " " * (at - self.text.rfind("\n", 0, at) - 1)

    def _line_end(self, at: int) -> int:
        end = self.text.find("\n", at)
        return len(self.text) if end < 0 else end

    def _read(self, event: Any) -> _Span:
        start = self._offset(event.start_mark)
        span = _Span(start, self._offset(event.end_mark), event.anchor, lead=start)
        if not isinstance(event, self.yaml.CollectionStartEvent):
            span.alias = isinstance(event, self.yaml.AliasEvent)
            span.end = start + len(self.text[start : span.end].rstrip())  # a block of text takes in its last line break
            self.scalars.append(span)
            return span
        span.bracketed = bool(event.flow_style)
        while not isinstance(inner := next(self.events), self.yaml.CollectionEndEvent):
            key: str | int = len(span.members)
            member = self._read(inner)
            if isinstance(event, self.yaml.MappingStartEvent):
                key, lead, member = getattr(inner, "value", key), member.start, self._read(next(self.events))
                member.lead = lead
            span.members[key], span.end = member, member.end
        if span.bracketed:
            span.end = self._offset(inner.end_mark)
        return span

    def _offset(self, mark: Any) -> int:
        return int(min(self.line_starts[mark.line] + mark.column, len(self.text)))


def _by_key(data: Any) -> dict[Any, Any]:
    return data if isinstance(data, dict) else dict(enumerate(data))
