"""The words that the site puts on every page. They state nothing about the game, so they are no sentences."""

import re

BACK_MATTER = ("references", "source code", "footnotes")
NAVIGATION = ("what links here", "contents")
_HEADINGS = (*BACK_MATTER, *NAVIGATION, "see also", "faq", "gallery", "notes", "sources", "citations")
_NOTICE = re.compile(
    r"© ?[0-9]{4}|\bunofficial fan\b|\bnot affiliated with\b|\AThe game and its assets may not be sold\.?\Z"
    r"|\AMusic by\b|\ASkip to content\Z|\AFan wiki\Z|\b(?:pages?|nothing|what) links? (?:here|to this (?:page|one))\b",
    re.IGNORECASE,
)
_UNDER_TITLE = re.compile(
    r"From the \S+ wiki: ?\S*|This page describes a secret\.?|.{0,80}© ?[0-9]{4}.*", re.IGNORECASE
)
_EXCERPT_CAPTION = re.compile(r"\S+\.gml:[-–0-9]+, from \S+, [^©]{0,60}© ?[0-9]{4}[^()]{0,80}\([^()]{0,60}\)\.?")
_STATEMENT = re.compile(
    r"[.!]\Z|\$|\b(?:is|are|was|were|has|have|can|cannot|will|does|do|never|always|not|\w+n't)\b", re.IGNORECASE
)


def is_standard_heading(text: str) -> bool:
    return text.lower() in _HEADINGS


def is_notice(text: str) -> bool:
    """Whether this is a line about the licence or the site, as they stand above and below a page's own text."""
    return _NOTICE.search(text) is not None


def stands_under_title(text: str) -> bool:
    return _UNDER_TITLE.fullmatch(text) is not None


def is_excerpt_caption(text: str) -> bool:
    return _EXCERPT_CAPTION.fullmatch(text) is not None


def reads_as_statement(text: str) -> bool:
    """Tells a statement from a name, where the page's form does not: by a full stop, a price or a common verb."""
    return _STATEMENT.search(text) is not None
