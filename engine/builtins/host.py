"""The high-score table, and the sound, window and library calls that have nothing to do without a machine."""

from engine.builtins.registry import action, query
from engine.runtime.limits import MAX_RESOURCES, exceeded
from engine.runtime.state import NOBODY, SCORE_SLOTS
from engine.runtime.values import Value, fail
from engine.runtime.world import World

_ANSWERS: dict[str, Value] = {"SS_Init": "Yes"}
"""What the functions of common libraries must return for a game to go on. This one starts SuperSound."""


@action
def highscore_add(world: World, name: str, value: float) -> float:
    scores = world.host.scores
    place = next((place for place, (_, held) in enumerate(scores) if held < value), SCORE_SLOTS)
    scores.insert(place, (name, value))
    del scores[SCORE_SLOTS:]
    return 0.0


@action
def highscore_clear(world: World) -> float:
    world.host.scores = [NOBODY] * SCORE_SLOTS
    return 0.0


@query
def highscore_value(world: World, place: float) -> float:
    return world.host.scores[round(place) - 1][1] if 1 <= round(place) <= SCORE_SLOTS else -1.0


@action
def external_define(world: World, library: str, symbol: str, *signature: Value) -> float:
    if len(world.host.externals) >= MAX_RESOURCES:
        exceeded(MAX_RESOURCES, "external functions")
    world.host.externals.append(symbol)
    return len(world.host.externals) - 1.0


@action
def external_call(world: World, function: float, *arguments: Value) -> Value:
    if not 0 <= round(function) < len(world.host.externals):
        fail(f"there is no external function {function:g}")
    return _ANSWERS.get(world.host.externals[round(function)], 0.0)


@action
def sound_play(sound: Value) -> float:
    return 0.0


@action
def window_set_cursor(cursor: float) -> float:
    return 0.0


@action
def execute_program(program: str, arguments: Value, wait: Value) -> float:
    return 0.0


@action
def show_debug_message(message: Value) -> float:
    return 0.0
