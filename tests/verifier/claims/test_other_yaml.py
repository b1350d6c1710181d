"""Other programs' YAML in `claims/` and `replays/` is passed over by name. A broken file of ours is not."""

import pytest

from engine import InputError
from verifier.claims.library import Library

STRANGERS = [
    "name: Ada\nrole: admin\n",
    "- a\n- b\n",
    "kind: Claim\n---\nkind: !Ref other\n",
    "name: x\nversion: 1\nos: y",
]


@pytest.mark.parametrize("text", STRANGERS)
def test_a_strangers_files_are_named_and_left_alone(cave, text):
    for path in "claims/profile.yaml", "claims/golden-idol.yaml", "replays/deploy.yaml":
        cave.write(path, text)
    library = Library.open()
    assert library.profile.name == "Spelunky Classic"
    assert "walk" in library.scenes().scenes
    assert library.claim_file("golden-idol", pass_over=True).model.claims
    assert [note.split(".yaml")[0][-6:] for note in library.notes()] == ["n-idol", "rofile", "deploy"]


def test_extract_does_not_write_over_a_strangers_file(cave):
    cave.write(cave.claims, STRANGERS[0])
    result = cave.run("extract", cave.page, "--game", "game")
    assert (result.exit_code, "not a wikiproof claim file" in result.stderr) == (2, True)
    assert cave.claims.read_text("utf-8") == STRANGERS[0]


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("claims/lantern-cave.yaml", ""),
        ("claims/lantern-cave.yaml", "page: lantern-cave\nsentenses: []\n"),
        ("claims/lantern-cave.yaml", "page: other\nsentences: [\n"),
        ("claims/lantern-cave.yaml", "- find: a few words\n"),
        ("claims/profile.yaml", "name: Cave\nchecksum: abc\n"),
        ("claims/profile.yaml", "format: 1\nnmae: Cave\n"),
        ("replays/more.yaml", "scense: {}\n"),
        ("replays/more.yaml", "scenes: {a: [\n"),
    ],
)
def test_a_broken_file_of_ours_is_an_error(cave, path, text):
    cave.write(path, text)
    with pytest.raises(InputError, match=path.split("/")[1]):
        library = Library.open()
        library.profile and library.entries(library.claim_file("lantern-cave", pass_over=True))
