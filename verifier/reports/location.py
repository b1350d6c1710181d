"""The file and line that a CI viewer is pointed to."""

import os
from collections.abc import Iterable
from pathlib import Path

from verifier.support.console import inert
from verifier.verdicts import PageVerdict, Verdict


def file_and_line(page: PageVerdict, line: int | None, claims: Iterable[Verdict]) -> dict[str, str]:
    """This line of the page; or the first written claim's, when the page is no file. Empty if there is neither."""
    if not page.outline and os.path.isfile(page.page.origin):
        file, number = page.page.origin, str(line or 1)
    else:
        file, _, number = inert(next((claim.source for claim in claims if claim.source), "")).rpartition(":")
    if not file:
        return {}
    # Viewers resolve a path from the top of the repository.
    top = Path(os.environ.get("GITHUB_WORKSPACE") or os.environ.get("CI_PROJECT_DIR") or ".").resolve()
    path = Path(os.path.realpath(file))
    return {"file": inert((path.relative_to(top) if path.is_relative_to(top) else path).as_posix()), "line": number}
