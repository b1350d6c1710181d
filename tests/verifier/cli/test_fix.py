import json

import pytest

from verifier.pages.page_data import STATS
from verifier.pipeline.page_edits import EditedFile, NotEditable, PageEditor

GIVEN = ("--game", "game", "--checkout", "port", "--jobs", 1)
GATE = "objects/oLever/collision_oMiner.gml:5"
COIN = "objects/oCoin/collision_oMiner.gml"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_fix_changes_the_wrong_value_and_no_other_byte(cave, encoding):
    text = cave.page.read_text("utf-8").replace('"SOMETHING GRINDS..."', "“SOMETHING GRINDS...”").replace("\n", "\r\n")
    cave.page.write_bytes(text.encode(encoding))
    shown = cave.run("fix", cave.page, *GIVEN)
    assert shown.exit_code == 1 and "opens 31 steps later" in shown.output
    assert cave.page.read_bytes() == text.encode(encoding)
    assert cave.run("fix", cave.page, "--apply", *GIVEN).exit_code == 0
    assert cave.page.read_bytes() == text.replace("30 steps", "31 steps").encode(encoding)
    assert set(cave.verify().statuses.values()) == {"pass"}


def test_odds_and_messages_are_mended(cave):
    right = cave.page.read_text("utf-8").replace("30 steps", "31 steps")
    cave.edit(cave.page, "in 4", "in 6")
    cave.edit(cave.page, "GRINDS...", "CLICKS!")
    result = json.loads(cave.run("fix", cave.page, "--apply", "--json", *GIVEN).stdout)
    assert [fix["left"] for fix in result["fixes"]] == [None] * 3
    assert cave.page.read_text("utf-8") == right


def test_a_wrong_citation_gets_the_right_lines(cave):
    cave.edit(cave.page, f"{COIN}:1", f"{COIN}:2")
    cave.accept()
    (finding,) = [one for one in cave.verify().report["findings"] if one["kind"] == "citation"]
    assert (finding["words"], finding["fix"]) == (f"{COIN}:2", f"{COIN}:1")
    cave.run("fix", cave.page, "--apply", *GIVEN)
    assert f"[^2]: `{COIN}:1`" in cave.page.read_text("utf-8")


def mdx(cave, body, front=""):
    cave.write("cave.mdx", f"---\nslug: lantern-cave\ntitle: Lantern Cave\n{front}---\n\n{body}\n")
    return cave.folder / "cave.mdx"


def cite(place):
    return f'<Cite gml="{place}" />'


def test_a_wrong_stat_is_mended_and_one_that_equals_its_constant_is_not(cave):
    coin = f'"coin": {{"stats": {{"value": {{"at":["{COIN}:1"],"unit":"$","value":60}}}}}}'
    gate = f'"gate": {{"stats": {{"delay": {{"at":["{GATE}"], "unit":"steps", "value":30}}}}}}'
    stats = f'{{"entities": {{\r\n {gate},\r\n {coin}}}}}'
    cave.write(f"port/{STATS}", "")
    (cave.folder / "port" / STATS).write_bytes(stats.encode())
    body = f'A coin is worth <Stat id="coin.value" />.{cite(f"{COIN}:1")}\n\n## The gate\n\n'
    body += f'Touching the lever shows the message "SOMETHING GRINDS...".{cite(GATE.replace(":5", ":4"))} '
    page = mdx(cave, body + f'The gate opens <Stat id="gate.delay" /> later.{cite(GATE)}')
    before = page.read_bytes()
    result = cave.run("fix", page, "--apply", *GIVEN)
    assert "may equal its constant" in result.output
    assert (cave.folder / "port" / STATS).read_bytes() == stats.replace(":60", ":50").encode()
    assert page.read_bytes() == before


@pytest.mark.parametrize("field", ["{ port: v0.1.0, date: 2020-01-01 }", '\n  port: "v0.1.0"\n  date: 2020-01-01'])
def test_verified_keeps_its_form(cave, field):
    file = EditedFile(mdx(cave, f"A coin is worth $50.{cite(f'{COIN}:1')}", f"verified: {field}\n"))
    PageEditor(file, None).set_verified("v0.2.0", "2021-02-03")
    assert file.text == file.before.replace("v0.1.0", "v0.2.0").replace("2020-01-01", "2021-02-03")


@pytest.mark.parametrize(
    ("source", "words", "fix", "edited"),
    [
        ("It takes **1** [heart](h1.md) of 1.", "1 heart", "2 hearts", "It takes **2** [hearts](h1.md) of 1."),
        ("Of 1, it takes 1 heart.", "1 heart", "2 hearts", "Of 1, it takes 2 hearts."),
        ("Only a [bomb](b.md) opens it.", "a bomb", "a bomb or a pick", "Only a [bomb](b.md) or a pick opens it."),
        ("It always\nopens.", "always", "", "It\nopens."),
        ("Only *a* bomb opens it.", "Only a bomb", "Nothing", None),
    ],
)
def test_markup_among_the_words_stays(tmp_path, source, words, fix, edited):
    (path := tmp_path / "a.md").write_text(f"# A\n\n{source}[^1]\n\n[^1]: `{GATE}`\n", newline="\n")
    editor = PageEditor(file := EditedFile(path), None)
    sentence = editor.read(file.text).sentences[0].text
    arguments = sentence, 3, sentence.index(words), sentence.index(words) + len(words), fix
    if edited is None:
        with pytest.raises(NotEditable):
            editor.replace_words(*arguments)
    else:
        editor.replace_words(*arguments)
    assert file.text == file.before.replace(source, edited or source)


@pytest.mark.parametrize(
    ("arguments", "key"),
    [
        (("verify", "lantern-cave.md", "--no-pictures", *GIVEN), "findings"),
        (("check", "lantern-cave.md", 4, *GIVEN), "findings"),
        (("audit", "lantern-cave.md", "--footnote", 2, *GIVEN), "citations"),
        (("accept", "lantern-cave.md", "--all", *GIVEN), "file"),
        (("try", "lantern-cave.md", "--claim", "CLAIM", *GIVEN), "report"),
        (("replay", "port/fidelity/replays/tour.txt", "--game", "game"), "replays"),
        (("bench", "port/fidelity/replays/tour.txt", "--game", "game", "--rounds", 1), "rows"),
    ],
)
def test_json_is_all_that_is_printed(cave, arguments, key):
    name = next(iter(cave.verify().claims)) if "CLAIM" in arguments else ""
    assert json.loads(cave.run(*(name if word == "CLAIM" else word for word in arguments), "--json").stdout)[key]
