"""What an HTML element does to the meaning of its words, on an HTML page or inside Markdown."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal

from verifier.pages.marked import words_of

Effect = Literal["hidden", "struck", "sup", "sub", ""]
# An element's tag and attributes.
Tag = tuple[str, Mapping[str, str]]

BLOCKS = (
    "address", "article", "aside", "blockquote", "body", "dd", "details", "div", "dl", "dt", "figcaption", "figure",
    "footer", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hr", "li", "main", "nav", "ol", "p", "pre", "section",
    "summary", "table", "ul",
)  # fmt: skip
_OF_TAG: dict[str, Effect] = {
    **dict.fromkeys(("script", "style", "template", "noscript", "iframe", "datalist", "noembed", "rp"), "hidden"),
    **dict.fromkeys(("s", "del", "strike"), "struck"),
    "sup": "sup",
    "sub": "sub",
}
_HIDING_CLASSES = frozenset(("hidden", "invisible", "visually-hidden", "sr-only", "d-none"))
# These match a style with its spaces, quotes and hyphens taken out, so that JSX's spelling is the same as CSS's.
_ZERO = r"(?:0+\.?0*|\.0+)(?![.0-9])"
_OF_STYLE: dict[Effect, re.Pattern[str]] = {
    "hidden": re.compile(
        rf"(?<![a-z])(?:display:none|(?:content)?visibility:(?:hidden|collapse)|color:transparent"
        rf"|(?:opacity|fontsize):{_ZERO})"
    ),
    "struck": re.compile(r"textdecoration(?:line)?:[^;]{0,100}linethrough"),
    "sup": re.compile("verticalalign:super"),
    "sub": re.compile("verticalalign:sub"),
}
_STYLE_SHEET = re.compile(r"<style\b[^<>]*+>([^<]*+)", re.IGNORECASE)
_CSS_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_SELECTOR = re.compile(r"(?:[.#]?[\w-]++|[\s>]++)++")
_MOST_RULES = 200
_STOP = re.compile(r"""((?<![.!?])[.!?]++["')\]]*+(?:\s++|\Z))""")


class Styles:
    """A page's own style sheets. Only rules that always apply, and select by tag, class or id, are followed."""

    def __init__(self, page: str) -> None:
        rules: dict[str, Effect] = {}
        for sheet in _STYLE_SHEET.findall(page):
            depth, selectors = 0, ""
            for text, brace in re.findall(r"([^{}]*+)([{}]|\Z)", _CSS_COMMENT.sub("", sheet)):
                for selector in map(str.strip, selectors.split(",")) if brace == "}" else ():
                    if not (effect := _style_effect(text)) and re.search("display|visibility|opacity", text):
                        rules.pop(selector, None)
                    elif effect and depth == 1 and _SELECTOR.fullmatch(selector):
                        rules[selector] = effect
                depth += 1 if brace == "{" else -1
                selectors = text.rpartition(";")[2] if brace == "{" else ""
        self._rules = [(_compounds(selector), effect) for selector, effect in rules.items()][:_MOST_RULES]

    def effect(self, tag: Tag, around: Sequence[Tag]) -> Effect:
        """`around` are the elements that hold this one."""
        name, attributes = tag
        classes = attributes.get("class", "").split()
        effects = [_OF_TAG.get(name, ""), _style_effect(attributes.get("style", ""))]
        if "hidden" in attributes or _HIDING_CLASSES.intersection(classes):
            return "hidden"
        if name == "dialog" and "open" not in attributes:
            return "hidden"
        for (*outer, own), effect in self._rules:
            if own <= _names(tag) and all(any(part <= _names(holder) for holder in around) for part in outer):
                effects.append(effect)
        return next((effect for effect in _OF_STYLE if effect in effects), "")


def _compounds(selector: str) -> list[set[str]]:
    return [set(re.findall(r"[.#]?[\w-]+", part)) for part in selector.replace(">", " ").split()] or [{""}]


def _names(tag: Tag) -> set[str]:
    name, attributes = tag
    return {name, "#" + attributes.get("id", ""), *(f".{one}" for one in attributes.get("class", "").split())}


def _style_effect(style: str) -> Effect:
    style = re.sub(r"""[\s"'-]""", "", _CSS_COMMENT.sub("", style).lower())
    return next((effect for effect, pattern in _OF_STYLE.items() if pattern.search(style)), "")


def struck(marked: str) -> str:
    """Puts `~~` around the words of each sentence, so that none of them is the sentence that it was."""
    parts = _STOP.split(marked)
    for index in range(0, len(parts), 2):
        if words_of(part := parts[index]):
            parts[index] = part.replace(part.strip(), f"~~{part.strip()}~~", 1)
    return "".join(parts)


def off_the_line(marked: str, effect: Effect) -> str:
    """Raised or lowered text, as `^(2)` or `_(2)` wherever it could be read as part of a number."""
    words = words_of(marked)
    in_number = " " not in words or words[0].isdigit() or words[-1].isdigit()
    if not re.search(r"\w", words) or not in_number or words.lower() in ("st", "nd", "rd", "th"):
        return marked
    return f"{'^' if effect == 'sup' else '_'}({marked})"
