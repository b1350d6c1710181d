"""What a page names with no footnote: its source files, and the fields of a quirk's box."""

import re

from verifier.pages.citations import parse_citation
from verifier.pages.model import Citation

SOURCE_FILE = re.compile(r"(?<![\w./-])(?:objects|scripts)/[\w./-]+\.gml(?![\w:/])")
_LINES = re.compile(r"(?<![\w./-])[\w./-]++:[0-9]+(?:[-–][0-9]+)?")
_QUIRK_ROWS = re.compile(r'(\S+\.md ?§ ?\w+(?:\.\w+)*)[^"]*+(".*")?')


def pinned_by(text: str) -> Citation:
    """A replay, or else a test, which is of no kind that can be cited."""
    return Citation("replay" if re.fullmatch(r"\S+/\S+\.txt", text) else "other", text)


def where(text: str) -> list[Citation]:
    """The lines that a text names; none if it holds other words too."""
    if re.search(r"\w", _LINES.sub("", text).replace(" and ", "")):
        return []
    citations = [parse_citation(lines) for lines in _LINES.findall(text)]
    return citations if all(citation.kind == "gml" for citation in citations) else []


def quirk_field(label: str, value: str) -> tuple[str, list[Citation]]:
    """A row of a quirk's box as the site prints it: its field in the front matter, and what it names."""
    match label.lower():
        case "where":
            return "where", where(value)
        case "pinned by" if " " not in value:
            return "pinned_by", [pinned_by(value)]
        case "row" | "rows" if rows := _QUIRK_ROWS.fullmatch(value):
            return "rows", [parse_citation(f"{rows[2]}, {rows[1]}" if rows[2] else rows[1])]
    return "", []
