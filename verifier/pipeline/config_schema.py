"""The keys of wikiproof.toml, and errors that name the key and its line."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, ValidationError

from engine import InputError, read_text, suggest

_PathText = Annotated[str, StringConstraints(pattern=r"^[^\x00-\x1f]+$", strip_whitespace=True, max_length=1000)]
_PATH = "a path in quotes, written with /"


class ConfigKeys(BaseModel):
    """Each description says what its key takes."""

    model_config = ConfigDict(extra="forbid", strict=True)

    format: Literal[1] = Field(1, description="1; a later format needs a newer wikiproof")
    game: _PathText | None = Field(None, description=_PATH)
    checkout: _PathText | None = Field(None, description=_PATH)
    claims: _PathText | None = Field(None, description=_PATH)
    pages: Annotated[list[_PathText], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)] = (
        Field([], description=f"{_PATH}, or a list of them")
    )
    rules: bool = Field(True, description="true or false, with no quotes")


def read_keys(path: Path) -> ConfigKeys:
    text = read_text(path)
    try:
        return ConfigKeys.model_validate(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).partition(" (at ")
        line = found[1] if (found := re.match(r"line (\d+)", place)) else len(text.splitlines())
        raise InputError(f'{path}:{line}: not valid TOML: {cause}; write a line as key = "path/to/file"') from None
    except RecursionError:
        raise InputError(f"{path}:1: its brackets are nested too deeply") from None
    except ValidationError as error:
        problems = (f"{path}:{_line_of(str(one['loc'][0]), text)}: {_describe(one)}" for one in error.errors())
        raise InputError(*dict.fromkeys(problems)) from None


def _line_of(key: str, text: str) -> int:
    """tomllib keeps no positions."""
    found = re.search(rf"""^[ \t\["']*{re.escape(key)}[ \t"']*[=.\]]""", text, re.MULTILINE)
    return text.count("\n", 0, found.start()) + 1 if found else 1


def _describe(detail: Mapping[str, Any]) -> str:
    key, fields = str(detail["loc"][0]), ConfigKeys.model_fields
    if key in fields:
        return f"`{key}` takes {fields[key].description}"
    return f"unknown key `{key}`{suggest(key, fields) or '; the keys are ' + ', '.join(fields)}"
