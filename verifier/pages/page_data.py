"""What a page takes from a checkout of the port: stats, clip captions and other pages' titles."""

import json
import re
import tomllib
from collections.abc import Iterable
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path

from engine import InputError, read_text
from verifier.game.checkout import Checkout
from verifier.game.profile import BUNDLED
from verifier.pages.builder import slugify
from verifier.pages.typography import clean, straighten

STATS = "site/content/wiki-data/stats.json"
_PAGES = "site/content/wiki"
_CLIPS = "wiki/clips"
_CLIP_ID = re.compile(r"[a-z0-9-]{1,100}/[a-z0-9-]{1,100}")
_SLUG = re.compile(r"[a-z0-9-]{1,100}")
_TITLE = re.compile(r"""^title:[ \t]*+(["']?)(.{1,200}?)\1[ \t]*$""", re.MULTILINE | re.IGNORECASE)

Reads = dict[str, str]
"""For each file of the checkout that was looked for: a digest of its text, `absent` or `unreadable`."""


def checkout_around(page: Path) -> Path | None:
    """The checkout whose folder of pages holds this file."""
    return next((root for root in page.resolve().parents if page.resolve().is_relative_to(root / _PAGES)), None)


@cache
def known_titles() -> dict[str, str]:
    return dict(json.loads(read_text(BUNDLED / "claims" / "page-titles.json")))


class PageData:
    """With no checkout, every look-up finds nothing. Each is noted in `reads`."""

    def __init__(self, root: Path | None, reads: Reads | None = None) -> None:
        self.root, self._reads = root, {} if reads is None else reads
        self._checkout = None if root is None else Checkout(root)
        self._titles: dict[str, str] = {}

    def read(self, name: str) -> str | None:
        self._reads[name] = "unreadable"
        path = self._checkout.find(name) if self._checkout else None
        text = None if path is None else read_text(path)
        self._reads[name] = "absent" if text is None else sha256(text.encode()).hexdigest()
        return text

    @cached_property
    def stats(self) -> dict[str, object] | None:
        text = self.read(STATS)
        if text is None:
            return None
        try:
            data = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise InputError(f"{self.root}/{STATS}: not valid JSON: {error}") from None
        if not isinstance(data, dict) or data.get("format", 1) != 1:
            raise InputError(f"{self.root}/{STATS}: not format 1, the only one that this release of wikiproof reads")
        return data

    def caption(self, clip: str) -> str:
        """A clip's title and description as a page prints them. LookupError says why there are none."""
        if not _CLIP_ID.fullmatch(clip):
            raise LookupError("a clip's id is ENTITY/MOVE, in lower-case letters, digits and dashes")
        name = f"{_CLIPS}/{clip}.toml"
        try:
            text = self.read(name)
            spec = {key.lower(): value for key, value in tomllib.loads(text or "").items()}
        except (InputError, ValueError, RecursionError) as error:
            raise LookupError(f"{name} cannot be read: {error}") from None
        if text is None:
            raise LookupError(f"the checkout has no {name}" if self.root else "give the port's --checkout")
        title, description = spec.get("title"), spec.get("description")
        if not (isinstance(title, str) and isinstance(description, str)):
            raise LookupError(f"{name} needs a title and a description")
        stop = "" if title.rstrip().endswith((".", "!", "?")) else "."
        return " ".join(clean(f"{title.strip()}{stop} {description}").split())

    def clip_titles(self, clips: Iterable[str]) -> dict[str, str]:
        """Those clips that the checkout has, by the slug of their title."""
        found = {}
        for clip in clips:
            try:
                found[slugify(straighten(self.caption(clip)).partition(". ")[0])] = clip
            except LookupError:
                continue
        return found

    def title(self, slug: str) -> str:
        """A page's title. For a page that the checkout lacks: the bundled title, else the words of its slug."""
        if slug not in self._titles:
            text = self.read(f"{_PAGES}/{slug}.mdx") if _SLUG.fullmatch(slug) else None
            found = _TITLE.search(clean(text or "").partition("\n---")[0])
            self._titles[slug] = found[2] if found else known_titles().get(slug, slug.replace("-", " ").title())
        return self._titles[slug]
