"""The window, on an X server of the test's own, with real key presses."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from engine import read_replay
from tests.toy import wikiproof

PATIENCE = 30


class Desktop:
    def __init__(self, display):
        self.environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}

    @contextmanager
    def open(self, *arguments):
        command = [sys.executable, "-m", "verifier", "replay", *arguments]
        environment = self.environment | {"WIKIPROOF_GAME": os.environ["WIKIPROOF_GAME"]}
        environment |= {"WIKIPROOF_CACHE": os.environ["WIKIPROOF_CACHE"], "PYTHONPATH": str(Path(__file__).parents[3])}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
            try:
                self.wait_for("wikiproof")
                self.do("search", "--class", "wikiproof", "windowfocus", "--sync")
                yield process
            finally:
                process.kill()

    def do(self, *words):
        return subprocess.run(["xdotool", *words], env=self.environment, capture_output=True, text=True).stdout

    def wait_for(self, words):
        """The window's title, once it holds these words."""
        deadline = time.monotonic() + PATIENCE
        while words not in (title := self.do("search", "--onlyvisible", "--class", "wikiproof", "getwindowname")):
            assert time.monotonic() < deadline, f"the title is {title!r}, without {words!r}"
            time.sleep(0.1)
        return title


@pytest.fixture(scope="module")
def desktop():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield Desktop(f":{int(server.stdout.readline())}")
        finally:
            server.terminate()


def test_watching_pauses_steps_and_ends_as_at_full_speed(toy, desktop):
    Path("a.txt").write_text("# story: room=rYard@22..22 roll>0.5 !roll>0.5\nframes 40\n22 hold N 1")
    with desktop.open("a.txt", "--watch", "--paused", "--from", "20") as process:
        desktop.wait_for("frame 20, rCave, paused")
        desktop.do("key", "Right", "Right")
        desktop.wait_for("frame 22, rYard, paused")
        desktop.do("key", "space")
        printed, _ = process.communicate(timeout=PATIENCE)
    assert (process.returncode, printed) == (1, wikiproof("replay", "a.txt").stdout)


def test_closing_the_window_judges_nothing(toy, desktop):
    Path("a.txt").write_text("# story: !coins=1\nframes 9000")
    with desktop.open("a.txt", "--watch") as process:
        desktop.do("key", "space")
        desktop.wait_for("paused")
        desktop.do("key", "Escape")
        assert "not judged" in process.communicate(timeout=PATIENCE)[0]


def test_a_capture_goes_on_from_a_replay_and_reproduces_what_was_played(toy, desktop):
    Path("start.txt").write_text("seed 3\nframes 5\n2 press right")
    with desktop.open("start.txt", "--capture", "mine.txt") as process:
        desktop.wait_for("frame 5, rCave, press a key")
        desktop.do("key", "F8")
        desktop.wait_for("frame 6, rCave, paused")
        for frame, keys in enumerate(("keydown Right", "key c", "keyup Right"), 7):
            desktop.do(*keys.split(), "key", "F8")
            desktop.wait_for(f"frame {frame}, ")
        desktop.do("key", "F7", "key", "n")
        desktop.wait_for("rYard, recording")
        desktop.do("key", "F7")
        frames = int(desktop.wait_for("paused").split("frame ")[1].split(",")[0])
        desktop.do("key", "F12")
        assert process.wait(PATIENCE) == 0
    assert (read_replay(Path("mine.txt")).seed, read_replay(Path("mine.txt")).frames) == (3, frames)
    with Path("mine.txt").open("a") as file:
        file.write("# story: oHero.x=6@4..4 oHero.x=10@7..7 !oHero.x>10 coins=1@7..7 room=rYard\n")
    assert wikiproof("replay", "mine.txt").exit_code == 0


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_message_offers_a_picture(toy, monkeypatch):
    for name in "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER":
        monkeypatch.delenv(name, raising=False)
    Path("a.txt").write_text("frames 3")
    result = wikiproof("replay", "a.txt", "--watch")
    assert (result.exit_code, "--picture" in result.stderr) == (2, True)
