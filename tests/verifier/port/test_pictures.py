"""The report's pictures, and `check --watch`."""

import io
import os
import subprocess
import sys
from pathlib import Path

import pytest
from lxml import html
from PIL import Image

import engine
from tests.toy import wikiproof
from tests.verifier.port.cave import OPTIONS, report, verify

pytestmark = pytest.mark.usefixtures("cave")

GATE, MINER, GEM = (0x9A, 0xA5, 0xB1), (0xFF, 0xCC, 0x66), (0x40, 0xE0, 0xD0)


def pictures(note):
    """The captions and the images of a footnote's evidence."""
    panel = html.parse("out/page-tour.html").getroot().get_element_by_id(f"note-{note}")
    images = [Image.open(io.BytesIO(Path("out", name).read_bytes())) for name in panel.xpath(".//img/@src")]
    return panel.xpath(".//figcaption/text()"), images


def shows(image, colour):
    return colour in {found for _, found in image.convert("RGB").getcolors()}


def test_a_played_claim_gets_its_deciding_frame_and_a_failure_a_clip():
    Path("tour.md").write_text(Path("tour.md").read_text().replace("31 steps", "30 steps"))
    assert verify(pictures=True).exit_code == 1
    captions, (still, clip) = pictures(2)
    assert captions == ["Just after frame 62 (replay fidelity/replays/tour.txt)."]
    assert shows(still, MINER) and not shows(still, GATE)
    assert clip.n_frames > 10 and shows(clip, GATE)
    assert len(pictures(1)[1]) == 1 and shows(pictures(1)[1][0], GATE)


@pytest.mark.parametrize(("odds", "count"), [("in 4", 1), ("in 400", 2)])
def test_a_roll_and_a_sweep_are_drawn_from_a_run_that_shows_them_and_both_only_if_they_fail(odds, count):
    Path("tour.md").write_text(Path("tour.md").read_text().replace("in 4", odds))
    verify(pictures=True)
    captions, images = pictures(6)
    assert len(images) == count and all(shows(image, GEM) for image in images)
    assert all(caption.startswith("A map of rCave") and "oGem outlined" in caption for caption in captions)
    assert all(pictures(note)[1] for note in range(1, 6))


def test_pictures_change_no_verdict_and_come_from_the_cache(monkeypatch):
    verify(out="plain")
    assert "turned off" in Path("plain/index.html").read_text("utf-8") and not Path("plain/pictures").exists()
    verify("--jobs", "2", pictures=True)
    drawn = Path("out/page-tour.html").read_bytes()
    monkeypatch.setattr("verifier.runs.camera.draw_pictures", None)
    verify(pictures=True)
    assert Path("out/page-tour.html").read_bytes() == drawn and report() == report("plain")


def test_drawing_needs_no_display_and_prints_no_banner_and_a_broken_run_clears_it_all():
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("PYGAME", "SDL", "DISPLAY", "WAYLAND"))}
    environment["PYTHONPATH"] = str(Path(engine.__file__).parents[1])
    words = [sys.executable, "-m", "verifier", "verify", "tour.md", *OPTIONS, "--out", "out"]
    done = subprocess.run(words, env=environment, capture_output=True, text=True, check=True)
    assert done.stdout.startswith("Lantern Cave") and done.stderr == "" and os.listdir("out/pictures")
    assert (verify("--patch", "absent").exit_code, os.listdir("out")) == (2, [])


def test_recorded_verdicts_draw_nothing_and_say_how_to_get_pictures():
    assert verify("--record").exit_code == 0
    verify(pictures=True)
    assert "give --live to draw them" in Path("out/index.html").read_text("utf-8")
    assert not Path("out/pictures").exists()


@pytest.mark.parametrize(("claim", "first", "gems"), [("gate", 11, None), ("gem-proof", 1, 1)])
def test_watch_shows_the_run_that_decided(monkeypatch, claim, first, gems):
    seen = []

    def window(game, frames, title, paused):
        seen.extend((game.frame - 1, len(game.instances("oGem"))) for _ in frames)

    monkeypatch.setattr(engine, "require_display", lambda: None, raising=False)
    monkeypatch.setattr(engine, "watch_window", window, raising=False)
    done = wikiproof("check", "tour.md", "--claim", claim, *OPTIONS, "--watch")
    assert done.exit_code == 0 and f"--claim {claim} --game game --checkout port --watch" in done.output
    assert seen[0][0] == first and gems in (None, seen[-1][1])


def test_what_was_not_played_cannot_be_watched():
    done = wikiproof("check", "tour.md", "--claim", "gate", "--game", "game", "--watch")
    assert (done.exit_code, "no run to watch" in done.output, "--watch" in done.output) == (2, True, False)
