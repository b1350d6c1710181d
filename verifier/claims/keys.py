"""Reads a scene's `keys`, a short text, into ordinary steps."""

import re
from collections.abc import Iterator, Mapping

from engine import InputError, parse_button, suggest
from verifier.claims.schema import StepSpec

MAX_PARTS = 2_000
_TOKEN = re.compile(r""""[^"]*"|'[^']*'|.""", re.DOTALL)
_PART = re.compile(r"(\w+(?:\s*\+\s*\w+)*)(?:\s+(.*))?", re.DOTALL)
_UNTIL = re.compile(r"\buntil\b", re.IGNORECASE)
_WORDS = ("wait", "press", "release", "start", "mark", "require")


class Keys:
    """`actions` gives each action's button. `moves` are written as keys, and may use the moves before them."""

    def __init__(self, actions: Mapping[str, str], moves: Mapping[str, str]) -> None:
        self._actions = {name.lower(): button for name, button in actions.items()}
        self._moves: dict[str, list[StepSpec]] = {}
        for name, text in moves.items():
            self._moves[name.lower()] = self.steps(text)

    def steps(self, text: str) -> list[StepSpec]:
        steps: list[StepSpec] = []
        for part in filter(None, map(str.strip, _parts(text))):
            try:
                steps += self._moves.get(part.lower()) or [StepSpec.model_validate(self._step(part))]
            except InputError as error:
                raise InputError(f"in `keys`, `{part[:60]}`: {error}") from None
            if len(steps) > MAX_PARTS:
                raise InputError(f"`keys` makes at most {MAX_PARTS:,} steps")
        return steps

    def _step(self, part: str) -> dict[str, str]:
        found = _PART.fullmatch(part)
        if not found or found[1].isdecimal():
            raise InputError("expected a move, or a part such as `right 20`, `down+attack 2` or `wait until GML`")
        head, rest = found[1].lower(), found[2] or ""
        if head == "start":
            if rest:
                raise InputError("`start` stands alone; put a comma after it")
            return {"point": head}
        if head in _WORDS and not rest:
            raise InputError(f"something must follow `{head}`")
        if head in ("press", "release"):
            return {head: self._buttons(rest)}
        if head == "mark" and len(rest.split()) > 1:
            raise InputError("a mark's name is one word; put a comma after it")
        if head in ("mark", "require"):
            return {head: rest}
        frames, *until = map(str.strip, _UNTIL.split(rest, maxsplit=1))
        if until == [""]:
            raise InputError("a condition must follow `until`")
        return {"hold": "" if head == "wait" else self._buttons(head), "wait": frames, "until": "".join(until)}

    def _buttons(self, text: str) -> str:
        return " ".join(self._button(word.strip().lower()) for word in text.split("+"))

    def _button(self, word: str) -> str:
        if word in self._actions:
            return self._actions[word]
        if word in self._moves:
            raise InputError(f"`{word}` is a move, which stands alone between commas")
        try:
            parse_button(word)
        except InputError as error:
            hint = suggest(word, [*self._actions, *self._moves, *_WORDS])
            raise InputError(f"unknown action `{word[:40]}`{hint}") if hint else error from None
        return word


def _parts(text: str) -> Iterator[str]:
    """Splits at commas, semicolons and new lines, other than those inside GML's brackets and strings."""
    depth = start = 0
    for token in _TOKEN.finditer(text):
        depth += (token[0] in ("(", "[")) - (token[0] in (")", "]"))
        if depth <= 0 and token[0] in (",", ";", "\n"):
            yield text[start : token.start()]
            start = token.end()
    yield text[start:]
