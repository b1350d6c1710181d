"""Works out the edits that a report's findings call for, in the pages' files and in stats.json."""

import os
import re
from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from verifier.claims.facts.measurement import Result
from verifier.game.checkout import checkout_around
from verifier.judge.finding import Correction, Finding, Place
from verifier.judge.findings import findings_of
from verifier.pages.citations import parse_citation
from verifier.pages.model import Page, Sentence, Value
from verifier.pages.page_data import STATS
from verifier.pages.values import find_values
from verifier.pipeline.page_edits import EditedFile, NotEditable, PageEditor
from verifier.pipeline.stat_edits import set_stat
from verifier.pipeline.verification import Verification
from verifier.reports.wording import standing, version_text
from verifier.verdicts import PageVerdict, Report


@dataclass(frozen=True, slots=True)
class Fix:
    """One replacement. It is made in `file`, or else `left` says why not. Moving `verified` has no `finding`."""

    page: str
    footnotes: tuple[int, ...]
    words: str | None
    fix: str | None
    finding: Finding | None = None
    file: Path | None = None
    left: str = ""


class Fixer:
    """Makes the edits in memory. `files` are those that they change."""

    def __init__(self, verification: Verification, report: Report) -> None:
        self._verification, self._report = verification, report
        self._files: dict[Path, EditedFile] = {}
        self.fixes: list[Fix] = []
        places: dict[str, list[tuple[Finding, Place]]] = defaultdict(list)
        for finding in findings_of(report):
            for place in finding.places:
                places[place.page].append((finding, place))
        for page in report.pages:
            self._fix_page(page, places[page.page.slug])
            self._move_verified(page)

    @property
    def files(self) -> list[EditedFile]:
        return [file for file in self._files.values() if file.text != file.before]

    def _file(self, path: Path) -> EditedFile:
        if path.resolve() not in self._files:
            self._files[path.resolve()] = EditedFile(path)
        return self._files[path.resolve()]

    def _checkout(self, page: Page) -> Path | None:
        return self._verification.workspace.options.checkout or checkout_around(Path(page.origin))

    def _editor(self, page: PageVerdict) -> PageEditor:
        if page.outline or not os.path.isfile(page.page.origin):
            raise NotEditable("the page is not a file here")
        return PageEditor(self._file(Path(page.page.origin)), self._checkout(page.page))

    def _fix_page(self, verdicts: PageVerdict, places: list[tuple[Finding, Place]]) -> None:
        page, fixes = verdicts.page, []
        texts = {index: sentence.text for index, sentence in enumerate(page.sentences)}
        edited_from = {index: len(text) for index, text in texts.items()}
        wanted = [
            (finding, place, correction)
            for finding, place in places
            for correction in (
                [Correction(0, 0, finding.words, finding.fix)]
                if finding.kind == "citation"
                else place.corrections or [Correction(0, 0)]
            )
        ]
        wanted.sort(key=lambda one: (one[1].sentence or 0, one[2].start))
        for finding, place, one in reversed(wanted):
            file, left, index = Path(page.origin), "", place.sentence or 0
            try:
                if one.fix is None or one.words is None:
                    raise NotEditable("no replacement is known")
                editor = self._editor(verdicts)
                if finding.kind == "citation":
                    editor.replace_citation(one.words, one.fix, place.line or 1)
                elif any(value.stat for value in _values_in(page.sentences[index], one)):
                    file = self._fix_stat(page, place, one)
                elif one.end > edited_from[index]:
                    raise NotEditable("another fix changes these words")
                else:
                    texts[index] = editor.replace_words(texts[index], place.line or 1, one.start, one.end, one.fix)
                    edited_from[index] = one.start
            except NotEditable as error:
                left = str(error)
            fixes.append(Fix(page.slug, place.footnotes, one.words, one.fix, finding, None if left else file, left))
        self.fixes += reversed(fixes)

    def _fix_stat(self, page: Page, place: Place, correction: Correction) -> Path:
        """A restatement is the same stat in another unit, so it follows by itself."""
        old = _values_in(page.sentences[place.sentence or 0], correction)
        new = list(find_values(correction.fix or ""))
        changed = [(value, other) for value, other in zip(old, new, strict=False) if value.value != other.value]
        checkout = self._checkout(page)
        if len(old) != len(new) or not changed or checkout is None or len({(v.stat, v.stat_at) for v in old}) > 1:
            raise NotEditable("the words hold a stat, and more than its value has to change")
        file = self._file(checkout / STATS)
        before, ranged = file.text, len(old) > 1 and old[1].start - old[0].end <= len("–$")
        ends = dict(zip(old, ["min", "max"] if ranged else ["value"], strict=False))
        try:
            for value, other in [pair for pair in changed if pair[0] in ends] or changed:
                if value.kind != "number" and not re.fullmatch(r"1 in [\d,]+", other.text):
                    raise NotEditable(f"the stat {value.stat} cannot hold {other.text}")
                value, other = _as_stored(value), _as_stored(other)
                self._check_constant(page, place, value)
                set_stat(file, value, float(other.value) if isinstance(other.value, str) else other.value,
                         next((end for one, end in ends.items() if one.end == value.end), "value"))  # fmt: skip
        except NotEditable:
            file.text = before
            raise
        return file.path

    def _check_constant(self, page: Page, place: Place, value: Value) -> None:
        """A stat holds the code's constant. Where that is right, a value from play belongs in the sentence."""
        workspace, results = self._verification.workspace, self._results(page, place)
        if results and all(result.in_play for result in results):
            return
        advice = "write the words in its place"
        facts = [(result, workspace.library.facts.named(result.call.fact)) for result in results]
        if any(other.in_play == result.name for result, fact in facts for other in fact.spec.results.values()):
            raise NotEditable(f"this is the value in play, and the stat {value.stat} holds the constant; {advice}")
        if self._passes_elsewhere(value):
            raise NotEditable(f"the stat {value.stat} is right in another sentence; {advice}")
        if workspace.text is None or not value.stat_lines:
            raise NotEditable(f"without the game's lines, the stat {value.stat} may equal its constant")
        cited = map(parse_citation, value.stat_lines)
        code = [workspace.text.sources.get(one.target, "").split("\n")[one.first - 1 : one.last] for one in cited]
        numbers = re.findall(r"(?<![\w.\[])\d*\.?\d+", "\n".join(line for lines in code for line in lines))
        if not numbers or abs(float(value.value)) in map(float, numbers):
            raise NotEditable(f"the stat {value.stat} may equal its constant, which play differs from; {advice}")

    def _results(self, page: Page, place: Place) -> list[Result]:
        ids = {name.partition(".")[0] for name in place.claims}
        bindings = [one for bound in self._verification.pages if bound.page is page for one in bound.bindings]
        claims = [claim for one in bindings if one.sentence == place.sentence for claim in one.entry.claims]
        return [result for c in claims if c.spec.id in ids and c.measurement for result in c.measurement.results]

    def _passes_elsewhere(self, value: Value) -> bool:
        return any(
            (other.stat, other.stat_at) == (value.stat, value.stat_at) and (other.start, other.end) in claim.values
            for page in self._report.pages
            for claim in page.claims
            if claim.status == "pass" and not claim.caveat and claim.sentence is not None
            for other in page.page.sentences[claim.sentence].values
            if _as_stored(other).value == value.value
        )

    def _move_verified(self, page: PageVerdict) -> None:
        release, old = self._report.subject.release, page.page.port_version
        if not (release and release.version and old) or version_text(old) == version_text(release.version):
            return
        version, left = version_text(release.version) if old.startswith("v") else release.version, ""
        try:
            if not standing(self._report).startswith("verified against"):
                raise NotEditable("this run does not verify the release")
            if not page.footnotes or any(claim.status not in ("pass", "unchecked") for claim in page.claims):
                raise NotEditable("not everything on the page passes")
            if missing := sum(not (note.status == "pass" and note.on_release) for note in page.footnotes):
                raise NotEditable(f"{missing} of its footnotes did not pass on the release")
            self._editor(page).set_verified(version, date.today().isoformat())
        except NotEditable as error:
            left = str(error)
        file = None if left else Path(page.page.origin)
        self.fixes.append(Fix(page.page.slug, (), f"verified: {old}", f"verified: {version}", None, file, left))


def _values_in(sentence: Sentence, correction: Correction) -> list[Value]:
    return [value for value in sentence.values if value.start < correction.end and correction.start < value.end]


def _as_stored(value: Value) -> Value:
    """Odds are stored as the N of "1 in N"."""
    if value.kind != "odds" or isinstance(value.value, str) or not value.value:
        return value
    return replace(value, value=round(1 / value.value))
