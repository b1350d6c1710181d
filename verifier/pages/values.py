"""The values in a sentence, and the digest of its wording without them."""

import hashlib
import re
from collections.abc import Iterator, Sequence

from verifier.pages.model import Value
from verifier.pages.numbers import CARDINAL, FRACTION, MULTIPLE, ORDINAL, fraction_worth, worth
from verifier.pages.typography import plain_dashes, straighten

SHAPE_DIGITS = 12

# Each mark must look like an opening or a closing one, so a stray mark cannot pair with the next message's.
QUOTED = r'(?<![\w.!?,])"(?=\S)[^"]{1,600}+(?<=\S)"(?!\w)'
PATH = r"(?<![\w/.-])[\w/-]++\.[a-z]{2,4}\b(?::[0-9]+(?:[-–][0-9]+)?)?"

_TOKEN = re.compile(
    rf"""(?P<message>{QUOTED})|{PATH}|[0-9]++(?:\.[0-9]++){{2,}}|at once\b"""
    rf"|(?P<ordinal>{ORDINAL})|(?P<fraction>{FRACTION})|(?P<multiple>{MULTIPLE})|(?P<number>{CARDINAL}|half\b)"
    r"|\w+(?:\.[0-9]\w*)*|\.{2,}",
    re.IGNORECASE,
)
_ODDS_TAIL = re.compile(
    rf"(?: (?:time|chance)s?)?[-– ](?:in|out of)[-– ](?>(?P<of>{CARDINAL}))(?!\w| (?:step|second|frame)s?\b)",
    re.IGNORECASE,
)
_SIGN = re.compile(r"(?:(?<![^\s(\[=|])[-–])?\$?\Z")
_BEFORE_UNIT_OF_TIME = re.compile(r"\b(?:per|each|every|(?:for|after|about|within|than|half) a) \Z", re.IGNORECASE)
# "Once the roll fails" and "the only one" count nothing.
_CONJUNCTION = re.compile(
    r"once (?:the|its?|his|her|their|s?he|they|you|that|this|there|an?(?= \w+(?: \w+)? (?:is|has)\b))\b", re.IGNORECASE
)
_BEFORE_PRONOUN = re.compile(
    r"(?:\b(?:the|that|this|each|no)|(?:\bthe|\bits|(?<!\bthere)(?<!\bit)'s) only) \Z", re.IGNORECASE
)
_RATE = re.compile(r"[-– ]|(?: \w+)? a ", re.IGNORECASE)
# A unit's plural follows from the number before it, so it belongs to the value.
_PLURAL_UNIT = re.compile(r"^( (?:time|step|second|frame|pixel|heart|hit point|tile|block))s\b")
_BLANKS = {"number": "\1", "ordinal": "\2", "odds": "\3", "message": "\4"}


def find_values(text: str) -> Iterator[Value]:
    """The values of a text that has plain quotes and single spaces."""
    position, last_end = 0, -1
    while token := _TOKEN.search(text, position):
        position = token.end()
        if token.lastgroup and not _is_unit_of_time(token, last_end):
            value = _value(token)
            if not _counts_nothing(value, text):
                position = last_end = value.end
                yield value


def _counts_nothing(value: Value, text: str) -> bool:
    if value.text.lower() == "one":
        return _BEFORE_PRONOUN.search(text, max(0, value.start - 16), value.start) is not None
    return _CONJUNCTION.match(text, value.start) is not None


def _is_unit_of_time(token: re.Match[str], last_end: int) -> bool:
    if token[0].lower() != "second":
        return False
    text, start = token.string, token.start()
    follows_number = last_end >= 0 and text[last_end - 1] != '"' and _RATE.fullmatch(text, last_end, start)
    return bool(follows_number or _BEFORE_UNIT_OF_TIME.search(text, max(0, start - 12), start))


def _value(token: re.Match[str]) -> Value:
    text, (start, end) = token.string, token.span()
    if token.lastgroup == "message":
        return Value("message", plain_dashes(token[0][1:-1]), token[0], start, end)
    if token.lastgroup == "ordinal":
        return Value("ordinal", worth(token[0]), token[0], start, end)
    if token.lastgroup == "fraction":
        return Value("number", fraction_worth(token[0]), token[0], start, end)
    number = worth(token[0])
    found = _SIGN.search(text, max(0, start - 2), start)
    sign = found[0] if found else ""
    tail = _ODDS_TAIL.match(text, end)
    if tail and not sign and (out_of := worth(tail["of"])):
        return Value("odds", number / out_of, text[start : tail.end()], start, tail.end())
    if sign.strip("$"):
        number = -number
    return Value("number", number, sign + token[0], start - len(sign), end)


def shape_of(text: str, values: Sequence[Value]) -> str:
    """Bars and spaces are left out, because a browser's copy of a table has neither between its cells."""
    edges = [value.start for value in values] + [len(text)]
    parts = [text[: edges[0]].lower()]
    for value, following in zip(values, edges[1:], strict=True):
        signs = value.text[: len(value.text) - len(value.text.lstrip("-–$"))]
        unit = " time" if re.fullmatch(MULTIPLE, value.text, re.IGNORECASE) else ""
        parts += signs, _BLANKS[value.kind], unit, _PLURAL_UNIT.sub(r"\1", text[value.end : following].lower())
    wording = re.sub(r"[\s|]+", "", plain_dashes(straighten("".join(parts))))
    return hashlib.sha256(wording.encode()).hexdigest()[:SHAPE_DIGITS]
