"""GML's semantics, from the cases in gml/: a title, a create event, any scripts, and what it says or how it stops."""

import re
from pathlib import Path

import pytest

from engine import GMLError

CASES = {
    title: case
    for path in sorted(Path(__file__).with_name("gml").glob("*.txt"))
    for title, case in re.findall(r"^## (.*)\n((?:.*\n)*?=> .*)", path.read_text(), re.MULTILINE)
}
TABLES = {
    "sprites": {"sBlock": {}, "sFour": {"frames": 4}},
    "objects": {"oHost": {}, "oThing": {}, "oHeir": {"parent": "oThing"}},
}


@pytest.mark.parametrize("probed", [False, True], ids=["plain", "probed"])
@pytest.mark.parametrize("title", CASES)
def test_case(title, probed, make_game, said):
    source, expected = CASES[title].rsplit("=> ", 1)
    event, *scripts = re.split(r"^--- (\w+)\n", source, flags=re.MULTILINE)
    code = {"oHost/create": event, **dict(zip(scripts[::2], scripts[1::2], strict=True))}
    if expected.startswith("error "):
        with pytest.raises(GMLError, match=re.escape(expected.removeprefix("error "))):
            make_game(code, probed, **TABLES)
    else:
        assert said(make_game(code, probed, **TABLES)) == expected
