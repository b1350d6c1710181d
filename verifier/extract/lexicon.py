"""Finds the game's objects and kinds of level in a sentence."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from engine import Project
from verifier.extract.vocabulary import Vocabulary
from verifier.pages.values import QUOTED

LONGEST_NAME = 4
_WORD = re.compile(rf"{QUOTED}|([A-Za-z]+)(?:'s\b|(?<=s)')?")
_PLURALS = (("ies", "y"), ("men", "man"), ("es", ""), ("s", ""))


@dataclass(frozen=True, slots=True)
class Mention:
    """Words that name a setting, or objects: the forms of one thing, or the members of a `group`."""

    objects: tuple[str, ...] = ()
    setting: str = ""
    group: bool = False
    start: int = 0
    end: int = 0


def words_of(identifier: str) -> list[str]:
    """`oHermitCrab` and `hermit_crab` are both hermit, crab."""
    words = [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Za-z][a-z]*|\d+", identifier)]
    return words[1:] if len(words) > 1 and (len(words[0]) == 1 or words[0] == "obj") else words


def _key(text: str) -> str:
    return "".join(word[1].lower() for word in _WORD.finditer(text) if word[1])


class Lexicon:
    def __init__(self, project: Project, vocabulary: Vocabulary) -> None:
        objects = [kind.name for kind in project.objects if kind]
        self.kinds = _kinds(project, objects, vocabulary.variables.kind)
        # Each source of names overrides those before it.
        self._meanings = {_key(text): Mention((name,)) for text, name in self.kinds.items()}
        self._meanings |= {
            "".join(words_of(name)): Mention((name,)) for name in objects if name not in vocabulary.present
        }
        for table, group in ((vocabulary.names, False), (vocabulary.groups, True)):
            self._meanings |= {_key(text): Mention(tuple(names), group=group) for text, names in table.items()}
        for name, setting in vocabulary.settings.items():
            self._meanings |= {_key(text): Mention(setting=name) for text in setting.words}

    def mentions(self, text: str) -> Iterator[Mention]:
        """The longest name wins, so a Black Pearl is no Pearl. Quoted words name nothing."""
        words = [word for word in _WORD.finditer(text) if word[1]]
        at = 0
        while at < len(words):
            for size in range(min(LONGEST_NAME, len(words) - at), 0, -1):
                start, end = words[at].start(), words[at + size - 1].end()
                if re.fullmatch(r"[A-Za-z' -]+", text[start:end]) and (found := self._meaning(_key(text[start:end]))):
                    yield replace(found, start=start, end=end)
                    break
            at += size

    def forms(self, name: str) -> tuple[str, ...]:
        """The objects that the wiki takes for one thing, such as a monster asleep and awake."""
        shared = (one.objects for one in self._meanings.values() if name in one.objects and not one.group)
        return max(shared, key=len, default=(name,))

    def named(self, text: str) -> Mention | None:
        """What the whole text is the name of."""
        return self._meaning(_key(re.sub(r"(?i)^(?:the|an?) ", "", text.strip())))

    def _meaning(self, key: str) -> Mention | None:
        forms = [key, *(key.removesuffix(many) + one for many, one in _PLURALS if key.endswith(many))]
        return next((self._meanings[form] for form in forms if form in self._meanings), None)


def settings_in(mentions: Iterable[Mention]) -> list[str]:
    return list(dict.fromkeys(mention.setting for mention in mentions if mention.setting))


def objects_in(mentions: Iterable[Mention]) -> list[str]:
    return list(dict.fromkeys(name for mention in mentions if not mention.group for name in mention.objects))


def _kinds(project: Project, objects: list[str], variable: str) -> dict[str, str]:
    """The object that each value of the `kind` variable stands for. Of several, it is the one with the least name."""
    kinds: dict[str, str] = {}
    for name in sorted(objects, key=len) if variable else ():
        source = project.sources.get(f"objects/{name}/create.gml", "")
        if found := re.search(rf'(?m)^{re.escape(variable)} *= *"([^"\n]+)"', source):
            kinds.setdefault(found[1], name)
    return kinds
