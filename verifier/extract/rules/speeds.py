"""Speeds: how far a thing moves in the step after the cited line gives it its speed."""

import re
from dataclasses import replace
from fractions import Fraction

from engine import syntax
from verifier.extract.attempts import Unsure
from verifier.extract.code import assignment, literal
from verifier.extract.reading import Proposal, Reading, first_sure
from verifier.language.index import Site
from verifier.pages.quantities import Quantity

MAX_STEPS = 10
_UP_OR_DOWN = r",? (?:up|down|upward|downward)s?\b"
_ACROSS = r",? (?:across|sideways|horizontally)\b"


def propose(reading: Reading, quantity: Quantity) -> Proposal | None:
    code, variables = reading.code, reading.variables
    if quantity.unit not in ("speed", "per-second") or not (variables.across and variables.down):
        return None
    if not (quantity.stat or quantity.preceded(r"\bat |^Speed \| ")) or quantity.followed(r",? (?:plus|of speed)\b"):
        raise Unsure("the words do not say that a thing moves at it")
    axes = {variables.across: "x", variables.down: "y"}
    if quantity.followed(_UP_OR_DOWN) or quantity.preceded(f"{_UP_OR_DOWN} at "):
        del axes[variables.across]
    elif quantity.followed(_ACROSS) or quantity.preceded(rf"{_ACROSS} at |\b(?:walk|run|roll)\w* [^,;]*"):
        del axes[variables.down]
    own = {code.event(name, "step") for name in reading.subjects if re.match(r"(?:An?|The|It) ", reading.text)}
    sites = reading.cited(quantity) or [site for site in reading.borrowed(quantity) if site.path in own]
    sites = [site for site in sites if any(code.writes(site, name, ["="]) for name in axes) and _has_number(site)]
    sizes = {_size(site) for site in sites}
    if len(sizes) > 1:
        raise Unsure("the cited lines set more than one speed")
    if not sites:
        raise Unsure("nothing that it cites sets a speed")
    return first_sure(lambda site: _moved(reading, site, axes), sites)


def _size(site: Site) -> syntax.Expr | None:
    """The speed that an assignment gives, less its direction: a sign, or a sine or cosine."""
    node = assignment(site)
    value = node.value if node else None
    if isinstance(value, syntax.Binary) and value.op == "*":
        if isinstance(value.right, syntax.Call) and value.right.name in ("sin", "cos"):
            value = value.left
        elif literal(value.left) == -1:
            value = value.right
    return value.operand if isinstance(value, syntax.Unary) else value


def _has_number(site: Site) -> bool:
    size = _size(site)
    return size is not None and any(isinstance(part, syntax.Number) and part.value for part in syntax.walk(size))


def _moved(reading: Reading, site: Site, axes: dict[str, str]) -> Proposal:
    code, node, size = reading.code, assignment(site), _size(site)
    assert node and size
    fixed, roll = literal(size), code.roll(size, site)
    if fixed is None and not (roll and roll.sides):
        raise Unsure(f"the speed at {site} is worked out from other things")
    # At a slant, only a part of the speed is along this axis.
    event = f"where({code.effect(site)}, abs(abs(it) - {fixed:g}) < 0.0001)" if fixed else code.effect(site)
    found = reading.reach(site, {"mover": f"first({event}, name(id))", "set": f"steps(start(), {event})"})
    # Things move by whole pixels, so a fraction shows only over several steps.
    steps = Fraction(fixed or 1).limit_denominator(MAX_STEPS).denominator
    moves = f"after(changes(frames(), total({found.values['mover']}, {axes[node.target.name]})), {event})"
    total = " + ".join(f"first(nth({moves}, {step + 2}))" for step in range(steps))
    measure = {"moved": f"abs({total}) / {steps}"}
    staging = found.until("set", steps + 3)
    for speed in roll.sides if roll else [fixed]:
        forced = [{"force": roll.events, "to": speed}] if roll else []
        moved = (reading.trials.play(replace(staging, setup=[*staging.setup, *forced]), measure) or {}).get("moved")
        if moved != speed:
            raise Unsure(f"{site} sets a speed of {speed:g} and the thing moves at {moved}; the words may mean either")
    about = f"how far {found.values['mover']} moves in a step, after {site}"
    return Proposal(about, staging, measure, "moved", rolled=[roll] if roll else [])
