import pytest

from engine import InputError, parse_code, read_patch, read_project, write_atomic

PATH = "objects/oA/create.gml"
ORIGINAL = "// action 604\n// action 603\na = 1\n// action 611: b = 2\n"


@pytest.fixture
def project(make_project):
    return read_project(make_project({PATH: ORIGINAL, "roll": "return 1"}))


def test_a_patch_changes_only_its_copy(project, tmp_path):
    write_atomic(tmp_path / "scripts/roll.gml", "return 2\r\n".encode("utf-16"))
    write_atomic(tmp_path / PATH, ORIGINAL)
    write_atomic(tmp_path / "notes.txt", "ignored")
    patched = project.patched(read_patch(tmp_path))
    assert (project.source("scripts/roll.gml"), patched.source("scripts/roll.gml")) == ("return 1\n", "return 2\n")
    assert patched.patch == {"scripts/roll.gml"}


@pytest.mark.parametrize(
    ("patch", "runs"),
    [
        ("// action 604\n// action 603\na = 5\nc = 6\n// action 611\n", "event_inherited() a = 5 c = 6 b = 2"),
        ("/// inherit\n/// code\na = 1\nc = 6\n/// set b\n", "event_inherited() a = 1 c = 6 b = 2"),
        ("// action 603\na = 1\n// action 611: b = 3\n", "a = 1 b = 3"),
        ("// action 603\na = 1\n// action 611\n", "a = 1 b = 2"),
        ("// mine\n" + ORIGINAL, "event_inherited() a = 1 b = 2"),
        ("a = 7", "a = 7"),
        ("", ""),
    ],
)
def test_headers_in_other_words_keep_their_actions(project, patch, runs):
    assert project.patched({PATH: patch}).tree(PATH) == parse_code(runs, "f")


def test_headers_that_cannot_be_told_from_comments_are_refused(project):
    with pytest.raises(InputError, match="cannot tell which comments"):
        project.patched({PATH: "/// inherit\n/// code\n// mine\na = 5\n/// set b\n"})


def test_unknown_path(project):
    with pytest.raises(InputError, match=r"scripts/rol.gml: .* \(did you mean scripts/roll.gml\?\)"):
        project.patched({"scripts/rol.gml": ""})


def test_a_patch_that_would_do_nothing_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"no .gml files"):
        read_patch(tmp_path)
    with pytest.raises(InputError, match="no such folder"):
        read_patch(tmp_path / "absent")


def test_links_out_of_the_folder_are_refused(tmp_path):
    write_atomic(tmp_path / "outside.gml", "a = 1")
    (tmp_path / "patch").mkdir()
    try:
        (tmp_path / "patch/a.gml").symlink_to(tmp_path / "outside.gml")
    except OSError:
        pytest.skip("this system does not let us make links")
    with pytest.raises(InputError, match="not an ordinary file inside"):
        read_patch(tmp_path / "patch")
