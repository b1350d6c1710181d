"""The output folder: which files in it are ours, and how they are replaced."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from engine import InputError, write_atomic
from verifier.verdicts import PageVerdict, Report

MARK = "<!-- Written by wikiproof -->"
LISTING = "wikiproof-files.txt"

_ALWAYS = ("badge.svg", "badge.json", "report.json", "junit.xml")
_MARKED = ("index.html", "summary.md")
# The listing can arrive with a checkout, so it is trusted only for names that we could have written.
_LISTABLE = re.compile(r"badge-[a-z0-9-]+\.(svg|json)|page-[a-z0-9-]+\.html|pictures/[0-9a-f]{16}\.(png|webp)")


def unique_names(texts: Iterable[str]) -> list[str]:
    """A different name for each text, safe in a file name and in a URL."""
    names: dict[str, None] = {}
    repeats: dict[str, int] = {}
    for text in texts:
        name = stem = re.sub(r"[^a-z0-9]+", "-", text.lower())[:80].strip("-") or "unnamed"
        while name in names:
            repeats[stem] = repeats.get(stem, 1) + 1
            name = f"{stem}-{repeats[stem]}"
        names[name] = None
    return list(names)


def named_pages(report: Report) -> dict[str, PageVerdict]:
    return dict(zip(unique_names(page.page.slug for page in report.pages), report.pages, strict=True))


def require_folder(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise InputError(f"{out}: not a folder; give --out a folder for the report")


def clear_reports(out: Path) -> None:
    """Removes an earlier run's files, badges first. Refuses a folder where ours would replace someone's writing."""
    require_folder(out)
    if not out.exists():
        return
    listing, pictures = out / LISTING, out / "pictures"
    if pictures.is_symlink():
        listed = [name for name in _listed(listing) if not name.startswith("pictures/")]
    else:
        listed = _listed(listing)
    marked = [name for name in _MARKED if _is_marked(out / name)]
    for name in sorted({*_ALWAYS, *marked, *listed}):
        (out / name).unlink(missing_ok=True)
    listing.unlink(missing_ok=True)
    if any(name.startswith("pictures/") for name in listed) and pictures.is_dir() and not any(pictures.iterdir()):
        pictures.rmdir()
    _refuse_to_replace([out / name for name in _MARKED if (out / name).exists()])


def write_files(out: Path, files: Mapping[str, str | bytes]) -> None:
    """Writes the files in their order. They are listed first, so that whatever a kill leaves is cleared next time."""
    clear_reports(out)
    _refuse_to_replace(path for name in files if (path := out / name).exists() and not name.startswith("pictures/"))
    _refuse_to_replace(path for path in [out / "pictures"] if path.is_symlink())
    write_atomic(out / LISTING, "".join(f"{name}\n" for name in files))
    try:
        for name, content in files.items():
            write_atomic(out / name, content)
    except BaseException:
        clear_reports(out)
        raise


def _listed(listing: Path) -> list[str]:
    names = listing.read_text("ascii", "replace").split() if listing.is_file() else []
    return [name for name in names if _LISTABLE.fullmatch(name)]


def _is_marked(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return MARK.encode() in file.read(200)


def _refuse_to_replace(paths: Iterable[Path]) -> None:
    problems = [f"{path}: not written by wikiproof; move it, or give --out another folder" for path in paths]
    if problems:
        raise InputError(*problems)
