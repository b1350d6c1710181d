"""What MDX adds to Markdown, as markdown-it rules: components, `[[links]]` and expressions. Nothing is evaluated."""

import re
from html import unescape

from markdown_it.rules_inline import StateInline

from verifier.pages.markdown_html import CODE
from verifier.pages.marked import HIDDEN_BREAK

_ATTRIBUTE = re.compile(
    rf"""[\s{HIDDEN_BREAK}]++([\w-]++)(?:\s*+=\s*+("[^"]{{0,2000}}+"|'[^']{{0,2000}}+'|[“”][^“”]{{0,2000}}+[“”]))?+"""
)
_NAME = r"<(?P<name>(?i:cite|stat|clip|sprite)(?=\s)|[A-Z][a-z]\w*+)"
_COMPONENT = re.compile(rf"{_NAME}(?P<attributes>(?:{_ATTRIBUTE.pattern}){{0,20}}+)\s*+/?>(?:</(?P=name)>)?")
# Takes no more than looks like the tag, so that the words and the tags after it are still read.
_MALFORMED = re.compile(r"<(?P<name>Cite|Stat|Clip|Sprite)\b(?:[^<>]{0,2000}+(?<=/)>|(?:\s++\w++=[^\s<]*+)*+)")
_LINK = re.compile(r"\[\[(?P<slug>[^\[\]|#\\]{0,200}+)(?:#[^\[\]|\\]{0,200}+)?(?:\\?\|(?P<text>[^\[\]]{1,2000}+))?\]\]")
_EXPRESSION = re.compile(r"\{[^{}]{0,2000}+\}")
_COMMENT = re.compile(rf"{CODE}|\{{(?:\s*+(?:/\*(?:[^*]|\*(?!/))*+(?:\*/|\Z)|//[^\n]*+))++\s*+(?P<closed>\}})?")


def without_comments(text: str) -> str:
    """Comments go before the blocks are found, since one may hold a blank line."""
    return _COMMENT.sub(lambda found: HIDDEN_BREAK * found[0].count("\n") if found["closed"] else found[0], text)


def component_rule(state: StateInline, silent: bool) -> bool:
    if tag := _COMPONENT.match(state.src, state.pos, state.posMax):
        attributes = [(name.lower(), unescape(value[1:-1])) for name, value in _ATTRIBUTE.findall(tag["attributes"])]
        kind = "component" if len(dict(attributes)) == len(attributes) else "malformed"
        return _push(state, silent, tag, kind, {"name": tag["name"].title(), "attributes": dict(attributes)})
    tag = _MALFORMED.match(state.src, state.pos, state.posMax)
    return tag is not None and _push(state, silent, tag, "malformed", {"name": tag["name"]})


def wikilink_rule(state: StateInline, silent: bool) -> bool:
    link = _LINK.match(state.src, state.pos, state.posMax)
    return link is not None and _push(state, silent, link, "wikilink", link.groupdict())


def expression_rule(state: StateInline, silent: bool) -> bool:
    expression = _EXPRESSION.match(state.src, state.pos, state.posMax)
    return expression is not None and _push(state, silent, expression, "expression", {})


def _push(state: StateInline, silent: bool, found: re.Match[str], kind: str, meta: dict[str, object]) -> bool:
    if not silent:
        token = state.push(kind, "", 0)
        token.content, token.meta = found[0], meta
    state.pos = found.end()
    return True
