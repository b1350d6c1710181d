"""Numbers as English prose spells them: patterns that find them, and what each is worth."""

import re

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
    **{"once": 1, "twice": 2, "thrice": 3, "quarter": 4, "half": 0.5, "hundredth": 100, "thousandth": 1000},
}
_SCALES = {"dozen": 12, "hundred": 100}

_TEN = "|".join(_TENS)
_UNDER_100 = rf"(?:(?:{_TEN})(?:[-– ](?:{'|'.join(_SMALL[1:10])})\b)?|{'|'.join(_SMALL)})\b"
_UNDER_1000 = rf"(?:(?:(?:a|{_UNDER_100}) )?(?:hundred\b(?: (?:and )?{_UNDER_100})?|dozen\b)|{_UNDER_100})"
_WORDS = rf"(?:(?:(?:a|{_UNDER_1000}) )?thousand\b(?: (?:and )?{_UNDER_1000})?|{_UNDER_1000})"
_DIGITS = r"(?:(?>[0-9]{1,3}(?:,[0-9]{3}){1,5}(?![0-9])|[0-9]{1,18})(?:\.[0-9]{1,18})?+|\.[0-9]{1,18}+)(?![0-9])"
_PART = "quarter|" + "|".join(_SMALL_ORDINALS[3:11])

CARDINAL = rf"(?:{_DIGITS}|{_WORDS})(?: and a half\b)?"
MULTIPLE = r"(?:once|twice|thrice)\b"
ORDINAL = (
    rf"(?:[0-9]{{1,18}}(?:st|nd|rd|th)|(?:{_TEN})[-– ](?:{'|'.join(_SMALL_ORDINALS[1:10])})"
    rf"|{'|'.join((*_SMALL_ORDINALS, *_TENS_ORDINALS))}|hundredth|thousandth)\b"
)
# "A third" is a fraction only before "of": "a third room" counts rooms.
FRACTION = rf"(?:{_UNDER_100}[-– ](?:{_PART})s\b|(?:a|one)[-– ](?:quarter\b|(?:{_PART})(?= of\b)))"


def worth(text: str) -> float:
    """The value of a cardinal, an ordinal or a multiple. Whole numbers come back as ints."""
    total: float = 0
    group: float = 0
    for word in re.findall(r"[0-9.][0-9.,]*|[^\W\d]+", text.casefold()):
        if word[0] in ".0123456789":
            group += float(word.replace(",", ""))
        elif word == "thousand":
            total, group = (group or 1) * 1000, 0
        elif word in _SCALES:
            group = (group or 1) * _SCALES[word]
        else:
            group += _WORTH.get(word, 0)
    total += group
    return int(total) if total == int(total) else total


def fraction_worth(text: str) -> float:
    *count, part = re.split("[-– ]", text.casefold())
    return (worth(" ".join(count)) or 1) / (worth(part.removesuffix("s")) or 1)
