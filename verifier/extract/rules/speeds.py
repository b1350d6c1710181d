"""Speeds: how far a thing moves in the step after the cited line gives it its speed."""

import re

from engine import syntax
from verifier.extract.code import assignment, literal
from verifier.extract.quantity import Quantity
from verifier.extract.reading import Proposal, Reading, first_sure
from verifier.extract.trial import Unsure
from verifier.observe.index import Site

_UP_OR_DOWN = r",? (?:up|down|upward|downward)s?\b"
_ACROSS = r",? (?:across|sideways|horizontally)\b"


def propose(reading: Reading, quantity: Quantity) -> Proposal | None:
    code, variables = reading.code, reading.variables
    if quantity.unit not in ("speed", "per-second") or not (variables.across and variables.down):
        return None
    if not (quantity.stat or quantity.preceded(r"\bat |^Speed \| ")) or quantity.followed(r",? (?:plus|of speed)\b"):
        raise Unsure("the words do not say that a thing moves at it")
    axes = {variables.across: "x", variables.down: "y"}
    if quantity.followed(_UP_OR_DOWN):
        del axes[variables.across]
    elif quantity.followed(_ACROSS) or re.search(r"(?i)\b(?:walk|run|roll|slither)\w* [^,;]*$", quantity.before):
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
    """The speed that an assignment gives, less its direction."""
    node = assignment(site)
    value = node.value if node else None
    return value.operand if isinstance(value, syntax.Unary) else value


def _has_number(site: Site) -> bool:
    size = _size(site)
    return size is not None and any(isinstance(part, syntax.Number) and part.value for part in syntax.walk(size))


def _moved(reading: Reading, site: Site, axes: dict[str, str]) -> Proposal:
    code, node, size = reading.code, assignment(site), _size(site)
    assert node and size
    if literal(size) is None and not code.roll(size, site):
        raise Unsure(f"the speed at {site} is worked out from other things")
    event = code.effect(site)
    found = reading.reach(site, {"mover": f"first({event}, name(id))", "given": f"first({event}, abs(it))"})
    moves = f"changes(frames(), total({found.values['mover']}, {axes[node.target.name]}))"
    measure = {"moved": f"first(nth(after({moves}, {event}), 2), abs(it))"}
    staging = found.until("when", 3)
    moved = (reading.trials.play(staging, measure) or {}).get("moved")
    if moved != found.values["given"]:
        raise Unsure(
            f"{site} sets a speed of {found.number('given'):g}, and the thing then moves {moved} pixels in a step, "
            "so the words could mean either"
        )
    about = f"how far {found.values['mover']} moves in the step after {site}"
    return Proposal(about, staging, measure, "moved", rolled=code.rolls_in(site))
