"""The HTML report: an index and a file for each page. They need no network, and a script only to filter."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.runtime import Context
from markupsafe import Markup, escape

from verifier.judge.finding import Finding, Place
from verifier.judge.findings import findings_of
from verifier.reports import wording
from verifier.reports.changes import Changes
from verifier.reports.evidence import Picture
from verifier.reports.folder import MARK, named_pages
from verifier.reports.local_paths import LocalPaths
from verifier.reports.page_view import PageView, PictureView, PlaceView
from verifier.support.console import inert
from verifier.verdicts import Report

_TEMPLATES = Path(__file__).with_name("templates")


def html_files(
    report: Report,
    sources: Mapping[str, str] | None,
    pictures: Mapping[tuple[str, str], Picture] | None,
    changes: Changes | None,
) -> dict[str, str | bytes]:
    files: dict[str, str | bytes] = {}

    def stored(image: bytes | None) -> str:
        if not image:
            return ""
        name = f"pictures/{hashlib.sha256(image).hexdigest()[:16]}.{'webp' if image.startswith(b'RIFF') else 'png'}"
        files[name] = image
        return name

    findings = findings_of(report)
    places: dict[str, list[tuple[Finding, Place]]] = defaultdict(list)
    for finding in findings:
        for place in finding.places:
            places[place.page].append((finding, place))

    pages = []
    views: dict[str, list[PlaceView]] = {finding.id: [] for finding in findings}
    for name, page in named_pages(report).items():
        found = {claim.id: (pictures or {}).get((page.page.slug, claim.id)) for claim in page.claims}
        figures = {
            key: PictureView(stored(one.still), stored(one.clip), one.caption) for key, one in found.items() if one
        }
        own = [(finding, place) for finding, place in places[page.page.slug] if found.keys() >= set(place.claims)]
        pages.append(PageView(name, page, sources, figures, own))
        for place_view in pages[-1].places:
            views[place_view.finding.id].append(place_view)

    environment = _environment(LocalPaths(report))
    environment.globals.update(
        report=report,
        pages=pages,
        findings=views,
        filters_used={name for view in pages for name in view.shown_by},
        shows_game=bool(sources or pictures),
        no_pictures="" if pictures else _why_no_pictures(report, sources, pictures),
        recorded=report.recorded,
        subject=wording.subject_text(report),
    )
    for view in pages:
        files[view.file] = environment.get_template("page.html").render(page=view)
    tally = wording.Tally.of(wording.all_footnotes(report))
    files["index.html"] = environment.get_template("index.html").render(tally=tally, changes=changes)
    return files


class _DirectContext(Context):
    """Jinja asks at each call whether the function wants the context. None of ours does, and a macro needs none."""

    def call(self, function: Callable[..., Any], /, *arguments: Any, **named: Any) -> Any:
        named.pop("_loop_vars", None)
        named.pop("_block_vars", None)
        return function(*arguments, **named)


def _environment(paths: LocalPaths) -> Environment:
    shown = cache(lambda text: inert(paths.removed(text)))
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: shown(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # Folding constants takes longer than one rendering saves.
    )
    environment.context_class = _DirectContext
    # The page's own words and the game's code keep whatever looks like a path.
    environment.filters["verbatim"] = lambda text: escape(inert(text))
    assets = {name: Markup((_TEMPLATES / f"report.{name}").read_text("utf-8")) for name in ("css", "js")}
    environment.globals.update(assets, wording=wording, mark=Markup(MARK))
    return environment


def _why_no_pictures(
    report: Report, sources: Mapping[str, str] | None, pictures: Mapping[tuple[str, str], Picture] | None
) -> str:
    if sources is None:
        return "There are no pictures and no source lines, because both come from the game: give --game and --live."
    if pictures is None:
        return "There are no pictures, because they were turned off for this run."
    if report.recorded:
        return "There are no pictures, because recorded verdicts play nothing: give --live to draw them."
    return "There are no pictures, because no claim here has a run to show."
