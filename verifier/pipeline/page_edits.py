"""Replaces words in a page's own file, whatever its format. An edit stands only if the page then reads as it should."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from pathlib import Path

from engine import InputError, read_bytes, write_atomic
from verifier.pages.model import Page
from verifier.pages.sources import parse_page

MAX_BYTES = 16 << 20
MAX_TRIES = 12
_NEAR = 300
_MARKED = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_TOKEN = re.compile(r"\d+(?:[.,]\d+)*|\w+|\s+|.")
_CLOSING = re.compile(r"(?:\]\([^()\s]*\)|</(?:a|b|i|em|strong|code)>|[*_`]+)+")
# How a file may spell a character that reading it has made plain.
_SPELLINGS = {
    " ": r"(?:\s|&nbsp;|&#160;|&#xa0;)+",
    '"': r"(?:\\?[\"“”]|&(?:quot|[lr]dquo|#34|#x22);)",
    "'": r"(?:''|['‘’]|&(?:apos|[lr]squo|#39|#x27);)",
    "-": r"[-‐‑−]",
    "–": r"(?:–|&ndash;)",
    "$": r"\\?\$",
    "&": r"(?:&amp;|&)",
}


class NotEditable(Exception):
    """Why a replacement is left to the editor."""


class EditedFile:
    """A file's text exactly as it is saved, with its byte-order mark and line ends."""

    def __init__(self, path: Path) -> None:
        self.path, self._data = path, read_bytes(path, MAX_BYTES)
        self._encoding = next((name for mark, name in _MARKED.items() if self._data.startswith(mark)), "utf-8")
        try:
            self.before = self._data.decode(self._encoding)
        except UnicodeDecodeError:
            self._encoding = "cp1252"
            self.before = self._data.decode("cp1252", "surrogateescape")
        self.text = self.before

    def encoded(self, text: str) -> bytes:
        try:
            return text.encode(self._encoding, "surrogateescape" if self._encoding == "cp1252" else "strict")
        except UnicodeEncodeError:
            raise NotEditable("the file's encoding lacks a character of the fix") from None

    def write(self) -> None:
        if read_bytes(self.path, MAX_BYTES) != self._data:
            raise InputError(f"{self.path}: changed while this command ran. That version is kept; run it again")
        target = self.path.resolve()
        mode = target.stat().st_mode
        write_atomic(target, self.encoded(self.text))
        target.chmod(mode)


@dataclass(frozen=True, slots=True)
class _Reading:
    """What a page says, and what each clause cites."""

    texts: tuple[str, ...]
    cited: tuple[tuple[tuple[str, ...], ...], ...]

    @classmethod
    def of(cls, page: Page) -> "_Reading":
        keys = {note.number: note.citation.key for note in page.footnotes}
        cited = (tuple(tuple(keys.get(n, "") for n in c.notes) for c in one.clauses) for one in page.sentences)
        return cls(tuple(sentence.text for sentence in page.sentences), tuple(cited))


class PageEditor:
    """Within one sentence, make the last replacement first, so that the earlier ones keep their places."""

    def __init__(self, file: EditedFile, checkout: Path | None) -> None:
        self._file, self._checkout = file, checkout

    def read(self, text: str) -> Page:
        return parse_page(text, str(self._file.path), self._checkout)

    def replace_words(self, sentence: str, line: int, start: int, end: int, fix: str) -> str:
        """Changes only the words that differ, so that markup among them stays. Returns the new sentence."""
        text, page = self._file.text, self.read(self._file.text)
        same = [at for at, one in enumerate(page.sentences) if one.text == sentence]
        if not same:
            raise NotEditable("the file does not have this sentence")
        index, reading = min(same, key=lambda at: abs(page.sentences[at].line - line)), _Reading.of(page)
        for first, last, new in _differences(sentence, start, end, fix):
            edited = sentence[:first] + new + sentence[last:]
            reading = replace(reading, texts=(*reading.texts[:index], edited, *reading.texts[index + 1 :]))
            text = self._edit(text, sentence[first:last], new, f"{sentence[:first]} {sentence[last:]}", line, reading)
            sentence = edited
        self._keep(text)
        return sentence

    def replace_citation(self, old: str, new: str, line: int) -> None:
        reading = _Reading.of(self.read(self._file.text))
        cited = tuple(tuple(tuple(new if k == old else k for k in c) for c in one) for one in reading.cited)
        text = self._file.text
        # Where a citation is written in parts, only its lines can be found.
        if old.rpartition(":")[0] == new.rpartition(":")[0]:
            context, old, new = old, old.rpartition(":")[2], new.rpartition(":")[2]
        else:
            context = ""
        self._keep(self._edit(text, old, new, context, line, replace(reading, cited=cited)))

    def set_verified(self, version: str, date: str) -> None:
        """Sets `port` and `date` of the front matter's `verified`."""
        text = self._file.text
        field = re.search(r"^verified:.*(?:\n[ \t]+.*)*", text, re.MULTILINE | re.IGNORECASE)
        if field is None or not re.fullmatch(r"[\w.+-]+", version):
            raise NotEditable("the page has no `verified` in its front matter that could hold this version")
        edited = field[0]
        for key, value in (("port", version), ("date", date)):
            edited = re.sub(rf"(?i)(\b{key}[\"']?:[ \t]*[\"']?)[\w.+-]+", rf"\g<1>{value}", edited, count=1)
        edited = text[: field.start()] + edited + text[field.end() :]
        after = self.read(edited)
        if after.port_version != version or _Reading.of(after) != _Reading.of(self.read(text)):
            raise NotEditable("`verified` is not written as `port` and `date`")
        self._keep(edited)

    def _keep(self, text: str) -> None:
        self._file.encoded(text)
        self._file.text = text

    def _edit(self, text: str, old: str, new: str, context: str, line: int, wanted: _Reading) -> str:
        pattern = "".join(_SPELLINGS.get(character) or re.escape(character) for character in old)
        pattern = (
            (r"(?<![^\W_])" if old[:1].isalnum() else "") + pattern + (r"(?![^\W_])" if old[-1:].isalnum() else "")
        )
        words = set(re.findall(r"\w+", context))

        def distance(match: re.Match[str]) -> tuple[int, int]:
            near = set(re.findall(r"\w+", text[max(match.start() - _NEAR, 0) : match.end() + _NEAR]))
            return -len(words & near), abs(text.count("\n", 0, match.start()) + 1 - line)

        for match in sorted(re.finditer(pattern, text), key=distance)[:MAX_TRIES]:
            start, end, written = *match.span(), new
            if old and new.startswith(f"{old} "):  # added words go after the link or emphasis that the old ones end
                closing = _CLOSING.match(text, end)
                start = end = closing.end() if closing else end
                written = new[len(old) :]
            edited = text[:start] + written + text[end:]
            try:
                if _Reading.of(self.read(edited)) == wanted:
                    return edited
            except InputError:
                continue
        raise NotEditable("the words are not written as plain text in this file")


def _differences(sentence: str, start: int, end: int, fix: str) -> Iterator[tuple[int, int, str]]:
    """Each stretch that changes and its new text, the last first. An insertion takes in the word beside it."""
    old, new = _TOKEN.findall(sentence[start:end]), _TOKEN.findall(fix)
    if not fix.strip():  # one of the spaces round the words goes with them
        before, after = sentence[:start], sentence[end:]
        leading = before.endswith(" ") and not after[:1].isalnum()
        yield start - leading, end + (not before and after.startswith(" ")), ""
        return
    if len(old) == len(new):
        changes = [(at, at + 1, at, at + 1) for at in range(len(old)) if old[at] != new[at]]
    else:
        codes = [
            code[1:] for code in SequenceMatcher(None, old, new, autojunk=False).get_opcodes() if code[0] != "equal"
        ]
        changes = [(codes[0][0], codes[-1][1], codes[0][2], codes[-1][3])]
    for first, last, low, high in reversed(changes):
        if first == last:
            back = min(first, 1 + (first > 0 and old[first - 1].isspace()))
            first, low, last, high = first - back, low - back, last + (not back), high + (not back)
        yield start + len("".join(old[:first])), start + len("".join(old[:last])), "".join(new[low:high])
