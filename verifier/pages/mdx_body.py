"""Inline MDX as the wiki would show it: citations become markers, stats numbers, and clips captions."""

import re
from collections.abc import Mapping, Sequence

from markdown_it.token import Token

from engine import suggest
from verifier.pages.builder import PageBuilder
from verifier.pages.citations import parse_citation
from verifier.pages.markdown import MarkdownReader
from verifier.pages.marked import HIDDEN_BREAK, count_lines, mark_link, mark_note, mark_stat
from verifier.pages.markup import struck
from verifier.pages.mdx_syntax import component_rule, expression_rule, wikilink_rule, without_comments
from verifier.pages.model import Citation, CitationKind
from verifier.pages.page_data import STATS, PageData
from verifier.pages.stats import StatError, print_stat
from verifier.pages.typography import clean, straighten

# Stands in the sentence for a stat that cannot be printed, so that no claim about the number can bind.
UNKNOWN_STAT = "(unknown stat)"
_COMPONENTS = ("Cite", "Stat", "Clip", "Sprite")
_TARGETS: dict[str, CitationKind] = {"gml": "gml", "replay": "replay", "clip": "clip", "quirk": "quirk", "room": "room"}
_IMPORT = re.compile(r"""import\s[^\n]*["']|export\s+(?:const|default|function)\s""")


class MdxReader(MarkdownReader):
    """Notes are numbered in the order that their citations are read, so give it the page's parts in order."""

    def __init__(self, text: str, page: PageBuilder, data: PageData) -> None:
        super().__init__(text, page, component_rule, wikilink_rule, expression_rule)
        self.data = data
        self.own_rows: Sequence[str] = ()
        self._notes: dict[Citation, int] = {}
        self._clips: list[tuple[str, int]] = []
        self._placed: set[str] = set()
        self._lacks_stats = False

    def read(self, text: str, line: int = 1) -> None:
        super().read(without_comments(text), line)

    def paragraph(self, source: str, line: int) -> None:
        if _IMPORT.match(source):
            self.page.problem("a page may not import or export; this was skipped", line)
            return
        super().paragraph(source, line)
        self.add_captions()

    def part(self, token: Token, line: int) -> str:
        match token.type:
            case "component":
                shown = self._component(token.meta["name"], token.meta["attributes"], line)
            case "malformed":
                name = token.meta["name"]
                self.page.problem(f'this <{name} cannot be read; write it as <{name} NAME="VALUE" />', line)
                shown = UNKNOWN_STAT if name == "Stat" else ""
            case "wikilink":
                text, slug = token.meta["text"], token.meta["slug"].strip()
                shown = self.inline(text, line) if text else self.data.title(slug) if slug else self.page.title
                shown = mark_link(slug) + shown
            case "expression":
                self.page.problem("a page may not hold an {expression}; it was read as plain text", line)
                shown = token.content
            case _:
                return super().part(token, line)
        return shown + HIDDEN_BREAK * (count_lines(token.content) - count_lines(shown))

    def _component(self, name: str, attributes: Mapping[str, str], line: int) -> str:
        match name:
            case "Cite":
                return self._cite(attributes, line)
            case "Stat":
                return self.stat(attributes, line)
            case "Clip":
                self.place_clip(attributes.get("id", ""), line)
            case "Sprite":
                self.picture(clean(attributes.get("alt", "")), line)
            case _:
                self.page.problem(f"the wiki has no <{name}> component{suggest(name, _COMPONENTS)}", line)
        return ""

    def _cite(self, attributes: Mapping[str, str], line: int) -> str:
        kinds = [kind for name, kind in _TARGETS.items() if name in attributes]
        if len(kinds) != 1:
            hint = "" if kinds else suggest(next(iter(attributes), ""), _TARGETS)
            self.page.problem(f"a <Cite> takes exactly one of {', '.join(_TARGETS)}{hint}", line)
            return ""
        if kinds == ["gml"]:
            return self.cite_lines(attributes["gml"], line)
        citation = Citation(kinds[0], _plain(attributes[kinds[0]]))
        if citation.kind != "quirk":
            return mark_note(self._note(citation, line))
        rows = [attributes["row"]] if "row" in attributes else self.own_rows
        return mark_note(self._note(quirk_citation(citation.target, rows), line))

    def cite_lines(self, target: str, line: int) -> str:
        citation = parse_citation(target)
        number = self._note(citation, line)
        if citation.kind == "other":
            self.page.problem(f"{citation.target!r} names no lines; write PATH:N or PATH:A-B", line, number)
        return mark_note(number)

    def _note(self, citation: Citation, line: int) -> int:
        if citation not in self._notes:
            self._notes[citation] = self.next_number()
            self.page.define(self._notes[citation], citation, line)
        return self._notes[citation]

    def stat(self, attributes: Mapping[str, str], line: int, *, cited: bool = False) -> str:
        name, at = attributes.get("id", "").strip(), attributes.get("at", "").strip()
        if self.data.stats is None:
            if not self._lacks_stats:
                self.page.problem(f"the page's stats are unknown; give a --checkout that has {STATS}", line)
            self._lacks_stats = True
            return UNKNOWN_STAT
        try:
            stat = print_stat(self.data.stats, name, at, attributes.get("as", ""), bare="bare" in attributes)
        except StatError as error:
            self.page.problem(f"the stat {name!r} cannot be printed: {error}", line)
            return UNKNOWN_STAT
        markers = [self.cite_lines(target, line) for target in stat.lines if cited]
        return mark_stat(name, at, stat.lines, stat.text) + "".join(markers)

    def place_clip(self, clip: str, line: int) -> None:
        if clip not in self._placed:
            self._placed.add(clip)
            self._clips.append((clip, line))

    def add_captions(self) -> None:
        for clip, line in self._clips:
            try:
                caption = self.data.caption(clip)
                self.page.caption(struck(caption) if self.tags.has("struck") else caption, line, clip)
            except LookupError as error:
                self.page.problem(f"the caption of the clip {clip!r} is unknown: {error}", line)
        self._clips.clear()


def quirk_citation(section: str, rows: Sequence[str]) -> Citation:
    return Citation("quirk", section, row="\n".join(map(_plain, rows)))


def _plain(text: str) -> str:
    return " ".join(straighten(clean(text)).split())
