"""Types the values of a text project's YAML file, and gathers all their problems with their lines."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from engine.errors import InputError, suggest
from engine.yamlfile import MAX_PROBLEMS, Document

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_LARGEST = 2**31 - 1


class Field:
    """One value. An absent or bad one reads as the default, so that reading can go on to find the next problem."""

    def __init__(self, document: Document, problems: list[str], keys: tuple[str | int, ...], value: Any) -> None:
        self.document, self.problems, self.keys, self.value = document, problems, keys, value

    def __bool__(self) -> bool:
        return self.value is not None

    def __getitem__(self, key: str) -> "Field":
        """Our own key names may be typed in any letter case."""
        given = self.value if isinstance(self.value, dict) else {}
        spelt = next((name for name in given if name.lower() == key), key)
        return self._part(spelt, given.get(spelt))

    def _part(self, key: str | int, value: Any) -> "Field":
        return Field(self.document, self.problems, (*self.keys, key), value)

    def refuse(self, problem: str) -> None:
        label = "".join(f"{key[:60]}: " for key in self.keys[-2:] if isinstance(key, str))
        self.problems.append(f"{self.document.name}:{self.document.line(self.keys)}: {label}{problem}")
        if len(self.problems) >= MAX_PROBLEMS:
            raise InputError(*self.problems)

    def _shaped(self, shape: type, wanted: str) -> Any:
        if self and not isinstance(self.value, shape):
            self.refuse(f"expected {wanted}")
        return self.value if isinstance(self.value, shape) else shape()

    def allow(self, *keys: str) -> None:
        seen: dict[str, Field] = {}
        for key, part in self.entries():
            if key.lower() not in keys:
                part.refuse(f"unknown key{suggest(key, keys) or '; the keys here are ' + ', '.join(keys)}")
            elif (first := seen.setdefault(key.lower(), part)) is not part:
                part.refuse(f"already given on line {self.document.line(first.keys)}")

    def entries(self) -> Iterator[tuple[str, "Field"]]:
        return ((key, self._part(key, value)) for key, value in self._shaped(dict, "keys with values").items())

    def items(self, most: int = _LARGEST) -> list["Field"]:
        values = self._shaped(list, "a list")
        if len(values) > most:
            self.refuse(f"at most {most:,} can be given")
        return [self._part(index, value) for index, value in enumerate(values[:most])]

    def text(self) -> str:
        return str(self._shaped(str, "text"))

    def rows(self) -> list[str]:
        """A block of text, or a list with one line an item."""
        if isinstance(self.value, list):
            return [item.text() for item in self.items()]
        return self.text().splitlines()

    def whole(self, default: int, least: int = -_LARGEST, most: int = _LARGEST) -> int:
        if (
            isinstance(self.value, str)
            and re.fullmatch("-?[0-9]{1,10}", self.value)
            and least <= int(self.value) <= most
        ):
            return int(self.value)
        if self:
            bounds = "" if least == -_LARGEST else f" from {least:,} to {most:,}"
            self.refuse(f"expected a whole number{bounds}")
        return default

    def pair(self, default: tuple[int, int], least: int = -_LARGEST, most: int = _LARGEST) -> tuple[int, int]:
        if isinstance(self.value, list) and len(self.value) == 2 and None not in self.value:
            first, second = self.items()
            return first.whole(default[0], least, most), second.whole(default[1], least, most)
        if self:
            self.refuse("expected two numbers, like [16, 16]")
        return default

    def flag(self, default: bool) -> bool:
        if self and str(self.value).lower() not in _FLAGS:
            self.refuse("expected true or false")
        return _FLAGS.get(str(self.value).lower(), default)

    def colour(self, default: bytes) -> bytes:
        """Red, green, blue and alpha."""
        if isinstance(self.value, str) and re.fullmatch("#?([0-9A-Fa-f]{2}){3,4}", self.value):
            return (bytes.fromhex(self.value.lstrip("#")) + b"\xff")[:4]
        if self:
            self.refuse('expected a colour, like "#ffcc00", or with alpha "#ffcc0080"')
        return default

    def choice(self, numbers: Mapping[str, int], what: str, default: int = -1) -> int:
        name = self.text()
        if name and name not in numbers:
            self.refuse(f"no {what} is named {name[:60]}{suggest(name, numbers)}")
        return numbers.get(name, default)

    def require(self, keys: Collection[str]) -> None:
        for key in keys:
            if not self[key]:
                self.refuse(f"'{key}' is missing")
