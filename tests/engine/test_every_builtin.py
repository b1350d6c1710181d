"""Every built-in function is called by the GML of a test in this folder that needs no copy of the game."""

import ast
import re
from pathlib import Path

from engine.builtins import FUNCTIONS

FOLDERS = [Path(__file__).with_name(name) for name in ("builtins", "compiler", "runtime")]
NEEDS_MORE = re.compile(r"\b(real_game|shared)\b")


def gml_of_tests():
    """The cases in gml/ and the strings in the modules, so that Python's own `round(x)` does not count."""
    for path in FOLDERS[0].glob("gml/*.txt"):
        yield re.sub(r"^(##|=>) .*", "", path.read_text(), flags=re.MULTILINE)
    for path in (path for folder in FOLDERS for path in folder.glob("test_*.py")):
        for definition in ast.parse(path.read_text()).body:
            if isinstance(definition, ast.FunctionDef) and NEEDS_MORE.search(ast.unparse(definition.args)):
                continue
            for node in ast.walk(definition):
                if isinstance(node, ast.Constant) and isinstance(node.value, str):
                    yield node.value


def test_every_builtin_is_called_by_a_test():
    called = {name for text in gml_of_tests() for name in re.findall(r"(\w+)\(", text)}
    untested = sorted(FUNCTIONS.keys() - called)
    assert not untested, f"add a case to tests/engine/builtins/gml/functions.txt that calls: {', '.join(untested)}"
