"""The HTML report, opened from disk in headless Chromium."""

import shutil
from dataclasses import replace

import pytest
from lxml import html

from tests.verifier.reports.samples import (
    DISAGREED,
    SOURCES,
    SUBJECT,
    claim,
    lamp_page,
    lamp_report,
    nasty_report,
    outline_of,
    page_of,
    picture,
    released,
    sentence,
)
from verifier.reports import compare, write_reports
from verifier.verdicts import ReleaseEvidence, Report

PICTURES = {("lamp", "dark-gap"): picture(clip=True)}


def oil_page():
    """A footnote that two sentences cite, a table, an FAQ, a caveat and a statement with many claims."""
    rows = [sentence(("Small | 20", 2), kind="row", line=8), sentence(("Large | 50", 3), kind="row", line=9)]
    sentences = [
        sentence(("A flask holds 5 measures", 1), ".", line=3),
        sentence(("A spilt flask burns for 90 steps", 1), ".", line=4),
        *(replace(row, context="Flask | Price") for row in rows),
        replace(sentence(("Yes, any flame does", 4), ".", section="FAQ", line=14), context="Does a torch light it?"),
    ]
    claims = [
        claim("holds", "pass", 1, sentence=0, spans=((0, 24),), source="claims/oil.yaml:4"),
        claim("burns", "fail", 1, sentence=1, spans=((24, 32),), found="It burns for 80 steps.", words="90 steps",
              fix="80 steps"),
        claim("small", "pass", 2, sentence=2, spans=((0, 10),)),
        claim("sale", "pass", 2, sentence=2, caveat=True, found="In the last shop it costs 25."),
        claim("large", "pass", 3, sentence=3, spans=((0, 10),)),
        *(claim(f"flame-{number}", "pass", 4, sentence=4, spans=((0, 19),)) for number in range(30)),
    ]  # fmt: skip
    return page_of(claims, sentences, "oil", "Oil")


def every_status():
    bare = page_of([claim("uncovered", "unchecked", 1, sentence=0)], [sentence(("It is long", 1), ".")], "wick", "Wick")
    return Report(SUBJECT, (lamp_page(), oil_page(), bare))


def with_release():
    page, missing = oil_page(), ReleaseEvidence(0, ("large: it is staged, and has no witness",))
    notes = tuple(replace(note, release=missing if note.number == 3 else ReleaseEvidence(2)) for note in page.footnotes)
    return Report(replace(SUBJECT, release=released()), (replace(page, footnotes=notes),))


def whole_wiki():
    """235 pages, of which every third has a mistake. They are short, since the index does not list footnotes."""
    sentences = [sentence((f"It burns for {note} steps", note), ".", line=note) for note in range(1, 4)]
    pages = []
    for number in range(235):
        claims = [
            claim(f"c{note}", "unchecked" if note % 2 else "pass", note, sentence=note - 1) for note in range(1, 4)
        ]
        if number % 3 == 0:
            found = f"It burns for {number + 2} steps."
            claims[0] = claim("c1", "fail", 1, sentence=0, spans=((0, 20),), found=found, words="1 steps")
        pages.append(page_of(claims, sentences, f"lamp-{number}", f"Lamp {number}"))
    return Report(SUBJECT, tuple(pages))


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        pytest.skip("needs Chromium on the PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a report's file. At the end, no script has failed, and nothing was asked of a network."""
    faults, tabs = [], []

    def open_file(report=None, file="page-lamp.html", inputs=(SOURCES, PICTURES), **options):
        write_reports(report or lamp_report(), tmp_path, *inputs)
        tab = browser.new_page(offline=True, **options)
        tabs.append(tab)
        tab.on("pageerror", faults.append)
        tab.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        tab.on("request", lambda request: request.url.startswith(("file:", "data:")) or faults.append(request.url))
        tab.goto(next(tmp_path.glob(file)).as_uri())
        return tab

    yield open_file
    for tab in tabs:
        tab.close()
    assert faults == []


def test_a_footnote_is_one_click_from_its_evidence(visit):
    tab = visit()
    assert tab.locator(".panel:visible").count() == 0
    tab.locator("main").get_by_label("Footnote 3: fail").click()
    panel = tab.locator(".panel:visible")
    assert panel.locator(".values dd").all_inner_texts() == ["60", "59"]
    assert [line.get_attribute("data-line") for line in panel.locator("mark").all()] == ["1", "3", "4"]
    for part in ("known mistake", "staged scene", "frame 359", "wikiproof check lamp.md 3", "copyright its makers"):
        assert part in panel.inner_text()
    panel.get_by_text("Play the clip").click()
    for image in panel.locator("img").all():
        image.scroll_into_view_if_needed()
        assert image.evaluate("image => image.decode().then(() => image.naturalWidth)") == 320


def test_the_index_leads_to_each_finding(visit):
    report = lamp_report(release=released(replays=DISAGREED))
    tab = visit(report, "index.html", (SOURCES, PICTURES, compare({}, report)))
    for part in ("2 of 6 footnotes pass", "first at frame 212", "Since the earlier report: 14 new", "two cores"):
        assert part in tab.inner_text("main")
    tab.get_by_role("link", name="Lamp, no footnote (line 14)").click()
    assert tab.locator(".panel:visible .values dd").last.inner_text() == "200"


def test_the_index_has_corrections_and_then_pages_and_each_link_lands_on_its_evidence(visit, tmp_path):
    tab = visit(every_status(), "index.html", viewport={"width": 1200, "height": 400})
    assert tab.inner_text("h1") == "3 corrections to make"
    assert tab.locator(".pages tr", has_text="Oil").locator("td").all_inner_texts()[:3] == ["1", "3", "1"]
    for file in tmp_path.glob("*.html"):
        for address in html.parse(file).xpath("//a[contains(@href, '#') and @href != '#closed']/@href"):
            name, _, anchor = address.partition("#")
            assert len(html.parse(tmp_path / (name or file.name)).xpath(f"//*[@id='{anchor}']")) == 1, address
    tab.get_by_role("link", name="Oil, footnote 1").click()
    assert tab.wait_for_selector(".current .fault").inner_text() == "90 steps"
    for part in (".current", ".panel:target .found"):
        assert 0 <= tab.locator(part).bounding_box()["y"] < 400


def test_two_sentences_of_one_footnote_have_separate_evidence(visit):
    tab = visit(every_status(), "page-oil.html")
    for status, own, other in (("pass", "holds is so", "burns is so"), ("fail", "burns is so", "holds is so")):
        tab.locator("main").get_by_label(f"Footnote 1: {status}").click()
        assert own in tab.inner_text(".panel:visible") and other not in tab.inner_text(".panel:visible")


def test_a_page_has_its_tables_and_questions_and_caveats_stand_out_and_passes_fold(visit):
    tab = visit(every_status(), "page-oil.html")
    assert tab.locator(".article th").all_inner_texts() == ["Flask", "Price"]
    assert tab.locator(".article td:first-child").all_inner_texts() == ["Small", "Large"]
    assert tab.inner_text(".article h3") == "Does a torch light it?"
    tab.click("main .marker.caveat")
    assert "it costs 25" in tab.inner_text(".panel:visible .aside.caveat")
    tab.locator("main").get_by_label("Footnote 4: pass").click()
    assert tab.locator(".claim:visible").count() == 1 and "29 more claims pass" in tab.inner_text(".panel:visible")
    assert tab.locator("#next").count() == 0
    tab.get_by_role("link", name="Wick").click()
    for part in ("no claim file", "Checked: no statement", "Not checked: 1 footnote", "wikiproof extract"):
        assert part in tab.inner_text("#next")


def test_filters_stay_in_the_address_and_go_along_to_a_page(visit):
    tab = visit(every_status(), "index.html")
    tab.check("[value=stale]")
    tab.fill("[name=q]", "LAMP")
    tab.reload()
    assert tab.url.endswith("?show=stale&q=LAMP") and tab.locator(".findings li:visible").count() == 0
    tab.click(".pages a:visible")
    tab.wait_for_url("**/page-lamp.html?show=stale")
    assert tab.locator(".sentence:visible").all_inner_texts() == ["Bats keep away from it5."]
    tab.check("[value=all]")
    assert tab.locator(".sentence:visible").count() == 6


def test_a_release_shows_which_footnotes_are_on_it_and_what_the_others_lack(visit):
    tab = visit(with_release(), "index.html")
    assert tab.locator(".pages td").last.inner_text() == "2"
    tab.check("[value=off-release]")
    tab.click(".pages a")
    tab.click(".article .marker:visible")
    tab.get_by_text("Not on the release: what is missing").click()
    assert "has no witness" in tab.inner_text(".panel:visible")
    assert "measured in 2 runs" in tab.text_content("#note-2")


def test_the_index_of_a_whole_wiki_stays_small(visit, tmp_path):
    tab = visit(whole_wiki(), "index.html")
    assert (tmp_path / "index.html").stat().st_size < 200_000 and tab.locator("*").count() < 4_000
    assert (tab.locator(".findings li").count(), tab.locator(".pages a").count()) == (79, 235)
    tab.fill("[name=q]", "lamp 234")
    assert tab.locator("[data-show]:visible").count() == 2


def test_no_file_names_a_folder_of_this_machine(tmp_path):
    home = tmp_path / "my wiki"
    command = f"wikiproof check '{home}/oil.md' a --game {tmp_path}/cave.gmk"
    broken = claim("a", "error", 1, reason=f"{tmp_path}/bin/runner stopped", command=command, sentence=0)
    claims = [replace(broken, source=f"{home}/claims/oil.yaml:3")]
    page = page_of(claims, [sentence(("It is saved in /usr/games", 1))], origin=f"{home}/oil.md")
    write_reports(Report(SUBJECT, (page,), (f"Read {tmp_path}/port/stats.json.",)), tmp_path)
    text = "".join(html.parse(file).getroot().text_content() for file in tmp_path.glob("*.html"))
    assert tmp_path.name not in text and "my wiki" not in text
    for part in ("check 'oil.md' a --game cave.gmk", "at claims/oil.yaml:3", "runner stopped", "in /usr/games"):
        assert part in text


def test_the_keyboard_opens_and_closes_the_evidence_and_its_picture(visit):
    tab = visit()
    for key in ("/", "Tab", "Tab", "Tab"):
        tab.keyboard.press(key)
    assert tab.locator(":focus").get_attribute("aria-label") == "Footnote 3: fail"
    tab.keyboard.press("Enter")
    tab.wait_for_selector("#note-3:focus")
    tab.press("#note-3 figure a", "Enter")
    assert "Look for: the wait before the dark" in tab.inner_text("dialog")
    assert tab.locator("dialog img").bounding_box()["width"] > 1000
    tab.keyboard.press("Escape")
    tab.wait_for_selector("#note-3 figure a:focus")
    tab.keyboard.press("Escape")
    assert tab.wait_for_selector(".marker:focus").inner_text() == "3"
    assert tab.locator(".panel:visible").count() == 0


def test_every_status_has_its_own_sign_and_no_unchecked_word_is_green(visit):
    tab = visit()
    signs = tab.locator(".key .chip").evaluate_all("all => all.map(one => getComputedStyle(one, '::before').content)")
    assert len(set(signs)) == 6
    unchecked = tab.locator(".sentence.unchecked .words.unchecked").all_inner_texts()
    assert unchecked == ["The lamp lights the cave.", ", always near the door."]


def test_it_fits_a_phone_and_follows_dark_mode(visit):
    for file in ("index.html", "page-lamp.html"):
        tab = visit(file=file, viewport={"width": 340, "height": 640}, color_scheme="dark")
        assert tab.evaluate("document.documentElement.scrollWidth") == 340
        assert tab.evaluate("Math.max(...getComputedStyle(document.body).backgroundColor.match(/\\d+/g))") < 40
    tab.locator("main").get_by_label("Footnote 3: fail").click()
    assert tab.locator("#note-3").evaluate("panel => panel.scrollWidth") == 340
    tab.get_by_role("link", name="Close").click()
    assert tab.locator(".panel:visible").count() == 0


def test_an_outline_without_the_game_says_what_it_lacks(visit):
    tab = visit(outline_of(lamp_report()), inputs=())
    text = tab.inner_text("body")
    for part in ("the wait before the dark", "outline as of 2026-01-05", "recorded", "no pictures", "--game"):
        assert part in text
    assert "copyright" not in text
    tab.locator("main").get_by_label("Footnote 4: pass").click()
    assert "10.4% to 14.6%" in tab.inner_text(".panel:visible")


@pytest.mark.parametrize("file", ["index.html", "page-*.html"])
def test_page_text_stays_text(visit, file):
    report = nasty_report()
    tab = visit(report, file, ({report.notes[0]: "</pre><script>alert(2)</script>\n"}, None, compare({}, report)))
    assert tab.locator("script").count() == 1
    assert "<script>alert(1)</script>" in tab.inner_text("main")
    assert "\u202e" not in tab.content()
