import pytest

from engine import parse_replay, parse_story
from tests.toy import PROFILE
from verifier.game.clips import Clip
from verifier.playback.replays import ReplayTask, play_tasks

RUN = "frames 200\n10 hold C 1\n12 hold C 1\n20 hold Z 1\n50 hold G 1\n60 hold D 1\n70 hold right 5\n100 hold N 1\n"


def judge(toy, story, run=RUN, window=None):
    replay = parse_replay(f"# story: {story}\n{run}", "a.txt")
    clip = window and Clip("a/b", "A", "B", *window, window[0], parse_story(story, "b.toml:6"), "a.txt", None)
    (result,) = play_tasks(toy.game(), PROFILE, [ReplayTask("a.txt", replay, clip=clip)])
    return result


def verdicts(result):
    return {fact.text: fact.holds for fact in result.facts}


def assert_judged(toy, true, false, **how):
    expected = dict.fromkeys(true.split(), True) | dict.fromkeys(false.split(), False)
    assert verdicts(judge(toy, f"{true} {false}", **how)) == expected


def test_counts_are_of_the_exact_object_within_the_window(toy):
    assert_judged(
        toy,
        true="+oCoin*2 +oCoin@10..10 +oCoin@42 !+oCoin*3 !+oCoin@13.. -oGem@60..60 +oHero@100..100 +oHero@0..0",
        false="+oCoin*3 +oCoin@11..11 +oCoin@43 +oCoin@50..50 !+oCoin*2 +oGem@..49",
    )


def test_deactivating_and_leaving_a_room_destroy_nothing(toy):
    assert_judged(toy, true="!-oCoin !-oHero", false="-oCoin -oHero@100")


def test_a_condition_with_a_window_must_become_true_in_it(toy):
    assert_judged(
        toy,
        true="coins=2 coins>=1@10..10 coins=0@0..0 room=rYard@100..100 oHero.x=10@74..74 !coins>2 !coins=1@12..",
        false="coins>=1@11..50 coins=3 room=rCave@50 oHero.x=10@75..80 !coins=2@50..50",
    )


def test_every_kind_of_subject_and_value(toy):
    assert_judged(
        toy,
        true='grid[2,1]=7 word=none word="none" word!=3 held=oCoin@10..10 oHero.sprite_index=sHero oCoin.yprevious=16',
        false="grid[1,2]=7 word=None word=3 held=oGem oHero.sprite_index=sCoin oHero.file!=1 oGem.y!=16",
    )


def test_a_clip_cuts_every_window_to_itself(toy):
    assert_judged(toy, true="+oGem !+oCoin room=rYard !coins=1", false="+oCoin@..50 coins=2", window=(40, 139))


def test_frames_that_were_never_played_show_nothing(toy):
    assert_judged(toy, true="!+oGem", false="!+oGem@50..60", run="frames 50")
    assert_judged(toy, true="!+oGem@50..60", false="+oGem@50..60", run="frames 200\n30 hold E 1")
    assert_judged(toy, true="+oCoin", false="!+oGem", run="frames 200\n9 hold C 1\n30 hold E 1", window=(0, 99))


def test_a_fact_that_fails_says_what_happened(toy):
    assert judge(toy, "+oCoin*3 !coins=1 coins=2@50..60 coins=9@..9 coins=9@300..").problems == [
        "story: +oCoin*3 does not hold: 2 appear in frames 0 to 199",
        "story: !coins=1 does not hold: it happens, first on frame 10",
        "story: coins=2@50..60 does not hold: it is true already, and does not become so in frames 50 to 60",
        "story: coins=9@..9 does not hold: it is never true in frames 0 to 9",
        "story: coins=9@300.. does not hold: the run ends after 200 frames",
    ]


@pytest.mark.parametrize(
    ("fact", "meant"),
    [("!coinz>3", "coins"), ("!+oCoins", "oCoin"), ("!room=rYarf", "rYard"), ("!oHero.itme=1", "item")],
)
def test_a_misspelt_name_is_refused_since_its_negation_could_never_fail(toy, fact, meant):
    result = judge(toy, fact)
    assert not result.holds
    assert result.refused[0].startswith("a.txt:1: ")
    assert result.refused[0].endswith(f"(did you mean {meant}?)")


def test_a_run_that_breaks_holds_nothing(toy):
    result = judge(toy, "!+oGem", "frames 20\n7 hold B 1")
    assert not result.holds
    assert result.error.startswith("frame 7, objects/oHero/step.gml:9: ")
