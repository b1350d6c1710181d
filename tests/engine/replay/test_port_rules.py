"""The port's rules for replays and stories, and a replay's own checkout."""

import json
from pathlib import Path

import pytest

from engine import InputError, Story, load_program, parse_replay, parse_story, read_replay, write_atomic
from tests.engine.replay.test_stories import assert_judged
from tests.toy import wikiproof
from verifier.game.checkout import open_checkout
from verifier.game.profile import load_profile
from verifier.observe.workspace import Options

PATHS = ("../a", "a/./b", "a//b", "/a", "a/", "a\\b", "a b", "C:/a", "c:a")


@pytest.mark.parametrize(
    "line", ["10 press left", "50 mouse 1 1", "5 hold left 5", *(f'file {path} "x"' for path in PATHS)]
)
def test_what_the_port_refuses_is_refused_at_its_line(toy, line):
    write_atomic(Path("a.txt"), f"seed 1\n{line}\nframes 10\n")
    result = wikiproof("replay", "a.txt")
    assert (result.exit_code, "a.txt:2: " in result.output) == (2, True)
    assert read_replay(Path("a.txt")).frames == 10  # as a replay that a claim has stored is read


def test_the_last_frame_and_a_plain_path_are_allowed():
    replay = parse_replay('frames 10\n9 press up\n5 hold left 4\nfile a/.b..c "x"', "a.txt", strict=True)
    assert (sorted(replay.events), list(replay.files)) == ([5, 9], ["a/.b..c"])
    assert list(parse_replay("frames 10\n5 hold left 5", "a.txt").trimmed().events) == [5]


def test_an_object_and_a_mask_compare_by_name(toy):
    assert_judged(
        toy,
        true="oHero.object_index=oHero oGem.object_index!=oCoin !oHero.mask_index=sHero",
        false="oGem.object_index=oCoin oHero.object_index!=oHero oHero.mask_index=sHero",
    )


CODE = {
    "oHero/create": """
        pace = 1; mask_index = sBox; bag[3] = 1; mark()
        for (i = 0; i < 4; i += 1) global.kills[i] = 0
        global.free[pace] = 0; global.grid[1, 2] = 0
        made = instance_create(0, 0, oBat); made.owner = id
        with oFoe { angry = 1; other.feared = 1 }
    """,
    "oFoe/create": "globalvar level; level = 1; hp = 1",
    "oFoe/collision_oHero": "other.hurt = 1",
    "oBat/step": "if global.never > 0 target.chased = 1",
    "mark": "marked = 1",
}


@pytest.fixture
def program(make_project):
    return load_program(make_project(CODE, sprites={"sBox": {"size": [1, 1]}}, objects={"oBat": {"parent": "oFoe"}}))


NEVER = """
    pace>0 x>0 never=1 kills[4]>0 kills[1,0]>0 grid[2,0]=1 grid[1,3]=1 oHero.bag[4]=1 oHero.pace[1]=1 oHero.hp=0
    oHero.angry=1 oHero.owner=1 oFoe.owner=1 oBat.marked=1 oBat.hurt=1 oBat.feared=1 oFoe.level=1 oHero.kills=1
    oHero.alarm[12]>0 oHero.x=far oHero.sprite_index=sNone oHero.mask_index=sNone oHero.object_index=oNone
    oHero.object_index=oBat
"""


@pytest.mark.parametrize("fact", NEVER.split())
def test_a_negated_fact_that_could_never_fail_is_refused(program, fact):
    with pytest.raises(InputError, match=r"a.txt:1: .*(could never fail|the game has no)"):
        Story(parse_story(f"!{fact}", "a.txt:1"), program)


def test_a_negated_fact_that_could_fail_is_judged(program):
    facts = """kills[3]>0 free[900]>0 grid[1,2]=1 level=2 oHero.pace=2 oHero.bag[2]=1 oHero.marked=1 oHero.hurt=1
    oHero.feared=1 oHero.chased=1 oBat.hp=0 oBat.angry=1 oBat.owner=1 oBat.x>5 oBat.alarm[11]>0 oHero.mask_index=sBox"""
    story = Story(parse_story(" ".join(f"!{fact}" for fact in facts.split()), "a.txt:1"), program)
    assert len(story.results()) == 16


def test_the_shared_stories(shared, real_game):
    program, held = load_program(real_game), load_profile().held
    for path in (shared / "port/fidelity/replays").glob("*.txt"):
        Story(read_replay(path, strict=True).story, program, held=held)
    for name in ("instance-name-as-global", "unset-element", "foreign-variable"):
        with pytest.raises(InputError, match="could never fail"):
            Story(read_replay(shared / f"cases/stories/{name}.txt").story, program)


def test_a_replay_finds_the_fingerprint_in_its_checkout(toy, shared, real_game):
    name = min((shared / "port/fidelity/fingerprints/replays").glob("*.json"), key=lambda path: path.stat().st_size)
    fingerprint, replay = json.loads(name.read_text()), Path(f"port/fidelity/replays/{name.stem}.txt")
    write_atomic(replay, (shared / replay).read_text())
    for host, status, words in ((fingerprint["host"], 0, "fingerprint matches"), ("0" * 16, 1, "the host hash")):
        write_atomic(name.relative_to(shared), json.dumps(fingerprint | {"host": host}))
        result = wikiproof("replay", replay, "--game", real_game, "--jobs", "1")
        assert (result.exit_code, words in result.output) == (status, True)


def test_pages_bring_their_checkout_and_another_folder_is_refused(tmp_path):
    page, profile = tmp_path / "port/site/content/wiki/a.mdx", load_profile()
    write_atomic(page, "")
    assert Options().for_pages([str(page), "a-slug"]).checkout == tmp_path / "port"
    assert Options(checkout=Path("mine")).for_pages([str(page)]).checkout == Path("mine")
    assert Options().for_pages([str(tmp_path)]).checkout is None
    for folder in (tmp_path, page.parent):
        with pytest.raises(InputError, match=r"not the top folder of a checkout.*did you mean .*port\?"):
            open_checkout(folder, profile)
