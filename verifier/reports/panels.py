"""A page's evidence, parted into what each of its markers opens."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from verifier.reports import wording
from verifier.reports.evidence import PageEvidence
from verifier.reports.folder import unique_names
from verifier.verdicts import FootnoteVerdict, PageVerdict, Verdict, worst

MAX_OPEN_PASSES = 3


@dataclass(frozen=True, slots=True)
class Panel:
    """The claims of one footnote on one sentence; or with no `note`, a sentence's claims that have no footnote.

    `judged` is the verdict on those claims alone. They come worst first.
    """

    anchor: str
    note: FootnoteVerdict | None
    sentence: int | None
    judged: wording.Judged
    claims: list[Verdict]

    @property
    def title(self) -> str:
        return f"Footnote {self.note.number}" if self.note else "No footnote"

    @property
    def caveats(self) -> list[str]:
        own = [claim.found or claim.reason for claim in self.claims if claim.caveat and claim.status == "pass"]
        return list(dict.fromkeys([*own, *(self.judged.caveats if isinstance(self.judged, FootnoteVerdict) else ())]))

    @property
    def folded(self) -> list[Verdict]:
        """Many claims that only pass are shown in a line each, after the first."""
        passing = [claim for claim in self.claims if claim.status == "pass" and not claim.caveat]
        return passing[1:] if len(passing) > MAX_OPEN_PASSES else []

    @property
    def unfolded(self) -> list[Verdict]:
        return self.claims[: len(self.claims) - len(self.folded)]

    @property
    def shown_by(self) -> set[str]:
        """The filters that keep it."""
        names: set[str] = {self.judged.status}
        if self.caveats:
            names.add("caveat")
        if any(claim.status == "fail" and not claim.acknowledged for claim in self.claims):
            names.add("new")
        if self.note and self.note.on_release is False:
            names.add("off-release")
        return names


def panels_of(verdicts: PageVerdict, evidence: PageEvidence) -> list[Panel]:
    """Every claim is in at least one."""
    panels = [panel for note in verdicts.footnotes for panel in _of_footnote(note, evidence)]
    placed = {claim.id for panel in panels for claim in panel.claims}
    groups: dict[int | str, list[Verdict]] = defaultdict(list)
    for claim in verdicts.claims:
        if claim.id not in placed:
            groups[claim.id if claim.sentence is None else claim.sentence].append(claim)
    for name, group in zip(unique_names(group[0].id for group in groups.values()), groups.values(), strict=True):
        claims = _in_order(group)
        panels.append(Panel(f"claim-{name}", None, group[0].sentence, claims[0], claims))
    return panels


def _of_footnote(note: FootnoteVerdict, evidence: PageEvidence) -> Iterator[Panel]:
    claims, citing = _in_order(evidence.claims_of(note)), evidence.citing[note.number]
    if len(citing) < 2:
        yield Panel(f"note-{note.number}", note, citing[0] if citing else None, note, claims)
        return
    for use, index in enumerate(citing, 1):
        own = [claim for claim in claims if claim.sentence == index or claim.sentence not in citing]
        anchor = f"note-{note.number}" if use == 1 else f"note-{note.number}-{use}"
        yield Panel(anchor, note, index, _on_one_sentence(note, own), own)


def _on_one_sentence(note: FootnoteVerdict, claims: Sequence[Verdict]) -> FootnoteVerdict:
    status = worst(claim.status for claim in claims)
    wrong = [claim for claim in claims if claim.status in wording.WRONG]
    values_pass = not wrong and {claim.status for claim in claims if claim.extracted} == {"pass"}
    reason = next((claim.reason for claim in claims if claim.status == status), "no claim covers these words")
    if status == "pass" and values_pass:
        status, reason = "unchecked", "its values pass, but no editor has accepted that the claims cover its words"
    known = bool(wrong) and all(claim.acknowledged for claim in wrong)
    return replace(note, status=status, reason=reason, acknowledged=known, values_pass=values_pass, caveats=())


def _in_order(claims: Sequence[Verdict]) -> list[Verdict]:
    return wording.faults_first(sorted(claims, key=lambda claim: not claim.caveat))
