"""What a reference entry points at."""

import re

from verifier.pages.model import Citation, CitationKind
from verifier.pages.typography import clean, straighten

_LINK = re.compile(r"\[([^\[\]]*+)\] ?\([^()]*+\)")
_CODE = re.compile(r"`[^`]*+`")
_LINES = re.compile(r"(?:gml:)?([\w./\\-]+\.gml):L?([0-9]{1,9})(?:[-–—]L?([0-9]{1,9}))?\.?")
_QUIRK = re.compile(r"quirk[ :]+([\w.-]+)(?: ?\(.*\))?", re.IGNORECASE)
_QUIRK_ROW = re.compile(r"(?:(.*), )?\S+\.md ?§ ?(\w+(?:\.\w+)*)\.?")
_NAMED = re.compile(r"(replay|clip|room)(?:: ?| )([^,]+)(?:,.*)?", re.IGNORECASE)
_KINDS: dict[str, CitationKind] = {"replay": "replay", "clip": "clip", "room": "room"}


def parse_citation(text: str) -> Citation:
    """Reads a reference entry's text, or a `Citation.key`. Anything else is of kind "other"."""
    text = re.sub(r"(?<=[-/]) *+\n\s*", "", straighten(clean(text)))
    text = _CODE.sub(lambda code: re.sub(r"\n\s*", "", code[0]), text)
    text = " ".join(_LINK.sub(r"\1", text).replace("`", "").split())
    if text.startswith("other:"):
        return Citation("other", text.removeprefix("other:"))
    if quirk := _QUIRK_ROW.fullmatch(text):
        row = (quirk[1] or "").removeprefix("<q>").removesuffix("</q>")
        return Citation("quirk", quirk[2], row=row[1:-1] if row[:1] == row[-1:] == '"' else row)
    if quirk := _QUIRK.fullmatch(text):
        return Citation("quirk", quirk[1])
    if named := _NAMED.fullmatch(text):
        target = named[2].strip().removesuffix(".")
        if " " not in target or "/" in target:
            return Citation(_KINDS[named[1].lower()], target)
    if lines := _LINES.fullmatch(re.sub(r" ?([-–—:/]) ?", r"\1", text)):
        return Citation("gml", lines[1], int(lines[2]), int(lines[3] or lines[2]))
    return Citation("other", text)
