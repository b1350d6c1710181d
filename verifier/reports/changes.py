"""What changed since an earlier report.json. Footnote numbers differ between builds, so they are never matched."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from engine import InputError, read_text
from verifier.reports.json_report import FORMAT, report_data
from verifier.reports.wording import WRONG, shown
from verifier.verdicts import WORST_FIRST, Report, Shown, Status

MAX_REPORT_BYTES = 64 << 20

Key = tuple[str, str, str]


@dataclass(frozen=True, slots=True)
class ReportEntry:
    status: Status
    reason: str = ""
    observed: Shown = None


Entries = dict[Key, ReportEntry]
"""A report's statuses by page, kind (claim, citation or replay) and name."""


@dataclass(frozen=True, slots=True)
class VerdictChange:
    page: str
    kind: str
    name: str
    before: Status | None
    after: Status | None
    reason: str = ""

    @property
    def text(self) -> str:
        states = " -> ".join(status for status in (self.before, self.after) if status)
        what = f"{self.kind} {self.name} ({states})" if self.after else f"{self.kind} {self.name} (was {states})"
        if self.page:
            what = f"{self.page}: {what}"
        return what + (f": {self.reason}" if self.reason else "")


@dataclass(frozen=True, slots=True)
class Changes:
    """`changed` is what passed neither time, yet has another status or value. `gone` leaves out whole pages."""

    broke: tuple[VerdictChange, ...] = ()
    mended: tuple[VerdictChange, ...] = ()
    new: tuple[VerdictChange, ...] = ()
    changed: tuple[VerdictChange, ...] = ()
    gone: tuple[VerdictChange, ...] = ()

    @property
    def groups(self) -> list[tuple[str, tuple[VerdictChange, ...]]]:
        return [(name, getattr(self, name)) for name in ("broke", "mended", "new", "changed", "gone")]

    @property
    def text(self) -> str:
        counts = [f"{len(group):,} {name}" for name, group in self.groups if group]
        return f"Since the earlier report: {', '.join(counts) or 'nothing changed'}"


def read_report(path: Path) -> Entries:
    """Reads a report.json, or the one in a folder."""
    if path.is_dir():
        path /= "report.json"
    advice = "give the report.json of an earlier run"
    try:
        data = json.loads(read_text(path, MAX_REPORT_BYTES))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: not JSON ({error.msg}); {advice}") from None
    except (RecursionError, ValueError):
        raise InputError(f"{path}: nested too deeply, or holds too long a number; {advice}") from None
    version = data.get("format") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise InputError(f"{path}: has no format version; {advice}")
    if version > FORMAT:
        raise InputError(f"{path}: format {version} is newer than this wikiproof reads ({FORMAT}); upgrade wikiproof")
    try:
        return _entries(data)
    except KeyError as error:
        raise InputError(f"{path}: the key {error} is missing; {advice}") from None
    except (TypeError, AttributeError):
        raise InputError(f"{path}: its pages are not laid out as a report's; {advice}") from None


def entries_of(report: Report) -> Entries:
    return _entries(report_data(report))


def compare(earlier: Entries, report: Report) -> Changes:
    now = entries_of(report)
    groups: dict[str, list[VerdictChange]] = {name: [] for name, _ in Changes().groups}
    for key, entry in now.items():
        before = earlier.get(key)
        if group := _group(before, entry):
            reason = "" if entry.status == "pass" else entry.reason
            groups[group].append(VerdictChange(*key, before.status if before else None, entry.status, reason))
    pages = {page for page, _, _ in now}
    groups["gone"] = [
        VerdictChange(*key, old.status, None) for key, old in earlier.items() if key not in now and key[0] in pages
    ]
    return Changes(**{name: tuple(group) for name, group in groups.items()})


def _group(before: ReportEntry | None, after: ReportEntry) -> str | None:
    if before is None:
        return "new"
    if before.status == after.status:
        return "changed" if after.status == "fail" and shown(before.observed) != shown(after.observed) else None
    if after.status == "pass":
        return "mended"
    return "changed" if before.status in WRONG else "broke"


def _entries(data: dict[str, Any]) -> Entries:
    entries: Entries = {}
    for key, entry in _listed(data):
        if entry.status not in WORST_FIRST or not all(isinstance(part, str) for part in key):
            raise TypeError
        # Two notes can cite the same lines: the citation has the worse status.
        entries[key] = min(entries.get(key, entry), entry, key=lambda one: WORST_FIRST.index(one.status))
    return entries


def _listed(data: dict[str, Any]) -> Iterator[tuple[Key, ReportEntry]]:
    for page in data["pages"]:
        for kind, items, name in (("claim", "claims", "id"), ("citation", "footnotes", "cites")):
            for item in page[items]:
                yield (
                    (page["slug"], kind, item[name]),
                    ReportEntry(item["status"], item.get("reason"), item.get("observed")),
                )
    for replay in (data["subject"].get("release") or {}).get("replays", ()):
        yield ("", "replay", replay["replay"]), ReportEntry("fail" if replay["problem"] else "pass", replay["problem"])
