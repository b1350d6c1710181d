"""Reads the projects in a zip. Nothing is extracted to disk, so an entry's name is never a path of ours."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.errors import InputError


def project_names(data: bytes, path: Path) -> list[str]:
    """The file name of each .gmk, without its folder."""
    with _opened(data, path) as archive:
        return [name for name, _ in _projects(archive)]


def unzip_project(data: bytes, path: Path, wanted: str | None, limit: int) -> bytes:
    """The .gmk of that file name or, with none, the only one."""
    with _opened(data, path) as archive:
        projects = _projects(archive)
        found = [entry for name, entry in projects if wanted is None or name.lower() == wanted.lower()]
        if wanted is None and len(found) > 1:
            names = ", ".join(name[:60] for name, _ in projects[:10])
            raise InputError(f"{path}: the zip holds {len(found)} .gmk files ({names}); name one, as in {path}/NAME")
        if len(found) != 1:
            named = f" named {wanted}" if wanted else ""
            raise InputError(f"{path}: the zip holds {len(found) or 'no'} .gmk files{named}")
        # zipfile bounds what it inflates only for these two methods.
        if found[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise InputError(f"{path}: the zip uses an unusual compression; unpack it and give the .gmk file")
        with archive.open(found[0]) as file:
            project = file.read(limit + 1)
    if len(project) > limit:
        raise InputError(f"{path}: the .gmk inside is larger than the limit of {limit:,} bytes")
    return project


@contextmanager
def _opened(data: bytes, path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError):
        raise InputError(f"{path}: the zip is cut short, damaged or locked; get a fresh copy") from None


def _projects(archive: zipfile.ZipFile) -> list[tuple[str, zipfile.ZipInfo]]:
    named = [(entry.filename.replace("\\", "/").rpartition("/")[2], entry) for entry in archive.infolist()]
    return [(name, entry) for name, entry in named if name.lower().endswith(".gmk") and not name.startswith("._")]
