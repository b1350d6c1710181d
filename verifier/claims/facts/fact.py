"""One fact: the ways to call it, and the run that each call stands for."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import TYPE_CHECKING, Any

from engine import InputError, suggest
from verifier.claims.facts.schema import FactSpec, VariantSpec
from verifier.claims.facts.things import Things
from verifier.claims.scenes import Scenes
from verifier.claims.schema import RunSpec

if TYPE_CHECKING:
    from verifier.claims.facts.measurement import Measurement

MAX_NESTING = 8
_VARIABLE = re.compile(r"\$(?:([A-Za-z_]\w*)|\{(\w+)\})")
_MERGED = ("with_", "measure", "tiles", "stocks", "repeat", "each", "witness")
_STARTS = {"level", "scene", "replay", "clip"}
_RUN_KEYS = {*RunSpec.model_fields} - {"about"}
# A thing that lacks one of these cannot be staged by a run that uses it.
_OF_A_THING = re.compile(r"(?:\w+_)?(?:tile|object|placed)")


class NotValid(InputError):
    """The fact makes no sense for this call."""


@dataclass(frozen=True, slots=True)
class FactCall:
    """A fact with its thing, and one choice for each parameter."""

    fact: str
    thing: str
    choices: tuple[tuple[str, str], ...] = ()

    def __str__(self) -> str:
        return f"{self.fact}({', '.join([self.thing, *(f'{name}: {choice}' for name, choice in self.choices)])})"


@dataclass(frozen=True, slots=True)
class CallRun:
    """A call's run, with every variable put in."""

    spec: RunSpec
    needs: str
    variables: dict[str, str]


class Fact:
    def __init__(self, name: str, spec: FactSpec, source: str, things: Things, scenes: Scenes) -> None:
        self.name, self.spec, self.source, self.things, self.scenes = name, spec, source, things, scenes
        self._runs: dict[FactCall, CallRun] = {}
        self.measurements: dict[tuple[FactCall, tuple[str, ...]], Measurement] = {}
        """Those that were made, by call and results. Many claims and most controls share one."""

    @cached_property
    def subjects(self) -> list[str]:
        left_out = self.things.select(self.spec.except_)
        return [slug for slug in self.things.select(self.spec.for_) if slug not in left_out]

    @cached_property
    def objects_by_name(self) -> dict[str, str]:
        return self.things.objects_by_name()

    @cached_property
    def choices(self) -> dict[str, list[str]]:
        parameters = self.spec.parameters.items()
        return {name: list(dict.fromkeys([*one.choices, *self.things.select(one.things)])) for name, one in parameters}

    @cached_property
    def usual(self) -> dict[str, list[str]]:
        """For each parameter, the choices that are meant when none is given."""
        parameters = self.spec.parameters.items()
        return {name: self.meant(name, (one.default or "any").split("|")) for name, one in parameters}

    def all_calls(self, thing: str) -> list[FactCall]:
        """Every call that makes sense for a thing."""
        return [call for call in self._product(thing, self.choices) if self._is_valid(call)]

    def calls(self, thing: str, given: Mapping[str, str]) -> list[FactCall]:
        """The calls that these arguments stand for: a set, or a parameter that is left out, makes several."""
        if thing not in self.subjects:
            raise NotValid(f"`{self.name}` is not measured for {self.things.by_slug[thing].with_article}")
        if unknown := [name for name in given if name not in self.choices]:
            hint = suggest(unknown[0], self.choices) or f"; it has {', '.join(self.choices) or 'none'}"
            raise InputError(f"`{self.name}` has no parameter `{unknown[0]}`{hint}")
        chosen = {}
        for name, parameter in self.spec.parameters.items():
            word = given.get(name, parameter.default)
            chosen[name] = self.meant(name, word.split("|")) if word else self.choices[name]
        calls = list(self._product(thing, chosen))
        if valid := [call for call in calls if self._is_valid(call)]:
            return valid
        self.run(calls[0])
        raise AssertionError("a call that is not valid has a run")

    def run(self, call: FactCall) -> CallRun:
        if call not in self._runs:
            self._runs[call] = self._run(call)
        return self._runs[call]

    def _product(self, thing: str, chosen: Mapping[str, Sequence[str]]) -> Iterator[FactCall]:
        for choices in product(*chosen.values()):
            yield FactCall(self.name, thing, tuple(zip(chosen, choices, strict=True)))

    def _is_valid(self, call: FactCall) -> bool:
        try:
            self.run(call)
        except NotValid:
            return False
        return True

    def meant(self, name: str, words: Sequence[str]) -> list[str]:
        """The choices of a parameter that these choices, sets, things and groups name."""
        sets, choices, found = self.spec.parameters[name].sets, self.choices[name], []
        for word in map(str.strip, words):
            thing = self.things.find(word)
            if word in choices:
                found.append(word)
            elif word in sets:
                found += self.meant(name, [member for member in sets[word] if member != word])
            elif word == "any":
                found += choices
            elif thing and thing.slug in choices:
                found.append(thing.slug)
            elif word in self.things.groups and (members := set(self.things.select([word])) & set(choices)):
                found += [choice for choice in choices if choice in members]
            else:
                hint = suggest(word, [*choices, *sets]) or f"; it takes {', '.join([*sets, *choices][:40])}"
                raise NotValid(f"`{name}` of `{self.name}` has no choice `{word[:80]}`{hint}")
        return list(dict.fromkeys(found))

    @cached_property
    def _conditions(self) -> list[tuple[dict[str, set[str]], dict[str, set[str]]]]:
        """For each variant, the values that it is for and those that it is not for."""

        def values(conditions: Mapping[str, Sequence[str]]) -> dict[str, set[str]]:
            if unknown := conditions.keys() - {"thing", *self.choices}:
                raise InputError(f"a variant names `{min(unknown)}`, which is neither `thing` nor a parameter")
            try:
                return {
                    name: set(self.things.select(words) if name == "thing" else self.meant(name, words))
                    for name, words in conditions.items()
                }
            except NotValid as error:
                raise InputError(*error.problems) from None

        return [(values(variant.when), values(variant.unless)) for variant in self.spec.variants]

    def _variants(self, call: FactCall) -> Iterator[VariantSpec]:
        chosen = {"thing": call.thing, **dict(call.choices)}
        for variant, (when, unless) in zip(self.spec.variants, self._conditions, strict=True):
            excepted = unless and all(chosen[name] in values for name, values in unless.items())
            if all(chosen[name] in values for name, values in when.items()) and not excepted:
                yield variant

    def _run(self, call: FactCall) -> CallRun:
        keys: dict[str, Any] = {}
        variables, needs = self.spec.set_ | self._variables(call), self.spec.needs
        parts: list[FactSpec | VariantSpec] = [self.spec, *self._variants(call)]
        for part in parts:
            if isinstance(part, VariantSpec):
                if part.skip:
                    raise NotValid(f"{call} is not measured: {part.skip}")
                variables, needs = variables | part.set_, part.needs or needs
                if part.model_fields_set & _STARTS:
                    keys = {key: value for key, value in keys.items() if key not in _STARTS}
                if part.scene or part.replay or part.clip:
                    keys = {key: value for key, value in keys.items() if key not in ("tiles", "stocks", "repeat")}
            for key, value in part.model_dump(include=_RUN_KEYS, exclude_unset=True).items():
                keys[key] = keys.get(key, {}) | value if key in _MERGED else value
        if self.spec.only_with and self.spec.only_with not in variables:
            raise NotValid(f"{call} is not measured: there is no such {self.spec.only_with}")
        keys["measure"] = {name: text for name, text in keys.get("measure", {}).items() if text}
        if "level" in keys:  # a variant's grid need not have every character that the fact's own has
            for key in keys.keys() & {"tiles", "repeat"}:
                keys[key] = {character: value for character, value in keys[key].items() if character in keys["level"]}
        try:
            filled = {key: value if key == "level" else _filled(value, variables) for key, value in keys.items()}
            needs = fill(needs, variables)
        except NotValid as error:
            raise NotValid(f"{call} is not measured: {error.problems[0]}") from None
        return CallRun(RunSpec.model_validate(_aliased(filled)), needs, variables)

    def _variables(self, call: FactCall) -> dict[str, str]:
        variables = self.things.by_slug[call.thing].variables()
        for name, choice in call.choices:
            prefix, thing = name.replace("-", "_"), self.things.by_slug.get(choice)
            if thing:
                variables |= {f"{prefix}_{key}": value for key, value in thing.variables().items()}
            words = self.spec.parameters[name].choices.get(choice) or (thing.with_article if thing else choice)
            variables |= {prefix: choice, f"{prefix}_words": words}
        return variables


def fill(text: str, variables: Mapping[str, str], depth: int = 0) -> str:
    """The text with each `$NAME` replaced. A variable's value may use others."""

    def value(match: re.Match[str]) -> str:
        name = match[1] or match[2]
        if name not in variables and _OF_A_THING.fullmatch(name):
            raise NotValid(f"it has no {name.rpartition('_')[2]}")
        if name not in variables or depth > MAX_NESTING:
            raise InputError(f"`${name}` is not set, or is set by itself{suggest(name, variables.keys() - {name})}")
        return fill(variables[name], variables, depth + 1)

    return _VARIABLE.sub(value, text) if "$" in text else text


def _filled(value: Any, variables: Mapping[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: _filled(item, variables) for key, item in value.items()}
    if isinstance(value, list):
        return [_filled(item, variables) for item in value]
    return fill(value, variables) if isinstance(value, str) else value


def _aliased(value: Any) -> Any:
    """A dumped model with its keys as files spell them: `if_` is `if`."""
    if isinstance(value, dict):
        return {key.removesuffix("_") if key in _RENAMED else key: _aliased(item) for key, item in value.items()}
    return [_aliased(item) for item in value] if isinstance(value, list) else value


_RENAMED = ("with_", "if_", "for_", "from_")
