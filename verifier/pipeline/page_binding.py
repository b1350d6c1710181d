"""Gives each clause of a page its claims: the written ones, then those of phrases, then those of citations."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from engine import InputError
from verifier.claims.binding import Binding, covered_clauses
from verifier.claims.phrased import PhrasedStatement, recorded_bindings
from verifier.claims.recording import FOLDER, Recording, read_recording
from verifier.extract.tags import sentence_tags
from verifier.observe.bound import BoundPage
from verifier.observe.workspace import Workspace
from verifier.pages.model import Page, Sentence
from verifier.pipeline import pickles

Wanted = Callable[[Sentence, str], bool]
"""Takes a sentence, and the tag that the ids of its claims hold."""

_Phrased = tuple[PhrasedStatement, ...] | None
"""What an outline's recording says that phrases made of it. None for a page that has its words."""


def bind_page(
    workspace: Workspace, page: Page | str, wanted: Wanted | None = None, bindings: Sequence[Binding] | None = None
) -> BoundPage:
    """A slug stands for its recorded outline. `wanted` picks the sentences that get claims by their citations.

    `bindings` stand in for those of the claim file.
    """
    library, outline = workspace.library, isinstance(page, str)
    slug = page if isinstance(page, str) else page.slug
    recording: Recording | None = None
    if (outline or not workspace.live) and (path := library.find(f"{FOLDER}/{slug}.json")):
        recording = earlier_recording(path) if workspace.recording and not outline else read_recording(path)
    if isinstance(page, str):
        assert recording
        page = recording.page
    if any(note.citation.stat for note in page.footnotes):
        from verifier.extract.stats import stat_bindings

        sources = workspace.text.sources if workspace.text else None
        return BoundPage(page, tuple(stat_bindings(page, library.facts, sources)))
    phrased = recording.phrased if recording and outline else None
    if bindings is None:
        bound, automatic = _from_cache(workspace, page, phrased)
    else:
        bound, automatic = _written_and_read(workspace, page, phrased, bindings)
    by_citation = _citation_bindings(workspace, page, bound.bindings, wanted) if automatic else []
    return replace(bound, page=page, bindings=(*bound.bindings, *by_citation), recording=recording)


def _from_cache(workspace: Workspace, page: Page, phrased: _Phrased) -> tuple[BoundPage, bool]:
    """Making a page's claims takes longer than all the rest of a `check`, so they are kept until a file changes."""
    key = pickles.key_of(
        "bindings", workspace.library.digest, workspace.identity, bool(workspace.game), repr((page, phrased))
    )
    kept = None if workspace.options.no_cache else pickles.load(key)
    if kept:
        bindings, audits, automatic = kept
        return BoundPage(page, bindings, outline=phrased is not None, audits=audits), automatic
    bound, automatic = _written_and_read(workspace, page, phrased)
    for request in bound.requests():
        _ = request.experiment.key  # worked out now, so that it is kept too
    pickles.store(key, (bound.bindings, bound.audits, automatic))
    return bound, automatic


def _written_and_read(
    workspace: Workspace, page: Page, phrased: _Phrased, bindings: Sequence[Binding] | None = None
) -> tuple[BoundPage, bool]:
    """The page with the claims of its file and of phrases, and whether it may have claims that no editor wrote."""
    library, outline = workspace.library, phrased is not None
    document = library.claim_file(page.slug, pass_over=True)
    if bindings is None:
        bindings = library.bind(document, page, workspace) if document else []
    if automatic := (document is None or document.model.format > 1) and not outline:
        bindings = [*bindings, *automatic_bindings(workspace, page, bindings)]
    elif phrased:
        bindings = [*bindings, *recorded_bindings(page, phrased, library.facts, covered_clauses(page, bindings))]
    audits = library.lock(page.slug).audits if document and document.model.format > 1 else ()
    return BoundPage(page, tuple(bindings), outline=outline, audits={one.digest: one for one in audits}), automatic


def automatic_bindings(workspace: Workspace, page: Page, written: Sequence[Binding]) -> list[Binding]:
    """Claims that need no editor, for the clauses that no editor has spoken for. A sentence may have several."""
    from verifier.extract.phrases.reader import PhraseReader

    covered = covered_clauses(page, written)
    return PhraseReader(workspace.library, page).bindings(lambda *place: place not in covered)


def _citation_bindings(
    workspace: Workspace, page: Page, made: Sequence[Binding], wanted: Wanted | None
) -> list[Binding]:
    covered, tags = covered_clauses(page, made), sentence_tags(page)
    open_ = {
        (index, clause)
        for index, sentence in enumerate(page.sentences)
        if sentence.values and (wanted is None or wanted(sentence, tags[index]))
        for clause in range(len(sentence.clauses))
        if (index, clause) not in covered
    }
    if not open_:
        return []
    from verifier.extract.citation.reader import CitationReader
    from verifier.extract.phrases.reader import PhraseReader

    reader = CitationReader(workspace.fact_index, PhraseReader(workspace.library, page))
    return reader.bindings(lambda *place: place in open_)


def earlier_recording(path: Path) -> Recording | None:
    """None if it is absent or damaged, since recording again is how a damaged one is mended."""
    try:
        return read_recording(path)
    except InputError:
        return None
