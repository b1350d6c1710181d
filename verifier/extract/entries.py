"""Writes a sentence's extracted claims and drafts as the lines of a claim file."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from verifier.claims.acceptance import Acceptance
from verifier.claims.binding import BORROWED, citation_keys, cited_by, sentence_digest
from verifier.claims.place import place_of
from verifier.claims.yaml_edits import inline
from verifier.pages.model import Page, Sentence
from verifier.support.models import FORMAT

# The rule, the tag of the sentence, and a number if the rule made several claims on it.
EXTRACTED_ID = re.compile(r"[a-z]+-([0-9a-f]{6})(?:-\d+)?")


def slot_name(at: int) -> str:
    return f"value{at + 1}"


def claim_file_text(slug: str, entries: Sequence[str]) -> str:
    return "\n".join([f"format: {FORMAT}", f"page: {slug}", "sentences:" if entries else "sentences: []", *entries, ""])


def entry_lines(
    page: Page,
    sentence: Sentence,
    tag: str,
    claims: Sequence[tuple[str, dict[str, Any]]],
    slots: Sequence[int],
    missing: Sequence[tuple[int, str]],
) -> list[str]:
    """A clause with a value that no claim compares, or with no value at all, gets a draft."""
    keys, values = citation_keys(page), sentence.values
    made = list(claims)
    for clause in sentence.clauses:
        inside = [at for at, value in enumerate(values) if clause.start <= value.start < clause.end]
        reasons = [reason for at, reason in missing if at in inside]
        if reasons or not any(at in slots for at in inside):
            cites = {"cites": cited} if len(sentence.clauses) > 1 and (cited := cited_by([clause], keys)) else {}
            why = ". ".join(reasons) or "no rule reads words that hold no number or quoted message"
            made.append(("draft", {"about": "a draft, for an editor to finish", **cites, "unchecked": why}))
    named = {("" if at in slots else "_") + slot_name(at): value.text for at, value in enumerate(values)}
    head = {
        "sentence": [sentence_digest(sentence, sorted(at + 1 for at in slots), keys)],
        "section": sentence.section,
        "cites": cited_by(sentence.clauses, keys),
        "slots": named if slots else {},
        "optional": sentence.kind in BORROWED,
    }
    lines = list(_item({key: value for key, value in head.items() if value}, "  "))
    lines.append("    claims:")
    turns: Counter[str] = Counter()
    for rule, claim in made:
        turns[rule] += 1
        name = f"{rule}-{tag}" + (f"-{turns[rule]}" if turns[rule] > 1 else "")
        lines += _item({"id": name, **claim, "extracted": True}, "      ")
    return lines


def with_place(lines: Sequence[str], page: Page, index: int) -> list[str]:
    """The lines of a sentence's entry with its place, which only an entry that is kept in a file needs."""
    (wording,) = re.findall(r"[0-9a-f]{12}", lines[0])
    acceptance = Acceptance(wording, "", tuple(sorted(place_of(page, index))))
    return [lines[0], "    accepted:", f"      - {acceptance}", *lines[1:]]


def _item(keys: dict[str, Any], indent: str) -> Iterator[str]:
    for number, (key, value) in enumerate(keys.items()):
        yield f"{indent}{'  ' if number else '- '}{key}: {inline(value)}"
