"""Counts the lines of claims of each page that has a claim file, and prints their median.

    python -m tests.benchmarks.claim_lines SHARED [--names]

A page's lines are those of its file, and those of each fact, scene, function and word that no other of these pages
uses. It uses the facts of its written claims, of its phrases' claims and of their controls, and whatever its file or
such a definition names. Comments count. No game is played.
"""

import argparse
import re
import statistics
from collections import Counter
from itertools import takewhile
from pathlib import Path

from engine import parse_yaml
from verifier.observe.workspace import Options, Workspace
from verifier.pipeline.verification import Verification

KINDS = ("facts", "scenes", "functions", "words")


def definitions(text):
    """The lines of each definition in a shared file, with the comment above it, by its kind and name."""
    document, lines = parse_yaml(text, "definitions"), text.splitlines()
    for kind in KINDS:
        for name in document.data.get(kind) or ():
            at = document.line((kind, name)) - 1
            above = list(takewhile(lambda line: line.startswith("  #"), reversed(lines[:at])))
            below = takewhile(lambda line: not line[:3].strip(), lines[at + 1 :])
            yield (kind, name), "\n".join([*reversed(above), lines[at], *below]).rstrip()


def named_in(text, defined):
    """The scenes, functions and words that a text names. `attack-by-$way` names each scene that a word can make."""
    text = re.sub(r"(?m)^ *#.*", "", text)
    called, words = set(re.findall(r"(\w+)\(", text)), set(re.findall(r"[\w-]+", text))
    scenes = set()
    for start, variable in re.findall(r"\b(?:scene|play): *([\w-]*)(\$?)", text):
        scenes |= {start + word for word in words} if variable else {start}
    return {
        (kind, name) for kind, name in defined if kind != "facts" and name in (scenes if kind == "scenes" else called)
    }


def facts_of(bound):
    claims = [claim for binding in bound.bindings for claim in binding.entry.claims if claim.made_by != "citation"]
    return {one.measurement.call.fact for claim in claims for one in (claim, *claim.controls) if one.measurement}


def unshared(pages, defined):
    """For each page, given as its file's text and its facts, the lines of each definition that it alone uses."""
    names = {key: named_in(text, defined) for key, text in defined.items()}
    used = {}
    for slug, (text, facts) in pages.items():
        found = named_in(text, defined) | {("facts", fact) for fact in facts}
        while more := {name for key in found for name in names[key]} - found:
            found |= more
        used[slug] = found
    users = Counter(key for found in used.values() for key in found)
    return {
        slug: {key: len(defined[key].splitlines()) for key in sorted(found) if users[key] == 1}
        for slug, found in used.items()
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("shared", type=Path)
    parser.add_argument("--names", action="store_true", help="list what each page alone uses")
    given = parser.parse_args()
    workspace = Workspace(Options(checkout=given.shared / "port"))
    folder = workspace.library.folders[0]
    files = [*folder.glob("facts/*.yaml"), *workspace.library.scene_folders[0].glob("*.yaml")]
    defined = {key: text for path in files for key, text in definitions(path.read_text("utf-8"))}
    texts = {lock.stem: lock.with_suffix(".yaml").read_text("utf-8") for lock in folder.glob("*.lock")}
    sources = sorted(str(path) for path in given.shared.glob("port/site/content/wiki/**/*.mdx") if path.stem in texts)
    whole = Verification.of(workspace, sources, wanted=lambda *_: False)
    pages = {bound.page.slug: (texts[bound.page.slug], facts_of(bound)) for bound in whole.pages}
    if faults := [*whole.problems, *(f"{slug}: no such page" for slug in texts.keys() - pages.keys())]:
        parser.exit(2, "\n".join(faults) + "\n")
    own, alone = {slug: len(text.splitlines()) for slug, text in texts.items()}, unshared(pages, defined)
    totals = {slug: own[slug] + sum(alone[slug].values()) for slug in pages}
    print(f"{'page':<30}{'file':>6}{'facts':>6}{'other':>6}{'all':>6}")
    for slug in sorted(pages, key=totals.get):
        facts = sum(count for (kind, _), count in alone[slug].items() if kind == "facts")
        names = ", ".join(f"{name} {count}" for (_, name), count in alone[slug].items() if given.names)
        other = totals[slug] - own[slug] - facts
        print(f"{slug:<30}{own[slug]:>6}{facts:>6}{other:>6}{totals[slug]:>6}  {names}".rstrip())
    median, files_alone = statistics.median(totals.values()), statistics.median(own.values())
    print(f"The median of {len(pages)} pages is {median:g} lines, or {files_alone:g} in the claim files alone.")


if __name__ == "__main__":
    main()
