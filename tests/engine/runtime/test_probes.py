"""Watching a game, and staging code."""

import pytest

from engine import GMLError, InputError

STEP = "objects/oHero/step.gml"
CODE = {
    "oHero/create": "gold = 0; global.name = 'a'",
    "oHero/step": """\
gold += roll(1, 6)
if (gold > 100)
    gold = 0
else if (gold < 0 or
         gold > 50) exit
else
    with (instance_create(0, 0, oGem)) instance_destroy()
second = roll(7, 7)
if (false and instance_exists(oGem) or in_main()) global.name[2] = 'b'
""",
    "oGem/create": "x = 5",
    "roll": "span = argument1 - argument0 + 1\nreturn floor(random(span)) + argument0\n",
    "in_main": "return room == rMain\n",
    "twice": "scratch = argument0\nreturn 2 * scratch\n",
}


@pytest.fixture
def game(make_game):
    return make_game(CODE, probed=True, objects={"oHero": {}, "oItem": {}, "oGem": {"parent": "oItem"}})


def test_coverage_has_the_lines_that_ran_since_it_was_cleared(game):
    for _ in range(2):
        game.clear_lines()
        game.step()
        assert game.lines_run() == {
            STEP: {1, 2, 4, 5, 7, 8, 9},
            "objects/oGem/create.gml": {1},
            "scripts/roll.gml": {1, 2},
            "scripts/in_main.gml": {1},
        }
    game.compile("oHero.gold = 60")()
    game.clear_lines()
    game.step()
    assert game.lines_run()[STEP] == {1, 2, 4, 5}


@pytest.mark.parametrize(
    ("code", "taken"),
    [
        ("if (x < 0) y = 1", {(1, 0, False)}),
        ("if (x >= 0) y = 1", {(1, 0, True)}),
        ("if (x >= 0) if (x < 0) y = 1", {(1, 0, True), (1, 1, False)}),
        ("if (x < 0) y = 1\nelse if (x >= 0) y = 2\nelse if (y) y = 3", {(1, 0, False), (2, 0, True)}),
        ("if (x >= 0) exit\nif (y) y = 1", {(1, 0, True)}),
        ("for (i = 0; i < 2; i += 1) if (i) y = 1", {(1, 0, True), (1, 1, False), (1, 1, True)}),
        ("with (oGem) y = 1\nwhile (x < 0) x += 1\nrepeat (0) y = 1\nwith (oHero) y = 1", {(4, 0, True)}),
    ],
)
def test_coverage_has_the_way_that_each_condition_fell_even_within_one_line(make_game, code, taken):
    game = make_game({"oHero/step": code}, probed=True, objects={"oHero": {}, "oGem": {}})
    game.step()
    assert game.program.branches_of(game.coverage(), [STEP]) == {STEP: taken}


def test_creations_and_destructions_of_a_family_come_with_their_stack(game):
    seen = []
    game.watch_create("oItem", lambda gem: seen.append((gem.x, game.stack())))
    game.watch_destroy("oItem", lambda gem: seen.append((gem.x, game.stack())))
    game.step()
    assert seen == [(0, ((STEP, 7),)), (5, ((STEP, 7),))]


def test_writes_come_with_owner_index_and_value(game):
    seen = []
    game.step()
    game.watch_write("name", lambda *write: seen.append(write))
    remove = game.watch_write("span", lambda _, __, value: seen.append((value, game.stack(), game.stack(1))))
    game.step()
    inner = ("scripts/roll.gml", 1)
    assert seen == [(6, (inner, (STEP, 1)), (inner,)), (1, (inner, (STEP, 8)), (inner,)), (None, 2, "b")]
    remove()
    game.step()
    assert seen[3:] == [(None, 2, "b")]


@pytest.mark.parametrize(("at", "expected"), [(None, [(1, 6), (7, 7)]), ((STEP, 8), [(7, 7)])])
def test_a_call_can_be_forced_everywhere_or_on_one_line(game, at, expected):
    seen = []
    game.step()
    game.watch_call("roll", lambda me, arguments, result: seen.append(arguments) or 3, at)
    game.step()
    assert (seen, game.read(game.instances("oHero")[0], "second")) == (expected, 3)
    game.clear_watches()
    game.step()
    assert (seen, game.read(game.instances("oHero")[0], "second")) == (expected, 7)


@pytest.mark.parametrize(("name", "calls"), [("instance_exists", 1), ("in_main", 1), ("random", 2), ("floor", 2)])
def test_calls_that_the_compiler_would_save_are_seen(game, name, calls):
    seen = []
    game.step()
    game.watch_call(name, lambda *call: seen.append(call))
    game.step()
    game.step()
    assert len(seen) == 2 * calls


@pytest.mark.parametrize(
    ("path", "line", "times"),
    [(STEP, 3, 0), (STEP, 4, 1), (STEP, 7, 2), ("scripts/in_main.gml", 1, 1), ("scripts/roll.gml", 2, 2)],
)
def test_a_line_is_reported_before_each_of_its_statements(game, path, line, times):
    seen = []
    game.step()
    game.watch_line(path, line, lambda me: seen.append(game.stack(1)))
    game.step()
    assert seen == [((path, line),)] * times


def test_a_watchers_own_fault_is_not_taken_for_the_games(game):
    game.watch_write("gold", lambda *_: {}["mine"])
    with pytest.raises(KeyError):
        game.step()


def test_probes_need_a_probed_game(make_game):
    with pytest.raises(RuntimeError, match="probed=True"):
        make_game(CODE).watch_write("gold", print)


def test_a_snippet_has_its_own_variables_and_functions(game):
    variables = {"total": 1.0}
    functions = {"plus": lambda me, other, a, b: a + b}
    game.compile("with (oHero) total = plus(total, 2); total[1] = 4", "<s>", functions, variables, pure=True)()
    assert game.compile("total * total[1]", variables=variables)() == 12


@pytest.mark.parametrize(
    "code",
    ["oHero.gold = 1", "global.name = 1", "gold = 1", "room = 0", "random(1)", "roll(1, 2)", "instance_destroy()"],
)
def test_a_pure_snippet_may_not_change_the_game(game, code):
    with pytest.raises(InputError, match=r"<staging>:1: .* may not change the game"):
        game.compile(code, pure=True)


def test_a_pure_snippets_scripts_leave_no_trace(game):
    hero, seen = game.instances("oHero")[0], []
    game.watch_write("scratch", lambda *write: seen.append(write))
    game.clear_lines()
    assert game.compile("twice(4) + in_main()", pure=True)(hero) == 9
    assert (game.read(hero, "scratch"), seen, game.lines_run()) == (None, [], {})


def test_staging_reaches_a_deactivated_instance_by_its_id_only(game):
    variables = {"hero": game.instances("oHero")[0].id}
    game.compile("instance_deactivate_all(false); hero.gold = 3; with (hero) gold += 1", variables=variables)()
    assert game.compile("hero.gold", variables=variables)() == 4
    with pytest.raises(GMLError, match="<staging>:1: there is no active instance of oHero"):
        game.compile("oHero.gold")()


def test_a_snippets_unknown_function_is_refused_at_once(game):
    with pytest.raises(InputError, match=r"<staging>:2: .* flor \(did you mean floor\?\)"):
        game.compile("if (false)\n flor(1)")
