"""The rules. Each module's `propose` gives None for a quantity that is not its kind, and raises `Unsure` with a reason
for one that is but that it cannot pin to the game. No rule reads the size of the page's value.
"""

from collections.abc import Callable

from verifier.extract.reading import Proposal, Reading
from verifier.extract.rules import (
    attacks,
    counts,
    damage,
    delays,
    distances,
    durations,
    health,
    levels,
    messages,
    odds,
    prices,
    speeds,
    stocks,
    worth,
)
from verifier.pages.quantities import Quantity

Rule = Callable[[Reading, Quantity], Proposal | None]

# The first rule that knows a quantity has it.
RULES: dict[str, Rule] = {
    "message": messages.propose,
    "odds": odds.propose,
    "price": prices.propose,
    "worth": worth.propose,
    "levels": levels.propose,
    "stock": stocks.propose,
    "damage": damage.propose,
    "health": health.propose,
    "attack": attacks.propose,
    "delay": delays.propose,
    "duration": durations.propose,
    "speed": speeds.propose,
    "distance": distances.propose,
    "count": counts.propose,
}
