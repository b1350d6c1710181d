import io
from pathlib import Path

import pytest
from PIL import Image, ImageSequence

from engine import Game, Renderer, Replay, Tracer, encode_clip
from tests.toy import wikiproof
from verifier.game.build import Build
from verifier.game.checkout import Checkout
from verifier.game.profile import load_profile
from verifier.playback.replays import ReplayRun, ReplayTask

RED, YELLOW, NAVY, WHITE, BLACK = (255, 0, 0), (255, 255, 0), (0, 0, 128), (255, 255, 255), (0, 0, 0)
LETTERS = {RED: "r", YELLOW: "y", WHITE: "w", BLACK: ".", (128, 0, 0): "h"}
SPRITES = {"sFlag": {"colours": {"r": "#ff0000", "y": "#ffff00"}, "rows": "ry\nr."}}


@pytest.fixture
def drawn(make_project, toy):
    """What a draw event shows in a room of 4 by 3 pixels, as rows of letters."""

    def draw(code, **room):
        room = {"size": [4, 3], "instances": [["oArt", 0, 0]], **room}
        game = Game(Build.read(make_project({"oArt/draw": code}, sprites=SPRITES, rooms={"rA": room})).program())
        game.start()
        (picture,) = Renderer(game.program).film(game, (game.step() for _ in range(1)))
        rows = ([picture.at(x, y) for x in range(picture.width)] for y in range(picture.height))
        return " ".join("".join(LETTERS.get(pixel, str(pixel)) for pixel in row) for row in rows)

    return draw


@pytest.mark.parametrize(
    ("code", "rows"),
    [
        ("draw_sprite(sFlag, 0, 1, 1)", ".... .ry. .r.."),
        ("draw_sprite_ext(sFlag, 0, 2, 0, -1, 1, 0, c_white, 1)", "yr.. .r.. ...."),
        ("draw_sprite_ext(sFlag, 0, 0, 0, 2, 1, 0, c_white, 1)", "rryy rr.. ...."),
        ("draw_sprite_ext(sFlag, 0, 0, 2, 1, 1, 90, c_white, 1)", "y... rr.. ...."),
        ("draw_sprite_ext(sFlag, 0, 0, 0, 1, 1, 0, c_red, 0.5)", "hh.. h... ...."),
        ("draw_set_color(c_white); draw_rectangle(1, 0, 3, 2, true)", ".www .w.w .www"),
        (
            "draw_clear(c_yellow); draw_set_blend_mode_ext(bm_dest_color, bm_zero); draw_set_color(c_red);"
            "draw_rectangle(0, 0, 1, 0, false); draw_set_blend_mode(bm_normal)",
            "rryy yyyy yyyy",
        ),
        (
            "s = surface_create(2, 2); surface_set_target(s); draw_clear(c_white); draw_sprite(sFlag, 0, 0, 0);"
            "surface_reset_target(); draw_surface(s, 2, 1); surface_free(s)",
            ".... ..ry ..rw",
        ),
        (
            'draw_set_font(font_add_sprite(sFlag, 65, false, 0)); draw_set_color(c_white); draw_text(0, 0, "AA#A")',
            "ryry r.r. ry..",
        ),
        (
            "n = 1000000000 * 1000000000; draw_sprite_ext(sFlag, 0, n, -n, n, n, n, c_white, n);"
            "draw_circle(0, 0, n, true); draw_rectangle(-n, -n, n, n, true); surface_create(n, n)",
            ".... .... ....",
        ),
    ],
    ids=["sprite", "mirror", "scale", "turn", "tint", "outline", "blend", "surface", "font", "absurd"],
)
def test_draw_calls_give_their_pixels(drawn, code, rows):
    assert drawn(code) == rows


def test_a_view_is_shown_at_its_own_size(drawn):
    assert (
        drawn("draw_sprite(sFlag, 0, 1, 1)", views=[{"at": [1, 1], "size": [3, 2], "port-size": [9, 6]}]) == "ry. r.."
    )


def test_a_frame_and_a_map_are_saved(toy):
    Path("a.txt").write_text("frames 40\n0 hold C 1\n1 hold Z 1\n20 hold right 9")
    assert wikiproof("replay", "a.txt", "--picture", "a.png", "--map", "m.png", "--at", 24).exit_code == 0
    frame, level = Image.open("a.png"), Image.open("m.png")
    assert (frame.size, level.size) == ((128, 64), (64, 32))
    assert [frame.getpixel((x, 0)) for x in (19, 20, 27, 28)] == [NAVY, RED, RED, NAVY]
    assert (frame.getpixel((0, 32)), level.getpixel((0, 16))) == (NAVY, YELLOW)  # the coin is deactivated


def test_a_frame_that_is_never_reached_is_not_saved(toy):
    Path("a.txt").write_text("frames 90\n3 hold E 1")
    result = wikiproof("replay", "a.txt", "--picture", "a.png", "--at", 50)
    assert (result.exit_code, "ended on frame 3" in result.stderr, Path("a.png").exists()) == (2, True, False)


@pytest.mark.parametrize("name", ["a.webp", "a.png"])
def test_a_clip_holds_each_frame_without_loss(toy, name):
    Path("a.txt").write_text("0 hold right 25")
    assert wikiproof("replay", "a.txt", "--clip", name, "--from", 15, "--to", 17, "--zoom", 1).exit_code == 0
    frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(name))]
    assert [[frame.getpixel((x, 0)) for x in range(64)].index(RED) for frame in frames] == [32, 34, 36]
    assert all(sorted(frame.getcolors()) == [(16, RED), (64 * 32 - 16, NAVY)] for frame in frames)


def test_a_clip_runs_at_30_frames_a_second(toy):
    game = toy.game()
    run = ReplayRun(game, load_profile(), ReplayTask("a", Replay(frames=30, events={0: (("press", 39, None),)})))
    clip = Image.open(io.BytesIO(encode_clip(Renderer(game.program).film(game, run), "apng")))
    assert sum(frame.info["duration"] for frame in ImageSequence.Iterator(clip)) == 1000


def test_drawing_never_changes_a_run(toy):
    game, renderer = toy.game(), Renderer(toy.program())
    task = ReplayTask("a", Replay(seed=4, frames=9))
    plain = [Tracer(game).line() for _ in ReplayRun(game, load_profile(), task)]
    filmed = renderer.film(game, ReplayRun(game, load_profile(), task))
    assert [Tracer(game).line() for _ in filmed if renderer.map(game)] == plain
    assert game.draw_log is None


def test_the_real_game_matches_its_fingerprint_while_it_is_drawn(real_game, shared):
    port, path = Checkout(shared / "port"), "fidelity/replays/enemy-giant-spider-whip-wind-up.txt"
    game = Build.read(real_game).game()
    renderer = Renderer(game.program)
    run = ReplayRun(game, load_profile(), ReplayTask(path, port.replay(path), port.fingerprint(path)))
    for picture in renderer.film(game, run):
        assert (picture.width, picture.height) == (320, 240)
        if game.frame % 50 == 0:
            renderer.map(game)
    assert run.result().holds
    assert len(Image.open(io.BytesIO(picture.png())).getcolors(1 << 16)) > 20
