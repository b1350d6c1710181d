"""The HTML report: an index and a file for each page. They need no network, and no script but for the Escape key."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from verifier.pages.model import Sentence
from verifier.reports import wording
from verifier.reports.changes import Changes
from verifier.reports.evidence import PageEvidence, Picture, Words
from verifier.reports.folder import MARK, named_pages, unique_names
from verifier.support.console import inert
from verifier.verdicts import PageVerdict, Report, Status, Verdict, worst

_TEMPLATES = Path(__file__).with_name("templates")


@dataclass(frozen=True, slots=True)
class _Figure:
    still: str
    clip: str
    caption: str


@dataclass(frozen=True, slots=True)
class _Row:
    """A sentence as the page shows it. An outline's has no words, and is told by what its claims are about."""

    sentence: Sentence
    status: Status
    words: list[Words]
    abouts: list[str]
    notes: list[int]
    uncited: list[Verdict]


class _PageView:
    def __init__(
        self, name: str, verdicts: PageVerdict, sources: Mapping[str, str] | None, figures: Mapping[str, _Figure]
    ) -> None:
        self.name, self.verdicts, self.figures = name, verdicts, figures
        self.file = f"page-{name}.html"
        self.title = verdicts.page.title or verdicts.page.slug
        self.evidence = PageEvidence(verdicts, sources)
        self.tally = wording.Tally.of(verdicts.footnotes)
        self.uncited = [claim for claim in verdicts.claims if not claim.footnotes]
        self.faults = wording.faults_first(claim for claim in verdicts.claims if claim.status in wording.WRONG)
        ids = [claim.id for claim in self.uncited]
        self._anchors = dict(zip(ids, unique_names(ids), strict=True))
        self.rows = [self._row(index, sentence) for index, sentence in enumerate(verdicts.page.sentences)]
        self.cover = next((figures[claim.id] for claim in verdicts.claims if claim.id in figures), None)

    def anchor(self, claim: Verdict) -> str:
        return f"note-{claim.footnotes[0]}" if claim.footnotes else f"claim-{self._anchors[claim.id]}"

    def _row(self, index: int, sentence: Sentence) -> _Row:
        claims, words = self.evidence.on_sentence[index], self.evidence.words(index)
        statuses = [claim.status for claim in claims] + [one.status for one in words if one.status]
        abouts = list(dict.fromkeys(claim.about for claim in claims if claim.about))
        notes = list(dict.fromkeys(number for clause in sentence.clauses for number in clause.notes))
        return _Row(sentence, worst(statuses), words, abouts, notes, [one for one in claims if not one.footnotes])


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

    pages = []
    for name, page in named_pages(report).items():
        found = {claim.id: (pictures or {}).get((page.page.slug, claim.id)) for claim in page.claims}
        figures = {key: _Figure(stored(one.still), stored(one.clip), one.caption) for key, one in found.items() if one}
        pages.append(_PageView(name, page, sources, figures))

    environment = _environment()
    environment.globals.update(
        report=report,
        pages=pages,
        shows_game=bool(sources or pictures),
        no_pictures="" if pictures else _why_no_pictures(report, sources, pictures),
    )
    for view in pages:
        files[view.file] = environment.get_template("page.html").render(page=view)
    tally = wording.Tally.of(wording.all_footnotes(report))
    files["index.html"] = environment.get_template("index.html").render(tally=tally, changes=changes)
    return files


def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: inert(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # Folding constants takes longer than one rendering saves.
    )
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
