"""Reads a tree of GML files: a patch, or the code of a text project."""

import os
from collections.abc import Iterator
from pathlib import Path

from engine.errors import InputError
from engine.files import read_text

PROJECT_FILE = "project.yaml"
MAX_ENTRIES = 20_000
MAX_SOURCE_BYTES = 2 << 20
MAX_FOLDER_CHARACTERS = 32 << 20


def read_patch(folder: Path) -> dict[str, str]:
    """The text of each GML file under `folder`, by its source path."""
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder; a patch is a folder that holds scripts/ or objects/")
    sources = read_folder(folder)
    if not sources:
        raise InputError(f"{folder}: no .gml files here; a patch holds scripts/NAME.gml or objects/OBJECT/EVENT.gml")
    return sources


def read_folder(folder: Path, *also: str) -> dict[str, str]:
    """Every .gml file and the files named, by path. A link that leads out of the folder is refused."""
    root = folder.resolve()
    texts: dict[str, str] = {}
    problems: list[str] = []
    size = 0
    for file in [*(folder / name for name in also), *_gml_files(folder)]:
        try:
            if not file.is_file() or not file.resolve().is_relative_to(root):
                raise InputError(f"{file}: not an ordinary file inside {folder}; copy the file there")
            path = file.relative_to(folder).with_suffix(file.suffix.lower()).as_posix()
            texts[path] = read_text(file, MAX_SOURCE_BYTES)
            size += len(texts[path])
        except InputError as error:
            problems += error.problems
        if size > MAX_FOLDER_CHARACTERS:
            raise InputError(f"{folder}: holds more than the limit of {MAX_FOLDER_CHARACTERS:,} characters of code")
    if problems:
        raise InputError(*problems)
    return texts


def _gml_files(folder: Path) -> Iterator[Path]:
    entries = 0
    for parent, folders, names in os.walk(folder):
        entries += len(folders) + len(names)
        if entries > MAX_ENTRIES:
            raise InputError(f"{folder}: holds more than the limit of {MAX_ENTRIES:,} files")
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in folders:
            # The walk skips a linked folder, and a patch that silently did nothing would pass claims it should fail.
            if Path(parent, name).is_symlink():
                raise InputError(f"{Path(parent, name)}: a link to a folder; copy the folder there")
        for name in sorted(names):
            if name.lower().endswith(".gml") and not name.startswith("."):
                yield Path(parent, name)
