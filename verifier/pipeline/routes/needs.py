"""What the staged claims of passing footnotes still lack, before a release could show them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from engine import Branch
from verifier.language.experiment import Case, Experiment
from verifier.language.observation import Observation, Row, branches_within, lines_within, shown
from verifier.pages.model import Citation
from verifier.port.evidence import measured_values
from verifier.port.span import Span
from verifier.port.witnesses import why_unfit

PATIENCE = 8
"""The replays that are tried on a case that has enough witnesses, for an outcome of the claim's that none has."""

Place = tuple[str, int | Branch]
"""A source path, and a line or a branch of it."""


@dataclass(slots=True)
class Wanted:
    """A staged experiment, what it measured, and the first claim that has it.

    `idle` are the cited lines that carry it, and their branches, that have run in no witness. `uncarried` are the
    citations that carry no witness.
    """

    claim: str
    experiment: Experiment
    observation: Observation
    idle: set[Place] = field(default_factory=set)
    uncarried: set[Citation] = field(default_factory=set)

    def cite(self, citations: Iterable[Citation]) -> None:
        for citation in (one for one in citations if one.kind == "gml"):
            if carrying := _within(citation, self.observation.carriers):
                self.uncarried.add(citation)
                self.idle |= {(citation.target, line) for line in carrying & _within(citation, self.observation.ran)}
                taken = self.observation.branches.get(citation.target, "")
                self.idle |= {(citation.target, one) for one in branches_within(taken, citation.first, citation.last)}

    def run_by(self, run: Observation) -> set[Place]:
        """Those of the idle lines and branches that the run ran."""
        return {(path, part) for path, part in self.idle if _has_run(run, path, part)}

    def needs(self) -> Iterator["Need"]:
        for case in self.experiment.cases:
            if rows := [row for row in self.observation.rows if row.case == case]:
                yield Need(self, case, rows)


class Need:
    """One case, and the outcomes that its witnesses have."""

    def __init__(self, wanted: Wanted, case: Case, rows: list[Row]) -> None:
        self.wanted, self.case, self.rows = wanted, case, rows
        self.outcomes: list[Case] = []
        self.tried = 0
        values = defaultdict(set)
        for name, value in (item for row in rows for item in row.values.items()):
            values[name].add(value)
        self._unseen = {(name, value) for name, found in values.items() if len(found) == 2 for value in found}

    @property
    def about(self) -> str:
        return ", ".join([self.wanted.claim, *(f"{name} = {shown(value)}" for name, value in self.case.items())])

    @property
    def lacking(self) -> bool:
        return len(self.outcomes) < min(len(self.rows), 2)

    def worth_trying(self, run: Observation) -> bool:
        """`run` need only have the lines that ran."""
        more = (self._unseen or self.wanted.uncarried) and self.tried < PATIENCE
        return bool(self.lacking or more or self.wanted.run_by(run))

    def gains_by(self, run: Observation) -> bool:
        """`run` shows the case."""
        values = measured_values(run)
        new = (self.lacking and values not in self.outcomes) or not self._unseen.isdisjoint(values.items())
        return bool(new or self.wanted.run_by(run) or self._carried_by(run))

    def take(self, run: Observation) -> None:
        values = measured_values(run)
        self.outcomes += [values] if values not in self.outcomes else []
        self._unseen -= set(values.items())
        self.wanted.idle -= self.wanted.run_by(run)
        self.wanted.uncarried -= self._carried_by(run)

    def _carried_by(self, run: Observation) -> set[Citation]:
        return {citation for citation in self.wanted.uncarried if _within(citation, run.carriers)}


def why_no_witness(experiment: Experiment) -> str:
    """Empty if a route's windows could show it."""
    if not experiment.staged:
        return "it is not staged, so it needs no witness"
    if experiment.search:
        return "it is a search, whose witnesses are written by hand"
    return why_unfit(Span(experiment, experiment.cases[0], 0, 0, witness="route"))


def _has_run(run: Observation, path: str, part: int | Branch) -> bool:
    if isinstance(part, int):
        return bool(lines_within(run.ran.get(path, ""), part, part))
    return part in branches_within(run.branches.get(path, ""), part[0], part[0])


def _within(citation: Citation, table: dict[str, str]) -> set[int]:
    return set(lines_within(table.get(citation.target, ""), citation.first, citation.last))
