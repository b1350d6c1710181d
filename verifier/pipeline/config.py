"""wikiproof.toml: the defaults of every command that is run at or below its folder."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from engine import InputError, suggest

NAME = "wikiproof.toml"
_SLUG = re.compile(r"[a-z0-9][a-z0-9-]{0,99}")


@dataclass(frozen=True, slots=True)
class Config:
    """The file's keys. Paths are relative to the working folder, as a user would have typed them."""

    path: Path
    game: Path | None = None
    checkout: Path | None = None
    claims: Path | None = None
    pages: tuple[Path, ...] = ()
    rules: bool = True

    @property
    def default_game(self) -> Path | None:
        """None when WIKIPROOF_GAME is set, since the environment outranks the file."""
        return None if os.environ.get("WIKIPROOF_GAME") else self.game

    @property
    def claims_folder(self) -> Path:
        """Where claim files are written, whether or not there are any yet."""
        return self.claims or self.path.with_name("claims")

    @property
    def default_claims(self) -> Path | None:
        """Where claim files are read. A folder that the file names is given even if absent, so that a typo shows."""
        return self.claims_folder if self.claims or any(self.claims_folder.glob("*.yaml")) else None

    def page_files(self) -> dict[str, Path]:
        """The wiki's pages, by the slug of each file's name."""
        from verifier.pages.builder import slugify
        from verifier.pages.sources import _PAGE_SUFFIXES

        files = [file for path in self.pages for file in (sorted(path.rglob("*")) if path.is_dir() else [path])]
        pages = [file for file in files if file.suffix.lower() in _PAGE_SUFFIXES and not file.name.startswith(".")]
        return {slugify(file.stem): file for file in reversed(pages)}

    def page_source(self, source: str) -> str:
        """The wiki's file for a slug. Any other source is given back as it is."""
        if not self.pages or not _SLUG.fullmatch(source) or os.path.exists(source):
            return source
        files = self.page_files()
        if source not in files:
            folders = ", ".join(map(str, self.pages))
            raise InputError(f"{source}: no such file, and no such page in {folders}{suggest(source, files)}")
        return str(files[source])


def find_config(start: Path = Path()) -> Config | None:
    """The nearest wikiproof.toml, in this folder or above it."""
    start = start.resolve()
    path = next((folder / NAME for folder in (start, *start.parents) if os.path.isfile(folder / NAME)), None)
    return read_config(path) if path else None


def read_config(path: Path) -> Config:
    # Imported here, so that a command run outside any wiki does not wait for pydantic.
    from verifier.pipeline.config_schema import read_keys

    keys = read_keys(as_typed(path))
    game, checkout, claims = (_beside(path, text) if text else None for text in (keys.game, keys.checkout, keys.claims))
    return Config(as_typed(path), game, checkout, claims, tuple(_beside(path, text) for text in keys.pages), keys.rules)


def as_typed(path: Path) -> Path:
    """The way to a path from the working folder. A path on another drive has none, and stays whole."""
    return Path(os.path.relpath(path)) if path.absolute().drive == Path.cwd().drive else path


def _beside(config: Path, text: str) -> Path:
    path = Path(os.path.expanduser(text.replace("\\", "/")))
    return path if path.is_absolute() else as_typed(config.parent / path)
