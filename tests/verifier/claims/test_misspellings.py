"""A misspelt name in a claim file is an error with its line, and never a claim that passes on another staging."""

import shutil

import pytest

from engine import read_yaml
from verifier.claims.library import Library
from verifier.claims.recording import read_recording
from verifier.game.profile import BUNDLED
from verifier.observe.workspace import Options, Workspace

CLAIMS = "claims/lantern-cave.yaml"
SCENES = "replays/cave.yaml"
SAID = "        measure: {said: first(write(global.notice))}\n"


def add(cave, *lines):
    cave.edit(CLAIMS, SAID, SAID + "".join(f"        {line}\n" for line in lines))


def problems(cave):
    inputs = Workspace(Options(game=cave.folder / "game"))
    entries = inputs.library.entries(inputs.library.claim_file("lantern-cave"), inputs)
    return list(dict.fromkeys(problem for entry in entries for claim in entry.claims for problem in claim.problems))


def place(cave, path, words):
    lines = (cave.folder / path).read_text("utf-8").splitlines()
    return f"{path.split('/')[1]}:{next(n for n, line in enumerate(lines, 1) if words in line)}: "


@pytest.mark.parametrize(
    ("lines", "slip", "meant"),
    [
        (["steps: [do: global.pursee = 5]"], "pursee", "purse"),
        (["steps: [do: global.pursee = global.pursee + 1]"], "pursee", "purse"),
        (["steps:", "  - do: |", "      global.purse = 1;", "      oGate.fusee = 5;"], "fusee", "fuse"),
        (["steps: [do: with (oGate) fusee = 5]"], "fusee", "fuse"),
        (["steps: [do: with (global) pursee = 5]"], "pursee", "purse"),
        (["steps: [{wait: 2, keep: 'find(oGate).fusee = 5'}]"], "fusee", "fuse"),
        (["steps: [do: global.fuse = 5]"], "global.fuse", "oGate.fuse"),
        (["steps: [do: oMiner.purse = 5]"], "oMiner.purse", "global.purse"),
        (["steps: [do: purse = 5]"], "purse = 5", "global.purse"),
        (["steps: [do: oGate.pulled = 1]"], "oGate.pulled", "oLever.pulled"),
        (["steps: [{if: false, require: global.pursee > 1}]"], "pursee", "purse"),
        (["steps: [require: 'name(find(oMiner)) != \"oMinre\"']"], "oMinre", "oMiner"),
        (["with: {pause: 1, puase: 2}", "steps: [wait: pause]"], "puase", "pause"),
        (["with: {pause: 1}", "each: {puase: [2, 3]}", "steps: [wait: pause]"], "puase", "pause"),
    ],
)
def test_a_slip_is_named_with_its_line_and_the_name_meant(cave, lines, slip, meant):
    add(cave, *lines)
    (problem,) = problems(cave)
    assert place(cave, CLAIMS, slip) in problem
    assert f"did you mean {meant}?" in problem


@pytest.mark.parametrize(
    "query", ["readers(global.pursee)", "places(create(oGme))", 'count(create(oGem, it == "oGme"))']
)
def test_a_measure_that_finds_nothing_for_a_misspelt_name_is_refused(cave, query):
    cave.edit(CLAIMS, "first(write(global.notice))}", f"'{query}'}}")
    assert "did you mean" in problems(cave)[0]


def test_a_slip_in_a_shared_scene_or_function_is_shown_where_it_is_written(cave):
    cave.edit(SCENES, "    steps:\n", "    with: {idle: 1}\n    steps:\n      - do: fill()\n")
    cave.edit(SCENES, "scenes:\n", "functions:\n  fill: global.pursee = 5\nscenes:\n")
    given, staged = problems(cave)
    assert place(cave, SCENES, "idle") in given
    assert place(cave, SCENES, "pursee") in staged


@pytest.mark.parametrize(
    "lines",
    [
        ["steps: [do: global.seen = 1, require: global.seen]"],
        ["steps: [do: oMiner.tag = 1, require: 'number(oMiner, tag == 1)']"],
        ["steps: [do: 'n = 0; with (oMiner) n += 1', require: n]"],
        ["steps: [do: 'oMiner.image_alpha = 0; gem = instance_create(0, 0, oGem)']"],
    ],
)
def test_stagings_own_notes_are_no_slip(cave, lines):
    add(cave, *lines)
    assert problems(cave) == []


def test_a_scenes_note_needs_only_one_reader(cave):
    cave.edit(SCENES, "    steps:\n", "    steps:\n      - do: began = oMiner.x\n")
    add(cave, "steps: [require: oMiner.x > began]")
    assert problems(cave) == []


def test_a_slip_breaks_its_own_claim_and_the_exit_status(cave):
    add(cave, "with: {idle: 1}")
    result = cave.verify("--no-pictures")
    assert (result.exit_code, result.statuses[3], result.statuses[2]) == (2, "error", "pass")


@pytest.mark.parametrize("definition", ["scenes: {walk: {steps: [wait: 1]}}", "functions: {one: return 1}"])
@pytest.mark.parametrize("where", ["replays/more.yaml", CLAIMS])
def test_a_name_defined_twice_is_refused_with_both_places(cave, definition, where):
    cave.edit(SCENES, "scenes:\n", "functions: {one: return 2}\nscenes:\n")
    if where == CLAIMS:
        cave.edit(CLAIMS, "sentences:\n", f"{definition}\nsentences:\n")
    else:
        cave.write(where, definition)
    result = cave.verify()
    assert result.exit_code == 2
    assert place(cave, where, definition) in result.stderr
    assert "is also defined at" in result.stderr
    assert "cave.yaml:" in result.stderr.partition("is also")[2]


def test_an_edited_copy_of_a_bundled_scene_file_replaces_its_scenes(cave):
    (cave.folder / "claims/profile.yaml").unlink()
    shutil.copy(BUNDLED / "replays/levels.yaml", cave.folder / "replays")
    cave.edit("replays/levels.yaml", "wait: 20", "wait: 21")
    assert Library.open().scenes().named("title").steps[0].text == "21"
    (cave.folder / "replays/levels.yaml").rename(cave.folder / "replays/mine.yaml")
    assert "scene `title` is also defined" in cave.verify().stderr


@pytest.mark.parametrize("name", ["city-of-gold", "golden-idol", "sacrifice-pit"])
def test_the_bundled_claims_have_no_slip(name):
    library = Library((BUNDLED / "claims",))
    page = read_recording(BUNDLED / f"claims/recorded/{name}.json").page
    entries = [binding.entry for binding in library.bind(library.claim_file(name), page)]
    assert [problem for entry in entries for claim in entry.claims for problem in claim.problems] == []


def test_no_bundled_staging_is_taken_for_a_misspelling(tmp_path, real_game):
    """The arena sets the view's built-in variables, which nothing but the engine reads."""
    scenes = [name for file in ("extract", "stagings") for name in _scene_names(file)]
    claim = "{{id: c{}, about: a, scene: arena, steps: [play: {}], measure: {{n: number(oBat)}}, expect: n == 1}}"
    claims = ", ".join(claim.format(number, name) for number, name in enumerate(scenes))
    (tmp_path / "claims").mkdir()
    (tmp_path / "claims/bat.yaml").write_text(f"page: bat\nsentences:\n- {{find: bat, claims: [{claims}]}}\n")
    workspace = Workspace(Options(game=real_game, claims=tmp_path / "claims"))
    (entry,) = workspace.library.entries(workspace.library.claim_file("bat"), workspace)
    assert len(entry.claims) > 10
    assert {problem for claim in entry.claims for problem in claim.problems if "staging sets" in problem} == set()


def _scene_names(file):
    return list(read_yaml(BUNDLED / f"replays/{file}.yaml").data["scenes"])
