"""The values in a sentence, and the digest of its wording without them."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator, Sequence
from fractions import Fraction

from verifier.pages.model import Value
from verifier.pages.numbers import MULTIPLE, NUMBER_START, ORDINAL, SCALE, read_number, worth
from verifier.pages.typography import plain_dashes, straighten

SHAPE_DIGITS = 12

# Each mark must look like an opening or a closing one, so a stray mark cannot pair with the next message's.
QUOTED = r'(?<![\w.!?,])"(?=\S)[^"]{1,600}+(?<=\S)"(?!\w)'
PATH = r"(?<![\w/.-])[\w/-]++\.[a-z]{2,4}\b(?::[0-9]+(?:[-–][0-9]+)?)?"

_VERSION = r"(?<!\$)(?![0-9]{1,3}(?:\.[0-9]{3}){2})[0-9]++(?:\.[0-9]++){2,}"

_TOKEN = re.compile(
    rf"""(?P<message>{QUOTED})|(?<!\$){PATH}|{_VERSION}|at once\b"""
    rf"|(?P<ordinal>{ORDINAL})|(?P<multiple>{MULTIPLE})|(?P<number>{NUMBER_START})"
    r"|\w+(?:\.[0-9]\w*)*|\.{2,}",
    re.IGNORECASE,
)
_NUMBER_START = re.compile(NUMBER_START, re.IGNORECASE)
_ODDS = re.compile(r"(?: (?:time|chance)s?)?[-– ](?:in|out of)[-– ](?!half\b)", re.IGNORECASE)
# In "one level 14 in 77", 14 is the level's number. In "a dark level 1 in 12", 1 starts the odds.
_NUMBERED = r"(?:level|room|row|column|line|seed|frame)[ -]"
_BEFORE_LABEL = re.compile(rf"(?P<counted>\b(?:one|1) (?:\w+ )?)?\b{_NUMBERED}\Z", re.IGNORECASE)
_AFTER_NO_ODDS = re.compile(r"\w| (?:step|second|frame)s?\b", re.IGNORECASE)
_SIGN = re.compile(r"(?:\$[-–]|(?:(?<![^\s(\[{=|<>≤≥~≈:,/*×])[-–])?\$?)\Z")
_RANGE = re.compile(r"(?: ?[-–] ?| to | or )\$?", re.IGNORECASE)
_SIZED = re.compile(rf"(?P<count>.+?)[- ]?(?:{SCALE}|(?<=[0-9])(?:k|mn?|bn?))", re.IGNORECASE)
_QUALIFIED_BEFORE = re.compile(
    r"(?:[*/^⁄]|[!<>]=|\d ?\+|\+/?-|\d[,:'](?! )|(?<!\S)[-–](?= )|\b(?:minus|negative|few|several|couple(?: of)?)"
    rf"|\b(?:{SCALE})s?(?: of| and)?|\b(?:approx|ca?)\.|(?<!\ba )(?<!\bthe )\bpoint|(?<![a-z])x) ?\Z",
    re.IGNORECASE,
)
_QUALIFIED_AFTER = re.compile(
    r"(?!px\b)\w|[,:']\d|!\w| ?[%‰*/^⁄¢]| [-–] \$?\d"
    rf"|[- ](?:x|k|m|bn?|mil|grand|(?:{SCALE})(?:th)?s?|\w+illions?|per ?cent|cents?|ish|odd|fold|plus|minus|squared"
    r"|cubed|point|and (?:up|over|above|a half|a quarter))\b",
    re.IGNORECASE,
)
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


def is_doubtful(value: Value) -> bool:
    """Whether it is a number that can be read in several ways, such as `$1.200`. Its value is then its text."""
    return value.kind != "message" and isinstance(value.value, str)


def is_qualified(text: str, start: int, end: int) -> bool:
    """Whether what adjoins the number at `start:end` makes it a bound, a rough figure, a share or part of a sum."""
    before, after = text[max(0, start - 20) : start], text[end : end + 20]
    # A bar parts two cells, and "+1" and "= 1" are exactly 1.
    neighbours = before.rstrip(" +=")[-1:] + after.lstrip()[:1]
    if any(unicodedata.category(sign) == "Sm" for sign in neighbours.replace("|", "")):
        return True
    if re.search(r"\d \d", f"{before[-2:]}{text[start]}|{text[end - 1]}{after[:2]}"):
        return True
    return bool(_QUALIFIED_BEFORE.search(before) or _QUALIFIED_AFTER.match(after))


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
        return Value("ordinal", _plain(worth(token[0])), token[0], start, end)
    found = _SIGN.search(text, max(0, start - 2), start)
    sign = found[0] if found else ""
    number: Fraction | None
    if token.lastgroup == "multiple":
        number = worth(token[0])
    else:
        number, end = read_number(text, start, money="$" in sign)
    if number is not None and not sign and (odds := _before_number(_ODDS, text, end)):
        out_of, odds_end = read_number(text, odds.end())
        if out_of and not _AFTER_NO_ODDS.match(text, odds_end) and not _is_label(text, start, number, odds[0]):
            return Value("odds", float(number / out_of), text[start:odds_end], start, odds_end)
    start -= len(sign)
    written = text[start:end]
    if number is None or _may_share_size(text, number, end):
        return Value("number", written, written, start, end)
    return Value("number", _plain(-number if sign.strip("$") else number), written, start, end)


def _is_label(text: str, start: int, number: Fraction, joint: str) -> bool:
    """Whether a number that stands before "in" and another number only says which level, or the like, is meant."""
    before = _BEFORE_LABEL.search(text, max(0, start - 30), start)
    if before is None or not text[start].isdigit() or re.search("time|chance", joint, re.IGNORECASE):
        return False
    return number != 1 or bool(before["counted"])


def _before_number(pattern: re.Pattern[str], text: str, start: int) -> re.Match[str] | None:
    found = pattern.match(text, start)
    return found if found and _NUMBER_START.match(text, found.end()) else None


def _may_share_size(text: str, number: Fraction, end: int) -> bool:
    """Whether it starts a range whose word of size may be its own too, as in "$1–2k"."""
    dash = _before_number(_RANGE, text, end)
    if dash is None:
        return False
    _, last = read_number(text, dash.end(), money=True)
    sized = _SIZED.fullmatch(text, dash.end(), last)
    count = read_number(sized["count"], 0)[0] if sized else None
    return count is not None and 0 < number < count


def _plain(number: Fraction) -> float:
    """Whole numbers come back as ints."""
    return int(number) if number.denominator == 1 else float(number)


def shape_of(text: str, values: Sequence[Value]) -> str:
    """Bars and spaces are left out, because a browser's copy of a table has neither between its cells."""
    edges = [value.start for value in values] + [len(text)]
    parts = [text[: edges[0]].lower()]
    for value, following in zip(values, edges[1:], strict=True):
        signs = value.text[: len(value.text) - len(value.text.lstrip("-–$"))]
        unit = " time" if re.fullmatch(MULTIPLE, value.text, re.IGNORECASE) else ""
        blank = value.text if is_doubtful(value) else _BLANKS[value.kind]
        parts += signs, blank, unit, _PLURAL_UNIT.sub(r"\1", text[value.end : following].lower())
    wording = re.sub(r"[\s|]+", "", plain_dashes(straighten("".join(parts))))
    return hashlib.sha256(wording.encode()).hexdigest()[:SHAPE_DIGITS]
