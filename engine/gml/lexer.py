"""Splits GML into tokens."""

import math
import re

from engine.errors import InputError

MAX_TOKENS = 500_000

# (kind, text, line, start, end). The kind is "name", "number", "string", "end", or the usual spelling of a keyword
# or an operator.
Token = tuple[str, str, int, int, int]

KEYWORDS = frozenset(
    {"if", "then", "else", "while", "do", "until", "for", "repeat", "with", "switch", "case", "default"}
    | {"break", "continue", "exit", "return", "var", "globalvar", "div", "mod"}
)
_KINDS = {word: word for word in KEYWORDS} | {
    "begin": "{",
    "end": "}",
    "and": "&&",
    "or": "||",
    "xor": "^^",
    "not": "!",
    "<>": "!=",
    ":=": "=",
}

# As in the runner, a comment that is never closed runs to the end of the text.
_TOKEN = re.compile(
    r"""(?:[\x00-\x20\xa0]++ | //[^\n]*+ | /\*.*?(?:\*/|\Z))*+
    (?: (?P<name>[A-Za-z_][A-Za-z_0-9]*+)
      | (?P<number>\.?[0-9][0-9.]*+ | \$[0-9A-Fa-f]++)
      | (?P<operator>[-+*/|&^<>=!:]= | && | \|\| | \^\^ | << | >> | <> | [-+*/|&^<>=!~(){}\[\].,;:])
      | (?P<string>"[^"]*+" | '[^']*+')
      | (?P<end>\Z)
      | (?P<stray>.))""",
    re.DOTALL | re.VERBOSE,
)


def tokenize(text: str, path: str, line: int, start: int, end: int) -> list[Token]:
    """The tokens of `text[start:end]`, which begins on `line`. The last two are always "end", for looking ahead."""
    tokens: list[Token] = []
    counted = start
    for match in _TOKEN.finditer(text, start, end):
        kind = match.lastgroup or "stray"
        first, last = match.span(kind)
        if kind == "end":
            break
        line += text.count("\n", counted, first)
        counted = first
        word = text[first:last]
        if kind == "name":
            kind = _KINDS.get(word, kind)
        elif kind == "operator":
            kind = _KINDS.get(word, word)
        elif kind == "stray":
            raise InputError(f"{path}:{line}: {_stray(word)}")
        tokens.append((kind, word, line, first, last))
        if len(tokens) > MAX_TOKENS:
            raise InputError(f"{path}:{line}: more than {MAX_TOKENS:,} tokens in one piece of code; split it up")
    return tokens + [("end", "", line, end, end)] * 2


def _stray(character: str) -> str:
    if character in "\"'":
        return f"this string has no closing {character}"
    if character in "“”‘’":
        return f"GML has no curly quote {character}; type a straight one"
    if character in "–—−":
        return f"GML has no dash {character}; type a hyphen"
    return f"GML has no character {character!r}"


def number_value(literal: str) -> float:
    """The runner reads digit by digit in doubles, so 0.3 is a little more than Python's 0.3."""
    if literal[0] == "$":
        return float(int(literal[1:], 16)) if len(literal) < 250 else math.inf
    whole, _, fraction = literal.partition(".")
    value, place = 0.0, 1.0
    for digit in whole:
        value = (value * 10 + ord(digit)) - 48
    for digit in fraction.replace(".", ""):
        place /= 10
        value = int(digit) * place + value
    return value
