"""Markup in Markdown that is not Markdown's own: comments, call-outs and HTML tags."""

import re
from dataclasses import dataclass
from html import unescape

from markdown_it.rules_inline import StateInline

from verifier.pages.marked import HIDDEN_BREAK, count_lines
from verifier.pages.markup import BLOCKS, Effect, Styles, Tag

CODE_SPAN = r"(?<![`\\])(?P<ticks>`{1,2})(?!`)(?:[^`\n]|\n(?![ \t]*\n)){1,1000}+(?P=ticks)"
CODE = rf"```(?:[^`]|`(?!``))*+```|{CODE_SPAN}"
# Only a comment that starts a line may hold a blank one, or run to the page's end.
_COMMENT = re.compile(
    rf"{CODE}|^(?P<indent>(?:[ \t>]|[-*+] )*+)(?P<block><!(?=--)(?s:.*?)(?:-->|\Z))"
    r"|(?<!\\)<!(?=--)(?:(?!-->)[^\n]|\n(?![ \t]*\n))*+(?P<closed>-->)?",
    re.MULTILINE,
)
_KINDS = "(?:note|tip|important|warning|caution|info|danger|hint|attention|success|example|abstract|details)"
_CALL_OUT = re.compile(
    rf"{CODE}|(?P<mark>\\?\[!{_KINDS}\\?\][-+]?(?!\()"
    rf"|^[ \t>]*+(?::::++|!!!|\?\?\?\+?) ?\{{?{_KINDS}\b\}}?(?P<title>[^\n]{{0,200}})$"
    rf"|(?<!\S):::++(?: ?{_KINDS})?(?!\S))",
    re.MULTILINE | re.IGNORECASE,
)
_VALUE = r"""(?:"[^"]*+"|'[^']*+'|\{(?:[^{}]|\{[^{}]*+\})*+\}|[^\s"'<>{]++)"""
_ATTRIBUTE = re.compile(rf"([\w:-]++)(?:\s*+=\s*+({_VALUE}))?")
_JSX_TAG = re.compile(rf"<[a-z][a-z0-9]*+(?:\s++{_ATTRIBUTE.pattern}){{1,20}}+\s*+/?>")
_TAG = re.compile(r"<(?P<closes>/?)(?P<name>[A-Za-z][\w-]*+)(?P<attributes>.*)>", re.DOTALL)
_EMPTY = frozenset(("br", "hr", "img", "wbr", "input", "source", "track", "col", "meta", "link", "area", "embed"))
_MOST_OPEN = 150


def without_html_comments(text: str) -> str:
    """Comments go before the blocks are found, since one may hold a blank line."""

    def kept(found: re.Match[str]) -> str:
        if found["block"] or found["closed"]:
            return (found["indent"] or "") + HIDDEN_BREAK * count_lines(found[0])
        return found[0]

    return _COMMENT.sub(kept, text)


def without_call_outs(text: str) -> tuple[str, list[tuple[str, int]]]:
    """The text without marks such as `[!NOTE]` and `:::tip`, and each title that one had, with its offset."""
    titles = [(found["title"].strip(' \t[]"'), found.start()) for found in _CALL_OUT.finditer(text) if found["title"]]
    return _CALL_OUT.sub(lambda found: "" if found["mark"] else found[0], text), titles


def jsx_tag_rule(state: StateInline, silent: bool) -> bool:
    """Takes a tag such as `<span style={{display: "none"}}>`, which is no HTML, for the HTML that it makes."""
    tag = _JSX_TAG.match(state.src, state.pos, min(state.posMax, state.pos + 2000))
    if tag is None or "{" not in tag[0]:
        return False
    if not silent:
        state.push("html_inline", "", 0).content = tag[0]
    state.pos = tag.end()
    return True


def read_tag(source: str) -> tuple[Tag, bool]:
    """A tag, and whether it is a closing one. A declaration or the like has no name."""
    found = _TAG.fullmatch(source)
    if found is None:
        return ("", {}), False
    attributes = {
        name.lower().replace("classname", "class"): unescape(value.strip("\"'{}"))
        for name, value in reversed(_ATTRIBUTE.findall(found["attributes"]))
    }
    return (found["name"].lower(), attributes), bool(found["closes"])


@dataclass(frozen=True, slots=True)
class OpenTag:
    """`start` counts the parts of its paragraph that came before it. One that `lasts` outlives the paragraph."""

    tag: Tag
    effect: Effect
    start: int
    lasts: bool


class OpenTags:
    """The HTML elements that the reader is inside."""

    def __init__(self, page: str) -> None:
        self._styles = Styles(page)
        self._open: list[OpenTag] = []

    def has(self, effect: Effect) -> bool:
        return any(element.effect == effect for element in self._open)

    def open(self, tag: Tag, start: int, *, alone: bool) -> None:
        """`alone` says that no words stand on the tag's line, which makes it the start of a block."""
        effect = self._styles.effect(tag, [element.tag for element in self._open[-_MOST_OPEN:]])
        if tag[0] and tag[0] not in _EMPTY and (len(self._open) < _MOST_OPEN or (effect and not self.has(effect))):
            lasts = alone or tag[0] in (*BLOCKS, "s", "strike", "template", "script", "style")
            self._open.append(OpenTag(tag, effect, start, lasts and effect not in ("sup", "sub")))

    def close(self, name: str) -> list[OpenTag]:
        """The elements that this ends, innermost first."""
        names = [element.tag[0] for element in reversed(self._open)]
        return [self._open.pop() for _ in range(names.index(name) + 1 if name in names else 0)]

    def end_paragraph(self) -> list[OpenTag]:
        ended = [element for element in reversed(self._open) if not element.lasts]
        self._open = [element for element in self._open if element.lasts]
        return ended
