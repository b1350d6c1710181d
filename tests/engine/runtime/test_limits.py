"""Errors, limits, and code that tries to be Python."""

import pytest

from engine import GMLError, InputError, syntax
from engine.runtime import limits, population


def test_an_error_names_the_frame_the_lines_and_the_cause(make_game):
    code = {"oA/create": "n = 2", "oA/step": "n -= 1\nif (true)\n  share(n)", "share": "// why\nreturn 1 / argument0"}
    game = make_game(code)
    game.step()
    with pytest.raises(GMLError) as caught:
        game.step()
    assert str(caught.value) == "frame 1, scripts/share.gml:2: division by zero"
    assert caught.value.stack == ("scripts/share.gml:2", "objects/oA/step.gml:3")


def test_a_game_plays_again_after_an_error(make_game):
    game = make_game({"oA/step": "x += 1", "forever": "forever()"})
    before = game.snapshot()
    with pytest.raises(GMLError, match="endless recursion"):
        game.compile("forever()")()
    game.restore(before)
    game.step()
    assert game.instances()[0].x == 1


FAN = {f"fan{n}": f"fan{n + 1}(); fan{n + 1}()" for n in range(60)} | {"fan60": "n = 1"}


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("while (true) {}", "endless loop"),
        ("do { continue } until (false)", "endless loop"),
        ("repeat (power(10, 300)) {}", "endless loop"),
        ("fan0()", "endless loop"),
        ("repeat (200) instance_create(0, 0, oB); with (oB) with (oB) with (oB) with (all) {}", "steps of work"),
        ("repeat (200) instance_create(0, 0, oB); while (true) instance_nearest(0, 0, oB)", "steps of work"),
        ("repeat (200) instance_create(0, 0, oB); while (true) distance_to_object(oB)", "steps of work"),
        ("repeat (200) instance_create(0, 0, oB); while (true) instance_deactivate_object(oA)", "steps of work"),
        ("s = 'a'; repeat (15) s += s; while (true) string_pos('b', s)", "steps of work"),
        ("instance_create(0, 0, oA)", "endless recursion"),
        ("instance_destroy()", "endless recursion"),
        ("while (true) instance_create(0, 0, oB)", "instances"),
        ("s = 'ab'; while (true) s += s", "characters in a string"),
        ("s = 'ab'; while (true) s = s + s", "characters in a string"),
        ("s = 'aa'; while (true) s = string_replace_all(s, 'a', s)", "characters in a string"),
        ("x = power(10, 300); x *= x; y = round(x); repeat (x) {}", "too large"),
    ],
)
def test_runaway_code_is_stopped(make_game, monkeypatch, code, cause):
    monkeypatch.setattr(limits, "MAX_TURNS", 20_000)
    monkeypatch.setattr(limits, "MAX_WORK", 200_000)
    monkeypatch.setattr(population, "MAX_INSTANCES", 2_000)
    with pytest.raises(GMLError, match=cause):
        make_game({"oA/create": code, "oA/destroy": "instance_destroy()", "oB/step": "", **FAN})


@pytest.mark.parametrize(
    "code", ["repeat (1) " * 50 + "x = 1", "if (x) " * 150 + "x = 1", "x = " + "round(" * 150 + "x" + ")" * 150]
)
def test_code_that_python_cannot_nest_is_refused_with_its_line(make_game, code):
    with pytest.raises(InputError, match=r"objects/oA/step.gml:\d: code is nested too deeply"):
        make_game({"oA/step": "\n" + code})


def test_the_syntax_errors_of_all_files_are_given_at_once(make_game):
    with pytest.raises(InputError) as caught:
        make_game({"oA/step": "x = = 1", "broken": "\nif"})
    assert sorted(problem.split(": ")[0] for problem in caught.value.problems) == [
        "objects/oA/step.gml:1",
        "scripts/broken.gml:2",
    ]


PYTHONS = "__class__ __import__ __builtins__ None True lambda import world fuel me0 mine0 kind variables result ran t1"


@pytest.mark.parametrize("name", PYTHONS.split())
def test_a_name_of_pythons_or_ours_is_an_ordinary_variable(make_game, said, name):
    code = f"{name} = 1; global.{name} = 2; var {name}; {name} = 3; say(id.{name} + global.{name} * {name})"
    assert said(make_game({"oA/create": code}, probed=True)) == "7"


@pytest.mark.parametrize("code", ["say(id.__class__)", "say(self.kind)", "say(world)", "eval('1')", "fail('x')"])
def test_python_and_the_runner_are_out_of_reach(make_game, code):
    with pytest.raises(GMLError, match=r"unknown variable|no script or supported function"):
        make_game({"oA/create": code})


@pytest.mark.parametrize("text", ["'); raise SystemExit #", "\\", "{world}", "\\x41\nb", "''' + str(1)", "é\x0c"])
def test_a_string_stays_a_string(make_game, said, text):
    code = {"oA/create": f'say(same("{text}"))', "same": "return argument0"}
    assert said(make_game(code, probed=True)) == text


def test_a_tree_that_no_parser_made_stays_data(make_game):
    odd = "a']; raise SystemExit #\n"
    variable = syntax.Variable(None, odd)
    body = syntax.Assign("=", variable, syntax.Number(1.0)), syntax.Declare((odd,)), syntax.Return(variable)
    with pytest.raises(GMLError) as caught:
        make_game({"oA/step": ""}, probed=True).compile(syntax.Block(body), odd)()
    assert caught.value.cause == f"unknown variable {odd}"


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("s = 'a'; repeat (10) s += s; kept[0, n] = s", "characters of long strings in one run"),
        ("for (i = 1; i <= 100; i += 1) kept[n, i] = 0", "new array elements in one run"),
    ],
)
def test_hoarding_over_many_frames_stops_at_one_frame_however_the_run_got_there(make_game, monkeypatch, step, cause):
    monkeypatch.setattr(limits, "MAX_RUN_CHARACTERS", 10 * 1024)
    monkeypatch.setattr(limits, "MAX_RUN_ELEMENTS", 10 * 100)
    game = make_game({"oA/create": "n = 0", "oA/step": f"n += 1; {step}"})
    for _ in range(4):
        game.step()
    midway = game.snapshot()
    for begin in lambda: None, lambda: game.restore(midway), game.start:
        begin()
        with pytest.raises(GMLError, match=cause) as caught:
            for _ in range(20):
                game.step()
        assert caught.value.frame == 10
