"""The functions that read the keyboard, the mouse and the joystick."""

import pytest

from engine import Input

JOYSTICK = """
    say(joystick_exists({0})); say(joystick_has_pov({0})); say(joystick_pov({0})); say(joystick_zpos({0}))
    say(joystick_check_button({0}, 2)); say(joystick_check_button({0}, 3)); say(joystick_direction({0}))
"""


def test_a_mouse_button_is_down_until_it_is_released(make_game, said):
    game = make_game({"oA/step": "say(mouse_check_button(mb_left)); say(mouse_check_button(mb_right))"})
    frames = [[], [Input("press", "mb2")], [Input("press", "mb1")], [], [Input("release", "mb2")]]
    assert [(game.step(inputs), said(game))[1] for inputs in frames] == ["0 0", "0 1", "1 1", "1 1", "1 0"]


@pytest.mark.parametrize(
    ("joystick", "number", "expected"),
    [
        (None, 1, "0 0 -1 0 0 0 101"),
        ("pov", 2, "0 0 -1 0 0 0 101"),
        ("plain", 1, "1 0 -1 -1 1 0 102"),
        ("pov", 1, "1 1 90 -1 1 0 102"),
    ],
)
def test_only_a_connected_joystick_answers(make_game, said, joystick, number, expected):
    game = make_game({"oA/step": JOYSTICK.format(number)})
    game.start(joystick=joystick)
    game.step([Input("press", "joy2"), Input("axis", "pov", 90.0), Input("axis", "z", -1.0), Input("axis", "x", 1.0)])
    assert said(game) == expected


def test_the_sticks_direction_is_a_key_of_the_number_pad(make_game, said):
    game = make_game({"oA/step": "say(joystick_direction(1) - vk_numpad0)"})
    game.start(joystick="pov")
    for y in -1.0, 0.0, 1.0:
        for x in -1.0, 0.0, 1.0:
            game.step([Input("axis", "x", x), Input("axis", "y", y)])
    assert said(game) == "7 8 9 4 5 6 1 2 3"


@pytest.mark.parametrize(("button", "expected"), [("mb1", "1 0"), ("mb2", "1 0"), ("mb3", "1 0"), (65, "0 1")])
def test_mb_any_and_mb_none_stand_for_the_three_mouse_buttons(make_game, said, button, expected):
    game = make_game({"oA/step": "say(mouse_check_button(mb_any)); say(mouse_check_button(mb_none))"})
    game.step([Input("press", button)])
    assert said(game) == expected


@pytest.mark.parametrize("key", ["vk_space", "vk_anykey"])
def test_a_key_is_pressed_and_released_for_one_frame_and_down_between(make_game, said, key):
    code = f"say(keyboard_check({key})); say(keyboard_check_pressed({key})); say(keyboard_check_released({key}))"
    game = make_game({"oA/step": code})
    frames = [[Input("press", 32)], [Input("press", 32)], [Input("release", 32)], []]
    assert [(game.step(inputs), said(game))[1] for inputs in frames] == ["1 1 0", "1 0 0", "0 0 1", "0 0 0"]
