"""The HTML report, opened from disk in headless Chromium."""

import shutil

import pytest

from tests.verifier.reports.samples import DISAGREED, SOURCES, lamp_report, nasty_report, outline_of, picture, released
from verifier.reports import compare, write_reports

PICTURES = {("lamp", "dark-gap"): picture(clip=True)}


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
    assert panel.locator(".fault").all_inner_texts() == ["60"]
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
    tab.get_by_role("link", name="the price in a shop").click()
    assert tab.locator(".panel:visible .values dd").last.inner_text() == "200"


def test_filters_leave_only_their_status(visit):
    tab = visit()
    for status in ("fail", "pass", "stale", "error", "unchecked"):
        tab.locator(f"input[value={status}]").check()
        assert {row.get_attribute("data-status") for row in tab.locator("[data-status]:visible").all()} == {status}
    tab.locator("input[value=all]").check()
    assert tab.locator(".sentence:visible").count() == 6


def test_the_keyboard_opens_and_closes_the_evidence(visit):
    tab = visit()
    for _ in range(6):
        tab.keyboard.press("Tab")
    assert tab.locator(":focus").get_attribute("aria-label") == "Footnote 3: fail"
    tab.keyboard.press("Enter")
    tab.wait_for_selector("#note-3:focus")
    tab.keyboard.press("Escape")
    assert tab.wait_for_selector(".marker:focus").inner_text() == "3"
    assert tab.locator(".panel:visible").count() == 0


def test_every_status_has_its_own_sign_and_no_unchecked_word_is_green(visit):
    tab = visit()
    signs = tab.locator(".key .chip").evaluate_all("all => all.map(one => getComputedStyle(one, '::before').content)")
    assert len(set(signs)) == 5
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
