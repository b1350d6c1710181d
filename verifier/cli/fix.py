"""`wikiproof fix`: show the findings' replacements as a diff, and write them when asked."""

import re
import sys
from collections.abc import Iterator
from difflib import SequenceMatcher

import click

from engine import InputError
from verifier.cli.options import input_options, json_option, port_options
from verifier.observe.workspace import Options, Workspace
from verifier.pipeline.fixing import Fix, Fixer
from verifier.pipeline.page_edits import EditedFile
from verifier.pipeline.verification import Verification
from verifier.reports.json_report import print_json
from verifier.reports.wording import notes_text, plural
from verifier.support.console import Console, bold, coloured, dim

# A page copied from a browser may be one line, so a long line is shown only round its changes.
MAX_LINE, CONTEXT_WORDS = 200, 8


@click.command("fix")
@click.argument("pages", nargs=-1, required=True, metavar="PAGE|FOLDER...")
@click.option("--apply", is_flag=True, help="Write the replacements to the pages and to stats.json.")
@input_options
@port_options
@json_option
def command(pages: tuple[str, ...], apply: bool, options: Options, as_json: bool) -> None:
    """Show the replacements for the pages' mistakes as a diff.

    With --port and --port-version, a page whose footnotes all pass on that release has its `verified` moved to it. The
    exit status is 1 while a mistake is left in the pages.
    """
    verification = Verification.of(Workspace(options), pages, lambda *_: False)
    report = verification.report()
    fixer = Fixer(verification, report)
    for file in fixer.files if apply else ():
        file.write()
    unjudged = sum(claim.status in ("stale", "error") for claim in report.verdicts)
    if as_json:
        files = [str(file.path) for file in fixer.files]
        print_json({"applied": apply, "files": files, "fixes": list(map(_data, fixer.fixes)), "unjudged": unjudged})
    else:
        _show(fixer, apply, unjudged)
    if verification.problems:
        raise InputError(*verification.problems)
    sys.exit(int(bool(unjudged) or any(fix.finding and (fix.left or not apply) for fix in fixer.fixes)))


def _data(fix: Fix) -> dict[str, object]:
    return {
        "finding": fix.finding and fix.finding.id,
        "page": fix.page,
        "footnotes": list(fix.footnotes),
        "words": fix.words,
        "fix": fix.fix,
        "file": fix.file and str(fix.file),
        "left": fix.left or None,
    }


def _show(fixer: Fixer, applied: bool, unjudged: int) -> None:
    console = Console()
    for file in fixer.files:
        console.line(bold(f"--- {file.path}"))
        console.line(bold(f"+++ {file.path}"))
        for number, old, new in _changed_lines(file):
            console.line(dim(f"@@ line {number} @@"))
            console.line(coloured(f"-{old}", "fail"))
            console.line(coloured(f"+{new}", "pass"))
    left = [fix for fix in fixer.fixes if fix.left]
    for fix in left:
        where = f"{fix.page}, {notes_text(fix.footnotes)}: {fix.finding.found}" if fix.finding else f"{fix.page}:"
        change = (f' "{fix.words}"' if fix.words else "") + (f' should be "{fix.fix}"' if fix.fix is not None else "")
        console.line(coloured("left", "stale"), f" {where}{change}", dim(f" ({fix.left})"))
    if unjudged:
        console.line(f"Not judged, being stale or broken: {plural(unjudged, 'claim')}. `wikiproof verify` names them.")
    made = plural(len(fixer.fixes) - len(left), "replacement")
    done = "Nothing to replace." if not fixer.files else f"Wrote {made}." if applied else f"--apply writes {made}."
    console.line(done, (f" Left to an editor: {len(left)}." if left else ""))
    console.print()


def _changed_lines(file: EditedFile) -> Iterator[tuple[int, str, str]]:
    before, after = (re.split(r"\r\n?|\n", text.removeprefix("\ufeff")) for text in (file.before, file.text))
    for change, first, last, low, high in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        pairs = [(" ".join(before[first:last]), " ".join(after[low:high]))]
        if last - first == high - low:
            pairs = list(zip(before[first:last], after[low:high], strict=True))
        for number, (old, new) in enumerate(pairs if change != "equal" else (), first + 1):
            if len(old) <= MAX_LINE:
                yield number, old, new
                continue
            one, other = old.split(" "), new.split(" ")
            for group in SequenceMatcher(None, one, other).get_grouped_opcodes(CONTEXT_WORDS):
                shown = one[group[0][1] : group[-1][2]], other[group[0][3] : group[-1][4]]
                yield number, f"... {' '.join(shown[0])} ...", f"... {' '.join(shown[1])} ..."
