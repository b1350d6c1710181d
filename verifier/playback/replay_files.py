"""Turns the files and folders given to `wikiproof replay` into tasks."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from engine import InputError, read_fingerprint, read_replay, read_text
from verifier.game import clips
from verifier.game.checkout import (
    FINGERPRINTS,
    REPLAYS,
    SETTINGS,
    Checkout,
    checkout_around,
    is_checkout,
    is_of_settings,
)
from verifier.game.profile import Profile
from verifier.playback.replays import ReplayTask, clip_task


def list_files(given: Iterable[Path]) -> list[Path]:
    """Each file once. A folder stands for its .txt and .toml files; a checkout, for its replays and clips."""
    found: dict[Path, None] = {}
    for path in given:
        inside = [path]
        if path.is_dir():
            folders = [path / REPLAYS, path / SETTINGS, path / clips.FOLDER] if is_checkout(path) else [path]
            inside = [file for folder in folders for file in sorted(folder.rglob("*")) if _is_playable(file)]
            if not inside:
                raise InputError(f"{path}: this folder holds no replay (.txt) and no clip spec (.toml)")
        found |= dict.fromkeys(inside)
    return list(found)


def _is_playable(path: Path) -> bool:
    return path.suffix.lower() in (".txt", ".toml") and not path.name.startswith(".") and path.is_file()


def read_task(path: Path, profile: Profile, fingerprints: Path | None = None, own: bool = False) -> ReplayTask:
    """Clips have no fingerprints. A replay must have one if `fingerprints` is given.

    Otherwise, with `own`, a replay in a checkout gets the one that the checkout has for it, if any.
    """
    if path.suffix.lower() == ".toml":
        return replace(_read_clip(path, profile), name=str(path))
    replay, root = read_replay(path, strict=True), checkout_around(path)
    inside = Path(os.path.abspath(path)).relative_to(root).as_posix() if root else ""
    of_settings, fingerprint = is_of_settings(inside), None
    if fingerprints:
        fingerprint = read_fingerprint(fingerprint_path(fingerprints, path.stem, of_settings))
    elif own and root and (of_settings or inside.startswith(f"{REPLAYS}/")):
        fingerprint = Checkout(root, profile).fingerprint(inside)
    return ReplayTask(str(path), replay, fingerprint, of_settings=of_settings)


def fingerprint_path(folder: Path, name: str, of_settings: bool = False) -> Path:
    kind = Path(SETTINGS if of_settings else REPLAYS).name
    for inner in (".", kind, f"{FINGERPRINTS}/{kind}"):
        if (path := folder / inner / f"{name}.json").is_file():
            return path
    raise InputError(f"{folder}: no fingerprint {name}.json here or in its {kind} folder")


def _read_clip(path: Path, profile: Profile) -> ReplayTask:
    """The replay that a spec names is looked for from each of the folders above the spec."""
    clip = clips.parse_clip(read_text(path, clips.MAX_SPEC_BYTES), str(path), str(path), profile)
    for folder in path.resolve().parents:
        if task := clip_task(clip, Checkout(folder, profile)):
            return task
    wanted = SETTINGS if is_of_settings(clip.replay_path or "") else REPLAYS
    raise InputError(f"{path}: its replay, {clip.replay_path}, is in no {wanted} folder above it")
