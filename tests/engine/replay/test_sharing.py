from copy import deepcopy
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine import Input, Replay, Tracer, parse_replay, play_shared
from tests.toy import CODE, PROFILE, TABLES
from verifier.game.build import Build
from verifier.playback import replays
from verifier.playback.replays import ReplayRun, ReplayTask, check_replays
from verifier.support.cache import Cache


def task(text):
    return ReplayTask(text, parse_replay(text, "a.txt"))


def state(game):
    return deepcopy(Tracer(game).line()), dict(game.world.host.files)


def played_alone(game, replay):
    for _ in ReplayRun(game, PROFILE, ReplayTask("a", replay)):
        pass
    return state(game)


def test_a_common_start_is_played_once(toy):
    game, steps = toy.game(), []
    starts = [(task(f"5 hold C 1\n300 hold {key} 1").replay, 310) for key in "DGN"]
    step = lambda indices, inputs: (steps.append(len(indices)), game.step(inputs))  # noqa: E731
    assert sorted(play_shared(game, {}, starts, step)) == [0, 1, 2]
    assert steps == [3] * 300 + [1] * 30


KEYS = st.sampled_from([39, *map(ord, "CDGZNEW")]).map(lambda key: (Input("press", key), Input("release", key)))
REPLAYS = st.builds(Replay, st.integers(0, 1), st.integers(1, 9), events=st.dictionaries(st.integers(0, 6), KEYS))


@settings(derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck))
@given(st.lists(REPLAYS, min_size=2, max_size=5))
def test_sharing_gives_the_states_of_separate_runs(toy, runs):
    game = toy.game()
    shared = {n: state(game) for n in play_shared(game, PROFILE.shipped, [(run, run.frames) for run in runs])}
    assert shared == {n: played_alone(game, run) for n, run in enumerate(runs)}


def test_replays_a_b_a_in_one_process_give_the_same_a(toy):
    a = task("seed 5\n1 hold C 1\n2 hold right 9").replay
    b = task("seed 6\n1 press right\n3 hold W 1\n4 hold G 1\n5 hold Z 1\n6 hold N 1\n8 hold E 1").replay
    first, between, again = (played_alone(toy.game(), replay) for replay in (a, b, a))
    assert first == again != between


def test_a_file_written_on_one_branch_has_its_earlier_contents_on_the_next(toy):
    start = 'file save.txt "old"\n210 hold right 2\n230 hold R 1\n'
    tasks = [task(f'# story: word="4"\n{start}220 hold W 1'), task(f"# story: word=old\n{start}")]
    assert [result.problems for result in check_replays(tasks, toy, PROFILE)] == [[], []]


def test_results_do_not_depend_on_the_order_or_the_workers(toy):
    texts = [f"# story: roll>0.99 coins=1\nseed {n % 2}\n{200 + n} hold {key} 1" for n, key in enumerate("CDBCE")]
    tasks = [task(text) for text in (*texts, "# story: nothing=1\nframes 3", "room rNone\nframes 3")]
    results = check_replays(tasks, toy, PROFILE, jobs=1)
    assert [bool(result.error) for result in results] == [False, False, True, False, False, False, False]
    assert [bool(result.refused) for result in results] == [False] * 5 + [True] * 2
    assert check_replays(tasks[::-1], toy, PROFILE, jobs=2)[::-1] == results
    assert [check_replays([one], toy, PROFILE)[0] for one in tasks] == results


@pytest.fixture
def plays(monkeypatch):
    """The names of the tasks that were really played."""
    names, play = [], replays.play_tasks
    monkeypatch.setattr(replays, "play_tasks", lambda *given: names.extend(t.name for t in given[2]) or play(*given))
    return names


def test_a_result_is_kept_until_something_that_it_depends_on_changes(toy, make_project, tmp_path, plays, monkeypatch):
    cache, text = Cache(tmp_path / "results"), "# story: coins=1 !+oCoin\n3 hold C 1"

    def is_played(text=text, build=toy, profile=PROFILE):
        plays.clear()
        check_replays([task(text)], build, profile, cache)
        return bool(plays)

    assert check_replays([task(text)], toy, PROFILE, cache) == check_replays([task(text)], toy, PROFILE, cache)
    assert len(plays) == 1
    assert not is_played(text + " # a comment")
    assert not is_played(build=Build.read(make_project(CODE, **TABLES)))
    assert is_played(text.replace("=1", "=2"))
    assert is_played(text.replace("3 hold", "2 hold"))
    assert is_played(text + "\nseed 1")
    assert is_played(build=Build.read(make_project(CODE | {"oGem/step": "x = 1"}, **TABLES)))
    assert is_played(build=replace(toy, patch=(("objects/oHero/step.gml", "x = 1\n"),)))
    assert is_played(profile=replace(PROFILE, shipped={}))
    monkeypatch.setattr(replays, "code_digest", lambda *_: "another release")
    assert is_played()
