"""Plays one run that an editor is trying out, and says what happened in it."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import engine
from engine import GMLError, InputError, write_atomic
from verifier.claims.keyed.expect import Reader
from verifier.claims.schema import RunSpec
from verifier.judge.checks import outcomes
from verifier.language.experiment import Experiment
from verifier.language.observation import shown
from verifier.observe.observer import Observer, Request
from verifier.observe.workspace import Workspace
from verifier.pipeline.happenings import Happenings
from verifier.runs import camera
from verifier.runs.rerun import play_again
from verifier.verdicts import DecidingRun

MOST_ROWS = 20
_SHARES = 100


@dataclass(frozen=True, slots=True)
class Tried:
    """`results` has a status, or nothing for a measure, and a line. `run` is the one to look at."""

    experiment: Experiment
    run: DecidingRun
    results: tuple[tuple[str, str], ...]


def try_run(workspace: Workspace, spec: RunSpec, measures: Sequence[str], expect: Sequence[Any], thing: str) -> Tried:
    """`thing` is what words are about when they name nothing."""
    things, scenes = workspace.library.facts.things, workspace.library.scenes()
    labels: Mapping[str, str] = {name: name for name in spec.measure} | {f"m{n}_": m for n, m in enumerate(measures)}
    named = spec.measure | {f"m{n}_": text for n, text in enumerate(measures)}
    search = spec.search.for_ if spec.search else ""
    reader = Reader(named, spec.each.keys(), scenes.functions.keys(), (), workspace.profile, search=search)
    expectations = reader.expectations(expect)
    if spec.search:
        spec = spec.model_copy(
            update={"search": spec.search.model_copy(update={"until": reader.condition(spec.search.until)})}
        )
    subject = next(iter(things.named(thing).spec.objects), None) if thing else None
    run = spec.model_copy(update={"measure": reader.measures or {"_steps": "count(frames())"}})
    experiment = scenes.experiment(run, subject, things.objects_by_name())
    observation = Observer(workspace).observe([Request(experiment)])[0].observation
    if cause := observation.missing or observation.broke:
        raise InputError(cause)
    results = []
    for row in observation.rows[:MOST_ROWS]:
        case = ", ".join(f"{name} = {shown(value)}" for name, value in row.case.items())
        note = ", ".join(filter(None, [case, f"{row.runs:,} runs" if row.runs > 1 else ""]))
        for name, label in [*([(search, search)] if search else []), *labels.items()]:
            results.append(("", f"{label} = {shown(row.values[name])}" + (f" ({note})" if note else "")))
    try:
        judged = [found for one in expectations for found in outcomes(one, experiment, observation.rows, {}, _SHARES)]
    except GMLError as error:
        raise InputError(error.cause) from None
    for found in judged:
        status = "unchecked" if found.check.holds is None else "pass" if found.check.holds else "fail"
        results.append((status, f"{found.check.text}: {found.reason.partition('; ')[2]}"))
    row = next((found.row for found in judged if found.check.holds is False), observation.rows[0])
    return Tried(experiment, DecidingRun(tuple(row.case.items()), row.seed, row.forced, row.frame), tuple(results))


def what_happens(workspace: Workspace, experiment: Experiment, run: DecidingRun, picture: Path | None) -> Iterator[str]:
    """The picture is of the run's last frame."""
    replay_window = workspace.replay_windows.find(experiment.origin)
    player = Observer(workspace).player_of(replay_window)
    game = player.loaded.game
    names = {kind: thing.name for kind, thing in workspace.library.facts.things.by_object.items()}
    try:
        if replay_window:
            deque(engine.play_shared(game, player.profile.shipped, [(replay_window.replay, replay_window.first)]), 0)
        frames = play_again(player.loaded, experiment, replay_window, run)
        yield from Happenings(game, workspace.profile.watched, names).told(frames)
    except GMLError as error:
        raise InputError(f"the run broke: {error}") from None
    if picture:
        pictured = camera.PicturedRun(experiment, replay_window, run, {"end": camera.PictureRequest(game.frame - 1)})
        if not (still := camera.draw_pictures(player, [pictured])["end"].still):
            raise InputError("this run cannot be drawn")
        write_atomic(picture, still)
        yield f"Wrote {picture}"
