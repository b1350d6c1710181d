"""Reads a game in whichever form it is given: a .gmk, a zip that holds one, or a text project's folder.

One of several projects in a zip has the path ZIP/NAME.gmk.
"""

import hashlib
from pathlib import Path

from engine.errors import InputError
from engine.files import read_bytes
from engine.project.folder import PROJECT_FILE, read_folder
from engine.project.model import Project

MAX_GAME_BYTES = 64 << 20
MAX_ANCESTORS = 100

_GMK_START, _ZIP_START = (1234321).to_bytes(4, "little"), b"PK"


def read_project(path: Path, playable: bool = True) -> Project:
    """Without `playable`, a project is not refused for what the engine cannot run, and is good only for its text."""
    if folder := _text_project(path):
        from engine.project.text import parse_text_project

        files = read_folder(folder, PROJECT_FILE)
        project = parse_text_project(files, folder, _folder_checksum(files))
    else:
        from engine.project.gmk import parse_gmk

        data = read_gmk_bytes(path)
        project = parse_gmk(data, str(path), hashlib.sha256(data).hexdigest(), playable)
    if playable:
        _check_parents(project, path)
    return project


def project_checksum(path: Path) -> str:
    """The SHA-256 of the .gmk, also when it is in a zip. A text project's covers its files' paths and text."""
    if folder := _text_project(path):
        return _folder_checksum(read_folder(folder, PROJECT_FILE))
    return hashlib.sha256(read_gmk_bytes(path)).hexdigest()


def read_gmk_bytes(path: Path) -> bytes:
    """The .gmk at `path`, or the one inside the zip there."""
    file, name = (path.parent, path.name) if path.parent.is_file() else (path, None)
    data = read_bytes(file, MAX_GAME_BYTES)
    if data.startswith(_ZIP_START):
        from engine.project.archive import unzip_project

        data = unzip_project(data, file, name, MAX_GAME_BYTES)
    elif name:
        raise InputError(f"{path}: {file} is neither a folder nor a zip")
    if not data.startswith(_GMK_START):
        what = "empty" if not data else "a built game" if data.startswith(b"MZ") else "not a Game Maker project"
        raise InputError(f"{path}: this file is {what}; give the game's source, as a .gmk file or a zip that holds one")
    return data


def zipped_projects(path: Path) -> list[Path]:
    """The path of each project in the zip at `path`. Anything that is not a zip has none."""
    if not path.is_file() or not (data := read_bytes(path, MAX_GAME_BYTES)).startswith(_ZIP_START):
        return []
    from engine.project.archive import project_names

    return [path / name for name in project_names(data, path)]


def _text_project(path: Path) -> Path | None:
    folder = path.parent if path.name == PROJECT_FILE else path
    if not folder.is_dir():
        return None
    if not (folder / PROJECT_FILE).is_file():
        inside = next(folder.glob("*.gmk"), None)
        advice = f"did you mean {inside}?" if inside else "give a .gmk file, a zip that holds one, or a text project"
        raise InputError(f"{folder}: this folder has no {PROJECT_FILE}; {advice}")
    return folder


def _folder_checksum(files: dict[str, str]) -> str:
    return hashlib.sha256("\0".join(f"{path}\0{text}" for path, text in sorted(files.items())).encode()).hexdigest()


def _check_parents(project: Project, path: Path) -> None:
    for kind in filter(None, project.objects):
        ancestor = kind
        for _ in range(MAX_ANCESTORS + 1):
            if ancestor.parent < 0 or not (parent := project.objects[ancestor.parent]):
                break
            ancestor = parent
        else:
            raise InputError(f"{path}: {kind.name}'s parents go round in a circle, or number over {MAX_ANCESTORS}")
