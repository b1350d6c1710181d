"""A page with its claims bound to it, and the observations that judging it will need."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from verifier.claims.binding import Binding, citation_keys
from verifier.claims.recording import Recording
from verifier.language.experiment import Experiment, Origin
from verifier.observe.observer import Request
from verifier.pages.model import Citation, Page, Sentence

if TYPE_CHECKING:
    from verifier.claims.keyed.lock import Audit


@dataclass(frozen=True)
class BoundPage:
    """`outline`: the page is a recording's. `only` holds the indices of the sentences to judge, if not all."""

    page: Page
    bindings: tuple[Binding, ...]
    recording: Recording | None = None
    outline: bool = False
    only: frozenset[int] | None = None
    audits: Mapping[str, "Audit"] = field(default_factory=dict)
    """Those in the page's lock, by digest."""

    @cached_property
    def keys(self) -> dict[int, str]:
        return citation_keys(self.page)

    @cached_property
    def citations(self) -> dict[int, Citation]:
        return {note.number: note.citation for note in self.page.footnotes}

    @cached_property
    def sentences(self) -> dict[int, Sentence]:
        return {n: sentence for n, sentence in enumerate(self.page.sentences) if self.only is None or n in self.only}

    def cited_in(self, sentence: Sentence) -> list[Citation]:
        return [self.citations[note] for note in notes_of(sentence) if note in self.citations]

    def requests(self) -> Iterator[Request]:
        for binding in self.bindings:
            if not binding.stale and binding.sentence in self.sentences:
                cited = self.cited_in(self.sentences[binding.sentence])
                paths = frozenset(citation.target for citation in cited if citation.kind == "gml")
                for claim in (one for own in binding.entry.claims for one in (own, *own.controls)):
                    if claim.experiment:
                        fact = claim.measurement.call.fact if claim.measurement else ""
                        yield Request(claim.experiment, paths, self.recording, fact)
        cited = [citation for sentence in self.sentences.values() for citation in self.cited_in(sentence)]
        cited += [Citation("clip", sentence.clip) for sentence in self.sentences.values() if sentence.clip]
        for citation in dict.fromkeys([*cited, *(self.citations.values() if self.only is None else ())]):
            if story := story_of(citation):
                yield Request(story, recording=self.recording)


def notes_of(sentence: Sentence) -> list[int]:
    return list(dict.fromkeys(note for clause in sentence.clauses for note in clause.notes))


def story_of(citation: Citation) -> Experiment | None:
    """The run that tells whether a cited replay's or clip's own story holds."""
    if citation.kind == "replay" or citation.kind == "clip":
        return Experiment(Origin(citation.kind, citation.target), story=True)
    return None
