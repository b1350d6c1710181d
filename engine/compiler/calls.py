"""Calls: of a snippet's own functions, scripts, the inherited event and built-in functions, in that order."""

from collections.abc import Callable

from engine.builtins import FUNCTIONS
from engine.builtins.collisions import FARTHEST
from engine.builtins.registry import Builtin
from engine.compiler import names
from engine.compiler.facts import INHERITED, MAX_ARGUMENTS, Effect, ScriptFacts
from engine.compiler.formulas import Formula
from engine.compiler.operators import boolean, condition, real
from engine.compiler.rolls import RAISED_DRAW, draw_test
from engine.compiler.scope import Code, Probing, UnitScope, literal
from engine.errors import suggest
from engine.gml import syntax
from engine.runtime.kinds import handler_path
from engine.runtime.values import NOONE, ROUNDER

_SEARCHES = {
    "collision_point": "first_at_point",
    "collision_rectangle": "first_in_rectangle",
    "collision_line": "first_on_line",
}


Translate = Callable[[UnitScope, syntax.Expr], Code]


def call(scope: UnitScope, name: str, arguments: list[Code], translate: Translate) -> Code:
    own = scope.staging.functions if scope.staging else ()
    if name in own:
        # Claims write `is_there and measure_it`, so these count as pure wherever they have to be.
        pure = bool(scope.staging and scope.staging.pure)
        return Code(f"outside[{name!a}]({_listed(scope, arguments)})", pure=pure)
    if name in scope.facts.scripts:
        return _script(scope, name, scope.facts.scripts[name], arguments, translate)
    if name == INHERITED:
        return _inherited(scope)
    if name in FUNCTIONS:
        return _builtin(scope, name, FUNCTIONS[name], arguments)
    return scope.fault(f"there is no script or supported function {name}{suggest(name, [*own, *FUNCTIONS])}")


def _listed(scope: UnitScope, arguments: list[Code]) -> str:
    return ", ".join([scope.me, scope.other, *(argument.text for argument in arguments)])


def _watched_here(scope: UnitScope, name: str, callee: str) -> tuple[str, str] | None:
    """If this line can be watched: the callee that reports to its watchers, and the test for whether it has any."""
    line = scope.listing.line
    if line not in scope.probing.lines:
        return None
    return f"watched({(name, scope.listing.path, line)!a}, {scope.me}, {callee})", f"{line} in {scope.watched_lines}"


def _script(scope: UnitScope, name: str, script: ScriptFacts, arguments: list[Code], translate: Translate) -> Code:
    if len(arguments) > MAX_ARGUMENTS:
        return scope.fault(f"{name} is given more than {MAX_ARGUMENTS} arguments")
    if script.effect == Effect.WRITES:
        scope.changes_game(f"calls {name}")
    scope.calls += 1
    callee, given = names.file(scope.facts.numbers[script.path]), _listed(scope, arguments)
    watched = _watched_here(scope, name, callee)
    if quick := _shortcut(scope, name, arguments, f"{callee}({given})", translate):
        return Code(f"({watched[0]}({given}) if {watched[1]} else {quick.text})", pure=False) if watched else quick
    if watched:
        callee = f"({watched[0]} if {watched[1]} else {callee})"
    if len(arguments) > script.arity:
        callee, given = "call_with_extra", f"{callee}, {given}"
    if scope.staging and scope.staging.pure:
        return Code(f"unobserved({scope.me}, {callee}, {given})", pure=all(argument.pure for argument in arguments))
    return Code(f"{callee}({given})", pure=False)


def _shortcut(scope: UnitScope, name: str, arguments: list[Code], usual: str, translate: Translate) -> Code | None:
    """A call with constant arguments that need not be made again once `room_facts` says that it has been.

    That first call marks the script's lines as run, and is not remembered while anything in the script is watched.
    """
    script, constants = scope.facts.scripts[name], [argument.constant for argument in arguments]
    if None in constants or len(arguments) > script.arity or scope.staging:
        return None
    if script.room_only:
        key = ascii(f"{name}{constants}")
        remembering = f"remember({name!a}, {key}, {usual})"
        return Code(f"(room_facts[{key}] if {key} in room_facts else {remembering})", pure=False)
    reals = [constant for constant in constants if isinstance(constant, float)]
    if script.formula and reals == constants:
        return _worked_out(scope, name, script.formula, reals, usual, translate)
    return None


def _worked_out(
    scope: UnitScope, name: str, formula: Formula, arguments: list[float], usual: str, translate: Translate
) -> Code | None:
    applied = formula.applied(arguments, lambda node: translate(scope, node).constant)
    if applied is None:
        return None
    stored, result = applied
    stores = [f"put({scope.own_variables()}, {variable!a}, {value!r})" for variable, value in stored]
    draws = [node for node in syntax.walk(result) if isinstance(node, syntax.Call) and node.name == "random"]
    probing, scope.probing = scope.probing, Probing()
    value = translate(scope, result).text
    scope.probing = probing

    def form(ending: str, use: Callable[[str], str] = str) -> str:
        """`use` makes of the script's result what `ending` is."""
        quick = f"({' or '.join([*stores, ending])})"
        if not probing.writes:
            return quick
        return f"({quick} if {name!a} in room_facts else {use(f'remember({name!a}, {name!a}, {usual})')})"

    def compared(op: str, constant: float, usual_test: Callable[[str], str]) -> str | None:
        test = draw_test(result, op, constant)
        return test and form(test, usual_test)

    effect = form(" + ".join([RAISED_DRAW] * len(draws)) or "0.0")
    return Code(form(value), pure=False, effect=effect, compared=compared)


def _inherited(scope: UnitScope) -> Code:
    project, path = scope.facts.project, scope.listing.path
    number = scope.facts.constants.get(path.split("/")[1]) if path.startswith("objects/") else None
    source = None if number is None or scope.staging else project.objects[int(number)]
    events = [event for event, own in source.events.items() if own == path] if source else []
    if not source or not events or scope.level:
        return scope.fault(f"{INHERITED} is supported only in an event's own code, outside any `with`")
    inherited = handler_path(project, source.parent, events[0])
    if inherited is None:
        return literal(0.0)
    scope.calls += 1
    handler = names.file(scope.facts.numbers[inherited])
    return Code(f"(world.pending is None and {handler}({scope.me}, {scope.other}) or 0.0)", float, pure=False)


def _builtin(scope: UnitScope, name: str, function: Builtin, arguments: list[Code]) -> Code:
    if not function.accepts(len(arguments)):
        wanted = f"at least {len(function.parameters) - 1}" if function.variadic else len(function.parameters)
        return scope.fault(f"{name} takes {wanted} arguments, not {len(arguments)}")
    if not function.is_pure:
        scope.changes_game(f"calls {name}")
    watchable = name in scope.probing.queries or (scope.probing.writes and not function.is_pure)
    pure = function.is_pure and not function.can_fail and not watchable and all(one.pure for one in arguments)
    if not watchable and (special := _specialised(scope, name, arguments)):
        return special._replace(pure=pure)
    given = [_converted(scope, argument, function.parameter(position)) for position, argument in enumerate(arguments)]
    callee, flag, watched = names.function(name), names.call_flag(name), None
    if watchable:
        callee = f"(watched({(name,)!a}, {scope.me}, {callee}) if {flag} else {callee})"
        if watched := _watched_here(scope, name, callee):
            callee = f"({watched[0]} if {watched[1]} else {callee})"
    text = f"{callee}({', '.join([scope.me, scope.other][: function.instance_count] + given)})"
    if name == "random" and not watched and arguments[0].pure:
        drawn = f"({RAISED_DRAW} - 1.0) * {arguments[0].text}"
        text = f"({text} if {flag} else {drawn})" if watchable else f"({drawn})"
    return Code(text, function.result, pure)


def _converted(scope: UnitScope, argument: Code, wanted: type | None) -> str:
    if wanted is None or wanted is argument.type:
        return argument.text
    if wanted is float:
        return real(argument)
    held = scope.temporary()  # A built-in function reads a real as "" where it wants a string.
    return f"({held} if ({held} := {argument.text}).__class__ is str else '')"


def _specialised(scope: UnitScope, name: str, arguments: list[Code]) -> Code | None:
    """The hottest calls, written out in line or sent straight to the search for a known object."""
    if name == "distance_to_object" and (family := scope.family(arguments[0])):
        return Code(f"(least_gap({scope.me}, {family}.members, True) if {family}.members else {FARTHEST})", float)
    if name == "sqr":
        held = scope.temporary()
        return Code(f"(({held} := {arguments[0].text}) * {held})", float)
    if name == "abs":
        return Code(f"abs({arguments[0].text})", float)
    if name == "floor":
        return Code(f"({arguments[0].text} // 1.0 + 0.0)", float)
    if name == "round":
        held, small = scope.temporary(), ROUNDER / 3
        fits = f"{-small!r} < ({held} := {arguments[0].text}) < {small!r}"
        return Code(f"({held} + {ROUNDER!r} - {ROUNDER!r} if {fits} else rounded({held}))", float)
    if name == "instance_exists" and (family := scope.family(arguments[0])):
        return boolean(f"{family}.head is not None or (any_live({family}) if {family}.members else False)", True)
    return _search(scope, name, arguments) if name in _SEARCHES else None


def _search(scope: UnitScope, name: str, arguments: list[Code]) -> Code | None:
    *place, target, precise, notme = arguments
    family, coordinates, search = scope.family(target), [part.text for part in place], _SEARCHES[name]
    if not family or (name == "collision_point" and not precise.constant == notme.constant == 0.0):
        return None
    pure = all(argument.pure for argument in arguments)
    if name == "collision_line" and pure:
        # A line whose ends share a coordinate is a rectangle, and that coordinate is worked out once.
        for axis in 0, 1:
            if place[axis] is place[axis + 2]:
                held, search = scope.temporary(), _SEARCHES["collision_rectangle"]
                coordinates[axis], coordinates[axis + 2] = f"({held} := {coordinates[axis]})", held
    if name != "collision_point":
        coordinates += _choice(precise, "True", "False"), _choice(notme, scope.me, "None")
    given = f"({family}, {', '.join(coordinates)})"
    if not pure:
        return Code(search + given, float)
    test = f"(any_at_point{given} if {family}.members else False)" if name == "collision_point" else None
    return Code(f"({search}{given} if {family}.members else {NOONE})", float, test=test)


def _choice(flag: Code, if_true: str, if_false: str) -> str:
    if isinstance(flag.constant, float):
        return if_true if flag.constant >= 0.5 else if_false
    return f"{if_true} if {condition(flag)} else {if_false}"
