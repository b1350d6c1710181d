"""The real game against the port's recordings. `wikiproof replay ../shared/port --fingerprints ...` checks them all."""

import os
import struct
import subprocess
import sys
from dataclasses import replace

import pytest

from engine import first_difference, format_replay, read_trace
from engine.trace.fingerprint import Checkpoint
from engine.trace.hashing import hash_bytes
from tests.toy import wikiproof
from verifier.game.build import Build
from verifier.game.checkout import Checkout
from verifier.game.clips import parse_clip
from verifier.game.profile import load_profile
from verifier.playback.replays import ReplayTask, clip_task, play_tasks

VARIED = (
    "config-volumes-top-notches",
    "editor-new-leave-keys",
    "enemy-ufo-laser-web",
    "flow-close-button-seed-13",
    "temple-seed-113",
    "trap-boulder-crush",
)
SCENE = '''title = "Snake"
description = "The player whips a snake."
from = 0
to = 99
poster = 30
story = "oPlayer1.x>40 !plife!=7 !bombs!=2 !-oBrick"
[scene]
lives = 7
bombs = 2
level = """
@000
1111
"""
inputs = "20 hold right 15"
'''


@pytest.fixture(scope="module")
def check(real_game):
    return lambda *tasks: play_tasks(Build.read(real_game).game(), load_profile(), tasks)


@pytest.fixture(scope="module")
def port(shared):
    return Checkout(shared / "port")


def recorded(port, name):
    path = f"fidelity/replays/{name}.txt"
    return ReplayTask(name, port.replay(path), port.fingerprint(path))


def test_stories_hold_and_fingerprints_match(check, port):
    results = check(*(recorded(port, name) for name in VARIED))
    assert {result.name: result.problems for result in results} == {name: [] for name in VARIED}
    assert all(result.facts for result in results)
    assert {result.match.encoding for result in results} == {1, 2, 4}


def test_the_encoding_that_no_recording_uses_matches_a_separate_runner(check, real_game, shared, port, tmp_path):
    task, ledger = recorded(port, "enemy-giant-spider-whip-wind-up"), tmp_path / "ledger.tsv"
    replay = port.folder / f"fidelity/replays/{task.name}.txt"
    command = [sys.executable, shared / "yardstick/run.py", real_game, replay, "--encoding", "3", "--ledger", ledger]
    subprocess.run(command, check=True)
    running, checkpoints = 0, []
    for frame, room, *_, frame_hash in map(str.split, ledger.read_text().splitlines()):
        running = hash_bytes(struct.pack("<QQ", running, int(frame_hash, 16)))
        checkpoints.append(Checkpoint(int(frame), room, f"{running:016x}"))
    third = replace(task.fingerprint, trace=checkpoints[-1].hash, checkpoints=tuple(checkpoints))
    assert check(replace(task, fingerprint=third))[0].match == (3, None)


def test_a_mismatch_names_the_last_checkpoint_that_matched(check, port):
    task = recorded(port, "editor-new-leave-keys")
    good, wrong = task.fingerprint, "0" * 16
    first, second, third, *rest = good.checkpoints
    last = good.checkpoints[-1]
    altered = {
        f"differs by frame {third.frame}; the last checkpoint that matched is frame {second.frame} ({second.room})": {
            "checkpoints": (first, second, third._replace(hash=wrong), *rest)
        },
        "no checkpoint matched": {"checkpoints": (first._replace(hash=wrong), second)},
        "the host hash": {"host": wrong},
        "the trace hash": {"trace": wrong},
        f"the run has {good.frames} frames": {"frames": good.frames + 1},
        "ends before the checkpoint": {"checkpoints": (*good.checkpoints, last._replace(frame=last.frame + 1))},
    }
    results = check(*(replace(task, fingerprint=replace(good, **change)) for change in altered.values()))
    for cause, result in zip(altered, results, strict=True):
        assert not result.holds
        assert cause in result.match.problem


def test_a_cut_clip_and_a_staged_one_hold(check, port):
    staged = parse_clip(SCENE, "snake.toml", "snake/whip", load_profile())
    results = check(clip_task(port.clip("golden-idol/boulder"), port), clip_task(staged, port))
    assert [(result.problems, len(result.facts)) for result in results] == [([], 3), ([], 5)]


def test_a_trace_equals_that_of_a_separate_runner(real_game, shared, port, tmp_path):
    level = port.replay("fidelity/replays/enemy-giant-spider-whip-wind-up.txt")
    replay, ours, theirs = (tmp_path / name for name in ("a.txt", "ours.jsonl.gz", "theirs.jsonl"))
    replay.write_text(format_replay(replace(level, frames=250, story=())))
    command = [sys.executable, shared / "yardstick/replay-run", "--fields", replay, theirs]
    subprocess.run(command, env=os.environ | {"WIKIPROOF_GAME": str(real_game)}, check=True)
    assert wikiproof("replay", replay, "--game", real_game, "--trace", ours, "--fields").exit_code == 0
    assert first_difference(read_trace(ours), read_trace(theirs)) is None
    theirs.unlink()  # tens of megabytes
