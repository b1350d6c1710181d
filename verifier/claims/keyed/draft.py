"""The clauses that no key covers, as keys for an editor to fill in."""

import json
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from engine import InputError
from verifier.claims.binding import citation_keys, cited_by
from verifier.claims.keyed.targets import Clauses, Spot, clause_text, plain, section_of, targets_of
from verifier.pages.model import Page
from verifier.pages.quantities import read_quantities
from verifier.support.document import ValidatedFile

FEWEST_WORDS = 4
MOST_WORDS = 9

Likely = Callable[[int, int], Sequence[str]]
"""For the index of a sentence and of a clause, the statements that it probably makes."""


@dataclass(frozen=True, slots=True)
class Open:
    """A clause with no claim. `values` are the page's words for `$1`, `$2` and so on."""

    spot: Spot
    key: str
    section: str
    text: str
    values: tuple[str, ...]
    notes: tuple[int, ...]
    cites: tuple[str, ...]
    likely: tuple[str, ...] = ()

    @property
    def comment(self) -> str:
        values = [f"${number} = {text}" for number, text in enumerate(self.values, 1)]
        return "; ".join([*values, *(f"likely {one}" for one in self.likely), *self.cites])


def open_clauses(page: Page, covered: Collection[tuple[int, int]], likely: Likely = lambda *_: ()) -> Iterator[Open]:
    """`covered` has a sentence's index and a clause's."""
    clauses, keys = Clauses(page), citation_keys(page)
    for index, sentence in enumerate(page.sentences):
        quantities = read_quantities(sentence, {})
        for at, clause in enumerate(sentence.clauses):
            if (index, at) in covered or not clauses.texts[index][at].strip():
                continue
            own = [one for one in quantities if clause.start <= one.start < clause.end]
            values = tuple(f"{one.text} ({one.restatement.text})" if one.restatement else one.text for one in own)
            cites = (*cited_by([clause], keys), *([f"clip:{sentence.clip}"] if sentence.clip else ()))
            spot = index, (at,)
            text = clause_text(sentence, at)
            key, statements = key_for(clauses, spot), tuple(likely(index, at))
            yield Open(spot, key, section_of(sentence), text, values, clause.notes, cites, statements)


def key_for(clauses: Clauses, spot: Spot, taken: Collection[str] = ()) -> str:
    """The first words of each clause that pick it. Words before a value are preferred, since values get corrected."""
    sentence = clauses.page.sentences[spot[0]]
    texts = [re.sub(r"[^\w'’$%.,-]+|(?<!\d)[.,]|[.,](?!\d)", " ", clause_text(sentence, at)) for at in spot[1]]
    words = [[word for word in text.split() if plain(word)] for text in texts]
    figure = next((at for at, word in enumerate(words[0]) if any(map(str.isdigit, word))), 0)
    counts = range(min(figure or FEWEST_WORDS, FEWEST_WORDS), MOST_WORDS + 1)
    keys = list(dict.fromkeys(" & ".join(" ".join(own[:count]) for own in words) for count in counts))
    section = " ".join(re.findall(r"[\w'’-]+", section_of(sentence)))
    placed = [f"{section} > {key}" for key in keys]
    counted = (f"{keys[0]}#{number}" for number in range(1, sum(map(len, clauses.texts)) + 1))
    for key in (*keys[:2], *placed[:2], *keys[2:], *placed[2:], *counted):
        if key not in taken and clauses.matching(targets_of(key)[0]) == [spot]:
            return key
    return keys[-1]


def yaml_key(key: str) -> str:
    return key if re.match(r"[\w$]", key) and not re.search(r": | #|:$", key) else json.dumps(key, ensure_ascii=False)


def with_open_keys(
    document: ValidatedFile[Any], page: Page, covered: Collection[tuple[int, int]], likely: Likely
) -> tuple[str, int]:
    """The file's text with an empty key, at the end of `claims`, for each clause that has no key. And their number."""
    written, clauses = document.model.claims or {}, Clauses(page)
    spots = [spot for key in written for target in targets_of(key) for spot in clauses.matching(target)[:1]]
    keyed = {*covered, *((index, at) for index, own in spots for at in own)}
    new = [one for one in open_clauses(page, keyed, likely) if one.key not in written]
    lines = document.text.removesuffix("\n").split("\n")
    if not any(key.lower() == "claims" for key in document.yaml.data):
        lines.append("claims:")
    start = next((n for n, line in enumerate(lines) if re.match(r"(?i)claims *: *(#.*)?$", line)), None)
    if start is None:
        raise InputError(f"{document.at('claims')}: write `claims:` on a line of its own, so that keys can be added")
    end = next((n for n in range(start + 1, len(lines)) if re.match(r"[^\s#]", lines[n])), len(lines))
    indent = next((found[0] for line in lines[start + 1 : end] if (found := re.match(r"\s+(?=[^\s#])", line))), "  ")
    return "\n".join([*lines[:end], *_lines(new, indent), *lines[end:], ""]), len(new)


def _lines(found: Sequence[Open], indent: str) -> Iterator[str]:
    section = None
    for one in found:
        if one.section != section:
            yield f"{indent}# {' '.join((section := one.section).split())}"
        yield f"{indent}{yaml_key(one.key)}:" + (f"  # {' '.join(one.comment.split())}" if one.comment else "")
