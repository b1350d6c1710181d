"""`wikiproof try`: play a level or one claim, and say what happened."""

import os
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from engine import InputError, parse_yaml, read_text, suggest
from verifier.claims.keyed.schema import ControlSpec, masked, unmasked
from verifier.claims.keyed.targets import plain
from verifier.cli.accept import print_verdicts
from verifier.cli.options import PATH, input_options, json_option
from verifier.observe.workspace import Options, Workspace
from verifier.pipeline.showing import showings
from verifier.pipeline.trying import try_run, what_happens
from verifier.pipeline.verification import Verification
from verifier.reports.json_report import print_json, report_data
from verifier.reports.wording import faults_first
from verifier.support.console import Console, coloured, echo, inert
from verifier.support.document import ValidatedFile, validated

IDLE_KEYS = "wait 60"


@click.command("try")
@click.argument("page", metavar="[LEVEL|PAGE]", required=False, default="")
@click.option("--keys", help=f"Keys to play [{IDLE_KEYS}, on a level].")
@click.option("--expect", multiple=True, metavar="CONDITION", help="Say whether this holds.")
@click.option("--measure", multiple=True, metavar="GML", help="Print this value.")
@click.option("--run", "more", metavar="YAML", default="", help="More keys of a run, such as '{clip: bat/bite}'.")
@click.option("--subject", metavar="THING", default="", help="What words are about when they name nothing.")
@click.option("--claim", metavar="NAME", help="Play this claim of PAGE, by its id or its key's words.")
@click.option("--picture", type=PATH, metavar="FILE", help="Write the last frame as a PNG.")
@input_options
@json_option
def command(
    page: str,
    keys: str | None,
    expect: tuple[str, ...],
    measure: tuple[str, ...],
    more: str,
    subject: str,
    claim: str | None,
    picture: Path | None,
    options: Options,
    as_json: bool,
) -> None:
    """Play a level or one claim, and print what happened.

    LEVEL is a grid with spaces or new lines between its rows, a file that holds one, or a .yaml file with the keys of a
    run. The exit status is 1 if an expectation or the claim fails.
    """
    if claim is not None and (not page or keys or expect or measure or more or subject):
        raise click.UsageError("--claim takes a page, and no keys, expectations or measures")
    if not (page or more):
        raise click.UsageError("give a level, or a page and --claim")
    workspace = Workspace(options)
    if claim is not None:
        sys.exit(_try_claim(workspace, page, claim, picture, as_json))
    spec = _run(page, more, keys)
    tried = try_run(workspace, spec, measure, [*spec.expect, *expect], subject)
    happened = what_happens(workspace, tried.experiment, tried.run, picture) if tried.experiment.played else ()
    failed = any(status == "fail" for status, _ in tried.results)
    if as_json:
        results = [{"status": status or None, "text": line} for status, line in tried.results]
        print_json({"happened": list(happened), "results": results})
        sys.exit(int(failed))
    for line in happened:
        echo(inert(line))
    console = Console()
    for status, line in tried.results:
        console.line(coloured(f"{status:<10}", status) if status else "", line)
    if tried.results:
        console.print()
    sys.exit(int(failed))


def _run(level: str, more: str, keys: str | None) -> ControlSpec:
    is_file = os.path.isfile(level)
    if not is_file and level.endswith((".yaml", ".txt", ".lvl")):
        raise InputError(f"{level}: no such file")
    text = read_text(Path(level)) if is_file else level
    sources = [(level, text), ("--run", more)] if level.endswith(".yaml") else [("--run", more)]
    data: dict[str, Any] = {"level": "\n".join(text.split())} if text and len(sources) == 1 else {}
    for name, source in (pair for pair in sources if pair[1].strip()):
        yaml = parse_yaml("\n".join(map(masked, source.split("\n"))), name)
        if not isinstance(yaml.data, dict):
            raise InputError(f"{name}: expected the keys of a run, such as `level` and `keys`")
        own = validated(
            ControlSpec, unmasked(yaml.data), ValidatedFile(Path(name), source, ControlSpec.model_construct(), yaml), ()
        )
        data |= own.model_dump(by_alias=True, exclude_unset=True)
    if keys is not None or ("level" in data and not data.keys() & {"keys", "steps"}):
        data["keys"] = IDLE_KEYS if keys is None else keys
    return ControlSpec.model_validate(data)


def _try_claim(workspace: Workspace, page: str, name: str, picture: Path | None, as_json: bool) -> int:
    whole = Verification.of(workspace, [page])
    bound, known = whole.pages[0], dict[str, set[tuple[int | None, str]]]()
    for binding in bound.bindings:
        for claim in binding.entry.claims:
            for one in (claim.spec.id, *((claim.remarks.key, claim.remarks.item) if claim.remarks else ())):
                known.setdefault(plain(one), set()).add((binding.sentence, claim.spec.id))
    if not (found := known.get(plain(name))):
        raise InputError(f"{page}: no key or claim {name!r}{suggest(plain(name), known)}")
    ids, only = {claim for _, claim in found}, frozenset(index for index, _ in found if index is not None)
    bindings = tuple(
        replace(one, entry=replace(one.entry, claims=tuple(c for c in one.entry.claims if c.spec.id in ids)))
        for one in bound.bindings
        if any(claim.spec.id in ids for claim in one.entry.claims)
    )
    verification = replace(whole, pages=(replace(bound, bindings=bindings, only=only or None),))
    report = verification.report()
    verdicts = tuple(verdict for verdict in report.verdicts if verdict.id.partition(".")[0] in ids)
    report = replace(report, pages=(replace(report.pages[0], claims=verdicts),))
    runs = {run.verdict.id: run for run in showings(verification, report)}
    happened: list[str] = []
    for verdict in faults_first(run.verdict for run in runs.values())[:1]:
        happened += what_happens(workspace, runs[verdict.id].experiment, runs[verdict.id].deciding_run, picture)
    if as_json:
        print_json({"happened": happened, "report": report_data(report)})
    else:
        for line in happened:
            echo(inert(line))
        print_verdicts(report)
    return int(any(verdict.status in ("fail", "error") for verdict in verdicts))
