"""Picks the bundled claims that fit a wiki's pages, with the recordings and scenes that they need."""

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from engine import parse_yaml, read_text
from verifier.claims.binding import bind
from verifier.claims.claim import _SHARED_BY_LIKE
from verifier.claims.keyed.schema import unmasked
from verifier.claims.library import Library, read_claim_file
from verifier.claims.recording import FOLDER
from verifier.claims.schema import ClaimFile
from verifier.pages.model import Page
from verifier.support.document import ValidatedFile, read_document


@dataclass(frozen=True, slots=True)
class Fitted:
    """A claim file in which nothing is stale on its page, and the ids of the claims that were left out for that."""

    document: ValidatedFile[ClaimFile]
    left_out: list[str]


def fit_claims(library: Library, document: ValidatedFile[ClaimFile], page: Page) -> Fitted:
    """A file that fits is kept as it is. Otherwise it is written anew, without the entries that do not.

    A file with no entry left is still worth having: it keeps the bundled one, which would be stale, off the page.
    """
    if document.model.format > 1:
        return _fit_keys(library, document, page)
    left_out: list[str] = []
    while True:  # once an entry is gone, another may be taken for the old wording of its sentence
        entries = library.entries(document)
        stale = {id(binding.entry) for binding in bind(page, entries) if binding.stale}
        if not stale:
            return Fitted(document, left_out)
        left_out += [claim.spec.id for entry in entries if id(entry) in stale for claim in entry.claims]
        data = _without(document.yaml.data, {n for n, entry in enumerate(entries) if id(entry) in stale})
        text = yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)
        document = read_document(document.path, ClaimFile, text)


def _fit_keys(library: Library, document: ValidatedFile[Any], page: Page) -> Fitted:
    """Likewise for format 2. A key that is `like` one that goes is left out too."""
    left_out: list[str] = []
    while True:
        found = library.keyed(document, page).found
        unfit = [one for one in found if not one.wording or any(claim.problems for claim in one.claims)]
        if not unfit:
            return Fitted(document, left_out)
        left_out += dict.fromkeys(one.target.key for one in unfit)
        data = unmasked(document.yaml.data)
        data["claims"] = {key: items for key, items in data["claims"].items() if key not in left_out}
        text = yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=10_000)
        document = read_claim_file(document.path, text)


def _without(data: dict[str, Any], numbers: set[int]) -> dict[str, Any]:
    """A claim that is `like` one that goes takes over what it inherited."""
    entries = deepcopy(data["sentences"])
    gone = {claim["id"]: claim for number in numbers for claim in entries[number].get("claims", ())}
    kept = [entry for number, entry in enumerate(entries) if number not in numbers]
    shared = {name.strip("_").replace("_", "-") for name in _SHARED_BY_LIKE}
    for claim in (claim for entry in kept for claim in entry.get("claims", ())):
        while claim.get("like") in gone:
            model = deepcopy(gone[claim.pop("like")])
            if "with" in model:
                claim["with"] = model["with"] | claim.get("with", {})
            claim |= {key: value for key, value in model.items() if key in {*shared, "like"} and key not in claim}
    return data | {"sentences": kept}


def recordings(library: Library, slug: str) -> list[Path]:
    return sorted((library.folders[0] / FOLDER).glob(f"{slug}.*"))


def scene_files(library: Library, document: ValidatedFile[ClaimFile]) -> list[Path]:
    """The files in replays/ that the claim file uses, and those that they use in turn."""
    folder = library.scene_folders[0]
    contents = {path: parse_yaml(read_text(path), str(path)).data for path in folder.glob("*.yaml")}
    homes = {("replay", path.name): path for path in folder.glob("*.txt")}
    for path, data in contents.items():
        homes |= {(kind, name): path for kind in ("scenes", "functions") for name in data.get(kind, ())}
    found: set[Path] = set()
    waiting = [document.yaml.data]
    while waiting:
        new = {homes[use] for use in _uses(waiting.pop()) if use in homes} - found
        found |= new
        waiting += [contents[path] for path in new if path in contents]
    return sorted(found)


def _uses(data: Any, key: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(data, dict):
        for name, value in data.items():
            yield from _uses(value, name)
    elif isinstance(data, list):
        for value in data:
            yield from _uses(value, key)
    elif key in ("scene", "play", "replay"):
        yield "replay" if key == "replay" else "scenes", data
    elif data:
        yield from (("functions", name) for name in re.findall(r"\b(\w+)\s*\(", data))
