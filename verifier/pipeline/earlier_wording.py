"""Finds an accepted sentence in the page's git history, since the lock holds none, and shows how it has changed."""

import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path

from engine import InputError
from verifier.claims.keyed.lock import Wording
from verifier.claims.keyed.wordings import shape_digest, value_digests
from verifier.pages import read_page
from verifier.pages.model import Page, Sentence

MOST_VERSIONS = 20


class PageVersions:
    """The versions of one page's file, newest first. Each is read when it is first needed."""

    def __init__(self, page: Page, checkout: Path | None) -> None:
        self._path, self._checkout = Path(page.origin), checkout
        self._read: list[Page] = []
        self._unread = self._versions()

    def text_of(self, wording: Wording) -> str:
        """The sentence with its citations, or nothing if no version has it."""
        for page in self._pages():
            for sentence in page.sentences:
                if (shape_digest(sentence), value_digests(sentence)) == (wording.shape, wording.values):
                    return with_citations(sentence, [list(mark[1:]) for mark in wording.marks], page)
        return ""

    def _pages(self) -> Iterator[Page]:
        yield from self._read[:]
        for page in self._unread:
            self._read.append(page)
            yield page

    def _versions(self) -> Iterator[Page]:
        for commit in self._git("log", f"-{MOST_VERSIONS}", "--format=%H", "--", self._path.name).decode().split():
            page = None
            with tempfile.TemporaryDirectory() as folder, suppress(InputError):
                (copy := Path(folder, self._path.name)).write_bytes(self._git("show", f"{commit}:./{self._path.name}"))
                page = read_page(str(copy), self._checkout)
            yield from filter(None, [page])

    def _git(self, *arguments: str) -> bytes:
        """Nothing where there is no git, or the page is in no repository."""
        try:
            done = subprocess.run(["git", *arguments], cwd=self._path.parent, capture_output=True, check=True)
        except (OSError, subprocess.CalledProcessError):
            return b""
        return done.stdout


def with_citations(sentence: Sentence, cites: list[list[str]], page: Page) -> str:
    """`cites` are by clause. Where they do not fit the sentence's clauses, the page's own are shown."""
    if len(cites) != len(sentence.clauses):
        keys = {note.number: note.citation.key for note in page.footnotes}
        cites = [[keys.get(note, "undefined") for note in clause.notes] for clause in sentence.clauses]
    parts = zip(sentence.clauses, cites, strict=True)
    return "".join(sentence.text[one.start : one.end] + "".join(f" [{key}]" for key in own) for one, own in parts)


def word_diff(old: str, new: str) -> str:
    """As `git diff --word-diff` writes it."""
    before, after, parts = old.split(), new.split(), []
    for change, start, end, first, last in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        gone, come = " ".join(before[start:end]), " ".join(after[first:last])
        parts.append(come if change == "equal" else (gone and f"[-{gone}-]") + (come and f"{{+{come}+}}"))
    return " ".join(parts)
