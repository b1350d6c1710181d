"""Where claims, scenes, recordings and the profile are found."""

import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from engine import InputError
from verifier.claims.claim import Entry, read_entries
from verifier.claims.document import Document, read_document
from verifier.claims.scenes import Scenes
from verifier.claims.schema import ClaimFile, SceneFile
from verifier.profile import BUNDLED, Profile, load_profile
from verifier.recording import FOLDER

PROFILE = "profile.yaml"


@dataclass(frozen=True)
class Library:
    """Folders of claim files, the first to have a file winning. Scenes are in `replays/` beside each."""

    folders: tuple[Path, ...]

    @classmethod
    def open(cls, folder: Path | None = None) -> "Library":
        """The user's folder (`./claims` by default) over the bundled one. One with a profile stands alone."""
        bundled = BUNDLED / "claims"
        if folder is None and not Path("claims").is_dir():
            return cls((bundled,))
        folder = folder or Path("claims")
        if not folder.is_dir():
            raise InputError(f"{folder}: no such folder of claims")
        return cls((folder,) if (folder / PROFILE).is_file() else (folder, bundled))

    def find(self, relative: str) -> Path | None:
        return next((path for folder in self.folders if (path := _inside(folder, relative))), None)

    def recorded(self) -> list[str]:
        """The slugs of the pages that have a recording."""
        slugs = {path.stem for folder in self.folders for path in (folder / FOLDER).glob("*.json")}
        return sorted(slug for slug in slugs if self.find(f"{FOLDER}/{slug}.json"))

    def own_replay(self, name: str) -> Path | None:
        return next((path for folder in self.scene_folders if (path := _inside(folder, name))), None)

    @property
    def scene_folders(self) -> list[Path]:
        return [folder.resolve().parent / "replays" for folder in self.folders]

    @cached_property
    def profile(self) -> Profile:
        return load_profile(self.find(PROFILE) or self.folders[-1] / PROFILE)

    @cached_property
    def _scene_files(self) -> list[Document[SceneFile]]:
        paths = [
            _inside(folder, path.name) for folder in self.scene_folders[::-1] for path in sorted(folder.glob("*.yaml"))
        ]
        return [read_document(path, SceneFile) for path in paths if path]

    def scenes(self, own: SceneFile | None = None) -> Scenes:
        """The library's scenes and functions, under those of one claim file."""
        files = [document.model for document in self._scene_files] + ([own] if own else [])
        return Scenes(
            {name: scene for file in files for name, scene in file.scenes.items()},
            {name: body for file in files for name, body in file.functions.items()},
        )

    def claim_file(self, slug: str) -> Document[ClaimFile] | None:
        path = self.find(f"{slug}.yaml")
        document = read_document(path, ClaimFile) if path else None
        if document and document.model.page != slug:
            raise InputError(f"{document.at('page')}: the file is named for `{slug}`, not `{document.model.page}`")
        return document

    def entries(self, document: Document[ClaimFile]) -> list[Entry]:
        return read_entries(document, self.scenes(document.model))


def _inside(folder: Path, relative: str) -> Path | None:
    """The file, unless a link or a `..` leads out of the folder."""
    path = folder / relative
    # Path.is_file raises on a name that is too long for the file system.
    return path if os.path.isfile(path) and path.resolve().is_relative_to(folder.resolve()) else None
