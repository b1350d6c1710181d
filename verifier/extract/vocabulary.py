"""What the rules know of one game: the file that its profile names."""

# ruff: noqa: RUF012 - pydantic copies a default for each instance

from pathlib import Path

from pydantic import Field

from engine import InputError
from verifier.language.gml import expression
from verifier.support.document import read_document
from verifier.support.models import FORMAT, Model, Name, Scalar, Slug, Texts


class Variables(Model):
    """GML. A rule whose variable is left out does nothing."""

    message: Texts = Field([], description="a message's lines")
    level: str = ""
    money: str = ""
    life: str = ""
    kind: str = Field("", description="the instance variable that holds an object's name in words")
    health: str = ""
    worth: str = ""
    price: str = ""
    across: str = ""
    down: str = ""


class SceneNames(Model):
    """`level` and `arena` are scenes to start from. The others are only steps, and put `kind` in play as `thing`."""

    level: Slug
    arena: Slug
    idle: str = Field("", description="keeps the player safe in a generated level")
    place: str = Field("", description="the function that puts an object in the arena, so many pixels away")
    make: str = ""
    touch: str = ""
    buy: str = ""
    throw: str = Field("", description="the player uses `weapon` on the thing")
    take: Texts = []
    near: Texts = Field([], description="these put the thing `gap` pixels from the player")
    others: Texts = []

    @property
    def actions(self) -> list[str]:
        return [name for name in (self.make, self.touch, *self.others) if name]


class Setting(Model):
    """A kind of level. `holds` is how the game's code tests for it."""

    words: Texts
    holds: str
    area: bool = False
    levels: list[int] = []
    with_: dict[Name, Scalar] = {}


class Attack(Model):
    words: Texts
    play: Slug
    weapon: str = ""


class Vocabulary(Model):
    format: int = FORMAT
    generator: Texts = Field([], description="the source files that make a level")
    variables: Variables
    stocks: dict[str, str] = {}
    scenes: SceneNames
    settings: dict[Slug, Setting] = {}
    sold_in: str = ""
    attacks: list[Attack] = []
    names: dict[str, Texts] = {}
    groups: dict[str, Texts] = {}
    stand_ins: dict[Name, Name] = {}
    present: Texts = []


def read_vocabulary(path: Path) -> Vocabulary:
    document = read_document(path, Vocabulary)
    vocabulary, problems = document.model, []
    variables = vocabulary.variables.model_dump()
    code: list[tuple[tuple[str, ...], str]] = [(("variables", "message"), text) for text in variables.pop("message")]
    code += [(("variables", key), text) for key, text in variables.items() if text]
    code += [(("stocks", key), text) for key, text in vocabulary.stocks.items()]
    code += [(("settings", key, "holds"), setting.holds) for key, setting in vocabulary.settings.items()]
    for keys, text in code:
        try:
            expression(text)
        except InputError as error:
            problems.append(f"{document.at(*keys)}: {error}")
    for key, setting in vocabulary.settings.items():
        if setting.area and not setting.levels:
            problems.append(f"{document.at('settings', key)}: an area needs `levels`")
    if vocabulary.sold_in and vocabulary.sold_in not in vocabulary.settings:
        problems.append(f"{document.at('sold-in')}: there is no setting `{vocabulary.sold_in}`")
    if problems:
        raise InputError(*problems)
    return vocabulary
