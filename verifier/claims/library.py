"""Where claims, scenes, recordings and the profile are found."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine import InputError, read_text
from verifier.claims.binding import Binding, bind
from verifier.claims.claim import Entry, read_entries
from verifier.claims.definitions import Definitions
from verifier.claims.game_names import GameSource
from verifier.claims.levels import Levels, read_levels
from verifier.claims.ownership import Kind, is_ours
from verifier.claims.recording import FOLDER
from verifier.claims.scenes import Scenes
from verifier.claims.schema import ClaimFile, ClaimSpec, SceneFile
from verifier.game.gamefile import cache_folder
from verifier.game.profile import BUNDLED, Profile, load_profile
from verifier.pages.model import Page
from verifier.support.cache import Cache, digest
from verifier.support.document import ValidatedFile, read_document

if TYPE_CHECKING:
    from verifier.claims.facts.library import FactLibrary
    from verifier.claims.facts.recording import FactRecording
    from verifier.claims.keyed.binding import KeyedPage
    from verifier.claims.keyed.lock import Lock
    from verifier.claims.misspellings import Keys

FACTS = "facts"
PROFILE = "profile.yaml"
_IS_KEYED = re.compile(
    r"""^["']?(?:format["']? *: *["']?(?:[2-9]|\d\d)|claims["']? *:)""", re.MULTILINE | re.IGNORECASE
)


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
        alone = (folder / PROFILE).is_file() and is_ours(folder / PROFILE, "profile")
        return cls((folder,) if alone else (folder, bundled))

    def find(self, relative: str) -> Path | None:
        """The first file of that name, other programs' YAML aside."""
        paths = (path for folder in self.folders if (path := _inside(folder, relative)))
        return next((path for path in paths if path.suffix != ".yaml" or is_ours(path, _kind(path.name))), None)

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
    def digest(self) -> str:
        """Of the name and content of every file that claims are made from. Recordings are none of them."""
        paths = [path for folder in self.scene_folders for path in _yaml_files(folder)]
        for folder in self.folders:
            found = sorted([*folder.rglob("*.yaml"), *folder.rglob("*.lock")])
            paths += filter(os.path.isfile, found)
        contents = {str(path): sha256(path.read_bytes()).hexdigest() for path in paths if os.access(path, os.R_OK)}
        return digest(contents, list(map(str, self.folders)))

    @cached_property
    def profile(self) -> Profile:
        return load_profile(self.find(PROFILE) or self.folders[-1] / PROFILE)

    @cached_property
    def levels(self) -> Levels:
        return read_levels(self.profile.levels)

    def notes(self) -> list[str]:
        """A line for each YAML file that is passed over, being another program's."""
        named = (self.profile.clip_scene, self.profile.vocabulary, self.profile.levels)
        found = [(path, _kind(path.name)) for folder in self.folders for path in _yaml_files(folder)]
        found += [(path, "scene file") for folder in self.scene_folders for path in _yaml_files(folder)]
        return [
            f"{path} was passed over: it is not a wikiproof {kind}"
            for path, kind in found
            if path not in named and not is_ours(path, kind)
        ]

    @cached_property
    def _scene_files(self) -> list[ValidatedFile[SceneFile]]:
        """The bundled ones first."""
        paths = [path for folder in self.scene_folders[::-1] for path in _yaml_files(folder)]
        return [read_document(path, SceneFile) for path in dict.fromkeys(paths) if is_ours(path, "scene file")]

    def scenes(self, own: ValidatedFile[Any] | None = None) -> Scenes:
        """The library's scenes and functions, and those of one claim file."""
        return Definitions.of(self._scene_files, own).resolver(self.levels)

    @cached_property
    def facts(self) -> "FactLibrary":
        from verifier.claims.facts.library import FactLibrary

        files = {path.name: path for folder in self.folders[::-1] for path in _yaml_files(folder / FACTS)}
        return FactLibrary(list(files.values()), self.scenes, self.profile, Cache(cache_folder()))

    def fact_recording(self, fact: str) -> "FactRecording | None":
        from verifier.claims.facts.recording import FOLDER, read_fact_recording

        if fact not in self._fact_recordings:
            path = self.find(f"{FOLDER}/{fact}.json")
            self._fact_recordings[fact] = read_fact_recording(path) if path else None
        return self._fact_recordings[fact]

    @cached_property
    def _fact_recordings(self) -> dict[str, "FactRecording | None"]:
        return {}

    def claim_file(self, slug: str, pass_over: bool = False) -> ValidatedFile[ClaimFile] | None:
        """Another program's file of that name is refused, so that nobody writes over it, unless `pass_over`."""
        first = _inside(self.folders[0], f"{slug}.yaml")
        if first and not pass_over and not is_ours(first, "claim file"):
            raise InputError(f"{first}: not a wikiproof claim file; move it, or give another folder with --claims")
        path = self.find(f"{slug}.yaml")
        document = read_claim_file(path) if path else None
        if document and document.model.page != slug:
            raise InputError(f"{document.at('page')}: the file is named for `{slug}`, not `{document.model.page}`")
        return document

    def entries(self, document: ValidatedFile[ClaimFile], game: GameSource | None = None) -> list[Entry]:
        """Those of a file of format 1. With `game`, the names in each claim's code are checked against the game's."""
        definitions = Definitions.of(self._scene_files, document)
        scenes = definitions.resolver(self.levels)
        return self._spelt(document, definitions, scenes, game, {}, read_entries(document, scenes))

    def bind(self, document: ValidatedFile[ClaimFile], page: Page, game: GameSource | None = None) -> list[Binding]:
        """The claims of a file of either format, on their sentences."""
        if document.model.format == 1:
            return bind(page, self.entries(document, game))
        return self.keyed(document, page, game).bindings()

    def keyed(
        self, document: ValidatedFile[Any], page: Page, game: GameSource | None = None, lock: "Lock | None" = None
    ) -> "KeyedPage":
        """A file of format 2 on a page, with this lock or else the library's."""
        from verifier.claims.keyed.binding import KeyedPage
        from verifier.claims.keyed.items import Items

        lock, things = lock or self.lock(page.slug), self.facts.things
        definitions = Definitions.of(self._scene_files, document)
        scenes = definitions.resolver(self.levels)
        for name in document.model.scenes:
            with _at(document, "scenes", name):
                scenes.named(name)
        with _at(document, "subject"):
            named = things.named(document.model.subject) if document.model.subject else None
        subject = named or things.of_page(page.slug, page.objects) or things.by_slug.get(lock.subject)
        items = Items(document, scenes, self.facts, subject)
        return KeyedPage(page, items, lock, partial(self._spelt, document, definitions, scenes, game, items.written))

    def lock(self, slug: str) -> "Lock":
        """An empty one if the page has none."""
        from verifier.claims.keyed.lock import SUFFIX, Lock, read_lock

        path = self.find(f"{slug}{SUFFIX}")
        return read_lock(path) if path else Lock(page=slug)

    def _spelt(
        self,
        document: ValidatedFile[ClaimFile],
        definitions: Definitions,
        scenes: Scenes,
        game: GameSource | None,
        written: Mapping[str, tuple[ClaimSpec, "Keys"]],
        entries: list[Entry],
    ) -> list[Entry]:
        """The entries, in which a claim with a misspelt name has that as a problem."""
        from verifier.claims.misspellings import Misspellings

        others = [path for folder in self.folders for path in _yaml_files(folder) if path.name != document.path.name]
        return Misspellings(
            document, entries, definitions, scenes, game.names if game else None, others, written
        ).marked()


def read_claim_file(path: Path, text: str | None = None) -> ValidatedFile[ClaimFile]:
    """A file of either format."""
    text = read_text(path) if text is None else text
    if not _IS_KEYED.search(text):
        return read_document(path, ClaimFile, text)
    from verifier.claims.keyed.schema import read_keyed

    document: ValidatedFile[Any] = read_keyed(path, text)
    return document


@contextmanager
def _at(document: ValidatedFile[Any], *keys: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(*(f"{document.at(*keys)}: {problem}" for problem in error.problems)) from None


def _kind(name: str) -> Kind:
    return "profile" if name == PROFILE else "claim file"


def _yaml_files(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.glob("*.yaml")) if _inside(folder, path.name)]


def _inside(folder: Path, relative: str) -> Path | None:
    """The file, unless a link or a `..` leads out of the folder."""
    path = folder / relative
    # Path.is_file raises on a name that is too long for the file system.
    return path if os.path.isfile(path) and path.resolve().is_relative_to(folder.resolve()) else None
