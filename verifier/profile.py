"""The game's profile: what is particular to it, as data."""

from dataclasses import dataclass, field
from pathlib import Path

from engine import read_yaml

FORMAT = 1
_PACKAGE = Path(__file__).resolve().parent
# A wheel holds claims/ and replays/ inside the package; a checkout holds them beside it.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent


@dataclass(frozen=True, slots=True)
class Profile:
    name: str
    version: str
    checksum: str = ""
    notice: str = ""
    download: str = ""
    steps_per_second: int = 30
    shipped: dict[str, str] = field(default_factory=dict)
    rolls: tuple[str, ...] = ()
    held: str = ""
    clip_scene: Path | None = None


def load_profile(path: Path = BUNDLED / "claims" / "profile.yaml") -> Profile:
    data = read_yaml(path).data
    return Profile(
        data["name"],
        data["version"],
        data["checksum"],
        data["notice"],
        data["download"],
        int(data["steps-per-second"]),
        data["shipped"],
        tuple(data["rolls"]),
        held=data.get("held", ""),
        clip_scene=path.with_name(data["clip-scene"]) if "clip-scene" in data else None,
    )
