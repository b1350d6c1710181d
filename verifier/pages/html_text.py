"""An HTML element's content as marked text."""

import re
from collections.abc import Iterable

from lxml.etree import _Element as Element

from verifier.pages.marked import HIDDEN_BREAK, count_lines, mark_link, mark_note, mark_stat
from verifier.pages.markup import BLOCKS, Styles, Tag, off_the_line, struck
from verifier.pages.typography import clean

_NOT_TEXT = frozenset(("svg", "video", "audio", "button", "head"))
_AROUND = {"q": '"', "br": " ", **dict.fromkeys(BLOCKS, " ")}
NOTE_ID = re.compile(r"cite-([0-9]{1,6})\Z")
_SHOWN_NOTE = re.compile(r"\[([0-9]{1,6})\]")


def has_class(element: Element, name: str) -> bool:
    return name in element.get("class", "").split()


def line_of(element: Element) -> int:
    return element.sourceline or 1  # type: ignore[return-value]


def apply_markup(element: Element, styles: Styles, around: list[Tag], *, is_struck: bool = False) -> None:
    """Empties what is hidden, marks what is struck out, and renames what a style raises or lowers."""
    tag = element.tag, {str(name): str(value) for name, value in element.items()}
    effect = styles.effect(tag, around)
    if effect == "hidden":
        element.clear(keep_tail=True)  # type: ignore[call-arg]
        # An empty cell keeps the other cells in their columns.
        element.tag = element.tag if element.tag in ("th", "td") else "span"
        return
    if element.tag == "sup" and list(_notes(element)):
        return
    if effect in ("sup", "sub") and element.tag not in BLOCKS:
        element.tag = effect
    is_struck = is_struck or effect == "struck"
    if is_struck:
        element.text = struck(clean(element.text or ""))
    for child in element:
        if isinstance(child.tag, str) and child.tag != "head":
            apply_markup(child, styles, [*around, tag], is_struck=is_struck)
        if is_struck:
            child.tail = struck(clean(child.tail or ""))


def is_text(element: Element) -> bool:
    """False for comments, media, a heading's `#`, and the site's menus."""
    if not isinstance(element.tag, str) or element.tag in _NOT_TEXT or has_class(element, "anchor"):
        return False
    return element.tag != "nav" or any(has_class(marker, "cite") for marker in element.iter("sup"))


def plain_text(element: Element) -> str:
    parts = [(plain_text(child) if is_text(child) else "") + (child.tail or "") for child in element]
    return clean((element.text or "") + "".join(parts)) + ("\n" if element.tag == "br" else "")


class InlineText:
    """Collects text and inline elements, starting on `line`, and the pictures among them."""

    def __init__(self, line: int) -> None:
        self.line = self._reached = line
        self.pictures: list[tuple[str, int]] = []
        self.only_links = True
        self.addresses: list[str] = []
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
            words = _SHOWN_NOTE.sub("", plain_text(element)).strip(" \n,")
            self._add(f"^({words})" if words and words not in map(str, notes) else "")
            self._add("".join(map(mark_note, notes)))
        elif element.tag == "data":
            self._add(mark_stat("", "", element.get("data-cite", "").split(), marked_text(element)), linked=linked)
        elif element.tag in ("sup", "sub"):
            self._add(off_the_line(marked_text(element), "sup" if element.tag == "sup" else "sub"), linked=linked)
        elif element.tag == "img":
            self.pictures.append((clean(element.get("alt", "")), self._reached))
        elif element.get("datetime") and not plain_text(element).strip():
            self.text(element.get("datetime", "")[:10])
        else:
            if element.tag == "li" and element.getprevious() is not None:
                self._add(",")
            if element.tag == "a":
                self.addresses.append(element.get("href", ""))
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
