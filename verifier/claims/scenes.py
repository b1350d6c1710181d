"""Resolves a claim and the scenes that it builds on into one experiment."""

import math
from collections.abc import Container, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache

from engine import InputError, parse_button, suggest, syntax
from verifier.claims.levels import Levels
from verifier.claims.schema import MAX_SEEDS, RunSpec, SceneSpec, StepSpec
from verifier.language import gml
from verifier.language.checks import IN_CONDITIONS, IN_STAGING, check, check_rolls, uses
from verifier.language.experiment import Case, Circumstances, Experiment, Origin, Search, Step, Value
from verifier.language.gml import code, expression, step_code
from verifier.language.registry import SOURCE
from verifier.language.words import Word, WordSet

MAX_CASES = 1_000
MAX_STEPS = 2_000
MAX_DEPTH = 30
MAX_CALL_DEPTH = 8
MAX_CALLS = 1_000
MAX_PLAYED = 50_000_000
"""Characters that `play` may copy in one claim file, since scenes that play scenes multiply."""
_STEP_SIZE = 100


def typed(text: str) -> Value:
    """A variable's value: a number where it reads as one."""
    try:
        number = float({"true": "1", "false": "0"}.get(text, text))
    except ValueError:
        return text
    return number if math.isfinite(number) else text


class Scenes:
    """The scenes, functions and words that one claim file can use."""

    def __init__(
        self,
        scenes: Mapping[str, SceneSpec],
        functions: Mapping[str, str],
        levels: Levels | None = None,
        words: Mapping[str, Word] | None = None,
    ) -> None:
        self.words = words or {}
        self.scenes, self.functions, self.levels = scenes, functions, levels or Levels()
        self._resolved: dict[str, Experiment] = {}
        self._callees: dict[str, list[str]] = {}
        self._written_out: dict[object, str] = {}
        self._checked: set[str] = set()
        self._played = 0

    def wording(self, subject: str | None = None, names: Mapping[str, str] | None = None) -> WordSet:
        """`subject` is the object that a word is about when it names none. `names` are plain names for objects."""
        return WordSet(self.words, self.functions, subject or "", names or {}, self._written_out)

    def experiment(
        self, claim: RunSpec, subject: str | None = None, names: Mapping[str, str] | None = None
    ) -> Experiment:
        """The claim's words are written out, with `subject` and `names` as in `wording`."""
        scene = self.resolve(claim)
        variables = _variables(claim, scene) if names else set()
        wording = self.wording(subject, {name: kind for name, kind in (names or {}).items() if name not in variables})
        scene = replace(scene, steps=tuple(_shared(_expanded(step, wording)) for step in scene.steps))
        texts = {name: wording.expand(text) for name, text in claim.measure.items()}
        asked = claim.search
        search = Search(asked.for_, asked.from_, asked.to, asked.until) if asked else None
        each = {name: tuple(map(typed, values)) for name, values in claim.each.items()}
        if not 0 < math.prod(map(len, each.values())) <= MAX_CASES:
            raise InputError(f"`each` must make from 1 to {MAX_CASES:,} cases")
        if claim.seeds * math.prod(map(len, each.values())) > MAX_SEEDS:
            raise InputError(f"a claim sweeps at most {MAX_SEEDS:,} seeds over all of its cases")
        if search and (claim.rolls or claim.seeds or search.low >= search.high):
            raise InputError("a `search` goes from a lower value to a higher, without `seeds` or `rolls`")
        for roll in claim.rolls:
            check_rolls(roll, self.functions)
        measures = [expression(text) for text in texts.values()]
        for text in (text for text in texts.values() if text not in self._checked):
            check(expression(text), own=self.functions)
            self._checked.add(text)
        played = bool(claim.scene or claim.replay or claim.clip or claim.level or claim.keys or claim.steps)
        if not played and not all(uses(measure, SOURCE, self.functions) for measure in measures):
            raise InputError("a claim with no `scene`, `replay` or `clip` can only query the source")
        if claim.seeds and scene.origin.is_replay and not any(step.verb == "reseed" for step in scene.steps):
            raise InputError("`seeds` on a replay needs a `reseed` step")
        _check_level(replace(scene, each=each, search=search))
        code_used = [*measures, *map(expression, claim.rolls), *(n for step in scene.steps for n in step_code(step))]
        conditions = {name: wording.expand(text) for name, text in scene.circumstances.conditions.items() if text}
        for text in conditions.values():
            check(expression(text), own=self.functions)
        needed = sorted(self._functions(map(expression, conditions.values())))
        return replace(
            scene,
            circumstances=Circumstances(conditions, {name: self.functions[name] for name in needed}),
            each=each,
            seeds=claim.seeds,
            rolls=tuple(claim.rolls),
            search=search,
            measures=texts,
            functions={name: self.functions[name] for name in sorted(self._functions(code_used))},
            played=played,
        )

    def resolve(self, spec: SceneSpec, within: tuple[str, ...] = ()) -> Experiment:
        if sum(map(bool, (spec.scene, spec.replay, spec.clip, spec.level))) > 1:
            raise InputError("give only one of `scene`, `replay` and `clip`, or a `level` with none of them")
        if spec.frames and not (spec.replay or spec.clip):
            raise InputError("`frames` goes with `replay` or `clip`")
        base = self.named(spec.scene, within) if spec.scene else Experiment(_origin(spec))
        given, steps = dict(base.given), list(base.steps)
        if spec.setup:
            after = next((n + 1 for n, step in enumerate(steps) if step.verb == "reseed"), None)
            if after is None:
                raise InputError("`setup` needs a scene that has a `reseed` step")
            while after < len(steps) and steps[after].verb != "time":  # after the setup of earlier scenes
                after += 1
            steps[after:after] = self._steps(spec.setup, given, within)
        steps += self._steps([*self.levels.keys.steps(spec.keys), *spec.steps], given, within)
        if len(steps) > MAX_STEPS:
            raise InputError(f"a scene has at most {MAX_STEPS:,} steps")
        earlier = [n for n, step in enumerate(steps) if step.verb == "reseed"][:-1]
        steps = [step for n, step in enumerate(steps) if n not in earlier]
        given |= {name: typed(text) for name, text in spec.with_.items()}
        seed = base.seed if spec.seed is None else spec.seed
        base = replace(base, circumstances=Circumstances(base.circumstances.conditions | spec.witness))
        return replace(base, steps=tuple(steps), given=given, seed=seed, level=self.levels.level(spec, base.level))

    def named(self, name: str, within: tuple[str, ...] = ()) -> Experiment:
        if name not in self.scenes:
            raise InputError(f"no scene `{name}`{suggest(name, self.scenes)}")
        if name in within or len(within) > MAX_DEPTH:
            raise InputError(f"scene `{name}` builds on itself, or on more than {MAX_DEPTH} others")
        if name not in self._resolved:
            self._resolved[name] = self.resolve(self.scenes[name], (*within, name))
        return self._resolved[name]

    def _steps(self, specs: Iterable[StepSpec], given: dict[str, Value], within: tuple[str, ...]) -> list[Step]:
        steps: list[Step] = []
        for spec in specs:
            if not spec.play:
                steps.append(_step(spec, self.functions))
                continue
            part = self.named(spec.play, within)
            if part.origin.kind != "boot" or spec.model_fields_set - {"play", "if_"}:
                raise InputError("`play` stands alone or with `if`, and takes a scene that is only steps")
            given.update(part.given | given)
            for step in part.steps[: MAX_STEPS + 1 - len(steps)]:
                both = " and ".join(f"({text})" for text in (spec.if_, step.condition) if text)
                self._played += _STEP_SIZE + len(both)
                if self._played > MAX_PLAYED:
                    raise InputError(f"the file's `play` steps come to more than {MAX_PLAYED:,} characters")
                steps.append(replace(step, condition=both))
        return steps

    def _functions(self, nodes: Iterable[syntax.Node]) -> set[str]:
        used: set[str] = set()
        waiting = [(name, 0) for name in sorted(gml.calls(nodes) & self.functions.keys())]
        for number, (name, depth) in enumerate(waiting):  # it grows as bodies are read
            if depth > MAX_CALL_DEPTH:
                raise InputError(f"function `{name}` calls itself, or calls go more than {MAX_CALL_DEPTH} deep")
            if number >= MAX_CALLS:
                raise InputError(f"the claim's functions, written out, make more than {MAX_CALLS:,} calls")
            if name not in self._callees:
                body = code(self.functions[name])
                check(body, IN_STAGING, self.functions)
                calls = [part.name for part in syntax.walk(body) if isinstance(part, syntax.Call)]
                self._callees[name] = [callee for callee in calls if callee in self.functions]
            used.add(name)
            waiting += [(callee, depth + 1) for callee in self._callees[name]]
        return used


def _origin(spec: SceneSpec) -> Origin:
    first, _, last = spec.frames.partition("..")
    window = (int(first) if first else None, int(last) if last else None)
    if spec.replay or spec.clip:
        return Origin("replay" if spec.replay else "clip", spec.replay or spec.clip, *window)
    return Origin("level" if spec.level else "boot")


def _check_level(experiment: Experiment) -> None:
    """Makes the level's file for each case, and at both ends of a search, so that a fault shows before any play."""
    if level := experiment.level:
        search = experiment.search
        ends: list[Case] = [{search.variable: float(end)} for end in (search.low, search.high)] if search else [{}]
        for case in experiment.cases:
            for end in ends:
                level.file(experiment.given | case | end)


def _variables(claim: RunSpec, scene: Experiment) -> set[str]:
    made = (name for step in scene.steps for node in step_code(step) for name in gml.declared(node))
    return {*scene.given, *claim.each, *made, *([claim.search.for_] if claim.search else ())}


@lru_cache(gml.MAX_KEPT)
def _shared(step: Step) -> Step:
    """One object for all equal steps, which would otherwise be half of the objects in a page's cached claims."""
    return step


def _expanded(step: Step, wording: WordSet) -> Step:
    if not gml.conditions(step):
        return step
    text = wording.expand(step.text) if step.verb == "require" else step.text
    new = replace(step, text=text, condition=wording.expand(step.condition), until=wording.expand(step.until, True))
    for condition in gml.conditions(new) if new != step else ():
        check(expression(condition), IN_CONDITIONS, wording.own)
    return new


def _step(spec: StepSpec, own: Container[str]) -> Step:
    steps = [
        Step(verb, getattr(spec, verb), spec.if_, to=spec.to)
        for verb in ("do", "press", "release", "force", "require", "mark")
        if getattr(spec, verb)
    ]
    if spec.point:
        steps.append(Step(spec.point, condition=spec.if_))
    if spec.wait or spec.until or spec.hold or spec.keep:
        frames = spec.wait or ("" if spec.until else "1")
        steps.append(Step("time", frames, spec.if_, spec.until, spec.hold, spec.keep))
    if len(steps) != 1 or bool(spec.force) != bool(spec.to):
        raise InputError(
            "a step does one thing: do, play, press, release, wait/until/hold, force with to, require or mark"
        )
    for word in f"{spec.press} {spec.release} {spec.hold}".split():
        parse_button(word)
    if spec.force:
        check_rolls(spec.force, own)
    staging = replace(steps[0], condition="", until="", text="" if spec.force or spec.require else steps[0].text)
    for node in step_code(staging):
        check(node, IN_STAGING, own)
    for condition in gml.conditions(steps[0]):
        check(expression(condition), IN_CONDITIONS, own)
    return steps[0]
