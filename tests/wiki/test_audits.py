"""Passing source footnotes are audited. `python -m tests.wiki.test_audits [PAGES CHECKOUT]` counts the audits."""

import sys
from collections import Counter
from pathlib import Path

from tests.wiki.test_findings_doc import recorded_report
from tests.wiki.test_recorded import FAILING
from verifier.judge.carrying import outcome_of
from verifier.observe.workspace import Options, Workspace
from verifier.pipeline.audit.survey import claimed_citations
from verifier.pipeline.verification import Verification

ADVICE = "run `wikiproof accept PAGE --all` on these pages"


def passing(report):
    return {
        (page.page.slug, note.number): note.audit
        for page in report.pages
        for note in page.footnotes
        if note.audit and note.status == "pass"
    }


def unaudited(report):
    return [place for place, audit in passing(report).items() if audit not in ("noticed", "nothing-to-change")]


def test_every_passing_source_footnote_notices_a_change(no_game):
    report = recorded_report()
    assert len(passing(report)) > 1000
    assert unaudited(report) == [], ADVICE


def test_so_do_those_of_the_first_pages_newer_wording(no_game, shared):
    pages = [str(shared / f"port/site/content/wiki/{slug}.mdx") for slug in FAILING]
    report = Verification.of(Workspace(Options()), pages).report()
    assert len(passing(report)) > 50
    assert unaudited(report) == [], ADVICE


def print_counts(pages=None, checkout=None):
    """Of the recorded outlines, or of a folder of pages. Clauses that share an audit count once."""
    workspace = Workspace(Options(checkout=checkout and Path(checkout)))
    verification = Verification.of(workspace, [pages] if pages else [])
    counts = Counter()
    for page in verification.pages:
        for digest, one in {one.digest: one for one in claimed_citations(workspace, page)}.items():
            kind = "written claims" if any(claim.by_editor for claim in one.claims) else "phrases"
            counts.update((column, outcome_of(page.audits.get(digest))) for column in (kind, "all"))
    counts.update(("passing footnotes", audit) for audit in passing(verification.report()).values())
    outcomes = ("noticed", "nothing-to-change", "unnoticed", "missing")
    print(f"{'':18}", *(f"{outcome:>18}" for outcome in outcomes))
    for kind in ("written claims", "phrases", "all", "passing footnotes"):
        print(f"{kind:18}", *(f"{counts[kind, outcome]:18}" for outcome in outcomes))


if __name__ == "__main__":
    print_counts(*sys.argv[1:])
