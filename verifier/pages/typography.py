"""One spelling for the characters that editors and browsers write in several ways."""

import re
import unicodedata

_PLAIN = str.maketrans(
    {
        **dict.fromkeys("“”„‟«»″", '"'),
        **dict.fromkeys("‘’‚‛ʼ′´", "'"),
        **dict.fromkeys("‐‑‒−", "-"),
        "…": "...",
    }
)
_ODD_SPACE = re.compile(r"[^\S\n\t ]")
# Control characters, invisible ones, and the noncharacters that marked text keeps for itself.
_UNSEEN = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u200b-\u200f\u2060\ud800-\udfff\ufdd0-\ufdef\ufeff]")

_OPEN_ENDED = re.compile(r"a|an|and|as|at|by|for|from|in|into|its?'s|its|of|on|or|the|to|with|.*[,;:(]", re.IGNORECASE)


def clean(text: str) -> str:
    """Text with LF line ends, ordinary spaces and nothing invisible."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", _UNSEEN.sub("", _ODD_SPACE.sub(" ", text)))


def straighten(text: str) -> str:
    return text.translate(_PLAIN)


def plain_dashes(text: str) -> str:
    return re.sub("[-–—―]+", "-", text)


def leads_on(word: str) -> bool:
    """Whether a heading or a table row could not end with this word."""
    return _OPEN_ENDED.fullmatch(word) is not None
