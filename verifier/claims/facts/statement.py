"""Turns a line that names a fact, such as `damage(by: whip).lost == $1`, into claims: one for each call."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from engine import GMLError, InputError
from verifier.claims.claim import Claim, MadeBy
from verifier.claims.facts.amounts import Amount, scale
from verifier.claims.facts.fact import Fact, FactCall, NotValid
from verifier.claims.facts.library import FactLibrary
from verifier.claims.facts.measurement import Measurement, Result, measurement, result_names
from verifier.claims.facts.things import Thing
from verifier.claims.schema import ClaimSpec
from verifier.language.evaluate import holds
from verifier.language.expectation import Expectation, read_expectation
from verifier.language.gml import expression

MAX_CLAIMS = 200
_TEXT = r"\"[^\"]*\"|'[^']*'"
_NAME = r"[a-z][a-z0-9]*(?:-[a-z0-9]+)*"
_REFERENCE = re.compile(rf"{_TEXT}|(?<![\w$.-])({_NAME})(?:\(([^()]*)\))?\.({_NAME})")
_VALUE = re.compile(rf"{_TEXT}|\$(\d{{1,3}})(?:\.(low|high))?")
_WITH_AMOUNT = re.compile(r"(.+?)\s*(==|!=|<=|>=|<|>)\s*\$(\d{1,3})", re.DOTALL)
_WITH_THINGS = re.compile(r"(result_\d+)\s*(==|has)\s*\[([^\]]*)\]")
_ONLY_THINGS = re.compile(rf"\s*(?:not\s+)?{_WITH_THINGS.pattern}\s*")
_RESULT = re.compile(rf"{_TEXT}|\bresult_(\d+)\b")


@dataclass(frozen=True, slots=True)
class FactStatement:
    """`text` has `result_0` and so on in the place of each of `results`."""

    fact: str
    thing: str
    arguments: tuple[tuple[str, str], ...]
    results: tuple[str, ...]
    text: str


@dataclass(frozen=True, slots=True)
class Setting:
    """Where a statement stands: the page's subject, its clause's place in the sentence, and that clause's amounts."""

    subject: Thing | None = None
    amounts: Sequence[Amount] = ()
    clause: int | None = None
    made_by: MadeBy = "editor"
    source: str = ""


def parse_statement(text: str) -> FactStatement:
    calls: dict[tuple[str, str], None] = {}
    results: list[str] = []

    def placeholder(match: re.Match[str]) -> str:
        if not match[1]:
            return match[0]
        calls[match[1], " ".join((match[2] or "").split())] = None
        if match[3] not in results:
            results.append(match[3])
        return f"result_{results.index(match[3])}"

    rest = _REFERENCE.sub(placeholder, text.strip())
    if not calls:
        raise InputError(f"`{text[:80]}` names no fact; write it like `health.hit-points == $1`")
    # After the first mention, the fact's name alone stands for the same call.
    fact, arguments = next(iter(calls))
    if calls.keys() - {(fact, arguments), (fact, "")}:
        raise InputError(f"a statement is about one call of one fact; make two of `{text[:80]}`")
    parts = [part.partition(":") for part in arguments.split(",") if part.strip()]
    things = [name.strip() for name, colon, _ in parts if not colon]
    if len(things) > 1:
        raise InputError(f"`{fact}` takes one thing, and then `name: choice` for each parameter")
    given = tuple((name.strip(), choice.strip()) for name, colon, choice in parts if colon)
    return FactStatement(fact, "".join(things), given, tuple(results), rest)


def claims_of(text: str, name: str, setting: Setting, facts: FactLibrary, caveat: bool = False) -> list[Claim]:
    """`name` starts each claim's id. With `caveat`, a claim that does not hold passes, and says what the game does.

    A constant that has a result in play gets a second claim, which is a caveat where play differs.
    """
    statement = parse_statement(text)
    fact = facts.named(statement.fact)
    calls = _calls(statement, fact, setting)
    varying = [at for at, column in enumerate(zip(*map(_parts, calls), strict=True)) if len(set(column)) > 1]
    claims = []
    for call in calls:
        own = re.sub(r"[^a-z0-9]+", "-", "-".join([name, *(_parts(call)[at] for at in varying)]).lower())[:90]
        measured = measurement(fact, call, statement.results)
        claims.append(_claim(statement.text, measured, own, setting, facts, caveat))
        if not caveat and any(result.in_play for result in measured.results):
            played = measurement(fact, call, [result.in_play or result.name for result in measured.results])
            claims.append(_claim(statement.text, played, f"{own}-in-play", setting, facts, caveat=True))
    return claims


def _parts(call: FactCall) -> list[str]:
    return [call.thing, *(choice for _, choice in call.choices)]


def _calls(statement: FactStatement, fact: Fact, setting: Setting) -> list[FactCall]:
    things, given = fact.things, dict(statement.arguments)
    if statement.thing:
        words = [word.strip().removeprefix("any ") for word in statement.thing.split("|")]
        slugs = things.select(word if word in things.groups else things.named(word).slug for word in words)
    elif len(fact.subjects) == 1:
        slugs = fact.subjects
    elif setting.subject:
        slugs = [setting.subject.slug]
    else:
        raise InputError(f"say which thing is meant, as in `{fact.name}({fact.subjects[0]})`")
    # A thing that is named must be measured; one that is only a member of a group would be passed over unseen.
    calls = [call for slug in slugs for call in fact.calls(slug, given)]
    if len(calls) > MAX_CLAIMS:
        raise InputError(f"a statement stands for at most {MAX_CLAIMS} calls")
    return [call for call in calls if set(statement.results) <= set(result_names(fact, call))] or calls[:1]


def _claim(text: str, measured: Measurement, name: str, setting: Setting, facts: FactLibrary, caveat: bool) -> Claim:
    results = measured.results
    about = _RESULT.sub(lambda match: str(results[int(match[1])]) if match[1] else match[0], text)
    spec = ClaimSpec.model_construct(id=name.strip("-"), about=about, extracted=setting.made_by == "citation")
    together = bool(_ONLY_THINGS.fullmatch(text)) and not results[0].over_runs
    judged = _WITH_THINGS.sub(lambda match: _about_things(match, facts, together), text)
    judged = f"across({judged})" if together else judged
    text = _WITH_THINGS.sub(lambda match: _about_things(match, facts, False), text)
    expectations = tuple(_expectations(judged, measured, setting.amounts, facts))
    controls: list[Claim] = []
    if _may_say_nothing(text, setting.amounts):
        within = Setting(facts.things.by_slug[measured.call.thing], made_by="control")
        for control in dict.fromkeys(result.control for result in results if result.control):
            try:
                controls += claims_of(control, "control", within, facts) if setting.made_by != "control" else []
            except NotValid:
                continue
    return Claim(
        spec,
        setting.source,
        measured.experiment,
        expectations,
        measurement=measured,
        controls=tuple(controls),
        clause=setting.clause,
        made_by=setting.made_by,
        caveat=caveat,
    )


def _about_things(match: re.Match[str], facts: FactLibrary, together: bool) -> str:
    """`X has [A, B]` needs each in the list; `X == [A, B]` also needs nothing else in it.

    With `together`, the list is of what any run gave, as the result's own sentence has it.
    """
    found = f"distinct({match[1]})" if together else match[1]
    things, names = facts.things, [name.strip() for name in match[3].split(",") if name.strip()]
    slugs = things.select(name if name in things.groups else things.named(name).slug for name in names)
    objects = [", ".join(things.by_slug[slug].spec.objects) for slug in slugs]
    tests = [f'any_of({found}, "{kinds}")' for kinds in objects]
    if match[2] == "==" or not tests:
        tests.append(f'only_of({found}, "{", ".join(objects)}")')
    return f"({' and '.join(tests)})"


def _may_say_nothing(text: str, amounts: Sequence[Amount]) -> bool:
    """Whether it could hold of runs in which nothing happened."""
    if "across(" in text:
        return True
    values = _VALUE.sub(lambda m: m[0] if not m[1] else "0" if _amount(m[1], amounts).zero else "1", text)
    try:
        return any(
            holds(expression(_RESULT.sub(lambda m: nothing if m[1] else m[0], values)), {})  # noqa: B023
            for nothing in ("0", "none")
        )
    except GMLError:
        return True


def _amount(number: str, amounts: Sequence[Amount]) -> Amount:
    if not 0 < int(number) <= len(amounts):
        raise InputError(
            f"there is no ${number}: the clause has {len(amounts) or 'no'} value{'s'[len(amounts) == 1 :]}"
        )
    return amounts[int(number) - 1]


def with_slots(text: str, amounts: Sequence[Amount]) -> str:
    """The text with a slot's name for each `$1`, `$1.low` and `$1.high`."""

    def slot(match: re.Match[str]) -> str:
        if not match[1]:
            return match[0]
        amount = _amount(match[1], amounts)
        if amount.ranged and not match[2]:
            raise InputError(f"${match[1]} is a range; write ${match[1]}.low or ${match[1]}.high")
        if amount.share and not match[2]:
            return f"({amount.slots[0]} / {amount.slots[1]})"
        return amount.slots[-1 if match[2] == "high" else 0]

    return _VALUE.sub(slot, text)


def _expectations(
    text: str, measured: Measurement, amounts: Sequence[Amount], facts: FactLibrary
) -> Iterator[Expectation]:
    experiment, results = measured.experiment, measured.results
    known = [*experiment.measures, *([experiment.search.variable] if experiment.search else ())]
    slots = [name for amount in amounts for part in (amount, amount.restatement) if part for name in part.slots]
    when = " and ".join(f"({result.when})" for result in results if result.when)

    def read(line: str) -> Expectation:
        line = _RESULT.sub(lambda match: _inline(results[int(match[1])]) if match[1] else match[0], line)
        return read_expectation(with_slots(line, amounts), when, known, experiment.each, slots)

    compared = _WITH_AMOUNT.fullmatch(text)
    if not compared or not _RESULT.fullmatch(compared[1]):
        yield read(text)
        return
    result, op, whole = results[0], compared[2], _amount(compared[3], amounts)
    for amount in (whole, whole.restatement) if whole.restatement else (whole,):
        factor = scale(result.unit, amount.unit, facts.profile)
        if factor is None:
            raise NotValid(f"${compared[3]} is {amount.unit or 'a plain number'}, and {result} is {result.unit}")
        places = 0 if amount.rough else 2 if factor == 1 else 1
        if not amount.ranged:
            right = f"({amount.slots[0]} / {amount.slots[1]})" if amount.share else amount.slots[0]
            exact = result.unit == "odds" and not amount.rough
            yield replace(read(f"result_0 {op} {right}"), scale=factor, places=None if exact else places)
        elif op != "==" or result.over_runs:
            raise NotValid(f"${compared[3]} is a range, which {result} {op} cannot be compared with")
        else:
            for total, slot in zip(("least", "most"), amount.slots, strict=True):
                yield replace(read(f"across({total}(result_0)) == {slot}"), scale=factor, places=places)


def _inline(result: Result) -> str:
    """Odds must stand alone on the left of a comparison, so a name or a call is not put in brackets."""
    return result.text if result.unit == "odds" or result.text.isidentifier() else f"({result.text})"
