"""A page's verdicts: its claims', those for whatever no claim covers, and each footnote's worst."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from verifier.claims.binding import Binding
from verifier.judge.acknowledgements import known_mistakes
from verifier.judge.carrying import audit_digest, outcome_of, unsupported, weakest
from verifier.judge.citations import CitationResult, Citations
from verifier.judge.claims import Judged, blank_verdict, judge_claims
from verifier.judge.release import claim_on_release, footnote_on_release, suspected_lines
from verifier.judge.remarks import idle_remarks
from verifier.observe.bound import BoundPage, notes_of
from verifier.observe.observer import Observed
from verifier.observe.workspace import Workspace
from verifier.pages.model import Citation, Footnote, Sentence
from verifier.verdicts import AuditOutcome, FootnoteVerdict, Method, PageVerdict, Verdict, worst

_WRONG = ("error", "fail", "stale")


class PageJudge:
    """`command` gives the command line that shows a claim, from its id. `release`: one was tried."""

    def __init__(
        self,
        workspace: Workspace,
        bound: BoundPage,
        observed: Mapping[str, Observed],
        shares: int,
        command: Callable[[str], str],
        release: bool = False,
    ) -> None:
        self._observed, self._release = observed, release
        self.bound, self.command, self._game = bound, command, workspace.profile.checksum
        self._borne_out: set[tuple[int, str]] = set()
        self._audits: dict[int, list[AuditOutcome]] = defaultdict(list)
        self.citations = Citations(workspace, bound, observed)
        self.bindings: dict[int | None, list[Binding]] = defaultdict(list)
        self.judged: dict[int, list[Judged]] = defaultdict(list)
        for binding in bound.bindings:
            self.bindings[binding.sentence].append(binding)
            if not binding.stale and binding.sentence in bound.sentences:
                self.judged[binding.sentence] += judge_claims(bound, binding, observed, shares)
        self.cited = {note for sentence in bound.sentences.values() for note in notes_of(sentence)}
        self.notes = [note for note in bound.page.footnotes if bound.only is None or note.number in self.cited]
        self.examined = {note.number: self.citations.examine(note.citation) for note in self.notes}

    def verdict(self) -> PageVerdict:
        bound = self.bound
        found = [verdict for index, sentence in bound.sentences.items() for verdict in self._sentence(index, sentence)]
        claims = list(self._named([*found, *self._lost(), *self._references(), *self._apparatus()]))
        of_note: dict[int, list[Verdict]] = defaultdict(list)
        for claim in claims:
            for number in claim.footnotes:
                of_note[number].append(claim)
        footnotes = tuple(self._footnote(note, of_note[note.number]) for note in self.notes)
        warnings = tuple(f"line {p.line}: {p.message}" for p in bound.page.problems if p.note is None)
        mistakes = known_mistakes(bound, self.judged, self._borne_out)
        keyed = any(binding.entry.keyed for binding in bound.bindings)
        advice = "take it out" if keyed else "`wikiproof extract PAGE --accept` removes it"
        warnings += tuple(
            f"{mistake.source}: {mistake.name} no longer applies; {advice}"
            for mistake in mistakes
            if mistake.applies is False
        )
        warnings += tuple(idle_remarks((one.claim, one.verdict) for own in self.judged.values() for one in own))
        return PageVerdict(bound.page, footnotes, tuple(claims), bound.outline, warnings, mistakes)

    def _sentence(self, index: int, sentence: Sentence) -> Iterator[Verdict]:
        bindings, judged = self.bindings[index], self.judged[index]
        if stale := [binding for binding in bindings if binding.stale]:
            for binding in stale:
                yield from self._stale(binding, notes_of(sentence))
            return
        yield from map(self._with_release, judged)
        waived = any(binding.entry.spec.no_claim for binding in bindings)
        miscited = {key: why for binding in bindings for key, why in binding.entry.spec.miscited.items()}
        new_notes = {pair for binding in bindings for pair in binding.new_notes}
        for clause in sentence.clauses:
            for number in (number for number in clause.notes if (clause, number) in new_notes):
                reason = "the citation is new; if it carries these words, run `wikiproof accept PAGE`"
                found = CitationResult(reason, "unchecked")
                yield replace(_about_citation("new", self.bound.citations[number], found, (number,)), sentence=index)
            accepted = [number for number in clause.notes if (clause, number) not in new_notes]
            if covering := [one for one in judged if clause in one.clauses and not one.claim.caveat]:
                yield from self._carried(index, accepted, covering, miscited)
            elif clause.notes or not (waived or any(clause in binding.waived for binding in bindings)):
                name = f"uncovered-{sentence.shape[:8]}"
                yield Verdict(name, "unchecked", "no claim covers these words", footnotes=clause.notes, sentence=index)
        # A slot is left out of the digest, so one that only another wording's claims compare could hold anything.
        idle = [value for one in bindings for name, value in one.slots.items() if name not in one.entry.compared]
        for value in idle if judged else ():
            notes = tuple(note for c in sentence.clauses if c.start <= value.start < c.end for note in c.notes)
            reason = (
                f"no claim of this wording compares {value.text}; `wikiproof extract PAGE --accept` accepts it as it is"
            )
            yield Verdict(f"uncovered-{sentence.shape[:8]}", "unchecked", reason, footnotes=notes, sentence=index)

    def _with_release(self, judged: Judged) -> Verdict:
        if not self._release:
            return judged.verdict
        cited = [self.bound.citations[note] for note in judged.verdict.footnotes if note in self.bound.citations]
        release = claim_on_release(judged.claim, cited, self._observed)
        suspected = suspected_lines(judged.claim, cited, self._observed) if judged.verdict.status == "pass" else ()
        verdict = replace(judged.verdict, release=replace(release, missing=(*release.missing, *suspected)))
        # With cases that the port never played, a verdict is the port's only if the port's values made it go wrong.
        engines = release.missing and (verdict.status == "pass" or verdict.acknowledged)
        return replace(verdict, evidence="live") if engines and verdict.evidence == "port" else verdict

    def _carried(
        self, index: int, notes: Iterable[int], covering: list[Judged], miscited: Mapping[str, str]
    ) -> Iterator[Verdict]:
        for number in notes:
            citation = self.bound.citations.get(number)
            if not citation or self.examined[number].status:
                continue
            audits, claims = self.bound.audits, (one.claim for one in covering)
            audit = audits.get(audit_digest(self._game, citation, claims)) if audits else None
            self._audits[number].append(outcome_of(audit))
            if examined := unsupported(citation, covering, audit):
                # An audit that noticed nothing cannot condemn a citation, but it bears out an editor who does.
                if audit and audit.changes and citation.key in miscited:
                    examined = replace(examined, status="fail")
                    self._borne_out.add((index, citation.key))
                known = miscited.get(citation.key, "") if examined.status == "fail" else ""
                verdict = _about_citation("carries", citation, examined, (number,), covering[0].verdict.method)
                ran = {place for one in covering for place in one.verdict.lines_run}
                verdict = replace(verdict, sentence=index, acknowledged=known, lines_run=tuple(sorted(ran)))
                yield replace(verdict, source=covering[0].claim.source, extracted=covering[0].claim.spec.extracted)

    def _stale(self, binding: Binding, notes: Iterable[int]) -> Iterator[Verdict]:
        """Its footnotes are also those of the entry's citations that are now on sentences with no claims."""
        entry, bound = binding.entry, self.bound
        orphans = [sentence for index, sentence in bound.sentences.items() if not self.bindings[index]]
        moved = [
            note for sentence in orphans for note in notes_of(sentence) if bound.keys.get(note) in entry.spec.cites
        ]
        if entry.spec.find:
            reason = "the claim has not been accepted yet"
        elif binding.changed:
            reason = binding.changed
        elif binding.sentence is None:
            reason = "the page no longer has the sentence that this claim was accepted for"
        else:
            reason = "the sentence or its citations changed since the claim was accepted"
        reason += f"; review it, then run `wikiproof {'accept PAGE' if entry.keyed else 'extract PAGE --accept'}`"
        for claim in entry.claims:
            if entry.keyed and claim.problems:
                yield blank_verdict(claim, "error", "; ".join(claim.problems), [*notes, *moved], binding.sentence)
            else:
                yield blank_verdict(claim, "stale", reason, [*notes, *moved], binding.sentence)
        if not entry.claims and binding.sentence is not None:
            name = f"uncovered-{bound.sentences[binding.sentence].shape[:8]}"
            yield Verdict(name, "stale", reason, "", tuple(notes), sentence=binding.sentence, source=entry.source)

    def _lost(self) -> Iterator[Verdict]:
        for binding in self.bindings[None]:
            for verdict in self._stale(binding, ()):
                if self.bound.only is None or verdict.footnotes:
                    yield verdict

    def _references(self) -> Iterator[Verdict]:
        for note in self.notes:
            if (examined := self.examined[note.number]).status:
                yield _about_citation("citation", note.citation, examined, (note.number,))
            if note.number not in self.cited:
                examined = CitationResult("never cited: no sentence of the page refers to this note", "unchecked")
                yield _about_citation("never-cited", note.citation, examined, (note.number,))
        for problem in self.bound.page.problems:
            if problem.note is not None and (self.bound.only is None or problem.note in self.cited):
                reason = f"line {problem.line}: {problem.message}"
                yield Verdict(f"note-{problem.note}", "fail", reason, footnotes=(problem.note,), method="source")

    def _apparatus(self) -> Iterator[Verdict]:
        """Excerpts, listed files, and clips that the page shows without citing them."""
        bound = self.bound
        for excerpt in bound.page.excerpts if bound.only is None else ():
            if (examined := self.citations.examine_excerpt(excerpt)).status:
                notes = tuple(number for number, key in bound.keys.items() if key == excerpt.citation.key)
                yield _about_citation("excerpt", excerpt.citation, examined, notes if examined.status == "fail" else ())
        for listed in bound.page.listed if bound.only is None else ():
            if (examined := self.citations.examine_listed(listed)).status:
                yield _about_citation(listed.field.replace("_", "-"), listed.citation, examined, ())
        for clip in dict.fromkeys(Citation("clip", s.clip) for s in bound.sentences.values() if s.clip):
            if clip.key not in bound.keys.values() and (examined := self.citations.examine(clip)).status:
                yield _about_citation("citation", clip, examined, ())

    def _named(self, verdicts: Iterable[Verdict]) -> Iterator[Verdict]:
        uses: Counter[str] = Counter()
        for verdict in verdicts:
            uses[verdict.id] += 1
            name = verdict.id + (f".{uses[verdict.id]}" if uses[verdict.id] > 1 else "")
            yield replace(verdict, id=name, command=self.command(name))

    def _footnote(self, note: Footnote, claims: list[Verdict]) -> FootnoteVerdict:
        status, examined = worst(claim.status for claim in claims), self.examined[note.number]
        wrong = [claim for claim in claims if claim.status in _WRONG]
        extracted = [claim for claim in claims if claim.extracted and claim.status == "pass"]
        values_pass = bool(extracted) and not wrong and not any(c.extracted and c.status != "pass" for c in claims)
        deciding = sorted((claim for claim in claims if claim.status == status), key=lambda c: bool(c.acknowledged))
        reason = deciding[0].reason
        if status == "pass" and extracted:
            status, reason = "unchecked", "its values pass, but no editor has accepted that the claims cover its words"
        elif status == "pass" and len(claims) > 1:
            reason = f"its {len(claims)} claims pass"
        if not examined.status and (note.citation.kind == "quirk" or status == "unchecked"):
            reason += f" ({examined.text})"
        known = bool(wrong) and all(claim.acknowledged for claim in wrong)
        names = tuple(claim.id for claim in claims)
        caveats = tuple(dict.fromkeys(claim.found or claim.reason for claim in claims if claim.caveat))
        release = footnote_on_release(claims) if self._release else None
        audit = weakest(self._audits[note.number]) if note.citation.kind == "gml" else None
        verdict = FootnoteVerdict(note.number, note.citation.key, status, reason, names, known, values_pass, caveats)
        return replace(verdict, release=release, audit=audit)


def _about_citation(
    what: str, citation: Citation, examined: CitationResult, notes: tuple[int, ...], method: Method | None = None
) -> Verdict:
    name = f"{what}-" + re.sub(r"[^a-z0-9]+", "-", citation.key.lower().replace(".gml", "")).strip("-")[:100]
    if examined.evidence and not method:
        method = "played" if citation.kind in ("replay", "clip") else "source"
    status = examined.status or "unchecked"
    return Verdict(name, status, examined.text, footnotes=notes, method=method, evidence=examined.evidence)
