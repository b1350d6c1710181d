"""Keeps a parsed page until its text, or any file that it takes words from, changes."""

from functools import cache
from pathlib import Path

from engine import InputError
from verifier.pages.model import Page
from verifier.pages.page_data import PageData, Reads, known_titles
from verifier.pages.sources import parse_page
from verifier.pages.stats import unit_patterns
from verifier.pipeline import pickles


class PageCache:
    """For one run, in which each of the checkout's files is looked at once. With `no_cache`, it is only written."""

    def __init__(self, no_cache: bool) -> None:
        self._no_cache, self._digest = no_cache, cache(_file_digest)

    def parse(self, text: str, origin: str, checkout: Path | None) -> Page:
        key = pickles.key_of("page", text, origin, checkout and str(checkout), known_titles(), unit_patterns())
        kept: tuple[Page, Reads] | None = None if self._no_cache else pickles.load(key)
        if kept and all(self._digest(checkout, name) == read for name, read in kept[1].items()):
            return kept[0]
        reads: Reads = {}
        page = parse_page(text, origin, checkout, reads)
        pickles.store(key, (page, reads))
        return page


def _file_digest(checkout: Path | None, name: str) -> str | None:
    """None for a file that cannot be read, which is then like none that a page has read."""
    reads: Reads = {}
    try:
        PageData(checkout, reads).read(name)
    except InputError:
        return None
    return reads[name]
