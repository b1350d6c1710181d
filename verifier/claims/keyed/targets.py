"""A key's words, and the clause that they pick."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from engine import InputError
from verifier.pages.model import Page, Sentence
from verifier.pages.typography import straighten

MAX_LISTED = 6
_NOTE = re.compile(r"\s*(?:\((optional)\)|\(((?:\s*\$\d{1,3},?)+)\s*\)|#(\d{1,4}))$", re.IGNORECASE)

Spot = tuple[int, tuple[int, ...]]
"""A sentence's index, and those of some of its clauses."""


@dataclass(frozen=True, slots=True)
class Target:
    """One of the parts of a key that ` / ` separates. `words` has one text for each clause, which ` & ` separates.

    `nth` picks among repeats. `order` says which of the clause's values the items' `$1`, `$2` and so on are.
    """

    key: str
    name: str
    words: tuple[str, ...]
    section: str = ""
    nth: int = 0
    optional: bool = False
    order: tuple[int, ...] = ()

    @property
    def id(self) -> str:
        words = unicodedata.normalize("NFKD", plain(self.name)).encode("ascii", "ignore").decode().split()
        return "-".join(words)[:70].strip("-") or "clause"


def plain(text: str) -> str:
    """Words in lower case, with a space between them and no punctuation."""
    return " ".join(re.findall(r"[^\W_]+", straighten(text).replace("'", "").casefold()))


def targets_of(key: str) -> list[Target]:
    return [_target(key, part.strip()) for part in " ".join(key.split()).split(" / ")]


def _target(key: str, text: str) -> Target:
    optional, order, nth = False, tuple[int, ...](), 0
    while note := _NOTE.search(text):
        optional, nth = optional or bool(note[1]), int(note[3] or nth)
        order = tuple(map(int, re.findall(r"\d+", note[2] or ""))) or order
        text = text[: note.start()]
    section, _, words = text.rpartition(" > ")
    name = f"{text}#{nth}" if nth else text
    return Target(key, name, tuple(map(plain, words.split(" & "))), plain(section), nth, optional, order)


def clause_text(sentence: Sentence, clause: int) -> str:
    return sentence.text[sentence.clauses[clause].start : sentence.clauses[clause].end].strip(" ,;:")


def section_of(sentence: Sentence) -> str:
    """What `SECTION > words` can call the place of a sentence."""
    return sentence.kind if sentence.kind not in ("prose", "row") else sentence.section or "lead"


class Clauses:
    """Searches a page's clauses for words."""

    def __init__(self, page: Page) -> None:
        self.page = page

    @cached_property
    def texts(self) -> list[list[str]]:
        return [[f" {plain(one.text[c.start : c.end])} " for c in one.clauses] for one in self.page.sentences]

    def matching(self, target: Target) -> list[Spot]:
        """A clause that is nothing but the words wins over those that only hold them."""
        found = list(self._holding(target)) if all(target.words) else []
        if target.nth:
            return found[target.nth - 1 : target.nth]
        whole = [f" {words} " for words in target.words]
        return [spot for spot in found if [self.texts[spot[0]][at] for at in spot[1]] == whole] or found

    def picked(self, target: Target) -> Spot:
        found = self.matching(target)
        if len(found) == 1:
            return found[0]
        if found:
            every = list(self._holding(target))
            listed = "; ".join(f"#{every.index(spot) + 1} {self._quoted(spot)}" for spot in found[:MAX_LISTED])
            raise InputError(
                f"`{target.name}` is in {len(found)} clauses: {listed}. "
                f"Add words, or write `SECTION > {target.name}` or `{target.name}#2`"
            )
        if every := list(self._holding(target)) if all(target.words) else []:
            raise InputError(f"there is no `{target.name}`: those words are in {len(every)} of the page's clauses")
        raise InputError(f"no clause has the words `{target.name}`{self._hint(target)}")

    def _holding(self, target: Target) -> Iterator[Spot]:
        for index, (sentence, clauses) in enumerate(zip(self.page.sentences, self.texts, strict=True)):
            hits = [[at for at, text in enumerate(clauses) if f" {words} " in text] for words in target.words]
            if not all(hits):
                continue
            names = (section_of(sentence), sentence.section, sentence.context, *(sentence.headings or ()))
            if target.section and not any(f" {target.section} " in f" {plain(name)} " for name in names):
                continue
            if len(hits) == 1:
                yield from ((index, (at,)) for at in hits[0])
            else:
                yield index, tuple(sorted({own[0] for own in hits}))

    def _hint(self, target: Target) -> str:
        wanted = " ".join(target.words)
        for sentence, clauses in zip(self.page.sentences, self.texts, strict=True):
            if len(clauses) > 1 and f" {wanted} " in f" {plain(sentence.text)} " and not target.section:
                return "; they run past a footnote's marker, so keep to one side of it, or join two clauses with ` & `"
        shared = [
            (len(set(wanted.split()) & set(text.split())), f" {wanted} " in text, -len(text), (index, (at,)))
            for index, clauses in enumerate(self.texts)
            for at, text in enumerate(clauses)
        ]
        count, *_, spot = max(shared, default=(0, False, 0, (0, (0,))))
        return f"; the nearest is {self._quoted(spot)}" if count else ""

    def _quoted(self, spot: Spot) -> str:
        sentence = self.page.sentences[spot[0]]
        text = clause_text(sentence, spot[1][0])
        return f'{section_of(sentence)} > "{text if len(text) <= 120 else text[:117] + "..."}"'
