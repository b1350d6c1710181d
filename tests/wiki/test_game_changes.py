"""One-line changes to the game that make a footnote false. A claim of that footnote must fail."""

import csv
from dataclasses import replace

import pytest

from engine import read_project
from verifier.observe.workspace import Options, Workspace
from verifier.pipeline.verification import Verification

# One claim of each footnote is played, since all of them would take minutes.
NOTICED_BY = {
    ("city-of-gold", 57): "scattered-at-the-same-odds",
    ("city-of-gold", 2): "door-opens",
    ("city-of-gold", 44): "gold-blocks-give-only-gold",
    ("city-of-gold", 51): "vault-box",
    ("golden-idol", 4): "jungle-idol-in-each-row",
    ("golden-idol", 28): "bomb-breaks-rolling-boulder",
    ("golden-idol", 17): "boulder-delay",
    ("golden-idol", 14): "throw-speed",
}


@pytest.mark.parametrize(("slug", "footnote"), NOTICED_BY)
def test_the_change_fails_its_footnote(real_game, shared, no_game, tmp_path, slug, footnote):
    with (shared / "wiki/game-changes.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        (change,) = (row for row in rows if (row["page"], int(row["footnote"])) == (slug, footnote))
    lines, at = read_project(real_game).source(change["path"]).splitlines(), int(change["line"]) - 1
    assert change["old"] in lines[at]
    lines[at] = lines[at].replace(change["old"], change["new"], 1)
    patched = tmp_path / "patch" / change["path"]
    patched.parent.mkdir(parents=True)
    patched.write_text("\n".join(lines), "utf-8")

    workspace = Workspace(Options(game=real_game, patch=tmp_path / "patch", jobs=1))
    whole, name = Verification.of(workspace, [str(shared / f"wiki/{slug}.txt")]), NOTICED_BY[slug, footnote]
    (bound,) = whole.pages
    ((binding, claim),) = [(one, c) for one in bound.bindings for c in one.entry.claims if c.spec.id == name]
    alone = replace(binding, entry=replace(binding.entry, claims=(claim,)))
    page = replace(bound, bindings=(alone,), only=frozenset([binding.sentence]))
    (verdict,) = (one for one in replace(whole, pages=(page,)).report().pages[0].claims if one.id == name)
    assert (verdict.status, footnote in verdict.footnotes) == ("fail", True), verdict.reason
