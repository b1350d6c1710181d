"""The five rules, on the sample project."""

import pytest

AS_SHIPPED = {1: "pass", 2: "pass", 3: "pass", 4: "fail", 5: "pass", 6: "pass"}
PAGE = "lantern-cave.md"


def test_demo_plays_live_and_shows_its_known_mistake(cave):
    result = cave.run("demo")
    assert result.exit_code == 0
    assert "^^^^^^^^ write: 31 steps" in result.output
    assert "1 known mistake" in result.output
    assert "recorded" not in result.output


def test_a_known_mistake_stays_a_failure_and_counts_only_when_strict(cave):
    result = cave.verify()
    assert (result.exit_code, result.statuses) == (0, AS_SHIPPED)
    claim = result.claims["gate-delay"]
    assert (claim["expected"], claim["observed"], claim["footnotes"], claim["evidence"]) == (30, 31, [4], "live")
    assert [result.claims[name]["method"] for name in ("gem-odds", "tour")] == ["enumerated", "played"]
    assert cave.verify("--strict").exit_code == 1


@pytest.mark.parametrize(
    ("old", "new", "note", "observed"),
    [
        ("2 pixels", "three pixels", 1, 2),
        ("$50", "$5,000", 2, 50),
        ("GRINDS...", "GRINDS!", 3, "SOMETHING GRINDS..."),
        ("GRINDS", "grinds", 3, "SOMETHING GRINDS..."),
        ("30 steps", "29 steps", 4, 31),
        ("one time in 4", "1 in 5", 5, "1 in 4"),
    ],
)
def test_a_changed_value_fails_with_the_games(cave, old, new, note, observed):
    cave.edit(PAGE, old, new)
    result = cave.verify()
    assert (result.exit_code, result.statuses) == (1, AS_SHIPPED | {note: "fail"})
    assert result.claims[result.notes[note]["claims"][0]]["observed"] == observed


def test_a_mended_page_passes_with_no_edit_to_its_claim(cave):
    cave.edit(PAGE, "30 steps", "31 steps")
    result = cave.verify()
    assert (result.exit_code, set(result.statuses.values())) == (0, {"pass"})


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("is worth", "is not worth"),
        ("A coin is worth $50", "Fifty dollars is what the miner loses"),
        ("$50.", "$50 or $60."),
        ("collision_oMiner.gml:1`\n[^3]", "collision_oMiner.gml:1-2`\n[^3]"),
    ],
)
def test_other_changes_are_stale(cave, old, new):
    cave.edit(PAGE, old, new)
    result = cave.verify()
    assert (result.exit_code, result.statuses) == (1, AS_SHIPPED | {2: "stale"})


TABLE = "## Coins\n\n| Coin | Worth |\n| - | - |\n| Any[^1] | $50[^1] |"


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        (TABLE, "Coins", "Forged coins"),
        (TABLE, "Worth", "Cost"),
        ("Any coin that he touches[^1] at all pays $50.[^1]", " touches[^1] at all", "[^1] touches at all"),
    ],
)
def test_a_sentence_in_another_place_is_stale_until_accepted(cave, text, old, new):
    cave.state("Any coin pays $50.[^1]", ["objects/oCoin/collision_oMiner.gml:1"], COIN)
    cave.edit(PAGE, "Any coin pays $50.[^1]", text)
    cave.accept()
    for edit, status in (((old, old.upper()), "pass"), ((old.upper(), new), "stale")):
        cave.edit(PAGE, *edit)
        assert cave.verify().claims["coin"]["status"] == status
    cave.accept()
    assert cave.verify().claims["coin"]["status"] == "pass"
    cave.edit(PAGE, new, old)
    assert cave.verify().claims["coin"]["status"] == "pass"


def test_accepting_keeps_the_older_wording_bound(cave):
    cave.edit(PAGE, "is worth", "pays")
    assert cave.accept().exit_code == 0
    assert cave.verify().statuses == AS_SHIPPED
    cave.edit(PAGE, "pays", "is worth")
    assert cave.verify().statuses == AS_SHIPPED


def test_a_deleted_sentence_is_stale_until_accepted(cave):
    cave.edit(PAGE, " A coin is worth $50.[^2]", "")
    assert cave.verify().claims["coin-value"]["status"] == "stale"
    cave.accept()
    result = cave.verify()
    assert "coin-value" not in result.claims
    assert "never cited" in result.notes[2]["reason"]
    assert "id: coin-value" in cave.claims.read_text()


def test_layout_and_numbering_change_nothing(cave):
    text = cave.page.read_text().replace("[^2]", "[^9]").replace("is worth", "*IS*\n  worth").replace(' "', " “")
    cave.page.write_text(text.replace('...".', "...”."), "utf-16", newline="\r\n")
    assert sorted(cave.verify().statuses.values()) == sorted(AS_SHIPPED.values())


def test_a_patch_is_played_and_labelled(cave):
    cave.write("patch/objects/oCoin/collision_oMiner.gml", "global.purse += 51;\ninstance_destroy();\n")
    result = cave.verify("--patch", "patch")
    assert (result.exit_code, result.statuses[2], result.claims["coin-value"]["observed"]) == (1, "fail", 51)
    assert result.report["subject"]["modified"]


def test_an_acknowledgement_lapses_when_the_game_changes(cave):
    cave.recode("objects/oGate/step.gml", "if (fuse == 0) instance_destroy();\nif (fuse > 0) fuse -= 2;\n")
    result = cave.verify()
    assert (result.exit_code, result.claims["gate-delay"]["acknowledged"]) == (1, None)


COIN = """
    slots: {worth: $50}
    claims:
      - {id: coin, about: pay, scene: walk, measure: {gain: change(global.purse)}, expect: gain == worth}
"""


def test_each_citation_must_carry_the_claim(cave):
    cites = [
        "objects/oCoin/collision_oMiner.gml:1",
        "objects/oGate/create.gml:1",
        "objects/oCoin/collision_oMiner.gml:2",
    ]
    cave.state("Coins pay $50.[^1][^2][^3]", cites, COIN)
    result = cave.verify()
    assert result.statuses == {1: "pass", 2: "fail", 3: "fail"}
    assert "it comes from objects/oCoin/collision_oMiner.gml:1" in result.notes[3]["reason"]


@pytest.mark.parametrize(
    ("cite", "status", "reason"),
    [
        ("objects/oCoin/collision_oMiner.gml:1-9", "fail", "has lines 1 to 2"),
        ("objects/oCoins/collision_oMiner.gml:1", "fail", "did you mean objects/oCoin/"),
        ("Replay fidelity/replays/tour.txt", "unchecked", "no claim looks for this in the replay"),
        ("Replay fidelity/replays/other.txt", "unchecked", "the checkout has no replay"),
        ("Replay ../claims/profile.yaml", "unchecked", "the checkout has no replay"),
        ("Room rCave, as the room editor placed it", "pass", ""),
        ("Room rCove, as the room editor placed it", "fail", "did you mean rCave"),
        ("Quirk 1 (docs/quirks.md)", "pass", "could not be read"),
        ("A friend told me", "unchecked", "names no source"),
    ],
)
def test_kinds_of_citation(cave, cite, status, reason):
    cave.state("Coins pay $50.[^1]", [cite], COIN)
    note = cave.verify().notes[1]
    assert (note["status"], reason in note["reason"]) == (status, True), note


@pytest.mark.parametrize(
    ("cite", "status"),
    [('"Coins pay twice", docs/quirks.md §1', "pass"), ('"Gems glow", docs/quirks.md §1', "fail"), ("Quirk 3", "fail")],
)
def test_a_quirks_section_and_row_must_exist(cave, cite, status):
    rows = "# Quirks\n\n## 1. Bugs\n\n| Quirk |\n|---|\n| **Coins** pay `twice` over |\n\n## 2. More\n\n| Gems glow |\n"
    cave.write("port/docs/quirks.md", rows)
    cave.state("Coins pay $50.[^1]", [cite], COIN)
    assert cave.verify().statuses == {1: status}


def test_a_clause_with_no_claim_keeps_its_footnote_unchecked(cave):
    cave.state("Coins pay $50[^1], and they hum.[^1]", ["objects/oCoin/collision_oMiner.gml:1"], COIN)
    result = cave.verify()
    assert (result.statuses, result.claims["coin"]["status"]) == ({1: "unchecked"}, "pass")


def test_an_extracted_claim_vouches_for_its_values_only(cave):
    entry = COIN.replace("id: coin", "id: coin, extracted: true")
    cave.state("Coins pay $50.[^1]", ["objects/oCoin/collision_oMiner.gml:1"], entry)
    note = cave.verify().notes[1]
    assert (note["status"], note["values_pass"]) == ("unchecked", True)


def test_a_story_that_does_not_hold_fails_its_footnote(cave):
    cave.edit("port/fidelity/replays/tour.txt", "purse=50", "purse=60")
    result = cave.verify()
    assert (result.statuses[6], result.claims["tour"]["status"]) == ("fail", "pass")


def test_a_replay_must_show_what_the_sentence_says(cave):
    cave.write("port/fidelity/replays/tour.txt", "# story: purse=50\nframes 120\n0 hold right 30\n")
    assert cave.verify().statuses[6] == "fail"


def test_two_values_for_one_measurement_are_pointed_out(cave):
    cave.write("other.md", cave.page.read_text().replace("30 steps", "31 steps"))
    warnings = cave.verify("other.md").report["pages"][0]["warnings"]
    assert warnings == [
        "one measurement has different values: 30 in lantern-cave (The gate); 31 in lantern-cave (The gate)"
    ]


def test_check_explains_one_footnote_and_exits_by_it(cave):
    cave.edit(PAGE, "$50", "$60")
    given = ("--game", "game", "--checkout", "port")
    result = cave.run("check", PAGE, 2, *given)
    assert result.exit_code == 1
    assert ">    1 | global.purse += 50;" in result.output
    assert cave.run("check", PAGE, 1, *given).exit_code == 0
    assert cave.run("check", PAGE, "--claim", "coin-value", *given).exit_code == 1
    assert cave.run("check", PAGE, 7, *given).exit_code == 2


def test_workers_and_the_cache_change_no_verdict(cave):
    reports = [cave.verify(*options).report for options in ([], [], ["--no-cache", "--jobs", 2])]
    assert reports[0]["pages"] == reports[1]["pages"] == reports[2]["pages"]


@pytest.mark.parametrize(
    ("words", "status"),
    [("31 steps later, and only once", "pass"), ("30 steps later, after those 30 steps", "fail")],
)
def test_accepting_keeps_a_slot_when_the_new_wording_has_more_values(cave, words, status):
    cave.edit("lantern-cave.md", "30 steps later", words)
    assert cave.accept().exit_code == 0
    assert cave.verify().claims["gate-delay"]["status"] == status


def test_an_acknowledgement_does_not_cover_a_second_case_that_fails_alike(cave):
    entry = """
        claims:
          - id: paid
            about: any walk earns something
            each: {frames: [5, 20]}
            steps: [{hold: right, wait: frames}]
            measure: {earned: global.purse > 0}
            expect: earned
            acknowledged: {why: a short walk does not reach the coin, expected: 1, observed: 0}
    """
    cave.state("Walking pays.[^1]", ["Quirk 1"], entry)
    assert cave.verify().exit_code == 0
    cave.recode("objects/oCoin/collision_oMiner.gml", "global.purse += 0;\n")
    result = cave.verify()
    assert (result.exit_code, "checks: 2" in result.claims["paid"]["reason"]) == (1, True)
