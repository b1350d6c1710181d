"""`verify --changed`: the pages that a change touches, and their verdicts before it."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from engine import InputError, read_text
from verifier.claims.library import PROFILE
from verifier.claims.recording import FOLDER
from verifier.game.checkout import _PARTS as PARTS
from verifier.language.experiment import Origin
from verifier.observe.replay_windows import EvidenceMissing
from verifier.observe.workspace import Workspace
from verifier.pages.model import Citation, Page
from verifier.pages.page_data import STATS
from verifier.pages.sources import find_pages, read_page
from verifier.pipeline.git import Revision
from verifier.pipeline.page_binding import Wanted
from verifier.pipeline.verification import Verification
from verifier.verdicts import PageVerdict, Report, Verdict


@dataclass(frozen=True, slots=True)
class ChangedPages:
    """`sources` are the pages to check now. `before` is their report at the revision, if any was there."""

    sources: tuple[str, ...]
    before: Report | None = None


def find_change(workspace: Workspace, sources: Sequence[str], name: str, wanted: Wanted | None) -> ChangedPages:
    """With no sources, a checkout's own pages are looked at. Its stats are, whenever they differ."""
    checkout = workspace.options.checkout
    sources = list(sources) or ([str(checkout / "site/content/wiki")] if checkout else [])
    if not sources or (absent := [source for source in sources if not os.path.exists(source)]):
        which = f"{absent[0]} is no file or folder; " if sources else ""
        raise InputError(f"{which}--changed takes pages in a git checkout: give them, or run `wikiproof init` there")
    revision = Revision.find(Path(sources[0]), name)
    with TemporaryDirectory(prefix="wikiproof-") as folder:
        return _Trees(workspace, revision, Path(folder)).change(sources, wanted)


class _Trees:
    """The working tree, and a copy in `folder` of what the revision has of it."""

    def __init__(self, workspace: Workspace, revision: Revision, folder: Path) -> None:
        self.workspace, self.revision, self.folder = workspace, revision, folder
        self.checkout, self.changed = workspace.options.checkout, revision.changed_files()
        library = workspace.library
        self.claims = library.folders[0].resolve() if self._is_inside(library.folders[0]) else None
        self.scenes = library.scene_folders[0] if self.claims else None

    def change(self, sources: Sequence[str], wanted: Wanted | None) -> ChangedPages:
        if outside := [source for source in sources if not self._is_inside(Path(source))]:
            raise InputError(f"{outside[0]} is not in the repository {self.revision.root}")
        parts = [self.checkout / part for part in PARTS] if self.checkout else []
        paths = [*map(Path, sources), *parts, *filter(None, [self.claims, self.scenes])]
        self.revision.export([path.resolve() for path in paths if self._is_inside(path)], self.folder)
        touched = list(dict.fromkeys(self._touched(sources)))
        earlier = [str(old) for source in touched if (old := self._old(Path(source))).exists()]
        return ChangedPages(tuple(touched), self._report(earlier, wanted) if earlier else None)

    def _touched(self, sources: Sequence[str]) -> Iterator[str]:
        if self.checkout and (stats := self.checkout / STATS).is_file():
            named = any(stats.resolve() == Path(source).resolve() for source in sources)
            if stats.resolve() in self.changed and not named:
                yield str(stats)
        found = find_pages(sources, self.checkout)
        shared = any(map(self._is_shared, self.changed))
        for page in found.pages:
            if shared or self._page_differs(page) or self._claims_differ(page) or self._replays_differ(page):
                yield page.origin
        # A changed file that can no longer be read as a page must not drop out unseen.
        unread = [problem.partition(":")[0] for problem in found.problems]
        unread += [file.path for file in found.passed_over if self._earlier_page(file.path)]
        yield from (name for name in unread if self.changed and Path(name).is_file() and self._may_differ(name))

    def _may_differ(self, name: str) -> bool:
        return Path(name).resolve() in self.changed or self._earlier_page(name) is not None

    def _is_shared(self, path: Path) -> bool:
        """Whether a change to this file can bear on any page: the game, a fact, a phrase, a scene or the profile."""
        if self.claims and path.is_relative_to(self.claims):
            profile = self.workspace.profile
            of_game = {PROFILE, *(file.name for file in (profile.clip_scene, profile.levels) if file)}
            return path.parent not in (self.claims, self.claims / FOLDER) or path.name in of_game
        options = self.workspace.options
        folders = [self.scenes, options.game, options.patch, self.checkout and self.checkout / "reference"]
        return any(path.is_relative_to(folder.resolve()) for folder in folders if folder)

    def _page_differs(self, page: Page) -> bool:
        """Its own file does or, through a stat, a caption or a title, its words."""
        if Path(page.origin).resolve() in self.changed:
            return True
        borrowed = any(path.suffix in (".json", ".toml") or self._title_differs(path) for path in self.changed)
        earlier = self._earlier_page(page.origin) if borrowed else page
        return earlier is None or replace(earlier, origin=page.origin) != page

    def _title_differs(self, path: Path) -> bool:
        if path.suffix != ".mdx":
            return False
        texts = [read_text(file) if file.is_file() else "" for file in (path, self._old(path))]
        titles = [[line for line in text.splitlines() if line.startswith("title:")] for text in texts]
        return titles[0] != titles[1]

    def _claims_differ(self, page: Page) -> bool:
        return any(self.claims and path.is_relative_to(self.claims) and path.stem == page.slug for path in self.changed)

    def _replays_differ(self, page: Page) -> bool:
        """Whether a replay, clip or quirk that the page or its claim file names has changed."""
        if not self.checkout:
            return False
        root = self.checkout.resolve()
        names = {path.relative_to(root).as_posix() for path in self.changed if path.is_relative_to(root)}
        names = {name for name in names if name.startswith(PARTS) and not name.startswith("site/")}
        if not names:
            return False
        cited = [note.citation for note in page.footnotes] + [listed.citation for listed in page.listed]
        cited += [Citation("clip", sentence.clip) for sentence in page.sentences if sentence.clip]
        claim_file = self.workspace.library.find(f"{page.slug}.yaml")
        text = read_text(claim_file) if claim_file else ""
        short = {name.removeprefix("wiki/clips/").rpartition(".")[0] for name in names}
        return any(name in text for name in short) or any(not names.isdisjoint(self._files(one)) for one in cited)

    def _files(self, citation: Citation) -> Iterator[str]:
        if citation.kind == "clip":
            yield from (f"wiki/clips/{citation.target}{suffix}" for suffix in (".toml", ".txt"))
            with suppress(EvidenceMissing, InputError):
                window = self.workspace.replay_windows.find(Origin("clip", citation.target))
                yield window.path if window else ""
        else:
            yield "docs/quirks.md" if citation.kind == "quirk" else citation.target

    def _earlier_page(self, source: str) -> Page | None:
        try:
            return read_page(str(self._old(Path(source))), self._old_checkout)
        except InputError:
            return None

    def _report(self, sources: Sequence[str], wanted: Wanted | None) -> Report | None:
        """None if the pages could not be judged then, so that all they have now counts as new."""
        claims = self._old(self.claims) if self.claims else self.workspace.options.claims
        if self.claims and claims and not any(claims.glob("*.yaml")):
            return None
        try:
            options = replace(self.workspace.options, checkout=self._old_checkout, claims=claims)
            return Verification.of(Workspace(options), sources, wanted).report()
        except InputError:
            return None

    @property
    def _old_checkout(self) -> Path | None:
        return self._old(self.checkout) if self.checkout and self._is_inside(self.checkout) else self.checkout

    def _is_inside(self, path: Path) -> bool:
        return path.resolve().is_relative_to(self.revision.root)

    def _old(self, path: Path) -> Path:
        return self.folder / path.resolve().relative_to(self.revision.root)


def only_new(report: Report, before: Report) -> Report:
    """The report without the claims, and their footnotes, that had the same verdict on the same words before."""
    known = {_identity(page, claim) for page in before.pages for claim in page.claims}
    warned = {warning for page in before.pages for warning in page.warnings}
    pages = []
    for page in report.pages:
        claims = tuple(claim for claim in page.claims if _identity(page, claim) not in known)
        notes = tuple(note for note in page.footnotes if any(note.number in claim.footnotes for claim in claims))
        warnings = tuple(warning for warning in page.warnings if warning not in warned)
        names = {claim.id for claim in claims}
        notes = tuple(replace(note, claims=tuple(name for name in note.claims if name in names)) for note in notes)
        pages.append(replace(page, claims=claims, footnotes=notes, warnings=warnings))
    return replace(report, pages=tuple(pages))


def exit_status(new: Report, strict: bool) -> int:
    """From `only_new`'s report. A change that adds nothing to check is not wrong."""
    wrong = [claim for claim in new.verdicts if claim.status != "pass"]
    return int(any(strict or not (claim.status == "unchecked" or claim.acknowledged) for claim in wrong))


def _identity(page: PageVerdict, claim: Verdict) -> object:
    text = "" if claim.sentence is None else page.page.sentences[claim.sentence].text
    cites = frozenset(note.cites for note in page.footnotes if note.number in claim.footnotes)
    return page.page.slug, text, cites, claim.about, claim.status, claim.expected, claim.observed, claim.acknowledged
