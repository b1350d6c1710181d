"""Which sentences refer back to earlier ones: by a pronoun, or a word such as "later", "also" or "instead".

The words alone decide, so a pronoun that points inside its own sentence counts too. That costs a review; missing one
could pass a sentence whose meaning has changed.
"""

import re

from verifier.pages.model import Page, Sentence

_MOST_STEPS = 8
_IN_A_ROW = (
    r"same|ditto|likewise|similarly|also|too|instead|otherwise|again|then|later|earlier|previous(?:ly)?|preceding"
    r"|former|latter|aforementioned|(?:as|see|the|from|described|listed|shown) above|afterwards?|thereafter"
)
_IN_PROSE = (
    r"it|its|itself|they|them|their|theirs|themselves|he|him|his|himself|she|her|hers|herself|this|these|those|such"
    r"|here|there(?! (?:is|are|was|were)\b|'s)|both|either|neither|another|others?|else|ones|the rest|so"
    r"|the (?:remainder|remaining|last|opposite|reverse|result|difference|exception)|next|subsequent(?:ly)?|following"
    r"|beforehand|meanwhile|meantime|still|now|already|eventually|finally|further(?:more)?|moreover|besides|extra"
    r"|additional(?:ly)?|in (?:addition|turn|all|total|contrast|return)|as well|as a result|by contrast|however"
    r"|therefore|thereby|thus|hence|consequently|accordingly|conversely|alternatively|nevertheless|nonetheless|anyway"
    r"|respectively|for (?:example|instance)|vice versa"
    r"|(?:the|each|which|no|any|only) one|(?:each|all|none|one|some|most|any) (?:is|are|has|have|can|does|do)"
    r"|(?:more|less|fewer|faster|slower|longer|shorter|higher|lower|sooner)\b(?!.*\bthan\b)"
    r"|as (?:much|many|long|far|fast|often)\b(?!.*\bas\b)"
    r"|(?:after|before|at|in|on|of|by|for|from|to|with|without|than|like|until|during|past|beyond|above|below|under"
    r"|over|once|when|if|while|since|and|but|do|does|doing) that"
    r"|(?:that|before|after|though|above|one)(?=\s*(?:[.,;:)]|$))"
)
_OPENING = (
    r"^\W*(?:(?:and|but|or|nor|yet|because|plus|that|which|yes|not|first|second|third|lastly|each(?= \w+s\b))\b"
    r"|(?:the |an? )?\x02)|[,;:(] ?that\b"
)
_REFERS_BACK = {
    "row": re.compile(rf"\b(?:{_IN_A_ROW})\b", re.IGNORECASE),
    "prose": re.compile(rf"\b(?:{_IN_A_ROW}|{_IN_PROSE})\b|{_OPENING}", re.IGNORECASE),
}


def refers_back(sentence: Sentence) -> bool:
    """Values are left out, so that editing one never changes the answer. A row's pronouns point at its own cells."""
    text, end = "", 0
    for value in sentence.values:
        text += sentence.text[end : value.start] + ("\x02" if value.kind == "ordinal" else "0")
        end = value.end
    return _REFERS_BACK["row" if sentence.kind == "row" else "prose"].search(text + sentence.text[end:]) is not None


def referred_to(page: Page, index: int) -> list[int] | None:
    """The sentences before this one, back to one that stands alone or to the section's start.

    None if it refers to nothing, or this form of the page does not show what stands before it.
    """
    sentence = page.sentences[index]
    if sentence.kind == "caption":
        shown = sentence.block is not None
    else:
        has_sections = sentence.section or page.sentences[-1].section or sentence.block is not None
        shown = sentence.kind in ("prose", "row") and bool(has_sections)
    if not shown or not refers_back(sentence):
        return None
    found: list[int] = []
    while len(found) < _MOST_STEPS and (previous := _previous(page, index)) is not None:
        found.append(index := previous)
        if not refers_back(page.sentences[index]):
            break
    return found


def _previous(page: Page, index: int) -> int | None:
    """Captions, pictures and the infobox are passed over, since the forms of a page differ in them."""
    sentence = page.sentences[index]
    for at in range(index - 1, -1, -1):
        other = page.sentences[at]
        if sentence.kind == "caption":
            return at if (other.kind, other.block) == ("caption", sentence.block) else None
        if other.section != sentence.section:
            return None
        if other.kind in ("prose", "row"):
            another_answer = other.kind == sentence.kind == "prose" and other.context != sentence.context
            return None if another_answer else at
    return None
