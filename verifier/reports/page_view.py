"""What the HTML shows of one page, and of each place on it that makes a mistake."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from verifier.judge.finding import Correction, Finding, Place
from verifier.pages.model import Sentence
from verifier.reports import wording
from verifier.reports.article import TableRow, sections, with_corrections
from verifier.reports.evidence import PageEvidence
from verifier.reports.panels import Panel, panels_of
from verifier.verdicts import PageVerdict, Verdict, worst


@dataclass(frozen=True, slots=True)
class PictureView:
    still: str
    clip: str
    caption: str


@dataclass(frozen=True, slots=True)
class PlaceView:
    """A place of a finding. `anchor` leads to it in its `panel`, and `claim` is its first failing claim."""

    finding: Finding
    place: Place
    page: "PageView"
    panel: Panel
    anchor: str
    claim: Verdict

    @property
    def pieces(self) -> list[tuple[str, Correction | None]]:
        """The sentence, cut around its corrections. Empty without the page's text."""
        text = "" if self.place.sentence is None else self.page.rows[self.place.sentence].sentence.text
        pieces: list[tuple[str, Correction | None]] = []
        done = 0
        for one in sorted(self.place.corrections, key=lambda one: one.start):
            if one.start >= done:
                pieces += [(text[done : one.start], None), (text[one.start : one.end], one)]
                done = one.end
        return [*pieces, (text[done:], None)] if text else []


class PageView:
    def __init__(
        self,
        name: str,
        verdicts: PageVerdict,
        sources: Mapping[str, str] | None,
        figures: Mapping[str, PictureView],
        places: Sequence[tuple[Finding, Place]],
    ) -> None:
        self.verdicts, self.figures = verdicts, figures
        self.file = f"page-{name}.html"
        self.title = verdicts.page.title or verdicts.page.slug
        self.evidence = PageEvidence(verdicts, sources)
        self.tally = wording.Tally.of(verdicts.footnotes)
        self.panels = panels_of(verdicts, self.evidence)
        self.on_sentence: dict[int | None, list[Panel]] = defaultdict(list)
        self.of_note: dict[int | None, list[Panel]] = defaultdict(list)
        for panel in self.panels:
            self.on_sentence[panel.sentence].append(panel)
            self.of_note[panel.note.number if panel.note else None].append(panel)
        self.places: list[PlaceView] = []
        self.places_in: dict[str, list[PlaceView]] = defaultdict(list)
        for finding, place in places:
            self._add_place(finding, place)
        self.rows = [self._row(index, sentence) for index, sentence in enumerate(verdicts.page.sentences)]
        shown = [row for row in self.rows if row.words or row.abouts or self.on_sentence[row.index]]
        self.sections = list(sections(shown))
        self.shown_by = {name for panel in self.panels for name in panel.shown_by}
        self.has_claim_file = verdicts.outline or any(map(_is_written, verdicts.claims))

    @property
    def counts(self) -> Counter[str]:
        """The page's row of the index."""
        notes = self.verdicts.footnotes
        counts = Counter[str](note.status for note in notes)
        counts["findings"] = len({one.finding.id for one in self.places})
        counts["caveat"] = len({caveat for panel in self.panels for caveat in panel.caveats})
        counts["release"] = sum(note.status == "pass" and bool(note.on_release) for note in notes)
        return counts

    @property
    def cited(self) -> str:
        return " ".join(dict.fromkeys(note.citation.target for note in self.verdicts.page.footnotes))

    def marker(self, number: int, sentence: int) -> Panel | None:
        return next((panel for panel in self.of_note[number] if panel.sentence == sentence), None)

    def _add_place(self, finding: Finding, place: Place) -> None:
        holding = [(panel, claim) for panel in self.panels for claim in panel.claims if claim.id in place.claims]
        panel, claim = min(holding, key=lambda pair: pair[0].sentence != place.sentence)
        earlier = self.places_in[panel.anchor]
        anchor = f"{panel.anchor}_{len(earlier) + 1}" if earlier else panel.anchor
        self.places.append(PlaceView(finding, place, self, panel, anchor, claim))
        # The claims' other footnotes show the correction too.
        for name in dict.fromkeys(panel.anchor for panel, _ in holding):
            self.places_in[name].append(self.places[-1])

    def _row(self, index: int, sentence: Sentence) -> TableRow:
        claims = self.evidence.on_sentence[index]
        corrections = [c for one in self.places if one.place.sentence == index for c in one.place.corrections]
        words = with_corrections(sentence, self.evidence.words(index), corrections)
        status = worst([claim.status for claim in claims] + [one.status for one in words if one.status])
        abouts = list(dict.fromkeys(claim.about for claim in claims if claim.about))
        notes = list(dict.fromkeys(number for clause in sentence.clauses for number in clause.notes))
        shown_by = {status, *(name for panel in self.on_sentence[index] for name in panel.shown_by)}
        return TableRow(index, sentence, status, words, abouts, notes, " ".join(sorted(shown_by)))


def _is_written(claim: Verdict) -> bool:
    """Whether a claim file holds it. A rule's claim has no source, and a phrase's has the phrase."""
    return bool(claim.source) and Path(claim.source).parent.name != "phrases"
