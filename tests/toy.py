"""A game small enough to follow by hand. The hero walks 2 pixels a frame; keys do the rest."""

from dataclasses import replace

from click.testing import CliRunner

from verifier.cli import main
from verifier.game.profile import load_profile

PROFILE = replace(load_profile(), held="oHero.item")
CODE = {
    "oHero/create": 'item = 0; global.coins = 0; global.word = "none"; global.grid[2, 1] = 7; global.roll = 0',
    "oHero/step": """
        if keyboard_check(vk_right) x += 2
        if keyboard_check_pressed(ord("C")) { item = instance_create(x, 16, oCoin); global.coins += 1 }
        if keyboard_check_pressed(ord("D")) with oCoin instance_destroy()
        if keyboard_check_pressed(ord("G")) instance_create(x, 16, oGem)
        if keyboard_check_pressed(ord("Z")) instance_deactivate_object(oCoin)
        if keyboard_check_pressed(ord("N")) room_goto(rYard)
        if keyboard_check_pressed(ord("E")) game_end()
        if keyboard_check_pressed(ord("B")) x = 1 / (x - x)
        if keyboard_check_pressed(ord("W")) {
            file = file_text_open_write("save.txt"); file_text_write_string(file, string(x)); file_text_close(file)
        }
        if keyboard_check_pressed(ord("R")) {
            file = file_text_open_read("save.txt"); global.word = file_text_read_string(file); file_text_close(file)
        }
        if keyboard_check_pressed(ord("M")) { item = -item; global.coins = -global.coins }
        global.roll = random(1)
    """,
}
TABLES = {
    "sprites": {"sHero": {"size": [4, 4], "colour": "#ff0000"}, "sCoin": {"size": [2, 2], "colour": "#ffff00"}},
    "objects": {"oHero": {"sprite": "sHero"}, "oCoin": {"sprite": "sCoin"}, "oGem": {"parent": "oCoin"}},
    "rooms": {
        name: {"size": [64, 32], "colour": "#000080", "instances": [["oHero", 0, 0]]} for name in ("rCave", "rYard")
    },
}


def wikiproof(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)
