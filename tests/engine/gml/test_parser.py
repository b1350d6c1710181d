import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import InputError, parse_code, parse_expression, syntax
from engine.gml.parser import MAX_DEPTH


@pytest.mark.parametrize(
    ("text", "bracketed"),
    [
        ("a or b and c", "(a || b) && c"),
        ("not a = b", "(!a) == b"),
        ("a <> b & c << 1 + 2 * 3", "a != (b & (c << (1 + (2 * 3))))"),
        ("a - b - c div 2 mod 3", "(a - b) - ((c div 2) mod 3)"),
        ("-a.b[1, 2].c", "-(((a).b[1, 2]).c)"),
        ("$Ff xor\xa0'x' /* why */ // so", '255 ^^ "x"'),
    ],
)
def test_precedence_and_spellings(text, bracketed):
    assert parse_expression(text, "f") == parse_expression(bracketed, "f")


def test_numbers_are_read_as_the_runner_reads_them():
    assert [parse_expression(text, "f").value for text in ("0.3", ".5", "12.")] == [0.30000000000000004, 0.5, 12]


@pytest.mark.parametrize(
    ("loose", "strict"),
    [
        ("if a = 1 then b := 2;; else begin c() end", "if (a == 1) b = 2; else { c(); }"),
        ("for (i = 0 i < 3 i += 1;) exit", "for (i = 0; i < 3; i += 1) exit;"),
        ("var a, b c d = 1", "var a, b, c; d = 1;"),
        ("with a do while b do repeat 2 break", "with (a) while (b) repeat (2) break;"),
        (
            "do a -= 1 until a switch a { case 1: default: return 2 }",
            "do a-=1; until (a); switch (a) {case 1:default:return 2;}",
        ),
    ],
)
def test_optional_punctuation(loose, strict):
    assert parse_code(loose, "f") == parse_code(strict, "f")


def test_positions():
    text = '/* one\ntwo */ if (a +\n b) * 2\n  s = "x\ny";;\nf()'
    branch, call = parse_code(text, "f", first_line=10).body
    assert (branch.line, branch.last_line, branch.then.line, call.line) == (11, 14, 13, 15)
    assert [text[n.start : n.end] for n in (branch.test, branch.then)] == ["(a +\n b) * 2", 's = "x\ny"']


def test_walk_and_transform():
    tree = parse_code("a[i] = f(i, 2)", "f")
    assert [node.name for node in syntax.walk(tree) if hasattr(node, "name")] == ["a", "i", "f", "i"]
    changed = syntax.transform(tree, lambda node: syntax.Number(7.0) if node == syntax.Variable(None, "i") else None)
    assert changed == parse_code("a[7] = f(7, 2)", "f")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a = 1\nif a {\nb = 2", "f:2: this block is never closed"),
        ("a = \n", "f:1: expected a value, found the end"),
        ('\na = "x', 'f:2: this string has no closing "'),
        ("a = “x”", "curly quote"),
        ("i++", r"writes \+= 1"),
        ("var a = 1", "cannot declare and assign"),
        ("a[1, 2, 3] = 1", "one index or two"),
        ("case 1: a = 1", "inside a switch"),
        ("a = " + "9" * 400, "too large"),
        ("a = $" + "f" * 400, "too large"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(text, message):
    with pytest.raises(InputError, match=message):
        parse_code(text, "f")


DEEP = {
    "brackets": lambda n: "a = " + "(" * n + "1" + ")" * n,
    "signs": lambda n: "a = " + "-" * n + "1",
    "calls": lambda n: "f(" * n + ")" * n,
    "indices": lambda n: "a = " + "a[" * n + "1" + "]" * n,
    "sums": lambda n: "a = 1" + " + 1" * n,
    "sums of sums": lambda n: "a = " + "(" * 10 + "1" + ("+1" * (n // 10) + ")") * 10,
    "dots": lambda n: "a" + ".a" * n + " = 1",
    "blocks": lambda n: "{" * n + "}" * n,
    "branches": lambda n: "if a exit else " * n + "exit",
}


@pytest.mark.parametrize("shape", DEEP)
def test_depth_is_limited_before_python_limits_it(shape):
    assert parse_code(DEEP[shape](MAX_DEPTH - 10), "f").body
    with pytest.raises(InputError, match="more than 200 deep"):
        parse_code(DEEP[shape](MAX_DEPTH + 10), "f")


WORDS = "a f( ) ( [ ] { } , ; . : = += - ! < 1 .5 $ ' \" /* // \n if else do until for with switch case var return é"


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split(" ")), max_size=12).map(" ".join))
def test_any_text_parses_or_is_refused_with_a_line(text):
    try:
        tree = parse_code(text, "f")
    except InputError as error:
        assert 1 <= int(str(error).split(":")[1]) <= text.count("\n") + 1
    else:
        assert all(node.line == text.count("\n", 0, node.start) + 1 for node in syntax.walk(tree))
