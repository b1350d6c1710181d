"""The report's pictures: which verdicts get one, and of which frame. They are cached, and drawn in workers."""

from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping
from dataclasses import astuple, replace
from functools import partial

import engine
from verifier.language import gml
from verifier.language.observation import shown
from verifier.observe.observer import Observer
from verifier.observe.workspace import Workspace
from verifier.pipeline.showing import VerdictRun, showings
from verifier.pipeline.verification import Verification
from verifier.reports import Picture
from verifier.runs import camera
from verifier.runs.camera import PicturedRun, PictureRequest, RunImages
from verifier.support.cache import code_digest, digest
from verifier.verdicts import Report

RUNS_A_JOB = 8


def draw_pictures(verification: Verification, report: Report) -> dict[tuple[str, str], Picture]:
    """By page slug and claim id. A recorded verdict has none, since nothing was played for it."""
    workspace = verification.workspace
    live = _chosen([one for one in showings(verification, report) if one.verdict.evidence != "recorded"])
    drawing = digest(workspace.identity, code_digest("pipeline")) if live else ""
    keys = [digest("picture", drawing, _run_key(one), astuple(_request(one))) for one in live]
    by_key, images = dict(zip(keys, live, strict=True)), dict[str, RunImages]()
    for key in () if workspace.options.no_cache else by_key:
        if kept := workspace.cache.get(key):
            images[key] = RunImages(kept[0], b64decode(kept[1]), b64decode(kept[2]))
    programs: dict[bool, dict[str, VerdictRun]] = {}
    for key, one in by_key.items():
        if key not in images:
            programs.setdefault(bool(one.replay_window and one.replay_window.settings), {})[key] = one
    for key, new in (drawn for wanted in programs.values() for drawn in _draw(workspace, wanted)):
        images[key] = new
        workspace.cache.put(key, [new.what, b64encode(new.still).decode(), b64encode(new.clip).decode()])
    return {
        (one.slug, one.verdict.id): Picture(found.still, found.clip or None, _caption(one, found.what))
        for key, one in zip(keys, live, strict=True)
        if (found := images.get(key)) and found.still
    }


def _chosen(found: list[VerdictRun]) -> list[VerdictRun]:
    """Playing a run again is most of a picture's cost. One that only passes is played for what has no picture yet."""
    runs, pictured = set[str](), set[tuple[str, str]]()
    keyed = [(_run_key(one), one) for one in found]
    for run, one in sorted(
        keyed, key=lambda pair: (pair[1].verdict.status == "pass", pair[1].replay_window is not None)
    ):
        places = [f"footnote {n}" for n in one.verdict.footnotes] or [f"sentence {one.verdict.sentence}"]
        wanted = {(one.slug, place) for place in places}
        if one.verdict.status != "pass" or run in runs or not pictured.issuperset(wanted):
            runs.add(run)
            pictured.update(wanted)
    return [one for run, one in keyed if run in runs]


def _draw(workspace: Workspace, wanted: Mapping[str, VerdictRun]) -> Iterator[tuple[str, RunImages]]:
    """`wanted` are runs of one program."""
    from verifier.support.workers import WorkerDied, run_jobs

    runs: dict[str, PicturedRun] = {}
    for key, one in wanted.items():
        run = runs.setdefault(_run_key(one), PicturedRun(one.experiment, one.replay_window, one.deciding_run, {}))
        run.requests[key] = _request(one)
    on_replays = [pictured for pictured in runs.values() if pictured.replay_window]
    jobs = [
        [on_replays[number] for number in group]
        for group in engine.share_groups([pictured.start for pictured in on_replays])
    ]
    jobs.sort(key=lambda job: -max(pictured.start[1] for pictured in job))
    scenes = [pictured for pictured in runs.values() if not pictured.replay_window]
    jobs += (scenes[start : start + RUNS_A_JOB] for start in range(0, len(scenes), RUNS_A_JOB))
    player = Observer(workspace).player_of(jobs[0][0].replay_window)
    for _, found in run_jobs(partial(camera.draw_pictures, player), jobs, workspace.options.jobs, "Drawing"):
        if not isinstance(found, WorkerDied):
            yield from found.items()


def _run_key(showing: VerdictRun) -> str:
    """Equal for two verdicts that rest on the very same run."""
    experiment, deciding_run = showing.experiment, showing.deciding_run
    run = replace(experiment, given=experiment.given | dict(deciding_run.case), each={}, seeds=0, measures={})
    return digest(
        run.key, showing.replay_window and showing.replay_window.digest, deciding_run.seed, deciding_run.forced
    )


def _request(showing: VerdictRun) -> PictureRequest:
    deciding_run, experiment = showing.deciding_run, showing.experiment
    if not deciding_run.layout:
        return PictureRequest(deciding_run.frame, clip=showing.verdict.status == "fail")
    measures = map(gml.expression, experiment.measures.values())
    names = {gml.bare(part) for measure in measures for part in engine.syntax.walk(measure)}
    return PictureRequest(deciding_run.frame, map=True, marked=tuple(sorted(names - {""})))


def _caption(showing: VerdictRun, what: str) -> str:
    deciding_run, origin = showing.deciding_run, showing.experiment.origin
    details = [f"{origin.kind} {origin.name}"] if showing.replay_window else []
    if deciding_run.seed:
        details.append(f"seed {deciding_run.seed}")
    details += [f"{name} = {shown(value)}" for name, value in deciding_run.case]
    caption = f"{what} ({', '.join(details)})." if details else f"{what}."
    if showing.verdict.evidence == "port":
        caption += " This is the engine's run, not the port's."
    return caption
