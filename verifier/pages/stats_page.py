"""The wiki's stats.json, read as a page: a footnote for each stat, and a sentence for each of its values."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from engine import InputError
from verifier.pages.citations import parse_citation
from verifier.pages.model import Citation, Clause, Footnote, Page, Problem, Sentence, Value
from verifier.pages.stats import StatError, print_stat
from verifier.support.cache import digest

SLUG = "stats"
MAX_STATS = 20_000
_FIGURES = re.compile(r"\$?-?\d[\d,]*(?:\.\d+)?")


def read_stats_page(text: str, origin: str) -> Page:
    """Each sentence's `context` is its stat's unit."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{origin}:{getattr(error, 'lineno', 1)}: not valid JSON: {error}") from None
    if not isinstance(data.get("entities"), dict):
        raise InputError(f"{origin}: not the wiki's stats.json, which has `entities`")
    if data.get("format", 1) != 1:
        raise InputError(f"{origin}: not format 1, the only one that this release of wikiproof reads")
    sentences: list[Sentence] = []
    footnotes: list[Footnote] = []
    problems: list[Problem] = []
    for number, (name, entity, entry) in enumerate(_stats(data["entities"]), 1):
        if number > MAX_STATS:
            raise InputError(f"{origin}: more than {MAX_STATS:,} stats")
        line = _line_of(text, name)
        footnotes.append(Footnote(number, _citation(name, entry), line))
        table = entry.get("table")
        rows = [row for row in table if isinstance(row, dict)] if isinstance(table, list) else []
        for row in rows or [{}]:
            try:
                sentence = _sentence(data, name, entry, row, number)
            except StatError as error:
                problems.append(Problem(f"{name}: {error}", line, number))
                sentence = _sentence(data, name, {"label": entry.get("label")}, {}, number)
            sentences.append(replace(sentence, section=entity, line=line, block=number))
    return Page(SLUG, "Stats", origin, tuple(sentences), tuple(footnotes), problems=tuple(problems))


def _stats(entities: dict[str, Any]) -> Iterator[tuple[str, str, dict[str, Any]]]:
    for slug, entity in entities.items():
        stats = entity.get("stats") if isinstance(entity, dict) else None
        for name, entry in stats.items() if isinstance(stats, dict) else ():
            yield f"{slug}.{name}", str(entity.get("name") or slug), entry if isinstance(entry, dict) else {}


def _line_of(text: str, name: str) -> int:
    at = 0
    for key in (name.partition(".")[0], "stats", name.partition(".")[2]):
        # An entity's key is followed by its own keys, and a stat of the same name by others.
        own = r'(?=\s*"(?:kind|name|object|stats)")' if not at else ""
        found = re.compile(rf'"{re.escape(key)}"\s*:\s*\{{{own}').search(text, at)
        at = found.end() if found else at
    return text.count("\n", 0, at) + 1


def _citation(name: str, entry: dict[str, Any]) -> Citation:
    places = entry.get("at") or []
    cited = [parse_citation(str(place)) for place in (places if isinstance(places, list) else [places])]
    first = cited[0] if cited else Citation("other", name)
    return replace(first, stat=name, more=tuple(cited[1:]))


def _sentence(data: dict[str, Any], name: str, entry: dict[str, Any], row: dict[str, Any], note: int) -> Sentence:
    """A stat that is a formula has no value."""
    label = str(entry.get("label") or name) + (f" ({row.get('label', row.get('at'))})" if row else "")
    at, unit = str(row.get("at", "")), str(entry.get("unit") or "")
    text, values = label, []
    if row or entry.keys() & {"value", "min", "max", "range", "table"}:
        stat, bare = print_stat(data, name, at), print_stat(data, name, at, bare=True).text
        text = f"{label}: {stat.text}"
        start = len(label) + 2 + (len("1 in ") if stat.text.startswith("1 in ") else 0)
        for found in list(_FIGURES.finditer(text, start))[: len(_FIGURES.findall(bare))]:
            number = float(found[0].replace("$", "").replace(",", ""))
            value = Value("number", number, found[0], found.start(), found.end(), name, at, stat.lines)
            if stat.text.startswith("1 in ") and number:
                first = len(label) + 2
                value = replace(value, kind="odds", value=1 / number, text=text[first : found.end()], start=first)
            values.append(value)
        values = [] if bare.startswith("less than") else values
    shape = digest(name, at)[:16]
    return Sentence(text, shape, tuple(values), (Clause(0, len(text), (note,)),), kind="infobox", context=unit)
