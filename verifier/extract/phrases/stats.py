"""The result that measures one of the wiki's stats, by the facts' `stats` tables."""

import re

from verifier.claims.facts.library import FactLibrary

_CALL = re.compile(r"([a-z0-9-]+)(?:\(([^()]*)\))?(\.[a-z0-9-]+)")


def measured_by(facts: FactLibrary, stat: str, row: str) -> str:
    """Such as `speed(snake, gait: walking).set`, or empty if no one result does."""
    entity, _, name = stat.partition(".")
    text = facts.stats.get(stat) or facts.stats.get(f"*.{name}") or ""
    call = _CALL.fullmatch(text.replace("$at", row))
    if not call:
        return ""
    arguments = [part.strip() for part in (call[2] or "").split(",") if part.strip()]
    if all(":" in part for part in arguments) and entity in facts.named(call[1]).subjects:
        arguments.insert(0, entity)
    return f"{call[1]}({', '.join(arguments)}){call[3]}"
