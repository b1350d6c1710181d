"""A pytest plugin that collects claim files. Every pytest run loads this module, so it imports nothing of ours."""

import re
from pathlib import Path

import pytest

_PAGE_KEY = re.compile(rb"""^(\xef\xbb\xbf)?["']?page["']?\s*:""", re.MULTILINE)
_SENTENCES_KEY = re.compile(rb"""^["']?(sentences|claims)["']?\s*:""", re.MULTILINE)
_MAX_BYTES = 8 << 20


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("wikiproof", "claim files as tests").addoption
    add("--wikiproof-page", action="append", default=[], metavar="PAGE|FOLDER", help="Pages [wikiproof.toml's].")
    add("--wikiproof-game", type=Path, metavar="FILE", help="The game's source.")
    add("--wikiproof-checkout", type=Path, metavar="DIR", help="A checkout of the port.")
    add("--wikiproof-patch", type=Path, metavar="DIR", help="GML files to lay over the game's.")
    add("--wikiproof-live", action="store_true", help="Refuse recorded observations.")
    add("--wikiproof-strict", action="store_true", help="Also fail on known mistakes and unchecked claims.")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    """Takes `claims/*.yaml`, and of those only the files that have the keys `page`, and `sentences` or `claims`."""
    if file_path.suffix != ".yaml" or file_path.parent.name != "claims":
        return None
    with file_path.open("rb") as file:
        text = file.read(_MAX_BYTES).replace(b"\0", b"").lstrip(b"\xff\xfe").replace(b"\r", b"\n")  # also UTF-16
    if not (_PAGE_KEY.search(text) and _SENTENCES_KEY.search(text)):
        return None
    from verifier.pytest_items import ClaimFileTests

    return ClaimFileTests.from_parent(parent, path=file_path)
