"""Text copied from a browser: `[2]` markers, a `#` under each heading, glued tables, numbered references."""

import re
from dataclasses import dataclass, replace

from verifier.pages.builder import PageBuilder, slugify
from verifier.pages.citations import parse_citation
from verifier.pages.furniture import reads_as_statement
from verifier.pages.glued_tables import could_be_row, read_table
from verifier.pages.listed import SOURCE_FILE
from verifier.pages.marked import LineCounter, mark_note, words_of
from verifier.pages.page_data import PageData
from verifier.pages.typography import straighten

# `alarm[1]` is Game Maker's array, not a marker.
_MARKER = re.compile(r"(?<!\balarm)\[([1-9][0-9]{0,3})\]")
# Markup that an editor has typed into the copy. A star between two words or figures is a sign, and stays.
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`)(?=\S)([^*_`\n]{1,300}+)(?<=\S)\1(?![\w*])")
_BLOCK = re.compile(r"\S.*(?:\n[ \t]*+\S.*)*")
_ANCHOR = re.compile(r"#(?:\s+|\Z)")
_HEADING_WITH_ANCHOR = re.compile(r"([^\n.#]{1,80}?)(?:[ \t]*\n[ \t]*)?(?<! )#[ \t]*(?:\n(?![a-z])|\Z)")
_BULLET = re.compile(r"[•◦▪‣]|\A(?:[-*]|1\.)[ \t]|(?<=\n)[ \t]++(?:[-*]|[0-9]{1,3}\.)[ \t]")
_ENTRY = re.compile(r"(?P<own_line>^[ \t]*+)?(?<!\S)(?:(?P<number>[0-9]{1,4})[.)]|\[(?P<boxed>[0-9]{1,4})\]:?)\s", re.M)
_STANDARD_HEADINGS = ("references", "source code", "see also", "faq")
_LONGEST_HEADING_WORDS = 12
_MOST_ABOVE_TITLE = 12


@dataclass(frozen=True, slots=True)
class _Block:
    """Lines with no blank one between. A figure's caption is the only prose that `touches` a heading's anchor."""

    text: str
    line: int
    heading: bool = False
    touches: bool = False


def read_browser_text(text: str, page: PageBuilder, data: PageData) -> None:
    text = _EMPHASIS.sub(r"\2", straighten(text))
    page.layout.shows_levels = page.layout.shows_links = page.layout.shows_nesting = False
    blocks = _blocks(text)
    refilled = re.search(r"\n[ \t]*+\n# +\S", text) is not None
    wrapped = refilled or re.search(r"\S[ \t]*+\n[a-z]+ ?[a-z]*(?![\w/])", text) is not None
    entries = _read_references(blocks, page)
    clips = data.clip_titles(n.citation.target for n in page.footnotes.values() if n.citation.kind == "clip")
    for block in blocks[_read_title(blocks, page) :]:
        if block.heading:
            page.heading(block.text, 2, block.line)
        elif page.in_back_matter:
            if block not in entries:
                _read_back_matter(block, page)
        elif not _read_rows(block, page, wrapped=wrapped, refilled=refilled):
            _read_prose(block, page, clips)


def _blocks(text: str) -> list[_Block]:
    blocks: list[_Block] = []
    lines = LineCounter(text)
    for start, end in _spans(text):
        body, skip = text[start:end].rstrip(), 0
        if (anchor := _ANCHOR.match(body)) and blocks and _is_label(blocks[-1].text):
            blocks[-1], skip = replace(blocks[-1], heading=True), anchor.end()
        elif heading := _HEADING_WITH_ANCHOR.match(body) or re.match(r"(?i)(references|source code)[ \t]*\n", body):
            blocks.append(_Block(heading[1], lines.at(start), heading=True))
            skip = heading.end()
        if rest := body[skip:].lstrip():
            line = lines.at(start + len(body) - len(rest))
            blocks.append(_Block(rest, line, words_of(rest).lower() in _STANDARD_HEADINGS, touches=skip > 0))
    return blocks


def _spans(text: str) -> list[tuple[int, int]]:
    """Blank lines part the blocks. In a copy that has none, each line is one, but for a table's and a list's."""
    spans = [found.span() for found in _BLOCK.finditer(text)]
    if len(spans) > 1:
        return spans
    spans, last_kind = [], ""
    for line in re.finditer(r"\S.*", text):
        kind = "entry" if parse_citation(line[0]).kind != "other" else "row" if could_be_row(line[0]) else ""
        spans.append((spans.pop()[0] if kind and kind == last_kind else line.start(), line.end()))
        last_kind = kind
    return spans


def _is_label(text: str) -> bool:
    return len(text.split()) <= _LONGEST_HEADING_WORDS and not text.endswith((".", ":", "]", '"'))


def _read_title(blocks: list[_Block], page: PageBuilder) -> int:
    """Finds the title among the site's labels above the first sentence. Returns where the page's own text starts."""
    count = next((n for n, block in enumerate(blocks) if block.heading or not _is_label(block.text)), len(blocks))
    verified = [n for n, block in enumerate(blocks[:_MOST_ABOVE_TITLE]) if block.text.startswith("Verified against")]
    if verified and not any(block.heading or _MARKER.search(block.text) for block in blocks[: verified[0]]):
        count = max(count, verified[0])
    labels = [(n, words_of(block.text)) for n, block in enumerate(blocks[:count]) if _is_label(block.text)]
    labels = [(n, label) for n, label in labels if not label.lower().endswith("wiki")]
    if not labels:
        return count
    opening = slugify(" ".join(block.text[:300] for block in blocks[count : count + 4]))
    if not opening.startswith("verified-against"):
        labels = [(n, label) for n, label in labels if slugify(label) in opening][:1] or labels
    index, title = labels[-1]
    page.heading(title, 1)
    for block in blocks[:index]:
        if reads_as_statement(words_of(block.text)):
            page.aside(block.text, block.line)
    return index + 1


def _read_references(blocks: list[_Block], page: PageBuilder) -> set[_Block]:
    """Returns the blocks that hold the entries."""
    inside, last = False, 0
    read = set()
    for block in blocks:
        if block.heading:
            inside = words_of(block.text).lower() in ("references", "footnotes")
        elif inside:
            for number, entry, line in _entries(block, last):
                page.entry(number, entry, line)
                last = number
                read.add(block)
    return read


def _read_back_matter(block: _Block, page: PageBuilder) -> None:
    """The lists of other pages follow the source files, and in a copy nothing shows that their names are links."""
    text = block.text.removesuffix("#").rstrip()
    if page.section.lower() != "source code" or SOURCE_FILE.search(text) or reads_as_statement(text):
        page.prose(_marked(" ".join(_BULLET.split(text))), block.line)


def _entries(block: _Block, last: int) -> list[tuple[int, str, int]]:
    text = re.split(r"\n[ \t]*+(?:Source code|#)[ \t]*+(?:\n|\Z)", block.text)[0]
    if not _ENTRY.match(text):
        # Some browsers leave a list's numbers out of the copy.
        entries = [(n + 1, entry, block.line + n) for n, entry in enumerate(text.split("\n"))]
        return entries if not last and parse_citation(entries[0][1]).kind != "other" else []
    starts: list[tuple[int, re.Match[str]]] = []
    for start in _ENTRY.finditer(text):
        number = int(start["number"] or start["boxed"])
        if start["own_line"] is not None or number == last + 1:
            starts.append((number, start))
            last = number
    ends = [start.start() for _, start in starts[1:]] + [len(text)]
    lines = LineCounter(text, block.line)
    return [(n, text[start.end() : end], lines.at(start.start())) for (n, start), end in zip(starts, ends, strict=True)]


def _read_rows(block: _Block, page: PageBuilder, *, wrapped: bool, refilled: bool) -> bool:
    if _BULLET.match(block.text):
        return False
    first, _, rest = block.text.partition("\n")
    if refilled and block.text.startswith(f"{page.title} ") and not block.text.endswith("."):
        first, rest = page.title, block.text[len(page.title) + 1 :]
    infobox = page.names_page([first]) and bool(rest)
    text = rest if infobox else block.text
    rows = read_table(text, wrapped=wrapped, refilled=refilled, columns=2 if infobox else 0)
    lines = LineCounter(text, block.line + block.text.count("\n") - text.count("\n"))
    for row in rows if infobox else rows[1:]:
        page.row([_marked(cell) for cell in row.cells], lines.at(row.offset), rows[0].cells, infobox=infobox)
    return bool(rows)


def _read_prose(block: _Block, page: PageBuilder, clips: dict[str, str]) -> None:
    text, line = block.text, block.line
    if page.in_faq and (question := re.match(r"[^.?]*+\?[ \t]*\n", text)):
        page.question(question[0], line)
        text, line = text[question.end() :], line + question[0].count("\n")
    items = _BULLET.split(text)
    title, stop, _ = words_of(text).partition(". ")
    if len(items) == 1 and stop and not _MARKER.search(text) and not page.in_faq:
        clip = clips.get(slugify(title), "")
        if clip or (block.touches and _is_label(title)):
            page.caption(text, line, clip)
            return
    for index, item in enumerate(items):
        page.layout.depth = min(index, 1)
        page.prose(_marked(item), line)
        line += item.count("\n")
    page.layout.depth = 0


def _marked(text: str) -> str:
    return _MARKER.sub(lambda marker: mark_note(int(marker[1])), text)
