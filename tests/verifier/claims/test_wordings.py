"""An entry with several accepted wordings, and the claims that belong to each."""

OLD, NEW = "The gate opens 30 steps later.", "The gate opens later, with no key."
CLAIMS = "claims/lantern-cave.yaml"
OPENS = """\
      - id: gate-opens
        wordings: [new]
        about: the gate opens
        scene: walk
        measure: {opened: count(destroy(oGate))}
        expect: opened == 1
"""


def keep_to_the_old_wording(cave, more=""):
    cave.edit(CLAIMS, "      - id: gate-delay\n", f"{more}      - id: gate-delay\n        wordings: [61e35067300d]\n")


def test_each_wording_is_judged_by_its_own_claims(cave):
    keep_to_the_old_wording(cave, OPENS)
    cave.edit(cave.page, OLD, NEW)
    assert cave.accept().exit_code == 0
    result = cave.verify()
    assert (result.statuses[4], result.notes[4]["claims"]) == ("pass", ["gate-opens"])
    cave.edit(cave.page, NEW, OLD)
    result = cave.verify()
    assert (result.statuses[4], result.notes[4]["claims"]) == ("fail", ["gate-delay"])


def test_a_wording_with_no_claim_is_unchecked(cave):
    keep_to_the_old_wording(cave)
    cave.edit(cave.page, OLD, NEW)
    assert cave.accept().exit_code == 0
    assert cave.verify().statuses[4] == "unchecked"


def test_a_value_that_only_the_other_wording_compares_is_never_free_to_change(cave):
    cave.edit(cave.page, OLD, "The gate lifts 31 steps later.")
    cave.accept()
    keep_to_the_old_wording(cave, OPENS.replace("        wordings: [new]\n", ""))
    assert cave.verify().statuses[4] == "unchecked"
    cave.accept()
    assert cave.verify().statuses[4] == "pass"
    cave.edit(cave.page, "31 steps", "99 steps")
    assert cave.verify().statuses[4] == "stale"


def test_a_wording_that_was_never_accepted_is_an_error(cave):
    cave.edit(CLAIMS, "      - id: gate-delay\n", "      - id: gate-delay\n        wordings: [61e35067300e]\n")
    result = cave.verify()
    assert result.exit_code == 2
    assert "61e35067300e" in result.output


def test_an_optional_entry_is_stale_when_reworded_and_not_when_absent(cave):
    cave.edit(CLAIMS, '    slots: {worth: "$50"}\n', '    slots: {worth: "$50"}\n    optional: true\n')
    cave.edit(cave.page, "is worth", "pays")
    assert cave.verify().statuses[2] == "stale"
    cave.edit(cave.page, "A coin pays $50.[^2]", "Caves are dark.")
    assert "stale" not in {claim["status"] for claim in cave.verify().claims.values()}
