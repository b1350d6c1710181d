"""Markdown with footnotes, laid out normally. The flattened and MDX readers use its parts."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from engine import InputError
from verifier.pages.builder import PageBuilder
from verifier.pages.citations import parse_citation
from verifier.pages.marked import HIDDEN_BREAK, count_lines, mark_link, mark_note
from verifier.pages.typography import clean

MAX_NESTING = 24  # A list and its item count one each.
LABEL = r"\[\^([^\[\]\s]{1,60})\]"
CODE_SPAN = r"(?<![`\\])(?P<ticks>`{1,2})(?!`)(?:[^`\n]|\n(?![ \t]*\n)){1,1000}+(?P=ticks)"
_MARKER = re.compile(LABEL)
_CAPTION = re.compile(r"\s*Clip: ")
_VIDEO = re.compile(r"\(\s*video\s*\)\s*\Z")
CLIP_URL = re.compile(r"/clips/([a-z0-9-]+/[a-z0-9-]+)/[^/]*\Z")
# A marker that wrapping left at the start of a line, before the colon that ends its paragraph.
_MARKER_BEFORE_COLON = re.compile(rf"(?<=[^\n]\n)({LABEL}):(?=[ \t]*\n[ \t]*\n)")
_WRAPPED_CODE = re.compile(CODE_SPAN)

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
    for rule in (_marker_rule, *rules):
        parser.inline.ruler.before("link", rule.__name__, rule)
    parser.core.ruler.disable("inline")
    return parser


class MarkdownReader:
    """`text` is the whole page: labels that are not numbers get the numbers after the highest that is."""

    def __init__(self, text: str, page: PageBuilder, *rules: InlineRule) -> None:
        self.page, self._parser = page, _parser(*rules)
        labels = dict.fromkeys(label.lower() for label in _MARKER.findall(text))
        self._numbers = {label: int(label) for label in labels if re.fullmatch("[0-9]{1,6}", label)}
        self._highest = max(self._numbers.values(), default=0)
        self._links: dict[str, object] = {}
        self._pictures: list[tuple[str, int]] = []

    def number(self, label: str) -> int:
        if label.lower() not in self._numbers:
            self._numbers[label.lower()] = int(label) if re.fullmatch("[0-9]{1,6}", label) else self.next_number()
        return self._numbers[label.lower()]

    def next_number(self) -> int:
        self._highest += 1
        return self._highest

    def read(self, text: str, line: int = 1) -> None:
        text = _MARKER_BEFORE_COLON.sub(r"\1\\:", text)
        lines = list(accumulate((1 + row.count(HIDDEN_BREAK) for row in text.split("\n")), initial=line))
        tokens = self._parser.parse(text, self._links)
        header: list[str] | None = None
        cells: list[str] = []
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
                    self.page.define(definition[0], parse_citation(token.content), definition[1])
                    definition = None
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
                case "tr_close":
                    if header is not None:
                        self.row(cells, line, header)
                    header, cells = cells if header is None else header, []
                case "fence":
                    self.fence(token.info, token.content, line)

    def fence(self, info: str, code: str, line: int) -> None:
        language, _, cites = info.strip().partition(" ")
        if language.lower() == "gml" and cites:
            self.page.excerpt(cites.strip(), code, line)

    def row(self, cells: Sequence[str], line: int, header: Sequence[str]) -> None:
        known = len(self._pictures)
        header = [self.inline(cell, line) for cell in header]
        del self._pictures[known:]
        self.page.row([self.inline(cell, line) for cell in cells], line, header, infobox=self.page.names_page(header))
        self._add_pictures()

    def paragraph(self, source: str, line: int) -> None:
        tokens = self._tokens(source)
        marked = self._marked(tokens, line)
        if caption := _CAPTION.match(marked.replace("\n", " ")):
            links = [str(token.attrs["href"]) for token in tokens if token.type == "link_open"]
            clips = [clip[1] for link in links if (clip := CLIP_URL.search(link))]
            start = line + count_lines(marked[: caption.end()])
            self.page.caption(
                _VIDEO.sub("", marked[caption.end() :].replace(HIDDEN_BREAK, "")), start, "".join(clips[-1:])
            )
        elif not _only_links(tokens):
            self.page.prose(marked, line)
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
        return self._parser.inline.parse(source, self._parser, self._links, [])

    def _marked(self, tokens: Sequence[Token], line: int) -> str:
        parts: list[str] = []
        for token in tokens:
            parts.append(self.part(token, line))
            line += count_lines(parts[-1])
        return "".join(parts)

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
            case "html_inline":
                return " " * token.content.lower().startswith("<br") + HIDDEN_BREAK * count_lines(token.content)
            case "s_open" | "s_close":
                # Striking words out takes them back, which is more than markup.
                return token.markup
            case "image":
                description = self._marked(token.children or [], line)
                self.picture(description, line)
                return HIDDEN_BREAK * count_lines(description)
        return token.content


def _only_links(tokens: Sequence[Token]) -> bool:
    """Whether a paragraph is only a list of other pages' names, which states nothing."""
    depth = 0
    for token in tokens:
        depth += (token.type == "link_open") - (token.type == "link_close")
        if token.type == "marker" or (not depth and token.type != "wikilink" and re.search(r"[\w.]", token.content)):
            return False
    return True


def read_markdown(text: str, page: PageBuilder) -> None:
    MarkdownReader(text, page).read(text)
