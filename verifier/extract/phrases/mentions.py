"""The things that a text names, and whether a pronoun is the page's subject."""

from collections.abc import Collection, Iterator, Sequence
from typing import Literal

from verifier.claims.facts.things import Things
from verifier.extract.phrases.patterns import Token, tokens_of
from verifier.pages.model import Page

MAX_NAME = 4
Antecedent = Literal["subject", "likely", "unclear"]


def things_at(things: Things, tokens: Sequence[Token], at: int) -> Iterator[tuple[str, int]]:
    """Each thing whose name starts at this word, with the position after it. The longest name is last."""
    name = ""
    for end, token in enumerate(tokens[at : at + MAX_NAME], at + 1):
        if not (token.word.isascii() and (token.word[0].isalpha() or (name and token.word == "'s"))):
            return
        name += token.word
        if token.word != "'s" and (thing := things.find(name)):
            yield thing.slug, end


def things_in(things: Things, text: str) -> list[str]:
    """In the order of the text."""
    tokens, slugs, at = tokens_of(text), [], 0
    while at < len(tokens):
        slug, at = [("", at + 1), *things_at(things, tokens, at)][-1]
        slugs += [slug] if slug else []
    return slugs


def antecedent(
    things: Things, page: Page, index: int, subject: str, ignored: Collection[str], pronouns: Collection[str]
) -> Antecedent:
    """Whether a pronoun in this sentence stands for the subject, from the prose of its section before it.

    It does if the last sentence that names any thing names the subject first and last. It is likely to if that sentence
    names the subject first, or has a pronoun before any name and its own pronoun is not unclear.
    """
    sentence = page.sentences[index]
    found: Antecedent = "subject" if subject else "unclear"
    for earlier in page.sentences[:index][::-1] if subject and sentence.kind == "prose" else ():
        if (earlier.section, earlier.headings) != (sentence.section, sentence.headings):
            break
        if earlier.kind != "prose" or not (named := [s for s in things_in(things, earlier.text) if s not in ignored]):
            continue
        if named[0] == subject:
            return found if named[-1] == subject else "likely"
        at = next((token.start for token in tokens_of(earlier.text) if token.word in pronouns), len(earlier.text))
        if any(slug not in ignored for slug in things_in(things, earlier.text[:at])):
            return "unclear"
        found = "likely"
    others = set(things_in(things, sentence.section)) - {subject, *ignored}
    return "unclear" if others else found
