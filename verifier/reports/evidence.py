"""What the terminal and the HTML both show of a verdict: the sentence's words, the cited lines and the picture."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from verifier.pages.model import Citation, Clause, Sentence
from verifier.verdicts import FootnoteVerdict, PageVerdict, Status, Verdict, worst

MAX_CITED_LINES = 200


@dataclass(frozen=True, slots=True)
class Picture:
    """A still, and perhaps a clip, each as PNG or WebP."""

    still: bytes
    clip: bytes | None = None
    caption: str = ""


@dataclass(frozen=True, slots=True)
class SentencePart:
    """A stretch of a sentence with one status (None for bare punctuation), and the markers that follow it."""

    text: str
    status: Status | None
    compared: bool = False
    at_fault: bool = False
    notes: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class CitedLine:
    number: int
    text: str
    ran: bool


@dataclass(frozen=True, slots=True)
class CitedLines:
    """`lines` is empty without the game; `ran` is known even so. `left_out` counts the lines past the limit."""

    lines: tuple[CitedLine, ...]
    ran: tuple[int, ...]
    left_out: int = 0


class PageEvidence:
    """A page's verdicts, indexed by footnote and by sentence."""

    def __init__(self, verdicts: PageVerdict, sources: Mapping[str, str] | None = None) -> None:
        self.page = verdicts.page
        self.notes = {note.number: note for note in verdicts.footnotes}
        self.citations = {note.number: note.citation for note in self.page.footnotes}
        self.on_sentence: dict[int, list[Verdict]] = defaultdict(list)
        self.citing: dict[int, list[int]] = defaultdict(list)
        self._claims = {claim.id: claim for claim in verdicts.claims}
        self._note_lines = {note.number: note.line for note in self.page.footnotes}
        self._sources = sources or {}
        self._split: dict[str, list[str]] = {}
        for index, sentence in enumerate(self.page.sentences):
            for number in {number for clause in sentence.clauses for number in clause.notes}:
                self.citing[number].append(index)
        for claim in verdicts.claims:
            # A fault of a citation itself belongs to no one sentence, and leaves none that cites it green.
            cited_by = {index for number in claim.footnotes for index in self.citing[number]}
            for index in cited_by if claim.sentence is None else [claim.sentence]:
                self.on_sentence[index].append(claim)

    def claims_of(self, note: FootnoteVerdict) -> list[Verdict]:
        return [self._claims[name] for name in note.claims if name in self._claims]

    def sentence_of(self, claim: Verdict) -> Sentence | None:
        return None if claim.sentence is None else self.page.sentences[claim.sentence]

    def line_of(self, claim: Verdict) -> int | None:
        """The page's line for a claim: its sentence's, or else its footnote's."""
        if sentence := self.sentence_of(claim):
            return sentence.line
        return next((self._note_lines[number] for number in claim.footnotes if number in self._note_lines), None)

    def words(self, index: int) -> list[SentencePart]:
        return mark_words(self.page.sentences[index], self.on_sentence[index])

    def cited_lines(self, citation: Citation, claims: Iterable[Verdict]) -> CitedLines:
        places = (place.rpartition(":") for claim in claims for place in claim.lines_run)
        numbers = {int(line) for path, _, line in places if path == citation.target}
        first = max(citation.first, 1)
        ran = sorted(number for number in numbers if first <= number <= citation.last)
        if citation.target not in self._split:
            text = self._sources.get(citation.target)
            self._split[citation.target] = text.removesuffix("\n").split("\n") if text else []
        cited = self._split[citation.target][first - 1 : citation.last]
        texts = [line.expandtabs(4).rstrip() for line in cited[:MAX_CITED_LINES]]
        indent = min((len(line) - len(line.lstrip()) for line in texts if line), default=0)
        lines = tuple(CitedLine(number, line[indent:], number in numbers) for number, line in enumerate(texts, first))
        return CitedLines(lines, tuple(ran), len(cited) - len(lines))


def mark_words(sentence: Sentence, claims: Sequence[Verdict]) -> list[SentencePart]:
    """Cuts a sentence wherever its status changes. Words that no accepted claim covers are `unchecked`."""
    text = sentence.text
    clauses = sentence.clauses or (Clause(0, len(text)),)
    covering = {clause: [claim for claim in claims if _covers(claim, clause, clauses)] for clause in clauses}
    cuts = {0, len(text), *(cut for clause in clauses for cut in (clause.start, clause.end))}
    cuts.update(cut for claim in claims for span in (*claim.spans, *claim.values) for cut in span)
    words = []
    for start, end in pairwise(sorted(cut for cut in cuts if 0 <= cut <= len(text))):
        comparing = [claim for claim in claims if any(low <= start < high for low, high in claim.spans)]
        around = [claim for clause in clauses if clause.start <= start < clause.end for claim in covering[clause]]
        deciding = comparing + [claim for claim in around if not claim.spans and claim.status != "pass"]
        if comparing:
            status: Status | None = worst(claim.status for claim in deciding)
        elif any(character.isalnum() for character in text[start:end]):
            status = worst(_vouches(claim) for claim in around if claim.status != "pass" or not claim.extracted)
        else:
            status = None
        words.append(
            SentencePart(
                text[start:end],
                status,
                compared=any(low <= start < high for claim in claims for low, high in claim.values),
                at_fault=status is not None and any(claim.status == "fail" for claim in deciding),
                notes=tuple(number for clause in clauses if clause.end == end for number in clause.notes),
            )
        )
    return words


def _covers(claim: Verdict, clause: Clause, clauses: Sequence[Clause]) -> bool:
    if any(low < clause.end and clause.start < high for low, high in claim.spans):
        return True
    if claim.footnotes:
        return any(number in clause.notes for number in claim.footnotes)
    return not clause.notes or (claim.status != "pass" and not claim.spans and all(one.notes for one in clauses))


def _vouches(claim: Verdict) -> Status:
    """An extracted claim speaks for its values only, right or wrong."""
    return "unchecked" if claim.extracted and claim.spans else claim.status
