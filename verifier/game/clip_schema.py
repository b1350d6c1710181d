"""The keys of a clip spec. A field's description ends the message about a bad value."""

from functools import lru_cache
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, create_model

MAX_FRAME = 900_000


def _whole_number(least: int, most: int, **more: Any) -> Any:
    return Field(ge=least, le=most, description=f"must be given as a whole number from {least:,} to {most:,}", **more)


Text = Annotated[str, Field(pattern=r"\S", description="must be given, as text")]


class _Spec(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, defer_build=True, regex_engine="python-re")


class ClipSpec(_Spec):
    title: Text
    description: Text
    first: int = _whole_number(0, MAX_FRAME, alias="from")
    to: int = _whole_number(0, MAX_FRAME)
    poster: int = _whole_number(0, MAX_FRAME)
    story: Text
    scale: int = Field(2, ge=2, le=4, multiple_of=2, description="must be 2 or 4")
    loop: bool = Field(True, description="must be true or false")
    replay: Text = ""
    scene: Any = None


class _SceneSpec(_Spec):
    seed: int = _whole_number(-(1 << 31), (1 << 31) - 1, default=0)
    level: Text
    inputs: str = Field("", description="must be given, as text")


@lru_cache(maxsize=4)
def scene_spec(numbers: tuple[tuple[str, int, int], ...]) -> type[BaseModel]:
    """The keys of a `[scene]`, with the game's own numbers: the name, least and most of each."""
    fields: dict[str, Any] = {
        f"number_{at}": (int, _whole_number(least, most, alias=name, default=least))
        for at, (name, least, most) in enumerate(numbers)
    }
    return create_model("SceneSpec", __base__=_SceneSpec, **fields)
