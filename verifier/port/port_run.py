"""What one replay showed of the port, and what that makes of the engine's observations."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass, field, replace
from typing import Any, NamedTuple

from verifier.language.observation import Observation
from verifier.verdicts import Agreement


class PortMeasure(NamedTuple):
    """An experiment measured on the port's trace and, as a control, in the same way on the engine's."""

    control: Observation
    port: Observation


@dataclass(frozen=True, slots=True)
class PortRun:
    """`readings` are by experiment, for those whose frames reach the first one that differs.

    `left_out`: the replay turned out to be no evidence either way.
    """

    agreement: Agreement
    readings: dict[str, PortMeasure] = field(default_factory=dict)
    left_out: bool = False

    def on_port(self, key: str, played: Observation) -> Observation:
        """The port's observation for an experiment, given the engine's."""
        agreement = self.agreement
        if agreement.broke:
            return Observation(broke=agreement.problem)
        if key not in self.readings or played.broke:
            return played
        control, port = self.readings[key]
        # A trace misses what comes and goes within a frame, so it counts only if the engine's own shows the same.
        if control.broke or [row.values for row in control.rows] != [row.values for row in played.rows]:
            why = control.missing or "what the claim measures cannot be read from a trace alone"
            return Observation(missing=f"the port differs from the engine from frame {agreement.first_frame} on; {why}")
        return port if port.broke else replace(played, rows=port.rows)

    def to_json(self) -> list[Any]:
        readings = {key: [observation_to_json(one) for one in reading] for key, reading in self.readings.items()}
        return [astuple(self.agreement), readings, self.left_out]

    @classmethod
    def from_json(cls, data: list[Any]) -> "PortRun":
        readings = {key: PortMeasure(*map(observation_from_json, pair)) for key, pair in data[1].items()}
        return cls(Agreement(*data[0]), readings, *data[2:])


def observation_to_json(observation: Observation) -> dict[str, Any]:
    """Unlike a cache or a recording, this keeps why a run could not be made."""
    return observation.to_json() | {"missing": observation.missing}


def observation_from_json(data: Mapping[str, Any]) -> Observation:
    return replace(Observation.from_json(data), missing=data["missing"])
