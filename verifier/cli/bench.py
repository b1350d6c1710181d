"""`wikiproof bench`: time the engine against a baseline runner."""

import platform
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean
from typing import Any

import click

from engine import Game, GMLError, InputError, Replay, format_replay, read_replay, write_atomic
from verifier.cli.options import json_option
from verifier.cli.output import words_aside
from verifier.game.build import Build
from verifier.game.gamefile import require_game
from verifier.game.profile import load_profile
from verifier.playback import bench
from verifier.playback.replay_files import fingerprint_path
from verifier.reports.json_report import print_json
from verifier.support.workers import usable_cores

_PATH = click.Path(path_type=Path)
LONGER = 10
SEEDS = 20


@click.command("bench")
@click.argument("replays", nargs=-1, required=True, type=_PATH, metavar="REPLAY...")
@click.option("--game", type=_PATH, metavar="FILE", help="The game's source.")
@click.option("--baseline", metavar="COMMAND", help="Plays {replay} on {game}.")
@click.option("--fingerprints", type=_PATH, metavar="DIR", help="Also time matching the fingerprints in this folder.")
@click.option("--baseline-fingerprint", metavar="COMMAND", help="Plays {replay} on {game} and matches {fingerprint}.")
@click.option("--level-room", "rooms", multiple=True, metavar="ROOM", help="Time generating this room. Repeatable.")
@click.option("--baseline-levels", metavar="COMMAND", help="Prints `level loads: N ms, ...` for {replay}.")
@click.option(
    "--probe", "probes", multiple=True, metavar="KIND:NAME", help="create, destroy, write or call. Repeatable."
)
@click.option("--rounds", type=click.IntRange(1), default=3, show_default=True, help="The quickest round counts.")
@json_option
def command(replays: tuple[Path, ...], game: Path | None, as_json: bool, **options: Any) -> None:
    """Time the engine against a baseline runner.

    The two run in turn, each on one core. Prints a Markdown table; a command that fails stops the benchmark.
    """
    if options["baseline_fingerprint"] and not options["fingerprints"]:
        raise click.UsageError("--baseline-fingerprint goes with --fingerprints")
    if options["baseline_levels"] and not options["rooms"]:
        raise click.UsageError("--baseline-levels goes with --level-room")
    table = _Table(Build.read(require_game(game)), {path: read_replay(path) for path in replays}, **options)
    machine = f"{platform.platform(terse=True)}, {usable_cores()} cores, Python {platform.python_version()}"
    with words_aside(as_json):
        _measure(table, machine)
    if as_json:
        rows = [dict(zip(("what", "engine", "compared_with", "ratio"), row, strict=True)) for row in table.rows]
        print_json({"machine": machine, "rows": rows})


def _measure(table: "_Table", machine: str) -> None:
    click.echo(f"{machine}\n")
    click.echo("| What | Engine | Compared with | Ratio |\n| --- | --- | --- | --- |")
    # Whole processes come first: on Linux, a child's peak memory is never reported below its parent's.
    table.whole_runs()
    table.growth()
    try:
        table.probing()
        table.levels()
    except GMLError as error:
        raise InputError(f"a run broke: {error}") from None


def _cost(usage: bench.Usage) -> str:
    return f"{usage.seconds:.2f} s" + (f", {usage.megabytes:.0f} MB" if usage.megabytes else "")


@dataclass(frozen=True)
class _Table:
    build: Build
    replays: dict[Path, Replay]
    baseline: str | None
    fingerprints: Path | None
    baseline_fingerprint: str | None
    rooms: tuple[str, ...]
    baseline_levels: str | None
    probes: tuple[str, ...]
    rounds: int
    rows: list[tuple[str, ...]] = field(default_factory=list)

    def _row(self, *cells: str) -> None:
        self.rows.append(cells)
        click.echo(f"| {' | '.join(cells)} |")

    def _engine(self, replay: Path, *options: str) -> list[str]:
        alone = "--no-cache", "--jobs", "1", "--game", str(self.build.path)
        return [sys.executable, "-m", "verifier", "replay", str(replay), *alone, *options]

    def _theirs(self, template: str | None, **paths: Path) -> list[list[str]]:
        return [bench.fill(template, {"game": self.build.path, **paths})] if template else []

    def whole_runs(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            write_atomic(short := Path(folder, "short.txt"), "frames 1\n")
            commands = self._engine(short), self._theirs(self.baseline, replay=short)
            bench.in_turn([commands[0], *commands[1]], 1)  # so that both have the game compiled
            self._race("Start-up, which every whole run below includes", *commands)
        for path, replay in self.replays.items():
            what = f"`{path.stem}`, {replay.frames:,} frames"
            self._race(what, self._engine(path), self._theirs(self.baseline, replay=path))
            if self.fingerprints:
                fingerprint = fingerprint_path(self.fingerprints, path.stem)
                theirs = self._theirs(self.baseline_fingerprint, replay=path, fingerprint=fingerprint)
                ours = self._engine(path, "--fingerprints", str(self.fingerprints))
                self._race(f"`{path.stem}` with its fingerprint", ours, theirs)

    def _race(self, what: str, ours: list[str], theirs: list[list[str]]) -> None:
        own, *other = bench.in_turn([ours, *theirs], self.rounds)
        if other:
            self._row(
                what, _cost(own), f"baseline: {_cost(other[0])}", f"{other[0].seconds / own.seconds:.2f}× as fast"
            )
        else:
            self._row(what, _cost(own), "", "")

    def growth(self) -> None:
        path, replay = min(self.replays.items(), key=lambda item: item[1].frames)
        with tempfile.TemporaryDirectory() as folder:
            write_atomic(longer := Path(folder, "longer.txt"), format_replay(bench.lengthened(replay, LONGER)))
            once, more = bench.in_turn([self._engine(path), self._engine(longer)], 1)
        ratios = f"{more.seconds / once.seconds:.1f}× the time"
        ratios += f", {more.megabytes / once.megabytes:.2f}× the memory" if once.megabytes else ""
        self._row(f"`{path.stem}` {LONGER} times as long", _cost(more), f"once: {_cost(once)}", ratios)

    def probing(self) -> None:
        profile, games = load_profile(), (self.build.game(), Game(self.build.program(), probed=True))
        bench.add_probes(games[1], self.probes)
        for path, replay in self.replays.items():
            runs = [[bench.play_seconds(game, profile, replay) for game in games] for _ in range(self.rounds)]
            plain, probed = (max(min(times), 1e-6) for times in zip(*runs, strict=True))
            what = f"`{path.stem}` with line coverage and {len(self.probes)} probes"
            self._row(what, f"{probed:.2f} s", f"plain: {plain:.2f} s", f"{probed / plain:.2f}× the time")

    def levels(self) -> None:
        if not self.rooms:
            return
        profile, game = load_profile(), Game(self.build.program(), probed=True)
        ours, theirs = list[float](), list[float]()
        for path, replay in self.replays.items():
            turns, baselines = [], []
            for _ in range(self.rounds):
                turns.append(bench.level_seconds(game, profile, replay, self.rooms, SEEDS))
                for baseline in self._theirs(self.baseline_levels, replay=path):
                    baselines.append(bench.reported_loads(bench.run_command(baseline)))
            ours += min(turns, key=sum)
            theirs += min(baselines, key=sum, default=[])
        if not ours:
            raise InputError(f"--level-room: no replay enters {' or '.join(self.rooms)}")
        own = max(mean(ours), 1e-6)
        compared = (f"baseline: {1 / mean(theirs):.1f}", f"{mean(theirs) / own:.2f}× as fast") if theirs else ("", "")
        self._row(
            f"Levels restored and generated a second, over {len(ours)} levels, ours with coverage",
            f"{1 / own:.1f}",
            *compared,
        )
