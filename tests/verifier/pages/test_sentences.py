import pytest

from tests.verifier.pages.samples import cited_text
from verifier.pages import make_sentence, parse_citation, parse_page, read_values


def sentences(text):
    return parse_page(f"# T\n\n{text}\n\n[^1]: a.gml:1\n[^2]: a.gml:2\n", "page").sentences


@pytest.mark.parametrize(
    "parts",
    [
        ['It says "IT FITS... BUT NO. NOT YET!" and stays shut.', "Then it opens."],
        ['It says "GO AWAY!"', "The player leaves."],
        ["It takes 3.33 seconds in v0.1.10 of wiki.example, e.g. in docs/quirks.md.", "4 more follow."],
        ["It is sold (in shops).", "Is it?", "Yes."],
    ],
)
def test_full_stops_inside_messages_decimals_and_versions_end_nothing(parts):
    assert [sentence.text for sentence in sentences(" ".join(parts))] == parts


@pytest.mark.parametrize(
    ("text", "cited"),
    [
        ("It flies[^1], then lands[^2][^1]. It rests.", ["It flies[1], then lands.[2][1]", "It rests."]),
        ("It flies [^1] [^2] .", ["It flies.[1][2]"]),
        ("It flies.[^1] It lands.[^2]", ["It flies.[1]", "It lands.[2]"]),
        ("It flies[^1], mostly.", ["It flies[1], mostly."]),
        ("It flies[^1](above).", ["It flies[1](above)."]),
        ("It has these\n[^1]:\n\n- Wings.", ["It has these:[1]", "Wings."]),
        ("| A | B | |\n|-|-|-|\n| Up[^1] | Down | [^2] |", ["Up[1][2] | Down[2]"]),
        ("## Never lands[^1]\n\n| A | B[^2] |\n|-|-|\n| C |\n| D |", ["Never lands[1]", "A | B[2]", "C", "D"]),
    ],
)
def test_markers_land_on_their_clauses(text, cited):
    assert [cited_text(sentence) for sentence in sentences(text)] == cited


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("$5,000, $5000 or 3.33", [5000, 5000, 3.33]),
        ("levels 13–15, 13-15 or -2", [13, 15, 13, 15, -2]),
        ("Ten, twenty-one, a hundred, twice, half", [10, 21, 100, 2, 0.5]),
        ("the third row, the 2nd room", [3, 2]),
        ("one time in 8, 1 in 4, one chance in two, 3 in 4", [1 / 8, 1 / 4, 1 / 2, 3 / 4]),
        ("1 second, 30 per second, the second clip", [1, 30, 2]),
        ('says "LEVEL 2… GO!"', ["LEVEL 2... GO!"]),
        ("once a level, and once more", [1, 1]),
        ("at once, once the roll fails, once a bat is hit", []),
        ("that one, the level's only one; there's only one", [1]),
        ("oPlayer1 in v0.1.10, objects/oA/alarm_0.gml:5-13", []),
    ],
)
def test_values(text, values):
    assert [value.value for value in read_values(text)] == values


BASE = 'Its second roll, 1 in 8, pays $5,000 three times and says "WELL DONE!" on levels 1–4.'


@pytest.mark.parametrize(
    ("old", "new"),
    [("second", "third"), ("1 in 8", "1 in 80"), ("5,000", "500"), ("three times", "twice"), ("WELL", "Well")],
)
def test_a_changed_value_keeps_the_shape(old, new):
    before, after = make_sentence(BASE), make_sentence(BASE.replace(old, new))
    assert before.shape == after.shape
    assert sum(a.value != b.value for a, b in zip(before.values, after.values, strict=True)) == 1


@pytest.mark.parametrize(
    ("old", "new"),
    [("pays", "never pays"), ("$", ""), ("$", "-$"), ("1–4", "1 or 4"), ("second", "two"), ("pays", "~~pays~~")],
)
def test_any_other_change_alters_the_shape(old, new):
    assert sentences(BASE)[0].shape != sentences(BASE.replace(old, new))[0].shape


@pytest.mark.parametrize(
    ("old", "new"),
    [("Its", "ITS"), (" pays ", "\n  **pays**\xa0"), ('"WELL DONE!"', "“WELL\nDONE!”"), ("–", "-"), ("5,000", "5000")],
)
def test_markup_typography_and_letter_case_are_ignored(old, new):
    [before], [after] = sentences(BASE), sentences(BASE.replace(old, new))
    assert (before.shape, [v.value for v in before.values]) == (after.shape, [v.value for v in after.values])


@pytest.mark.parametrize(
    ("entry", "key"),
    [
        ("[`objects/oA/step.gml:4–9`](https://wiki.example/a#L4-L9)", "objects/oA/step.gml:4-9"),
        ("`scripts/a.gml:7`", "scripts/a.gml:7"),
        ("Replay `fidelity/replays/a-\nb.txt`, which the clip Lamp plays", "replay:fidelity/replays/a-b.txt"),
        ("Clip moth/lamp", "clip:moth/lamp"),
        ("Quirk 1 (docs/quirks.md)", "quirk:1"),
        ("<q>It sinks, always.</q>, docs/quirks.md §5", "quirk:5"),
        ("Room rAttic, as the room editor placed it", "room:rAttic"),
        ("A book, page 4", "other:A book, page 4"),
    ],
)
def test_citations(entry, key):
    assert parse_citation(entry).key == parse_citation(key).key == key
