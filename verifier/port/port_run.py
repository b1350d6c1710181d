"""What one replay showed of the port."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass, field, replace
from typing import Any, NamedTuple

from verifier.language.experiment import Case
from verifier.language.observation import Observation
from verifier.verdicts import Agreement


class PortMeasure(NamedTuple):
    """A span measured on the port's trace and, as a control, in the same way on the engine's."""

    control: Observation
    port: Observation


@dataclass(frozen=True, slots=True)
class SpanResult:
    """One span of the experiment with this `key`. `variables` and `witness` are the span's.

    `engine` is what the engine measured on it, unless the experiment's own observation is that. `measure` is None if
    the two agree up to its end. `unseen` is a function that it watches, and that leaves nothing in a trace.
    """

    key: str
    case: Case
    variables: Case
    witness: str = ""
    unseen: str = ""
    engine: Observation | None = None
    measure: PortMeasure | None = None

    def to_json(self) -> list[Any]:
        engine = self.engine and observation_to_json(self.engine)
        measure = self.measure and [observation_to_json(one) for one in self.measure]
        return [self.key, self.case, self.variables, self.witness, self.unseen, engine, measure]

    @classmethod
    def from_json(cls, data: list[Any]) -> "SpanResult":
        key, case, variables, witness, unseen, engine, measure = data
        engine = engine and observation_from_json(engine)
        measure = measure and PortMeasure(*map(observation_from_json, measure))
        return cls(key, case, variables, witness, unseen, engine, measure)


@dataclass(frozen=True, slots=True)
class PortRun:
    """`left_out`: the replay turned out to be no evidence either way.

    `suspects` are the lines that the engine ran in the first frame that differs, and not in the frame before.
    """

    agreement: Agreement
    spans: tuple[SpanResult, ...] = ()
    left_out: bool = False
    suspects: Mapping[str, str] = field(default_factory=dict)

    def to_json(self) -> list[Any]:
        return [astuple(self.agreement), [span.to_json() for span in self.spans], self.left_out, self.suspects]

    @classmethod
    def from_json(cls, data: list[Any]) -> "PortRun":
        return cls(Agreement(*data[0]), tuple(map(SpanResult.from_json, data[1])), *data[2:4])


def observation_to_json(observation: Observation) -> dict[str, Any]:
    """Unlike a cache or a recording, this keeps why a run could not be made."""
    return observation.to_json() | {"missing": observation.missing}


def observation_from_json(data: Mapping[str, Any]) -> Observation:
    return replace(Observation.from_json(data), missing=data["missing"])
