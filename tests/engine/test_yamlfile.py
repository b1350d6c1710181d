import pytest
import yaml

from engine import InputError, parse_yaml, read_yaml

CLAIMS = """\
page: idol
claims:
  - id: value
    slots: {base: "$5,000", times: 2}
    stage: |
      a = 1
  - id: other
"""


@pytest.fixture(autouse=True, params=["C", "Python"])
def loader(request, monkeypatch):
    if request.param == "Python":
        monkeypatch.delattr(yaml, "CSafeLoader", raising=False)


def test_scalars_stay_as_typed():
    text = "a: [1:30, 1.10, 010, NO, null, ~, '']\nb:\nc: 1 # a comment"
    assert parse_yaml(text, "f").data == {"a": ["1:30", "1.10", "010", "NO", "null", "~", ""], "b": None, "c": "1"}


def test_lines():
    document = parse_yaml(CLAIMS, "f")
    assert document.line(("claims", 0, "slots", "base")) == 4
    assert document.line(("claims", 1, "missing", 3)) == 7
    assert document.line(("claims", 0, "stage")) == 5
    assert document.value_line(("claims", 0, "stage")) == 6


@pytest.mark.parametrize(
    "saved",
    [
        CLAIMS.encode("utf-8-sig"),
        CLAIMS.encode("utf-16"),
        CLAIMS.replace("\n", " \t\r\n").encode(),
        CLAIMS.replace(" ", "\xa0").encode("cp1252"),
        CLAIMS.replace("  ", "\t").encode(),
        CLAIMS.replace("    ", "\t").encode(),
        CLAIMS.replace('"$5,000"', "“$5,000”").encode(),
        f"```yaml\n{CLAIMS}```\n".encode(),
        ("---\n" + CLAIMS + "---\n").encode(),
    ],
)
def test_files_as_people_save_them(tmp_path, saved):
    (tmp_path / "f.yaml").write_bytes(saved)
    assert read_yaml(tmp_path / "f.yaml").data == parse_yaml(CLAIMS, "f").data


def test_aliases_and_merges():
    assert parse_yaml("a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}", "f").data["b"] == {"x": "1", "y": "3"}


def test_every_repeated_key_is_named_with_both_lines():
    with pytest.raises(InputError) as caught:
        parse_yaml("expect: 1\nb: 1\nexpect: 2\nb: 2", "f")
    assert caught.value.problems == (
        "f:3: expect is given twice, on lines 1 and 3",
        "f:4: b is given twice, on lines 2 and 4",
    )


LAUGHS = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(20))
TOWER = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99))
REFUSED = {
    r"f:1: YAML reads \$5,000 as two items": "a: [$5,000]",
    "f:2: YAML cuts this value at the #": "a: 1\nb: ONE #TWO",
    "f:1: YAML cuts this value": "colour: #ff0000",
    "f:1: YAML reads a leading ! as a tag": "a: !!python/object/apply:os.getcwd []",
    "f:1: nested more than": "[" * 50 + "]" * 50,
    "f:1: .*nest": "[" * 100_000,
    "f:40: nested more than": TOWER,
    "values, counting those of aliases": LAUGHS,
    "names no finished &a": "a: &a [*a]",
    "f:3: a second document": "a: 1\n---\nb: 2",
    "f:2: not valid YAML": "a: 1\nb: c: d",
    "f:1: a key must be": "[a]: 1",
    "f:2: remove the control character": "a: 1\nb: \x1b",
    "f:4: this line is indented with a tab": "a:\n  b:\n    c:\n\td: 1",
    "f:1: << merges a mapping": "<<: x",
}


@pytest.mark.parametrize("message", REFUSED)
def test_refusals(message):
    with pytest.raises(InputError, match=message):
        parse_yaml(REFUSED[message], "f")
