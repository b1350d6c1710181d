"""Validates a YAML file against a model, and points each problem at its line."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import ValidationError

from engine import InputError, parse_yaml, read_text, suggest
from verifier.support.models import FORMAT, Model

M = TypeVar("M", bound=Model)
Keys = Sequence[str | int]


@dataclass(frozen=True, slots=True)
class ValidatedFile(Generic[M]):
    path: Path
    text: str
    model: M
    yaml: Any

    def line(self, *keys: str | int) -> int:
        return int(self.yaml.line(keys))

    def at(self, *keys: str | int) -> str:
        return f"{self.path}:{self.line(*keys)}"


def read_document(path: Path, kind: type[M], text: str | None = None) -> ValidatedFile[M]:
    text = read_text(path) if text is None else text
    yaml = parse_yaml(text, str(path), partial(_fits, kind))
    if not isinstance(yaml.data, dict):
        raise InputError(f"{path}:1: expected keys and values, such as `format: {kind.newest_format}`")
    version = str(next((value or "(empty)" for key, value in yaml.data.items() if key.lower() == "format"), FORMAT))
    if version not in map(str, range(1, kind.newest_format + 1)):
        newer = "; it is newer than this wikiproof, so upgrade" if version.isdecimal() and version.strip("0") else ""
        raise InputError(f"{path}:{yaml.line(('format',))}: format {version} is not {kind.newest_format}{newer}")
    return ValidatedFile(path, yaml.text, _validated(kind, yaml.data, path, yaml, ()), yaml)


def validated(kind: type[M], data: Any, document: ValidatedFile[Any], within: Keys) -> M:
    """A part of a document that its model left unvalidated. `within` leads to it."""
    return _validated(kind, data, document.path, document.yaml, within)


def _validated(kind: type[M], data: Any, path: Path, yaml: Any, within: Keys) -> M:
    try:
        return kind.model_validate(data)
    except ValidationError as error:
        problems: dict[tuple[str | int, ...], str] = {}
        for detail in error.errors():
            keys = [*within, *_present(data, detail["loc"])]
            problems.setdefault(tuple(keys), f"{path}:{yaml.line(keys)}: {_describe(detail)}")
            if detail["type"] == "missing":
                problems[(*keys, detail["loc"][-1])] = problems.pop(tuple(keys))
        raise InputError(*problems.values()) from None


def _fits(kind: type[M], data: Any) -> bool:
    try:
        kind.model_validate(data)
    except ValidationError:
        return False
    return True


def _present(data: Any, location: Keys) -> Iterator[str | int]:
    """The part of pydantic's location that is in the file: it also names union members and missing keys."""
    for key in location:
        if isinstance(data, dict) and key not in data:
            key = next((name for name in data if name.lower() == key), key)
        if (isinstance(data, dict) and key in data) or (isinstance(data, list) and key in range(len(data))):
            yield key
            data = data[key]  # type: ignore[index]


def _describe(detail: Mapping[str, Any]) -> str:
    names = [str(key) for key in detail["loc"] if isinstance(key, str) and "[" not in key and key != "str"]
    key = names[-1] if names else "the file"
    if detail["type"] == "extra_forbidden":
        models: list[type[Model]] = Model.__subclasses__()
        for model in models:  # it grows as subclasses are found
            models += model.__subclasses__()
        known = {name.strip("_").replace("_", "-") for model in models for name in model.model_fields}
        return f"unknown key `{key}`{suggest(key, known - {key})}"
    if detail["type"] == "missing":
        return f"`{key}` is missing"
    if detail["input"] is None:
        return f"`{key}` has no value"
    return f"`{key}`: {detail['msg'][0].lower()}{detail['msg'][1:]}"
