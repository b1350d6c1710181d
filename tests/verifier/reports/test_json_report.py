import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import InputError
from tests.verifier.reports.samples import (
    DISAGREED,
    PATH,
    claim,
    lamp_report,
    nasty_report,
    page_of,
    released,
    report_of,
)
from verifier.pages.model import Citation
from verifier.reports import compare, read_report, write_reports
from verifier.reports.json_report import json_report

FORMAT_1 = Path(__file__).with_name("report-format-1.json")


def within(old, new):
    """Every key of `old` is in `new` with the same value: a format only gains keys."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


def changes(tmp_path, before, after):
    write_reports(before, tmp_path)
    found = compare(read_report(tmp_path / "report.json"), after)
    return {name: [(change.kind, change.name) for change in group] for name, group in found.groups if group}


def test_the_contracts_keys_and_the_counts():
    data = json.loads(json_report(lamp_report()))
    page = data["pages"][0]
    assert within({"format": 1, "subject": {"name": "Lantern Cave", "version": "2.0"}}, data)
    assert within({"number": 3, "cites": f"{PATH}:1-6", "status": "fail", "claims": ["dark-gap"]}, page["footnotes"][2])
    gap = {"id": "dark-gap", "footnotes": [3], "status": "fail", "method": "staged", "evidence": "live"}
    assert within(gap, page["claims"][1])
    assert repr(page["claims"][1]["observed"]) == "59"
    assert page["claims"][3]["footnotes"] == []
    assert within({"total": 6, "pass": 2, "fail": 2, "known_mistakes": 1}, data["summary"]["claims"])


def test_format_1_is_still_written_and_read():
    report = lamp_report(release=released())
    assert within(json.loads(FORMAT_1.read_text()), json.loads(json_report(report)))
    assert compare(read_report(FORMAT_1), report).text == "Since the earlier report: nothing changed"


def test_only_timings_depend_on_the_order_of_runs():
    def written(step, seconds):
        lines = (f"{PATH}:10", f"{PATH}:9", "scripts/a.gml:1")[::step]
        report = report_of(claim("a", lines_run=lines), release=released(replays=DISAGREED[::step]))
        return json.loads(json_report(replace(report, timings={"total": seconds})))

    one, other = written(1, 1.0), written(-1, 2.0)
    assert one.pop("timings") != other.pop("timings")
    assert one == other


def test_any_text_and_any_number_make_valid_json():
    assert json.loads(json_report(nasty_report()))["notes"] == list(nasty_report().notes)
    written = json.loads(json_report(report_of(claim("a", observed=float("inf")))))
    assert written["pages"][0]["claims"][0]["observed"] == "inf"


def test_what_broke_was_mended_and_is_new(tmp_path):
    before = report_of(claim("a"), claim("b", "fail"), claim("c", "fail", observed=1), claim("d"), claim("same"))
    after = report_of(claim("a", "stale"), claim("b"), claim("c", "fail", observed=2), claim("e"), claim("same"))
    names = dict(zip(["broke", "mended", "changed", "gone", "new"], "abcde", strict=True))
    assert changes(tmp_path, before, after) == {group: [("claim", name)] for group, name in names.items()}


def test_renumbered_footnotes_are_no_change(tmp_path):
    def numbered(good, bad):
        cites = {good: Citation("gml", PATH, 1, 1), bad: Citation("gml", PATH, 4, 4)}
        return replace(
            report_of(), pages=(page_of([claim("a", "pass", good), claim("b", "fail", bad)], citations=cites),)
        )

    assert changes(tmp_path, numbered(1, 2), numbered(2, 1)) == {}


def test_a_citation_and_a_replay_can_break(tmp_path):
    before = report_of(claim("a", "pass", 1), release=released())
    after = report_of(claim("a", "fail", 1), release=released(replays=DISAGREED))
    broke = [("claim", "a"), ("citation", f"{PATH}:1"), ("replay", "burn.txt")]
    assert changes(tmp_path, before, after) == {"broke": broke}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_report_saved_again_on_windows_reads_the_same(tmp_path, encoding):
    (tmp_path / "report.json").write_text(FORMAT_1.read_text(), encoding, newline="\r\n")
    assert read_report(tmp_path) == read_report(FORMAT_1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"format": 2}', "format 2 is newer"),
        ('{"format": 1,\n', "old.json:2: not JSON"),
        ("[]", "no format version"),
        ('{"format": true}', "no format version"),
        ('{"format": 1}', "'pages' is missing"),
        ('{"format": 1, "pages": [3]}', "not laid out"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_report_is_refused_with_its_cause(tmp_path, text, message):
    (tmp_path / "old.json").write_text(text)
    with pytest.raises(InputError, match=message):
        read_report(tmp_path / "old.json")


@settings(max_examples=150, derandomize=True, deadline=None)
@given(data=st.data())
def test_a_report_with_any_value_replaced_is_compared_or_refused(tmp_path_factory, data):
    holder = document = json.loads(FORMAT_1.read_text())
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (isinstance(holder[key], dict | list) and holder[key] and data.draw(st.integers(0, 4))):
            break
        holder = holder[key]
    holder[key] = data.draw(st.sampled_from([None, 7, "x", [], [[]], {}, {"a": 1}, True, float("nan")]))
    path = tmp_path_factory.getbasetemp() / "mutated.json"
    path.write_text(json.dumps(document))
    try:
        found = compare(read_report(path), lamp_report())
    except InputError as error:
        assert str(error).startswith(str(path))
    else:
        assert all(change.text for _, group in found.groups for change in group)
