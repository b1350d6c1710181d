"""Finds the run behind each verdict, and shows one in a window."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

import engine
from engine import GMLError, InputError
from verifier.camera import one_more
from verifier.observe.experiment import Experiment
from verifier.observe.observer import Observer
from verifier.observe.tapes import Absent, Tape
from verifier.verdicts import Report, Verdict, Witness
from verifier.verification import Verification

LEAD_IN = 300
"""The frames shown before a verdict's first moment, when its run starts earlier still."""


@dataclass(frozen=True, slots=True)
class Showing:
    slug: str
    verdict: Verdict
    witness: Witness
    experiment: Experiment
    tape: Tape | None


def showings(verification: Verification, report: Report) -> Iterator[Showing]:
    """One for each verdict whose run can be played again here."""
    for bound, page in zip(verification.pages, report.pages, strict=True):
        claims = {c.spec.id: c for binding in bound.bindings for c in binding.entry.claims if c.experiment}
        for verdict in page.claims:
            if verdict.witness and (experiment := claims[verdict.id.partition(".")[0]].experiment):
                try:
                    tape = verification.inputs.tapes.find(experiment.origin)
                except Absent:  # it was recorded
                    continue
                yield Showing(page.page.slug, verdict, verdict.witness, experiment, tape)


def watch_run(verification: Verification, report: Report) -> None:
    """Shows the run of the report's worst verdict that has one. The window opens paused."""
    from verifier.observe.witness import play_again
    from verifier.reports.wording import faults_first

    observer = Observer(verification.inputs)
    observer.player  # noqa: B018 - says first that there is no game
    found = {id(showing.verdict): showing for showing in showings(verification, report)}
    if not found:
        advice = "; its replay is in the port's repository, so give --checkout DIR"
        played = any(verdict.witness for verdict in report.verdicts)
        raise InputError(f"there is no run to watch{advice if played else ': nothing here was played'}")
    engine.require_display()
    showing = found[id(faults_first(one.verdict for one in found.values())[0])]
    player = observer.player_of(showing.tape)
    game, tape, verdict = player.theatre.game, showing.tape, showing.verdict
    first = min((moment.frame for moment in verdict.timeline), default=showing.witness.frame) - LEAD_IN
    try:
        if tape:
            deque(engine.play_shared(game, player.profile.shipped, [(tape.replay, tape.first)]), 0)
        frames = play_again(player.theatre, showing.experiment, tape, showing.witness)
        if next(frames, False) is False:
            raise InputError(f"there is no run to watch: `{verdict.id}` is measured without playing a frame")
        while game.frame < first and next(frames, False) is None:
            pass
        title = f"{showing.slug}: {verdict.id}" + " (the engine's run, not the port's)" * (verdict.evidence == "port")
        engine.watch_window(game, chain(frames, one_more(game)), title, paused=True)
    except GMLError as error:
        raise InputError(f"`{verdict.id}` could not be shown: {error}") from None
