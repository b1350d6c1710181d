"""Checks one sentence that is on no page."""

from collections.abc import Sequence
from dataclasses import replace

from engine import InputError, suggest
from verifier.extract.extractor import Extractor
from verifier.judge.citations import line_count
from verifier.observe.bound import BoundPage
from verifier.observe.workspace import Workspace
from verifier.pages import make_sentence, parse_citation
from verifier.pages.model import Citation, Footnote, Page
from verifier.pipeline.verification import Verification
from verifier.verdicts import Report

MAX_LENGTH = 2_000
PASSES, FAILS, CANNOT_TELL = 0, 1, 3


def lone_sentence(workspace: Workspace, cites: Sequence[str], text: str) -> Verification:
    extractor = Extractor(workspace)
    if extractor.lacking:
        raise InputError(extractor.lacking)
    if not text.strip() or len(text) > MAX_LENGTH:
        raise InputError(f"give a sentence of up to {MAX_LENGTH:,} characters")
    assert workspace.text
    citations, sources = [parse_citation(cite) for cite in cites], workspace.text.sources
    for cite, cited in zip(cites, citations, strict=True):
        if cited.kind != "gml":
            raise InputError(f"--cite takes PATH:LINE or PATH:FIRST-LAST, not {cite[:200]!r}")
        if cited.target not in sources:
            raise InputError(f"{cited.target}: the game has no such source file{suggest(cited.target, sources)}")
        if not 1 <= cited.first <= cited.last <= (count := line_count(sources, cited.target) or 0):
            raise InputError(f"{cited.key}: the file has lines 1 to {count}")
    notes = tuple(Footnote(number, cited) for number, cited in enumerate(dict.fromkeys(citations), 1))
    objects = tuple(dict.fromkeys(c.target.split("/")[1] for c in citations if c.target.startswith("objects/")))
    sentence = make_sentence(text, [note.number for note in notes])
    page, bindings = extractor.bindings(Page("sentence", "", "the sentence", (sentence,), notes, objects=objects))
    return Verification(workspace, (BoundPage(page, tuple(bindings)),))


def read_cites(workspace: Workspace, cites: Sequence[str]) -> list[Citation]:
    """The citations of `--cite`. With the game, their lines must exist."""
    citations = [parse_citation(cite) for cite in cites]
    for cite, cited in zip(cites, citations, strict=True):
        if cited.kind != "gml":
            raise InputError(f"--cite takes PATH:LINE or PATH:FIRST-LAST, not {cite[:200]!r}")
        if workspace.text is None:
            continue
        if cited.target not in (sources := workspace.text.sources):
            raise InputError(f"{cited.target}: the game has no such source file{suggest(cited.target, sources)}")
        if not 1 <= cited.first <= cited.last <= (count := line_count(sources, cited.target) or 0):
            raise InputError(f"{cited.key}: the file has lines 1 to {count}")
    return list(dict.fromkeys(citations))


def without_commands(report: Report) -> Report:
    """There is no page to name in a command that would show a claim again."""
    pages = (replace(page, claims=tuple(replace(c, command="") for c in page.claims)) for page in report.pages)
    return replace(report, pages=tuple(pages))


def conclusion(report: Report) -> tuple[int, str]:
    """The exit status, and a line that says why."""
    verdicts = list(report.verdicts)
    if failed := [verdict.reason for verdict in verdicts if verdict.status == "fail"]:
        return FAILS, f"A value fails: {failed[0]}"
    if not report.pages[0].page.sentences[0].values:
        return CANNOT_TELL, "Cannot tell: the sentence holds no number or quoted message."
    if unsure := [verdict.reason for verdict in verdicts if verdict.status != "pass"]:
        return CANNOT_TELL, f"Cannot tell: {'. '.join(unsure)}"
    return PASSES, "Every value passes. The sentence's other words were not checked."
