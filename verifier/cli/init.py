"""`wikiproof init`: set up a checkout, so that later commands need no flags."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import click

from engine import InputError, write_atomic
from verifier.claims.keyed.lock import SUFFIX as LOCK
from verifier.claims.library import PROFILE, Library
from verifier.claims.recording import FOLDER
from verifier.cli.options import PATH
from verifier.game.profile import BUNDLED
from verifier.pages import read_page
from verifier.pages.page_data import STATS
from verifier.pipeline.config import NAME, Config, read_config
from verifier.pipeline.init.claims import fit_claims, recordings, scene_files
from verifier.pipeline.init.guide import GUIDE, GUIDE_TEXT
from verifier.pipeline.init.layout import REFERENCE, config_text, survey
from verifier.pipeline.init.workflow import WORKFLOW, workflow_text
from verifier.reports.wording import plural
from verifier.support.console import inert

_REPOSITORY = re.compile(r"(?:(\w[\w-]*/[\w.-]+)(?:@(\w[\w./-]*))?)?", re.ASCII)


@click.command("init")
@click.argument("root", type=PATH, default=".", metavar="[CHECKOUT]")
@click.option("--game", type=PATH, metavar="FILE", help=f"The game's source [the one in {REFERENCE}/].")
@click.option("--repository", default="", metavar="OWNER/NAME[@REF]", help="Where the workflow gets wikiproof.")
def command(root: Path, game: Path | None, repository: str) -> None:
    """Set up a checkout of the port, so that later commands need no flags.

    Writes wikiproof.toml, the bundled claims that fit the wiki's pages, a pull-request workflow and a guide for
    editors. No file that is there already is changed.
    """
    if not (source := _REPOSITORY.fullmatch(repository)):
        raise click.UsageError("--repository takes OWNER/NAME or OWNER/NAME@REF, as on GitHub")
    if not root.is_dir():
        raise InputError(f"{root}: no such folder; give the top folder of a checkout of the port")
    if game and (root / NAME).exists():
        raise InputError(f"{root / NAME}: it exists already, so set `game` there")
    config = read_config(root / NAME) if (root / NAME).exists() else survey(root, game)
    pages = config.page_files()
    _say(f"Game:  {config.game or f'none in {root / REFERENCE}; set `game` in {NAME} to play live'}")
    _say(f"Pages: {len(pages):,} in {', '.join(map(str, config.pages))}")
    _say(f"Stats: {root / STATS if (root / STATS).is_file() else f'none, since there is no {root / STATS}'}")

    files = dict(_claim_files(config, pages))
    if files or any(config.claims_folder.glob("*.yaml")):
        config = replace(config, claims=config.claims_folder)
    has_game = config.game is not None and config.game.resolve().is_relative_to(root.resolve())
    files[root / WORKFLOW] = workflow_text(source[1] or "", source[2] or "", has_game).encode()
    files[root / GUIDE] = GUIDE_TEXT.encode()
    files[root / NAME] = config_text(config).encode()
    written = [path for path, content in files.items() if _write_new(path, content, root)]
    if root / WORKFLOW in written and not repository:
        _say(
            "The workflow gets wikiproof from your owner's repository `wikiproof`. If it is elsewhere, edit that line."
        )
    _say(f"Next, in {root.resolve()}: wikiproof verify")


def _claim_files(config: Config, pages: dict[str, Path]) -> Iterator[tuple[Path, bytes]]:
    """Each claim file comes after what it needs, so that a run which is cut short can be run again."""
    folder, bundled = config.claims_folder, Library((BUNDLED / "claims",))
    if (folder / PROFILE).exists():
        _say(f"Left  the bundled claims out, since {folder / PROFILE} describes a game of its own")
        return
    for slug, file in pages.items():
        if not (document := bundled.claim_file(slug) if bundled.find(f"{FOLDER}/{slug}.json") else None):
            continue
        target = folder / document.path.name
        if os.path.lexists(target):
            yield target, b""
            continue
        try:
            fitted = fit_claims(bundled, document, read_page(str(file), config.checkout))
        except InputError as error:
            _say(f"Left  the claims on {slug} out, since its page cannot be read: {error.problems[0]}")
            continue
        if fitted.left_out:
            claims = f"{plural(len(fitted.left_out), 'claim')} on {slug} out"
            _say(f"Left  {claims}, since the page is worded otherwise now: {', '.join(fitted.left_out)}")
        for path in scene_files(bundled, fitted.document):
            yield folder.parent / "replays" / path.name, path.read_bytes()
        for path in recordings(bundled, slug):
            yield folder / FOLDER / path.name, path.read_bytes()
        if lock := bundled.find(f"{slug}{LOCK}"):
            yield folder / lock.name, lock.read_bytes()
        yield target, fitted.document.text.encode()


def _write_new(path: Path, content: bytes, root: Path) -> bool:
    if os.path.lexists(path):
        _say(f"Left  {path} as it is")
        return False
    if not path.resolve().is_relative_to(root.resolve()):
        raise InputError(f"{path}: it is outside the checkout, so it was not written")
    write_atomic(path, content)
    _say(f"Wrote {path}")
    return True


def _say(line: str) -> None:
    click.echo(inert(line))
