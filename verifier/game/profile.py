"""The game's profile: what is particular to it, as data."""

from dataclasses import dataclass, field
from pathlib import Path

from engine import cache_folder, read_text
from verifier.support.cache import Cache, code_digest, digest

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel holds claims/ and replays/ inside the package; a checkout holds them beside it.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
_FILES = ("clip_scene", "vocabulary", "levels")


@dataclass(frozen=True, slots=True)
class Profile:
    """The keys of profile.yaml, with the files that it names as paths."""

    name: str
    version: str
    checksum: str = ""
    notice: str = ""
    download: str = ""
    steps_per_second: int = 30
    tile: int = 16
    shipped: dict[str, str] = field(default_factory=dict)
    rolls: list[str] = field(default_factory=list)
    held: str = ""
    watched: list[str] = field(default_factory=list)
    clip_scene: Path | None = None
    vocabulary: Path | None = None
    project: str = ""
    settings_project: str = ""
    settings_checksum: str = ""
    levels: Path | None = None
    counted_units: list[str] = field(default_factory=list)


def load_profile(path: Path = BUNDLED / "claims" / "profile.yaml") -> Profile:
    # Validating needs pydantic, whose import would be a third of the start-up of a command that reads no claim.
    text, cache = read_text(path), Cache(cache_folder())
    name = digest(text, code_digest())
    if (keys := cache.get(name)) is None:
        from verifier.game.profile_schema import ProfileSpec
        from verifier.support.document import read_document

        keys = read_document(path, ProfileSpec, text).model.model_dump(exclude={"format"})
        cache.put(name, keys)
    keys.update({key: path.with_name(keys[key]) if keys[key] else None for key in _FILES})
    return Profile(**keys)
