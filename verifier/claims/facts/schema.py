"""The shape of the files in `claims/facts/`."""

from typing import ClassVar, Literal

from pydantic import Field

from verifier.claims.schema import RunSpec, SceneFile
from verifier.support.models import Model, Name, Scalar, Slug, Texts

Unit = Literal[
    "yes/no",
    "count",
    "times",
    "hit points",
    "hearts",
    "dollars",
    "steps",
    "pixels",
    "tiles",
    "pixels a step",
    "odds",
    "level",
    "message",
    "text",
    "things",
]


class ThingSpec(Model):
    """Something that the wiki writes about, under its page's slug."""

    name: str = Field(min_length=1, description="as the wiki writes it")
    names: Texts = Field([], description="other names, and plurals that are not made with -s")
    objects: Texts = Field([], description="the game's objects, the usual one first")
    tile: Scalar = Field("", description="the level editor's tile that makes it")
    is_: Texts = Field([], description="the groups that it is in")
    a: str = Field("", description="its name with an article, where that is not `a NAME` or `an NAME`")
    set_: dict[Name, Scalar] = Field({}, description="more variables for facts")


class ParameterSpec(Model):
    """One way in which a fact varies."""

    choices: dict[str, str] = Field({}, description="each choice, and its words in a sentence")
    things: Texts = Field([], description="things and groups that are choices too")
    sets: dict[str, Texts] = Field({}, description="names for several choices, such as `any thrown`")
    default: str = Field("", description="the choice or set that is meant when none is given; by default, all")


class ResultSpec(Model):
    """One thing that a fact tells."""

    unit: Unit
    says: str = Field(min_length=1, description="a plain sentence, with {} for the value and its unit")
    says_not: str = Field("", description="the sentence for a value of no, 0 or none")
    is_: Scalar = Field("", description="an expression over the measures; by default, the measure of the same name")
    when: Scalar = Field("", description="only runs that meet this condition count")
    words: Texts = Field([], description="words of a sentence that point to this result and not to its neighbours")
    control: str = Field("", description="a statement that must hold before a value of no, 0 or none is believed")
    in_play: str = Field("", description="for a constant of the code: the result that says what happens in play")


class VariantSpec(RunSpec):
    """What is different for some things or choices. Every variant that fits is applied, in order."""

    when: dict[str, Texts] = Field({}, description="`thing` or a parameter, and the values that it is for")
    unless: dict[str, Texts] = Field({}, description="likewise, the values that it is not for")
    skip: str = Field("", description="why the fact makes no sense here")
    set_: dict[Name, Scalar] = Field({}, description="variables, put in wherever `$NAME` is written")
    needs: Scalar = Field("", description="a condition on the measures which proves that the staging took place")


class FactSpec(RunSpec):
    """A measurement, with the run that makes it."""

    about: str = Field(min_length=1)
    for_: Texts = Field(description="the things and groups that it is valid for")
    except_: Texts = []
    parameters: dict[Slug, ParameterSpec] = {}
    set_: dict[Name, Scalar] = Field({}, description="variables, put in wherever `$NAME` is written")
    needs: Scalar = Field("", description="a condition on the measures which proves that the staging took place")
    control: str = Field("", description="the control of each result that has none; `$result` is its name")
    only_with: str = Field("", description="a variable: a call for which no variant sets it is left out")
    variants: list[VariantSpec] = []
    results: dict[Slug, ResultSpec] = Field(min_length=1)


class FactFile(SceneFile):
    """Facts, the things that they are about, and scenes and functions of their own."""

    newest_format: ClassVar[int] = 2

    things: dict[Slug, ThingSpec] = {}
    groups: dict[Slug, Texts] = Field({}, description="more groups, or more members of one")
    facts: dict[Slug, FactSpec] = {}
    stats: dict[str, str] = Field({}, description="for a stat, `ENTITY.STAT` or `*.STAT`, the result that measures it")


if __name__ == "__main__":
    import json

    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    print(json.dumps(dialect | FactFile.model_json_schema(), indent=1))
