import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Input, InputError, Replay, format_replay, parse_events, parse_replay, parse_story, read_replay
from engine.inputs import BUTTONS
from engine.replay.reader import AXES, MAX_LINES
from tests.mangling import mangled

SAMPLE = """\
# A walk.
# story: +oCoin*2@10..20 note="A # B"@40 !grid[2,1]>=-1.5@..9
seed -7
frames 90   # enough
time 5
room rCave
joystick pov
settings 1 0 1
highscore 12 "No #1"
file saves/a b.txt "é\\r\\n#x"
3 hold X 2
5 press LEFT
5 release vk200
6 mouse -1 20
7 wheel up
8 axis z -0.5
9 press mb_left
9 press 7
10 close
"""


def problems(text):
    with pytest.raises(InputError) as caught:
        parse_replay(text, "a.txt")
    return caught.value.problems


def test_every_directive_and_event_is_read():
    replay = parse_replay(SAMPLE, "a.txt")
    assert (replay.seed, replay.frames, replay.time, replay.room, replay.joystick) == (-7, 90, 5, "rCave", "pov")
    assert replay.configs == {"settings": "1 0 1"}
    assert replay.scores == (("No #1", 12.0),)
    assert replay.files == {"saves/a b.txt": "é\r\n#x"}
    assert replay.events == {
        3: (Input("press", 88),),
        5: (Input("release", 88), Input("press", 37), Input("release", 200)),
        6: (Input("mouse", -1, 20),),
        7: (Input("wheel", "up"),),
        8: (Input("axis", "z", -0.5),),
        9: (Input("press", "mb1"), Input("press", 55)),
        10: (Input("close"),),
    }
    coins, note, grid = replay.story
    assert (coins.op, coins.object, coins.count, coins.window) == ("+", "oCoin", 2, (10, 20))
    assert (note.name, note.value, note.window) == ("note", "A # B", (10, 70))
    assert (grid.negated, grid.index, grid.op, grid.value, grid.window) == (True, 64001, ">=", -1.5, (0, 9))


def test_the_length_defaults_to_just_after_the_last_event():
    assert parse_replay("4 hold up 6", "a.txt").frames == 11


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + SAMPLE.encode(),
        SAMPLE.replace("\n", " \t\r\n").encode(),
        SAMPLE.encode("utf-16"),
        SAMPLE.rstrip().encode("cp1252"),
        SAMPLE.replace('"No #1"', "“No #1”").replace('"A # B"', "“A # B”").replace("3 hold", "3\xa0HOLD\t").encode(),
        SAMPLE.replace("# story", "# Story").replace("seed -7", "Seed −7").encode(),
    ],
    ids=["bom", "crlf", "utf-16", "cp1252", "typography", "case"],
)
def test_files_as_people_save_them(tmp_path, saved):
    (tmp_path / "à b.txt").write_bytes(saved)
    assert read_replay(tmp_path / "à b.txt") == parse_replay(SAMPLE, "a.txt")


def test_all_problems_are_named_at_once():
    assert problems("sead 3\n\n4 hold rigth 2\n5 prss X\n# story: +oA@9..2") == (
        "a.txt:1: unknown directive 'sead' (did you mean seed?)",
        "a.txt:3: unknown button 'rigth' (did you mean right?)",
        "a.txt:4: unknown event 'prss' (did you mean press?)",
        "a.txt:5: story fact '+oA@9..2': the last frame must be a whole number from 9 to 1,000,000, not '2'",
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("seed 1\nseed 2", "another value on line 1"),
        ('keys 1\nfile keys.cfg "2"', "also set on line 1"),
        ("seed 2147483648", "whole number"),
        ("frames 1000001", "whole number"),
        ("frames " + "9" * 5000, "whole number"),
        ("999999 hold X 5", "length of a hold"),
        ("-1 press X", "event's frame"),
        ("² press X", "event's frame"),
        ("3", "unknown event"),
        ("3 press 999", "unknown button"),
        ("3 close now", "write FRAME close"),
        ("3 axis x 1e999", "must be a number"),
        ('highscore nan "A"', "must be a number"),
        ('highscore 1 "A"\n' * 11, "only 10"),
        ('file a "\\ud800"', "JSON string"),
        ('file a "x" # note', "JSON string"),
        ("# story: name<word", "only with = and !="),
        ("# story: !oA.dead=true", "write 1 for true"),
        ("# story: !+oA*0", "the count"),
        ("# story: a==1", "NAME=VALUE"),
        ("# story: a=1@", "the frame"),
        ('# story: a="open', "NAME=VALUE"),
        ("x\n" * 500, "too many problems"),
        ("\n" * (MAX_LINES + 1), "limit"),
    ],
    ids=lambda value: value[:24],
)
def test_bad_lines_are_refused(text, cause):
    assert cause in problems(text)[-1]


def test_prose_that_opens_with_the_word_story_is_a_comment():
    assert parse_replay("# Story: he walks left.", "a.txt").story == ()


def test_events_alone_take_no_directive():
    assert parse_events("# go\n2 hold A 1", "x") == {2: (Input("press", 65),), 3: (Input("release", 65),)}
    with pytest.raises(InputError, match="x:1"):
        parse_events("seed 3", "x")


INT32 = st.integers(-(2**31), 2**31 - 1)
REALS = st.floats(allow_nan=False, allow_infinity=False)
BUTTON = st.integers(0, 255) | st.sampled_from(list(BUTTONS.values()))
INPUTS = st.one_of(
    st.builds(Input, st.sampled_from(["press", "release"]), BUTTON, st.none()),
    st.builds(Input, st.just("mouse"), INT32, INT32),
    st.builds(Input, st.just("axis"), st.sampled_from(AXES), REALS),
    st.sampled_from([Input("close"), Input("wheel", "up"), Input("wheel", "down")]),
)
REPLAYS = st.builds(
    Replay,
    seed=INT32,
    frames=st.integers(0, 10_000),
    scores=st.lists(st.tuples(st.text(), REALS), max_size=10).map(tuple),
    files=st.dictionaries(st.sampled_from(["a.txt", "levels/é #1.lvl"]), st.text()),
    configs=st.dictionaries(st.sampled_from(["settings", "keys", "gamepad"]), st.sampled_from(["", "1", "0 15"])),
    joystick=st.sampled_from([None, "plain", "pov"]),
    room=st.sampled_from([None, "rCave"]),
    events=st.dictionaries(st.integers(0, 9999), st.lists(INPUTS, min_size=1, max_size=3).map(tuple)),
    story=st.sampled_from([(), parse_replay(SAMPLE, "a.txt").story]),
    time=st.none() | INT32,
)


@settings(derandomize=True, database=None, deadline=None)
@given(REPLAYS)
def test_a_written_replay_reads_back(replay):
    again = parse_replay(format_replay(replay), "a.txt")
    assert again == replay
    assert hash(again) == hash(replay)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(mangled(SAMPLE))
def test_mangled_text_is_refused_or_reads_back(text):
    for parse in (parse_replay, parse_story):
        try:
            parsed = parse(text, "a.txt")
        except InputError as error:
            assert all(problem.startswith("a.txt:") for problem in error.problems)
        else:
            if isinstance(parsed, Replay):
                assert parse_replay(format_replay(parsed), "a.txt") == parsed
