"""The pages that a run is given, with an account of every file that is not judged."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from engine import suggest
from verifier.claims.library import Library
from verifier.pages.model import Page
from verifier.pages.sources import FoundPages, find_pages
from verifier.pipeline.page_cache import PageCache

_SLUG = re.compile(r"\w[\w -]*")


def gather_pages(sources: Iterable[str], library: Library, checkout: Path | None, no_cache: bool = False) -> FoundPages:
    """Its problems also name a mistyped slug, two files for one page, and a claimed page that has lost its notes."""
    sources, slugs = list(dict.fromkeys(sources)), library.recorded()
    mistyped = [name for name in sources if _SLUG.fullmatch(name) and not os.path.lexists(name)]
    found = find_pages([name for name in sources if name not in mistyped], checkout, PageCache(no_cache).parse)
    found.problems += [f"{name}: no such file, folder or recorded page{suggest(name, slugs)}" for name in mistyped]
    # A file may be given by name and in its folder too.
    found.pages = list({os.path.realpath(page.origin): page for page in found.pages}.values())
    by_slug: dict[str, list[Page]] = defaultdict(list)
    for page in found.pages:
        by_slug[page.slug].append(page)
    for slug, (first, *others) in by_slug.items():
        found.problems += [f"{page.origin}: the page `{slug}` is also in {first.origin}; give one" for page in others]
    for file in found.passed_over:
        if claimed := [slug for slug in file.slugs if slug and library.find(f"{slug}.yaml")]:
            found.problems.append(
                f"{file.path}: it has no footnotes, but the page `{claimed[0]}` has claims; "
                "put its notes back, or move the file out of the folder"
            )
    return found


def passed_over_notes(found: FoundPages) -> tuple[str, ...]:
    """A note for each reason, which names its files."""
    by_reason: dict[str, list[str]] = defaultdict(list)
    for file in found.passed_over:
        by_reason[file.reason].append(file.path)
    return tuple(f"Passed over ({reason}): {', '.join(paths)}" for reason, paths in by_reason.items())
