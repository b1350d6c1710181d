"""The badges, overall and for each page: an SVG, and the JSON that a Shields endpoint reads."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path

from engine import write_atomic
from verifier.reports import wording
from verifier.reports.folder import named_pages
from verifier.support.console import inert
from verifier.verdicts import PageVerdict, Report

_MARGIN = 6
_COLOURS = {"brightgreen": "#2e8b3d", "yellow": "#97780b", "orange": "#c2570c", "red": "#c9372c", "grey": "#6e7781"}


@dataclass(frozen=True, slots=True)
class Badge:
    label: str
    message: str
    colour: str


def badge_of(report: Report, pages: Sequence[PageVerdict], partial: bool = False) -> Badge:
    """`partial`: some pages that were given could not be judged."""
    notes = [note for page in pages for note in page.footnotes]
    claims = [claim for page in pages for claim in page.claims]
    label, passing = wording.standing(report), [note for note in notes if note.status == "pass"]
    # A label that names the release vouches only for what was shown on it.
    passed = len(passing) if label == wording.game_text(report) else sum(bool(note.on_release) for note in passing)
    uncited = sum(claim.status in wording.WRONG and not claim.footnotes for claim in claims)
    unchecked = sum(claim.status == "unchecked" for claim in claims)
    release = report.subject.release

    parts = [f"{passed}/{len(notes)} footnotes pass" if notes else "no footnotes"]
    if passed < len(passing):
        parts.append(f"{len(passing) - passed} more on the engine alone")
    if uncited:
        parts.append(f"{wording.plural(uncited, 'uncited claim')} failing")
    if release is not None and not release.agreed:
        differs = any(replay.problem and not replay.broke for replay in release.replays)
        parts.append(f"{wording.version_text(release.version)} {'disagrees' if differs else 'not compared'}")
    if partial:
        parts.append("some pages not judged")

    judged: list[wording.Judged] = [*notes, *claims]
    if partial or any(map(wording.is_new_fault, judged)) or (release is not None and not release.agreed):
        colour = "red"
    elif any(map(wording.is_known, judged)):
        colour = "orange"
    elif report.subject.modified or not passed:
        colour = "grey"
    elif passed < len(notes):
        colour = "yellow"
    elif unchecked:
        colour = "yellow"
        parts.append(f"{wording.plural(unchecked, 'uncited statement')} unchecked")
    else:
        colour = "brightgreen"
    if any(claim.evidence == "recorded" for claim in claims):
        parts.append("recorded")
    return Badge(inert(label), inert(", ".join(parts)), colour)


def badge_files(report: Report, partial: bool = False) -> dict[str, str]:
    """The overall badge comes last."""
    badges = {f"badge-{name}": badge_of(report, [page]) for name, page in named_pages(report).items()}
    badges["badge"] = badge_of(report, report.pages, partial)
    files = {}
    for name, badge in badges.items():
        shields = {"schemaVersion": 1, "label": badge.label, "message": badge.message, "color": badge.colour}
        files[f"{name}.json"] = json.dumps(shields) + "\n"
        files[f"{name}.svg"] = _svg(badge)
    return files


def write_badges(report: Report, folder: Path, partial: bool = False) -> None:
    """Writes them where a site serves them. Those of other pages are left as they are."""
    for name, text in badge_files(report, partial).items():
        write_atomic(folder / name, text)


def _svg(badge: Badge) -> str:
    """Drawn here because anybadge takes a tenth of a second for each. `textLength` absorbs any error in the widths."""
    left, right = _text_width(badge.label) + 2 * _MARGIN, _text_width(badge.message) + 2 * _MARGIN
    title = escape(f"{badge.label}: {badge.message}")
    return f"""\
<svg xmlns="http://www.w3.org/2000/svg" width="{left + right}" height="20" role="img" aria-label="{title}">
<title>{title}</title>
<clipPath id="round"><rect width="{left + right}" height="20" rx="3"/></clipPath>
<g clip-path="url(#round)">
<rect width="{left}" height="20" fill="#444"/>
<rect x="{left}" width="{right}" height="20" fill="{_COLOURS[badge.colour]}"/>
</g>
<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11" text-rendering="geometricPrecision">
<text x="{_MARGIN}" y="14" textLength="{left - 2 * _MARGIN}">{escape(badge.label)}</text>
<text x="{left + _MARGIN}" y="14" textLength="{right - 2 * _MARGIN}">{escape(badge.message)}</text>
</g>
</svg>
"""


def _text_width(text: str) -> int:
    return round(sum(3.8 if c in " ',./()fijlrt" else 10 if c in "mwMW" or c > "\u2e7f" else 6.9 for c in text))
