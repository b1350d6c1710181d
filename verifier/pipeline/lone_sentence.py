"""Checks one sentence that is on no page."""

from collections.abc import Sequence
from dataclasses import replace

from engine import InputError, suggest
from verifier.extract.citation.reader import MAX_CHARACTERS, CitationReader
from verifier.extract.phrases.reader import PhraseReader
from verifier.judge.citations import line_count
from verifier.observe.bound import BoundPage
from verifier.observe.workspace import Workspace
from verifier.pages import make_sentence, parse_citation
from verifier.pages.model import Citation, Footnote, Page
from verifier.pipeline.verification import Verification
from verifier.verdicts import Report

PASSES, FAILS, CANNOT_TELL = 0, 1, 3


def lone_sentence(workspace: Workspace, citations: Sequence[Citation], text: str) -> Verification:
    """Its subject is the thing whose files are cited, if that is one."""
    if not text.strip() or len(text) > MAX_CHARACTERS:
        raise InputError(f"give a sentence of up to {MAX_CHARACTERS:,} characters")
    notes = tuple(Footnote(number, cited) for number, cited in enumerate(citations, 1))
    sentence = replace(make_sentence(text, [note.number for note in notes]), headings=(), lead_in=-1)
    page, things = Page("sentence", "", "the sentence", (sentence,), notes), workspace.library.facts.things
    owners = {thing.slug for cited in citations if (thing := things.of_file(cited.target))}
    phrased = PhraseReader(workspace.library, page, owners.pop() if len(owners) == 1 else "").bindings()
    reader = CitationReader(workspace.fact_index, PhraseReader(workspace.library, page))
    doubted = any(claim.doubt for binding in phrased for claim in binding.entry.claims)
    cited = reader.bindings(lambda *_: doubted or not phrased)
    # The citation may settle what the words alone leave open.
    decided = cited and all(claim.experiment for binding in cited for claim in binding.entry.claims)
    bindings = cited if decided or not phrased else phrased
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
    if not any(verdict.status == "pass" for verdict in verdicts) and not report.pages[0].page.sentences[0].values:
        return CANNOT_TELL, "Cannot tell: the sentence holds no number or quoted message."
    if unsure := [verdict.reason for verdict in verdicts if verdict.status != "pass"]:
        return CANNOT_TELL, f"Cannot tell: {'. '.join(unsure)}"
    if not any(verdict.extracted for verdict in verdicts):
        return PASSES, "Every word was read, and the game agrees."
    return PASSES, "Every value passes. The sentence's other words were not checked."
