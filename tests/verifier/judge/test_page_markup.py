"""The verdicts on hidden, struck and stray words, and on what a page lists with no footnote."""

import pytest

PAGE = "lantern-cave.md"
COIN = "A coin is worth $50.[^2]"


@pytest.mark.parametrize(
    ("new", "status"),
    [
        (f"<del>{COIN}</del>", "stale"),
        (f"<!-- {COIN} -->", "unchecked"),
        (COIN.replace("$50", "$5<sup>0</sup>"), "stale"),
        (f"<!-- A coin is worth $70.[^2] --> {COIN}", "pass"),
    ],
)
def test_a_note_passes_only_on_words_that_a_reader_sees(cave, new, status):
    cave.edit(PAGE, COIN, new)
    assert cave.verify().statuses[2] == status


def test_strict_counts_words_outside_the_text(cave):
    cave.edit(PAGE, "30 steps", "31 steps")
    cave.accept()
    assert cave.verify("--strict").exit_code == 0
    cave.edit(PAGE, "## References", "## Coins are cursed\n\n## References")
    assert (cave.verify().exit_code, cave.verify("--strict").exit_code) == (0, 1)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("", "", None),
        ("[scripts/dice.gml]", "[scripts/die.gml]", "no file scripts/die.gml"),
        ("step.gml:1-2", "step.gml:1-200", "does not exist"),
        ("tour.txt", "tower.txt", "pinned by fidelity/replays/tower.txt"),
        ("Gems glow", "Gems hum", "opens with: Gems hum"),
    ],
)
def test_what_the_front_matter_lists_must_exist(cave, old, new, reason):
    cave.write("port/docs/quirks.md", "## 1. Bugs\n\n| Quirk |\n|---|\n| Coins spin |\n| Gems glow |\n")
    page = """\
        ---
        slug: spin
        sources: [scripts/dice.gml]
        quirk:
          where: objects/oMiner/step.gml:1-2
          pinned_by: fidelity/replays/tour.txt
          entry: "1"
          rows: [Coins spin, Gems glow]
        ---
        It is odd <Cite quirk="1" />.
        """
    cave.write("spin.mdx", page.replace(old, new))
    result = cave.verify(given=("spin.mdx", "--game", "game", "--checkout", "port"))
    failed = [claim["reason"] for claim in result.claims.values() if claim["status"] == "fail"]
    assert list(result.notes) == [1]
    assert all(reason in text for text in failed)
    assert bool(failed) == bool(reason)
