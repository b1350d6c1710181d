"""The functions that work on a room's views, tiles and positions."""

VIEW = "visible xview yview wview hview xport yport wport hport hborder vborder hspeed vspeed object"


def test_an_edited_view_applies_from_the_rooms_next_load(make_game, said):
    show = "; ".join(f"say(view_{name}[1])" for name in VIEW.split())
    game = make_game({"show": show}, objects={"oA": {}, "oB": {}})
    game.compile("show()")()
    before = said(game)
    game.compile("room_set_view(rMain, 1, true, 2, 3, 40, 50, 6, 7, 80, 90, 10, 11, 12, 13, oB); show()")()
    assert said(game) == before
    game.compile("room_restart()")()
    game.step()
    game.compile("show()")()
    assert said(game) == "1 2 3 40 50 6 7 80 90 10 11 12 13 1"


def test_the_first_tile_at_a_depth_and_point_is_found_until_it_is_deleted(make_game, said):
    code = """
        a = tile_add(bWall, 0, 0, 16, 8, 32, 64, 5); b = tile_add(bWall, 0, 0, 16, 8, 32, 64, 5)
        say(tile_layer_find(5, 32, 64) == a); say(tile_layer_find(5, 47.5, 71.5) == a)
        say(tile_layer_find(5, 48, 64)); say(tile_layer_find(5, 32, 72)); say(tile_layer_find(5, 31.5, 64))
        say(tile_layer_find(6, 32, 64))
        tile_delete(a); say(tile_layer_find(5, 32, 64) == b)
        tile_delete(b); say(tile_layer_find(5, 32, 64))
    """
    assert said(make_game({"oA/create": code}, backgrounds={"bWall": {}})) == "1 1 -1 -1 -1 -1 1 -1"


def test_a_position_is_tested_against_the_mask_and_finds_the_caller_too(make_game, said):
    code = """
        say(instance_position(0, 0, oA) == id); say(instance_position(1, 0, oA)); say(instance_position(2, 1, all))
        say(position_meeting(1, 1, oA)); say(position_meeting(1, 0, oA)); say(position_meeting(0, 0, oB))
    """
    sprites = {"sStep": {"rows": ["#.", "##"], "mask": "precise"}}
    game = make_game({"oA/create": code}, sprites=sprites, objects={"oA": {"sprite": "sStep"}, "oB": {}})
    assert said(game) == "1 -4 -4 1 0 0"
