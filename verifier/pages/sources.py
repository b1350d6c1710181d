"""Where pages come from: files, folders, standard input and URLs. The format is told from the content."""

import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from engine import InputError, decode_text, read_bytes
from verifier.pages.builder import NotAPageError, PageBuilder
from verifier.pages.model import Page
from verifier.pages.page_data import PageData, checkout_around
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
_MDX = re.compile(r"\A\s*+---[ \t]*\n|<(?:Cite|Stat|Clip)\s")
_MARKDOWN = re.compile(r"\[\^[^\[\]\s]{1,60}\]|\A\s*+# +\S")


def parse_page(text: str, origin: str, checkout: Path | None = None) -> Page:
    """Reads a page in any format. `origin` names it in messages."""
    _check_size(len(text), origin)
    text, page = clean(text), PageBuilder(origin)
    is_html = _HTML.match(text) is not None
    if not is_html and (len(text) > MAX_TEXT_CHARACTERS or text.count("[") > MAX_BRACKETS):
        raise InputError(f"{origin}: past the limit of {MAX_TEXT_CHARACTERS:,} characters or {MAX_BRACKETS:,} brackets")
    if is_html:
        from verifier.pages.html import read_html

        read_html(text, page, PageData(checkout))
    elif _MDX.search(text):
        from verifier.pages.mdx import read_mdx

        read_mdx(text, page, PageData(checkout))
    elif _MARKDOWN.search(text):
        from verifier.pages.flattened import is_flattened, read_flattened
        from verifier.pages.markdown import read_markdown

        (read_flattened if is_flattened(text) else read_markdown)(text, page)
    else:
        from verifier.pages.browser_text import read_browser_text

        read_browser_text(text, page, PageData(checkout))
    return page.finish()


def read_page(source: str, checkout: Path | None = None) -> Page:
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
    return parse_page(decode_text(data, origin), origin, checkout)


def read_pages(sources: Iterable[str], checkout: Path | None = None) -> list[Page]:
    """Reads pages and folders of pages, and reports every source's problems at once."""
    pages: list[Page] = []
    problems: list[str] = []
    for source in sources:
        folder = source != "-" and not _is_url(source) and Path(source).is_dir()
        before = len(pages) + len(problems)
        for name in _files_in(Path(source)) if folder else [source]:
            try:
                pages.append(read_page(name, checkout))
            except InputError as error:
                if not (folder and isinstance(error, NotAPageError)):
                    problems += error.problems
        if len(pages) + len(problems) == before:
            problems.append(f"{source}: no wiki page in this folder; pages end in {', '.join(_PAGE_SUFFIXES)}")
    if problems:
        raise InputError(*problems)
    return pages


def _check_size(size: int, origin: str) -> None:
    if size > MAX_PAGE_BYTES:
        raise InputError(f"{origin}: larger than the limit of {MAX_PAGE_BYTES:,} bytes")


def _is_url(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


def _files_in(folder: Path) -> Iterator[str]:
    root = folder.resolve()
    for path in sorted(folder.rglob("*")):
        hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if (
            path.suffix.lower() in _PAGE_SUFFIXES
            and not hidden
            and path.is_file()
            and path.resolve().is_relative_to(root)
        ):
            yield str(path)
