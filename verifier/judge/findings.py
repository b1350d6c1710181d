"""Gathers a report's failing claims into findings: one for each mistake, with every place that makes it."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace

from verifier.judge.corrections import Corrector
from verifier.judge.finding import Correction, Finding, Place
from verifier.judge.found import as_sentence, found_by
from verifier.verdicts import PageVerdict, Report, Verdict

_OF_CITATION = re.compile(r"(?:carries|citation|excerpt|note|sources|where|pinned-by|rows)-")
_RIGHT_LINES = re.compile(r"; it comes from ([^\s,]+:\d+(?:-\d+)?)$")


@dataclass(frozen=True, slots=True)
class _Failure:
    """`number` is its page's place in the report, since two pages may have one slug."""

    number: int
    page: PageVerdict
    claim: Verdict
    corrections: tuple[Correction, ...]

    @property
    def of_citation(self) -> bool:
        return not (self.claim.checks or self.claim.about) and _OF_CITATION.match(self.claim.id) is not None


def findings_of(report: Report) -> tuple[Finding, ...]:
    """New mistakes first, then the known ones, each in the order of the pages."""
    failures = [failure for number, page in enumerate(report.pages) for failure in _failures(number, page)]
    if (release := report.subject.release) and not release.agreed:  # the port may be what is wrong
        failures = [_without_fixes(one) if one.claim.evidence == "port" else one for one in failures]
    groups = _grouped(failures)
    taken = {failure.claim.finding for failure in failures}
    findings = []
    for group in groups:
        name = next((failure.claim.finding for failure in group if failure.claim.finding), "")
        name = name or next(one for one in _names(group[0]) if one not in taken)
        taken.add(name)
        findings.append(_finding(name, group))
    return tuple(sorted(findings, key=lambda finding: finding.known))


def _failures(number: int, page: PageVerdict) -> Iterator[_Failure]:
    correctors: dict[int, Corrector] = {}
    for claim in (claim for claim in page.claims if claim.status == "fail"):
        if (index := claim.sentence) is None:
            yield _Failure(number, page, claim, ())
            continue
        if index not in correctors:
            correctors[index] = Corrector(page.page.sentences[index], [c for c in page.claims if c.sentence == index])
        yield _Failure(number, page, claim, tuple(correctors[index].corrections(claim)))


def _without_fixes(failure: _Failure) -> _Failure:
    return replace(failure, corrections=tuple(replace(one, fix=None) for one in failure.corrections))


def _names(failure: _Failure) -> Iterator[str]:
    yield failure.claim.id
    yield (name := f"{failure.page.page.slug}-{failure.claim.id}")
    yield from (f"{name}-{count}" for count in range(2, 1 << 30))


def _grouped(failures: Sequence[_Failure]) -> list[list[_Failure]]:
    """Failures that share a key are one mistake, unless editors gave them different ids."""
    leader = list(range(len(failures)))
    named = [failure.claim.finding for failure in failures]

    def leader_of(at: int) -> int:
        while leader[at] != at:
            at = leader[at]
        return at

    first: dict[Hashable, int] = {}
    for at, failure in enumerate(failures):
        for key in _keys(failure):
            one, other = sorted((leader_of(first.setdefault(key, at)), leader_of(at)))
            if len({named[one], named[other]} - {""}) < 2:
                leader[other], named[one] = one, named[one] or named[other]
    groups: dict[int, list[_Failure]] = defaultdict(list)
    for at, failure in enumerate(failures):
        groups[leader_of(at)].append(failure)
    return list(groups.values())


def _keys(failure: _Failure) -> Iterator[Hashable]:
    claim = failure.claim
    if failure.of_citation:
        if claim.id.startswith("citation-"):
            yield "citation", claim.id, claim.reason
        return
    if claim.finding:
        yield "id", claim.finding
    failed = [check for check in claim.checks if check.holds is False]
    values = frozenset((check.expected, check.observed) for check in failed)
    valued = bool(set(claim.spans) & set(claim.values))
    if claim.fact:
        yield "fact", claim.fact, values, valued or frozenset(check.text for check in failed)
    elif valued and (lines := [moment.at for moment in claim.timeline if moment.at]):
        yield "measurement", lines[-1], values
    if claim.acknowledged and not claim.found:
        yield "reason", claim.acknowledged
    if claim.sentence is not None:
        here = failure.number, claim.sentence
        yield "words", here, tuple((one.start, one.end, one.words) for one in failure.corrections) or claim.spans
        if claim.fact and claim.source:
            yield "statement", here, claim.source, claim.footnotes, claim.fact.partition("(")[0], claim.values


def _finding(name: str, group: Sequence[_Failure]) -> Finding:
    by_place: dict[tuple[int, int | None], list[_Failure]] = defaultdict(list)
    for failure in group:
        by_place[failure.number, failure.claim.sentence].append(failure)
    places = tuple(map(_place, by_place.values()))
    known = all(failure.claim.acknowledged for failure in group)
    if group[0].of_citation:
        claim = group[0].claim
        found = " ".join(as_sentence(text) for text in (claim.acknowledged, claim.reason) if text)
        return Finding(name, known, places, found, *_citations(group[0]), "citation")
    first = next((one for place in places for one in place.corrections), Correction(0, 0))
    return Finding(name, known, places, found_by([failure.claim for failure in group]), first.words, first.fix)


def _place(failures: Sequence[_Failure]) -> Place:
    page, index = failures[0].page.page, failures[0].claim.sentence
    notes = tuple(sorted({number for failure in failures for number in failure.claim.footnotes}))
    line = next((note.line for note in page.footnotes if note.number in notes), None)
    by_words: dict[Correction, set[str]] = {}
    for one in (one for failure in failures for one in failure.corrections):
        by_words.setdefault(replace(one, fix=None), set()).update([] if one.fix is None else [one.fix])
    corrections = [replace(one, fix=min(fixes) if len(fixes) == 1 else None) for one, fixes in by_words.items()]
    return Place(
        page.slug,
        notes,
        line if index is None else page.sentences[index].line,
        tuple(failure.claim.id for failure in failures),
        index,
        tuple(sorted(corrections, key=lambda one: one.start)),
    )


def _citations(failure: _Failure) -> tuple[str | None, str | None]:
    """The citation at fault, and the right one: the one place that brings it about, if nothing else cites the note."""
    page, claim = failure.page.page, failure.claim
    cited = [note.citation.key for note in page.footnotes if note.number in claim.footnotes]
    if len(cited) != 1 or not claim.id.startswith(("carries-", "citation-")):
        return None, None
    citing = [clause for one in page.sentences for clause in one.clauses if claim.footnotes[0] in clause.notes]
    right = _RIGHT_LINES.search(claim.reason)
    return cited[0], right[1] if right and len(citing) == 1 else None
