"""Where a citation has slipped: the lines that do what the sentence says."""

from verifier.extract.reading import Reading
from verifier.pages.quantities import Quantity

MAX_PLACES = 4


def elsewhere(reading: Reading, quantity: Quantity) -> str:
    """A remark on where the source has the quoted words, or rolls for the named thing, if the cited lines do not.

    It is only ever shown. What is measured does not depend on it.
    """
    cited = reading.passage.cited_at(quantity.start)
    if not cited or quantity.stat:
        return ""
    verb, places = ("has these words", _quoting(reading, quantity)) if quantity.unit == "message" else ("", [])
    if quantity.unit == "odds" and not any(map(reading.code.rolls_in, reading.cited(quantity))):
        verb, places = "rolls for it", _rolling(reading, quantity)
    if not places or any(c.target == path and c.first <= line <= c.last for path, line in places for c in cited):
        return ""
    places.sort(key=lambda place: (place[0] != cited[0].target, abs(place[1] - cited[0].first)))
    return f"; the source {verb} at " + ", ".join(f"{path}:{line}" for path, line in places[:MAX_PLACES])


def _quoting(reading: Reading, quantity: Quantity) -> list[tuple[str, int]]:
    """A quotation may join a message's lines, so the longest start of it that the source has is looked for."""
    sources, words = reading.code.index.project.sources, str(quantity.value.value).split()
    for size in range(len(words), min(len(words), 2) - 1, -1):
        quoted = f'"{" ".join(words[:size])}"'
        files = [(path, text.split("\n")) for path, text in sorted(sources.items()) if quoted in text]
        if places := [(path, n) for path, lines in files for n, line in enumerate(lines, 1) if quoted in line]:
            return places
    return []


def _rolling(reading: Reading, quantity: Quantity) -> list[tuple[str, int]]:
    code = reading.code
    things = [name for mention in reading.between(*quantity.phrase) for name in mention.objects] or reading.subjects
    makers = [site for name in things for site in code.index.creators(name) if code.made(site) == name]
    rolls = [roll for site in makers for roll in list(code.sides_wanted(code.conditions(site)))[-1:]]
    return list(dict.fromkeys((roll.site.path, roll.site.line) for roll in rolls))
