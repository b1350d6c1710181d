"""`wikiproof demo`: verify the sample project, live."""

import shutil
import sys
from pathlib import Path

import click

from engine import InputError
from verifier.cli.options import PATH
from verifier.observe.workspace import Options, Workspace
from verifier.pipeline.verification import Verification
from verifier.reports import print_report

SAMPLE = Path(__file__).resolve().parents[1] / "sample"


@click.command("demo")
@click.option("--copy", "folder", type=PATH, metavar="DIR", help="Copy the sample to a new folder and play it there.")
def command(folder: Path | None) -> None:
    """Play a tiny sample game against its wiki page, which has one wrong statement."""
    if folder:
        if folder.exists():
            raise InputError(f"{folder}: it exists already; give a new folder")
        shutil.copytree(SAMPLE, folder)
    root = folder or SAMPLE
    options = Options(game=root / "game", checkout=root / "port", claims=root / "claims", no_cache=True, jobs=1)
    report = Verification.of(Workspace(options), [str(root / "lantern-cave.md")]).report()
    print_report(report)
    sys.exit(report.exit_status())
