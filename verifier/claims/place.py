"""What a sentence's meaning takes from outside its own words: its heading, table header, clip and markers."""

from verifier.cache import digest
from verifier.pages.model import Page, Sentence
from verifier.pages.values import find_values, shape_of

_BETWEEN_CLAUSES = " ,.;:!?()|-–—―"


def place_of(sentence: Sentence, page: Page) -> list[str]:
    """A digest for each of these that this form of the page shows. An outline has no words, and shows none."""
    if not sentence.text:
        return []
    parts: dict[str, object] = {}
    if sentence.section or page.sentences[-1].section:
        parts["section"] = shape_of(sentence.section, ())
    if sentence.kind == "row" and sentence.context:
        parts["header"] = shape_of(sentence.context, ())
    if sentence.clip:
        parts["clip"] = sentence.clip
    if len(sentence.clauses) > 1:
        clauses = [sentence.text[clause.start : clause.end].strip(_BETWEEN_CLAUSES) for clause in sentence.clauses]
        parts["clauses"] = [shape_of(clause, tuple(find_values(clause))) for clause in clauses]
    return [f"{name}-{digest(part)[:6]}" for name, part in parts.items()]
