"""Scenes that are a grid of tiles and keys."""

from collections import deque
from dataclasses import replace

import pytest

from engine import Game, InputError, Tracer, format_replay, parse_replay
from verifier.claims.schema import RunSpec
from verifier.observe.observer import Observer, Request
from verifier.observe.workspace import Options, Workspace
from verifier.runs.as_replay import as_replay
from verifier.runs.run import Run, nth_seed

CORRIDOR = "#######\n#@.?..#\n#######"
PURSE = {"purse": "global.purse"}


class Bench:
    def __init__(self, **options):
        self.inputs = Workspace(Options(jobs=1, no_cache=True, **options))
        self.observer = Observer(self.inputs)

    def experiment(self, **keys):
        return self.inputs.library.scenes().experiment(RunSpec.model_validate({"measure": PURSE} | keys))

    def values(self, **keys):
        (observed,) = self.observer.observe([Request(self.experiment(**keys))])
        assert not observed.observation.broke
        return [row.values for row in observed.observation.rows]

    def same_as_its_replay(self, experiment, seed):
        loaded = self.observer.player.loaded
        replay_window = self.inputs.replay_windows.find(experiment.origin)
        played = as_replay(loaded, experiment, {}, seed, replay_window)
        replay, fresh = parse_replay(format_replay(played.replay), "run.txt", strict=True), Game(loaded.game.program)
        assert -(2**31) <= replay.seed < 2**31
        replay.boot(fresh, loaded.profile.shipped)
        for frame in range(replay.frames):
            fresh.step(replay.events.get(frame, ()))
        assert Tracer(fresh).line() == Tracer(loaded.game).line()
        assert (fresh.seed, fresh.world.host.files) == (loaded.game.seed, loaded.game.world.host.files)
        return played


@pytest.fixture
def bench(cave):
    return Bench(game=cave.folder / "game", checkout=cave.folder / "port")


def test_a_level_is_loaded_before_measuring_starts(bench):
    measure = {"gain": "change(global.purse)", "made": "count(create(oCoin))", "moved": "change(oMiner.x)"} | PURSE
    keys = {"level": CORRIDOR, "tiles": {"?": "o"}, "stocks": {"purse": "7"}, "keys": "stride; right 12\nwait 3"}
    assert bench.values(**keys, measure=measure) == [{"gain": 50, "made": 0, "moved": 40, "purse": 57}]
    experiment = bench.experiment(**keys)
    assert (experiment.method, experiment.staged, experiment.replay_only) == ("played", False, False)


def test_a_later_scene_changes_tiles_and_goes_on(cave, bench):
    cave.write("replays/more.yaml", 'scenes:\n  hall: {level: "#@.?..#", tiles: {"?": o}, keys: right 2}\n')
    assert bench.values(scene="hall") == [{"purse": 0}]
    assert bench.values(scene="hall", keys="right 20") == [{"purse": 50}]
    each = {"each": {"thing": ["oCoin", "empty"]}, "tiles": {"?": "thing"}}
    assert bench.values(scene="hall", keys="right 20", **each) == [{"purse": 50}, {"purse": 0}]
    staged = [{"do": "oMiner.x = 48"}, "reseed", {"wait": "1"}]
    assert bench.values(scene="hall", steps=staged, **each) == [{"purse": 50}, {"purse": 0}]


def test_a_search_varies_the_grid(bench):
    search = {"for": "gap", "from": 0, "to": 12, "until": "purse == 0"}
    assert bench.values(level="@~o", repeat={"~": "gap"}, keys="right 32", search=search) == [{"purse": 0, "gap": 4}]
    assert bench.values(level="~\n@", repeat={"~": "3 rows"}, measure={"top": "oMiner.y"}) == [{"top": 48}]


def test_rolls_and_seeds_vary_a_level(bench):
    keys = {"level": "@C", "keys": "right 10", "measure": {"gems": "number(oGem)"}}
    rolled = bench.values(**keys, rolls='roll("objects/oChest/collision_oMiner.gml:1")')
    assert rolled == bench.values(**keys, rolls='roll("objects/oChest/collision_oMiner.gml:1")', seed=3)
    for rows in rolled, bench.values(**keys, seeds=30):
        assert {row["gems"] for row in rows} == {0, 1}


def test_all_that_decides_a_level_is_in_its_key(bench):
    changes = [{}, {"level": "@o."}, {"tiles": {"o": "C"}}, {"stocks": {"purse": "1"}}, {"repeat": {"o": "2"}}]
    found = [bench.experiment(**{"level": "@o"} | change) for change in changes]
    level = found[0].level
    found.append(replace(found[0], level=replace(level, format=replace(level.format, opening="frames 9"))))
    assert len({experiment.key for experiment in found}) == len(found)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"level": CORRIDOR}, "unknown tile '?' in row 2, column 4"),
        ({"level": "@" + "." * 20}, "21 by 1 tiles, and the game's are at most 20 by 6"),
        ({"level": "#o#"}, "no entrance"),
        ({"level": "@o", "tiles": {"o": "oCoyn"}}, "oCoin"),
        ({"level": "@o", "tiles": {"O": "."}}, "not a character of the level"),
        ({"level": "@", "stocks": {"purse": "-1"}}, "neither a whole number"),
        ({"level": "@", "stocks": {"hearts": "1"}}, "no stock `hearts`"),
        ({"scene": "walk", "tiles": {"o": "."}}, "go with a `level`"),
        ({"keys": "strde"}, "stride"),
        ({"keys": "stride 2"}, "is a move"),
        ({"keys": "right, 20"}, "expected a move"),
        ({"keys": "wait until"}, "must follow `until`"),
    ],
)
def test_a_fault_is_named_before_any_play(bench, keys, message):
    with pytest.raises(InputError) as raised:
        bench.experiment(**keys)
    assert message in str(raised.value)


def test_keys_become_the_ordinary_steps(bench):
    keys = (
        'press left, start; Left + right 2\nmark m, wait 9 until max(1, 2) > 3, right until "a,b" == "", release left'
    )
    steps = [{"press": "left"}, "start", {"hold": "left right", "wait": "2"}, {"mark": "m"}]
    steps += [{"wait": "9", "until": "max(1, 2) > 3"}, {"hold": "right", "until": '"a,b" == ""'}, {"release": "left"}]
    assert bench.experiment(keys=keys).key == bench.experiment(steps=steps).key


@pytest.mark.parametrize(
    ("origin", "first"),
    [({"level": "@.o.C"}, 3), ({}, 0), ({"replay": "fidelity/replays/tour.txt", "frames": "2..4"}, 5)],
)
def test_a_run_is_its_replay(bench, origin, first):
    keys = "wait 2, start, right 3, mark near, right until global.purse > 0, right 20"
    for seed in 5, 2**32 - 1, 5:
        played = bench.same_as_its_replay(bench.experiment(**origin, keys=keys), seed)
        assert (played.first, played.marks) == (first + 2, (("near", first + 5),))


def test_other_runs_are_no_replay(bench):
    sweep = bench.experiment(level="@C", keys="right 10", seeds=9)
    assert bench.same_as_its_replay(sweep, nth_seed(sweep, 3)).first == 3
    for experiment in sweep, bench.experiment(level="@", steps=[{"do": "oMiner.x = 3"}]):
        with pytest.raises(InputError, match="no replay"):
            bench.same_as_its_replay(experiment, nth_seed(sweep, 4))


def test_a_line_run_at_load_carries_a_claim_with_a_picture(cave):
    claim = """
        slots: {fuse: "0"}
        claims:
          - {id: fuse, about: a new lever, level: "@.?", tiles: {"?": thing}, with: {thing: L}, keys: wait 5,
             measure: {left: oLever.pulled}, expect: left == fuse}
    """
    cave.state("The lever starts at 0.[^1]", ["`objects/oLever/create.gml:1`"], claim)
    assert cave.verify().statuses == {1: "pass"}
    cave.edit(cave.page, "at 0", "at 2")
    assert cave.verify().statuses == {1: "fail"}
    assert list((cave.folder / "wikiproof-report").rglob("*.png"))


def test_the_real_game_plays_a_level_as_its_replay(real_game):
    bench = Bench(game=real_game)
    room = {"level": "1111111111\n1000000001\n1000000001\n100@?00001\n1111111111", "tiles": {"?": "oRock"}}
    keys = "right until oPlayer1.x >= oRock.x - 4, wait 10, lift, mark held, throw, wait 20, rope, jump, bomb, wait 5"
    measure = {"held": 'first(mark("held"), name(oPlayer1.holdItem))', "bombs": "global.bombs", "ropes": "global.rope"}
    run = room | {"keys": keys, "stocks": {"bombs": "9"}, "measure": measure}
    assert bench.values(**run) == [{"held": "oRock", "bombs": 8, "ropes": 3}]
    loaded = bench.observer.player.loaded
    deque(Run(loaded, bench.experiment(level="@n\n11"), {}, None).play(7), 0)
    assert bench.same_as_its_replay(bench.experiment(**run), 7).first == 241
