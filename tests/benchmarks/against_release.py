"""Times commands of this tree against those of an earlier release, in turn, and prints the ratios.

    python -m tests.benchmarks.against_release EARLIER_TREE SHARED [NAME...] [--jobs N]

EARLIER_TREE is a copy of the release, such as `git archive` gives. The game must have been remembered.
`wiki-again` runs this tree alone, and compares its second run of the wiki with its first.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SIX = ("snake", "bat", "caveman", "jar", "spikes", "mines")
NAMES = ("check", "unclaimed", "audit", "wiki", "wiki-again")


def without_claim_files(tree, folder):
    """A copy of the tree's claims that has its facts, phrases and scenes, and no page's claims."""
    shutil.copytree(tree / "claims", folder / "claims")
    shutil.copytree(tree / "replays", folder / "replays")
    for recording in (folder / "claims/recorded").glob("*.json"):
        for path in [recording, *(folder / "claims").glob(f"{recording.stem}.*")]:
            path.unlink()
    return folder / "claims"


def command(name, tree, shared, folder):
    """The words of the command, and how many rounds it is given."""
    pages = shared / "port/site/content/wiki"
    verify = ["verify", "--live", "--no-pictures", "--out", folder / name]
    if name == "check":
        return ["check", shared / "wiki/golden-idol.txt", "17", "--live"], 21
    if name == "unclaimed":
        six = [pages / f"{slug}.mdx" for slug in SIX]
        return [*verify, *six, "--no-cache", "--claims", without_claim_files(tree, folder)], 1
    if name == "audit":
        return ["audit", shared / "wiki"], 1
    return [*verify, pages, *(["--no-cache"] if name == "wiki" else [])], 1


def timed(tree, words, folder):
    """CPU seconds of all its processes, seconds by the clock, and the largest process's megabytes."""
    environment = os.environ | {"PYTHONPATH": str(tree), "WIKIPROOF_CACHE": str(folder / "cache")}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    started = time.perf_counter()
    with (folder / "output.txt").open("w") as output:
        words = [sys.executable, "-m", "verifier", *map(str, words)]
        process = subprocess.Popen(words, cwd=tree, env=environment, stdout=output, stderr=subprocess.STDOUT)
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        sys.exit((folder / "output.txt").read_text())
    return usage.ru_utime + usage.ru_stime, time.perf_counter() - started, usage.ru_maxrss / 1024


def show(label, times, folder):
    counts = re.findall(r"^ *(?:\d[\d,]* footnotes:.*|.*\d%.*)", (folder / "output.txt").read_text(), re.MULTILINE)
    cpu, clock, memory = times
    print(f"{label}: {cpu:.2f} s of CPU, {clock:.2f} s, {memory:.0f} MB. {''.join(counts[-1:]).strip()}")


def compare(name, trees, shared, common):
    """`trees` gives each tree's scratch folder, the earlier tree first. Returns this tree's quickest round."""
    commands = {tree: command(name, tree, shared, folder) for tree, folder in trees.items()}
    rounds = [
        [timed(tree, [*commands[tree][0], *common], folder) for tree, folder in trees.items()]
        for _ in range(commands[ROOT][1])
    ]
    before, now = map(min, zip(*rounds, strict=True))
    for label, times, folder in zip(("earlier", "now"), (before, now), trees.values(), strict=True):
        show(f"{name}, {label}", times, folder)
    print(f"{name}: {now[0] / before[0]:.2f} times the CPU time, {now[1] / before[1]:.2f} times the time", flush=True)
    return now


def again(first, folder, shared, common):
    """`first` has the times of the run that filled the cache. With none, that run is made now."""

    def run(name):
        times = timed(ROOT, [*command(name, ROOT, shared, folder)[0], *common], folder)
        show(f"{name}, now", times, folder)
        return times

    first, second = first or run("wiki"), run("wiki-again")
    cpu, clock = first[0] / second[0], first[1] / second[1]
    print(f"wiki-again: {cpu:.1f} times as fast as the first run in CPU time, {clock:.1f} by the clock", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("earlier", type=Path)
    parser.add_argument("shared", type=Path)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(NAMES)}; by default, all")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    given = parser.parse_args()
    if unknown := set(given.names) - set(NAMES):
        parser.error(f"no benchmark is called {min(unknown)}")
    with tempfile.TemporaryDirectory() as earlier, tempfile.TemporaryDirectory() as now:
        trees = {given.earlier.resolve(): Path(earlier), ROOT: Path(now)}
        shared, times = given.shared.resolve(), {}
        common = ["--checkout", shared / "port", "--jobs", given.jobs]
        for name in given.names or NAMES:
            if name == "wiki-again":
                again(times.get("wiki"), trees[ROOT], shared, common)
            else:
                times[name] = compare(name, trees, shared, common)


if __name__ == "__main__":
    main()
