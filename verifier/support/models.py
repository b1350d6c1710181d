"""The base of the models that validate our YAML files, and the kinds of value that they share."""

from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

FORMAT = 1


def listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$", max_length=100)]
Slug = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9-]*$", max_length=100)]
FileName = Annotated[str, StringConstraints(pattern=r"^([\w-]+\.yaml)?$")]
# We read every YAML scalar as text; the schema also admits what an editor's validator will have made of it.
Scalar = Annotated[str, Field(json_schema_extra={"type": ["string", "number", "boolean"]})]
Texts = Annotated[list[Scalar], BeforeValidator(listed, json_schema_input_type=list[Scalar] | Scalar)]


class Model(BaseModel):
    newest_format: ClassVar[int] = FORMAT
    model_config = ConfigDict(
        extra="forbid", frozen=True, defer_build=True, alias_generator=lambda name: name.strip("_").replace("_", "-")
    )

    @model_validator(mode="before")
    @classmethod
    def _in_any_letter_case(cls, data: Any) -> Any:
        folded = {key.lower(): value for key, value in data.items()} if isinstance(data, dict) else data
        if isinstance(data, dict) and len(folded) < len(data):
            raise ValueError("a key is given twice, in different letter cases")
        return folded
