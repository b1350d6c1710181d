"""Writes a sentence's draft as the lines of a claim file of format 1."""

from collections.abc import Iterator
from typing import Any

from verifier.claims.acceptance import Acceptance
from verifier.claims.binding import BORROWED, citation_keys, cited_by, sentence_digest
from verifier.claims.place import place_of
from verifier.claims.yaml_edits import inline
from verifier.pages.model import Page
from verifier.support.models import FORMAT


def empty_claim_file(slug: str) -> str:
    return f"format: {FORMAT}\npage: {slug}\nsentences: []\n"


def draft_lines(page: Page, index: int, tag: str) -> list[str]:
    """An `unchecked` claim that names the sentence's values."""
    sentence, keys = page.sentences[index], citation_keys(page)
    wording = sentence_digest(sentence, [], keys)
    head = {
        "section": sentence.section,
        "cites": cited_by(sentence.clauses, keys),
        "optional": sentence.kind in BORROWED,
    }
    values = ", ".join(value.text for value in sentence.values)
    claim = {
        "id": f"draft-{tag}",
        "about": "a draft, for an editor to finish",
        "unchecked": f"nothing measures {values}",
    }
    return [
        *_item({"sentence": [wording]} | {key: value for key, value in head.items() if value}, "  "),
        "    accepted:",
        f"      - {Acceptance(wording[:12], '', tuple(sorted(place_of(page, index))))}",
        "    claims:",
        *_item(claim | {"extracted": True}, "      "),
    ]


def _item(keys: dict[str, Any], indent: str) -> Iterator[str]:
    for number, (key, value) in enumerate(keys.items()):
        yield f"{indent}{'  ' if number else '- '}{key}: {inline(value)}"
