"""The wiki's HTML, as it is served or as a browser saves it."""

import re

from lxml import etree
from lxml.etree import _Element as Element

from engine import InputError
from verifier.pages.builder import NotAPageError, PageBuilder, slugify
from verifier.pages.html_text import (
    NOTE_ID,
    InlineText,
    apply_markup,
    has_class,
    is_text,
    line_of,
    marked_text,
    plain_text,
)
from verifier.pages.markdown import CLIP_URL
from verifier.pages.marked import words_of
from verifier.pages.markup import BLOCKS, Styles
from verifier.pages.page_data import PageData
from verifier.pages.typography import clean

MAX_NESTING = 150
_TABLE_PARTS = ("thead", "tbody", "tfoot")
_CITED_LINES = re.compile(r"\s*+\S+?\.gml:[0-9]+(?:[-–][0-9]+)?")


def read_html(text: str, page: PageBuilder, data: PageData) -> None:
    document = _parse(text, page.origin)
    apply_markup(document, Styles(text), [])
    lists = [element for element in document.iter("ol") if has_class(element, "references")]
    for references in lists:
        _define(references, page)
    for link in document.iterfind("head/link[@rel='canonical']"):
        page.served_at(link.get("href", ""))
    article = document.find(".//article")
    titles = [title for scope in (article, document) if scope is not None for title in scope.iter("h1")]
    if titles:
        page.heading(marked_text(titles[0]), 1)
    else:
        page.heading(re.split(" [-–—|·] ", words_of(_head_title(document)))[0], 1)
    root = document if article is None else _around([article, *titles[:1], *lists[:1]])
    _remove_frame(document, titles[:1])
    _read_outside(root, page)
    _put_lede_first(root)
    _HtmlReader(page, data, titles[0] if titles else None).children(root)


def _parse(text: str, origin: str) -> Element:
    parser = etree.HTMLParser(encoding="utf-8", no_network=True)
    document: Element | None = etree.fromstring(text.encode(), parser)
    if document is None:
        raise NotAPageError(f"{origin}: not a wiki page: the HTML is empty")
    # Past its own limit, which is higher, the parser would drop the rest of the page without a word.
    depth = 0
    for event, element in etree.iterwalk(document, ("start", "end")):
        depth += 1 if event == "start" else -1
        if depth > MAX_NESTING:
            raise InputError(f"{origin}:{line_of(element)}: elements are nested more than {MAX_NESTING} deep")
    return document


def _head_title(document: Element) -> str:
    title = document.find("head/title")
    return "" if title is None else plain_text(title)


def _around(elements: list[Element]) -> Element:
    """The smallest element that holds them all, which leaves out the site's frame."""
    chains = [[element, *element.iterancestors()] for element in elements]
    return next(holder for holder in chains[0] if all(holder in chain for chain in chains))


def _remove_frame(document: Element, titles: list[Element]) -> None:
    """The site's header and footer are no part of the page."""
    for part in list(document.iter("header", "footer")):
        holds_page = any(inner in titles or has_class(inner, "cite") for inner in part.iter("h1", "sup"))
        if not holds_page and next(part.iterancestors("article", "section", "main"), None) is None:
            part.clear(keep_tail=True)  # type: ignore[call-arg]


def _read_outside(root: Element, page: PageBuilder) -> None:
    """Words beside the article that are neither links nor the site's frame."""
    for inner in (root, *root.iterancestors()):
        if (parent := inner.getparent()) is not None:
            page.aside(clean(parent.text or ""), line_of(parent))
            for child in parent:
                run = InlineText(line_of(child))
                if child is not inner:
                    run.element(child)
                run.text(child.tail)
                if not run.only_links:
                    page.aside(str(run), run.line)


def _put_lede_first(root: Element) -> None:
    """The infobox floats beside the lede, and the other formats give it second."""
    infobox = next((element for element in root.iter("aside") if has_class(element, "infobox")), None)
    if infobox is not None:
        for lede in [sibling for sibling in infobox.itersiblings("div") if has_class(sibling, "lede")]:
            infobox.addprevious(lede)


def _define(references: Element, page: PageBuilder) -> None:
    for position, entry in enumerate(references.iterchildren("li"), 1):
        named = NOTE_ID.search(entry.get("id", ""))
        page.entry(int(named[1]) if named else position, words_of(marked_text(entry)), line_of(entry))
    _read_between(references, ("li",), page)


def _read_between(parent: Element, parts: tuple[str, ...], page: PageBuilder) -> None:
    """Words that stand directly in a list or a table, outside its `parts`."""
    run = InlineText(line_of(parent))
    run.text(parent.text)
    for child in parent:
        if child.tag not in parts:
            run.element(child)
        run.text(child.tail)
    page.aside(str(run), run.line)


class _HtmlReader:
    def __init__(self, page: PageBuilder, data: PageData, title: Element | None) -> None:
        self.page, self.title = page, title
        cited = [note.citation.target for note in page.footnotes.values() if note.citation.kind == "clip"]
        self.clips = data.clip_titles(cited) | {f"clip-{clip.replace('/', '-')}": clip for clip in cited}
        self.label = ""

    def children(self, parent: Element, *, infobox: bool = False) -> None:
        """Each run of text between two blocks is a paragraph."""
        run = InlineText(line_of(parent))
        run.text(parent.text)
        for child in parent:
            if is_text(child) and next(child.iter(*BLOCKS), None) is not None:
                self._paragraph(run)
                self._block(child, infobox=infobox or has_class(child, "infobox"))
                run = InlineText(max(map(line_of, child.iter())))
            else:
                run.element(child)
            run.text(child.tail)
        self._paragraph(run)

    def _block(self, element: Element, *, infobox: bool) -> None:
        page = self.page
        if element is self.title:
            page.restart()
        elif re.fullmatch("h[1-6]", element.tag):
            if not infobox:
                page.heading(marked_text(element), int(element.tag[1]), line_of(element))
            elif not page.is_title(marked_text(element)):
                page.row([marked_text(element)], line_of(element), infobox=True)
        elif element.tag == "table":
            self._table(element, infobox=infobox)
        elif element.tag == "figure" and has_class(element, "clip"):
            self._clip(element)
        elif element.tag == "figure" and has_class(element, "gml"):
            self._excerpt(element)
        elif element.tag == "dt" and page.in_faq:
            page.question(marked_text(element), line_of(element))
        elif element.tag == "dt" and page.in_see_also:
            self.label = words_of(marked_text(element)).removesuffix(":") + ": "
        elif element.tag == "dd" and page.in_see_also:
            page.prose(self.label + marked_text(element), line_of(element))
        elif element.tag in ("ul", "ol"):
            if not has_class(element, "references"):
                page.layout.depth += 1
                self.children(element, infobox=infobox)
                page.layout.depth -= 1
        elif element.tag == "pre":
            page.aside(plain_text(element), line_of(element))
        else:
            self.children(element, infobox=infobox)

    def _paragraph(self, run: InlineText) -> None:
        if run.only_links:
            self.page.links(str(run), run.addresses, run.line)
        elif not self.page.is_title(str(run)):
            self.page.prose(str(run), run.line)
        self._pictures(run)

    def _pictures(self, run: InlineText) -> None:
        for description, line in run.pictures:
            self.page.picture(description, line)

    def _table(self, table: Element, *, infobox: bool) -> None:
        header: list[str] = []
        rows = [row for part in (table, *table) for row in part.iterchildren("tr")]
        for caption in table.iterchildren("caption"):
            self.children(caption, infobox=infobox)
        for part in (table, *table.iterchildren(*_TABLE_PARTS), *rows):
            _read_between(part, (*_TABLE_PARTS, "caption", "tr", "th", "td"), self.page)
        for row in rows:
            cells = list(row.iterchildren("th", "td"))
            runs = [InlineText(line_of(cell)).inside(cell) for cell in cells]
            texts = [str(run) for run in runs]
            if row is rows[0] and all(cell.tag == "th" for cell in cells):
                header, infobox = texts, infobox or self.page.names_page(texts)
                if len(rows) == 1 and not self.page.names_page(texts):
                    self.page.aside(" | ".join(filter(None, texts)), line_of(row))
            else:
                self.page.row(texts, line_of(row), header, infobox=infobox)
            for run in runs:
                self._pictures(run)

    def _clip(self, figure: Element) -> None:
        for caption in figure.iter("figcaption"):
            marked = marked_text(caption)
            files = [CLIP_URL.search(video.get("src", "")) for video in figure.iter("video", "source")]
            names = figure.get("id", ""), slugify(words_of(marked).partition(". ")[0])
            clips = [file[1] for file in files if file] + [self.clips[name] for name in names if name in self.clips]
            self.page.caption(marked, line_of(caption), clips[0] if clips else "")

    def _excerpt(self, figure: Element) -> None:
        caption = "".join(map(plain_text, figure.iter("figcaption")))
        lines = _CITED_LINES.match(caption)
        self.page.excerpt(lines[0] if lines else caption, "".join(map(plain_text, figure.iter("pre"))), line_of(figure))
