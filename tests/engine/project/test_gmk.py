import hashlib
import pickle
import random
import zipfile

import pytest

from engine import InputError, parse_code, project_checksum, read_project, syntax
from engine.project import gmk as reader
from engine.project import reader as files
from tests.engine.project.gmk_writer import game_object, gmk, pack, resources, room, sprite

GAME = gmk(resources())


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "my gäme.gmk").write_bytes(data)
        return read_project(tmp_path / "my gäme.gmk")

    return read


def zipped(path, entries):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return path


def test_resources(read):
    project = read(GAME)
    assert (project.sprites[0].masks[0].rows, project.sprites[0].box) == ((0, 2, 6), (1, 1, 2, 2))
    assert (project.backgrounds[0].image.pixels(), project.outside_colour) == (b"abcd", 7)
    assert (project.objects[0], project.objects[1].parent, project.objects[1].depth) == (None, -1, 5)
    assert [placed.id for placed in project.rooms[0].instances] == [100001]
    assert pickle.loads(pickle.dumps(project)) == project


@pytest.mark.parametrize(("shape", "rows"), [(1, (31,) * 5), (2, (14, 31, 31, 31, 14)), (3, (4, 14, 31, 14, 4))])
def test_mask_shapes(read, shape, rows):
    game = gmk(resources() | {"sprites": [("s", sprite([255] * 25, 5, shape))]})
    assert read(game).sprites[0].masks[0].rows == rows


def test_actions_have_one_header_line_each(read):
    project = read(GAME)
    assert project.sources["objects/oA/collision_oA.gml"] == "e = 5\n"
    assert project.sources["objects/oA/create.gml"].split("\n") == [
        "// action 604: event_inherited()",
        "// action 408: if !(a > 1)",
        "// action 611: b = 2",
        "// action 603",
        "c = 3",
        "d = 4",
        "",
    ]
    assert project.actions("objects/oA/create.gml") == tuple(
        parse_code(code, "f") for code in ("event_inherited()", "if !(a > 1) { b = 2 }", "c = 3; d = 4")
    )
    assert [statement.line for statement in project.tree("objects/oA/create.gml").body] == [1, 2, 5, 6]


def test_actions_that_we_cannot_run_are_not_skipped(read):
    expected = "roll(7, 0, 0, 0, 0) action_999() action_applied_to_others()"
    assert read(GAME).tree("objects/oA/step.gml") == parse_code(expected, "f")


def test_a_name_cannot_make_a_path_leave_its_folder(read):
    assert "scripts/______x.gml" in read(gmk(resources() | {"scripts": [("../../x", pack(""))]})).sources


def test_zip(tmp_path):
    path = zipped(tmp_path / "a.zip", {"../src/Game.GMK": GAME, "__MACOSX/._Game.gmk": b"", "notes.txt": b""})
    assert read_project(path).checksum == project_checksum(path) == hashlib.sha256(GAME).hexdigest()
    with pytest.raises(InputError, match=r"holds 2 .gmk files"):
        read_project(zipped(path, {"a.gmk": GAME, "b.gmk": GAME}))


REFUSED = {
    "is empty": b"",
    "not a Game Maker project": b"<html>",
    "a built game": b"MZ..",
    "zip is cut short": b"PK\3\4",
    "file is cut short": GAME[:-3],
    "saved in format 701": gmk(resources(), version=701),
    "has creation code": gmk(resources() | {"rooms": [("r", room("a = 1"))]}),
    "round in a circle": gmk(resources() | {"objects": [("o", game_object({}, parent=0))]}),
}


@pytest.mark.parametrize("message", REFUSED)
def test_refusals(read, message):
    with pytest.raises(InputError, match=message):
        read(REFUSED[message])


def test_unpacked_size_is_limited(read, tmp_path, monkeypatch):
    monkeypatch.setattr(reader, "MAX_UNPACKED_BYTES", 50_000)
    monkeypatch.setattr(files, "MAX_GAME_BYTES", 50_000)
    with pytest.raises(InputError, match="unpacks to more than"):
        read(gmk(resources() | {"scripts": [(f"s{n}", pack(" " * 20_000)) for n in range(3)]}))
    with pytest.raises(InputError, match="inside is larger than"):
        read_project(zipped(tmp_path / "a.zip", {"a.gmk": bytes(1_000_000)}))


def test_damage_anywhere_is_read_or_refused(read, tmp_path):
    chance = random.Random(1)

    def tamper(data):
        at = chance.randrange(len(data))
        return data[:at] + pack(chance.choice([-1, 0, 1, 99, 2**31 - 1])) + data[at + 4 :]

    archive = zipped(tmp_path / "a.zip", {"a.gmk": GAME}).read_bytes()
    refusals = []
    for _ in range(150):
        inside = gmk(resources(), tamper=lambda body: tamper(body) if chance.random() < 0.3 else body)
        for data in (tamper(GAME), tamper(archive), inside):
            try:
                read(data)
            except InputError as error:
                refusals.append(error.problems)
    assert len(refusals) > 150
    assert all(len(problems) == 1 and "gäme.gmk: " in problems[0] for problems in refusals)


def test_all_of_the_real_game_parses_with_true_lines(real_game):
    project = read_project(real_game)
    assert len(project.sources) == 1140
    for path, text in project.sources.items():
        for node in project.tree(path).body:
            assert node.line == text.count("\n", 0, node.start) + 1
    idol = project.tree("objects/oGoldIdol/create.gml").body
    lines = {node.target.name: node.line for node in idol if isinstance(node, syntax.Assign)}
    assert (lines["type"], lines["value"]) == (3, 8)
