"""Which shared definitions the count of a page's lines takes for that page's own."""

from tests.benchmarks.claim_lines import definitions, unshared

SHARED = """\
functions:
  # Two lines, with this one.
  near: return arg0 < 8;
scenes:
  hall: {level: "@"}
  hit-by-rock:
    steps: [until: near(x)]
  hit-by-jar: {scene: hall}

facts:
  health: {scene: hall}
  damage:
    set: {way: rock}

    steps: [play: hit-by-$way]
"""


def test_a_page_owns_what_it_alone_reaches():
    pages = {"bat": ("# scene: hit-by-jar", {"health", "damage"}), "snake": ("", {"health"})}
    assert unshared(pages, dict(definitions(SHARED))) == {
        "bat": {("facts", "damage"): 4, ("scenes", "hit-by-rock"): 2, ("functions", "near"): 2},
        "snake": {},
    }


def test_a_second_page_shares_only_what_it_names():
    pages = {"bat": ("", {"damage"}), "snake": ("{scene: hit-by-rock}", set())}
    assert unshared(pages, dict(definitions(SHARED))) == {"bat": {("facts", "damage"): 4}, "snake": {}}
