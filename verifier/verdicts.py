"""What judging produces, and every report reads."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from verifier.pages.model import Page

Status = Literal["error", "fail", "stale", "unchecked", "pass"]
AuditOutcome = Literal["unnoticed", "missing", "nothing-to-change", "noticed"]
"""Weakest first. `missing`: no audit was made for the claims as they are now."""
Method = Literal["played", "staged", "enumerated", "sampled", "source"]
Evidence = Literal["live", "recorded", "port"]
Shown = int | float | str | None

WORST_FIRST: tuple[Status, ...] = ("error", "fail", "stale", "unchecked", "pass")


def worst(statuses: Iterable[Status]) -> Status:
    """Nothing at all is `unchecked`, never `pass`."""
    return min(statuses, key=WORST_FIRST.index, default="unchecked")


@dataclass(frozen=True, slots=True)
class Moment:
    """One entry of a run's timeline. `at` is a `path:line`, or empty."""

    frame: int
    what: str
    at: str = ""


@dataclass(frozen=True, slots=True)
class Sample:
    """Sampled odds: `hits` of `trials`, and the interval for the true share."""

    hits: int
    trials: int
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Check:
    """One comparison of a claim. `holds` is None when the evidence cannot tell."""

    text: str
    holds: bool | None
    expected: Shown = None
    observed: Shown = None
    case: str = ""
    sample: Sample | None = None


@dataclass(frozen=True, slots=True)
class DecidingRun:
    """The run that decided a claim, named so that it can be played again for a picture or a window."""

    case: tuple[tuple[str, float | str], ...] = ()
    seed: int | None = None
    forced: tuple[int, ...] = ()
    frame: int = 0
    layout: bool = False


@dataclass(frozen=True, slots=True)
class ReleaseEvidence:
    """How many of a claim's runs were measured on frames of the release, and what is still `missing`."""

    runs: int = 0
    missing: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Verdict:
    """A claim's status. `sentence` indexes the page's sentences; `spans` are the words of it that have this status.

    `values` are the places of the values that were compared. `found` says what the game does, in a plain sentence.
    With `caveat`, it passes as a measured exception to its statement. `fact` names the results that it used.
    Of a failure, an editor may give the page's `words` at fault, their `fix`, and the id of its `finding`.
    """

    id: str
    status: Status
    reason: str
    about: str = ""
    footnotes: tuple[int, ...] = ()
    expected: Shown = None
    observed: Shown = None
    method: Method | None = None
    evidence: Evidence | None = None
    acknowledged: str = ""
    extracted: bool = False
    sentence: int | None = None
    spans: tuple[tuple[int, int], ...] = ()
    values: tuple[tuple[int, int], ...] = ()
    checks: tuple[Check, ...] = ()
    timeline: tuple[Moment, ...] = ()
    lines_run: tuple[str, ...] = ()
    deciding_run: DecidingRun | None = None
    source: str = ""
    command: str = ""
    found: str = ""
    caveat: bool = False
    fact: str = ""
    words: str = ""
    fix: str | None = None
    finding: str = ""
    release: ReleaseEvidence | None = None


@dataclass(frozen=True, slots=True)
class FootnoteVerdict:
    """`values_pass`: extracted claims pass, but no editor has accepted that they cover the sentence.

    `audit` is the weakest of its clauses'. It is None unless the footnote cites source lines.
    """

    number: int
    cites: str
    status: Status
    reason: str
    claims: tuple[str, ...]
    acknowledged: bool = False
    values_pass: bool = False
    caveats: tuple[str, ...] = ()
    release: ReleaseEvidence | None = None
    audit: AuditOutcome | None = None

    @property
    def on_release(self) -> bool | None:
        """Whether each case of each claim was measured on frames of the release. None if no release was tried."""
        return None if self.release is None else not self.release.missing


@dataclass(frozen=True, slots=True)
class KnownMistake:
    """A `claim`'s `acknowledged`, or a `citation` under `miscited`, in the claim file's entry of this number.

    `applies` is None when the evidence cannot tell.
    """

    entry: int
    source: str
    applies: bool | None
    claim: str = ""
    citation: str = ""

    @property
    def name(self) -> str:
        return f"the acknowledgement of `{self.claim or self.citation}`"


@dataclass(frozen=True, slots=True)
class PageVerdict:
    """`outline`: no page was given, so its sentences have no text."""

    page: "Page"
    footnotes: tuple[FootnoteVerdict, ...]
    claims: tuple[Verdict, ...]
    outline: bool = False
    warnings: tuple[str, ...] = ()
    known_mistakes: tuple[KnownMistake, ...] = ()


@dataclass(frozen=True, slots=True)
class Agreement:
    """How one replay compared between the engine and the port's runner or fingerprint. No `problem`: they agreed.

    `broke`: a run stopped, so the two could not be compared. `files`: the files that the game wrote were compared too.
    """

    replay: str
    frames: int
    problem: str = ""
    first_frame: int | None = None
    broke: bool = False
    files: bool = False


@dataclass(frozen=True, slots=True)
class Release:
    """The port's release, as the caller named it, and the evidence from it. `left_out` replays could give none.

    `lapsed` says of each witness that no longer shows its claim why not.
    """

    version: str
    basis: Literal["runner", "fingerprints"]
    replays: tuple[Agreement, ...]
    left_out: tuple[str, ...] = ()
    lapsed: tuple[str, ...] = ()

    @property
    def agreed(self) -> bool:
        return bool(self.replays) and not any(replay.problem for replay in self.replays)


@dataclass(frozen=True, slots=True)
class Subject:
    """`modified`: a patched game or one with an unknown checksum. `notice` goes with its pictures and code."""

    name: str
    version: str
    notice: str = ""
    modified: bool = False
    release: Release | None = None


@dataclass(frozen=True, slots=True)
class Report:
    subject: Subject
    pages: tuple[PageVerdict, ...]
    notes: tuple[str, ...] = ()
    timings: dict[str, float] = field(default_factory=dict)

    @property
    def verdicts(self) -> list[Verdict]:
        return [claim for page in self.pages for claim in page.claims]

    @property
    def recorded(self) -> bool:
        return any(claim.evidence == "recorded" for claim in self.verdicts)

    def exit_status(self, strict: bool = False) -> int:
        """0 only when something was checked and nothing is wrong."""
        release = self.subject.release
        checked = any(claim.status in ("pass", "fail") for claim in self.verdicts)
        wrong = any(
            claim.status != "pass" and (strict or not (claim.status == "unchecked" or claim.acknowledged))
            for claim in self.verdicts
        )
        lapsed = any(mistake.applies is False for page in self.pages for mistake in page.known_mistakes)
        return int(wrong or (strict and lapsed) or not checked or (release is not None and not release.agreed))
