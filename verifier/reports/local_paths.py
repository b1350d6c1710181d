"""Takes this machine's folders out of a report's messages, commands and sources."""

import os
import re
import shlex
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from verifier.verdicts import Report

_ABSOLUTE = re.compile(r"""(?<![\w/.<)\]-])(?:[A-Za-z]:\\|/(?!/))[\w.@+~-]+(?:[/\\][\w.@+~-]+)+""")


class LocalPaths:
    """The report's own inputs are known by name, so they may hold spaces. Other paths are found by their form."""

    def __init__(self, report: Report) -> None:
        self._here = Path.cwd()
        outside = {path for path in _inputs(report) if os.path.isabs(path) or ".." in Path(path).parts}
        self._short = {path: self._shortened(path) for path in outside if len(Path(path).parts) > 1}
        self._short |= {shlex.quote(path): shlex.quote(short) for path, short in self._short.items() if "'" in path}
        names = "|".join(map(re.escape, sorted(self._short, key=len, reverse=True)))
        self._known = re.compile(rf"(?<![\w/.])(?:{names})(?![\w-])" if names else "(?!)")

    def removed(self, text: str) -> str:
        if "/" not in text and "\\" not in text:
            return text
        return _ABSOLUTE.sub(self._if_local, self._known.sub(lambda found: self._short[found[0]], text))

    def _if_local(self, found: re.Match[str]) -> str:
        top = os.path.join(*Path(found[0]).parts[:2])
        return self._shortened(found[0]) if os.path.isdir(top) else found[0]

    def _shortened(self, text: str) -> str:
        """From the working folder, or from the folder of claims, or else the name alone."""
        path = Path(os.path.abspath(text))
        if path.is_relative_to(self._here) and self._here.name:
            return path.relative_to(self._here).as_posix()
        return re.sub(r"^.*/(?=claims/)|^.*/", "", path.as_posix())


def _inputs(report: Report) -> Iterator[str]:
    for page in report.pages:
        yield page.page.origin
        yield from (claim.source.rpartition(":")[0] for claim in page.claims)
        # Every command of a page names the same files.
        with suppress(ValueError):
            yield from shlex.split(next((claim.command for claim in page.claims if claim.command), ""))
