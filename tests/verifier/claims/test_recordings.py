"""Recorded observations give the live verdicts with no game, and never outlive what they depend on."""

import pytest

from verifier.claims.recording import read_recording
from verifier.runs import version

RECORDING = "claims/recorded/lantern-cave.json"
PAGE = "lantern-cave.md"


@pytest.fixture
def live(cave):
    result = cave.verify("--record")
    assert result.exit_code == 0
    return result


def evidence(result):
    return {name: claim["evidence"] for name, claim in result.claims.items()}


def test_only_record_writes_a_recording(cave):
    cave.verify("--live")
    assert not (cave.folder / RECORDING).exists()


@pytest.mark.parametrize("given", [[], [PAGE], ["lantern-cave"], [PAGE, "--game", "game", "--checkout", "port"]])
def test_recorded_verdicts_are_the_live_ones(cave, live, given):
    result = cave.verify(given=given)
    assert (result.exit_code, result.statuses) == (0, live.statuses)
    assert [claim["reason"] for claim in result.claims.values()] == [claim["reason"] for claim in live.claims.values()]
    assert set(evidence(result).values()) == {"recorded"}
    assert "--live" in result.output


def test_a_recording_holds_no_sentence_and_no_code(cave, live):
    text = (cave.folder / RECORDING).read_text()
    assert not any(words in text for words in ("miner walks", "is worth", "instance_destroy", "+= 50"))


def test_the_page_still_gives_the_expected_values(cave, live):
    cave.edit(PAGE, "$50", "$55")
    claim = cave.verify(given=[PAGE]).claims["coin-value"]
    assert (claim["status"], claim["observed"], claim["evidence"]) == ("fail", 50, "recorded")


def test_live_and_a_modified_game_refuse_recordings(cave, live):
    assert set(evidence(cave.verify("--live")).values()) == {"live"}
    cave.write("game/objects/oCoin/collision_oMiner.gml", "global.purse += 5;\ninstance_destroy();\n")
    result = cave.verify()
    assert (set(evidence(result).values()), result.statuses[2]) == ({"live"}, "fail")
    assert cave.verify("--record").exit_code == 2


def test_a_changed_scene_or_measure_is_not_taken_from_the_recording(cave, live):
    cave.edit("replays/cave.yaml", "200", "3")
    assert cave.verify(given=[PAGE]).statuses == dict.fromkeys(range(1, 6), "unchecked") | {6: "pass"}
    assert cave.verify().statuses[2] == "fail"


def test_a_replay_that_is_present_must_match(cave, live):
    cave.edit("port/fidelity/replays/tour.txt", "right 119", "right 9")
    assert cave.verify(given=[PAGE, "--checkout", "port"]).statuses[6] == "unchecked"
    assert cave.verify().statuses[6] == "fail"
    (cave.folder / "port/fidelity/replays/tour.txt").unlink()
    assert cave.verify().statuses[6] == "unchecked"


def test_a_new_citation_is_not_judged_on_lines_that_were_not_kept(cave, live):
    cave.edit(PAGE, "objects/oLever/collision_oMiner.gml:5", "objects/oGate/step.gml:1")
    cave.edit(PAGE, "30 steps", "31 steps")
    cave.accept()
    assert cave.verify(given=[PAGE]).statuses[4] == "unchecked"


def test_another_engines_recording_is_not_used(cave, live, monkeypatch):
    monkeypatch.setattr(version, "OBSERVING", version.OBSERVING + 1)
    assert set(cave.verify(given=[PAGE]).statuses.values()) == {"unchecked"}


def test_recording_again_plays_only_what_changed(cave, live):
    before = (cave.folder / RECORDING).read_bytes()
    assert set(evidence(cave.verify("--record")).values()) == {"recorded"}
    assert (cave.folder / RECORDING).read_bytes() == before
    cave.edit("replays/cave.yaml", "200", "201")
    assert set(evidence(cave.verify("--record")).values()) == {"live", "recorded"}
    assert set(evidence(cave.verify()).values()) == {"recorded"}
    assert set(evidence(cave.verify("--record", "--live")).values()) == {"live"}


def test_an_incomplete_run_leaves_the_recording_alone(cave, live):
    before = (cave.folder / RECORDING).read_bytes()
    assert cave.verify("--record", "--live", given=[PAGE, "--game", "game"]).exit_code == 2
    assert (cave.folder / RECORDING).read_bytes() == before


def test_a_cited_replay_that_the_checkout_lacks_is_left_out_and_stays_unchecked(cave):
    number = max(cave.verify().notes) + 1
    cave.edit(PAGE, "## References", f"The cave echoes.[^{number}]\n\n## References")
    cave.page.write_text(cave.page.read_text("utf-8") + f"[^{number}]: Replay `fidelity/replays/echo.txt`\n", "utf-8")
    recorded = cave.verify("--record")
    assert (recorded.exit_code, recorded.statuses[number]) == (0, "unchecked")
    assert "has no replay" in str(recorded.claims)
    assert cave.verify(given=[]).statuses == recorded.statuses


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [('"format": 1', '"format": 2', "newer"), ('"lines"', "lines", "damaged"), ('"footnotes"', '"x"', "damaged")],
)
def test_a_damaged_or_newer_recording_is_refused(cave, live, old, new, message):
    cave.edit(RECORDING, old, new)
    result = cave.verify(given=[])
    assert (result.exit_code, message in result.stderr) == (2, True)
    assert cave.verify("--record").exit_code == 0


@pytest.mark.parametrize(
    ("old", "new"),
    [('["gml",', "[[],"), ("[[31,", '[["x",'), ('"forced":[0]', '"forced":[NaN]'), ('"seed":null', '"seed":NaN')],
)
def test_a_value_of_the_wrong_type_is_damage(cave, live, old, new):
    text = (cave.folder / RECORDING).read_text()
    assert old in text
    (cave.folder / RECORDING).write_text(text.replace(old, new))
    result = cave.verify(given=[])
    assert (result.exit_code, "this recording is damaged" in result.stderr) == (2, True)


SOURCE = "lantern-cave.mdx"
SOURCE_TEXT = """\
    ---
    slug: lantern-cave
    title: Lantern Cave
    ---

    A coin is worth $50 <Cite gml="objects/oCoin/collision_oMiner.gml:1" />.
    Just 1 gate gives way <Cite gml="objects/oGate/step.gml:1" />.
    """
SOURCE_ENTRY = """\
  - find: gate gives way
    optional: true
    slots: {gates: 1}
    claims:
      - id: gates
        about: how many gates open
        scene: walk
        measure: {opened: count(destroy(oGate))}
        expect: opened == gates
"""


def record_source(cave):
    return cave.verify("--record", given=[SOURCE, "--game", "game"])


@pytest.fixture
def both(cave):
    """Two wordings, each with claims of its own, recorded in turn. Gives the results of the two live runs."""
    cave.write(SOURCE, SOURCE_TEXT)
    cave.claims.write_text(cave.claims.read_text().replace("    claims:", "    optional: true\n    claims:"))
    first = cave.verify("--record")
    cave.claims.write_text(cave.claims.read_text() + SOURCE_ENTRY)
    assert cave.run("extract", SOURCE, "--accept", "--claim", "gates", "--game", "game").exit_code == 0
    second = record_source(cave)
    assert (first.exit_code, second.exit_code, second.claims["gates"]["status"]) == (0, 0, "pass")
    return first, second


def recorded(cave):
    return read_recording(cave.folder / RECORDING)


def test_both_wordings_are_judged_from_one_recording(cave, both):
    first, second = both
    for given, live in (([], first), ([PAGE], first), ([SOURCE], second)):
        result = cave.verify(given=given)
        assert (result.exit_code, result.statuses) == (0, live.statuses)
        assert set(evidence(result).values()) == {"recorded"}


def test_recording_the_first_form_again_replaces_the_outline_and_keeps_the_other_wording(cave, both):
    cave.edit(PAGE, "30 steps", "31 steps")
    assert cave.verify("--record").exit_code == 0
    assert cave.verify(given=[]).claims["gate-delay"]["status"] == "pass"
    assert cave.verify(given=[SOURCE]).statuses == both[1].statuses
    assert "objects/oGate/step.gml" in recorded(cave).lines


def test_an_outline_that_states_no_form_stays(cave, both):
    cave.edit(RECORDING, ' "form": "rendered",\n', "")
    assert record_source(cave).exit_code == 0
    assert cave.verify(given=[]).statuses == both[0].statuses


def test_an_observation_that_no_claim_uses_is_dropped(cave, both):
    before = recorded(cave).observations.keys()
    cave.edit(cave.claims, "oMiner.x", "oMiner.x + 0")
    assert record_source(cave).exit_code == 0
    assert len(before - recorded(cave).observations.keys()) == 1


def test_another_engines_observations_are_not_carried_over(cave, both, monkeypatch):
    monkeypatch.setattr(version, "OBSERVING", version.OBSERVING + 1)
    assert record_source(cave).exit_code == 0
    assert cave.verify(given=[]).statuses[1] == "unchecked"
