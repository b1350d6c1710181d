"""The verdicts of one sentence's claims, from the page's values and the observations."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from engine import GMLError
from verifier.claims.binding import Binding, clauses_of
from verifier.claims.claim import Claim
from verifier.judge.checks import Outcome, outcomes
from verifier.judge.remarks import with_remarks
from verifier.language import gml
from verifier.language.experiment import NONE, Experiment
from verifier.language.observation import Observation, lines_within
from verifier.language.registry import LAYOUT
from verifier.observe.bound import BoundPage
from verifier.observe.observer import Observed
from verifier.pages.model import Clause, Value
from verifier.pages.values import is_doubtful
from verifier.verdicts import DecidingRun, Shown, Status, Verdict

MAX_REASONS = 3


@dataclass(frozen=True, slots=True)
class Judged:
    """`observation` is there only when the claim's runs gave values to compare."""

    claim: Claim
    verdict: Verdict
    clauses: tuple[Clause, ...]
    observation: Observation | None = None
    outcomes: tuple[Outcome, ...] = ()


def judge_claims(bound: BoundPage, binding: Binding, observed: Mapping[str, Observed], shares: int) -> list[Judged]:
    compared = [_compare(bound, binding, claim, observed, shares) for claim in binding.entry.claims]
    exact = [
        outcome
        for one in compared
        for outcome in one.outcomes
        if outcome.expectation.odds and outcome.check.sample is None and outcome.check.holds
    ]
    proved = {slot for outcome in exact for slot in outcome.expectation.slots}
    decided = [_decide(bound, binding, one, proved) if one.outcomes else one for one in compared]
    controlled = [(one, _controlled(one, binding.slots, observed, shares)) for one in decided]
    return [replace(one, verdict=with_remarks(one.claim, verdict, one.observation)) for one, verdict in controlled]


def blank_verdict(claim: Claim, status: Status, reason: str, notes: Iterable[int], sentence: int | None) -> Verdict:
    spec, method = claim.spec, claim.experiment.method if claim.experiment else None
    head = spec.id, status, reason, spec.about, tuple(sorted(set(notes)))
    return Verdict(*head, method=method, extracted=spec.extracted, sentence=sentence, source=claim.source)


def _compare(bound: BoundPage, binding: Binding, claim: Claim, observed: Mapping[str, Observed], shares: int) -> Judged:
    assert binding.sentence is not None
    clauses = tuple(clauses_of(claim, bound.sentences[binding.sentence], binding.slots, bound.keys))
    notes = [note for clause in clauses for note in clause.notes if (clause, note) not in binding.new_notes]
    verdict = blank_verdict(claim, "unchecked", claim.spec.unchecked, notes, binding.sentence)

    def broken(reason: str) -> Judged:
        # A rule's staging that breaks says nothing about the page.
        status: Status = "error" if claim.by_editor else "unchecked"
        return Judged(claim, replace(verdict, status=status, reason=reason), clauses)

    if claim.problems:
        return broken("; ".join(claim.problems))
    if not clauses:
        return broken("the sentence has several clauses; give `cites` to say which this claim is about")
    if claim.experiment is None:
        return Judged(claim, verdict, clauses)
    if doubtful := [value.text for name in claim.slots if is_doubtful(value := binding.slots[name])]:
        reason = f"{doubtful[0]} can be read as more than one number; write it in plain figures"
        return Judged(claim, replace(verdict, reason=reason), clauses)
    found = observed[claim.experiment.key]
    verdict, observation = replace(verdict, evidence=found.evidence), found.observation
    if observation.missing:
        return Judged(claim, replace(verdict, reason=observation.missing), clauses)
    if observation.broke:
        return broken(f"the run broke: {observation.broke}")
    if claim.measurement and (unmet := claim.measurement.unmet(observation.rows)):
        return Judged(claim, replace(verdict, reason=unmet), clauses)
    try:
        results = [
            outcome
            for expectation in claim.expectations
            for outcome in outcomes(expectation, claim.experiment, observation.rows, binding.slots, shares)
        ]
    except GMLError as error:
        return broken(error.cause)
    return Judged(claim, verdict, clauses, observation, tuple(results))


def _decide(bound: BoundPage, binding: Binding, judged: Judged, proved: set[str]) -> Judged:
    claim, observation = judged.claim, judged.observation
    assert claim.experiment and observation
    results = [_with_proof(outcome, proved) for outcome in judged.outcomes]
    failed = [outcome for outcome in results if outcome.check.holds is False]
    unsure = [outcome for outcome in results if outcome.check.holds is None]
    deciding = failed or unsure or [outcome for outcome in results if outcome.expectation.slots] or results
    status: Status = "fail" if failed else "unchecked" if unsure else "pass"
    reasons = list(dict.fromkeys(outcome.reason for outcome in deciding))
    reason = ". Also, ".join(reasons[: MAX_REASONS if failed else 1])
    if more := len(reasons) - MAX_REASONS if failed else len(results) - 1:
        reason += f", and {more} more {'like it' if failed else 'checks' if more > 1 else 'check'}" if more > 0 else ""
    if (
        failed and not failed[0].expectation.slots and failed[0].expectation.text not in claim.spec.about
    ):  # with no value of the page to quote, say what was at stake
        reason = f"{' '.join(claim.spec.about.split())}: {reason}"
    found = fact = ""
    if claim.measurement:
        from verifier.claims.facts.sentences import sentence

        found = " ".join(sentence(result, observation.rows) for result in claim.measurement.results)
        fact = ", ".join(map(str, claim.measurement.results))
        reason = reason if unsure and not failed else found
    if not claim.by_editor and any(outcome.check.observed == NONE for outcome in failed):
        status, reason = "unchecked", f"the staging that a rule chose did not bring it about: {reason}"
    if claim.doubt and status == "fail" and not claim.caveat:
        status, reason = "unchecked", f"{claim.doubt}: {reason}"
    at_fault = {slot for outcome in failed for slot in outcome.expectation.slots}
    slots = [binding.slots[name] for name in at_fault or (claim.slots if claim.spec.extracted else ())]
    row = deciding[0].row
    cited = [bound.citations[note] for note in judged.verdict.footnotes if note in bound.citations]
    ran = [(c.target, line) for c in cited for line in lines_within(observation.ran.get(c.target, ""), c.first, c.last)]
    verdict = replace(
        judged.verdict,
        status=status,
        reason=reason,
        expected=deciding[0].check.expected,
        observed=deciding[0].check.observed,
        spans=tuple(sorted((part.start, part.end) for part in slots or judged.clauses)),
        values=tuple(sorted((binding.slots[name].start, binding.slots[name].end) for name in claim.slots)),
        checks=tuple(outcome.check for outcome in results),
        timeline=tuple(sorted({m: None for ms in row.moments.values() for m in ms}, key=lambda m: m.frame)),
        lines_run=tuple(f"{path}:{line}" for path, line in sorted(set(ran))),
        deciding_run=_deciding_run(claim.experiment, deciding[0]),
        found=found,
        fact=fact,
    )
    if claim.caveat and status == "fail":
        return replace(judged, verdict=replace(verdict, status="pass", caveat=True))
    return replace(judged, verdict=_acknowledge(claim, verdict) if status == "fail" else verdict)


def _controlled(judged: Judged, slots: Mapping[str, Value], observed: Mapping[str, Observed], shares: int) -> Verdict:
    """A verdict that rests on nothing having happened needs a control run, in which something does."""
    claim, verdict, observation = judged.claim, judged.verdict, judged.observation
    if verdict.status != "pass" or claim.caveat or observation is None:
        return verdict
    if claim.measurement:
        if not all(result.is_nothing(observation.rows) for result in claim.measurement.results):
            return verdict
        if not claim.controls:
            return replace(verdict, status="unchecked", reason=f"{verdict.reason} But no control run backs that")
    if claim.remarks and claim.remarks.idle:
        reason = "this would also hold if nothing happened, so it needs a `control`, with which it does not hold"
        return replace(verdict, status="unchecked", reason=reason)
    for control in claim.controls:
        assert control.experiment
        run = observed[control.experiment.key].observation
        if run.broke and claim.remarks:
            return replace(verdict, status="error", reason=f"the control run broke: {run.broke}")
        if not _holds(control, slots, observed, shares):
            reason = f"nothing happened, but nor did it in the control run ({control.spec.about})"
            if control.contrary:
                reason = run.missing or f"it also holds in the control run ({control.spec.about}), so it shows nothing"
            return replace(verdict, status="unchecked", reason=reason)
    return verdict


def _holds(control: Claim, slots: Mapping[str, Value], observed: Mapping[str, Observed], shares: int) -> bool:
    assert control.experiment
    rows = observed[control.experiment.key].observation.rows
    if not rows or (control.measurement and control.measurement.unmet(rows)):
        return False
    try:
        found = [o for one in control.expectations for o in outcomes(one, control.experiment, rows, slots, shares)]
    except GMLError:
        return False
    if control.contrary:  # in each of its cases
        failing = {outcome.check.case for outcome in found if outcome.check.holds is False}
        return "" in failing or (bool(failing) and failing >= {outcome.check.case for outcome in found} - {""})
    return all(outcome.check.holds for outcome in found)


def _with_proof(outcome: Outcome, proved: set[str]) -> Outcome:
    """A sweep that is too small to confirm odds alone still backs an exact proof of the same odds."""
    slots = outcome.expectation.slots
    if outcome.check.holds is not None or not slots or not proved.issuperset(slots):
        return outcome
    reason = outcome.reason.replace("too wide to confirm them alone", "which agrees with the exact proof")
    return replace(outcome, check=replace(outcome.check, holds=True), reason=reason)


def _deciding_run(experiment: Experiment, outcome: Outcome) -> DecidingRun | None:
    if not experiment.played:
        return None
    row = outcome.row
    swept = bool(experiment.seeds or experiment.rolls)
    layout = _calls_any(experiment, LAYOUT.functions) or (swept and not _calls_any(experiment, ["steps"]))
    return DecidingRun(tuple(row.case.items()), row.seed, row.forced, row.frame, layout)


def _calls_any(experiment: Experiment, functions: Collection[str]) -> bool:
    """Whether its measures call one of these. Parsing is slow, so a measure that spells none of them is passed over."""
    spelt = re.compile(rf"\b(?:{'|'.join(functions)})\b")
    texts = filter(spelt.search, experiment.measures.values())
    return not gml.calls(map(gml.expression, texts)).isdisjoint(functions)


def _acknowledge(claim: Claim, verdict: Verdict) -> Verdict:
    known = claim.spec.acknowledged
    if known is None:
        return verdict
    if (now := failure_of(verdict)) == (known.expected, known.observed, known.checks):
        return replace(verdict, acknowledged=" ".join(known.why.split()))
    lapsed = f"expected: {now[0]}, observed: {now[1]}, checks: {now[2]}"
    return replace(verdict, reason=f"{verdict.reason}. The claim acknowledges another failure; this one is {lapsed}")


def failure_of(verdict: Verdict) -> tuple[str, str, int]:
    """What its failing checks expected and observed, and how many they are."""
    failed = [check for check in verdict.checks if check.holds is False]
    return _listed([check.expected for check in failed]), _listed([check.observed for check in failed]), len(failed)


def _listed(values: Sequence[Shown]) -> str:
    return "; ".join(dict.fromkeys(map(str, values)))
