"""The shape of a game's profile."""

from pydantic import Field

from verifier.support.models import FORMAT, FileName, Model, Name


class ProfileSpec(Model):
    format: int = FORMAT
    name: str
    version: str
    checksum: str = ""
    notice: str = ""
    download: str = ""
    steps_per_second: int = Field(30, gt=0)
    tile: int = Field(16, gt=0)
    shipped: dict[str, str] = Field({})
    rolls: list[Name] = Field([])
    held: str = ""
    watched: list[str] = Field([])
    clip_scene: FileName = ""
    vocabulary: FileName = ""
    levels: FileName = ""
    project: str = ""
    settings_project: str = ""
    settings_checksum: str = ""
    counted_units: list[str] = Field([])
