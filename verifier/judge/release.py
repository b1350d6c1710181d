"""Whether a claim, and a footnote, was shown on the release that was tried."""

from collections.abc import Iterator, Mapping, Sequence

from engine import Branch
from verifier.claims.claim import Claim
from verifier.language.checks import uses
from verifier.language.gml import expression
from verifier.language.observation import Observation, branches_within, lines_within, pack_lines
from verifier.language.registry import SOURCE
from verifier.observe.observer import Observed
from verifier.pages.model import Citation
from verifier.verdicts import ReleaseEvidence, Verdict

MAX_REASONS = 3


def claim_on_release(claim: Claim, cited: Sequence[Citation], observed: Mapping[str, Observed]) -> ReleaseEvidence:
    """Its controls count too, where it needs them."""
    experiment = claim.experiment
    if experiment is None or experiment.key not in observed:
        return ReleaseEvidence(0, ("nothing was played for it",))
    found = observed[experiment.key]
    reads_source = any(uses(expression(text), SOURCE, experiment.functions) for text in experiment.measures.values())
    if reads_source or found.release is None:
        return ReleaseEvidence(0, ("it reads the source's text, which is about no release",))
    runs = len(found.release.runs)
    missing = list(found.release.missing or _lines_missing(cited, found.observation, found.release.runs))
    rows = found.observation.rows
    if not claim.measurement or (rows and all(result.is_nothing(rows) for result in claim.measurement.results)):
        for control in claim.controls:
            evidence = claim_on_release(control, (), observed)
            runs += evidence.runs
            missing += [f"its control: {reason}" for reason in evidence.missing]
    return ReleaseEvidence(runs, tuple(missing))


def suspected_lines(claim: Claim, cited: Sequence[Citation], observed: Mapping[str, Observed]) -> tuple[str, ...]:
    """The first of the cited lines that may be why the port differs, as a reason why a pass is not on the release."""
    found = observed.get(claim.experiment.key) if claim.experiment else None
    places = [place for citation in cited if citation.kind == "gml" for place in (citation, *citation.more)]
    for where, suspects in found.release.suspects if found and found.release else ():
        for place in places:
            if lines := lines_within(suspects.get(place.target, ""), place.first, place.last):
                return (f"the port first differs in {where}, which runs {place.target}:{pack_lines(lines)}",)
    return ()


def footnote_on_release(claims: Sequence[Verdict]) -> ReleaseEvidence:
    runs, missing = 0, list[str]()
    for claim in claims:
        evidence = claim.release or ReleaseEvidence(0, (claim.reason,))
        runs += evidence.runs
        missing += [f"{claim.id}: {reason}" for reason in evidence.missing[:MAX_REASONS]]
        if (more := len(evidence.missing) - MAX_REASONS) > 0:
            missing[-1] += f", and {more} more"
    return ReleaseEvidence(runs, tuple(missing) if claims else ("it has no claim",))


def _lines_missing(cited: Sequence[Citation], own: Observation, runs: Sequence[Observation]) -> Iterator[str]:
    """The cited lines that carry the claim must run in the release's replays, and fall each way that they do in the
    claim's own runs. One must carry there too.
    """

    def within(citation: Citation, *tables: Mapping[str, str]) -> set[int]:
        packed = ",".join(table.get(citation.target, "") for table in tables)
        return set(lines_within(packed, citation.first, citation.last))

    def taken(citation: Citation, *observations: Observation) -> set[Branch]:
        packed = ",".join(one.branches.get(citation.target, "") for one in observations)
        return branches_within(packed, citation.first, citation.last)

    for citation in (place for one in cited for place in (one, *one.more)):
        if citation.kind == "room" and citation.target in own.rooms:
            if not any(citation.target in run.rooms for run in runs):
                yield f"none of its replays ends in {citation.target}"
        elif citation.kind == "gml" and (carrying := within(citation, own.carriers)):
            if idle := (carrying & within(citation, own.ran)) - within(citation, *(run.ran for run in runs)):
                yield f"none of its replays runs {citation.target}:{pack_lines(idle)}"
            elif untaken := taken(citation, own) - taken(citation, *runs):
                line, _, entered = min(untaken)
                way = "enters the body of" if entered else "finds the condition false at"
                yield f"none of its replays {way} {citation.target}:{line}"
            elif not within(citation, *(run.carriers for run in runs)):
                yield f"{citation.key} does not carry what its replays measure"
