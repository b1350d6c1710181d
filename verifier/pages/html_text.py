"""An HTML element's content as marked text."""

import re
from collections.abc import Iterable

from lxml.etree import _Element as Element

from verifier.pages.marked import HIDDEN_BREAK, count_lines, mark_link, mark_note, mark_stat
from verifier.pages.typography import clean

BLOCKS = (
    "address", "article", "aside", "blockquote", "body", "dd", "details", "div", "dl", "dt", "figcaption", "figure",
    "footer", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hr", "li", "main", "nav", "ol", "p", "pre", "section",
    "summary", "table", "ul",
)  # fmt: skip
_NOT_TEXT = frozenset(("script", "style", "template", "noscript", "svg", "video", "audio", "iframe", "button", "head"))
_AROUND = {"q": '"', "s": "~~", "del": "~~", "strike": "~~", "br": " ", **dict.fromkeys(BLOCKS, " ")}
NOTE_ID = re.compile(r"cite-([0-9]{1,6})\Z")
_SHOWN_NOTE = re.compile(r"\[([0-9]{1,6})\]")


def has_class(element: Element, name: str) -> bool:
    return name in element.get("class", "").split()


def line_of(element: Element) -> int:
    return element.sourceline or 1  # type: ignore[return-value]


def is_text(element: Element) -> bool:
    """False for comments, scripts, a heading's `#`, and the site's menus."""
    if not isinstance(element.tag, str) or element.tag in _NOT_TEXT or has_class(element, "anchor"):
        return False
    return element.tag != "nav" or any(has_class(marker, "cite") for marker in element.iter("sup"))


def plain_text(element: Element) -> str:
    parts = [(plain_text(child) if is_text(child) else "") + (child.tail or "") for child in element]
    return clean((element.text or "") + "".join(parts)) + "\n" * (element.tag == "br")


class InlineText:
    """Collects text and inline elements, starting on `line`, and the pictures among them."""

    def __init__(self, line: int) -> None:
        self.line = self._reached = line
        self.pictures: list[tuple[str, int]] = []
        self.only_links = True
        self._parts: list[str] = []

    def __str__(self) -> str:
        return "".join(self._parts)

    def text(self, text: str | None, *, linked: bool = False) -> None:
        self._add(clean(text or ""), linked=linked)

    def inside(self, element: Element, *, linked: bool = False) -> "InlineText":
        self.text(element.text, linked=linked)
        for child in element:
            self.element(child, linked=linked)
            self.text(child.tail, linked=linked)
        return self

    def element(self, element: Element, *, linked: bool = False) -> None:
        if not is_text(element):
            return
        self._add(HIDDEN_BREAK * (line_of(element) - self._reached))
        if element.tag == "sup" and (notes := list(_notes(element))):
            self._add("".join(map(mark_note, notes)))
        elif element.tag == "data":
            self._add(mark_stat("", "", element.get("data-cite", "").split(), plain_text(element)), linked=linked)
        elif element.tag == "img":
            self.pictures.append((clean(element.get("alt", "")), self._reached))
        elif element.get("datetime") and not plain_text(element).strip():
            self.text(element.get("datetime", "")[:10])
        else:
            if element.tag == "li" and element.getprevious() is not None:
                self._add(",")
            if element.tag == "a":
                self._add(mark_link(element.get("href", "")), linked=True)
            self._add(_AROUND.get(element.tag, ""))
            self.inside(element, linked=linked or element.tag == "a")
            self._add("" if element.tag == "li" else _AROUND.get(element.tag, ""))

    def _add(self, marked: str, *, linked: bool = False) -> None:
        self._parts.append(marked)
        self._reached += count_lines(marked)
        self.only_links = self.only_links and (linked or not re.search(r"[\w.]", marked))


def _notes(marker: Element) -> Iterable[int]:
    """A saved page's links may be absolute, and a copied one may have lost them."""
    linked = [NOTE_ID.search(link.get("href", "")) for link in marker.iter("a")]
    return [int(note[1]) for note in linked if note] or map(int, _SHOWN_NOTE.findall(plain_text(marker)))


def marked_text(element: Element) -> str:
    return str(InlineText(line_of(element)).inside(element))
