"""The functions that find and delete a game's files."""

import pytest

FILES = {"levels/b.lvl": "", "levels/C.LVL": "", "levels/a.lvl": "", "levels/a.txt": "", "levels/old/d.lvl": ""}


@pytest.fixture
def run(make_game, said):
    game = make_game(objects={"oA": {}})
    game.start(files=FILES)
    return lambda code: (game.compile(code)(), said(game))[1]


def test_a_file_exists_from_being_written_until_it_is_deleted(run):
    assert (
        run("say(file_exists('new')); file_text_close(file_text_open_write('new')); say(file_exists('new'))") == "0 1"
    )
    assert run("file_delete('new'); say(file_exists('new')); say(file_exists('levels/a.lvl'))") == "0 1"


def test_either_slash_parts_a_path(run):
    assert (
        run(r"say(file_exists('levels\a.lvl')); file_delete('levels\a.lvl'); say(file_exists('levels/a.lvl'))") == "1 0"
    )


@pytest.mark.parametrize(
    ("mask", "found"), [(r"levels\*.lvl", "a.lvl b.lvl C.LVL"), ("levels/A.???", "a.lvl a.txt"), ("*.lvl", "")]
)
def test_a_search_lists_one_folder_by_name_ignoring_case(run, mask, found):
    assert run(f"for (name = file_find_first('{mask}', 0); name != ''; name = file_find_next()) say(name)") == found


def test_a_closed_search_finds_no_more(run):
    assert run("say(file_find_first('levels/*.lvl', 0)); file_find_close(); say(file_find_next() == '')") == "a.lvl 1"
