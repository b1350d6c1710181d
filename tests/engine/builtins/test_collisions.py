"""Boxes, masks, queries and the collision stage."""

import pytest

SPRITES = {"sBlock": {}, "sCorner": {"colours": {"o": "#ffffff"}, "rows": "oooo\no...\no...\no...\n"}}
OBJECTS = {"oBlock": {"sprite": "sBlock"}, "oCorner": {"sprite": "sCorner"}, "oNothing": {}}


@pytest.fixture
def game(make_game):
    placed = [["oBlock", 32, 32], ["oBlock", 40, 32], ["oCorner", 100, 100], ["oNothing", 0, 0]]
    return make_game(sprites=SPRITES, objects=OBJECTS, rooms={"r": {"instances": placed}})


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("collision_point(41, 40, oBlock, 0, 0).x", 32),
        ("collision_point(48, 40, oBlock, 0, 0).x", 40),
        ("collision_point(55.9, 47.9, oBlock, 0, 0) > 0", 1),
        ("collision_point(31.9, 40, oBlock, 0, 0)", -4),
        ("collision_point(102, 102, oCorner, 0, 0) > 0", 1),
        ("collision_point(102, 102, oCorner, 1, 0)", -4),
        ("collision_point(0, 0, oNothing, 0, 0)", -4),
        ("collision_rectangle(110, 110, 101, 101, oCorner, 1, 0)", -4),
        ("collision_rectangle(110, 110, 100.4, 101, oCorner, 1, 0) > 0", 1),
        ("collision_line(0, 47.5, 200, 47.5, oBlock, 0, 0).x", 32),
        ("collision_line(0, 0, 60, 60, all, 1, 0).x", 32),
        ("collision_line(0, 20, 60, 0, oBlock, 1, 0)", -4),
        ("instance_nearest(36, 0, oBlock).x", 32),
    ],
)
def test_query(game, query, expected):
    assert game.compile(f"return {query}")() == expected


def test_queries_from_an_instance(game):
    corner = game.instances("oCorner")[0]
    asked = ["place_meeting(29, 32, oBlock)", "place_meeting(29, 47, oBlock)", "place_meeting(29, 31, oBlock)"]
    asked += ["place_meeting(29, 29, oBlock)", "distance_to_object(oCorner)", "distance_to_point(106, 107)"]
    assert [game.compile(query)(corner) for query in asked] == [1, 1, 0, 0, 1_000_000, 5]


def test_a_mirrored_box_is_wider(game):
    block = game.instances("oBlock")[0]
    game.compile("image_xscale = -1")(block)
    assert game.box(block) == (15, 32, 32, 47)


def test_both_events_run_although_the_first_destroys(make_game, said):
    code = {"oCorner/collision_oBlock": "say('corner')", "oBlock/collision_oCorner": "with (other) instance_destroy()"}
    placed = [["oCorner", 0, 0], ["oBlock", 0, 0], ["oBlock", 1, 1]]
    game = make_game(code, sprites=SPRITES, objects=OBJECTS, rooms={"r": {"instances": placed}})
    game.step()
    assert (said(game), game.instances("oCorner")) == ("corner", [])


def test_a_contact_at_rest_runs_every_frame_and_needs_the_masks(make_game, said):
    placed = [["oCorner", 0, 0], ["oBlock", 3, 0], ["oCorner", 50, 0], ["oBlock", 51, 1]]
    code = {"oCorner/collision_oBlock": "say(x)"}
    game = make_game(code, sprites=SPRITES, objects=OBJECTS, rooms={"r": {"instances": placed}})
    game.step()
    game.step()
    assert said(game) == "0 0"


def test_a_solid_sends_a_mover_back(make_game, said):
    objects = {"oMover": {"sprite": "sBlock"}, "oWall": {"sprite": "sBlock", "solid": True}}
    code = {"oMover/create": "hspeed = 10", "oMover/collision_oWall": "say(x)"}
    placed = [["oMover", 0, 0], ["oWall", 30, 0]]
    game = make_game(code, sprites=SPRITES, objects=objects, rooms={"r": {"instances": placed}})
    game.step()
    game.step()
    assert (said(game), game.instances("oMover")[0].x) == ("10", 10)
