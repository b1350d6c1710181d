"""Gives each sentence of a page its extracted entry, from the cache where it can."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine import InputError, read_text
from verifier.claims.binding import Binding, bind
from verifier.claims.schema import ClaimFile
from verifier.extract.entries import claim_file_text, entry_lines
from verifier.extract.passage import Passage, passages
from verifier.game.gamefile import NO_GAME
from verifier.observe.workspace import Workspace
from verifier.pages.model import Page, Problem, Sentence
from verifier.runs.version import code_digest
from verifier.support.cache import digest
from verifier.support.document import read_document

if TYPE_CHECKING:
    from verifier.extract.attempts import Trials
    from verifier.extract.code import Code

MAX_VALUES = 40
MAX_SENTENCES = 1_000

Wanted = Callable[[Sentence, str], bool]
"""Takes a sentence, and the tag that the ids of its claims hold."""


@dataclass(frozen=True, slots=True)
class Extracted:
    """A sentence's entry, as the lines of a claim file."""

    sentence: int
    lines: list[str]


class Extractor:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace

    @property
    def lacking(self) -> str:
        """Why the rules cannot be applied, if they cannot."""
        if self.workspace.game is None:
            return NO_GAME
        return "" if self.workspace.profile.vocabulary else "the game's profile names no `vocabulary` for the rules"

    def entries(self, page: Page, wanted: Callable[[int, str], bool]) -> Iterator[Extracted]:
        """`wanted` takes a sentence's index and its tag."""
        if sum(bool(sentence.values) for sentence in page.sentences) > MAX_SENTENCES:
            raise InputError(f"{page.origin}: the rules read at most {MAX_SENTENCES:,} sentences with values")
        seen: Counter[str] = Counter()
        for index, passage in enumerate(passages(page, self.workspace.options.checkout)):
            shape = passage.sentence.shape
            seen[shape] += 1
            if wanted(index, tag := digest(shape, seen[shape])[:6]):
                yield Extracted(index, entry_lines(page, passage.sentence, tag, **self._draft(passage)))

    def bindings(self, page: Page, wanted: Wanted | None = None) -> tuple[Page, list[Binding]]:
        """For a page with no claim file. The page comes back with a warning if the rules could not be applied."""
        if self.lacking:
            warning = Problem(f"it has no claim file, and no claims were extracted: {self.lacking}")
            return replace(page, problems=(*page.problems, warning)), []

        def chosen(index: int, tag: str) -> bool:
            return bool(page.sentences[index].values) and (wanted is None or wanted(page.sentences[index], tag))

        found = list(self.entries(page, chosen))
        text = claim_file_text(page.slug, [line for entry in found for line in entry.lines])
        entries = self.workspace.library.entries(read_document(Path("extracted"), ClaimFile, text))
        bindings = []
        for extracted, entry in zip(found, entries, strict=True):
            # Each is bound to its own sentence alone: another with the same wording may mean something else.
            (binding,) = bind(replace(page, sentences=(page.sentences[extracted.sentence],)), [entry])
            claims = tuple(replace(claim, source="") for claim in entry.claims)
            bindings.append(replace(binding, sentence=extracted.sentence, entry=replace(entry, claims=claims)))
        return page, bindings

    def _draft(self, passage: Passage) -> dict[str, Any]:
        values = passage.sentence.values
        if not values or len(values) > MAX_VALUES:
            too_many = [(0, f"the rules read at most {MAX_VALUES} values in a sentence")]
            return {"claims": [], "slots": [], "missing": too_many if values else []}
        key = digest("extracted", self._identity, asdict(passage))
        found: dict[str, Any] | None = None if self.workspace.options.no_cache else self.workspace.cache.get(key)
        if found is None:
            from verifier.extract.drafting import draft
            from verifier.extract.reading import Reading

            found = asdict(draft(Reading(passage, *self._tools)))
            self.workspace.cache.put(key, found)
        return found

    @cached_property
    def _identity(self) -> str:
        """A digest of all that decides a draft, apart from the page."""
        workspace, summed = self.workspace, hashlib.sha256()
        assert workspace.profile.vocabulary
        scenes = [path for folder in workspace.library.scene_folders for path in sorted(folder.glob("*.yaml"))]
        for path in [*sorted(Path(__file__).parent.rglob("*.py")), workspace.profile.vocabulary, *scenes]:
            summed.update(read_text(path).encode())
        return digest(
            workspace.identity,
            workspace.profile.steps_per_second,
            code_digest("pages", "claims", "extract"),
            summed.hexdigest(),
        )

    @cached_property
    def _tools(self) -> tuple["Code", "Trials"]:
        from verifier.extract.attempts import Trials
        from verifier.extract.code import Code
        from verifier.extract.vocabulary import read_vocabulary
        from verifier.observe.observer import Observer

        profile = self.workspace.profile
        assert profile.vocabulary
        vocabulary, loaded = read_vocabulary(profile.vocabulary), Observer(self.workspace).player.loaded
        return Code(loaded.index, vocabulary, profile.rolls), Trials(loaded, self.workspace.library.scenes())
