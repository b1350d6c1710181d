"""The shape of claim files and scene files. Run as a module, it prints `docs/claims.schema.json`."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, StringConstraints

from verifier.language.manual import listing
from verifier.language.registry import IN_EXPECTATIONS, IN_MEASURES
from verifier.support.models import FORMAT, Model, Name, Scalar, Slug, Texts, listed

MAX_SEEDS = 100_000
MAX_SEARCH = 1_000_000


class StepSpec(Model):
    """One thing that a scene does."""

    if_: Scalar = Field("", description="GML: the step is skipped unless this holds")
    do: Scalar = Field("", description="GML staging code")
    play: str = Field("", description="the steps of another scene")
    press: Scalar = Field("", description="buttons to press")
    release: Scalar = Field("", description="buttons to release")
    hold: Scalar = Field("", description="buttons held while the step lasts")
    wait: Scalar = Field("", description="frames to play; with `until`, the most to play")
    until: Scalar = Field("", description="GML: frames are played until this holds")
    keep: Scalar = Field("", description="GML staging code, run before each of the step's frames")
    force: str = Field("", description="rolls that come out as `to` from here on")
    to: Scalar = ""
    require: Scalar = Field("", description="GML: a seed where this does not hold is passed over")
    mark: str = Field("", description="names this moment, for mark()")
    point: Literal["", "start", "reseed"] = Field("", description="written as the bare word `start` or `reseed`")


def _bare_step(value: Any) -> Any:
    return {"point": value} if isinstance(value, str) else value


Steps = list[
    Annotated[StepSpec, BeforeValidator(_bare_step, json_schema_input_type=StepSpec | Literal["start", "reseed"])]
]


class SceneSpec(Model):
    """A set-up. It starts from another scene, a replay, a clip, a level, or else the game's boot."""

    about: str = ""
    scene: str = Field("", description="the scene that this one goes on from")
    replay: str = Field("", description="a replay in the port's checkout, or NAME.txt in replays/")
    clip: str = Field("", description="a clip's id; its window is played")
    frames: Annotated[str, StringConstraints(pattern=r"^(\d{0,9}\.\.\d{0,9})?$")] = ""
    level: Scalar = Field("", description="a grid of the game's editor tiles, a row to a line")
    tiles: dict[str, Scalar] = Field({}, description="characters of the grid, and the tile that each stands for")
    repeat: dict[str, Scalar] = Field({}, description="characters whose column or row repeats: `gap`, `gap rows`")
    stocks: dict[Name, Scalar] = Field({}, description="what the player starts the level with")
    seed: int | None = Field(None, ge=-(2**31), lt=2**32, description="the first seed to try")
    with_: dict[Name, Scalar] = Field({}, description="variables, and new values for those of earlier scenes")
    setup: Steps = Field([], description="steps put just after the scene's `reseed`")
    keys: Scalar = Field("", description="keys to play before `steps`, as in `right 20, jump, wait 60`")
    steps: Steps = []
    witness: dict[Name, Scalar] = Field({}, description="conditions that a witness must meet, written as measures")


class SearchSpec(Model):
    """Finds by bisection the least whole value of a variable at which a condition on the measures holds."""

    for_: Name
    from_: int = Field(ge=-MAX_SEARCH, le=MAX_SEARCH)
    to: int = Field(ge=-MAX_SEARCH, le=MAX_SEARCH)
    until: str


class RunSpec(SceneSpec):
    """A scene, how it is varied, and what is measured in it."""

    each: dict[Name, Texts] = {}
    seeds: int = Field(0, ge=0, le=MAX_SEEDS)
    rolls: Texts = []
    search: SearchSpec | None = None
    measure: dict[Name, Scalar] = Field({}, description=f"GML, read when the run ends, with:\n{listing(IN_MEASURES)}")


class Acknowledgement(Model):
    """A known mistake of the page. It lapses when either value changes, or the number of checks that fail."""

    why: str = Field(min_length=1)
    expected: Scalar
    observed: Scalar
    checks: int = Field(1, ge=1, description="how many of the claim's checks fail")


Expectations = Annotated[
    list[str | dict[str, str]],
    BeforeValidator(listed, json_schema_input_type=list[str | dict[str, str]] | dict[str, str] | str),
]


class ClaimSpec(RunSpec):
    """One checkable statement."""

    id: Slug
    about: str = Field(min_length=1, description="the statement in our own words")
    cites: Texts = Field([], description="picks the clause, where the claim's slots do not")
    wordings: Texts = Field([], description="the digests under `sentence` that it belongs to, or `new`; by default all")
    like: str = Field("", description="a claim of this file whose scene, variation and measures this one shares")
    expect: Expectations = Field([], description=f"comparisons, with:\n{listing(IN_EXPECTATIONS)}")
    unchecked: str = Field("", description="why the evidence is not to be had")
    extracted: bool = Field(False, description="made by a rule; vouches for its values only")
    acknowledged: Acknowledgement | None = None


class SentenceSpec(Model):
    """A sentence of the page, known by digest, and the claims on it."""

    sentence: Texts = Field([], description="accepted digests, kept by `wikiproof extract --accept`")
    accepted: Texts = Field([], description="each wording with digests of its claims and its place, kept likewise")
    place: Texts = Field([], description="an older form of `accepted`, shared by all wordings")
    find: Scalar = Field("", description="a few of the sentence's words, until it is accepted")
    section: Scalar = ""
    cites: Texts = []
    slots: dict[Name, Scalar] = Field({}, description="the values that claims compare, in the sentence's order")
    optional: bool = Field(False, description="some forms or versions of the page do not have this sentence")
    claims: list[ClaimSpec] = []
    no_claim: str = Field("", description="why an uncited sentence states nothing about the game")
    miscited: dict[str, str] = Field({}, description="citations known not to carry their clause, with the reason")


class WordSpec(Model):
    """A word for behaviour: a condition on the state after one frame."""

    takes: list[Name] = Field([], description="its parameters; a first one called `thing` defaults to the subject")
    help: str = Field(min_length=1, description="what it means, in a line")
    means: str = Field(description="GML: the condition")
    for_: dict[Name, str] = Field({}, description="what it means instead when its first argument is this object")
    choices: dict[Name, Annotated[dict[Name, str], Field(min_length=1)]] = Field(
        {}, description="for a parameter, the names that it takes and the GML of each; the first is the default"
    )
    alone: Literal["ever", "always"] = Field("ever", description="what it means outside a per-frame function")


class SceneFile(Model):
    """Scenes, GML functions and words."""

    format: int = FORMAT
    functions: dict[Name, str] = {}
    words: dict[Name, WordSpec] = {}
    scenes: dict[Slug, SceneSpec] = {}


class ClaimFile(SceneFile):
    """The claims on one wiki page."""

    page: Slug
    sentences: list[SentenceSpec] = []


if __name__ == "__main__":
    import json

    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    print(json.dumps(dialect | ClaimFile.model_json_schema(), indent=1))
