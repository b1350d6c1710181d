"""A clause's values as a statement sees them: `$1` is the first, with its range, unit and restatement."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from verifier.game.profile import Profile
from verifier.pages.model import Clause, Sentence

if TYPE_CHECKING:
    from verifier.claims.facts.schema import Unit
    from verifier.pages.quantities import Quantity


@dataclass(frozen=True, slots=True)
class Amount:
    """`slots` name one value, the two ends of a range, or the two numbers of a `share` ("one block in ten").

    `rough`: the page says "about". A `restatement` is the same amount in another unit, in brackets.
    """

    slots: tuple[str, ...]
    unit: str = ""
    share: bool = False
    rough: bool = False
    zero: bool = False
    restatement: "Amount | None" = None

    @property
    def ranged(self) -> bool:
        return len(self.slots) == 2 and not self.share


def slot_name(index: int) -> str:
    """The slot of a sentence's value, counted from 0."""
    return f"value{index + 1}"


def amount_of(quantity: "Quantity") -> Amount:
    restatement = amount_of(quantity.restatement) if quantity.restatement else None
    slots = tuple(map(slot_name, quantity.at))
    return Amount(slots, quantity.unit, quantity.share, quantity.rough, quantity.value.value == 0, restatement)


def amounts_of(sentence: Sentence, clause: Clause) -> list[Amount]:
    from verifier.pages.quantities import read_quantities

    quantities = read_quantities(sentence, {})
    return [amount_of(quantity) for quantity in quantities if clause.start <= quantity.start < clause.end]


def scale(game: "Unit", page: str, profile: Profile) -> float | None:
    """What a result is multiplied by to be in the page's unit. None if the two measure different things."""
    rate, tile = profile.steps_per_second, profile.tile
    scales: dict[str, dict[str, float]] = {
        "steps": {"steps": 1, "seconds": 1 / rate, "minutes": 1 / rate / 60, "ordinal": 1},
        "pixels a step": {"speed": 1, "per-second": rate},
        "pixels": {"pixels": 1, "tiles": 1 / tile},
        "tiles": {"tiles": 1, "pixels": tile},
        "hit points": {"hit-points": 1},
        "hearts": {"hearts": 1},
        "dollars": {"money": 1},
        "count": {"ordinal": 1, "tiles": 1},
        "level": {"ordinal": 1},
        "odds": {"odds": 1},
        "message": {"message": 1},
        "text": {"message": 1},
    }
    if not page:
        return None if game in ("odds", "message", "yes/no", "things") else 1.0
    return scales.get(game, {}).get(page)
