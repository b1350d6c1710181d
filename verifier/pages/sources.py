"""Where pages come from: files, folders, standard input and URLs. The format is told from the content."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from engine import InputError, decode_text, read_bytes
from verifier.pages.builder import NotAPageError, PageBuilder, slugify
from verifier.pages.model import Page
from verifier.pages.page_data import PageData, Reads, checkout_around
from verifier.pages.typography import clean

MAX_PAGE_BYTES = 4 << 20
# Saved HTML is mostly scripts, which cost nothing to read. In the other formats all is text, and each [ may be a link.
MAX_TEXT_CHARACTERS = 1_000_000
MAX_BRACKETS = 50_000
_PAGE_SUFFIXES = (".txt", ".text", ".md", ".markdown", ".mdx", ".html", ".htm", ".xhtml")

_HTML = re.compile(
    r"\s*+(?:<!--.*?-->\s*+|<\?xml[^>]*+>\s*+)*+<(?:!doctype|html|head|body|article|main|meta|div|section|h1)\b",
    re.IGNORECASE | re.DOTALL,
)
_JSON = re.compile(r'\ufeff?\s*+\{\s*+"')
_MDX = re.compile(r"\A\s*+---[ \t]*\n|<(?:Cite|Stat|Clip)\s")
_MARKDOWN = re.compile(r"\[\^[^\[\]\s]{1,60}\]|\A\s*+# +\S")

Parser = Callable[[str, str, Path | None], Page]


@dataclass(frozen=True, slots=True)
class PassedOver:
    """A file of a folder that was not taken as a page. `slugs` are the pages that its name or its title suggests."""

    path: str
    reason: str
    slugs: tuple[str, ...] = ()


@dataclass(slots=True)
class FoundPages:
    """What some sources hold. `problems` name those that could not be read."""

    pages: list[Page] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    passed_over: list[PassedOver] = field(default_factory=list)


class _NoFootnotesError(NotAPageError):
    """`title` is the one that the file gave, if any."""

    title = ""


def parse_page(text: str, origin: str, checkout: Path | None = None, reads: Reads | None = None) -> Page:
    """Reads a page in any format. `origin` names it in messages. `reads` gains the files that it takes words from."""
    _check_size(len(text), origin)
    if _JSON.match(text) or origin.lower().endswith(".json"):
        from verifier.pages.stats_page import read_stats_page

        return read_stats_page(text.lstrip("\ufeff"), origin)
    text, page = clean(text), PageBuilder(origin)
    is_html = _HTML.match(text) is not None
    if not is_html and (len(text) > MAX_TEXT_CHARACTERS or text.count("[") > MAX_BRACKETS):
        raise InputError(f"{origin}: past the limit of {MAX_TEXT_CHARACTERS:,} characters or {MAX_BRACKETS:,} brackets")
    if is_html:
        from verifier.pages.html import read_html

        read_html(text, page, PageData(checkout, reads))
    elif _MDX.search(text):
        from verifier.pages.mdx import read_mdx

        read_mdx(text, page, PageData(checkout, reads))
    elif _MARKDOWN.search(text):
        from verifier.pages.flattened import is_flattened, read_flattened
        from verifier.pages.markdown import read_markdown

        (read_flattened if is_flattened(text) else read_markdown)(text, page)
    else:
        from verifier.pages.browser_text import read_browser_text

        read_browser_text(text, page, PageData(checkout, reads))
    try:
        return page.finish()
    except NotAPageError as error:
        refusal = _NoFootnotesError(*error.problems)
        refusal.title = page.title
        raise refusal from None


def read_page(source: str, checkout: Path | None = None, parse: Parser = parse_page) -> Page:
    """Reads a file, `-` for standard input, or an http(s) URL. A file inside a checkout needs none given."""
    origin = source
    if source == "-":
        origin, data = "<stdin>", sys.stdin.buffer.read(MAX_PAGE_BYTES + 1)
    elif _is_url(source):
        from verifier.pages.download import download

        data = download(source, MAX_PAGE_BYTES)
    else:
        data = read_bytes(Path(source), MAX_PAGE_BYTES)
        checkout = checkout or checkout_around(Path(source))
    _check_size(len(data), origin)
    return parse(decode_text(data, origin), origin, checkout)


def read_pages(sources: Iterable[str], checkout: Path | None = None) -> list[Page]:
    """Reads pages and folders of pages, and reports every source's problems at once."""
    found = find_pages(sources, checkout)
    if found.problems:
        raise InputError(*found.problems)
    return found.pages


def find_pages(sources: Iterable[str], checkout: Path | None = None, parse: Parser = parse_page) -> FoundPages:
    """Reads all that can be read of pages and folders of pages, and accounts for every other file."""
    found = FoundPages()
    for source in sources:
        folder = source != "-" and not _is_url(source) and os.path.isdir(source)
        before = len(found.pages) + len(found.problems)
        for name in _files_in(Path(source), Path(source).resolve(), found) if folder else [source]:
            try:
                found.pages.append(read_page(name, checkout, parse))
            except InputError as error:
                if folder and isinstance(error, NotAPageError):
                    title = error.title if isinstance(error, _NoFootnotesError) else ""
                    slugs = (slugify(title), slugify(Path(name).stem))
                    found.passed_over.append(PassedOver(name, "no footnotes", slugs))
                else:
                    found.problems += error.problems
        if len(found.pages) + len(found.problems) == before:
            found.problems.append(f"{source}: no wiki page in this folder; pages end in {', '.join(_PAGE_SUFFIXES)}")
    return found


def _check_size(size: int, origin: str) -> None:
    if size > MAX_PAGE_BYTES:
        raise InputError(f"{origin}: larger than the limit of {MAX_PAGE_BYTES:,} bytes")


def _is_url(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


def _files_in(folder: Path, root: Path, found: FoundPages) -> Iterator[str]:
    """The files that may be pages. The others are noted in `found`."""
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        found.problems.append(f"{folder}: cannot be read: {error.strerror}")
        return
    for path in paths:
        if reason := _reason_to_pass_over(path, root):
            found.passed_over.append(PassedOver(str(path), reason))
        elif os.path.isdir(path):
            yield from _files_in(path, root, found)
        else:
            yield str(path)


def _reason_to_pass_over(path: Path, root: Path) -> str:
    if path.name.startswith("."):
        return "hidden"
    if os.path.isdir(path):
        return "a link to a folder" if os.path.islink(path) else ""
    if path.suffix.lower() not in _PAGE_SUFFIXES:
        return f"a page's name ends in {', '.join(_PAGE_SUFFIXES)}"
    if not Path(os.path.realpath(path)).is_relative_to(root):
        return "a link out of the folder"
    return "not a plain file" if os.path.exists(path) and not os.path.isfile(path) else ""
