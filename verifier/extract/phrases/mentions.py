"""The things that a text names, and whether a pronoun can only be the page's subject."""

from collections.abc import Collection, Iterator, Sequence

from verifier.claims.facts.things import Things
from verifier.extract.phrases.patterns import Token, tokens_of
from verifier.pages.model import Page

MAX_NAME = 4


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


def is_about(things: Things, page: Page, index: int, subject: str, ignored: Collection[str]) -> bool:
    """Whether the subject is the last thing that the section's prose names before this sentence, if it names any.

    The sentence that names it must not have named another thing first, which may be what it is about.
    """
    sentence = page.sentences[index]
    for earlier in page.sentences[:index][::-1] if sentence.kind == "prose" else ():
        if (earlier.section, earlier.headings) != (sentence.section, sentence.headings):
            break
        if earlier.kind == "prose" and (named := [s for s in things_in(things, earlier.text) if s not in ignored]):
            return named[0] == named[-1] == subject
    return bool(subject)
