"""A sentence's tag: the part of an id that says which sentence a claim with no editor belongs to."""

import re
from collections import Counter

from verifier.pages.model import Page
from verifier.support.cache import digest

CITATION_CLAIM_ID = re.compile(r"(?:value|draft)-([0-9a-f]{6})(?:-.*)?")
"""Its group is the tag."""


def sentence_tags(page: Page) -> list[str]:
    seen: Counter[str] = Counter()
    tags = []
    for sentence in page.sentences:
        seen[sentence.shape] += 1
        tags.append(digest(sentence.shape, seen[sentence.shape])[:6])
    return tags
