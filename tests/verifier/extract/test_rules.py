"""Each rule, through `check --cite`: the true value passes, others fail, and doubt is never a verdict."""

import pytest

ALARM, FLOOR, CRAB = "objects/oHero/alarm_0.gml", "scripts/makeFloor.gml", "objects/oCrab"
PEARL, URN = "objects/oPearl/collision_oHero.gml:1", "objects/oUrn/collision_oHero.gml:1-2"

# The citation, the sentence, the true value, and wrong ones. Most wrong ones are literals of the cited lines.
STATEMENTS = [
    (f"{ALARM}:1-6", "The second message comes {} steps later.", "49", ["50", "48"]),
    (f"{ALARM}:1-6", "The {} message comes 49 steps later.", "second", ["third"]),
    (f"{ALARM}:1-6", "Another message comes 49 steps ({} seconds) later.", "1.63", ["1.67", "2"]),
    (f"{ALARM}:1-6", "Another message comes about {} seconds later.", "two", ["three"]),
    (f"{ALARM}:1-7", "A haunted floor opens with {}.", '"SOMETHING MOANS."', ['"FOG ROLLS IN."', '"Something moans."']),
    (f"{ALARM}:1-7", "A foggy floor says {}.", '"FOG ROLLS IN. STAY CLOSE."', ['"SOMETHING MOANS."', '"FOG ROLLS"']),
    (f"{ALARM}:1-7", 'A foggy floor says "FOG ROLLS IN." and {}.', '"STAY CLOSE."', ['"FOG ROLLS IN."']),
    (f"{ALARM}:1-7", 'A foggy floor says {} and "STAY CLOSE.".', '"FOG ROLLS IN."', ['"STAY CLOSE."']),
    (f"{FLOOR}:1-2", "A floor has a {} chance of a Pearl.", "1 in 6", ["1 in 4"]),
    (f"{FLOOR}:1-2", "A Black Pearl ({}), once the roll for a Pearl (1 in 6) fails.", "1 in 4", ["1 in 6"]),
    (PEARL, "A Pearl is worth {} in the Depths.", "$80", ["$40"]),
    (PEARL, "A Black Pearl is worth {} in the Shallows, a Pearl $40.", "$90", ["$40"]),
    ("objects/oBlackPearl/create.gml:1", "It is worth {}.", "$90", ["$180"]),
    (f"{CRAB}/collision_oHero.gml:1-5", "A pinch does {} damage.", "2", ["15"]),
    (f"{CRAB}/create.gml:1", "A Crab has {} hit points.", "7", ["8"]),
    (f"{CRAB}/collision_oHero.gml:1-5", "A pinch takes {} hearts.", "2", ["15"]),
    (f"{CRAB}/collision_oHero.gml:1-5", "He is then shielded for {} steps.", "15", ["2", "16"]),
    ("objects/oWhip/collision_oCrab.gml:1", "The whip deals {} hit points to a Crab.", "4", ["7"]),
    (f"{CRAB}/step.gml:3", "A Crab walks at {} pixels a step (60 a second).", "2", ["3"]),
    (f"{CRAB}/step.gml:2", "A Crab wakes within {} pixels of the hero.", "70", ["69", "71"]),
    (URN, "An Urn drops {} Torches.", "three", ["two", "four"]),
    (URN, "An Urn drops {} Pearls.", "two to four", ["two to three", "three to four"]),
    ("objects/oTorch/collision_oHero.gml:1", "It gives {} torches.", "3", ["2"]),
]


@pytest.mark.parametrize(("cite", "sentence", "right", "wrongs"), STATEMENTS, ids=[row[1] for row in STATEMENTS])
def test_only_the_value_of_play_passes(reef, cite, sentence, right, wrongs):
    result = reef.cite(cite, sentence.format(right))
    assert result.exit_code == 0, result.output
    for wrong in wrongs:
        result = reef.cite(cite, sentence.format(wrong))
        assert result.exit_code == 1, result.output


def test_a_failure_shows_the_value_of_play(reef):
    assert (
        "the page says 50 steps; the game took 49"
        in reef.cite(f"{ALARM}:1-6", "A message comes 50 steps later.").output
    )


@pytest.mark.parametrize(
    ("cite", "sentence", "reason"),
    [
        (f"{FLOOR}:1-2", "A floor has a 5 in 24 chance of a Black Pearl.", "other rolls come first"),
        (f"{FLOOR}:1-3", "An Urn (1 in 3), once the other rolls fail.", "depends on the state of the game"),
        (f"{FLOOR}:1-2", "A floor has a 1 in 6 chance of something shiny.", "none of the cited rolls"),
        (f"{FLOOR}:1", "A floor has no Pearl 5 times in 6.", "not happening"),
        (f"{FLOOR}:1", "A floor has about a 1 in 5 chance of a Pearl.", "roughly"),
        (f"{ALARM}:1-7", 'The floor opens with "SOMETHING MOANS."', "which of the cited messages"),
        (f"{ALARM}:1-6", 'A foggy floor says "STAY CLOSE."', "the later words"),
        (f"{ALARM}:1-6", 'The code comment says "FOG ROLLS IN."', "shows it as a message"),
        (f"{ALARM}:1-6", "The message's alarm is set to 50 steps.", "goes off after 49 steps"),
        ("objects/oWasp/step.gml:2", "A Wasp flies at 3 pixels a step.", "moves at 6"),
        (PEARL, "A Pearl is worth $40.", "in which area"),
        (f"{CRAB}/create.gml:1", "Most monsters have 7 hit points.", "whose it is"),
        (f"{CRAB}/create.gml:1", "A Crab has at least 3 hit points.", "a bound"),
        (f"{CRAB}/create.gml:1", "A Crab has 7 hit points and ten legs.", "ten: no rule"),
        (f"{CRAB}/collision_oHero.gml:1-5", "A pinch takes 2 hearts, and a nip takes 1 heart.", "same measurement"),
        (f"{CRAB}/create.gml:1", "A Crab is red.", "no number or quoted message"),
        (f"{FLOOR}:4", "A Crab has 7 hit points.", "nothing in scripts/makeFloor.gml:4"),
    ],
)
def test_doubt_gives_no_verdict(reef, cite, sentence, reason):
    result = reef.cite(cite, sentence)
    assert result.exit_code == 3, result.output
    assert reason in result.output.splitlines()[-1]


def test_a_slipped_citation_is_told_where_to_point(reef):
    assert f"{ALARM}:3" in reef.cite(f"{FLOOR}:1", 'It says "FOG ROLLS IN. STAY CLOSE."').output.splitlines()[-1]
    assert f"{FLOOR}:1" in reef.cite(f"{FLOOR}:4", "It has a 1 in 6 chance of a Pearl.").output.splitlines()[-1]


def test_the_verdict_follows_the_game(reef):
    reef.write("patch/objects/oCrab/create.gml", "health_left = 9; dx = 0; awake = false;\n")
    result = reef.run("check", "--cite", f"{CRAB}/create.gml:1", "A Crab has 7 hit points.", "--patch", "patch")
    assert result.exit_code == 1
    assert "the game gave 9" in result.output


@pytest.mark.parametrize(
    ("cite", "message"),
    [("nonsense", "PATH:LINE"), ("scripts/makeFlor.gml:1", "makeFloor"), (f"{FLOOR}:2-99", "lines 1 to 5")],
)
def test_a_bad_citation_is_bad_input(reef, cite, message):
    result = reef.cite(cite, "It has 3 hit points.")
    assert result.exit_code == 2
    assert message in result.output


def test_a_fault_in_the_vocabulary_names_its_line(reef):
    reef.edit("claims/words.yaml", "holds: global.foggy", "holds: global.foggy +")
    result = reef.cite(PEARL, "A Pearl is worth $80 in the Depths.")
    assert result.exit_code == 2
    assert "words.yaml:10" in result.output
