"""Compares the CPU time of a second run against a port with the time that parsing the port's traces takes.

    python -m tests.benchmarks.measure_release PAGE... --port COMMAND [other options of verify]

The second run is a new process with one job. The processes that it starts, the port's among them, are not counted.
It also prints how many of each page's passing footnotes the second run had on the release.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import deque
from contextlib import suppress
from itertools import islice
from pathlib import Path
from unittest.mock import patch

import engine
from verifier.cli import main
from verifier.port.process import Port

SAMPLED = 20
TIMED = "import atexit, time, verifier.cli; atexit.register(lambda: print(time.process_time())); verifier.cli.main()"


def cpu_seconds(items):
    started = time.process_time()
    deque(items, 0)
    return time.process_time() - started


def measure(options, folder):
    words = ["verify", *options, "--jobs", "1", "--no-pictures", "--out", str(folder / "report")]
    with patch.object(Port, "run", autospec=True, side_effect=Port.run) as runs, suppress(SystemExit):
        main(words)
    second = float(subprocess.run([sys.executable, "-c", TIMED, *words], capture_output=True).stdout.split()[-1])
    report = json.loads((folder / "report/report.json").read_text("utf-8"))
    for page in report["pages"]:
        passing = [note["on_release"] for note in page["footnotes"] if note["status"] == "pass"]
        print(f"{page['slug']}: {sum(passing)} of {len(passing)} passing footnotes are on the release")
    print(f"A second run on {runs.call_count:,} replays: {second:.2f} s of CPU", flush=True)
    ours = plain = 0.0
    for number, call in enumerate(runs.call_args_list):
        (port, replay), trace = call.args[:2], folder / f"{number}.jsonl"
        if isinstance(replay, str):
            (folder / "replay.txt").write_text(replay, "utf-8")
            replay = folder / "replay.txt"
        environment = {"WIKIPROOF_GAME": str(port.game), **os.environ}
        subprocess.run([*port.words, "--fields", replay, trace], env=environment, check=True)
        ours += cpu_seconds(engine.read_trace(trace))
        with trace.open("rb") as lines:
            plain += cpu_seconds(map(json.loads, list(islice(lines, SAMPLED // 2, None, SAMPLED)))) * SAMPLED
        trace.unlink()
    for name, seconds in ((f"json.loads (timed on one line in {SAMPLED})", plain), ("engine.read_trace", ours)):
        print(f"Parsing their traces with {name}: {seconds:.2f} s; the ratio is {second / seconds:.2f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        measure(sys.argv[1:], Path(temporary))
