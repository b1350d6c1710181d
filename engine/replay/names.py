"""Refuses the facts that name something which the game lacks, and the negated ones that could never fail."""

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING

from engine.errors import InputError, suggest
from engine.replay.facts import Fact
from engine.replay.words import Problems, shown

if TYPE_CHECKING:
    from engine import Program

RESOURCES = {"sprite_index": "sprite", "mask_index": "sprite", "object_index": "object"}
"""The variables that also compare with a name, and the kind of resource that it names."""


def check_facts(facts: tuple[Fact, ...], program: "Program", holder: str) -> None:
    """`holder` is the object that facts about `held` follow."""
    from engine.builtins.variables import INSTANCE_VARIABLES  # not at the top: a cached result needs no runtime

    project, problems = program.project, Problems()
    known: dict[str, Collection[str]] = {
        "object": {kind.name for kind in project.objects if kind},
        "room": {room.name for room in project.rooms if room},
        "sprite": {sprite.name for sprite in project.sprites if sprite},
        "variable": program.names | INSTANCE_VARIABLES,
    }
    for fact in facts:
        causes = []
        for kind, name in _names(fact, holder):
            if name not in known[kind]:
                cause = f"the game has no {kind} {shown(name)}{suggest(name, known[kind])}"
                if (fact.name, name) == ("held", holder):
                    cause = "the game's profile does not say which variable `held` stands for"
                causes.append(cause)
        if not causes and fact.negated and (why := _never_true(fact, program)):
            causes.append(f"it could never fail, since {why}")
        for cause in causes:
            problems.add(f"{fact.place}: story fact {shown(fact.text)}", InputError(cause))
    problems.settle()


def _names(fact: Fact, holder: str) -> Iterator[tuple[str, str]]:
    """The kind and the name of each thing in the game that a fact speaks of."""
    if fact.object:
        yield "object", fact.object
        if not fact.is_count:
            yield "variable", fact.name
        if fact.name in RESOURCES and isinstance(fact.value, str) and fact.value:
            yield RESOURCES[fact.name], fact.value
    elif fact.name == "room":
        yield "room", str(fact.value)
    elif fact.name == "held":
        yield "object", holder
        if fact.value != "":
            yield "object", str(fact.value)
    else:
        yield "variable", fact.name


def _never_true(fact: Fact, program: "Program") -> str:
    """Why no run could make the condition true; empty if one might."""
    from engine.builtins.variables import GAME_VARIABLES, INSTANCE_VARIABLES
    from engine.replay.writes import Writes
    from engine.runtime.frame import ALARMS
    from engine.runtime.holder import element_name

    name, is_word = fact.name, isinstance(fact.value, str)
    if fact.is_count or (not fact.object and name in ("room", "held")):
        return ""
    if fact.object and name == "object_index" and is_word and (fact.value == fact.object) != (fact.op == "="):
        return f"a fact about {fact.object} looks only at instances of exactly that object"
    if name in GAME_VARIABLES or (fact.object and name in INSTANCE_VARIABLES):
        if name == "alarm" and fact.index >= ALARMS:
            return f"the alarms are 0 to {ALARMS - 1}"
        return f"{name} is always a number" if is_word and fact.op == "=" and name not in RESOURCES else ""
    writes = Writes(program, fact.object)
    if writes.can_set(name, fact.index):
        return ""
    if fact.index and writes.can_set(name):
        return f"the game never sets {element_name(name, fact.index)}"
    if fact.object:
        return f"the game never gives {fact.object} a variable {name}"
    return f"the game never sets global.{name}; write an instance's variable as OBJECT.{name}"
