"""`audit` tells claims that depend on their cited lines from claims that do not."""

import json
from unittest.mock import patch

import pytest
from lxml import etree

from verifier.pipeline.audit.trying import Auditor
from verifier.runs.player import TaskPlayer

COIN = "objects/oCoin/collision_oMiner.gml"
GIVEN = ("audit", "lantern-cave.md", "--game", "game", "--checkout", "port", "--jobs", 1)


def test_the_samples_citations_are_sensitive(cave):
    result = cave.run(*GIVEN)
    assert result.exit_code == 0
    assert "5 of 5 source citations are sensitive (100%)" in result.output
    assert "line 1, 50 to 51: coin-value fails" in result.output
    assert "line 5, 30 to 31: gate-delay fails" in result.output


def test_a_weak_claim_is_listed(cave):
    cave.recode(COIN, "global.purse += 1;\nglobal.purse += 50;\ninstance_destroy();\n")
    entry = "claims: [{id: weak, about: pay, scene: walk, measure: {gain: change(global.purse)}, expect: gain > 0}]"
    cave.state("Coins pay.[^1]", ["objects/oCoin/collision_oMiner.gml:1"], entry)
    result = cave.run(*GIVEN)
    assert result.exit_code == 1
    assert "went on passing: weak" in result.output


def test_every_tries_each_change_to_one_footnote(cave):
    output = cave.run(*GIVEN, "--footnote", 5, "--every").output
    assert "(5 of 5 changes tried)" in output
    assert "line 1, the condition reversed: gem-odds fails" in output
    assert "1 of 1 source citation" in output


def accept(cave, claims, cite, *arguments):
    cave.write(cave.page, f"# Lantern Cave\n\nCoins pay.[^1]\n\n## References\n\n[^1]: `{cite}`\n")
    cave.write(cave.claims, f"format: 2\npage: lantern-cave\nclaims:\n  Coins pay: {claims}\n")
    cave.run("accept", cave.page, "--all", "--game", "game", "--jobs", 1, *arguments)
    return cave.verify().notes[1]


PAYS = "{scene: walk, expect: change(global.purse) > 0}"


def test_a_dropped_statement_is_noticed_where_a_changed_number_is_not(cave):
    assert accept(cave, PAYS, f"{COIN}:1")["status"] == "pass"
    (audit,) = json.loads((cave.folder / "claims/lantern-cave.lock").read_text())["audits"]
    assert [(one["what"], one["noticed"]) for one in audit["changes"]] == [
        ("50 to 51", False),
        ("the statement dropped", True),
    ]


@pytest.mark.parametrize(("arguments", "status"), [((), "unchecked"), (("--no-audit",), "pass")])
def test_a_footnote_is_unchecked_when_no_change_is_noticed(cave, arguments, status):
    cave.recode(COIN, "global.purse += 1;\nglobal.purse += 50;\ninstance_destroy();\n")
    note = accept(cave, PAYS, f"{COIN}:1", *arguments)
    assert note["status"] == status
    assert ("line 1, 1 to 2; line 1, the statement dropped" in note["reason"]) == (status == "unchecked")


def test_an_audit_that_notices_nothing_bears_out_a_miscited(cave):
    cave.recode(COIN, "global.purse += 1;\nglobal.purse += 50;\ninstance_destroy();\n")
    assert accept(cave, f"[{PAYS}, miscited: the next line pays]", f"{COIN}:1")["status"] == "fail"
    assert cave.verify("--strict").output.count("no longer") == 0
    assert cave.verify().exit_code == 0
    assert "known mistake: The next line pays." in cave.verify().output


@pytest.mark.parametrize(
    ("arguments", "status"), [((), "pass"), (("--all",), "unchecked"), (("--again",), "unchecked")]
)
def test_keys_that_were_accepted_with_no_audit_get_one_only_when_asked(cave, arguments, status):
    cave.recode(COIN, "global.purse += 1;\nglobal.purse += 50;\ninstance_destroy();\n")
    accept(cave, PAYS, f"{COIN}:1", "--no-audit")
    cave.run("accept", cave.page, "--game", "game", "--jobs", 1, *arguments)
    assert cave.verify().statuses[1] == status


PHRASE = """
    format: 2
    phrases:
      stop: ["[.]"]
      prose: [{say: "a coin pays over <money>", means: "worth(coin).gained > {this}"}]
"""


def write_page(cave, text, lines):
    notes = "".join(f"[^{number}]: `{COIN}:{line}`\n" for number, line in enumerate(lines, 1))
    cave.write(cave.page, f"# Lantern Cave\n\n{text}\n\n## References\n\n{notes}")


def audits(cave):
    return json.loads((cave.folder / "claims/lantern-cave.lock").read_text())["audits"]


@pytest.fixture
def phrased(cave):
    """Phrases read the page. Only the second footnote's line matters to what it says."""
    cave.recode(COIN, "global.purse += 1;\nglobal.purse += 50;\ninstance_destroy();\n")
    cave.write("claims/phrases/coin.yaml", PHRASE)
    cave.write(cave.claims, "format: 2\npage: lantern-cave\nclaims: {}\n")
    (cave.folder / "claims/lantern-cave.lock").unlink(missing_ok=True)
    write_page(cave, "A coin pays over $10.[^1][^2]", [1, 2])
    return lambda *arguments: cave.run("accept", cave.page, "--game", "game", "--jobs", 1, *arguments)


@pytest.mark.parametrize("flag", ["--all", "--again"])
def test_a_clause_that_phrases_read_is_audited_once(cave, phrased, flag):
    assert cave.verify().statuses == {1: "pass", 2: "pass"}
    result = phrased(flag)
    assert (result.exit_code, f"[1] {COIN}:1: no change" in result.output) == (0, True)
    assert cave.verify().statuses == {1: "unchecked", 2: "pass"}
    before = audits(cave)
    with patch.object(Auditor, "__call__", side_effect=AssertionError):
        assert "audited" not in phrased(flag).output
    assert audits(cave) == before


def test_a_passing_fact_is_said_once_in_the_html(cave, phrased):
    cave.verify()
    page = etree.HTML((cave.folder / "wikiproof-report/page-lantern-cave.html").read_text("utf-8"))
    said = [[line.text for line in one.findall("p")] for one in page.xpath("//section[@class='claim pass']")]
    assert said and all(len(set(lines)) == len(lines) for lines in said)


def test_a_report_says_whether_a_footnote_was_audited(cave, phrased):
    def shown():
        notes = cave.verify().notes
        html = (cave.folder / "wikiproof-report/page-lantern-cave.html").read_text("utf-8")
        checked = cave.run("check", cave.page, 2, "--game", "game").output
        assert ("Not audited" in html) == ("Not audited" in checked) != ("Audited:" in checked)
        return notes[1]["audit"], notes[2]["audit"], notes[2]["status"], "Audited:" in html

    assert shown() == ("missing", "missing", "pass", False)
    phrased("--all")
    assert shown() == ("unnoticed", "noticed", "pass", True)
    cave.edit("claims/phrases/coin.yaml", "gained >", "gained >=")
    assert shown() == ("missing", "missing", "pass", False)


def test_one_clause_with_no_audit_leaves_its_footnote_unaudited(cave, phrased):
    phrased("--all")
    write_page(cave, "A coin pays over $10.[^1][^2] Coins pay.[^2]", [1, 2])
    cave.write(cave.claims, f"format: 2\npage: lantern-cave\nclaims:\n  Coins pay: {PAYS}\n")
    phrased("Coins pay", "--no-audit")
    note = cave.verify().notes[2]
    assert (note["status"], note["audit"]) == ("pass", "missing")


def test_an_audit_that_no_version_can_use_is_dropped(cave, phrased):
    phrased("--all")
    write_page(cave, "A coin pays over $10.[^1]", [2])
    phrased("--all")
    assert [one["cites"] for one in audits(cave)] == [f"{COIN}:2"]


def test_auditing_one_version_keeps_the_audits_of_another(cave, phrased):
    cave.write(cave.claims, f"format: 2\npage: lantern-cave\nclaims:\n  Coins pay: {PAYS}\n")
    versions = [("Coins pay.[^1] A coin pays over $10.[^2]", ["1-2", 2]), ("Coins pay well.[^1]", ["1-3"])]
    for version in [*versions, *versions]:
        write_page(cave, *version)
        assert phrased("--all").exit_code == 0
    assert {one["cites"] for one in audits(cave)} == {f"{COIN}:{lines}" for lines in ("1-2", 2, "1-3")}
    assert "audited" not in phrased("--again").output


@pytest.mark.parametrize(("arguments", "status"), [((), "pass"), (("--no-audit",), "fail")])
def test_a_noticed_change_carries_from_any_distance(cave, arguments, status):
    cave.recode(COIN, "a = 50;\nb = a;\nc = b;\nd = c;\ne = d;\nglobal.purse += e;\ninstance_destroy();\n")
    claim = "{scene: walk, expect: first(write(global.purse, it > 0)) == 50}"
    assert accept(cave, claim, f"{COIN}:1", *arguments)["status"] == status
    cave.edit(cave.claims, "== 50", "> 0")
    assert cave.verify().statuses[1] != "pass"


def test_only_cases_that_reach_the_change_are_played_and_only_until_one_fails(cave, monkeypatch):
    cave.recode(COIN, "if (global.rich)\n  global.purse += 50;\ninstance_destroy();\n")
    played, call = [], TaskPlayer.__call__

    def noted(player, job):
        played.extend(task.cases[0]["rich"] for task in job if player.patch)
        return call(player, job)

    monkeypatch.setattr(TaskPlayer, "__call__", noted)
    steps = "[do: global.rich = rich, {hold: right, wait: 40}]"
    claim = f"{{each: {{rich: [0, 1, 2]}}, steps: {steps}, expect: change(global.purse) == 50 * (rich > 0)}}"
    assert accept(cave, claim, f"{COIN}:2")["status"] == "pass"
    assert played == [1]


def test_a_change_that_leaves_no_fit_seed_is_given_up_early(cave):
    cave.recode(COIN, "global.purse += 50;\ninstance_destroy();\n")
    steps = "[reseed, {hold: right, wait: 40}, require: global.purse == 50]"
    claim = f"claims: [{{id: pays, about: pay, steps: {steps}, measure: {{n: global.purse}}, expect: n == 50}}]"
    cave.state("Coins pay.[^1]", [f"{COIN}:1"], claim)
    tries, call = set(), TaskPlayer.__call__

    def noted(player, job):
        tries.update(task.tries for task in job if player.patch)
        return call(player, job)

    with patch.object(TaskPlayer, "__call__", noted):
        assert "line 1, 50 to 51: pays breaks" in cave.run(*GIVEN).output
    assert tries == {23}


def test_a_cheap_claim_is_tried_on_a_later_change_before_a_dear_one_on_the_first(cave):
    cave.recode(COIN, "global.purse += 50;\ninstance_destroy();\n")
    claim = (
        "{{id: {}, about: pay, scene: walk, steps: [wait: {}], measure: {{n: change(global.purse)}}, expect: n > 0}}"
    )
    cave.state("Coins pay.[^1]", [f"{COIN}:1"], f"claims: [{claim.format('dear', 5000)}, {claim.format('cheap', 1)}]")
    (citation,) = json.loads(cave.run(*GIVEN, "--json").stdout)["citations"]
    assert citation["changes"] == [{"line": 1, "what": "the statement dropped", "claims": {"cheap": "fails"}}]
