"""Everything that decides an observation, with scenes resolved. It has no expected value and no word of the page."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import Literal

from verifier.language.level import Level
from verifier.support.cache import digest
from verifier.verdicts import Method

Value = float | str
Case = dict[str, Value]
NONE = "none"  # what a query gives when nothing happened


@dataclass(frozen=True, slots=True)
class Origin:
    """Where a run starts. A replay or clip is watched from frame `first` and gives the input up to `last`."""

    kind: Literal["boot", "replay", "clip", "level"] = "boot"
    name: str = ""
    first: int | None = None
    last: int | None = None

    @property
    def is_replay(self) -> bool:
        """Whether a replay's file gives the start, as it does for a clip."""
        return self.kind in ("replay", "clip")

    @property
    def citation(self) -> str:
        return f"{self.kind}:{self.name}"


@dataclass(frozen=True, slots=True)
class Step:
    """`text` is the step's GML, buttons or name. Only `time` steps use `until`, `hold` and `keep`."""

    verb: Literal["do", "press", "release", "time", "force", "require", "mark", "start", "reseed"]
    text: str = ""
    condition: str = ""
    until: str = ""
    hold: str = ""
    keep: str = ""
    to: str = ""


@dataclass(frozen=True, slots=True)
class Search:
    variable: str
    low: int
    high: int
    until: str


@dataclass(frozen=True, slots=True)
class Circumstances:
    """The conditions, by name, that a witness must meet, and the GML functions that they use."""

    conditions: dict[str, str] = field(default_factory=dict)
    functions: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Experiment:
    """`played` is False when only the source's text is read. `functions` are the GML functions that it uses.

    A `story` measures nothing but whether the facts that come with its replay or clip hold.
    `circumstances` decide no observation, so they are no part of the key.
    """

    origin: Origin = Origin()
    steps: tuple[Step, ...] = ()
    given: Case = field(default_factory=dict)
    seed: int | None = None
    each: dict[str, tuple[Value, ...]] = field(default_factory=dict)
    seeds: int = 0
    rolls: tuple[str, ...] = ()
    search: Search | None = None
    measures: dict[str, str] = field(default_factory=dict)
    functions: dict[str, str] = field(default_factory=dict)
    played: bool = True
    story: bool = False
    level: Level | None = None
    circumstances: Circumstances = field(default_factory=Circumstances, compare=False)

    @cached_property
    def key(self) -> str:
        steps = [[getattr(step, name) for name in Step.__slots__] for step in self.steps]
        variation = [list(self.each.items()), self.seeds, self.rolls, self.search, self.story]
        if self.level:  # only then, so that the keys in recordings of other experiments stay as they are
            variation.append(self.level)
        return digest(self.origin, steps, self.given, self.seed, variation, self.measures, self.functions)[:20]

    @property
    def cases(self) -> list[Case]:
        return [dict(zip(self.each, values, strict=True)) for values in product(*self.each.values())]

    @property
    def staged(self) -> bool:
        return any(step.verb in ("do", "force", "reseed") or step.keep for step in self.steps)

    @property
    def replay_only(self) -> bool:
        """Whether any runner that plays replays could give the evidence."""
        return self.origin.is_replay and not (self.steps or self.rolls or self.search or self.seeds)

    @property
    def method(self) -> Method:
        if not self.played:
            return "source"
        if self.rolls:
            return "enumerated"
        return "sampled" if self.seeds else "staged" if self.staged else "played"
