"""Clip specs: a stretch of a replay or of a staged level, with the facts that must be true in it."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from string import Template
from typing import TYPE_CHECKING, Any

import engine
from engine import Fact, InputError, Replay, parse_events, parse_story, read_text, suggest
from verifier.game.checkout import Checkout
from verifier.game.profile import Profile

if TYPE_CHECKING:
    from pydantic import BaseModel

FOLDER = "wiki/clips"
SHORTEST, LONGEST = 90, 600
MAX_SPEC_BYTES = 1 << 20

_ID = re.compile(r"[a-z0-9-]+/[a-z0-9-]+")
_TYPOGRAPHY = str.maketrans("“”‘’\xa0", "\"\"'' ")


@dataclass(frozen=True, slots=True)
class Clip:
    """Frames are the replay's own, also for a scene. Exactly one of `replay_path` and `replay` is set.

    A scene's `replay` has a story of its own, which says that its level loaded, and must hold too.
    """

    id: str
    title: str
    description: str
    first: int
    last: int
    poster: int
    story: tuple[Fact, ...]
    replay_path: str | None
    replay: Replay | None
    scale: int = 2
    loop: bool = True


def read_clip(checkout: Path, clip_id: str, profile: Profile) -> Clip | None:
    """None when the checkout has no such spec."""
    path = Checkout(checkout).find(f"{FOLDER}/{clip_id}.toml") if _ID.fullmatch(clip_id) else None
    return None if path is None else parse_clip(read_text(path, MAX_SPEC_BYTES), str(path), clip_id, profile)


def parse_clip(text: str, name: str, clip_id: str, profile: Profile) -> Clip:
    from verifier.game.clip_schema import MAX_FRAME, ClipSpec  # here, since pydantic is slow to import

    spec = _TomlTable(_load(text, name), text, name, [])
    spec.validate(ClipSpec)
    title, description = spec.get("title", ""), spec.get("description", "")
    first, last, poster = (spec.get(key, 0) for key in ("from", "to", "poster"))
    framed = not spec.faulty & {"from", "to"}
    if framed and not SHORTEST <= last - first + 1 <= LONGEST:
        spec.refuse("to", f"a clip is {SHORTEST} to {LONGEST} frames long, not {last - first + 1}")
    elif framed and "poster" not in spec.faulty and not first <= poster <= last:
        spec.refuse("poster", f"poster must be a frame from {first} to {last}")
    story = _story(spec, (first, last) if framed else (0, MAX_FRAME))
    scale, loop = spec.get("scale", 2), spec.get("loop", True)

    replay_path, replay, shift = None, None, 0
    if ("replay" in spec.values) == ("scene" in spec.values):
        spec.refuse("replay", "give either replay or a [scene], and not both")
    elif "replay" in spec.values:
        replay_path = spec.get("replay", "")
    elif isinstance(spec.values["scene"], dict) and profile.clip_scene:
        scene = _TomlTable(spec.values["scene"], text, name, spec.problems)
        replay, shift = _stage(scene, last if framed else MAX_FRAME, profile.clip_scene)
    else:
        spec.refuse("scene", "scene must be a table, for a game whose profile says how to stage one")
    if spec.problems:
        raise InputError(*spec.problems)
    story = tuple(fact.shifted(shift) for fact in story)
    frames = first + shift, last + shift, poster + shift
    return Clip(clip_id, title, description, *frames, story, replay_path, replay, scale, loop)


def _load(text: str, name: str) -> dict[str, Any]:
    import tomllib  # Here, since playing a plain replay loads this module too.

    try:
        with suppress(ValueError):
            return tomllib.loads(text)
        return tomllib.loads(text.translate(_TYPOGRAPHY))
    except (ValueError, RecursionError) as error:
        line = re.search(r"at line (\d+)", str(error))
        raise InputError(f"{name}:{line[1] if line else 1}: not valid TOML: {str(error)[:200]}") from None


class _TomlTable:
    """A TOML table that gathers its problems. A bad value reads as a harmless one, so that the rest are checked."""

    def __init__(self, values: dict[str, Any], text: str, name: str, problems: list[str]) -> None:
        self.values, self.problems = {key.lower(): value for key, value in values.items()}, problems
        self.faulty: set[str] = set()
        self._invalid: set[str] = set()
        self._text, self._name = text.replace("\xa0", " "), name
        if len(self.values) < len(values):
            ((twice, _),) = Counter(key.lower() for key in values).most_common(1)
            self.refuse(twice[:60], f"{twice[:60]!r} is given twice, in different letter case")

    def place(self, key: str) -> str:
        found = re.search(rf"^[ \t]*+\[?{re.escape(key)}[ \t]*[=\]]", self._text, re.MULTILINE | re.IGNORECASE)
        line = self._text.count("\n", 0, found.start() if found else 0) + 1
        return f"{self._name}:{line}"

    def refuse(self, key: str, cause: str) -> None:
        self.faulty.add(key)
        self.problems.append(f"{self.place(key)}: {cause}")

    def validate(self, model: "type[BaseModel]") -> None:
        from pydantic import ValidationError

        try:
            model.model_validate(self.values)
        except ValidationError as error:
            rules = {field.alias or name: field.description for name, field in model.model_fields.items()}
            keys = [str(detail["loc"][0]) for detail in error.errors()]
            for key in [key[:60] for key in keys if key not in rules][:20]:
                self.refuse(key, f"unknown key {key!r}{suggest(key, rules)}")
            for key in [key for key in keys if key in rules]:
                self.refuse(key, f"{key} {rules[key]}")
                self._invalid.add(key)

    def get(self, key: str, default: Any) -> Any:
        return default if key in self._invalid else self.values.get(key, default)


def _story(spec: _TomlTable, window: tuple[int, int]) -> tuple[Fact, ...]:
    try:
        story = parse_story(spec.get("story", ""), spec.place("story"))
    except InputError as error:
        spec.problems += error.problems
        return ()
    if story and all(fact.negated for fact in story):
        spec.refuse("story", "at least one fact must be without !")
    for fact in story:
        try:
            fact.within(*window)
        except InputError as error:
            spec.problems += error.problems
    return story


def _stage(scene: _TomlTable, last: int, template_path: Path) -> tuple[Replay, int]:
    """The replay that a scene stands for, and its frame that is the scene's frame 0."""
    from verifier.game.clip_schema import scene_spec

    template = engine.read_yaml(template_path).data
    numbers = template["numbers"].items()
    scene.validate(scene_spec(tuple((key, int(rule["least"]), int(rule["most"])) for key, rule in numbers)))
    seed = scene.get("seed", 0)
    fields = {key: str(scene.get(key, int(rule["default"]))) for key, rule in numbers}
    fields["grid"] = "\r\n".join(_grid(scene, template["grid"]))
    level = "\r\n".join(Template(line).substitute(fields) for line in template["lines"])

    shift = int(template["first-frame"])
    events = parse_events(template["opening"], str(template_path))
    inputs = scene.get("inputs", "")
    try:
        for frame, happenings in parse_events(inputs, f"{scene.place('inputs')}: inputs").items():
            events[frame + shift] = events.get(frame + shift, ()) + happenings
        starts = [int(frame) for frame in re.findall(r"^[ \t]*+\+?([0-9]+)", inputs, re.MULTILINE)]
        if max(starts, default=0) > last:
            scene.refuse("inputs", f"an input starts on frame {max(starts)}, after the clip's last frame")
    except InputError as error:
        scene.problems += error.problems
    loaded = parse_story(template["loaded"], str(template_path))
    return Replay(seed, shift + last + 1, files={template["file"]: level}, events=events, story=loaded), shift


def _grid(scene: _TomlTable, shape: dict[str, str]) -> list[str]:
    height, width = int(shape["rows"]), int(shape["columns"])
    rows = [row.strip() for row in scene.get("level", "").strip().split("\n")]
    entrances = "".join(rows).count(shape["entrance"])
    if len(rows) > height or max(map(len, rows)) > width:
        scene.refuse("level", f"level may have up to {height} rows of up to {width} tiles")
    elif not all(re.fullmatch(r"[!-~]*", row) for row in rows):
        scene.refuse("level", "level's tile codes are printable ASCII, with no spaces")
    elif entrances != 1 and "level" not in scene.faulty:
        scene.refuse("level", f"level needs exactly one entrance ({shape['entrance']}), not {entrances}")
    return [row.ljust(width, shape["empty"]) for row in rows + [""] * (height - len(rows))]
