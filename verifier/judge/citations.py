"""Whether what a citation names is there. This needs no claim; it can fail a footnote, and never pass one."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from engine import suggest
from verifier.language.experiment import NONE
from verifier.language.observation import shown
from verifier.observe.bound import BoundPage, story_of
from verifier.observe.observer import Observed
from verifier.observe.workspace import Workspace
from verifier.pages.model import Citation, Excerpt, Listed
from verifier.verdicts import Evidence, Status


@dataclass(frozen=True, slots=True)
class CitationResult:
    """With no status, nothing is wrong, and `text` says what was or could not be looked at."""

    text: str
    status: Status | None = None
    evidence: Evidence | None = None


def line_count(sources: Mapping[str, str], path: str) -> int:
    return sources[path].count("\n") if path in sources else -1


class Citations:
    def __init__(self, workspace: Workspace, bound: BoundPage, observed: Mapping[str, Observed]) -> None:
        self.workspace, self.observed = workspace, observed
        recording = bound.recording
        self._recorded = recording.lines if recording and recording.game == workspace.identity else {}

    def examine(self, citation: Citation) -> CitationResult:
        if citation.kind == "gml":
            found = [self._lines(one) for one in (replace(citation, stat=""), *citation.more)]
            return next((one for one in found if one.status), found[0])
        if story := story_of(citation):
            return self._story(citation, self.observed[story.key])
        if citation.kind == "quirk":
            return self._quirk(citation)
        if citation.kind == "room":
            return self._room(citation.target)
        return CitationResult("the note names no source lines, replay, clip, quirk or room", "unchecked")

    def examine_excerpt(self, excerpt: Excerpt) -> CitationResult:
        citation, examined, text = excerpt.citation, self._lines(excerpt.citation), self.workspace.text
        if examined.status or text is None:
            return CitationResult(examined.text, examined.status or "unchecked", examined.evidence)
        lines = text.sources[citation.target].split("\n")[citation.first - 1 : citation.last]
        if "".join("".join(lines).split()) != "".join(excerpt.text.split()):
            return CitationResult(f"the excerpt is not what {citation.key} says", "fail", "live")
        return CitationResult("the excerpt equals its lines")

    def examine_listed(self, listed: Listed) -> CitationResult:
        citation = listed.citation
        if listed.field == "pinned_by":
            return self._pinned(citation.target)
        return self.examine(citation) if citation.kind != "gml" else self._lines(citation, whole=not citation.last)

    def _pinned(self, name: str) -> CitationResult:
        """Only whether the file is there. A test may be named with no file, and a checkout may leave folders out."""
        checkout, file = self.workspace.checkout, re.match(r"(\w[\w./-]*)/[\w.-]+\.\w+", name)
        if checkout is None or file is None or ".." in file[1] or not os.path.isdir(checkout.folder / file[1]):
            return CitationResult(f"{name} could not be looked up")
        if checkout.find(file[0]) is None:
            return CitationResult(f"the quirk is pinned by {file[0]}, which the checkout does not have", "fail", "live")
        return CitationResult("the file that pins the quirk exists")

    def _lines(self, citation: Citation, *, whole: bool = False) -> CitationResult:
        text, path = self.workspace.text, citation.target
        count = line_count(text.sources, path) if text else self._recorded.get(path)
        evidence: Evidence = "live" if text else "recorded"
        if count is None:
            return CitationResult("without the game, the cited lines could not be looked up")
        if count < 0:
            return CitationResult(
                f"the game has no file {path}{suggest(path, text.sources if text else ())}", "fail", evidence
            )
        if not whole and not 1 <= citation.first <= citation.last <= count:
            return CitationResult(f"{citation.key} does not exist: the file has lines 1 to {count}", "fail", evidence)
        return CitationResult("the cited lines exist")

    @staticmethod
    def _story(citation: Citation, found: Observed) -> CitationResult:
        observation = found.observation
        if observation.missing:
            return CitationResult(observation.missing, "unchecked")
        if observation.broke or not observation.rows:
            return CitationResult(f"the {citation.kind} broke: {observation.broke}", "error", found.evidence)
        values = observation.rows[0].values
        if values.get("untrue") != NONE:
            return CitationResult(
                f"the {citation.kind}'s story does not hold: {values.get('untrue')}", "fail", found.evidence
            )
        return CitationResult(f"the {citation.kind}'s own story holds ({shown(values.get('facts', 0))} facts)")

    def _room(self, name: str) -> CitationResult:
        text = self.workspace.text
        if text is None:
            return CitationResult("without the game, the room could not be looked up")
        if name not in text.rooms:
            return CitationResult(f"the game has no room {name}{suggest(name, text.rooms)}", "fail", "live")
        return CitationResult("the room exists")

    def _quirk(self, citation: Citation) -> CitationResult:
        if self._quirks is None:
            return CitationResult(
                "judged on its sentences; the quirk's own text could not be read, with no docs/quirks.md"
            )
        rows = self._quirks.get(citation.target)
        if rows is None:
            return CitationResult(f"docs/quirks.md has no section {citation.target}", "fail", "live")
        for cited in citation.row.splitlines():
            if not any(row.startswith(_words(cited)) for row in rows):
                return CitationResult(
                    f"no row of docs/quirks.md §{citation.target} opens with: {cited}", "fail", "live"
                )
        if "\n" in citation.row:
            return CitationResult("judged on its sentences; each of the quirk's rows exists")
        return CitationResult(f"judged on its sentences; the quirk's {'row' if citation.row else 'section'} exists")

    @cached_property
    def _quirks(self) -> dict[str, list[str]] | None:
        """The words of each row or list item, by the number of its section and of each section around that."""
        text = self.workspace.checkout.quirks() if self.workspace.checkout else None
        if text is None:
            return None
        sections: dict[str, list[str]] = {}
        within: list[tuple[int, list[str]]] = []
        for block in re.split(r"\n(?=#|\||[-*] )", text):
            if heading := re.match(r"(#+) +(?:§ ?)?(\d+(?:\.\d+)*)?", block):
                within = [(depth, rows) for depth, rows in within if depth < len(heading[1])]
                within += [(len(heading[1]), sections.setdefault(heading[2], []))] if heading[2] else []
            else:
                for _, rows in within:
                    rows.append(_words(block))
        return sections


def _words(text: str) -> str:
    return re.sub(r"\W+", "", re.sub(r"\]\([^()\s]*\)", "", text)).lower()
