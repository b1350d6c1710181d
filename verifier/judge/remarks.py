"""What an item of format 2 adds to its claim's verdict: its sentence, its known mistake, and whether it is accepted."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from engine import GMLError, InputError, syntax
from verifier.claims.claim import Claim
from verifier.language.evaluate import evaluate
from verifier.language.gml import expression
from verifier.language.observation import Observation, Row, in_order, shown
from verifier.language.registry import OVER_RUNS
from verifier.verdicts import Verdict

MAX_LISTED = 4


def with_remarks(claim: Claim, verdict: Verdict, observation: Observation | None) -> Verdict:
    if (remarks := claim.remarks) is None:
        return verdict
    if remarks.says and observation and verdict.checks and (verdict.caveat or not remarks.caveat):
        try:
            verdict = replace(verdict, found=_filled(remarks.says, verdict, observation.rows))
        except (GMLError, InputError) as error:
            return replace(verdict, status="error", reason=f"{claim.source}: in its sentence: {error}")
        verdict = replace(verdict, reason=verdict.found) if verdict.caveat else verdict
    if verdict.status == "fail":
        verdict = replace(verdict, words=remarks.words, fix=remarks.fix, finding=remarks.finding)
        if remarks.known and not verdict.acknowledged:
            return replace(
                verdict, reason=f"{verdict.reason.rstrip('.')}. To acknowledge that, run `wikiproof accept PAGE`"
            )
    if verdict.status == "pass" and not remarks.accepted:
        reason = f"it holds, but has not been accepted; review it, then run `wikiproof accept PAGE` ({verdict.reason})"
        return replace(verdict, status="stale", reason=reason)
    return verdict


def idle_remarks(judged: Iterable[tuple[Claim, Verdict]]) -> Iterator[str]:
    """A warning for each `caveat` that found no exception."""
    by_item: dict[str, list[Verdict]] = defaultdict(list)
    for claim, verdict in judged:
        if claim.remarks and claim.remarks.caveat:
            by_item[claim.source].append(verdict)
    for source, verdicts in by_item.items():
        if all(one.checks and one.status in ("pass", "stale") and not one.caveat for one in verdicts):
            yield f"{source}: the `caveat` is not shown, since its item holds; expect what the page says"


def _filled(text: str, verdict: Verdict, rows: Sequence[Row]) -> str:
    def value(match: re.Match[str]) -> str:
        if not match[1].strip():
            return str(verdict.observed)
        node = expression(match[1])
        over_runs = any(
            isinstance(part, syntax.Call) and part.name in OVER_RUNS.functions for part in syntax.walk(node)
        )
        values = in_order(evaluate(node, row.case | row.values, rows) for row in (rows[:1] if over_runs else rows))
        texts = [one if isinstance(one, str) else f"{shown(round(one, 4 if abs(one) < 1 else 2)):,}" for one in values]
        if len(texts) > MAX_LISTED and not any(isinstance(one, str) for one in values):
            return f"{texts[0]}–{texts[-1]}"
        return " or ".join(filter(None, [", ".join(texts[:-1]), texts[-1]]))

    text = re.sub(r"\{([^{}]*)\}", value, text)
    return text[:1].upper() + text[1:] + ("" if text.rstrip('"').endswith((".", "!", "?")) else ".")
