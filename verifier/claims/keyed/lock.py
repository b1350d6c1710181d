"""The lock: all that the tool keeps about a claim file of format 2. It holds digests, and no sentence of the page."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from engine import InputError, read_text, write_atomic
from verifier.claims.facts.amounts import Amount

FORMAT = 2
SUFFIX = ".lock"
MAX_BYTES = 16 << 20


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Wording(_Part):
    """One accepted wording of the sentence that a key's words pick.

    `shape` digests its words, and `values` each value. `marks` has, for each clause, a digest of the words up to its
    end, and then its citations. The key `covers` some of those clauses, which hold the `amounts`. `nth` counts the
    sentences of the same shape before it. `claims` digests the items, and `place` what stands around the sentence.
    `known` has what each acknowledged claim expected and observed, and how many of its checks failed. `optional`: the
    page need not have it. `uncontrolled`: the items come unchanged from format 1, which asked for no control run.
    """

    key: str
    shape: str
    nth: int = 0
    values: tuple[str, ...] = ()
    marks: tuple[tuple[str, ...], ...]
    covers: tuple[int, ...]
    amounts: tuple[Amount, ...] = ()
    section: str = ""
    claims: str = ""
    place: tuple[str, ...] = ()
    known: dict[str, tuple[str, str, int]] = {}
    optional: bool = False
    uncontrolled: bool = False

    @property
    def cites(self) -> list[str]:
        return [key for at in self.covers for mark in self.marks[at : at + 1] for key in mark[1:]]


class TriedChange(_Part):
    """A change that was tried in a cited line. `what` says which in our own words, with none of the game's code."""

    line: int
    what: str
    noticed: bool


class Audit(_Part):
    """The changes that were tried in a citation's lines, for one clause. `digest` is of all that they rest on."""

    cites: str
    digest: str = ""
    changes: tuple[TriedChange, ...] = ()


class Lock(_Part):
    """A key's `wordings` are oldest first. `subject` is the page's thing, which an outline may not tell."""

    format: int = FORMAT
    page: str
    subject: str = ""
    wordings: tuple[Wording, ...] = ()
    audits: tuple[Audit, ...] = ()

    def with_audits(self, audits: Iterable[Audit]) -> "Lock":
        """The lock with these in the place of its own."""
        by_place = {(audit.cites, audit.digest): audit for audit in audits}
        return self.model_copy(update={"audits": tuple(by_place[place] for place in sorted(by_place))})

    def with_wordings(self, by_key: Mapping[str, Iterable[Wording]]) -> "Lock":
        return self.model_copy(update={"wordings": tuple(one for own in by_key.values() for one in own)})


def read_lock(path: Path) -> Lock:
    try:
        data = json.loads(read_text(path, MAX_BYTES))
        if data["format"] != FORMAT:
            newer = "; it is newer than this wikiproof, so upgrade" if data["format"] > FORMAT else ""
            raise InputError(f"{path}:1: format {data['format']} is not {FORMAT}{newer}")
        return Lock.model_validate(data)
    except (ValueError, ValidationError, TypeError, LookupError, RecursionError) as error:
        advice = "restore it from version control, or delete it and run `wikiproof accept`"
        raise InputError(f"{path}:{getattr(error, 'lineno', 1)}: this lock is damaged; {advice}") from None


def write_lock(path: Path, lock: Lock) -> None:
    """A line for each wording and audit, so that changes to different clauses merge."""
    parts = [f' "{name}": {json.dumps(getattr(lock, name))}' for name in ("format", "page", "subject")]
    for name, rows in ("wordings", lock.wordings), ("audits", lock.audits):
        parts.append(f' "{name}": [' + ",".join(f"\n  {row.model_dump_json(exclude_defaults=True)}" for row in rows))
        parts[-1] += "\n ]"
    write_atomic(path, "{\n" + ",\n".join(parts) + "\n}\n")
