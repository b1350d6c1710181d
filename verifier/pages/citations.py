"""What a reference entry points at."""

import re

from verifier.pages.furniture import reads_as_statement
from verifier.pages.model import Citation, CitationKind
from verifier.pages.typography import clean, straighten

_LINK = re.compile(r"\[((?:[^\[\]\\]|\\.|\[[^\[\]]*+\])*+)\] ?\([^()]*+\)")
_CODE = re.compile(r"`[^`]*+`")
_ESCAPE = re.compile(r"\\([\[\]*_<>#&~])")
_LINES = re.compile(
    r"(?:gml ?: ?)?((?:[\w.\\]| ?[-/] ?)+\.gml) ?: ?L?([0-9]{1,9})(?: ?[-–—] ?L?([0-9]{1,9}))?(?![\w-]|[.,] ?[0-9])"
)
_QUIRK = re.compile(r"quirk[ :]+([\w.-]+)(?: ?\(\S+\.md\)|(?= ?\(|\Z))", re.IGNORECASE)
_QUIRK_ROWS = re.compile(r"(?:(.*), )?\S+\.md ?§ ?(\w+(?:\.\w+)*)")
_BETWEEN_ROWS = re.compile(r'(?<=\S)" ?"(?=\S)')
_NAMED = re.compile(r"(replay|clip|room)(?:: ?| )([^,]+)", re.IGNORECASE)
_FILE_THEN_WORDS = re.compile(r"(\S+\.txt|[\w-]+/[\w-]+)[.:;]? (?!.*\.txt\Z)")
_PLACED = ", as the room editor placed it"
_ROOM = re.compile(rf"(\w+)(?={_PLACED})")
_STANDARD_TEXT = re.compile(rf"{_PLACED}|, which the clips? .{{1,600}}? plays?\b")
_KINDS: dict[str, CitationKind] = {"replay": "replay", "clip": "clip", "room": "room"}


def parse_citation(text: str) -> Citation:
    """Reads a reference entry's text, or a `Citation.key`. Anything else is of kind "other"."""
    text = _plain(text)
    citation, rest = _opening(text)
    return Citation("other", text) if citation.kind == "gml" and rest.strip(".") else citation


def read_entry(text: str) -> tuple[Citation, str]:
    """What a reference entry cites, and the words that it has beyond the standard ones."""
    citation, rest = _opening(_plain(text))
    if standard := _STANDARD_TEXT.match(rest):
        rest = rest[standard.end() :]
    elif citation.kind == "quirk" and not citation.row and rest.startswith(", ") and not reads_as_statement(rest):
        rest = ""  # the section's title
    return citation, rest.lstrip(" .,;:-–—")


def _plain(text: str) -> str:
    text = re.sub(r"(?<=[-/]) *+\n\s*", "", straighten(clean(text)))
    text = _CODE.sub(lambda code: re.sub(r"\n\s*", "", code[0]), text)
    return " ".join(_ESCAPE.sub(r"\1", _LINK.sub(r"\1", text)).replace("`", "").split())


def _opening(text: str) -> tuple[Citation, str]:
    """The citation that a text opens with, and the rest of the text."""
    if text.startswith("other:"):
        return Citation("other", text.removeprefix("other:")), ""
    if lines := _LINES.match(text):
        first, last = int(lines[2]), int(lines[3] or lines[2])
        return Citation("gml", lines[1].replace(" ", ""), first, last), text[lines.end() :]
    if quirk := _QUIRK_ROWS.match(text):
        rows = re.sub("</?q>", '"', quirk[1] or "")
        rows = _BETWEEN_ROWS.sub("\n", rows[1:-1]) if rows[:1] == rows[-1:] == '"' else rows
        return Citation("quirk", quirk[2], row=rows), text[quirk.end() :]
    if quirk := _QUIRK.match(text):
        return Citation("quirk", quirk[1]), text[quirk.end() :]
    if named := _NAMED.match(text):
        file = _FILE_THEN_WORDS.match(named[2])
        target = file[1] if file else named[2].strip().removesuffix(".")
        if " " not in target or "/" in target:
            end = named.start(2) + len(target) if file else named.end()
            return Citation(_KINDS[named[1].lower()], target), text[end:]
    if room := _ROOM.match(text):
        return Citation("room", room[1]), text[room.end() :]
    return Citation("other", text), ""
