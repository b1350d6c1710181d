"""From pages to a report: bind, observe, judge."""

import shlex
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from engine import InputError, write_atomic
from verifier.claims.claim import Entry
from verifier.claims.phrased import phrased_in
from verifier.claims.recording import FOLDER, format_recording, make_recording
from verifier.judge.citations import line_count
from verifier.judge.conflicts import conflicts
from verifier.judge.page import PageJudge
from verifier.observe.bound import BoundPage, story_of
from verifier.observe.observer import Observed, Observer, Request
from verifier.observe.workspace import Workspace
from verifier.pages.model import Page
from verifier.pipeline.gathering import gather_pages, passed_over_notes
from verifier.pipeline.page_binding import Wanted, bind_page, earlier_recording
from verifier.verdicts import Release, Report, Subject

if TYPE_CHECKING:
    from verifier.port.port_run import PortRun
    from verifier.port.release import ReleaseCheck

Observations = list[dict[str, Observed]]
"""For each page, by experiment."""


@dataclass(frozen=True)
class Verification:
    """`unread` says which pages cannot be judged, and why. `passed_over` names the files that are no pages."""

    workspace: Workspace
    pages: tuple[BoundPage, ...]
    unread: tuple[str, ...] = ()
    passed_over: tuple[str, ...] = ()

    @classmethod
    def of(cls, workspace: Workspace, sources: Iterable[str] = (), wanted: Wanted | None = None) -> "Verification":
        """Reads pages and binds their claims. A recorded page's slug stands for its outline; no source, for all.

        `wanted` picks the sentences whose values are to get claims by their citations. A page that cannot be read or
        bound is an error here only if no other can be.
        """
        library, sources = workspace.library, list(sources)
        if (folder := workspace.options.claims) and not any(folder.glob("*.yaml")):
            raise InputError(f"{folder}: no claim files here; `wikiproof extract PAGE --claims {folder}` writes one")
        slugs = library.recorded()
        outlined = [name for name in sources if name in slugs and not Path(name).exists()] if sources else slugs
        if not sources and not slugs:
            raise InputError(f"{library.folders[0]}: no recorded pages here; give the pages to verify")
        files = [name for name in sources if name not in outlined]
        found = gather_pages(files, library, workspace.options.checkout, workspace.options.no_cache)
        bound: list[BoundPage] = []
        problems = list(found.problems)
        given: list[Page | str] = [*outlined, *found.pages]
        for page in given:
            try:
                bound.append(bind_page(workspace, page, wanted))
            except InputError as error:
                problems += error.problems
        if not bound:
            raise InputError(*dict.fromkeys(problems))
        return cls(workspace, tuple(bound), tuple(dict.fromkeys(problems)), passed_over_notes(found))

    @property
    def problems(self) -> list[str]:
        """Faults in single pages and claims. They are bad input, but the others are judged."""
        entries = [binding.entry for page in self.pages for binding in page.bindings]
        in_claims = [problem for entry in entries for claim in entry.claims for problem in claim.problems]
        return list(dict.fromkeys([*self.unread, *in_claims]))

    @cached_property
    def requests(self) -> list[Request]:
        return [request for page in self.pages for request in page.requests()]

    @cached_property
    def release_check(self) -> "ReleaseCheck | None":
        """None unless a release of the port is to be tried."""
        if not self.workspace.options.release:
            return None
        from verifier.port.release import ReleaseCheck

        return ReleaseCheck(self.workspace, (request.experiment for request in self.requests))

    def observe(self, observer: Observer | None = None) -> Observations:
        return self._by_page((observer or Observer(self.workspace)).observe(self.requests))

    def _by_page(self, observed: Iterable[Observed]) -> Observations:
        answers = iter(observed)
        observations: Observations = []
        for page in self.pages:
            found: dict[str, Observed] = {}
            for request, answer in zip(page.requests(), answers, strict=False):
                # A recording may serve one sentence and lack the files that another cites.
                if request.experiment.key not in found or answer.evidence != "recorded":
                    found[request.experiment.key] = answer
            observations.append(found)
        return observations

    def judge(self, observations: Observations, release: Release | None = None) -> Report:
        workspace, profile = self.workspace, self.workspace.profile
        shares = sum(_sampled_checks(binding.entry) for page in self.pages for binding in page.bindings)
        judges = [
            PageJudge(
                workspace, page, observed, shares, _Command(page.page.origin, workspace.options.words()), bool(release)
            )
            for page, observed in zip(self.pages, observations, strict=True)
        ]
        pages = [judge.verdict() for judge in judges]
        pages = [replace(p, warnings=(*p.warnings, *more)) for p, more in zip(pages, conflicts(judges), strict=True)]
        report = Report(
            Subject(profile.name, profile.version, profile.notice, workspace.modified, release), tuple(pages)
        )
        return replace(report, notes=tuple(self._notes(report)))

    def report(self, observer: Observer | None = None) -> Report:
        started = time.perf_counter()
        check, observer = self.release_check, observer or Observer(self.workspace)
        observed = observer.observe(self.requests)
        report = self.conclude(observed, check.port_runs(check.jobs, observer) if check else [])
        return replace(report, timings={"total": time.perf_counter() - started})

    def conclude(
        self,
        observed: Sequence[Observed],
        port_runs: Sequence[Sequence["PortRun"]],
        check: "ReleaseCheck | None" = None,
    ) -> Report:
        """Makes the report from an observation for each request, and the port's runs for each job of the check."""
        check, observations = check or self.release_check, self._by_page(observed)
        return self.judge(*check.conclude(observations, port_runs)) if check else self.judge(observations)

    def record(self, observations: Observations) -> list[Path]:
        """Writes a recording beside each page's claim file, or none if any would be incomplete."""
        workspace, texts = self.workspace, {}
        assert workspace.text
        count_lines = partial(line_count, workspace.text.sources)
        for bound, observed in zip(self.pages, observations, strict=True):
            page = bound.page
            claim_file = workspace.library.find(f"{page.slug}.yaml")
            if claim_file is None:
                raise InputError(f"{page.origin}: only a page with a claim file can be recorded")
            if any(binding.stale or not binding.entry.accepted for binding in bound.bindings):
                raise InputError(f"{page.origin}: not recorded, since it has stale claims")
            # A cited replay or clip that the checkout lacks has no story to record, and stays unchecked.
            runs = [
                (one.experiment.key, one.paths)
                for one in bound.requests()
                if not (
                    workspace.checkout and one.experiment.story and observed[one.experiment.key].observation.missing
                )
            ]
            for key, _ in runs:
                if cause := observed[key].observation.missing or observed[key].observation.broke:
                    raise InputError(f"{page.origin}: not recorded, since a run gave nothing: {cause}")
            kept = [(key, observed[key].observation, observed[key].replay_window, paths) for key, paths in runs]
            path = claim_file.parent / FOLDER / f"{page.slug}.json"
            earlier, phrased = earlier_recording(path), phrased_in(bound.bindings)
            recording = make_recording(page, workspace.identity, count_lines, kept, earlier, phrased)
            used = {key for key, _ in runs} | _claimed_experiments(workspace, page)
            used.update(story.key for story in map(story_of, recording.citations) if story)
            texts[path] = format_recording(recording.keeping(used))
        for path, text in texts.items():
            write_atomic(path, text)
        return list(texts)

    def _notes(self, report: Report) -> Iterable[str]:
        yield from (f"Error: {problem}" for problem in self.unread)
        yield from self.passed_over
        yield from self.workspace.library.notes()
        if outlines := [bound.page for bound in self.pages if bound.outline]:
            dates = ", ".join(sorted({page.date for page in outlines if page.date})) or "the day they were recorded"
            yield f"The pages are as they stood on {dates}. To check a current one: wikiproof verify FILE-OR-URL"
        if report.recorded:
            download = self.workspace.profile.download
            where = f" (the game is {download})" if download and not self.workspace.game else ""
            yield (
                "Verdicts marked `recorded` rest on recorded observations; those runs were not played here. "
                f"To play them: wikiproof verify --live --game FILE --checkout DIR{where}"
            )


def _claimed_experiments(workspace: Workspace, page: Page) -> set[str]:
    """The keys of a claim file's experiments, whichever wording each belongs to."""
    document = workspace.library.claim_file(page.slug)
    if document and document.model.format > 1:
        return workspace.library.keyed(document, page).experiments()
    entries = workspace.library.entries(document) if document else []
    return {claim.experiment.key for entry in entries for claim in entry.claims if claim.experiment}


def _sampled_checks(entry: Entry) -> int:
    return sum(
        len(claim.experiment.cases) * sum(expectation.odds for expectation in claim.expectations)
        for claim in entry.claims
        if claim.experiment and claim.experiment.method == "sampled"
    )


@dataclass(frozen=True, slots=True)
class _Command:
    page: str
    options: Sequence[str]

    def __call__(self, claim: str) -> str:
        return " ".join(["wikiproof check", shlex.quote(self.page), "--claim", claim, *self.options])
