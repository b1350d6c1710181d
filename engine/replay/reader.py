"""Reads the replay format: one directive or event a line."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from engine.errors import InputError, suggest
from engine.files import read_text
from engine.inputs import Input, parse_button
from engine.replay.facts import MAX_FACTS, Fact, parse_story
from engine.replay.model import CONFIGS, Replay
from engine.replay.words import MAX_FRAMES, PLAIN, Problems, integer, real, shown

MAX_LINES = 500_000
MAX_SCORES = 10
AXES = ("x", "y", "z", "r", "u", "v", "pov")
INT32 = -(1 << 31), (1 << 31) - 1

_EVENTS = {
    "press": "BUTTON",
    "release": "BUTTON",
    "hold": "BUTTON FRAMES",
    "mouse": "X Y",
    "wheel": "up|down",
    "axis": "NAME VALUE",
    "close": "",
}
_DIRECTIVES = ("seed", "frames", "time", "room", "joystick", "highscore", "file", *CONFIGS)
_STORY = re.compile(r"#\s*(story)\s*:(.*)", re.IGNORECASE)


def read_replay(path: Path, strict: bool = False) -> Replay:
    return parse_replay(read_text(path), str(path), strict)


def parse_replay(text: str, name: str, strict: bool = False) -> Replay:
    """`strict` also refuses what the port does: an event outside `frames`, and a `file` path that is not plain."""
    reader = _ReplayReader(name, strict)
    reader.read(text, reader.item)
    if strict:
        reader.check_frames()
    return reader.replay()


def parse_events(text: str, name: str) -> dict[int, tuple[Input, ...]]:
    """Event lines alone, with blank lines and comments, as inputs by frame."""
    reader = _ReplayReader(name)
    reader.read(text, lambda line: reader.event(_words(line)))
    return dict(reader.replay().events)


def _words(line: str) -> list[str]:
    return line.partition("#")[0].translate(PLAIN).split()


def _choice(word: str, what: str, known: tuple[str, ...]) -> str:
    if word.lower() not in known:
        raise InputError(f"unknown {what} {shown(word)}{suggest(word, known) or '; use ' + ', '.join(known)}")
    return word.lower()


def _quoted(line: str, usage: str) -> tuple[str, str]:
    """The two arguments of a line that ends in a JSON string."""
    parts = re.fullmatch(r'\S++\s++([^"“]++)["“](.*)["”]', line)
    try:
        if parts:
            text: str = json.loads(f'"{parts[2]}"', strict=False)
            text.encode()  # half of a surrogate pair is legal JSON, but not text
            return parts[1].strip(), text
    except ValueError:
        pass
    raise InputError(f"write {usage}, ending in a JSON string with no comment after it")


class _ReplayReader:
    def __init__(self, name: str, strict: bool = False) -> None:
        self.name, self.number, self.strict = name, 0, strict
        self.problems = Problems()
        self.values: dict[str, Any] = {}
        self.lines: dict[str, int] = {}
        self.scores: list[tuple[str, float]] = []
        self.events: dict[int, list[Input]] = {}
        self.last_frames: dict[int, int] = {}  # by the number of each event's line
        self.story: list[Fact] = []

    def read(self, text: str, take: Callable[[str], None]) -> None:
        if text.count("\n") > MAX_LINES:
            raise InputError(f"{self.name}: longer than the limit of {MAX_LINES:,} lines")
        for self.number, line in enumerate(text.removeprefix("\ufeff").split("\n"), 1):
            place = f"{self.name}:{self.number}"
            try:
                take(line.strip())
            except InputError as error:
                self.problems.add(place, InputError(*(p.removeprefix(f"{place}: ") for p in error.problems)))
        self.problems.settle()

    def check_frames(self) -> None:
        frames = self.values.get("frames", MAX_FRAMES)
        for number, last in self.last_frames.items():
            if last >= frames:
                cause = f"this event reaches frame {last}, so `frames` must be at least {last + 1}, not {frames}"
                self.problems.add(f"{self.name}:{number}", InputError(cause))
        self.problems.settle()

    def replay(self) -> Replay:
        values = self.values
        return Replay(
            seed=values.get("seed", 0),
            frames=values.get("frames", max(self.events, default=-1) + 1),
            scores=tuple(self.scores),
            files={key.removeprefix("file "): text for key, text in values.items() if key.startswith("file ")},
            configs={name: values[name] for name in CONFIGS if name in values},
            joystick=values.get("joystick"),
            room=values.get("room"),
            events={frame: tuple(self.events[frame]) for frame in sorted(self.events)},
            story=tuple(self.story),
            time=values.get("time"),
        )

    def item(self, line: str) -> None:
        words = _words(line)
        if story := _STORY.match(line):
            self.facts(story[2], may_be_prose=story[1] != "story")
        elif words and words[0][0].isalpha():
            self.directive(_choice(words[0], "directive", _DIRECTIVES), words[1:], line)
        else:
            self.event(words)

    def facts(self, text: str, may_be_prose: bool) -> None:
        try:
            facts = parse_story(text, f"{self.name}:{self.number}")
        except InputError:
            if may_be_prose:
                return
            raise
        if len(self.story) + len(facts) > MAX_FACTS:
            raise InputError(f"a story may have at most {MAX_FACTS:,} facts")
        self.story += facts

    def directive(self, name: str, words: list[str], line: str) -> None:
        if name == "file":
            path, text = _quoted(line, 'file PATH "text"')
            if self.strict and (re.search(r"[\s\\]|^[A-Za-z]:", path) or {"", ".", ".."} & set(path.split("/"))):
                rule = "with / between its parts, and no space, backslash, drive letter, or part that is empty, . or .."
                raise InputError(f"write the path {shown(path)} {rule}")
            self.set("file " + path.replace("\\", "/"), text)
        elif name == "highscore":
            value, holder = _quoted(line, 'highscore VALUE "name"')
            if len(self.scores) == MAX_SCORES:
                raise InputError(f"the high-score table has only {MAX_SCORES} entries")
            self.scores.append((holder, real(value, "a high score")))
        elif name in CONFIGS:
            self.set(name, " ".join(words))
        elif name == "joystick":
            self.set(name, _choice(" ".join(words), "kind of joystick", ("pov",)) if words else "plain")
        elif len(words) != 1:
            raise InputError(f"{name} takes one value, not {len(words)}")
        elif name == "room":
            self.set(name, words[0])
        else:
            low, high = {"seed": INT32, "frames": (0, MAX_FRAMES), "time": (-(1 << 63), (1 << 64) - 1)}[name]
            self.set(name, integer(words[0], name, low, high))

    def set(self, key: str, value: object) -> None:
        if self.values.setdefault(key, value) != value:
            raise InputError(f"{shown(key)} was given another value on line {self.lines[key]}; keep one")
        self.lines.setdefault(key, self.number)
        for name in CONFIGS:
            both = name, f"file {name}.cfg"
            if key in both and all(other in self.values for other in both):
                raise InputError(f"{name}.cfg is also set on line {min(self.lines[other] for other in both)}; keep one")

    def event(self, words: list[str]) -> None:
        if not words:
            return
        frame = integer(words[0], "an event's frame", high=MAX_FRAMES - 1)
        verb, given = _choice("".join(words[1:2]), "event", tuple(_EVENTS)), words[2:]
        if len(given) != len(_EVENTS[verb].split()):
            raise InputError(f"write FRAME {verb} {_EVENTS[verb]}".rstrip())
        if verb == "hold":
            button = parse_button(given[0])
            end = frame + integer(given[1], "the length of a hold", high=MAX_FRAMES - 1 - frame)
            self.events.setdefault(frame, []).append(Input("press", button))
            self.events.setdefault(end, []).append(Input("release", button))
            self.last_frames[self.number] = end
        else:
            self.last_frames[self.number] = frame
            self.events.setdefault(frame, []).append(_input(verb, given))


def _input(verb: str, given: list[str]) -> Input:
    if verb == "mouse":
        return Input(verb, integer(given[0], "the mouse's x", *INT32), integer(given[1], "the mouse's y", *INT32))
    if verb == "wheel":
        return Input(verb, _choice(given[0], "direction", ("up", "down")))
    if verb == "axis":
        return Input(verb, _choice(given[0], "axis", AXES), real(given[1], "an axis's value"))
    return Input(verb, parse_button(given[0]) if given else None)
