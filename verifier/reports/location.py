"""The file and line that a CI viewer is pointed to."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from verifier.support.console import inert
from verifier.verdicts import PageVerdict, Verdict


class Locations:
    """Those of one page. Each file's path is worked out once, since that asks the disk about each of its folders."""

    def __init__(self, page: PageVerdict) -> None:
        self._file = page.page.origin if not page.outline and os.path.isfile(page.page.origin) else ""
        self._from_top = cache(_from_top)

    def of(self, line: int | None, claims: Iterable[Verdict]) -> dict[str, str]:
        """This line of the page; or the first written claim's, when the page is no file. Empty if there is neither."""
        if self._file:
            file, number = self._file, str(line or 1)
        else:
            file, _, number = inert(next((claim.source for claim in claims if claim.source), "")).rpartition(":")
        return {"file": self._from_top(file), "line": number} if file else {}


def _from_top(file: str) -> str:
    """Viewers resolve a path from the top of the repository."""
    top = Path(os.environ.get("GITHUB_WORKSPACE") or os.environ.get("CI_PROJECT_DIR") or ".").resolve()
    path = Path(os.path.realpath(file))
    return inert((path.relative_to(top) if path.is_relative_to(top) else path).as_posix())
