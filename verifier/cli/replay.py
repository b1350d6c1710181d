"""`wikiproof replay`: play replays and clips, check their stories and fingerprints, and save or show a run."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from engine import InputError, Replay
from verifier.game.build import Build
from verifier.game.checkout import Checkout, checkout_around
from verifier.game.gamefile import NO_SETTINGS, cache_folder, find_game, require_game, settings_project
from verifier.game.profile import Profile, load_profile
from verifier.playback import replay_outputs
from verifier.playback.replay_files import list_files, read_task
from verifier.playback.replays import ReplayResult, ReplayTask, check_programs
from verifier.support.cache import Cache
from verifier.support.console import Console, coloured, dim

if TYPE_CHECKING:
    from verifier.verdicts import Status

_PATH, _FRAME = click.Path(path_type=Path), click.IntRange(0)
_UNMATCHABLE = "its fingerprint fits frame 0 in no encoding that we know, so it was not compared"
_NEEDS = {
    "fields": ("trace",),
    "at": ("picture", "map", "capture"),
    "first": ("clip", "watch"),
    "last": ("clip",),
    "zoom": ("picture", "map", "clip"),
    "paused": ("watch",),
    "seed": ("capture",),
}


@click.command("replay")
@click.argument("files", nargs=-1, type=_PATH, metavar="FILE...")
@click.option("--game", type=_PATH, metavar="FILE", help="The game's source.")
@click.option("--patch", type=_PATH, metavar="DIR", help="GML files to lay over the game's.")
@click.option("--fingerprints", type=_PATH, metavar="DIR", help="Match each replay against NAME.json in this folder.")
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="Worker processes.  [default: all cores]")
@click.option("--no-cache", is_flag=True, help="Play everything again.")
@click.option("--trace", type=_PATH, metavar="FILE", help="Write a JSON-lines trace, gzipped if FILE ends in .gz.")
@click.option("--fields", is_flag=True, help="Put each instance's own variables in the trace.")
@click.option("--picture", type=_PATH, metavar="PNG", help="Save a frame.")
@click.option("--map", type=_PATH, metavar="PNG", help="Save a map of the whole room.")
@click.option("--at", type=_FRAME, metavar="FRAME", help="The frame to save, or to capture from.  [default: the last]")
@click.option("--clip", type=_PATH, metavar="FILE", help="Save a lossless animation, as .webp or .png.")
@click.option("--from", "first", type=_FRAME, metavar="FRAME", help="The first frame of the clip, or to watch.")
@click.option("--to", "last", type=_FRAME, metavar="FRAME", help="The last frame of the clip.")
@click.option("--zoom", type=click.IntRange(1, 4), metavar="N", help="Saved pixels for each of the game's, 1 to 4.")
@click.option("--watch", is_flag=True, help="Show the run in a window.")
@click.option("--paused", is_flag=True, help="Open the window paused.")
@click.option("--capture", type=_PATH, metavar="OUT", help="Play by hand, going on from FILE if given; save a replay.")
@click.option("--seed", type=click.IntRange(-(1 << 31), (1 << 31) - 1), metavar="N", help="The seed of a new capture.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, for other programs.")
@click.pass_context
def command(context: click.Context, /, files: tuple[Path, ...], **options: Any) -> None:
    """Play replays, and check their stories and fingerprints.

    FILE is a replay, a clip spec (.toml), a folder of them, or a checkout of the port.
    """
    paths = list_files(files)
    outputs = replay_outputs.Outputs(**{name: options[name] for name in replay_outputs.Outputs.__annotations__})
    _check_usage(context, paths, outputs)
    profile = load_profile()
    game = require_game(find_game(options["game"]) or _checkouts_game(paths))
    builds = {False: Build.read(game, options["patch"])}
    if settings := settings_project(game, profile):
        builds[True] = Build.read(settings)
    if options["capture"]:
        start = _start(paths, profile, options["at"], options["seed"])
        result = replay_outputs.capture(_build_of(start, builds).game(), profile, start.replay, options["capture"])
        _report([result], [])
    # A checkout's fingerprints are of the game as its author made it, so a patch is not held to them unasked.
    plain = not (options["watch"] or outputs.files or options["patch"])
    tasks, refused = _read(paths, profile, options["fingerprints"], own=plain)
    if not tasks:
        raise InputError(*refused)
    if options["watch"]:
        shown = _build_of(tasks[0], builds).game()
        if seen := replay_outputs.watch(shown, profile, tasks[0], options["first"], options["paused"]):
            _report([seen], [])
        click.echo(f"Closed after {shown.frame:,} frames, so the story was not judged.")
    elif outputs.files:
        _report([replay_outputs.save(_build_of(tasks[0], builds).game(), profile, tasks[0], outputs)], [])
    else:
        cache = None if options["no_cache"] else Cache(cache_folder())
        playable = [task for task in tasks if task.of_settings in builds]
        results = check_programs(playable, builds, profile, cache, options["jobs"])
        notes = [(task.name, NO_SETTINGS) for task in tasks if task.of_settings not in builds]
        if not options["fingerprints"]:
            notes += [(result.name, _UNMATCHABLE) for result in results if result.unmatchable]
            results = [replace(result, match=None) if result.unmatchable else result for result in results]
        _report(results, refused, notes)


def _checkouts_game(paths: list[Path]) -> Path | None:
    root = checkout_around(paths[0]) if paths else None
    return Checkout(root).game() if root else None


def _build_of(task: ReplayTask, builds: dict[bool, Build]) -> Build:
    if task.of_settings not in builds:
        raise InputError(f"{task.name}: {NO_SETTINGS}")
    return builds[task.of_settings]


def _check_usage(context: click.Context, paths: list[Path], outputs: replay_outputs.Outputs) -> None:
    given = {name for name, value in context.params.items() if value is not None and value is not False}
    flags = {option.name: option.opts[0] for option in context.command.params}
    for name, needed in _NEEDS.items():
        if name in given and given.isdisjoint(needed):
            raise click.UsageError(f"{flags[name]} goes with {' or '.join(flags[other] for other in needed)}")
    modes = [flags[name] for name in ("watch", "capture") if name in given]
    if outputs.files:
        modes.append("saving files")
    if len(modes) > 1:
        raise click.UsageError(f"{modes[0]} and {modes[1]} cannot be combined")
    if modes and len(paths) > 1:
        raise click.UsageError(f"{modes[0]} takes one replay, not {len(paths)}")
    if not (paths or "capture" in given):
        raise click.UsageError("give a replay, a clip spec or a folder")
    if paths and "seed" in given:
        raise click.UsageError("give --seed or a replay to go on from, not both")
    if "capture" in given and context.params["capture"].exists():
        raise InputError(f"{context.params['capture']}: this file exists, and a capture never replaces one")
    if "fingerprints" in given and not context.params["fingerprints"].is_dir():
        raise InputError(f"{context.params['fingerprints']}: no such folder of fingerprints")
    written = [path.resolve() for path in outputs.files]
    if len({*written, *(path.resolve() for path in paths[:1])}) < len(written) + len(paths[:1]):
        raise click.UsageError("give the replay and each file to be saved a name of its own")


def _start(paths: list[Path], profile: Profile, at: int | None, seed: int | None) -> ReplayTask:
    if not paths:
        return ReplayTask("", Replay(seed or 0, at or 0))
    task = read_task(paths[0], profile)
    return task if at is None else replace(task, replay=replace(task.replay, frames=at))


def _read(
    paths: list[Path], profile: Profile, fingerprints: Path | None, own: bool
) -> tuple[list[ReplayTask], list[str]]:
    """One bad file does not stop the others."""
    tasks, refused = [], list[str]()
    for path in paths:
        try:
            task = read_task(path, profile, fingerprints, own)
            if not task.frames:
                raise InputError(f"{path}: this replay has no frames to play; give it a `frames N` line or an event")
            tasks.append(task)
        except InputError as error:
            refused += error.problems
    return tasks, refused


def _report(results: list[ReplayResult], refused: list[str], unchecked: Sequence[tuple[str, str]] = ()) -> None:
    """Prints the results, and exits. `unchecked` has a file's name and the reason, for all that was not looked at."""
    played = [result for result in results if not result.refused]
    if click.get_current_context().params["as_json"]:
        from verifier.reports.json_report import print_json

        replays = [
            {"replay": one.name, "status": _status(one), "frames": one.frames, "problems": one.problems}
            for one in played
        ]
        print_json({"replays": replays, "unchecked": [{"replay": name, "reason": why} for name, why in unchecked]})
    else:
        _print(played, unchecked)
    if refused := refused + [problem for result in results for problem in result.refused]:
        raise InputError(*refused)
    sys.exit(0 if all(result.holds for result in results) else 1)


def _status(result: ReplayResult) -> "Status":
    return "error" if result.error else "pass" if result.holds else "fail"


def _print(played: Sequence[ReplayResult], unchecked: Sequence[tuple[str, str]]) -> None:
    console = Console()
    for result in played:
        status = _status(result)
        console.line(coloured(status.ljust(6), status), result.name, "  ", dim(_checked(result)))
        for problem in result.problems:
            console.line("        ", problem)
    for name, reason in unchecked:
        console.line(coloured("unchecked", "unchecked"), " ", name, "  ", dim(reason))
    if len(played) > 1:
        console.line(_totals(played))
    if played or unchecked:
        console.print()


def _checked(result: ReplayResult) -> str:
    parts = [f"{result.frames:,} frame{'' if result.frames == 1 else 's'}"]
    if result.facts:
        parts.append(f"{sum(fact.holds for fact in result.facts)} of {len(result.facts)} facts hold")
    elif not result.error:
        parts.append("no story")
    if result.match and not result.match.problem:
        parts.append(f"fingerprint matches (encoding {result.match.encoding})")
    return ", ".join(parts)


def _totals(results: Sequence[ReplayResult]) -> str:
    stories = [all(fact.holds for fact in result.facts) for result in results if result.facts]
    matches = [not result.match.problem for result in results if result.match]
    parts = [f"{sum(result.holds for result in results)} of {len(results)} pass"]
    if stories:
        parts.append(f"{sum(stories)} of {len(stories)} stories hold")
    if matches:
        parts.append(f"{sum(matches)} of {len(matches)} fingerprints match")
    return "; ".join(parts)
