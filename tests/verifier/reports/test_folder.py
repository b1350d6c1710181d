from dataclasses import replace

import pytest

from engine import InputError
from tests.verifier.reports.samples import SOURCES, lamp_page, lamp_report, nasty_report, picture
from verifier.reports import clear_reports, folder, write_reports

PICTURES = {("lamp", "dark-gap"): picture(clip=True)}


def contents(out):
    return {path.relative_to(out).as_posix(): path.read_bytes() for path in out.rglob("*") if path.is_file()}


def test_the_folder_gets_every_file_of_the_contract(tmp_path):
    write_reports(lamp_report(), tmp_path / "new" / "out")
    expected = {"report.json", "index.html", "junit.xml", "summary.md", "badge.svg", "badge.json", "badge-lamp.svg"}
    assert expected <= set(contents(tmp_path / "new" / "out"))


def test_clearing_removes_all_of_ours_and_nothing_of_the_users(tmp_path):
    theirs = {"notes.txt": b"a", "badge-coverage.svg": b"b", "page-mine.html": b"c", "pictures/cat.png": b"d"}
    (tmp_path / "pictures").mkdir()
    for name, data in theirs.items():
        (tmp_path / name).write_bytes(data)
    write_reports(lamp_report(), tmp_path, SOURCES, PICTURES)
    clear_reports(tmp_path)
    assert contents(tmp_path) == theirs


def test_a_page_that_is_no_longer_checked_loses_its_badge(tmp_path):
    write_reports(lamp_report(), tmp_path, SOURCES, PICTURES)
    write_reports(replace(lamp_report(), pages=(lamp_page("rope"),)), tmp_path)
    assert not [path for path in tmp_path.iterdir() if "lamp" in path.name or path.name == "pictures"]


@pytest.mark.parametrize("name", ["index.html", "summary.md", "page-lamp.html"])
def test_a_users_own_file_is_never_replaced(tmp_path, name):
    (tmp_path / name).write_text("mine")
    (tmp_path / "badge.svg").write_text("an earlier badge")
    with pytest.raises(InputError, match=f"{name}: not written by wikiproof"):
        write_reports(lamp_report(), tmp_path)
    assert contents(tmp_path) == {name: b"mine"}


def test_a_file_is_no_output_folder(tmp_path):
    (tmp_path / "out").write_text("")
    with pytest.raises(InputError, match="not a folder"):
        clear_reports(tmp_path / "out")


def test_a_listing_from_a_checkout_reaches_nothing_outside(tmp_path):
    out, kept = tmp_path / "out", tmp_path / "0123456789abcdef.png"
    out.mkdir()
    kept.write_text("mine")
    (out / folder.LISTING).write_text(f"../{kept.name}\n{kept}\npictures/{kept.name}\n")
    try:
        (out / "pictures").symlink_to(tmp_path, target_is_directory=True)
    except OSError:
        pytest.skip("needs symbolic links")
    with pytest.raises(InputError, match="pictures"):
        write_reports(lamp_report(), out, SOURCES, PICTURES)
    assert set(tmp_path.iterdir()) == {out, kept}


def test_any_slug_and_a_repeated_one_get_their_own_files_inside(tmp_path):
    report = nasty_report()
    write_reports(replace(report, pages=report.pages * 2), tmp_path / "out")
    assert [path.name for path in tmp_path.iterdir()] == ["out"]
    assert len(list((tmp_path / "out").glob("badge-*.svg"))) == 2


def test_badges_come_last_and_a_full_disk_leaves_no_part_of_a_report(tmp_path, monkeypatch):
    order, write = [], folder.write_atomic

    def filling(path, content):
        order.append(path.name)
        if path.name == "badge.svg":
            raise OSError("No space left on device")
        write(path, content)

    monkeypatch.setattr(folder, "write_atomic", filling)
    with pytest.raises(OSError, match="No space"):
        write_reports(lamp_report(), tmp_path, SOURCES, PICTURES)
    assert order[-4:] == ["badge-lamp.json", "badge-lamp.svg", "badge.json", "badge.svg"]
    assert contents(tmp_path) == {}
