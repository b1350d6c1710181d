"""Page readers: every format gives the same sentences, footnotes and positions."""

from verifier.pages.citations import parse_citation
from verifier.pages.sentences import make_sentence, read_values
from verifier.pages.sources import parse_page, read_page, read_pages

__all__ = ["make_sentence", "parse_citation", "parse_page", "read_page", "read_pages", "read_values"]
