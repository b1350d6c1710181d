"""Turns the files and folders given to `wikiproof replay` into tasks."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from engine import InputError, read_fingerprint, read_replay, read_text
from verifier import clips
from verifier.checkout import FINGERPRINTS, REPLAYS, Checkout
from verifier.profile import Profile
from verifier.replays import ReplayTask, clip_task


def list_files(given: Iterable[Path]) -> list[Path]:
    """Each file once. A folder stands for its .txt and .toml files; a checkout, for its replays and clips."""
    found: dict[Path, None] = {}
    for path in given:
        inside = [path]
        if path.is_dir():
            folders = [path / REPLAYS, path / clips.FOLDER] if (path / REPLAYS).is_dir() else [path]
            inside = [file for folder in folders for file in sorted(folder.rglob("*")) if _is_playable(file)]
            if not inside:
                raise InputError(f"{path}: this folder holds no replay (.txt) and no clip spec (.toml)")
        found |= dict.fromkeys(inside)
    return list(found)


def _is_playable(path: Path) -> bool:
    return path.suffix.lower() in (".txt", ".toml") and not path.name.startswith(".") and path.is_file()


def read_task(path: Path, profile: Profile, fingerprints: Path | None = None) -> ReplayTask:
    """Clips have no fingerprints. A replay must have one if `fingerprints` is given."""
    if path.suffix.lower() == ".toml":
        return replace(_read_clip(path, profile), name=str(path))
    replay = read_replay(path)
    fingerprint = read_fingerprint(fingerprint_path(fingerprints, path.stem)) if fingerprints else None
    return ReplayTask(str(path), replay, fingerprint)


def fingerprint_path(folder: Path, name: str) -> Path:
    for inner in (".", "replays", f"{FINGERPRINTS}/replays"):
        if (path := folder / inner / f"{name}.json").is_file():
            return path
    raise InputError(f"{folder}: no fingerprint {name}.json here or in its replays folder")


def _read_clip(path: Path, profile: Profile) -> ReplayTask:
    """The replay that a spec names is looked for from each of the folders above the spec."""
    clip = clips.parse_clip(read_text(path, clips.MAX_SPEC_BYTES), str(path), str(path), profile)
    for folder in path.resolve().parents:
        if task := clip_task(clip, Checkout(folder, profile)):
            return task
    raise InputError(f"{path}: its replay, {clip.replay_path}, is in no {REPLAYS} folder above it")
