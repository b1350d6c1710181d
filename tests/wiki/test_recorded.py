"""What someone with no game gets from the bundled claims."""

import csv
import re
from dataclasses import replace

import pytest
from click.testing import CliRunner

from tests.verifier.pages.convert import to_html, to_markdown
from verifier.cli import main
from verifier.judge.claims import judge_claims
from verifier.observe.workspace import Options, Workspace
from verifier.pages import read_page
from verifier.pipeline.verification import Verification

FAILING = {
    "golden-idol": {11, 15, 16, 33},
    "sacrifice-pit": {31, 32, 33},
    "city-of-gold": {7, 8, 11, 14, 15, 18, 26, 27, 29, 32, 36, 40, 45},
}

# Rough figures ("about 126 pixels") and bounds with room to spare ("past 400"), which stay true on both sides.
INEXACT = {
    ("arrow-trap-sensor-left-wider", 6),
    ("dark-level", 38),
    ("frog", 60),
    ("general-store", 400),
    ("rope", 126),
    ("spear-trap", 12),
    ("udjat-eye", 116),
}
# A phrase writes these figures into its call ("a roll of seven"), so only an edit of the page can change them.
IN_THE_CALL = {("mattock", 7), ("shotgun", 7)}


def statuses(page):
    return {name: (claim["status"], claim["observed"]) for name, claim in page["claims"].items()}


def test_every_footnote_has_its_verdict(verify):
    result = verify()
    assert (result.exit_code, {*result.pages}) == (0, {*Workspace(Options()).library.recorded()})
    assert len(result.output.splitlines()) <= 100
    assert sum(len(result.pages[slug]["notes"]) for slug in FAILING) == 136
    assert "stale" not in {claim["status"] for page in result.pages.values() for claim in page["claims"].values()}
    for slug in FAILING:
        page = result.pages[slug]
        others = {number: status for number, status in page["notes"].items() if status != "pass"}
        assert others == dict.fromkeys(FAILING[slug], "fail") | ({1: "unchecked"} if slug == "golden-idol" else {})
        unchecked = [name for name, claim in page["claims"].items() if claim["status"] == "unchecked"]
        assert all("picture" in name or name.startswith("never-cited") for name in unchecked)
    assert all(words in result.output for words in ("recorded observations", "--live", "known mistake"))
    assert "never cited" in verify("golden-idol", "--verbose").output


def test_the_citys_messages_are_209_steps_apart(verify):
    claims = verify("city-of-gold").pages["city-of-gold"]["claims"].values()
    gaps = [claim for claim in claims if (claim["status"], claim["expected"], claim["observed"]) == ("fail", 210, 209)]
    assert {number for claim in gaps for number in claim["footnotes"]} == {11, 26, 27, 29}


def near_misses(value):
    if isinstance(value.value, str):
        return [value.value[:-1], value.value + "!"]
    if value.kind == "odds":
        return [1 / (1 / value.value + 1), 1 / max(1 / value.value - 1, 0.5)]
    step = 1 if value.value.is_integer() else 0.01
    return [value.value + step, value.value - step]


def test_no_slot_passes_with_another_value(no_game):
    verification = Verification.of(Workspace(Options()))
    missed, tried = [], 0
    for page, observed in zip(verification.pages, verification.observe(), strict=True):
        for binding in page.bindings:
            for name, value in binding.slots.items():
                passed = []
                for wrong in near_misses(value):
                    edited = replace(binding, slots=binding.slots | {name: replace(value, value=wrong)})
                    verdicts = [judged.verdict for judged in judge_claims(page, edited, observed, 0)]
                    tried += 1
                    # A sample of seeds cannot refute a greatest value, so that is unchecked.
                    caught = any(one.status in ("fail", "unchecked") and not one.acknowledged for one in verdicts)
                    if not caught and (value.value, wrong) != (210, 209):
                        passed.append((binding.entry.source, name, wrong))
                # Later pages have bounds and rough figures, which stay true on one side: "over 13" with 12.
                allowed = 0 if page.page.slug in FAILING else 1
                exempt = INEXACT if binding.entry.source else INEXACT | IN_THE_CALL
                if len(passed) > allowed and (page.page.slug, value.value) not in exempt:
                    missed += passed
    assert (missed, tried > 300) == ([], True)


def edited_copy(shared, slug, old, new, folder):
    text = (shared / f"wiki/{slug}.txt").read_text("utf-8")
    text, count = re.subn(r"\s+".join(map(re.escape, old.split())), lambda _: new, text, count=1)
    assert count == 1
    (folder / "edited.txt").write_text(text, "utf-8")
    return folder / "edited.txt"


def test_each_wrong_edit_is_caught(verify, shared, tmp_path):
    before = verify(shared / "wiki").pages
    with (shared / "wiki/wrong-edits.tsv").open(encoding="utf-8") as file:
        edits = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    assert edits
    for edit in edits:
        result = verify(edited_copy(shared, edit["page"], edit["old"], edit["new"], tmp_path))
        page, was = result.pages[edit["page"]], before[edit["page"]]["claims"]
        passed = [name for name, claim in was.items() if claim["status"] == "pass"]
        stopped = {page["claims"][name]["status"] for name in passed} - {"pass"}
        reworded = edit["kind"] == "negation" or (edit["kind"] == "swapped-name" and '"' not in edit["old"])
        assert (result.exit_code, stopped) == (1, {"stale" if reworded else "fail"}), edit
        assert all(page["notes"][int(number)] != "pass" for number in re.findall(r"\d+", edit["footnotes"])), edit


@pytest.mark.parametrize(
    ("new", "status"), [("99 steps (3.33", "fail"), ("100 steps or so (3.33", "stale"), ("100\nsteps\n(3.33", "pass")]
)
def test_the_boulders_wait(verify, shared, tmp_path, new, status):
    page = verify(edited_copy(shared, "golden-idol", "100 steps (3.33", new, tmp_path)).pages["golden-idol"]
    assert (page["notes"][17], page["notes"][18]) == (status, status)
    assert page["claims"]["boulder-delay"]["observed"] == (None if status == "stale" else 100)


@pytest.mark.parametrize("slug", FAILING)
def test_every_format_gives_the_same_verdicts(verify, shared, tmp_path, slug):
    source = shared / f"wiki/{slug}.txt"
    outline = verify(slug).pages[slug]
    # A browser's text does not show the levels of its headings.
    newer = read_page(str(shared / f"port/site/content/wiki/{slug}.mdx"), shared / "port")
    older, outer = read_page(str(source)), {sentence.section: sentence.headings for sentence in newer.sentences}
    for text in (source.read_text("utf-8"), to_markdown(older, outer), to_html(older, outer)):
        (tmp_path / "saved page").write_text(text, "utf-8")
        page = verify("saved page").pages[slug]
        assert (page["notes"], statuses(page)) == (outline["notes"], statuses(outline))


@pytest.mark.parametrize("slug", FAILING)
def test_the_newer_source_binds_where_it_is_unchanged(verify, shared, slug):
    older = statuses(verify(slug).pages[slug])
    newer = statuses(verify(shared / f"port/site/content/wiki/{slug}.mdx").pages[slug])
    bound = {name for name in older.keys() & newer.keys() if newer[name][0] != "stale"}
    assert len(bound) > 0.7 * len(older)
    assert {name: newer[name] for name in bound} == {name: older[name] for name in bound}


def test_accepting_the_newer_city_keeps_the_older_ones_mistakes(verify, shared):
    source = shared / "port/site/content/wiki/city-of-gold.mdx"
    assert "stale" not in {status for status, _ in statuses(verify(source).pages["city-of-gold"]).values()}
    assert CliRunner().invoke(main, ["accept", str(source), "--all"]).exit_code == 0
    claims = statuses(verify(shared / "wiki/city-of-gold.txt").pages["city-of-gold"])
    assert [claims[name] for name in ("message-gap", "dark-message-gap")] == [("fail", 209)] * 2


@pytest.mark.parametrize(
    ("slug", "old", "new"),
    [
        ("golden-idol", "AreaChanceThe room", "AreaChance of noneThe room"),
        ("golden-idol", "trap of its area [15]", "trap [15] of its area"),
        ("city-of-gold", "## Hazards", "## Myths"),
        ("city-of-gold", "clips/city-of-gold/xoc-statue/", "clips/city-of-gold/arrival/"),
    ],
)
def test_the_same_words_in_another_place_are_stale(verify, shared, tmp_path, slug, old, new):
    claims = verify(edited_copy(shared, slug, old, new, tmp_path)).pages[slug]["claims"].values()
    reasons = [claim["reason"] for claim in claims if claim["status"] == "stale"]
    assert reasons
    assert all("changed since the sentence was accepted" in reason for reason in reasons)


def test_fix_mends_the_gap_between_the_citys_messages(verify, shared, tmp_path):
    (page := tmp_path / "city-of-gold.txt").write_bytes((shared / "wiki/city-of-gold.txt").read_bytes())
    CliRunner().invoke(main, ["fix", str(page), "--apply"], catch_exceptions=False)
    notes = verify(page).pages["city-of-gold"]["notes"]
    assert [notes[number] for number in (11, 26, 27, 29)] == ["pass"] * 4
