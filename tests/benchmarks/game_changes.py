"""Makes each one-line change of a table in the game, and says whether its footnote notices.

    python -m tests.benchmarks.game_changes SHARED [TABLE] [--jobs N]

A row replaces `length` characters of a `line`, from `column` (counted from 0), by `new`. It holds none of the game's
code. The changes of game_changes.tsv were written by a model that saw the pages and the game, and no claim.
"""

import argparse
import csv
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

from verifier.observe.bound import notes_of
from verifier.observe.workspace import Options, Workspace
from verifier.pipeline.verification import Verification

TABLE = Path(__file__).with_name("game_changes.tsv")


def read_changes(table):
    with table.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def write_patch(sources, change, folder):
    lines, at = sources[change["path"]].split("\n"), int(change["line"]) - 1
    start = int(change["column"])
    lines[at] = lines[at][:start] + change["new"] + lines[at][start + int(change["length"]) :]
    (folder / change["path"]).parent.mkdir(parents=True)
    (folder / change["path"]).write_text("\n".join(lines), "utf-8")


def footnote_status(workspace, bound, number):
    """The sentences that cite it are played in turn, until one fails it."""
    statuses = set()
    for index, sentence in bound.sentences.items():
        if number in notes_of(sentence) and "fail" not in statuses:
            (page,) = Verification(workspace, (replace(bound, only=frozenset([index])),)).report().pages
            statuses.update(note.status for note in page.footnotes if note.number == number)
    return next(status for status in ("fail", "error", "stale", "unchecked", "pass") if status in statuses)


def outcomes(changes, shared, jobs):
    """Each change with its footnote's status on the changed game, or None if it does not pass on the game as it is."""
    options = Options(checkout=shared / "port", jobs=jobs)
    plain = Workspace(options)
    for change in changes:
        (bound,) = Verification.of(plain, [str(shared / f"port/site/content/wiki/{change['page']}.mdx")]).pages
        number = int(change["footnote"])
        if footnote_status(plain, bound, number) != "pass":
            yield change, None
            continue
        with tempfile.TemporaryDirectory() as folder:
            write_patch(plain.text.sources, change, Path(folder))
            yield change, footnote_status(Workspace(replace(options, patch=Path(folder))), bound, number)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("shared", type=Path)
    parser.add_argument("table", type=Path, nargs="?", default=TABLE)
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    counts = Counter()
    for change, status in outcomes(read_changes(given.table), given.shared, given.jobs):
        counts[status] += 1
        print(f"{change['page']} {change['footnote']}: {status or 'not tried'}. {change['effect']}", flush=True)
    tried = counts.total() - counts[None]
    print(f"Of {tried} changes, {counts['fail']} fail their footnote and {counts['pass']} leave it passing.")


if __name__ == "__main__":
    main()
