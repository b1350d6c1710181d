"""Compares the CPU time of a second run against a port with the time that parsing the port's traces takes.

    python -m tests.benchmarks.measure_release PAGE... --port COMMAND [other options of verify]

The second run is a new process with one job. The processes that it starts, the port's among them, are not counted.
Parsing is timed on every fifth replay, and scaled by the frames.
It also prints how many of each page's passing footnotes the second run had on the release.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

import engine
from verifier.cli import main
from verifier.port.process import Port

SAMPLED = 5
TIMED = "import atexit, time, verifier.cli; atexit.register(lambda: print(time.process_time())); verifier.cli.main()"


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
    seconds = parsed = 0
    for call in runs.call_args_list[SAMPLED // 2 :: SAMPLED]:
        (port, replay), trace = call.args[:2], folder / f"{parsed}.jsonl"
        if isinstance(replay, str):
            (folder / "replay.txt").write_text(replay, "utf-8")
            replay = folder / "replay.txt"
        environment = {"WIKIPROOF_GAME": str(port.game), **os.environ}
        subprocess.run([*port.words, "--fields", replay, trace], env=environment, check=True)
        started = time.process_time()
        parsed += sum(1 for _ in engine.read_trace(trace))
        seconds += time.process_time() - started
        trace.unlink()
    frames = report["subject"]["release"]["frames_agreed"]
    seconds *= frames / parsed
    print(f"Parsing {frames:,} frames, timed on {parsed:,}: {seconds:.2f} s; the ratio is {second / seconds:.2f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        measure(sys.argv[1:], Path(temporary))
