"""Words for behaviour, such as `dies(oBat)`. They are data, and are written out as plain measures before a run."""

import re
from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace

from engine import InputError, suggest, syntax
from verifier.language import gml
from verifier.language.registry import function_of

THING = "thing"
"""As a word's first parameter, it may be left out, and is then the claim's subject."""
MAX_DEPTH = 8
MAX_NODES = 20_000
_NAME = re.compile(r"[A-Za-z_]\w*")


@dataclass(frozen=True, slots=True)
class Word:
    """`means` is a condition on the state after one frame; `special` has others for particular first arguments.

    A parameter with `choices` takes one of their names, by default the first. `alone` is the function that is put
    around the word where it stands outside any per-frame function.
    """

    name: str
    takes: tuple[str, ...]
    help: str
    means: str
    special: Mapping[str, str] = field(default_factory=dict)
    choices: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    alone: str = "ever"

    @property
    def signature(self) -> str:
        optional = {*self.choices, *({THING} & set(self.takes[:1]))}
        return f"{self.name}({', '.join(name.upper() + ('?' if name in optional else '') for name in self.takes)})"


@dataclass(frozen=True)
class WordSet:
    """The words that one claim can use. `names` are plain names for objects; the claim's `own` functions hide words."""

    words: Mapping[str, Word]
    own: Container[str] = ()
    subject: str = ""
    names: Mapping[str, str] = field(default_factory=dict)
    known: dict[object, str] = field(default_factory=dict, compare=False)
    """Texts that have been written out, which sets with the same words and functions may share."""

    def expand(self, text: str, per_frame: bool = False) -> str:
        """The text with no word or plain name left. Text that has none is returned as it is."""
        if not text or not (self.names or any(map(self._is_word, gml.calls([gml.expression(text)])))):
            return text
        names = tuple((name, self.names[name]) for name in _NAME.findall(text) if name in self.names)
        key = text, per_frame, self.subject, names
        if key not in self.known:
            whole = gml.expression(text)
            expanded = self._expanded(syntax.transform(whole, self._named), per_frame, 0)
            self.known[key] = text if expanded == whole else gml.written(expanded)
        return self.known[key]

    def _is_word(self, name: str) -> bool:
        return name in self.words and name not in self.own

    def _named(self, node: syntax.Node) -> syntax.Node | None:
        return gml.expression(self.names[gml.bare(node)]) if gml.bare(node) in self.names else None

    def _expanded(self, whole: syntax.Expr, per_frame: bool, depth: int) -> syntax.Expr:
        def change(node: syntax.Node) -> syntax.Node | None:
            if not isinstance(node, syntax.Call):
                return None
            if self._is_word(node.name):
                if depth >= MAX_DEPTH:
                    raise InputError(f"word `{node.name}` uses itself, or words go more than {MAX_DEPTH} deep")
                word = self.words[node.name]
                meaning = self._expanded(self._meaning(word, node), True, depth + 1)
                return meaning if per_frame else syntax.Call(word.alone, (meaning,))
            if function := function_of(node, self.own):
                function.read(node)
                parts = function.arguments(node)
                arguments = [self._expanded(part, per_frame or kind.form != "value", depth) for kind, part in parts]
                return replace(node, arguments=tuple(arguments))
            return None

        expanded = syntax.transform(whole, change)
        if any(count > MAX_NODES for count, _ in enumerate(syntax.walk(expanded))):
            raise InputError(f"written out, the words come to more than {MAX_NODES:,} terms")
        return expanded

    def _meaning(self, word: Word, call: syntax.Call) -> syntax.Expr:
        given = self._arguments(word, call)
        means = word.special.get(gml.bare(given[word.takes[0]]), word.means) if word.takes else word.means
        return syntax.transform(gml.expression(means), lambda node: given.get(gml.bare(node)))

    def _arguments(self, word: Word, call: syntax.Call) -> dict[str, syntax.Expr]:
        left, given = list(call.arguments), {}
        plain = [name for name in word.takes if name not in word.choices]
        for name in reversed([name for name in word.takes if name in word.choices]):
            choices = word.choices[name]
            chosen = gml.bare(left.pop()) if left and gml.bare(left[-1]) in choices else next(iter(choices))
            given[name] = gml.expression(choices[chosen])
        if plain[:1] == [THING] and len(left) == len(plain) - 1:
            if not self.subject:
                raise InputError(f"the claim has no subject, so {word.name}() must name its thing: {word.signature}")
            left.insert(0, gml.expression(self.subject))
        if len(left) != len(plain):
            known = [choice for choices in word.choices.values() for choice in choices]
            hint = f", with one of: {', '.join(known)}{suggest(gml.bare(left[-1]), known)}" if known and left else ""
            raise InputError(f"`{gml.written(call)}` does not fit {word.signature}{hint}")
        return given | dict(zip(plain, left, strict=True))
