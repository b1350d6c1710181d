"""Markdown with footnotes, laid out normally. The flattened and MDX readers use its parts."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate, count

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from engine import InputError
from verifier.pages.builder import PageBuilder
from verifier.pages.markdown_html import (
    CODE_SPAN,
    OpenTag,
    OpenTags,
    jsx_tag_rule,
    read_tag,
    without_call_outs,
    without_html_comments,
)
from verifier.pages.marked import HIDDEN_BREAK, LineCounter, count_lines, mark_link, mark_note
from verifier.pages.markup import BLOCKS, off_the_line, struck
from verifier.pages.typography import clean

MAX_NESTING = 24  # A list and its item count one each.
LABEL = r"\[\^([^\[\]\s]{1,60})\]"
_MARKER = re.compile(LABEL)
_CAPTION = re.compile(r"\s*Clip: ")
_VIDEO = re.compile(r"\(\s*video\s*\)\s*\Z")
CLIP_URL = re.compile(r"/clips/([a-z0-9-]+/[a-z0-9-]+)/[^/]*\Z")
# A marker that wrapping left at the start of a line, before the colon that ends its paragraph.
_MARKER_BEFORE_COLON = re.compile(rf"(?<=[^\n]\n)({LABEL}):(?=[ \t]*\n[ \t]*\n)")
_WRAPPED_CODE = re.compile(CODE_SPAN)
# GFM also strikes words out between single tildes.
_ONE_TILDE = re.compile(rf"{CODE_SPAN}|(?<![~\w\\])~(?P<words>[^\s~][^~]*+)(?<![\s\\(])~(?![~\w])")

InlineRule = Callable[[StateInline, bool], bool]


def _marker_rule(state: StateInline, silent: bool) -> bool:
    """Runs before the link rule, which would take `[^1](above)` for a link."""
    marker = _MARKER.match(state.src, state.pos, state.posMax)
    if marker:
        if not silent:
            state.push("marker", "", 0).content = marker[1]
        state.pos = marker.end()
    return marker is not None


@cache
def _parser(*rules: InlineRule) -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": MAX_NESTING}).enable(["table", "strikethrough"])
    # Indentation never means code here, and an HTML block would hide the sentences in it.
    parser.disable(["code", "html_block"])
    parser.use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True).disable("footnote_ref")
    for rule in (_marker_rule, jsx_tag_rule, *rules):
        parser.inline.ruler.before("link", rule.__name__, rule)
    parser.core.ruler.disable("inline")
    return parser


class MarkdownReader:
    """`text` is the whole page: a label that is no number gets the lowest number that is free."""

    def __init__(self, text: str, page: PageBuilder, *rules: InlineRule) -> None:
        self.page, self._parser = page, _parser(*rules)
        labels = dict.fromkeys(label.lower() for label in _MARKER.findall(text))
        self._numbers = {label: int(label) for label in labels if re.fullmatch("[0-9]{1,6}", label)}
        taken = set(self._numbers.values())
        self._free = (number for number in count(1) if number not in taken)
        self.tags = OpenTags(text)
        # A link's text and a picture's description are read inside their paragraph.
        self._nesting = 0
        self._links: dict[str, object] = {}
        self._pictures: list[tuple[str, int]] = []

    def number(self, label: str) -> int:
        if label.lower() not in self._numbers:
            self._numbers[label.lower()] = int(label) if re.fullmatch("[0-9]{1,6}", label) else self.next_number()
        return self._numbers[label.lower()]

    def next_number(self) -> int:
        return next(self._free)

    def visible(self, text: str, line: int = 1) -> str:
        """The text without its comments and the marks of its call-outs."""
        text = without_html_comments(text)
        lines = LineCounter(text, line)
        text, titles = without_call_outs(text)
        for title, offset in titles:
            self.page.aside(self.inline(title, lines.at(offset)), lines.at(offset))
        return text

    def read(self, text: str, line: int = 1) -> None:
        text = _MARKER_BEFORE_COLON.sub(r"\1\\:", self.visible(text, line))
        rows = text.split("\n")
        lines = list(accumulate((1 + row.count(HIDDEN_BREAK) for row in rows), initial=line))
        tokens = self._parser.parse(text, self._links)
        header: list[str] | None = None
        cells: list[str] = []
        note: int | None = None
        surplus: list[str] = []
        definition: tuple[int, int] | None = None
        for index, token in enumerate(tokens):
            line = lines[token.map[0]] if token.map else line
            if token.level >= MAX_NESTING - 1:
                # The parser leaves out what lies deeper.
                raise InputError(f"{self.page.origin}:{line}: lists and quotes are nested too deep")
            match token.type:
                case "footnote_reference_open":
                    following = tokens[index + 1]
                    start = lines[following.map[0]] if following.map else line
                    definition = self.number(token.meta["label"]), start
                case "inline" | "footnote_reference_close" if definition:
                    self.page.entry(definition[0], token.content, definition[1])
                    note, definition = definition[0] if token.type == "inline" else None, None
                case "footnote_reference_close":
                    note = None
                case "inline" if note is not None and tokens[index - 1].type == "paragraph_open":
                    self.page.more_of_entry(note, self.inline(token.content, line), line)
                case "inline" if tokens[index - 1].type == "heading_open":
                    self.page.heading(self.inline(token.content, line), int(tokens[index - 1].tag[1]), line)
                case "inline" if tokens[index - 1].type == "paragraph_open":
                    self.paragraph(token.content, line)
                case "inline":
                    cells.append(token.content)
                case "bullet_list_open" | "ordered_list_open" | "bullet_list_close" | "ordered_list_close":
                    self.page.layout.depth += token.nesting
                case "table_open":
                    header = None
                case "tr_open" if token.map and header:
                    # The parser drops the cells past the last column.
                    surplus = escapedSplit(rows[token.map[0]].lstrip(" \t>").removeprefix("|"))[len(header) :]
                case "table_close" if header and tokens[index - 1].type == "thead_close":
                    if not self.page.names_page(header):
                        self.page.aside(self.inline(" | ".join(filter(None, header)), line), line)
                case "tr_close":
                    if header is not None:
                        self.row(cells, line, header)
                        for cell in surplus:
                            self.page.aside(self.inline(cell, line), line)
                    header, cells = cells if header is None else header, []
                case "fence":
                    self.fence(token.info, token.content, line)

    def fence(self, info: str, code: str, line: int) -> None:
        language, _, cites = info.strip().partition(" ")
        if self.tags.has("hidden"):
            return
        if language.lower() == "gml" and cites:
            self.page.excerpt(cites.strip(), code, line)
        else:
            self.page.aside(code, line + code.endswith("\n"))

    def row(self, cells: Sequence[str], line: int, header: Sequence[str]) -> None:
        known = len(self._pictures)
        header = [self.inline(cell, line) for cell in header]
        del self._pictures[known:]
        self.page.row([self.inline(cell, line) for cell in cells], line, header, infobox=self.page.names_page(header))
        self._add_pictures()

    def paragraph(self, source: str, line: int) -> None:
        tokens = self._tokens(source)
        marked = self._marked(tokens, line)
        links = [str(token.attrs["href"]) for token in tokens if token.type == "link_open"]
        if caption := _CAPTION.match(marked.replace("\n", " ")):
            clips = [clip[1] for link in links if (clip := CLIP_URL.search(link))]
            start = line + count_lines(marked[: caption.end()])
            self.page.caption(
                _VIDEO.sub("", marked[caption.end() :].replace(HIDDEN_BREAK, "")), start, "".join(clips[-1:])
            )
        elif not _only_links(tokens):
            self.page.prose(marked, line)
        elif links or any(token.meta.get("text") for token in tokens):
            self.page.links(marked, [*links, *(token.meta.get("slug", "") for token in tokens)], line)
        self._add_pictures()

    def inline(self, source: str, line: int) -> str:
        """Inline Markdown as marked text."""
        return self._marked(self._tokens(source), line)

    def picture(self, description: str, line: int) -> None:
        """A picture is a sentence of its own, after those of the paragraph or row that holds it."""
        self._pictures.append((description, line))

    def _add_pictures(self) -> None:
        for description, line in self._pictures:
            self.page.picture(description, line)
        self._pictures.clear()

    def _tokens(self, source: str) -> list[Token]:
        source = _WRAPPED_CODE.sub(lambda code: code[0].replace("\n", " " + HIDDEN_BREAK), source)
        source = _ONE_TILDE.sub(lambda found: f"~{found[0]}~" if found["words"] else found[0], source)
        return self._parser.inline.parse(source, self._parser, self._links, [])

    def _marked(self, tokens: Sequence[Token], line: int) -> str:
        parts: list[str] = []
        self._nesting += 1
        for index, token in enumerate(tokens):
            if token.type in ("html_inline", "s_open", "s_close"):
                alone = index == 0 and all(following.type == "softbreak" for following in tokens[1:2])
                part = self._tag(token, parts, line, alone=alone)
            elif self.tags.has("hidden"):
                part = HIDDEN_BREAK * (count_lines(token.content) + token.type.endswith("break"))
            else:
                part = struck(self.part(token, line)) if self.tags.has("struck") else self.part(token, line)
            parts.append(part)
            line += count_lines(part)
        self._nesting -= 1
        if not self._nesting:
            _end(self.tags.end_paragraph(), parts)
        return "".join(parts)

    def _tag(self, token: Token, parts: list[str], line: int, *, alone: bool) -> str:
        """Opens or closes an element, and gives what stands for its tag. `~~` counts as `del`."""
        (name, attributes), closes = read_tag(token.content) if token.content else (("del", {}), token.nesting < 0)
        if closes:
            _end(self.tags.close(name), parts)
        elif not token.content.endswith("/>"):
            self.tags.open((name, attributes), len(parts), alone=alone)
        breaks = HIDDEN_BREAK * count_lines(token.content)
        if self.tags.has("hidden"):
            return breaks
        if name == "img":
            self.picture(clean(attributes.get("alt", "")), line)
        if name == "a":
            return mark_link(attributes.get("href", "")) + breaks
        return ('"' if name == "q" else " " if name in (*BLOCKS, "br", "td", "th") else "") + breaks

    def part(self, token: Token, line: int) -> str:
        """One inline token as marked text."""
        match token.type:
            case "marker":
                return mark_note(self.number(token.content))
            case "link_open":
                return mark_link(str(token.attrs["href"]))
            case "softbreak" | "hardbreak":
                return "\n"
            case "text_special":
                return clean(token.content).replace("\n", " ")
            case "image":
                description = self._marked(token.children or [], line)
                self.picture(description, line)
                return HIDDEN_BREAK * count_lines(description)
        return token.content


def _end(elements: Sequence[OpenTag], parts: list[str]) -> None:
    for element in elements:
        if element.effect in ("sup", "sub"):
            parts[element.start :] = [off_the_line("".join(parts[element.start :]), element.effect)]


def _only_links(tokens: Sequence[Token]) -> bool:
    """Whether a paragraph is only a list of other pages' names, which states nothing."""
    depth = 0
    for token in tokens:
        depth += (token.type == "link_open") - (token.type == "link_close")
        is_words = token.type not in ("wikilink", "html_inline") and re.search(r"[\w.]", token.content)
        if token.type == "marker" or (token.type == "component" and token.meta["name"] == "Cite"):
            return False
        if is_words and not depth:
            return False
    return True


def read_markdown(text: str, page: PageBuilder) -> None:
    MarkdownReader(text, page).read(text)
