"""Plants each one-line bug of a table in a stand-in for the port, and says whether its footnote stays verified.

    python -m tests.benchmarks.planted_bugs SHARED [TABLE] [--most N] [--store DIR]

The table is as in game_changes.py, with the footnote numbers of SHARED/wiki/*.txt. The bugs of planted_bugs.tsv were
written by a model that saw the pages and the game, and no claim or witness. A bug whose footnote is not on a sound
release is passed over. A trial judges only the sentences that cite its footnote, so it plays only their replays.
With --store, the port is storing_port.py, which gives the same traces sooner once a sound run has filled that folder.
"""

import argparse
import tempfile
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from tests.benchmarks.game_changes import read_changes, write_patch
from tests.verifier.port.cave import command, stand_in
from verifier.language.observation import lines_within
from verifier.observe.bound import notes_of
from verifier.observe.observer import Observer
from verifier.observe.workspace import Options, Workspace
from verifier.pipeline.verification import Verification
from verifier.port.release import ReleaseCheck

TABLE = Path(__file__).with_name("planted_bugs.tsv")


def outcome(report, number):
    """Whether the footnote is verified, its status, and the exit status."""
    (note,) = (note for note in report.pages[0].footnotes if note.number == number)
    return note.status == "pass" and bool(note.on_release), note.status, report.exit_status()


def runs_line(port_runs, change):
    """Whether the engine ran the changed line in a job's replays. Of a cited replay it is not known, so it may have."""
    line, seen = int(change["line"]), [span.engine for run in port_runs for span in run.spans]
    return any(one is None or lines_within(one.ran.get(change["path"], ""), line, line) for one in seen)


def trial(plain, bound, change, port):
    """None if the footnote is not verified against a sound port.

    The replays that run the line are played first, from the shortest. The rest count as agreeing once both the
    footnote and the exit status show the bug, since no further replay could hide it again.
    """
    number, observer = int(change["footnote"]), Observer(plain)
    only = frozenset(index for index, sentence in bound.sentences.items() if number in notes_of(sentence))
    if not only:
        return None
    verification = Verification(plain, (replace(bound, only=only),))
    observed, experiments = observer.observe(verification.requests), [one.experiment for one in verification.requests]
    sound = ReleaseCheck(plain, experiments, rehearsal=True)
    runs = sound.port_runs(sound.jobs, observer)
    if (found := outcome(verification.conclude(observed, runs, sound), number)) != (True, "pass", 0):
        return None
    with tempfile.TemporaryDirectory() as folder:
        write_patch(plain.text.sources, change, Path(folder))
        check = ReleaseCheck(Workspace(replace(plain.options, port=port("--patch", folder))), experiments)
        jobs = sorted(enumerate(check.jobs), key=lambda one: (not runs_line(runs[one[0]], change), one[1].frames))
        for place, job in jobs:
            (runs[place],) = check.port_runs([job], observer)
            if broke := [run.agreement.problem for run in runs[place] if run.agreement.broke]:
                print(f"  {job.name} broke: {broke[0]}")
            found = verified, _, exit_status = outcome(verification.conclude(observed, runs, check), number)
            if exit_status and not verified:
                break
    return found


def outcomes(changes, shared, port=stand_in):
    """Each change that was tried, with its outcome."""
    plain = Workspace(Options(checkout=shared / "port", live=True, jobs=1))
    for change in changes:
        (bound,) = Verification.of(plain, [str(shared / f"wiki/{change['page']}.txt")]).pages
        if found := trial(plain, bound, change, port):
            yield change, found


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("shared", type=Path)
    parser.add_argument("table", type=Path, nargs="?", default=TABLE)
    parser.add_argument("--most", type=int, help="stop after this many trials")
    parser.add_argument("--store", type=Path, help="the folder of storing_port.py")
    given = parser.parse_args()
    port = partial(command, TABLE.with_name("storing_port.py"), "--store", given.store) if given.store else stand_in
    counts, trials = Counter(), outcomes(read_changes(given.table), given.shared, port)
    for change, (verified, status, code) in islice(trials, given.most):
        counts.update(tried=1, verified=int(verified), exits=code)
        said = "VERIFIED" if verified else "not on the release" if status == "pass" else status
        print(f"{change['page']} {change['footnote']}: {said}, exit status {code}. {change['effect']}", flush=True)
    print(
        f"Of {counts['tried']} bugs, {counts['verified']} leave their footnote verified "
        f"and {counts['exits']} give exit status 1."
    )


if __name__ == "__main__":
    main()
