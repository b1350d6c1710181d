"""The words of a sentence that a failing claim puts at fault, and their replacement where that is sure."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from engine import GMLError, InputError, syntax
from verifier.judge.finding import Correction
from verifier.judge.restyle import agreeing, number_like, ratio_of, restyled
from verifier.language.evaluate import COMPARISONS, CONSTANTS
from verifier.language.expectation import names
from verifier.language.gml import bare, expression
from verifier.language.registry import OVER_RUNS
from verifier.pages.model import Sentence, Value
from verifier.pages.quantities import Quantity, read_quantities
from verifier.pages.typography import straighten
from verifier.verdicts import Check, Shown, Verdict


@dataclass(frozen=True, slots=True)
class _Use:
    """A check that may rest on the values with these indexes. `exact`: it observed just what they should say."""

    check: Check
    values: tuple[int, ...]
    exact: bool


class Corrector:
    """`claims` are all of the sentence's, since a value is replaced only if each that compares it wants the same."""

    def __init__(self, sentence: Sentence, claims: Sequence[Verdict]) -> None:
        self._sentence, self._claims = sentence, claims

    def corrections(self, claim: Verdict) -> list[Correction]:
        """The editor's words win, unless the page has lost them or the game now gives another value than their fix."""
        worked_out = list(dict.fromkeys(self._value(at) for at in self._indexes(claim.spans)))
        span = self._find(claim.words, claim) if claim.words else None
        if span is None:
            if claim.fix is not None and not claim.words and len(worked_out) == 1 and worked_out[0].fix is None:
                return [replace(worked_out[0], fix=claim.fix)]
            return worked_out
        text = self._sentence.text
        given = Correction(*span, text[span[0] : span[1]] or claim.words, claim.fix)
        sure = [one for one in worked_out if one.fix is not None]
        if sure and (claim.fix is None or not all(_holds_numbers(claim.fix, one.fix or "") for one in sure)):
            return worked_out
        return [given]

    def _find(self, words: str, claim: Verdict) -> tuple[int, int] | None:
        """Where the words stand, preferring the claim's own clause. An outline cannot tell, so it gives the claim's."""
        sentence = self._sentence
        if not sentence.text:
            return (claim.spans[0][0], claim.spans[-1][1]) if claim.spans else (0, 0)
        pattern = re.sub("(?:\\\\-|[–—])", "[-–—]", re.escape(" ".join(straighten(words).split())))
        pattern = (r"(?<!\w)" if words[:1].isalnum() else "") + pattern + (r"(?!\w)" if words[-1:].isalnum() else "")
        found = [match.span() for match in re.finditer(pattern, sentence.text, re.IGNORECASE)]
        clauses = [(c.start, c.end) for c in sentence.clauses if set(c.notes) & set(claim.footnotes)]
        for near in (claim.spans, clauses, [(0, len(sentence.text))]):
            if within := [span for span in found if any(span[0] < end and start < span[1] for start, end in near)]:
                return within[0] if len(within) == 1 else None
        return None

    def _indexes(self, spans: Sequence[tuple[int, int]]) -> list[int]:
        return [at for at, value in enumerate(self._sentence.values) if (value.start, value.end) in spans]

    @cached_property
    def _quantities(self) -> list[Quantity]:
        return read_quantities(self._sentence, {}) if self._sentence.text else []

    def _value(self, at: int) -> Correction:
        """A value with its unit and the rest of its range, and with its restatement if that is wrong too."""
        value, text = self._sentence.values[at], self._sentence.text
        for whole in self._quantities:
            parts = [whole, whole.restatement] if whole.restatement else [whole]
            if not any(at in part.at for part in parts):
                continue
            wrong = [part for part in parts if self._fails(part)] or parts
            fixes = [self._quantity(part) for part in wrong]
            start, end = wrong[0].start, wrong[-1].end + len(wrong) - 1
            # A restatement that nothing compares would be left saying the old amount.
            if None in fixes or not all(self._uses(index) for part in parts for index in part.at):
                return Correction(start, end, text[start:end])
            return Correction(start, end, text[start:end], fixes[0] if len(fixes) == 1 else "{} ({})".format(*fixes))
        return Correction(value.start, value.end, value.text, restyled(value, self._observed(at, (at,))))

    def _fails(self, quantity: Quantity) -> bool:
        return any(use.check.holds is False for at in quantity.at for use in self._uses(at))

    def _quantity(self, quantity: Quantity) -> str | None:
        text, values = self._sentence.text, [self._sentence.values[at] for at in quantity.at]
        if quantity.share:
            ratio = ratio_of(self._observed(quantity.at[0], quantity.at))
            trials = ratio and ratio[0] == values[0].value and number_like(values[1].text, ratio[1])
            return text[quantity.start : values[1].start] + trials if trials else None
        numbers, texts = list[Shown](), list[str | None]()
        for at, value in zip(quantity.at, values, strict=True):
            holds = all(use.check.holds for use in self._uses(at))
            numbers.append(value.value if holds else self._observed(at, (at,)))
            texts.append(value.text if holds else restyled(value, numbers[-1]))
        if None in texts or (quantity.ranged and not _ascending(*numbers)):
            return None
        between = text[values[0].end : values[-1].start]
        return between.join(map(str, texts)) + agreeing(text[values[-1].end : quantity.end], numbers[-1])

    def _observed(self, at: int, values: tuple[int, ...]) -> Shown:
        """What the game gave for a value, if every check of it fails and gave the same."""
        uses = self._uses(at)
        if not all(use.exact and use.values == values and use.check.holds is False for use in uses):
            return None
        observed = {use.check.observed for use in uses}
        return observed.pop() if len(observed) == 1 else None

    def _uses(self, at: int) -> list[_Use]:
        return [use for use in self._all_uses if at in use.values]

    @cached_property
    def _all_uses(self) -> list[_Use]:
        return [use for claim in self._claims if not claim.caveat for use in self._uses_by(claim)]

    def _uses_by(self, claim: Verdict) -> Iterator[_Use]:
        compared, values = self._indexes(claim.values), self._sentence.values
        for check in claim.checks if compared else ():
            node = _comparison(check.text)
            if node is None and re.search(r"\$\d|\bvalue\d", check.text):
                yield _Use(check, tuple(compared), exact=False)
            if node is None or not (named := [name for name in names(node.right) if name not in CONSTANTS]):
                continue
            numbered = [int(slot[1]) - 1 for name in named if (slot := re.fullmatch(r"value(\d+)", name))]
            if numbered and set(numbered) <= set(compared):
                used = numbered
                direct = bool(bare(node.right)) or re.search(r"== \(value\d+ / value\d+\)$", check.text) is not None
            elif direct := bool(bare(node.right)):
                used = [at for at in compared if _says(values[at], check.expected)]
                at_fault = [at for at in used if at in self._indexes(claim.spans)]
                used = at_fault if check.holds is False else used
                direct = len(used) == 1
            else:
                used = compared
            # A comparison of single runs stops at the first that disagrees, and a sample may have missed a value.
            sums_up = any(isinstance(p, syntax.Call) and p.name in OVER_RUNS.functions for p in syntax.walk(node.left))
            whole = claim.method != "sampled" and (claim.method != "enumerated" or sums_up)
            yield _Use(check, tuple(used), direct and whole and node.op == "==" and not claim.extracted)


def _comparison(text: str) -> syntax.Binary | None:
    try:
        node = expression(re.sub(r"\$(\d+)(?:\.low|\.high)?", r"amount_\1", text))  # in GML, `$1` is a number
    except (GMLError, InputError):
        return None
    return node if isinstance(node, syntax.Binary) and node.op in COMPARISONS else None


def _says(value: Value, expected: Shown) -> bool:
    if isinstance(value.value, str) or expected is None:
        return value.value == expected
    if isinstance(expected, str):
        odds = re.fullmatch(r"(\d+) in ([1-9]\d*)", expected)
        return odds is not None and abs(int(odds[1]) / int(odds[2]) - value.value) < 1e-9
    return abs(expected - value.value) < 1e-6


def _ascending(low: Shown, high: Shown) -> bool:
    return isinstance(low, int | float) and isinstance(high, int | float) and low < high


def _holds_numbers(text: str, other: str) -> bool:
    number = r"\d+(?:[.,]\d+)*"
    return set(re.findall(number, other)) <= set(re.findall(number, text))
