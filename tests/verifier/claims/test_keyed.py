"""Claim files of format 2, on the sample game."""

import shutil
import subprocess
import textwrap

import pytest

CLAIMS = """\
format: 2
page: lantern-cave
claims:
  The miner walks:
    scene: walk
    expect: most(changes(frames(), oMiner.x)) == $1
  a COIN is worth:
    - {scene: walk, expect: change(global.purse) == $1, says: "A coin pays ${}"}
  Touching the lever: {scene: walk, expect: first(write(global.notice)) == $1}
  The gate opens:
    - {scene: walk, expect: steps(write(global.notice), destroy(oGate)) == $1, known: it is a step late,
       words: 30 steps, fix: 31 steps, finding: late}
  A chest holds:
    scene: walk
    rolls: roll("objects/oChest/collision_oMiner.gml:1")
    expect: odds(count(create(oGem)) > 0) == $1
  In the replay:
    replay: fidelity/replays/tour.txt
    expect: goes(oGate) and count(after(destroy(oChest), destroy(oGate))) > 0
"""
AS_SAMPLE = {1: "pass", 2: "pass", 3: "pass", 4: "fail", 5: "pass", 6: "pass"}


def accept(cave, *arguments):
    return cave.run("accept", cave.page, *arguments, "--game", "game", "--checkout", "port", "--jobs", 1)


@pytest.fixture
def keyed(cave):
    cave.write(cave.claims, CLAIMS)
    (cave.folder / "claims/lantern-cave.lock").unlink(missing_ok=True)
    result = accept(cave, "--all")
    assert result.exit_code == 0, result.output
    return cave


def state(cave, text, claims, cite="objects/oCoin/collision_oMiner.gml:1"):
    cave.write(cave.page, f"# Lantern Cave\n\n{text}\n\n## References\n\n[^1]: `{cite}`\n")
    cave.write(cave.claims, "format: 2\npage: lantern-cave\nclaims:\n" + textwrap.indent(textwrap.dedent(claims), "  "))
    return accept(cave, "--all")


def test_a_new_key_is_judged_but_not_green_until_it_is_accepted(cave):
    cave.write(cave.claims, CLAIMS)
    result = cave.verify()
    assert result.statuses == dict.fromkeys(range(1, 7), "stale") | {4: "fail"}
    assert not result.notes[4]["acknowledged"]
    assert accept(cave).exit_code == 1
    assert accept(cave, "a coin is worth").exit_code == 0
    assert [number for number, status in cave.verify().statuses.items() if status == "pass"] == [2]
    assert cave.claims.read_text("utf-8") == CLAIMS


def test_accepted_claims_give_the_samples_verdicts_live_and_from_an_outline(keyed):
    result = keyed.verify("--record")
    assert (result.exit_code, result.statuses) == (0, AS_SAMPLE)
    assert result.claims["a-coin-is-worth"]["found"] == "A coin pays $50."
    outline = keyed.verify(given=())
    assert (outline.exit_code, outline.statuses) == (0, AS_SAMPLE)
    assert "miner walks 2" not in (keyed.folder / "claims/lantern-cave.lock").read_text("utf-8")


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        ("$50", "$60", {2: "fail"}),
        ("is worth $50", "is not worth $50", {2: "stale"}),
        ("A coin is worth $50", "You get $50 for a coin", {2: "stale"}),
        ("30 steps", "31 steps", {4: "pass"}),
        ("30 steps", "30 seconds", {4: "stale"}),
        ("## The chest", "## The gate's chest", {5: "stale", 6: "stale"}),
        ("Touching the lever", "Never touching the lever", {3: "stale", 4: "stale"}),
        ("oMiner/step.gml:1-2", "oMiner/step.gml:2", {}),
        ("oCoin/collision_oMiner.gml:1", "oCoin/collision_oMiner.gml:2", {2: "fail"}),
        ("oCoin/collision_oMiner.gml:1", "oGate/step.gml:1", {2: "stale"}),
    ],
)
def test_an_edit_changes_only_its_own_verdicts(keyed, old, new, changed):
    keyed.edit(keyed.page, old, new)
    assert keyed.verify().statuses == AS_SAMPLE | changed


def test_a_known_mistake_lapses_when_its_value_changes(keyed):
    keyed.edit(keyed.page, "30 steps", "35 steps")
    result = keyed.verify()
    assert (result.exit_code, result.notes[4]["acknowledged"]) == (1, False)


@pytest.mark.parametrize("marked", ["A coin is worth $50.[^2][^7]", "A coin[^7] is worth $50.[^2]"])
def test_a_new_citation_is_unchecked_and_leaves_the_rest(keyed, marked):
    keyed.edit(keyed.page, "A coin is worth $50.[^2]", marked)
    keyed.edit(keyed.page, "[^6]: ", "[^7]: `objects/oCoin/collision_oMiner.gml:1-2`\n[^6]: ")
    assert keyed.verify().statuses == AS_SAMPLE | {7: "unchecked"}


def test_a_stale_sentence_is_shown_as_a_word_diff_and_both_wordings_then_pass(keyed):
    for command in ("init -q", "add lantern-cave.md", "-c user.name=a -c user.email=a@b commit -qm a"):
        subprocess.run(["git", *command.split()], cwd=keyed.folder, check=True)
    keyed.edit(keyed.page, "The miner walks", "The miner walks at")
    assert "The miner walks {+at+} 2 pixels" in accept(keyed).output
    assert keyed.accept().exit_code == 0
    assert keyed.verify().statuses == AS_SAMPLE
    keyed.edit(keyed.page, "walks at", "walks")
    assert keyed.verify().statuses == AS_SAMPLE
    keyed.edit(keyed.claims, "oMiner.x)) == $1", "oMiner.x)) <= $1")
    assert keyed.verify().statuses[1] == "stale"


def test_words_must_pick_one_clause(cave):
    text = "A coin pays $50.[^1]\n\n## FAQ\n\nYes, a coin pays $50 each."
    item = ": {scene: walk, expect: change(global.purse) == $1}"
    result = state(cave, text, f"coin pays{item}")
    assert result.exit_code == 2
    assert '`coin pays` is in 2 clauses: #1 lead > "A coin pays $50."; #2 FAQ > "Yes' in result.output
    assert (
        'no clause has the words `coin gives`; the nearest is lead > "A coin'
        in state(cave, text, f"coin gives{item}").output
    )
    assert state(cave, text, f"coin pays#1 / FAQ > coin pays{item}").exit_code == 0
    assert {claim["status"] for claim in cave.verify().claims.values()} == {"pass"}


@pytest.mark.parametrize(
    ("control", "status"),
    [("{o: C}", "unchecked"), ("{keys: right 40}", "pass"), ("{keys: wait 9}", "unchecked")],
)
def test_nothing_happens_needs_a_control_in_which_it_does(cave, control, status):
    item = 'coin stays: {level: "@..o....\\n########", keys: wait 40, expect: not goes(oCoin)'
    assert "needs a `control`" in state(cave, "The coin stays.", item + "}").output
    state(cave, "The coin stays.", f"{item}, control: {control}}}")
    assert cave.verify().claims["coin-stays"]["status"] == status


@pytest.mark.parametrize(
    ("words", "status"),
    [
        ("31 steps (1.03 seconds)", "pass"),
        ("31 steps (2 seconds)", "fail"),
        ("about 1 second", "pass"),
        ("31–40 steps", "fail"),
    ],
)
def test_an_amount_is_compared_in_the_pages_unit(cave, words, status):
    claims = "It opens: {scene: walk, expect: steps(write(global.notice), destroy(oGate)) == $1}"
    state(cave, f"It opens after {words}.[^1]", claims, "objects/oLever/collision_oMiner.gml:5")
    assert cave.verify().statuses == {1: status}


def test_a_caveat_passes_and_says_what_was_measured(cave):
    claims = """\
        pays:
          - {id: paid, scene: walk, expect: change(global.purse) == $1}
          - {like: paid, scene: "", keys: wait 5, caveat: "A miner who stands gets ${change(global.purse)}"}
        Enjoy: {no-claim: a wish}
        """
    assert state(cave, "A coin pays $50.[^1] Enjoy it.", claims).exit_code == 0
    result = cave.verify("--strict")
    assert (result.exit_code, result.notes[1]["caveats"]) == (0, ["A miner who stands gets $0."])


@pytest.mark.parametrize(
    ("item", "message"),
    [
        ("{scene: walk, expect: change(global.purse) == $2}", "there is no $2: the clause has 1 value"),
        ("{scene: walk, expect: ever(global.purse == $1)}", "cannot depend on the page"),
        ("{scene: walk, expect: $1 == change(global.purse)}", "goes alone on the right"),
        ("{scene: walk, expct: 1}", "unknown key `expct`"),
        ("{scene: walk, expect: change(global.prse) == $1}", "never uses `global.prse`"),
        ("{no-claim: none}", "a clause with a footnote cannot be"),
        ("cost(by: hand, side: left).paid == $1", "no fact is called `cost`"),
        ("worth(by: hand, side: left).paid == $1", "say which thing is meant"),
    ],
)
def test_a_fault_names_its_line(cave, item, message):
    result = state(cave, "A coin pays $50.[^1]", f"pays: {item}")
    assert result.exit_code == 2
    assert "lantern-cave.yaml:4: " in result.output
    assert message in result.output


def test_extract_drafts_a_key_for_each_open_clause(cave):
    for folder in ("phrases", "facts"):  # they would read some of the clauses
        shutil.rmtree(cave.folder / "claims" / folder)
    cave.write("claims/lantern-cave.yaml", "format: 2\npage: lantern-cave\nclaims:\n  gate opens: {unchecked: later}\n")
    for added in (5, 0):
        assert f"keys added {added}" in cave.run("extract", cave.page).output
    assert "  A coin is worth:  # $1 = $50; objects/oCoin/collision_oMiner.gml:1\n" in cave.claims.read_text("utf-8")
    assert "Clauses with no claim: 5." in cave.run("extract", cave.page, "--list").output
    assert set(cave.verify().statuses.values()) == {"unchecked"}


def test_accepting_edited_items_takes_in_no_key_of_another_wording(cave):
    item = ": {scene: walk, expect: change(global.purse) == $1}\n"
    older, newer = "A coin pays $50.[^1]", "A coin pays $50 at once.[^1]"
    assert state(cave, older, "A coin pays" + item).exit_code == 0
    claims = "A coin pays" + item + "pays $50 (optional)" + item
    assert state(cave, newer, claims).exit_code == 0
    result = state(cave, older, claims.replace("== $1", ">= $1", 1))
    assert result.exit_code == 0
    assert (cave.folder / "claims/lantern-cave.lock").read_text("utf-8").count('"pays $50"') == 1
