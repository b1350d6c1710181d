"""The badges, overall and for each page: an SVG, and the JSON that a Shields endpoint reads."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

import anybadge  # type: ignore[import-untyped]

from verifier.reports import wording
from verifier.reports.folder import named_pages
from verifier.verdicts import PageVerdict, Report

_COLOURS = {"brightgreen": "#2e8b3d", "yellow": "#97780b", "orange": "#c2570c", "red": "#c9372c", "grey": "#6e7781"}


@dataclass(frozen=True, slots=True)
class Badge:
    label: str
    message: str
    colour: str


def badge_of(report: Report, pages: Sequence[PageVerdict]) -> Badge:
    notes = [note for page in pages for note in page.footnotes]
    claims = [claim for page in pages for claim in page.claims]
    passed = sum(note.status == "pass" for note in notes)
    uncited = sum(claim.status in wording.WRONG and not claim.footnotes for claim in claims)
    release = report.subject.release

    parts = [f"{passed}/{len(notes)} footnotes pass" if notes else "no footnotes"]
    if uncited:
        parts.append(f"{wording.plural(uncited, 'uncited claim')} failing")
    if release is not None and not release.agreed:
        parts.append(f"{wording.version_text(release.version)} {'disagrees' if release.replays else 'not compared'}")
    if any(claim.evidence == "recorded" for claim in claims):
        parts.append("recorded")

    judged: list[wording.Judged] = [*notes, *claims]
    if any(map(wording.is_new_fault, judged)) or (release is not None and not release.agreed):
        colour = "red"
    elif any(map(wording.is_known, judged)):
        colour = "orange"
    elif report.subject.modified or not passed:
        colour = "grey"
    else:
        colour = "brightgreen" if passed == len(notes) else "yellow"
    return Badge(wording.inert(wording.standing(report)), wording.inert(", ".join(parts)), colour)


def badge_files(report: Report) -> dict[str, str]:
    """The overall badge comes last."""
    badges = {f"badge-{name}": badge_of(report, [page]) for name, page in named_pages(report).items()}
    badges["badge"] = badge_of(report, report.pages)
    files = {}
    for name, badge in badges.items():
        shields = {"schemaVersion": 1, "label": badge.label, "message": badge.message, "color": badge.colour}
        files[f"{name}.json"] = json.dumps(shields) + "\n"
        drawn = anybadge.Badge(badge.label, badge.message, default_color=_COLOURS[badge.colour])
        files[f"{name}.svg"] = drawn.badge_svg_text
    return files
