"""The order of a frame, instance lists, and rooms."""

from engine import Input

BLOCK = {"sBlock": {}}


def rooms(**placed):
    return {name: {"instances": [[kind, 0, 0] for kind in kinds.split()]} for name, kinds in placed.items()}


def test_stages_run_in_the_runners_order(make_game, said):
    order = "step_begin alarm_0 alarm_1 keyboard_A keypress_A mouse_left_press step other_outside collision_oB"
    order += " step_end draw other_animation_end"
    code = {f"oA/{event}": f"say('{event}')" for event in reversed(order.split())}
    code["oA/create"] = "alarm[1] = 1; alarm[0] = 1; hspeed = -50; instance_create(-50, 0, oB)"
    game = make_game(code, sprites=BLOCK, objects={"oA": {"sprite": "sBlock"}, "oB": {"sprite": "sBlock"}})
    assert said(game) == "draw"
    game.step([Input("press", 65), Input("press", "mb1")])
    assert said(game) == order


def test_events_go_by_object_number_and_inherit(make_game, said):
    code = {"oA/step": "say(object_get_name(object_index))", "oC/step": "say('own'); event_inherited()"}
    game = make_game(
        code, objects={"oA": {}, "oB": {"parent": "oA"}, "oC": {"parent": "oB"}}, rooms=rooms(r="oC oB oA")
    )
    game.step()
    assert said(game) == "oA oB own oC"


def test_an_alarm_counts_down_only_if_it_has_an_event(make_game, said):
    game = make_game({"oA/create": "alarm[0] = 2; alarm[1] = 2", "oA/alarm_0": "say('rang')"})
    heard = [(game.step(), said(game))[1] for _ in range(4)]
    assert heard == ["", "rang", "", ""]
    assert [game.read(game.instances()[0], "alarm", number) for number in (0, 1)] == [-1, 2]


def test_draws_go_by_depth_and_skip_the_invisible(make_game, said):
    objects = {"oA": {"depth": 1}, "oB": {"depth": 5}, "oC": {"visible": False}}
    code = {f"{name}/draw": f"say('{name}')" for name in objects}
    assert said(make_game(code, objects=objects, rooms=rooms(r="oA oB oC"))) == "oB oA"


def test_lists_take_the_drawing_order_only_when_rebuilt(make_game, said):
    game = make_game({"oA/create": "n = instance_number(oA); depth = n"}, objects={"oA": {}, "oB": {}})
    count_off = game.compile("with (oA) say(n)")
    game.compile("instance_create(0, 0, oA); instance_create(0, 0, oB)")()
    game.step()
    count_off()
    assert said(game) == "1 2"
    game.compile("with (oB) instance_destroy()")()
    game.step()
    count_off()
    assert said(game) == "2 1"


def test_a_deactivated_instance_is_frozen_and_comes_back_last(make_game, said):
    game = make_game({"oA/create": "alarm[0] = 5", "oA/alarm_0": "", "oA/step": "say(x)"})
    game.compile("instance_create(100, 0, oA); instance_deactivate_region(-5, -5, 10, 10, true, false)")()
    game.step()
    assert said(game) == "100"
    game.compile("instance_activate_all()")()
    game.step()
    assert said(game) == "100 0"
    assert [game.read(one, "alarm") for one in game.instances()] == [4, 3]


def test_a_room_change_waits_for_the_frame_and_starts_no_event_meanwhile(make_game, said):
    code = {
        "oA/step": "room_goto_next(); instance_create(0, 0, oB); say('on')",
        "oA/step_end": "say('never')",
        "oA/other_room_end": "say('end')",
        "oB/create": "say('create' + string(instance_number(oB)))",
        "oB/other_room_start": "say('start')",
    }
    game = make_game(code, rooms=rooms(rOne="oA", rTwo="oB oB"))
    game.step()
    assert (game.room_name, said(game)) == ("rTwo", "on end create2 create2 start start")


def test_only_active_persistent_instances_are_kept(make_game):
    objects = {"oKept": {"persistent": True}, "oAsleep": {"persistent": True}, "oLost": {}}
    game = make_game(objects=objects, rooms=rooms(rOne="oKept oAsleep oLost", rTwo=""))
    game.compile("instance_deactivate_object(oAsleep); room_goto(rTwo)")()
    game.step()
    assert [game.object_name(one) for one in game.instances()] == ["oKept"]


def test_a_script_about_the_room_is_asked_again_in_the_next(make_game, said):
    game = make_game({"oA/create": "say(here())", "here": "return room_get_name(room)"}, rooms=rooms(r1="oA", r2="oA"))
    game.compile("room_goto_next()")()
    game.step()
    assert said(game) == "r1 r2"


def test_the_game_ends_after_its_room_end_and_game_end_events(make_game, said):
    game = make_game({"oA/step": "game_end()", "oA/other_game_end": "say('game')", "oA/other_room_end": "say('room')"})
    game.step()
    game.step()
    assert (game.ended, game.frame, said(game)) == (True, 1, "room game")


def test_a_view_follows_within_its_border_and_the_room(make_game):
    view = {"size": [100, 100], "follows": "oA", "border": [20, 20]}
    game = make_game(objects={"oA": {}}, rooms={"r": {"instances": [["oA", 300, 470]], "views": [view]}})
    assert (game.read(None, "view_xview"), game.read(None, "view_yview")) == (220, 380)


def test_files_and_scores_live_in_the_game(make_game, said, tmp_path):
    path = (tmp_path / "saved.txt").as_posix()
    write = f"f = file_text_open_write('{path}'); file_text_write_string(f, 'a'); file_text_writeln(f)"
    read = (
        f"f = file_text_open_read('{path}'); say(file_text_read_string(f)); file_text_readln(f); say(file_text_eof(f))"
    )
    scores = "highscore_add('a', 1); highscore_add('b', 2); say(highscore_value(1))"
    assert said(make_game({"oA/create": f"{write}; {read}; {scores}"})) == "a 1 2"
    assert not list(tmp_path.iterdir())
