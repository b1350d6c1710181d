"""The drawing functions, by the calls that they log."""

import pytest

from engine import GMLError
from engine.runtime.drawing import Tag

WHITE, RED = 0xFFFFFF, 0x0000FF
SPRITES = {"sBlock": {}, "sFour": {"frames": 4}}


@pytest.fixture
def game(make_game):
    return make_game({"oA/draw": "draw_text(0, 0, 'drawn')"}, sprites=SPRITES)


@pytest.fixture
def drawn(game):
    """The calls that some code logs when the game's one instance runs it."""

    def run(code):
        game.draw_log = []
        game.compile(code)(game.instances()[0])
        return game.draw_log

    return run


def test_shapes_and_text_start_black_and_opaque(drawn):
    assert drawn("draw_rectangle(1, 2, 3, 4, true); draw_circle(5, 6, 7, false); draw_text(8, 9, 1.5)") == [
        (Tag.RECTANGLE, 1, 2, 3, 4, 0, 1, True),
        (Tag.CIRCLE, 5, 6, 7, 0, 1, False),
        (Tag.TEXT, -1, 8, 9, "1.50", 0, 1),
    ]


def test_colour_and_alpha_last_across_frames_and_tint_only_shapes_and_text(game, drawn):
    drawn("draw_set_color(c_red + $1000000); draw_set_alpha(0.5)")
    game.step()
    assert drawn("draw_rectangle(1, 2, 3, 4, false); draw_circle(5, 6, 7, true); draw_text(8, 9, 'a')") == [
        (Tag.RECTANGLE, 1, 2, 3, 4, RED, 0.5, False),
        (Tag.CIRCLE, 5, 6, 7, RED, 0.5, True),
        (Tag.TEXT, -1, 8, 9, "a", RED, 0.5),
    ]
    assert drawn("draw_clear(c_blue); draw_sprite(sBlock, 0, 1, 2)") == [
        (Tag.CLEAR, 0xFF0000, 1),
        (Tag.SPRITE, 0, 0, 1, 2, 1, 1, 0, WHITE, 1),
    ]


@pytest.mark.parametrize(("asked", "shown"), [(1, 1), (5, 1), (1.5, 2), (-1, 3)])
def test_a_sprites_frame_wraps_and_a_negative_one_is_the_callers(drawn, asked, shown):
    code = f"image_index = 3.9; draw_sprite_ext(sFour, {asked}, 10, 20, 2, -1, 90, c_red, 0.25)"
    assert drawn(code) == [(Tag.SPRITE, 1, shown, 10, 20, 2, -1, 90, RED, 0.25)]


def test_drawing_a_missing_sprite_stops_the_game(drawn):
    with pytest.raises(GMLError, match="no sprite 9"):
        drawn("draw_sprite(9, 0, 0, 0)")


def test_sprite_fonts_are_numbered_in_turn_and_a_missing_font_is_the_default(game, drawn, said):
    drawn("repeat (2) say(font_add_sprite(sFour, ord('0'), false, 0))")
    assert said(game) == "0 1"
    calls = drawn("draw_set_font(1); draw_text(0, 0, 'a'); draw_set_font(2); draw_text(0, 0, 'a')")
    assert [call[:2] for call in calls] == [(Tag.TEXT, 1), (Tag.TEXT, -1)]


@pytest.mark.parametrize(
    ("mode", "factors"), [("bm_normal", (5, 6)), ("bm_add", (5, 2)), ("2", (5, 4)), ("3", (1, 4)), ("9", (5, 6))]
)
def test_a_blend_mode_is_a_pair_of_factors(drawn, mode, factors):
    code = f"draw_set_blend_mode_ext(bm_dest_color, bm_zero); draw_set_blend_mode({mode})"
    assert drawn(code) == [(Tag.BLEND, 9, 1), (Tag.BLEND, *factors)]


def test_a_redraw_runs_draw_events_and_a_refresh_does_not(drawn):
    assert drawn("screen_refresh()") == [(Tag.PRESENT,)]
    calls = drawn("screen_redraw()")
    assert [call for call in calls if call[0] == Tag.TEXT] == [(Tag.TEXT, -1, 0, 0, "drawn", 0, 1)]
    assert calls[-1] == (Tag.PRESENT,)


def test_a_surface_takes_the_lowest_free_number(game, drawn, said):
    calls = drawn("""
        say(surface_exists(0)); say(surface_create(8, 4)); say(surface_create(2, 2)); say(surface_exists(0))
        surface_free(0); surface_free(7); say(surface_exists(0)); say(surface_exists(1)); say(surface_create(3, 5))
    """)
    assert said(game) == "0 0 1 1 0 1 0"
    assert calls == [
        (Tag.NEW_SURFACE, 0, 8, 4),
        (Tag.NEW_SURFACE, 1, 2, 2),
        (Tag.FREE_SURFACE, 0),
        (Tag.NEW_SURFACE, 0, 3, 5),
    ]


def test_only_an_existing_surface_can_be_the_target(drawn):
    drawn("surface_create(8, 4)")
    assert drawn("surface_set_target(7)") == []
    assert drawn("surface_set_target(0); surface_reset_target()") == [(Tag.TARGET, 0), (Tag.TARGET, -1)]
    assert drawn("surface_set_target(0); surface_free(0)") == [(Tag.TARGET, 0), (Tag.TARGET, -1), (Tag.FREE_SURFACE, 0)]


def test_a_stretched_surface_is_scaled_to_the_size_given(drawn):
    drawn("surface_create(8, 4); draw_set_color(c_red); draw_set_alpha(0.5)")
    assert drawn("draw_surface(0, 1, 2); draw_surface_stretched(0, 3, 4, 16, 2)") == [
        (Tag.SURFACE, 0, 1, 2, 1, 1, WHITE, 1),
        (Tag.SURFACE, 0, 3, 4, 2, 0.5, WHITE, 1),
    ]
