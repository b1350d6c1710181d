"""Measures that several rules share: by how much one blow, or one gift, changes a variable."""

from verifier.extract.attempts import Unsure
from verifier.extract.reading import Proposal, Reading
from verifier.language.index import Site


def change_measures(read: str, written: str, event: str) -> dict[str, str]:
    """`amount` is the size of the first change. It is the event's alone when there is one write up to its frame."""
    return {
        "amount": f"abs(first(start(), {read}) - first(write({written})))",
        "writes": f"count(before(write({written}), after(frames(), {event})))",
    }


def first_change(reading: Reading, site: Site, variable: str, verb: str) -> Proposal:
    found = reading.reach(site, {})
    measures = change_measures(variable, variable, reading.code.effect(site))
    values = reading.trials.play(found.staging, measures)
    if values is None or values["writes"] != 1:
        raise Unsure(f"{site} is not all that changes {variable} at that moment")
    about = f"what {site} {verb} {variable}"
    return Proposal(about, found.staging, {"amount": measures["amount"]}, "amount", values["amount"])
