"""The shape of a claim file of format 2. Run as a module, it prints `docs/claims-2.schema.json`."""

import re
from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import Field, SkipValidation, model_validator

from verifier.claims.facts.schema import Unit
from verifier.claims.schema import ClaimFile, Expectations, RunSpec, SentenceSpec
from verifier.support.document import ValidatedFile, read_document
from verifier.support.models import Scalar, Slug

_IN_A_CALL = re.compile(r"\w\(|[()]|[,:]")
_MASKS = {",": "\ue000", ":": "\ue001"}
_UNMASKED = str.maketrans({mask: mark for mark, mask in _MASKS.items()})


class ControlSpec(RunSpec):
    """The keys in which a control run differs from its item's."""

    expect: Expectations = Field([], description="what must hold in it; by default, the item's must not")


class ItemSpec(RunSpec):
    """A statement about a fact, a run with what is expected of it, or why there is neither."""

    id: Slug | None = Field(None, description="by default, made from the key's words")
    fact: str = Field("", description="a statement, such as `damage(by: whip).lost == $1`")
    like: str = Field("", description="the id or the key of an item whose run this one shares")
    expect: Expectations = Field([], description="what must hold; `$1` is the clause's first value")
    unit: Unit | None = Field(None, description="of what `expect` compares with a `$n`")
    control: ControlSpec | dict[Annotated[str, Field(max_length=1)], Scalar] | str | None = Field(
        None, description="other tiles or run keys, with which `expect` must not hold; or a statement that must"
    )
    says: str = Field("", description="a plain sentence on what the game does, with `{}` or `{MEASURE}` for values")
    caveat: str = Field("", description="the exception, which is shown where the item does not hold")
    known: str = Field("", description="why the page is wrong")
    words: Scalar = Field("", description="the page's words at fault")
    fix: Scalar | None = Field(None, description="their replacement")
    finding: Slug | None = Field(None, description="an id that all places of one mistake share")
    miscited: dict[str, str] | str = Field({}, description="why the clause's citations, or these, do not carry it")
    unchecked: str = Field("", description="why the evidence is not to be had")
    no_claim: str = Field("", description="why an uncited clause states nothing about the game")


# Another program's YAML reader takes `- damage(by: whip).lost == $1` for a mapping with one key.
_Split = dict[Annotated[str, Field(pattern=r"\(")], Scalar]
_Item = ItemSpec | str | Annotated[_Split, Field(max_length=1, json_schema_extra={"additionalProperties": False})]


class KeyedFile(ClaimFile):
    """The claims on one wiki page. Each item is validated by itself, so that a fault in one leaves the others."""

    newest_format: ClassVar[int] = 2
    format: int = Field(2, ge=2)
    sentences: list[SentenceSpec] = Field([], max_length=0, description="only format 1 has these")
    subject: str = Field("", description="the thing that statements and words are about; by default, the page's")
    claims: dict[str, SkipValidation[list[_Item] | _Item | None]] | None = Field(
        None, description="under a few words of each clause, its items"
    )

    @model_validator(mode="before")
    @classmethod
    def _as_written(cls, data: Any) -> Any:
        return unmasked(data)


def read_keyed(path: Path, text: str) -> ValidatedFile[KeyedFile]:
    """Commas and colons inside a call's brackets are text, and not YAML's, so statements need no quotes."""
    document = read_document(path, KeyedFile, "\n".join(map(masked, text.split("\n"))))
    return ValidatedFile(path, text, document.model, document.yaml)


def masked(line: str) -> str:
    characters, opened = list(line), list[list[int]]()
    for token in _IN_A_CALL.finditer(line):
        if token[0].endswith("(") and (opened or token[0] != "("):
            opened.append([])
        elif opened and token[0] in _MASKS:
            opened[-1].append(token.start())
        elif opened and token[0] == ")":
            for at in opened.pop():
                characters[at] = _MASKS[line[at]]
    return "".join(characters)


def unmasked(data: Any) -> Any:
    if isinstance(data, dict):
        return {unmasked(key): unmasked(value) for key, value in data.items()}
    if isinstance(data, list):
        return [unmasked(value) for value in data]
    return data.translate(_UNMASKED) if isinstance(data, str) else data


if __name__ == "__main__":
    import json

    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    print(json.dumps(dialect | KeyedFile.model_json_schema(), indent=1))
