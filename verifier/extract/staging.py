"""Works out, from the conditions over a statement, a short ordered list of stagings that may make it run."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from engine import syntax
from verifier.extract.code import Code, Condition, alarm_of, literal
from verifier.extract.vocabulary import Vocabulary
from verifier.language.gml import bare, expression
from verifier.language.index import GLOBAL, Site

MAX_LINKS = 3
MAX_ROUTES = 8
MAX_THINGS = 3
GAP_ASIDE = 200
GAP_WHEN_MADE = 112
WAIT = 60
WAIT_FOR_ALARM = 400
SEEDS_WHEN_TOLD = 24
SEEDS_WHEN_GUESSING = 3

_NUDGES = {"==": "", ">=": "", "<=": "", ">": " + 1", "<": " - 1"}
_BUILT_IN = ("x", "y")

Step = dict[str, Any] | str


@dataclass(frozen=True, slots=True)
class Staging:
    """The keys of a claim that say what is played, and then for how long. A trial takes up to `tries` seeds."""

    scene: str
    given: dict[str, Any]
    setup: Sequence[Step] = ()
    steps: Sequence[Step] = ()
    wait: int = 0
    seed: int | None = None
    tries: int = 1

    def keys(self) -> dict[str, Any]:
        steps = [*self.steps, *[{"wait": self.wait}] * bool(self.wait)]
        keys = {"scene": self.scene, "with": self.given, "seed": self.seed, "setup": list(self.setup), "steps": steps}
        return {key: value for key, value in keys.items() if value or value == 0}


@dataclass(frozen=True, slots=True)
class Hints:
    """What the sentence names. The statement must run in one of its `areas`, if it names any."""

    areas: Sequence[str] = ()
    specials: Sequence[str] = ()
    objects: Sequence[str] = ()


def given_for(vocabulary: Vocabulary, settings: Iterable[str], level: int | None = None) -> dict[str, Any] | None:
    """The variables of a level that is all of these at once, if one can be."""
    chosen = [vocabulary.settings[name] for name in settings]
    lists = [[level]] * (level is not None) + [list(setting.levels) for setting in chosen if setting.levels]
    levels = [number for number in (lists[0] if lists else ()) if all(number in others for others in lists)]
    if lists and not levels:
        return None
    return ({"level": levels[0]} if levels else {}) | {k: v for setting in chosen for k, v in setting.with_.items()}


def in_arena(vocabulary: Vocabulary, kind: str, action: str, settings: Iterable[str] = (), code: str = "") -> Staging:
    steps = [{"do": f"kind = {kind}" + f"; {code}" * bool(code)}, {"play": action}]
    return Staging(
        vocabulary.scenes.arena,
        given_for(vocabulary, settings) or {},
        steps=steps,
        wait=WAIT,
        tries=SEEDS_WHEN_GUESSING,
    )


def routes(code: Code, site: Site, links: int = MAX_LINKS) -> Iterator[tuple[Site, ...]]:
    """The statement, then what sets its alarm or calls its script, and so on to one that the game runs by itself."""
    if alarm_of(site.path):
        causes = code.setters(site.path)
    elif site.path.startswith("scripts/") and site.path not in code.generating:
        causes = code.index.callers(site.path.removeprefix("scripts/").removesuffix(".gml"))
    else:
        yield (site,)
        return
    for cause in causes if links else ():
        yield from ((site, *route) for route in routes(code, cause, links - 1) if site not in route)


def stagings(code: Code, site: Site, hints: Hints, through: Site | None = None) -> Iterator[Staging]:
    """`through` is a statement that must be on the way."""
    wanted = (route for route in routes(code, site) if through in (None, *route))
    planners = (_Planner(code, route, hints) for route in islice(wanted, 20 * MAX_ROUTES))
    possible = [planner for planner in planners if planner.givens]
    # The routes that need least beyond what the sentence names come first.
    possible.sort(key=lambda planner: len({*planner.needed} - {*hints.areas, *hints.specials}))
    for planner in possible[:MAX_ROUTES]:
        yield from planner.generated() if planner.route[-1].path in code.generating else planner.acted()


class _Planner:
    def __init__(self, code: Code, route: tuple[Site, ...], hints: Hints) -> None:
        self.code, self.route, self.hints, self.vocabulary = code, route, hints, code.vocabulary
        self.conditions = [condition for site in route for condition in code.conditions(site)]
        self.needed, self.barred = code.settings(self.conditions), code.settings(self.conditions, False)
        self.level = next(filter(None, map(self._level, self.conditions)), None)
        self.wait = WAIT_FOR_ALARM * sum(alarm_of(site.path) is not None for site in route)
        areas = [[area] for area in hints.areas] or [[]]
        specials = [name for name in hints.specials if name not in self.barred]
        extras = [[name] for name in specials] + [[]]
        self.givens = self._givens(area + extra for extra in [specials, *extras] for area in areas)

    def generated(self) -> Iterator[Staging]:
        idle = [{"play": self.vocabulary.scenes.idle}] * bool(self.wait and self.vocabulary.scenes.idle)
        level = Staging(self.vocabulary.scenes.level, {}, self._forces(), idle, self.wait)
        tries = SEEDS_WHEN_GUESSING if self.wait else SEEDS_WHEN_TOLD
        told = [given for given in self.givens if given]
        yield from (replace(level, given=given, tries=tries) for given in told)
        if not (self.wait and told):
            areas = [[area] for area in self.hints.areas] or [[]]
            guesses = self._givens([*area, name] for name in self.vocabulary.settings for area in areas)
            for given in guesses or self.givens:
                yield replace(level, given=given, tries=SEEDS_WHEN_GUESSING)

    def acted(self) -> Iterator[Staging]:
        scenes, cast = self.vocabulary.scenes, self._cast()
        bare_arena = Staging(scenes.arena, self.givens[0], self._forces(), wait=WAIT + self.wait)
        state, own = self._state()
        if self.route[-1].me in self.vocabulary.present:
            yield from (replace(bare_arena, steps=[{"do": text}] * bool(text)) for text in dict.fromkeys(["", state]))
        # First the game is left to get there by itself, with the other objects out of the way and then close by.
        for primed, close in ((False, False), (False, True), (True, False)):
            for action in scenes.actions:
                for kind in cast[:MAX_THINGS]:
                    others = [name for name in cast if name != kind][:MAX_THINGS] if scenes.place else []
                    gap = (GAP_WHEN_MADE if action == scenes.make else 0) if close else GAP_ASIDE
                    props = [f"{scenes.place}({name}, {gap})" for name in others] + [state] * bool(primed and state)
                    steps = in_arena(self.vocabulary, kind, action, code="; ".join(props)).steps
                    mine = own if primed and kind in self.code.index.family(self.route[-1].me) else ""
                    if (others or not close) and (state or mine or not primed):
                        yield replace(bare_arena, steps=[*steps, *[{"do": f"with (thing) {{ {mine} }}"}] * bool(mine)])

    def _state(self) -> tuple[str, str]:
        """Staging code that gives the globals, and the thing's own variables, the values that the conditions ask."""
        code = self.code
        parts: dict[bool, dict[str, str]] = {True: {}, False: {}}
        for condition in self.conditions:
            test, value = condition.test, "true"
            if isinstance(test, syntax.Binary) and test.op in _NUDGES and not code.roll_tested(condition):
                plain = literal(test.right) is not None or bare(test.right).isupper()
                value = code.text(condition.site, test.right) + _NUDGES[test.op] if plain else ""
                test = test.left
            if value and condition.truth and not code.setting(condition.test) and isinstance(test, syntax.Variable):
                ref = code.index.ref(test, condition.site.me)
                mine = bare(test) and condition.site.me == self.route[-1].me and ref[1] not in _BUILT_IN
                if not test.indices and (mine or bare(test.base) == GLOBAL) and any(code.index.writers(ref)):
                    parts[ref[0] == GLOBAL][code.text(condition.site, test)] = value
        shared, own = ("; ".join(f"{name} = {value}" for name, value in parts[key].items()) for key in (True, False))
        return shared, own

    def _givens(self, choices: Iterable[list[str]]) -> list[dict[str, Any]]:
        found: list[dict[str, Any]] = []
        for extra in choices:
            names = [*self.needed, *extra]
            given = None if {*names} & {*self.barred} else given_for(self.vocabulary, names, self.level)
            if given is not None and given not in found:
                found.append(given)
        return found

    def _level(self, condition: Condition) -> int | None:
        test, level = condition.test, self.vocabulary.variables.level
        if level and condition.truth and isinstance(test, syntax.Binary) and test.op == "==":
            return round(literal(test.right) or 0) if test.left == expression(level) else None
        return None

    def _forces(self) -> list[Step]:
        wanted = self.code.sides_wanted(condition for condition in self.conditions if not condition.early)
        return [{"force": roll.forced, "to": sides[0]} for roll, sides in wanted.items() if sides]

    def _cast(self) -> list[str]:
        """The objects that must be there. One that is named for its parent's sake takes the parent's place."""
        code, family = self.code, self.code.index.family
        folder, event = self.route[-1].path.split("/")[1:]
        wanted = [folder, event.removesuffix(".gml").partition("collision_")[2]]
        for condition in self.conditions:
            wanted += code.objects_in(condition.test, condition.site) if condition.truth else ()
        for guard in (guard for site in self.route for guard in site.guards):
            if isinstance(guard.node, syntax.With) and bare(guard.node.target) != "other":
                wanted += code.objects_in(guard.node.target, guard)
        wanted = [name for name in wanted if name in code.index.objects and name not in self.vocabulary.present]
        cast = []
        for name in wanted:
            if not any(other != name and other in family(name) for other in wanted):
                named = (other for other in self.hints.objects if other in family(name))
                cast.append(next(named, self.vocabulary.stand_ins.get(name, name)))
        return list(
            dict.fromkeys(cast or [name for name in self.hints.objects if name not in self.vocabulary.stand_ins])
        )
