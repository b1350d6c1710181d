"""Ctrl-C, a full disk and a closed pipe, as the command meets them."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

PLAY = ("lantern-cave.md", "--game", "game", "--checkout", "port", "--jobs", "1")
ROOT = Path(__file__).resolve().parents[3]


def files(cave):
    return {path: path.read_bytes() for path in cave.folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("command", "victim"),
    [
        (["verify"], "junit.xml"),
        (["verify", "--record", "--out", "../report"], "lantern-cave.json"),
        (["extract", "--accept"], "lantern-cave.yaml"),
    ],
    ids=["verify", "record", "extract"],
)
@pytest.mark.parametrize(
    ("mishap", "status", "message"),
    [(KeyboardInterrupt(), 130, "Interrupted"), (OSError(errno.ENOSPC, "No space"), 2, ": No space")],
    ids=["Ctrl-C", "full disk"],
)
def test_a_write_that_is_cut_short_changes_no_file(cave, monkeypatch, command, victim, mishap, status, message):
    if "--accept" in command:  # a file that needs no change is not written
        cave.edit(cave.page, "The miner walks", "The miner goes")
    before, write = files(cave), Path.write_bytes

    def cut_short(path, data):
        if victim not in path.name:
            return write(path, data)
        write(path, data[:10])
        raise mishap

    monkeypatch.setattr(Path, "write_bytes", cut_short)
    result = cave.run(*command, *PLAY)
    assert (result.exit_code, message in result.stderr, ".part" in result.stderr) == (status, True, False)
    assert files(cave) == before


def test_verdicts_are_printed_when_the_report_cannot_be_written(cave, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space")

    monkeypatch.setattr("verifier.pipeline.publishing.write_reports", full)
    result = cave.run("verify", *PLAY)
    assert (result.exit_code, "write: 31 steps" in result.stdout, "give --out" in result.stderr) == (2, True, True)


@pytest.mark.skipif(sys.platform == "win32", reason="a closed pipe is another error there")
def test_a_reader_that_leaves_changes_neither_the_files_nor_the_exit_status(cave):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "verifier", "verify", *PLAY, "--record", "--no-pictures"]
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, env=os.environ | {"PYTHONPATH": str(ROOT)})
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")
    assert (cave.folder / "claims/recorded/lantern-cave.json").exists()
