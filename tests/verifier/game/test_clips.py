import pytest
from hypothesis import given, settings

from engine import Input, InputError
from tests.mangling import mangled
from verifier.game.checkout import Checkout
from verifier.game.clips import parse_clip
from verifier.game.profile import load_profile

HEAD = 'title = "Hop"\ndescription = "A hop."\nfrom = 10\nto = 109\nposter = 50\nstory = "+oCoin@20..20 !coins>3"\n'
CUT = HEAD + 'replay = "fidelity/replays/walk.txt"\n'
STAGED = HEAD + '[scene]\nseed = 5\nbombs = 9\nlevel = """\n0@\n111\n"""\ninputs = """\n# go\n100 hold right 45\n"""\n'
PROFILE = load_profile()


def parse(text):
    return parse_clip(text, "hop.toml", "hero/hop", PROFILE)


@pytest.fixture
def checkout(tmp_path):
    fingerprint = '{"frames": 1, "trace": "%s", "host": "%s", "checkpoints": [[0, "rA", "%s"]]}' % (("0" * 16,) * 3)
    files = {
        "port/wiki/clips/hero/hop.toml": CUT,
        "port/fidelity/replays/walk.txt": "seed 3",
        "port/fidelity/fingerprints/replays/walk.json": fingerprint,
        "port/docs/quirks.md": "# Quirks",
        "outside.txt": "seed 4",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return Checkout(tmp_path / "port")


def test_a_checkout_gives_what_it_has(checkout):
    clip = checkout.clip("hero/hop")
    assert (clip.title, clip.first, clip.last, clip.poster, clip.replay) == ("Hop", 10, 109, 50, None)
    assert checkout.replay(clip.replay_path).seed == 3
    assert checkout.fingerprint(clip.replay_path).frames == 1
    assert checkout.quirks() == "# Quirks"
    assert [checkout.clip("hero/skip"), checkout.replay("run.txt"), checkout.fingerprint("run.txt")] == [None] * 3


def test_look_ups_stay_inside_the_checkout(checkout, tmp_path):
    for name in ("../outside.txt", "..\\outside.txt", str(tmp_path / "outside.txt"), "docs", "", "a\0b", "x" * 5000):
        assert checkout.find(name) is None
    assert checkout.clip("../clips/hero/hop") is None
    try:
        (checkout.folder / "link.txt").symlink_to(tmp_path / "outside.txt")
        (checkout.folder / "up").symlink_to(tmp_path)
        (checkout.folder / "loop").symlink_to(checkout.folder / "loop")
    except OSError:
        pytest.skip("needs symbolic links")
    assert [checkout.find(name) for name in ("link.txt", "up/outside.txt", "loop")] == [None] * 3


def test_a_scene_stands_for_a_replay_with_later_frames():
    clip = parse(STAGED)
    assert (clip.first, clip.last, clip.poster, clip.replay_path) == (251, 350, 291, None)
    assert [fact.window for fact in clip.story] == [(261, 261), None]
    assert (clip.replay.seed, clip.replay.frames) == (5, 351)
    assert clip.replay.events[341] == (Input("press", 39),)
    assert [fact.window for fact in clip.replay.story] == [(240, 240)]
    (level,) = clip.replay.files.values()
    lines = level.split("\r\n")
    assert lines[:32] == ["0@" + "0" * 38, "111" + "0" * 37] + ["0" * 40] * 30
    assert lines[34:] == ["4", "9", "4", "", "0", "0"]


def test_a_spec_as_a_word_processor_leaves_it():
    typed = CUT.replace('"Hop"', "“Hop”").replace("from = ", "From\xa0=\t").replace('"A hop."', "‘A hop.’")
    assert parse(typed) == parse(CUT)
    assert parse(STAGED.replace("[scene]", "[Scene]").replace("bombs", "BOMBS")) == parse(STAGED)
    assert parse(CUT.replace("A hop.", "A “hop”.")).description == "A “hop”."
    assert parse(CUT.replace("+oCoin", "–oCoin")).story[0].op == "-"


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (CUT + "scael = 2", "8: unknown key 'scael' (did you mean scale?)"),
        (CUT + "scale = 3", "8: scale must be 2 or 4"),
        (CUT + "TO = 109", "4: 'to' is given twice"),
        (CUT + "to = 3\n", "8: not valid TOML"),
        (CUT.replace("109", "98"), "4: a clip is 90 to 600 frames long, not 89"),
        (CUT.replace("109", "true"), "4: to must be given as a whole number"),
        (CUT.replace("50", "110"), "5: poster must be a frame from 10 to 109"),
        (CUT.replace('"Hop"', '" "'), "1: title must be given"),
        (CUT.replace("20..20", "140"), "6: the window of '+oCoin@140' lies wholly outside"),
        (CUT.replace("+oCoin", "!+oCoin"), "6: at least one fact must be without !"),
        (HEAD, "1: give either replay or a [scene]"),
        (STAGED.replace("0@", "@@"), "10: level needs exactly one entrance"),
        (STAGED.replace("111", "1" * 41), "10: level may have up to 32 rows"),
        (STAGED.replace("= 9", "= 100"), "9: bombs must be"),
        (STAGED.replace("100 hold", "110 hold"), "14: an input starts on frame 110"),
        (STAGED.replace("right", "rite"), "14: inputs:2: unknown button"),
        ("a = " + "[" * 5000, "1: not valid TOML"),
    ],
    ids=range(17),
)
def test_a_bad_spec_is_refused_with_its_line(text, problem):
    with pytest.raises(InputError) as caught:
        parse(text)
    (found,) = caught.value.problems
    assert found.startswith(f"hop.toml:{problem}")


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(mangled(STAGED) | mangled(CUT))
def test_a_mangled_spec_is_refused_or_sound(text):
    try:
        clip = parse(text)
    except InputError as error:
        assert all(problem.startswith("hop.toml:") for problem in error.problems)
    else:
        assert clip.first <= clip.poster <= clip.last
