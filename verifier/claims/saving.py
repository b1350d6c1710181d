"""Writes claim files. Only what was meant to change does, and a file that someone else has saved is left alone."""

import codecs
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from engine import InputError, decode_text, read_bytes, write_atomic
from verifier.claims.library import read_claim_file
from verifier.claims.schema import ClaimFile
from verifier.claims.yaml_edits import with_data
from verifier.support.document import ValidatedFile, read_document

KEEP = object()
_MOST_BYTES = 16 << 20
_MARKED = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_LINE = re.compile(r"([^\r\n]*)(\r\n|\r|\n|\Z)")


class Edits:
    """Changes to a claim file's entries, made on a copy of its data."""

    def __init__(self, document: ValidatedFile[ClaimFile]) -> None:
        self.document = document
        self._data = json.loads(json.dumps(document.yaml.data))  # a copy in which aliases share nothing

    def set(self, path: tuple[str | int, ...], values: Mapping[str, Any]) -> None:
        """Sets keys of the mapping at `path`, and removes those whose value is empty. `KEEP` leaves one as it is.

        A new key goes after the last of those before it in `values`, or else first.
        """
        mapping = self._data
        for key in path:
            mapping = mapping[_spelt(mapping, key)]
        items, at = list(mapping.items()), 0
        for key, value in values.items():
            name = _spelt(mapping, key)
            if name in mapping:
                at = [known for known, _ in items].index(name)
                if value is KEEP:
                    at += 1
                else:
                    del items[at]
            if value and value is not KEEP:
                items.insert(at, (name, "true" if value is True else value))
                at += 1
        mapping.clear()
        mapping.update(items)

    def apply(self) -> ValidatedFile[ClaimFile]:
        """The edited file, read back."""
        document = self.document
        with suppress(InputError):
            edited = read_document(document.path, ClaimFile, with_data(document.text, document.yaml.data, self._data))
            if edited.yaml.data == self._data:
                return edited
        raise InputError(
            f"{document.path}: not changed, since the edited file would not read back as it should. "
            "Write its entries with one key a line, and without `<<`"
        )


class SavedFile:
    """A claim file as it was on disk when the command began. Make it before the file is read."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._before = self._on_disk()

    def replace(self, old: ValidatedFile[ClaimFile], new: ValidatedFile[ClaimFile]) -> None:
        """Writes `new` in the encoding and line ends of the file that `old` was read from."""
        if self._before is not None and old.path != self.path:
            raise InputError(f"{self.path}: not changed, since it is a link out of its folder")
        content = next(filter(lambda data: self._reads_as(data, new), self._versions(old, new)), None)
        if content is None:
            raise InputError(f"{self.path}: not changed, since the edited file would not read back; save it as UTF-8")
        if self._on_disk() != self._before:
            raise InputError(
                f"{self.path}: changed while this command ran. That version is kept; run the command again"
            )
        if content != self._before:
            target = self.path.resolve() if self.path.is_symlink() else self.path
            mode = None if self._before is None else target.stat().st_mode
            write_atomic(target, content)
            if mode is not None:
                target.chmod(mode)

    def _on_disk(self) -> bytes | None:
        return read_bytes(self.path, _MOST_BYTES) if self.path.exists() else None

    def _reads_as(self, data: bytes, document: ValidatedFile[ClaimFile]) -> bool:
        try:
            read = read_claim_file(self.path, decode_text(data, str(self.path)))
        except InputError:
            return False
        return read.model == document.model

    def _versions(self, old: ValidatedFile[ClaimFile], new: ValidatedFile[ClaimFile]) -> Iterator[bytes]:
        """The new file's bytes, the most faithful first. Curly quotes, for one, cannot stay beside straight ones."""
        data = self._before or old.text.encode()
        encoding = next((name for mark, name in _MARKED.items() if data.startswith(mark)), "utf-8")
        try:
            saved = data.decode(encoding)
        except UnicodeDecodeError:
            encoding = "cp1252"
            saved = data.decode(encoding)
        mark = "\ufeff" if saved.startswith("\ufeff") else ""
        lines = _LINE.findall(saved.removeprefix(mark))
        ending = lines[0][1] or "\n"
        for text in _with_saved_lines(lines, old.text, new.text, ending), new.text.replace("\n", ending):
            for name in dict.fromkeys([encoding, "utf-8"]):
                with suppress(UnicodeEncodeError):
                    yield (mark + text).encode(name)


def _with_saved_lines(saved: list[tuple[str, str]], old: str, new: str, ending: str) -> str:
    """`new`, with each line that it shares with `old` as it was saved. `old` is the saved file as it was understood."""
    before, after = old.split("\n"), new.split("\n")
    lines: list[tuple[str, str]] = []
    for change, start, end, first, last in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        lines += saved[start:end] if change == "equal" else [(line, "") for line in after[first:last]]
    return "".join(line + (own or ending) for line, own in lines[:-1]) + "".join(lines[-1])


def _spelt(data: Any, key: str | int) -> Any:
    """A key as this mapping spells it: keys may be in any letter case."""
    if isinstance(key, int) or key in data:
        return key
    return next((name for name in data if name.lower() == key), key)
