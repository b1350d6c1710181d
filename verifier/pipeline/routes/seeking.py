"""Plays a route on all cores, or takes a replay of the port's, and checks what it shows of the pages' claims."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace

from engine import InputError, Replay, parse_replay, suggest
from verifier.observe.observer import Observer
from verifier.observe.workspace import Workspace
from verifier.pipeline.routes.journey import Reached, RouteSeeker
from verifier.pipeline.routes.needs import Wanted, why_no_witness
from verifier.pipeline.routes.schema import RouteFile, RouteSpec, read_route
from verifier.pipeline.routes.witness_text import witness_text
from verifier.pipeline.routes.witnessing import Shown, Survey
from verifier.pipeline.verification import Verification
from verifier.port.evidence import why_unlike
from verifier.port.release import ReleaseCheck
from verifier.port.witnesses import BeginsSpec, Witnesses
from verifier.support.workers import WorkerDied, run_jobs, usable_cores


@dataclass(frozen=True, slots=True)
class Limits:
    """Seeds from 1 up, CPU seconds for each process, and megabytes of snapshots for all of them together."""

    seeds: int
    seconds: float
    megabytes: int


@dataclass(frozen=True, slots=True)
class Found:
    """`unplayed` are the legs that no search got through. `text` is the witness, if it shows what was asked for."""

    unplayed: list[str]
    cases: list[Shown]
    text: str


class WitnessSeeker:
    """Seeks what the pages' passing footnotes lack. With `claim`, a witness must add something to that claim."""

    def __init__(self, workspace: Workspace, pages: Sequence[str], claim: str | None = None) -> None:
        self._workspace, self._observer = workspace, Observer(workspace)
        wanted, self._required = _wanted(Verification.of(workspace, pages), self._observer, claim)
        self.needs = [need for one in wanted for need in one.needs()]
        self._counted = False

    def seek(self, route: str, limits: Limits) -> Found:
        """`route` is a route's name, or a replay's path in the checkout."""
        folders = self._workspace.library.scene_folders
        document = read_route(folders, None if "/" in route else route)
        spec = document.model
        way = spec.routes.get(route) or RouteSpec(about="a replay of the port's", begins=BeginsSpec(like=route))
        if way.begins:
            where = document.at("routes", route, "begins") if route in spec.routes else route[:200]
            start = Witnesses(folders, self._workspace.checkout).beginning(way.begins, where)
        else:
            start = replace(parse_replay(f"frames 1\n{spec.boot}", f"{document.at('boot')}: boot"), frames=0)
        self._count_known_witnesses()
        survey = Survey(self._observer.player.loaded, spec, self.needs)  # compiles the game before any worker starts
        ends = self._play(spec, way, start, limits) if way.legs else [Reached(0, start)]
        for reached in ends:
            survey.look_at(replace(reached, first=max(reached.first, start.frames if way.legs else 0)))
        cases = survey.kept
        enough = any(self._required in (None, one.span.experiment.key) for one in cases)
        like = way.begins.like if way.begins else ""
        return Found(
            way.legs[ends[0].legs :], cases, witness_text(way.about or route, like, start, cases) if enough else ""
        )

    def _play(self, spec: RouteFile, way: RouteSpec, start: Replay, limits: Limits) -> list[Reached]:
        """The replays that got furthest."""
        seeds = range(start.seed, start.seed + 1) if way.begins else range(1, limits.seeds + 1)
        workers = min(self._workspace.options.jobs or usable_cores(), len(seeds))
        memory, ends = limits.megabytes * 2**20 // workers, list[Reached]()
        seeker = RouteSeeker(self._observer.player, spec, way, start, limits.seconds, memory)
        searched = any(spec.legs[name].to for name in way.legs)
        with closing(run_jobs(seeker, [seeds[n::workers] for n in range(workers)], workers, "Seeking")) as results:
            for _, reached in results:
                if isinstance(reached, WorkerDied):
                    raise InputError(str(reached))
                ends += reached
                if searched and reached[0].legs == len(way.legs):
                    break
        furthest = max(one.legs for one in ends)
        return sorted((one for one in ends if one.legs == furthest), key=lambda one: one.replay.seed)

    def _count_known_witnesses(self) -> None:
        if self._counted:
            return
        self._counted = True
        check = ReleaseCheck(self._workspace, (need.wanted.experiment for need in self.needs), rehearsal=True)
        results = [one for job in check.port_runs(check.jobs, self._observer) for run in job for one in run.spans]
        for need in self.needs:
            experiment = need.wanted.experiment
            for result in (one for one in results if (one.key, one.case) == (experiment.key, need.case)):
                if result.engine and not why_unlike(experiment, result, need.rows):
                    need.take(result.engine)


def _wanted(verification: Verification, observer: Observer, name: str | None) -> tuple[list[Wanted], str | None]:
    """The experiments that a witness could show, and the key of the named claim's."""
    observations = verification.observe(observer)
    wanted: dict[str, Wanted] = {}
    keys: dict[str, str] = {}
    for bound, page, observed in zip(
        verification.pages, verification.judge(observations).pages, observations, strict=True
    ):
        claims = {claim.spec.id: claim for one in bound.bindings for claim in one.entry.claims if claim.experiment}
        for claim_id, claim in claims.items():
            assert claim.experiment
            keys[claim_id] = claim.experiment.key
            if claim_id == name and (reason := why_no_witness(claim.experiment)):
                raise InputError(f"no route can show `{name}`: {reason}")
            notes = [note.number for note in page.footnotes if note.status == "pass" and claim_id in note.claims]
            for part in (claim, *claim.controls) if notes or claim_id == name else ():
                if (experiment := part.experiment) and experiment.key in observed and not why_no_witness(experiment):
                    one = Wanted(claim_id, experiment, observed[experiment.key].observation)
                    cited = [bound.citations[note] for note in notes if part is claim]
                    wanted.setdefault(experiment.key, one).cite(cited)
    if name is not None and name not in keys:
        raise InputError(f"the page has no claim `{name[:100]}` that is played{suggest(name, keys)}")
    if not wanted:
        raise InputError("no staged claim of a passing footnote has `witness` conditions that tell its cases apart")
    return list(wanted.values()), None if name is None else keys[name]
