from pathlib import Path

import pytest

from engine import InputError, project_checksum, read_project

DESCRIBED = """\
format: 1
sprites:
  sWall: {size: [16, 8], colour: "#102030", frames: 2}
  sHero:
    origin: [1, 2]
    colours: {o: "#ff0000", x: "#00ff0080"}
    rows: |
      .o.
      oxo
backgrounds:
  bSky: {size: [4, 4]}
objects:
  oSolid:
  oWall: {sprite: sWall, parent: oSolid, solid: yes, depth: -5}
  oHero: {Sprite: sHero, persistent: true}
rooms:
  rCave:
    colour: "#0000ff"
    legend: {"#": oWall, "@": [oWall, oHero]}
    grid: |
      .@
      #..
    instances: [[oHero, 3, -4]]
    views: [{size: [20, 10], port-size: [40, 20], follows: oHero}]
    layers: [{background: bSky, speed: [1, 0]}]
    tiles: [{background: bSky, at: [8, 8], size: [2, 2]}]
  rEmpty:
"""


def read(folder, text):
    (folder / "project.yaml").write_text(text, encoding="utf-8")
    return read_project(folder)


def test_every_kind_of_resource(tmp_path):
    project = read(tmp_path, DESCRIBED)
    wall, hero = project.sprites
    assert (wall.box, len(wall.frames), wall.frames[0].pixels()[:4]) == ((0, 0, 15, 7), 2, b"\x30\x20\x10\xff")
    assert (hero.masks[0].rows, hero.origin_y, hero.frames[0].pixels()[16:20]) == ((2, 7), 2, b"\0\xff\0\x80")
    assert (project.objects[1].solid, project.objects[1].depth, project.objects[2].sprite) == (True, -5, 1)
    assert project.family("oSolid") == {"oSolid", "oWall"}
    cave = project.rooms[0]
    assert (cave.width, cave.height, cave.colour, project.room_order) == (48, 32, 0xFF0000, (0, 1))
    assert [(i.object, i.x, i.y) for i in cave.instances] == [(1, 16, 0), (2, 16, 0), (1, 0, 16), (2, 3, -4)]
    assert (cave.instances[0].id, project.last_instance_id, project.last_tile_id) == (100001, 100004, 10000001)
    assert (cave.views[0].port_width, cave.views[0].follows, cave.views[1].visible) == (40, 2, False)
    assert (cave.layers[0].hspeed, cave.tiles[0].width) == (1, 2)


def test_the_manual_s_example(tmp_path):
    manual = (Path(__file__).parents[3] / "docs/projects.md").read_text(encoding="utf-8")
    assert len(read(tmp_path, manual.split("```yaml")[1].split("```")[0]).rooms[0].instances) == 12


def test_events_are_found_by_file_name(make_project):
    names = ["alarm_3", "step_end", "collision_oB", "keypress_enter", "mouse_global_left_release", "other_room_end"]
    project = read_project(make_project({f"oA/{name}": "" for name in names} | {"oB/keyboard_F1": "", "roll": ""}))
    assert list(project.objects[0].events) == [(2, 3), (3, 2), (4, 1), (6, 56), (7, 5), (9, 13)]
    assert project.objects[1].events == {(5, 112): "objects/oB/keyboard_F1.gml"}
    assert project.resources() == {"oA": 0, "oB": 1, "roll": 0, "rMain": 0}


def test_checksum_follows_the_text_but_not_its_line_ends(make_project):
    unix, windows, other = (make_project({"f": code}) for code in ("a = 1\n", "a = 1\r\n", "a = 2\n"))
    assert read_project(unix).checksum == project_checksum(windows) != project_checksum(other)


def test_all_problems_come_at_once(tmp_path):
    text = DESCRIBED.replace("parent: oSolid", "parent: oSolod").replace("origin", "orign").replace("#..", "#?.")
    with pytest.raises(InputError) as caught:
        read(tmp_path, text)
    assert [problem.split("project.yaml:")[1] for problem in caught.value.problems] == [
        "5: sHero: orign: unknown key (did you mean origin?)",
        "14: oWall: parent: no object is named oSolod (did you mean oSolid?)",
        "20: rCave: grid: 'legend' has no object for '?'",
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 2\nsounds: 1", "newer than format 1"),
        ("format: 1", "", "'format' is missing"),
        ("oSolid:\n", "oSolid: {parent: oWall}\n", "go round in a circle"),
        ("[16, 8]", "[4096, 4096]", "limit of 32,000,000 pixels"),
        ("[16, 8]", "[99999, 8]", "whole number from 1 to 4,096"),
        ("rEmpty", "sWall", "has this name already"),
        ("rEmpty", "../up", "a name is"),
        ("[[oHero, 3, -4]]", "[oHero]", "an instance is an object and its position"),
    ],
)
def test_refusals(tmp_path, old, new, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, DESCRIBED.replace(old, new))


def test_misspelt_event(make_project):
    with pytest.raises(InputError, match=r"creat.gml: no event is named creat \(did you mean create\?\)"):
        read_project(make_project({"oA/creat": ""}))
