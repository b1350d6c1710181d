"""Numbers as English prose spells them: patterns that find them, and what each is worth."""

import re
import unicodedata
from fractions import Fraction

_SMALL = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SMALL_ORDINALS = (
    "zeroth", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
    "tenth", "eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth",
    "eighteenth", "nineteenth",
)  # fmt: skip
_TENS_ORDINALS = tuple(f"{word[:-1]}ieth" for word in _TENS)

_WORTH = {
    **{word: n for words in (_SMALL, _SMALL_ORDINALS) for n, word in enumerate(words)},
    **{word: 10 * n for words in (_TENS, _TENS_ORDINALS) for n, word in enumerate(words, 2)},
    **{"once": 1, "twice": 2, "thrice": 3, "half": 2, "quarter": 4, "hundredth": 100, "thousandth": 1000},
}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_SUFFIXES = {"k": 1000, "grand": 1000, "m": 10**6, "mn": 10**6, "b": 10**9, "bn": 10**9}

SCALE = "|".join(_SCALES)
_TEN = "|".join(_TENS)
_DIGIT_WORD = "|".join(_SMALL[:10])
_UNDER_100 = rf"(?:(?:{_TEN})(?:[-– ](?:{'|'.join(_SMALL[1:10])})\b)?|{'|'.join(_SMALL)})\b"
_UNDER_1000 = rf"(?:(?:(?:a |{_UNDER_100}[- ]))?(?:hundred\b(?:[- ](?:and[- ])?{_UNDER_100})?|dozen\b)|{_UNDER_100})"
_WORDS = rf"(?:(?:a |{_UNDER_1000}[- ])?thousand\b(?: (?:and )?{_UNDER_1000})?|{_UNDER_1000})"
_DECIMALS = r"\.[0-9]{1,18}+"
_DIGITS = rf"(?:(?>[0-9]{{1,3}}(?:,[0-9]{{3}}){{1,5}}(?![0-9])|[0-9]{{1,18}})(?:{_DECIMALS})?+|{_DECIMALS})(?![0-9])"
_PART = "quarter|hundredth|thousandth|" + "|".join((*_SMALL_ORDINALS[3:], *_TENS_ORDINALS))
_FRACTION_SIGN = "[¼-¾⅐-⅞]"

MULTIPLE = r"(?:once|twice|thrice)\b"
ORDINAL = (
    rf"(?:[0-9]{{1,3}}(?:,[0-9]{{3}}){{1,5}}(?:st|nd|rd|th)|[0-9]{{1,18}}(?:st|nd|rd|th)"
    rf"|(?:{_TEN})[-– ](?:{'|'.join(_SMALL_ORDINALS[1:10])})"
    rf"|{'|'.join((*_SMALL_ORDINALS, *_TENS_ORDINALS))}|hundredth|thousandth)\b"
)
# "A third" is a fraction only before "of": "a third room" counts rooms.
FRACTION = (
    rf"(?:(?:{_UNDER_100}|[0-9]{{1,2}})[-– ](?:{_PART})s\b|one[-– ](?:half|{_PART})\b"
    rf"|a[-– ](?:quarter\b|(?:{_PART})(?= of\b))|half\b|{_FRACTION_SIGN})"
)
# Only a number's first word, since the pattern for all of it is slow to compile.
NUMBER_START = rf"(?:{FRACTION}|\.?\d|{_UNDER_100}|(?:a )?(?:{SCALE})\b)"

_FRACTION = re.compile(FRACTION, re.IGNORECASE)
_CARDINAL = re.compile(rf"{_DIGITS}|{_WORDS}|(?:a )?(?:{SCALE})\b", re.IGNORECASE)
_GROUPED = re.compile(rf"[1-9][0-9]{{0,2}}([ '_])[0-9]{{3}}(?:\1[0-9]{{3}}){{0,4}}(?:{_DECIMALS})?+(?![0-9]|,[0-9])")
_SLASHED = re.compile(r"(?<![/⁄])([1-9][0-9]{0,5})[/⁄]([0-9]{1,9})(?:(?:rd|th)s?\b)?(?![0-9]|[/⁄.,][0-9])")
_EXPONENT = re.compile(r"[eE]([-+]?[0-9]{1,2})\b")
_POINT = re.compile(rf" point((?: (?:{_DIGIT_WORD})\b){{1,18}})", re.IGNORECASE)
_AND = re.compile(r"[- ]and[- ]|[- ]?(?=[0-9¼-¾⅐-⅞])", re.IGNORECASE)
_ONE_PART = re.compile(rf"an?[- ](?:half\b|(?:{_PART})\b(?! (?:one|time)\b))", re.IGNORECASE)
_SUFFIX = re.compile(r"([kK]|M|bn)\b")
_MONEY_SUFFIX = re.compile(rf" ?({'|'.join(_SUFFIXES)})\b", re.IGNORECASE)
_SCALE = re.compile(rf"(?P<of>(?: of)?[- ]a)?[- ]?(?P<scale>{SCALE})\b", re.IGNORECASE)
_REST = re.compile(r" (?:and )?(?=[a-z])", re.IGNORECASE)
# After these words, and in a call, digits that stand close together are several numbers: "rand(1,2)".
_IN_A_LIST = re.compile(r"(?:\b(?:level|room|row|column|line|frame|step)s? |\w[(\[][^()\[\]]*)\Z", re.IGNORECASE)
_IN_A_CALL = re.compile(r"\w[(\[][^()\[\]]*\Z")
_POWER = r"(?:[⁰¹²³⁴-⁹⁺⁻₀-₉]|\^[-+(]?\d+\)?|(?![0-9])\d|[¼-¾⅐-⅞])"
_UNREAD_TAIL = re.compile(rf"(?:{_POWER}|[.'_·]\d|\d)(?:{_POWER}|[.,'_]?\d)*+")
_UNREAD_MONEY_TAIL = re.compile(r"(?:,\d++)++\w*+|(?![A-Z][a-z])[^\W\d]\w*+")
# "(8,16)" is a point.
_DECIMAL_COMMA = re.compile(r",[0-9]++(?!,[0-9]|[)\]])")
_MORE_DIGITS = re.compile(r"\.?\d(?:[.,]?\d)*+")

_Read = tuple[Fraction, int]


def worth(text: str) -> Fraction:
    """The value of a cardinal, an ordinal or a multiple."""
    total = group = Fraction(0)
    for word in re.findall(r"[0-9.][0-9.,]*|[^\W\d]+", text.casefold()):
        if word[0] in ".0123456789":
            group += Fraction(word.replace(",", ""))
        elif _SCALES.get(word, 0) >= 1000:
            total, group = (group or Fraction(1)) * _SCALES[word], Fraction(0)
        elif word in _SCALES:
            group = (group or Fraction(1)) * _SCALES[word]
        else:
            group += _WORTH.get(word, 0)
    return total + group


def read_number(text: str, start: int, *, money: bool = False) -> tuple[Fraction | None, int]:
    """The whole of the number at which `NUMBER_START` matched, and its end. None if it can be read in several ways."""
    found = _fraction(text, start) or _cardinal(text, start, money)
    if found is None:
        digits = _MORE_DIGITS.match(text, start)
        return None, digits.end() if digits else start + 1
    number, end = _scaled(text, *found)
    written = text[start:end]
    tail = _UNREAD_TAIL.match(text, end)
    if money:
        tail = tail or _UNREAD_MONEY_TAIL.match(text, end)
    elif written[-1].isdigit() and text[start - 1 : start] != "," and not _follows(_IN_A_LIST, text, start):
        tail = tail or _DECIMAL_COMMA.match(text, end)
    if tail:
        return None, tail.end()
    # Elsewhere a point parts the thousands, and "a dozen and a half" is 18.
    thousands = r"[1-9][0-9]{0,2}\.[0-9]{3}" if money else r"[1-9][0-9]{0,2}\.[0-9]{2}0"
    if re.fullmatch(rf"{thousands}|0,[0-9]{{3}}|.*(?:{SCALE}) and a (?:half|quarter)", written, re.IGNORECASE):
        return None, end
    return number, end


def _follows(pattern: re.Pattern[str], text: str, start: int) -> bool:
    return pattern.search(text, max(0, start - 40), start) is not None


def _fraction(text: str, start: int) -> _Read | None:
    if found := _FRACTION.match(text, start):
        if len(found[0]) == 1:
            return Fraction(unicodedata.numeric(found[0])).limit_denominator(10), found.end()
        return _parts(found[0]), found.end()
    slashed = _SLASHED.match(text, start)
    if slashed and int(slashed[1]) < int(slashed[2]) and not _follows(_IN_A_CALL, text, start):
        return Fraction(int(slashed[1]), int(slashed[2])), slashed.end()
    return None


def _parts(words: str) -> Fraction:
    *count, part = re.split("[-– ]", words.casefold())
    return (worth(" ".join(count)) or 1) / (worth(part.removesuffix("s")) or Fraction(1))


def _cardinal(text: str, start: int, money: bool) -> _Read | None:
    """Digits or words, with any decimals, exponent, suffix or fraction that is added to them."""
    grouped = _GROUPED.match(text, start)
    if grouped and (money or grouped[1] != " " or not _follows(_IN_A_LIST, text, start)):
        number, end = worth(grouped[0].replace(grouped[1], "")), grouped.end()
    elif found := _CARDINAL.match(text, start):
        number, end = worth(found[0]), found.end()
    else:
        return None
    if text[end - 1].isdigit():
        if exponent := _EXPONENT.match(text, end):
            return number * Fraction(10) ** int(exponent[1]), exponent.end()
        if suffix := (_MONEY_SUFFIX if money else _SUFFIX).match(text, end):
            return number * _SUFFIXES[suffix[1].casefold()], suffix.end()
    if point := _POINT.match(text, end):
        return number + Fraction("." + "".join(str(worth(word)) for word in point[1].split())), point.end()
    if (joined := _AND.match(text, end)) and (part := _added_fraction(text, joined.end())):
        return number + part[0], part[1]
    return number, end


def _added_fraction(text: str, start: int) -> _Read | None:
    """What follows the "and" of "two and a half". In "2 and half the knock", the half is another value."""
    if one_part := _ONE_PART.match(text, start):
        return _parts(one_part[0]), one_part.end()
    return None if text[start : start + 4].lower() == "half" else _fraction(text, start)


def _scaled(text: str, number: Fraction, end: int) -> _Read:
    """With the words of size that follow: "2 million", "half a dozen", "one million two hundred"."""
    total, size = Fraction(0), number if text.endswith("illion", 0, end) else Fraction(0)
    for _ in _SCALES:
        scale = _SCALE.match(text, end)
        if scale and (number < 1 or not scale["of"]):
            size = Fraction(_SCALES.get(scale["scale"].casefold(), 1))
            number, end = number * size, scale.end()
        elif size and (rest := _REST.match(text, end)):
            more = _added_fraction(text, rest.end()) or _cardinal(text, rest.end(), money=False)
            if more is None or more[0] >= size:
                break
            total, (number, end), size = total + number, more, Fraction(0)
    return total + number, end
