"""Finds the game and the pages in a checkout, and words the wikiproof.toml that names them."""

import json
import os
from pathlib import Path

from engine import InputError, project_checksum
from verifier.claims.library import PROFILE
from verifier.game.gamefile import game_project
from verifier.game.profile import Profile, load_profile
from verifier.pipeline.config import NAME, Config

PAGES = "site/content/wiki"
REFERENCE = "reference"


def survey(root: Path, game: Path | None) -> Config:
    """The settings for a checkout that has no wikiproof.toml. `game` is the user's choice, if any."""
    if not (root / PAGES).is_dir():
        above = next((folder for folder in root.resolve().parents if (folder / PAGES).is_dir()), None)
        advice = f"run `wikiproof init {above}`" if above else "give the top folder of a checkout of the port"
        raise InputError(f"{root}: it has no folder of pages, {PAGES}; {advice}")
    own = root / "claims" / PROFILE
    profile = load_profile(own) if own.is_file() else load_profile()
    if game:
        project_checksum(game_project(game, profile))  # refuses a file that is no game
    return Config(root / NAME, game or _game_in(root, profile), root, pages=(root / PAGES,), rules=False)


def _game_in(root: Path, profile: Profile) -> Path | None:
    """The profile's game if it is there, else the only game that is."""
    games, problems = {}, list[str]()
    for path in sorted((root / REFERENCE).glob("*"), key=lambda path: (path.suffix.lower() != ".zip", path)):
        if path.suffix.lower() in (".zip", ".gmk") or (path / "project.yaml").is_file():
            try:
                games[path] = project_checksum(game_project(path, profile))
            except InputError as error:  # it may be a zip of something else
                problems += error.problems
    if problems and not games:
        raise InputError(*problems, "give the game with --game, if it is somewhere else")
    known = [path for path, checksum in games.items() if checksum == profile.checksum]
    if len(games) > 1 and not known:
        names = ", ".join(path.name for path in games)
        raise InputError(f"{root / REFERENCE}: none of {names} is {profile.name} {profile.version}; choose with --game")
    return next(iter(known or games), None)


def config_text(config: Config) -> str:
    def quoted(path: Path) -> str:
        root, whole = config.path.parent.resolve(), path.parent.resolve() / path.name
        written = Path(os.path.relpath(whole, root)) if whole.is_relative_to(root) else whole
        return json.dumps(written.as_posix(), ensure_ascii=False)

    game = f"game = {quoted(config.game)}" if config.game else f'# game = "{REFERENCE}/GAME.zip"'
    claims = f"claims = {quoted(config.claims)}" if config.claims else '# claims = "claims"'
    return f"""\
# Defaults for wikiproof commands run in this folder or below it. Paths are relative to this file.
format = 1
{game}
pages = [{", ".join(map(quoted, config.pages))}]

# The stats, replays and clips that the pages cite are in here.
checkout = "."

# Claim files. Their scenes are in replays/, beside this folder.
{claims}

# Whether `verify` compares values that no claim or phrase covers with the facts that their cited lines carry.
rules = false
"""
