"""`--port`: the release's own runner, tried beside the engine."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from tests.toy import wikiproof
from tests.verifier.port.cave import LEVER, OPTIONS, REPLAY, badge, claims, patched, report, scripted, stand_in, verify
from verifier.port import process

pytestmark = pytest.mark.usefixtures("cave")

TRUE = "out.writelines(lines)"
WITH_CHILD = """
child = subprocess.Popen([sys.executable, '-S', '-c', 'import time; time.sleep(60)'])
open('pids.part', 'w').write(f'{os.getpid()} {child.pid}'); os.rename('pids.part', 'pids')
"""


def statuses():
    return {name: (claim["status"], claim["evidence"]) for name, claim in claims().items()}


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def nothing_is_left(cave):
    def running(pid):
        try:
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return not any(running(int(pid)) for pid in Path("pids").read_text().split()) and not os.listdir(cave / "../temp")


def test_a_port_that_agrees_earns_the_badge_and_the_replays_claims():
    assert verify("--port", stand_in(), "--port-version", "v0.1.10").exit_code == 0
    assert badge() == ("verified against v0.1.10", "4/6 footnotes pass, 2 more on the engine alone", "yellow")
    on_port = {name for name, (_, evidence) in statuses().items() if evidence == "port"}
    assert on_port == {"coin", "gate", "lever", "chest"}
    release = report()["subject"]["release"]
    assert (release["frames_agreed"], release["version_named_by"], release["basis"]) == (120, "caller", "runner")
    assert release["replays"][0]["files_compared"]


def test_a_port_whose_gate_is_late_is_measured_on_its_own_frames():
    done = verify("--port", stand_in("--patch", patched(LEVER, "30", "31")), "--port-version", "v2")
    assert done.exit_code == 1
    assert "frame 31 is the first that differs, in oGate#" in done.output
    assert badge() == ("Lantern Cave 1", "5/6 footnotes pass, v2 disagrees", "red")
    assert statuses() == {
        "coin": ("pass", "port"),  # its frames end before the first that differs
        "gate": ("fail", "port"),
        "lever": ("pass", "port"),  # its write changes the value, so the trace shows it
        "chest": ("pass", "port"),
        **dict.fromkeys(["pace", "gem-proof", "gem-sweep"], ("pass", "live")),
    }
    assert (claims()["gate"]["expected"], claims()["gate"]["observed"]) == (31, 32)
    assert report()["subject"]["release"]["replays"][0]["first_frame"] == 31


def test_a_port_failure_comes_with_the_command_that_shows_it():
    late = scripted("out.writelines(lines[:62] + [lines[61].replace('\"frame\":61', '\"frame\":62')] + lines[63:])")
    assert verify("--port", late).exit_code == 1
    assert "--port" in claims()["gate"]["command"]
    done = wikiproof("check", "tour.md", "--claim", "gate", *OPTIONS, "--port", late)
    assert (done.exit_code, "the port gives 32" in done.output) == (1, True)
    assert [finding["fix"] for finding in report()["findings"] if finding["fix"]] == []


def test_a_story_is_judged_on_the_port():
    verify("--port", stand_in("--patch", patched("objects/oCoin/collision_oMiner.gml", "50", "40")))
    story = next(claim for name, claim in claims().items() if name.startswith("citation-replay"))
    assert (story["status"], story["evidence"], "purse=50" in story["reason"]) == ("fail", "port", True)


def test_what_a_trace_cannot_show_does_not_pass():
    """The condition holds as the chest is destroyed and not after the frame, so two traces could not tell."""
    path = Path("claims/tour.yaml")
    path.write_text(path.read_text().replace("count(destroy(oChest))", '"count(destroy(oChest, instance_exists(id)))"'))
    assert verify().exit_code == 0
    verify("--port", scripted('out.writelines(line.replace(\'"purse":\', \'"more":1,"purse":\') for line in lines)'))
    assert statuses()["chest"] == ("unchecked", "port")
    assert statuses()["gate"] == ("pass", "port")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("out.writelines(lines[:40]); sys.exit('no oGate')", "after 40 frames, the port's runner exited with 1 (a GML"),
        ("print('usage: run FILE'); sys.exit(2)", "could not read or write). It said: usage: run FILE"),
        ("out.write(lines[0][:99]); out.flush(); os._exit(70)", "after 0 frames, the port's runner exited with 70"),
        (f"{TRUE}; sys.exit(1)", "after 120 frames, the port's runner exited with 1"),
        ("out.writelines(lines[:119])", "after 119 frames, the port's runner stopped early"),
        ("pass", "after 0 frames, the port's runner stopped early"),
        ("out.write('ready\\n')", "wrote a bad trace: OUT.jsonl:1: not a line of JSON"),
        ("out.writelines(lines[::2])", "wrote frame 2 where frame 1 was due"),
        ("out.writelines('{\"frame\": %d}\\n' % n for n in range(120))", "frame 0 is no frame of this game"),
        ("sys.stderr.write('noise' * 1_000_000 + ' the cause'); sys.exit(1)", "noise the cause"),
    ],
)
def test_a_port_that_breaks_is_an_error_with_its_message(body, message):
    assert verify("--port", scripted(body), "--port-version", "v2").exit_code == 1
    assert {statuses()[name] for name in ("coin", "gate", "lever", "chest")} == {("error", "port")}
    assert message in claims()["gate"]["reason"] and len(claims()["gate"]["reason"]) < 600
    assert badge() == ("Lantern Cave 1", "2/6 footnotes pass, v2 not compared", "red")
    assert f'name="replay {REPLAY}">\n      <error' in Path("out/junit.xml").read_text()


def test_a_port_that_never_stops_writing_disagrees():
    endless = f"{TRUE}\nfor n in range(120, 10**9): out.write(lines[-1].replace('119', str(n), 1))"
    done = verify("--port", scripted(endless), "--port-version", "v2")
    assert (done.exit_code, "the port goes on to frame 120" in done.output) == (1, True)


@pytest.mark.parametrize("body", ["time.sleep(60)", "while True: out.write(' '); out.flush(); time.sleep(0.1)"])
def test_a_port_that_hangs_is_ended_with_its_children(cave, body):
    assert verify("--port", scripted(WITH_CHILD + body), "--port-timeout", "3").exit_code == 1
    assert "hung" in claims()["gate"]["reason"]
    wait_for(lambda: nothing_is_left(cave))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no process groups to end once their leader has gone")
def test_a_child_that_outlives_the_port_neither_holds_the_run_nor_stays(cave):
    assert verify("--port", scripted(WITH_CHILD + TRUE)).exit_code == 0
    assert not report()["subject"]["release"]["replays"][0]["files_compared"]  # it wrote no folder of them
    wait_for(lambda: nothing_is_left(cave))


def test_killing_wikiproof_leaves_no_port(cave):
    words = ["verify", "tour.md", *OPTIONS, "--port", scripted(WITH_CHILD + "time.sleep(60)")]
    environment = {**os.environ, "PYTHONPATH": str(Path(process.__file__).parents[2]), "TMPDIR": str(cave / "../temp")}
    with subprocess.Popen([sys.executable, "-m", "verifier", *words], env=environment) as running:
        try:
            wait_for(Path("pids").exists)
        finally:
            running.send_signal(getattr(signal, "SIGKILL", signal.SIGTERM))
    wait_for(lambda: nothing_is_left(cave))


@pytest.mark.skipif(not process.HAS_PIPES, reason="needs named pipes")
def test_the_trace_goes_through_a_pipe():
    assert (
        verify("--port", scripted(f"import stat; assert stat.S_ISFIFO(os.stat(out.name).st_mode); {TRUE}")).exit_code
        == 0
    )


def test_without_pipes_a_growing_file_is_followed(monkeypatch):
    monkeypatch.setattr(process, "HAS_PIPES", False)
    slow = "assert os.path.isfile(out.name); out.write(lines[0][:50]); out.flush(); time.sleep(0.3)\n"
    assert verify("--port", scripted(slow + "out.writelines([lines[0][50:], *lines[1:]])")).exit_code == 0


def test_a_port_may_write_under_another_name_and_rename():
    body = "out.close(); open(out.name + '.part', 'w').writelines(lines); os.replace(out.name + '.part', out.name)"
    assert verify("--port", scripted(body)).exit_code == 0


def test_the_port_is_run_once_for_a_replay_and_again_on_each_verify():
    counted = scripted(f"open('runs', 'a').write(sys.argv[1] + ' ' + os.path.basename(sys.argv[2]) + ','); {TRUE}")
    assert [verify("--port", counted).exit_code for _ in range(2)] == [0, 0]
    assert Path("runs").read_text() == "--fields tour.txt," * 2
    assert badge()[0] == "Lantern Cave 1"  # no version was named


def test_a_modified_game_is_never_verified():
    patch = patched(LEVER, "pulled = true;", "pulled = 1;")
    assert verify("--patch", patch, "--port", scripted(TRUE), "--port-version", "v2").exit_code == 0
    assert badge() == ("Lantern Cave 1 (modified)", "6/6 footnotes pass", "grey")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--port-version", "v2"], "no evidence on v2: give --port COMMAND"),
        (["--port-version", "v2", "--checkout", "port"], "no evidence on v2: port has no fingerprint"),
        (["--port-version", "v2", "--port", stand_in()], "play no replay that is at hand"),
        (["--port-version", "", "--checkout", "port"], "takes a name"),
        (["--port", "./absent", "--checkout", "port"], "no such program"),
        (["--port", "", "--checkout", "port"], "no such program"),
        (["--port", "'open", "--checkout", "port"], "no closing quotation"),
        (["--port", stand_in(), "--record"], "takes no --shard or port"),
    ],
)
def test_a_release_with_no_evidence_is_refused_and_the_earlier_badge_goes(options, message):
    Path("out").mkdir()
    Path("out/badge.svg").write_text("green")
    done = wikiproof("verify", "tour.md", "--game", "game", "--out", "out", *options)
    assert (done.exit_code, message in done.output, os.listdir("out")) == (2, True, [])
