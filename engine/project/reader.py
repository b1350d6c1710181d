"""Reads a game in whichever form it is given: a .gmk, a zip that holds one, or a text project's folder."""

import hashlib
import io
from pathlib import Path

from engine.errors import InputError
from engine.files import read_bytes
from engine.project.folder import PROJECT_FILE, read_folder
from engine.project.model import Project

MAX_GAME_BYTES = 64 << 20
MAX_ANCESTORS = 100

_GMK_START, _ZIP_START = (1234321).to_bytes(4, "little"), b"PK"


def read_project(path: Path) -> Project:
    if folder := _text_project(path):
        from engine.project.text import parse_text_project

        files = read_folder(folder, PROJECT_FILE)
        project = parse_text_project(files, folder, _folder_checksum(files))
    else:
        from engine.project.gmk import parse_gmk

        data = read_gmk_bytes(path)
        project = parse_gmk(data, str(path), hashlib.sha256(data).hexdigest())
    _check_parents(project, path)
    return project


def project_checksum(path: Path) -> str:
    """The SHA-256 of the .gmk, also when it is in a zip. A text project's covers its files' paths and text."""
    if folder := _text_project(path):
        return _folder_checksum(read_folder(folder, PROJECT_FILE))
    return hashlib.sha256(read_gmk_bytes(path)).hexdigest()


def read_gmk_bytes(path: Path) -> bytes:
    """The .gmk at `path`, or the one inside the zip there."""
    data = read_bytes(path, MAX_GAME_BYTES)
    if data.startswith(_ZIP_START):
        data = _unzip(data, path)
    if not data.startswith(_GMK_START):
        what = "empty" if not data else "a built game" if data.startswith(b"MZ") else "not a Game Maker project"
        raise InputError(f"{path}: this file is {what}; give the game's source, as a .gmk file or a zip that holds one")
    return data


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


def _unzip(data: bytes, path: Path) -> bytes:
    """Nothing is extracted to disk, so an entry's name is never a path of ours."""
    import zipfile
    import zlib

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            games = [
                entry
                for entry in archive.infolist()
                if entry.filename.lower().endswith(".gmk") and not entry.filename.rpartition("/")[2].startswith("._")
            ]
            if len(games) != 1:
                raise InputError(f"{path}: the zip holds {len(games) or 'no'} .gmk files; it must hold exactly one")
            # zipfile bounds what it inflates only for these two methods.
            if games[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise InputError(f"{path}: the zip uses an unusual compression; unpack it and give the .gmk file")
            with archive.open(games[0]) as file:
                game = file.read(MAX_GAME_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError):
        raise InputError(f"{path}: the zip is cut short, damaged or locked; get a fresh copy") from None
    if len(game) > MAX_GAME_BYTES:
        raise InputError(f"{path}: the .gmk inside is larger than the limit of {MAX_GAME_BYTES:,} bytes")
    return game


def _check_parents(project: Project, path: Path) -> None:
    for kind in filter(None, project.objects):
        ancestor = kind
        for _ in range(MAX_ANCESTORS + 1):
            if ancestor.parent < 0 or not (parent := project.objects[ancestor.parent]):
                break
            ancestor = parent
        else:
            raise InputError(f"{path}: {kind.name}'s parents go round in a circle, or number over {MAX_ANCESTORS}")
