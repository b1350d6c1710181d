"""Finds the run behind each verdict, and shows one in a window."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

import engine
from engine import GMLError, InputError
from verifier.language.experiment import Experiment
from verifier.observe.observer import Observer
from verifier.observe.replay_windows import EvidenceMissing
from verifier.pipeline.verification import Verification
from verifier.runs.camera import one_more
from verifier.runs.replay_window import ReplayWindow
from verifier.verdicts import DecidingRun, Report, Verdict

LEAD_IN = 300
"""The frames shown before a verdict's first moment, when its run starts earlier still."""


@dataclass(frozen=True, slots=True)
class VerdictRun:
    slug: str
    verdict: Verdict
    deciding_run: DecidingRun
    experiment: Experiment
    replay_window: ReplayWindow | None


def showings(verification: Verification, report: Report) -> Iterator[VerdictRun]:
    """One for each verdict whose run can be played again here."""
    for bound, page in zip(verification.pages, report.pages, strict=True):
        claims = {c.spec.id: c for binding in bound.bindings for c in binding.entry.claims if c.experiment}
        for verdict in page.claims:
            if verdict.deciding_run and (experiment := claims[verdict.id.partition(".")[0]].experiment):
                try:
                    replay_window = verification.workspace.replay_windows.find(experiment.origin)
                except EvidenceMissing:  # it was recorded
                    continue
                yield VerdictRun(page.page.slug, verdict, verdict.deciding_run, experiment, replay_window)


def watch_run(verification: Verification, report: Report) -> None:
    """Shows the run of the report's worst verdict that has one. The window opens paused."""
    from verifier.reports.wording import faults_first
    from verifier.runs.rerun import play_again

    observer = Observer(verification.workspace)
    observer.player  # noqa: B018 - says first that there is no game
    found = {id(showing.verdict): showing for showing in showings(verification, report)}
    if not found:
        advice = "; its replay is in the port's repository, so give --checkout DIR"
        played = any(verdict.deciding_run for verdict in report.verdicts)
        raise InputError(f"there is no run to watch{advice if played else ': nothing here was played'}")
    engine.require_display()
    showing = found[id(faults_first(one.verdict for one in found.values())[0])]
    player = observer.player_of(showing.replay_window)
    game, replay_window, verdict = player.loaded.game, showing.replay_window, showing.verdict
    first = min((moment.frame for moment in verdict.timeline), default=showing.deciding_run.frame) - LEAD_IN
    try:
        if replay_window:
            deque(engine.play_shared(game, player.profile.shipped, [(replay_window.replay, replay_window.first)]), 0)
        frames = play_again(player.loaded, showing.experiment, replay_window, showing.deciding_run)
        if next(frames, False) is False:
            raise InputError(f"there is no run to watch: `{verdict.id}` is measured without playing a frame")
        while game.frame < first and next(frames, False) is None:
            pass
        title = f"{showing.slug}: {verdict.id}"
        if verdict.evidence == "port":
            title += " (the engine's run, not the port's)"
        engine.watch_window(game, chain(frames, one_more(game)), title, paused=True)
    except GMLError as error:
        raise InputError(f"`{verdict.id}` could not be shown: {error}") from None
