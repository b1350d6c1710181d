"""A number is read whole, or not at all."""

import pytest

from verifier.pages import make_sentence, read_values
from verifier.pages.stats import print_stat
from verifier.pages.values import is_doubtful, is_qualified

WHOLE = {
    "$400k": 400_000, "$1.2k": 1200, "$1.1K": 1100, "2M": 2e6, "$3bn": 3e9, "$5m": 5e6, "$5 grand": 5000, "1e3": 1000,
    "$400 billion": 4e11, "$5 million": 5e6, "4 hundred": 400, "2 dozen": 24, "half a dozen": 6, "a million": 1e6,
    "half a million": 5e5, "a quarter of a million": 25e4, "one and a half million": 15e5, "two-hundred": 200,
    "one million two hundred thousand": 12e5, "twelve hundred and five": 1205, "two point five": 2.5,
    "1/2": 0.5, "½": 0.5, "1½": 1.5, "1 1/2": 1.5, "$5½": 5.5, "one and a half": 1.5, "two and a quarter": 2.25,
    "two thirds": 2 / 3, "one third": 1 / 3, "one-half": 0.5, "2 and three quarters": 2.75, "5 tenths": 0.5,
    "$1 200": 1200, "$1\u2009200": 1200, "1\xa0200\u202f000": 12e5, "1'200": 1200, "1.125": 1.125,
    "−5": -5, "-$5": -5, "$-5": -5, "1 in 2 million": 5e-7, "1 in 1 000": 0.001, "1 in 8k": 1 / 8000,
}  # fmt: skip
DOUBTFUL = [
    "$1.200", "5.000", "1,2", "$5,00", "$1.200,50", "1.200.000", "5²", "$5⁰", "2^3", "$5q", "$5x", "5０", "0,125",
    "a dozen and a half", "9" * 30,
]  # fmt: skip
QUALIFIED = [
    "<$5", "> $5", "≤$5", ">=5", "~$5", "≈ 5", "±5", "+/-5", "$5+", "5 ± 1", "5%", "5 percent", "5x", "5×", "5m",
    "$5-ish", "minus 5", "$5/2", "1:05", "a few hundred", "5 millions", "5 quadrillion", "5 * 2",
]  # fmt: skip


def said(amount):
    return make_sentence(f"It pays {amount} there.")


@pytest.mark.parametrize(("amount", "number"), WHOLE.items())
def test_a_number_is_read_whole(amount, number):
    sentence = said(amount)
    [value] = sentence.values
    assert (value.value, sentence.text[value.end :]) == (number, " there.")
    assert not is_qualified(sentence.text, value.start, value.end)


@pytest.mark.parametrize("amount", DOUBTFUL)
def test_a_number_with_two_readings_is_wording(amount):
    [value] = said(amount).values
    assert (is_doubtful(value), value.text) == (True, amount)
    assert said(amount).shape not in (said("$5").shape, said("5").shape)


@pytest.mark.parametrize("amount", QUALIFIED)
def test_a_sign_beside_a_number_is_wording(amount):
    sentence = said(amount)
    assert {is_qualified(sentence.text, value.start, value.end) for value in sentence.values} == {True}
    assert sentence.shape not in (said("$5").shape, said("5").shape)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("rand(1,2), ceil(3/16), levels 1,2", [1, 2, 3, 16, 1, 2]),
        ("at (8,16), soon (1 200 steps), or late (1,5 seconds)", [8, 16, 1200, "1,5"]),
        ("on level 2 100 bats", [2, 100]),
        ("one level 14 in 77, room 3 in 4 runs", [1, 14, 77, 3, 4]),
        ("one level 1 in 5", [1, 1, 5]),
        ("a dark level 1 in 8, or a level 3 times in 4", [0.125, 0.75]),
        ("2 and half the knock", [2, 0.5]),
        ("one door and a second room", [1, 2]),
        ("rooms one and a third one", [1, 3, 1]),
        ("$100–200, $500–2k", [100, 200, 500, 2000]),
        ("$1–2k, 2 to 3 million", ["$1", 2000, "2", 3e6]),
    ],
)
def test_numbers_that_stand_together(text, values):
    assert [value.value for value in read_values(text)] == values


@pytest.mark.parametrize(
    ("unit", "most", "text"), [("$", 200, "$1–200"), ("$", 1, "$1"), ("hearts", 1, "1 heart"), ("px", 2, "1–2 pixels")]
)
def test_a_range_is_printed_as_the_wiki_prints_it(unit, most, text):
    stats = {"entities": {"moth": {"stats": {"loot": {"unit": unit, "min": 1, "max": most}}}}}
    assert print_stat(stats, "moth.loot").text == text
