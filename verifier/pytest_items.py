"""A claim file as pytest sees it: one test for each claim."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from engine import InputError
from verifier.claims.claim import Claim
from verifier.claims.library import Library
from verifier.observe.bound import BoundPage
from verifier.observe.workspace import Options, Workspace
from verifier.pages import read_page, read_pages
from verifier.pages.model import Page
from verifier.pipeline.config import Config, find_config
from verifier.pipeline.page_binding import bind_page
from verifier.pipeline.verification import Verification
from verifier.reports import wording
from verifier.support.console import inert
from verifier.verdicts import Verdict

_PAGES = pytest.StashKey[list[Page]]()


class ClaimFileTests(pytest.File):
    def collect(self) -> Iterator["ClaimItem"]:
        self._verdicts: dict[str, list[Verdict]] = {}
        try:
            library = Library.open(self.path.parent)
            document = library.claim_file(self.path.stem)
            if document and document.model.format > 1:
                items = library.keyed(document, Page(self.path.stem, "", "", (), ())).items
                claims = [claim for target in items.targets for claim in items.placeholders(target)]
            else:
                claims = [claim for entry in (library.entries(document) if document else []) for claim in entry.claims]
        except InputError as error:
            raise self.CollectError(str(error)) from None
        for claim in claims:
            yield ClaimItem.from_parent(self, name=claim.spec.id, claim=claim)

    def verdicts(self, name: str) -> list[Verdict]:
        """The claim's own, then any fault in the citations of its footnotes."""
        if name not in self._verdicts:
            # Claims are judged together so that they share runs. An xdist worker does not know which it will be given.
            chosen = [item.name for item in self.session.items if item.parent is self]
            self._judge({name} if self._is_worker else {name, *chosen})
        return self._verdicts[name]

    @property
    def _is_worker(self) -> bool:
        return hasattr(self.config, "workerinput")

    @cached_property
    def _defaults(self) -> Config | None:
        return find_config(self.path.parent)

    @cached_property
    def _workspace(self) -> Workspace:
        given = {name: self.config.getoption(f"wikiproof_{name}") for name in ("game", "checkout", "patch", "live")}
        if defaults := self._defaults:
            given |= {
                "game": given["game"] or defaults.default_game,
                "checkout": given["checkout"] or defaults.checkout,
            }
        options = Options(**given, claims=self.path.parent, jobs=1 if self._is_worker else None)
        return Workspace(options.for_pages(self.config.getoption("wikiproof_page")))

    @cached_property
    def _bound(self) -> BoundPage:
        slug, stash = self.path.stem, self.config.stash
        if _PAGES not in stash:
            stash[_PAGES] = read_pages(self.config.getoption("wikiproof_page"), self._workspace.options.checkout)
        page = next((page for page in stash[_PAGES] if page.slug == slug), None)
        if page is None and (defaults := self._defaults) and defaults.pages:
            if (file := defaults.page_files().get(slug)) is None:
                raise InputError(f"{self.path}: the pages that {defaults.path} names have none called `{slug}`")
            page = read_page(str(file), self._workspace.options.checkout)
        if page is None and slug not in self._workspace.library.recorded():
            raise InputError(f"{self.path}: `{slug}` has no recording, so give its page with --wikiproof-page")
        return bind_page(self._workspace, page or slug)

    def _judge(self, names: set[str]) -> None:
        bound = self._bound
        bindings = [one for one in bound.bindings if any(_item_of(claim) in names for claim in one.entry.claims)]
        sentences = {binding.sentence for binding in bindings}
        # What belongs to no sentence is reported only with the whole page.
        only = None if None in sentences else frozenset(index for index in sentences if index is not None)
        found = Verification(self._workspace, (replace(bound, only=only),)).report().verdicts
        written = {claim.spec.id: _item_of(claim) for binding in bound.bindings for claim in binding.entry.claims}
        for name in names:
            own = [verdict for verdict in found if written.get(verdict.id.partition(".")[0]) == name]
            notes, places = {note for one in own for note in one.footnotes}, {None, *(one.sentence for one in own)}
            self._verdicts[name] = own + [
                verdict
                for verdict in found
                if verdict.id.partition(".")[0] not in written and verdict.status in wording.WRONG
                if verdict.sentence in places and notes.intersection(verdict.footnotes)
            ]


class ClaimItem(pytest.Item):
    """A known mistake is an expected failure, and an unchecked claim is skipped."""

    parent: ClaimFileTests

    def __init__(self, *, claim: Claim, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._line = int(claim.source.rpartition(":")[2])

    def runtest(self) -> None:
        try:
            verdicts = wording.faults_first(self.parent.verdicts(self.name))
        except InputError as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        if not verdicts:
            pytest.skip("its sentence is optional, and not on this page")
        open_ones = [verdict for verdict in verdicts if verdict.status != "pass"]
        if not open_ones:
            return
        worst = open_ones[0]
        if wording.is_new_fault(worst) or self.config.getoption("wikiproof_strict"):
            lines = [line for one in open_ones for line in (_told(one), f"  $ {one.command}")]
            pytest.fail("\n".join(map(inert, lines)), pytrace=False)
        if wording.is_known(worst):
            pytest.xfail(inert(_told(worst)))
        pytest.skip(inert(_told(worst)))

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._line - 1, f"claim {self.name}"


def _item_of(claim: Claim) -> str:
    """The name of its test. One statement may stand for several claims."""
    return claim.remarks.item if claim.remarks and claim.remarks.item else claim.spec.id


def _told(verdict: Verdict) -> str:
    return f"{wording.status_text(verdict)}, {wording.notes_text(verdict.footnotes)}: {verdict.reason}"
