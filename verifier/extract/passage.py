"""Everything of a page that the rules may read for one sentence. Nothing else decides its claims."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from verifier.pages import parse_citation
from verifier.pages.model import Citation, Page, Sentence, Value
from verifier.pages.page_data import PageData, checkout_around
from verifier.pages.quantities import StatFacts


@dataclass(frozen=True, slots=True)
class Passage:
    """`previous` is the sentence before, which a pronoun may point to; `lead_in` is the one before a row's table.

    `stats` are by the index of the value.
    """

    sentence: Sentence
    previous: str
    lead_in: str
    title: str
    objects: tuple[str, ...]
    citations: dict[int, Citation]
    page_cites: tuple[Citation, ...]
    stats: dict[int, StatFacts]

    def notes_at(self, offset: int) -> list[int]:
        return [note for part in self.sentence.clauses if part.start <= offset < part.end for note in part.notes]

    def cited_at(self, offset: int) -> list[Citation]:
        return [cited for note in self.notes_at(offset) if (cited := self.citations.get(note)) and cited.kind == "gml"]

    def stat_lines(self, at: int) -> list[Citation]:
        return [cited for text in self.sentence.values[at].stat_lines if (cited := parse_citation(text)).kind == "gml"]


def passages(page: Page, checkout: Path | None) -> Iterator[Passage]:
    citations = {note.number: note.citation for note in page.footnotes}
    page_cites = tuple(dict.fromkeys(cited for cited in citations.values() if cited.kind == "gml"))
    has_stats = any(value.stat for sentence in page.sentences for value in sentence.values)
    data = PageData(checkout or checkout_around(Path(page.origin))).stats if has_stats else None
    last = None
    for sentence in page.sentences:
        before = last.text if last and last.section == sentence.section else ""
        yield Passage(
            replace(sentence, line=1),
            before if last and sentence.kind == "prose" and last.context == sentence.context else "",
            before if sentence.kind == "row" else "",
            page.title,
            page.objects,
            {note: citations[note] for clause in sentence.clauses for note in clause.notes if note in citations},
            page_cites,
            {at: _facts(value, data) for at, value in enumerate(sentence.values) if value.stat},
        )
        last = sentence if sentence.kind == "prose" else last


def _facts(value: Value, data: Any) -> StatFacts:
    owner, _, name = value.stat.partition(".")
    entity = _part(data, "entities", owner)
    stat = _part(entity, "stats", name)
    table = stat.get("table")
    rows = [row for row in table if str(_part(row).get("at")) == value.stat_at] if isinstance(table, list) else []
    texts = (entity.get("name"), entity.get("object", owner), stat.get("label", name), stat.get("unit"))
    return StatFacts(*(str(text or "") for text in (*texts, rows[0].get("label") if rows else "")))


def _part(data: Any, *keys: str) -> dict[str, Any]:
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data if isinstance(data, dict) else {}
