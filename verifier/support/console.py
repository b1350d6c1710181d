"""Lines for a terminal or a log, in which users' text can do nothing but be read."""

import os
import re
import sys

import click

_COLOURS = {"pass": "green", "fail": "red", "error": "magenta", "stale": "yellow", "unchecked": "cyan"}
# GitHub Actions obeys a log line that starts with "::", or that holds "##[" anywhere.
_LOG_COMMAND = re.compile(r"^(\s*:)(?=:)|(##)(?=\[)")


def inert(text: str) -> str:
    """One line, with control characters and direction overrides spelt out."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else " " if c.isspace() else repr(c)[1:-1] for c in text)


class Styled(str):
    """Text that is already inert, and may hold our own colour codes."""


def bold(text: str) -> Styled:
    return Styled(click.style(inert(text), bold=True))


def dim(text: str) -> Styled:
    return Styled(click.style(inert(text), dim=True))


def coloured(text: str, status: str) -> Styled:
    return Styled(click.style(inert(text), fg=_COLOURS[status], bold=status in ("fail", "error") or None))


class Console:
    def __init__(self) -> None:
        self._lines: list[str] = []

    def line(self, *parts: str) -> None:
        self._lines.append("".join(part if isinstance(part, Styled) else inert(part) for part in parts).rstrip())

    def print(self, err: bool = False) -> None:
        plain = [click.unstyle(line) for line in self._lines]
        lines = [
            _LOG_COMMAND.sub(r"\1\2 ", bare) if _LOG_COMMAND.search(bare) else line
            for line, bare in zip(self._lines, plain, strict=True)
        ]
        echo("\n".join(lines), err)


def echo(text: str, err: bool = False) -> None:
    """Colour only on a terminal that wants it, and no failure on a pipe whose encoding lacks a character."""
    stream = sys.stderr if err else sys.stdout
    encoding = getattr(stream, "encoding", None) or "utf-8"
    text = text.encode(encoding, "backslashreplace").decode(encoding)
    try:
        click.echo(text, err=err, color=False if os.environ.get("NO_COLOR") else None)
    except BrokenPipeError:
        # `head` has read enough. The command must still finish its files, and exit by its verdicts.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
