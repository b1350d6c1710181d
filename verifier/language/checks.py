"""What can be told of a claim's GML without running it: whether it uses our functions rightly, and what it measures."""

from collections.abc import Collection, Container, Iterator, Mapping

from engine import InputError, syntax
from verifier.language import gml
from verifier.language.registry import (
    CHANGES,
    EVENTS,
    FRAMES,
    IN_MEASURES,
    INSTANCES,
    LAYOUT,
    QUERIES,
    FunctionFamily,
    function_of,
)

IN_STAGING = (EVENTS, INSTANCES, LAYOUT)
IN_CONDITIONS = (*IN_STAGING, FRAMES, CHANGES)
"""The families that a step's `if`, `until` and `require` may use."""
_POSITION_OF = {"bbox_left": "x", "bbox_right": "x", "bbox_top": "y", "bbox_bottom": "y"}


def check(
    node: syntax.Node,
    families: Collection[FunctionFamily] = IN_MEASURES,
    own: Container[str] = (),
    events: bool = False,
) -> None:
    """Refuses a wrong use of our functions. `own` are the claim's. With `events`, the node must itself be events."""
    function = function_of(node, own)
    if events and not (function and function.family is EVENTS):
        raise InputError(f"expected events, one of: {', '.join(EVENTS.functions)}")
    if function is None or not isinstance(node, syntax.Call):
        for child in syntax.children(node):
            check(child, families, own)
        return
    if function.family is EVENTS and not events:
        raise InputError(f"{node.name}() gives events, not a value; wrap it in one of: {', '.join(QUERIES.functions)}")
    if function.family not in families:
        also = ", or in `if`, `until` or `require`" if function.family in IN_CONDITIONS else ""
        raise InputError(f"{node.name}() belongs in a measure{also}, not in staging")
    function.read(node)
    if function.family in (FRAMES, CHANGES):
        _check_remembered(node, own)
    for kind, argument in function.arguments(node):
        if kind.form == "code" and function.family in (INSTANCES, CHANGES) and (inner := _used(argument, FRAMES, own)):
            raise InputError(f"{inner}() is about the whole run; put it around {node.name}(), not inside it")
        check(argument, families, own, kind.form == "events")


def check_rolls(text: str, own: Container[str] = ()) -> None:
    """Refuses events that cannot be forced."""
    events = gml.expression(text)
    check(events, IN_STAGING, own, events=True)
    while isinstance(events, syntax.Call) and EVENTS.functions[events.name].keeps_rolls:
        events = events.arguments[0]
    if not (isinstance(events, syntax.Call) and events.name == "roll"):
        raise InputError(f'only rolls can be forced, as in roll("PATH:LINE"), not `{text}`')


def uses(node: syntax.Node, family: FunctionFamily, own: Container[str] = ()) -> bool:
    """Whether the code calls a function of the family."""
    return not gml.calls([node]).isdisjoint(family.functions) and bool(_used(node, family, own))


def _used(node: syntax.Node, family: FunctionFamily, own: Container[str]) -> str:
    functions = (function_of(part, own) for part in syntax.walk(node))
    return next((function.name for function in functions if function and function.family is family), "")


def _check_remembered(call: syntax.Call, own: Container[str]) -> None:
    """What is evaluated between frames has no event, and no `other`."""

    def visit(node: syntax.Node) -> None:
        if gml.bare(node) in ("other", *gml.EVENT_VARIABLES):
            raise InputError(f"{call.name}() looks at the game between frames, where there is no `{gml.bare(node)}`")
        if not function_of(node, own):
            for child in syntax.children(node):
                visit(child)

    for argument in call.arguments if call.name in FRAMES.functions else call.arguments[:1]:
        visit(argument)


def measured(
    node: syntax.Node,
    functions: Mapping[str, str],
    variables: Container[str] = (),
    owner: syntax.Expr | None = None,
) -> Iterator[syntax.Variable]:
    """The variables and objects whose state a measure reads. Filters, and the events that open a window, are not.

    Inside `any(OBJECT, ...)`, a variable that is not one of the scene's `variables` is given as that `owner`'s.
    """
    if isinstance(node, syntax.Variable):
        if owner and (gml.bare(node.base) == "self" or (node.base is None and node.name not in variables)):
            node = syntax.Variable(owner, _POSITION_OF.get(node.name, node.name), node.indices)
        yield node
    elif isinstance(node, syntax.Call) and (function := function_of(node, functions)):
        for kind, argument in function.arguments(node):
            if kind.owned:
                yield from measured(argument, functions, variables, node.arguments[0])
            elif kind.measured:
                as_another = function.family is INSTANCES and kind.form == "code"
                yield from measured(argument, functions, variables, None if as_another else owner)
    else:
        parts = syntax.children(node)
        if isinstance(node, syntax.Call) and node.name in functions:
            parts.append(gml.code(functions[node.name]))
        for part in parts:
            yield from measured(part, functions, variables, owner)
