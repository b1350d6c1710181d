"""Loading, caching and patching a compiled game."""

import diskcache
import pytest

from engine import Game, InputError, load_program
from engine.compiler import cache, program

CODE = {
    "oA/create": "global.out = answer(1, 2); total = 5; global.total_seen = variable_global_exists('total')",
    "oA/step": "global.out = where()\n" + "// Long enough to be worth caching.\n" * 600,
    "oB/step": "x = 1",
    "answer": "if (x == 0) return argument0",
    "where": "return room",
}


@pytest.fixture
def compiled(monkeypatch):
    """The paths that have been compiled."""
    paths, original = [], program.compile_file
    monkeypatch.setattr(
        program, "compile_file", lambda facts, path, *more: paths.append(path) or original(facts, path, *more)
    )
    return paths


def play(loaded, frames=0, name="out"):
    game = Game(loaded, probed=True)
    game.start()
    for _ in range(frames):
        game.step()
    return game.read(None, name)


def test_a_game_is_compiled_once_and_a_damaged_entry_is_rebuilt(make_project, tmp_path, compiled):
    project = make_project(CODE)
    assert [play(load_program(project, tmp_path)) for _ in range(2)] == [1, 1]
    assert len(compiled) == len(CODE)
    with diskcache.Cache(tmp_path / "store") as store:
        for key in list(store):
            store[key] = store[key][:-9]
    assert [play(load_program(project, tmp_path)) for _ in range(2)] == [1, 1]
    assert len(compiled) == 2 * len(CODE)


def test_a_changed_game_or_compiler_has_its_own_entries(make_project, tmp_path, monkeypatch, compiled):
    project = make_project(CODE)
    play(load_program(project, tmp_path))
    (project / "scripts/answer.gml").write_text("return 9")
    assert play(load_program(project, tmp_path)) == 9
    monkeypatch.setattr(cache, "_compiler_digest", lambda: b"another")
    play(load_program(project, tmp_path))
    assert len(compiled) == 3 * len(CODE)


def test_a_cache_that_cannot_be_written_is_done_without(make_project, tmp_path):
    (tmp_path / "file").touch()
    assert play(load_program(make_project(CODE), tmp_path / "file")) == 1


@pytest.mark.parametrize(
    ("patch", "frames", "name", "expected", "also"),
    [
        ({"scripts/answer.gml": "if (x == 0) return argument0 + 6"}, 0, "out", 7, []),
        ({"scripts/answer.gml": "n = argument0; return n + 2"}, 0, "out", 3, ["objects/oA/create.gml"]),
        ({"scripts/answer.gml": "return argument1"}, 0, "out", 2, ["objects/oA/create.gml"]),
        ({"scripts/where.gml": "total += 1; return total"}, 2, "out", 7, ["objects/oA/step.gml"]),
        ({"objects/oB/step.gml": "globalvar total"}, 0, "total_seen", 1, ["objects/oA/create.gml"]),
    ],
)
def test_a_patch_compiles_its_files_and_those_that_relied_on_them(
    make_project, tmp_path, compiled, patch, frames, name, expected, also
):
    project = make_project(CODE)
    play(load_program(project, tmp_path))
    compiled.clear()
    patched = load_program(project, tmp_path, patch)
    assert (patched.patched, play(patched, frames, name)) == (True, expected)
    assert sorted(compiled) == sorted([*patch, *also])
    assert not load_program(project, tmp_path).patched


def test_coverage_follows_a_patchs_lines(make_project, tmp_path):
    game = Game(load_program(make_project(CODE), tmp_path, {"scripts/answer.gml": "\nif (0)\nx = 1\nx = 2"}), True)
    game.start()
    assert game.lines_run() == {"objects/oA/create.gml": {1}, "scripts/answer.gml": {2, 4}}


def test_a_patch_with_a_syntax_error_is_refused(make_project, tmp_path):
    with pytest.raises(InputError, match=r"scripts/answer\.gml:1"):
        load_program(make_project(CODE), tmp_path, {"scripts/answer.gml": "return )"})


def test_names_and_constants(make_project, tmp_path):
    loaded = load_program(make_project(CODE), tmp_path)
    assert {"out", "total", "answer", "variable_global_exists", "x"} <= loaded.names
    assert {"oA", "rMain", "true", "x", "room_width"} <= loaded.constants
    assert "total" not in loaded.constants
