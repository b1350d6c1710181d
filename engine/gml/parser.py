"""Parses GML 8 by recursive descent. No tree is deeper than MAX_DEPTH, so its readers may recurse too."""

import math
from typing import NoReturn

from engine.errors import InputError
from engine.gml import syntax
from engine.gml.lexer import KEYWORDS, Token, number_value, tokenize
from engine.gml.syntax import Block, Expr, Statement

MAX_DEPTH = 200

_LOOSEST_FIRST = ("&& || ^^", "== = != < <= > >=", "& | ^", "<< >>", "+ -", "* / div mod")
_BINDING = {op: strength for strength, ops in enumerate(_LOOSEST_FIRST, 1) for op in ops.split()}
_ASSIGNMENTS = frozenset({"=", "+=", "-=", "*=", "/=", "|=", "&=", "^="})
_AFTER_A_TARGET = _ASSIGNMENTS | {"(", ".", "["}
_HEADED = {"while": syntax.While, "repeat": syntax.Repeat, "with": syntax.With}
_JUMPS = {"break": syntax.Break, "continue": syntax.Continue, "exit": syntax.Exit}


def parse_code(text: str, path: str, first_line: int = 1, span: tuple[int, int] | None = None) -> Block:
    """The statements of `text`, or of the part between two offsets."""
    start, end = span or (0, len(text))
    parser = _Parser(text, path, first_line, start, end)
    body = parser.statements(None)
    return Block(body, line=first_line, start=start, end=end, last_line=body[-1].last_line if body else first_line)


def parse_expression(text: str, path: str, first_line: int = 1, span: tuple[int, int] | None = None) -> Expr:
    parser = _Parser(text, path, first_line, *(span or (0, len(text))))
    expression = parser.expression()
    while parser.accept(";"):
        pass
    parser.expect("end", "an operator or the end of the expression")
    return expression


class _Parser:
    def __init__(self, text: str, path: str, line: int, start: int, end: int) -> None:
        self.path = path
        self.tokens = tokenize(text, path, line, start, end)
        self.at = 0
        self.depth = 0  # Of the node being read.
        self.height = 0  # Of the expression last read: `a + b + c` grows upwards, with no recursion to count.

    def fail(self, problem: str, line: int | None = None) -> NoReturn:
        raise InputError(f"{self.path}:{self.tokens[self.at][2] if line is None else line}: {problem}")

    def unexpected(self, wanted: str) -> NoReturn:
        kind, text = self.tokens[self.at][:2]
        self.fail(f"expected {wanted}, found {'the end of the code' if kind == 'end' else repr(text[:40])}")

    def accept(self, kind: str) -> bool:
        if self.tokens[self.at][0] != kind:
            return False
        self.at += 1
        return True

    def expect(self, kind: str, wanted: str = "") -> Token:
        if not self.accept(kind):
            self.unexpected(wanted or repr(kind))
        return self.tokens[self.at - 1]

    def descend(self) -> None:
        self.depth += 1
        self.rise(0)

    def rise(self, height: int) -> None:
        self.height = height
        if self.depth + height > MAX_DEPTH:
            self.fail(f"code is nested or chained more than {MAX_DEPTH} deep; split it up")

    def place(self, first: Token) -> dict[str, int]:
        """The position of a node that began with `first` and has just ended."""
        return {"line": first[2], "start": first[3], "end": self.tokens[self.at - 1][4]}

    def expression(self, loosest: int = 1) -> Expr:
        first = self.tokens[self.at]
        self.descend()
        left = self.operand()
        while (strength := _BINDING.get(op := self.tokens[self.at][0], 0)) >= loosest:
            height = self.height
            self.at += 1
            right = self.expression(strength + 1)
            self.rise(max(height, self.height) + 1)
            left = syntax.Binary("==" if op == "=" else op, left, right, **self.place(first))
        self.depth -= 1
        return left

    def operand(self) -> Expr:
        kind, text, line, start, end = first = self.tokens[self.at]
        node: Expr
        self.height = 0
        self.at += 1
        if kind == "name" and self.accept("("):
            node = syntax.Call(text, self.listed(")"), **self.place(first))
        elif kind == "name":
            node = syntax.Variable(None, text, self.indices(), **self.place(first))
        elif kind == "number":
            node = syntax.Number(number_value(text), line=line, start=start, end=end)
            if node.value == math.inf:
                self.fail("this number is too large", line)
        elif kind == "string":
            node = syntax.String(text[1:-1], line=line, start=start, end=end)
        elif kind == "(":
            node = self.expression()
            self.expect(")")
        elif kind in ("!", "-", "+", "~"):
            inner = self.expression(len(_LOOSEST_FIRST) + 1)
            self.rise(self.height + 1)
            return syntax.Unary(kind, inner, **self.place(first))
        else:
            self.at -= 1
            self.unexpected("a value")
        while self.accept("."):
            height = self.height
            name = self.expect("name", "a variable's name after the dot")[1]
            node = syntax.Variable(node, name, self.indices(), **self.place(first))
            self.rise(max(height + 1, self.height))
        return node

    def indices(self) -> tuple[Expr, ...]:
        if not self.accept("["):
            return ()
        indices = self.listed("]")
        if not 1 <= len(indices) <= 2:
            self.fail("an array takes one index or two", self.tokens[self.at - 1][2])
        return indices

    def listed(self, closer: str) -> tuple[Expr, ...]:
        items, height = [], 0
        while not self.accept(closer):
            items.append(self.expression())
            height = max(height, self.height + 1)
            if not self.accept(","):
                self.expect(closer, f"',' or '{closer}'")
                break
        self.rise(height)
        return tuple(items)

    def statements(self, opener: Token | None, in_switch: bool = False) -> tuple[Statement, ...]:
        body = []
        while not self.accept("}" if opener else "end"):
            if opener and self.tokens[self.at][0] == "end":
                self.fail("this block is never closed", opener[2])
            if not self.accept(";"):
                body.append(self.statement(in_switch))
        return tuple(body)

    def statement(self, in_switch: bool = False) -> Statement:
        while self.accept(";"):
            pass
        first = self.tokens[self.at]
        if first[0] in ("case", "default") and not in_switch:
            self.fail(f"'{first[0]}' belongs directly inside a switch")
        self.descend()
        node = self.keyword_statement(first) if first[0] in KEYWORDS or first[0] == "{" else self.simple(first)
        self.depth -= 1
        while self.accept(";"):
            pass
        return node

    def extent(self, first: Token) -> dict[str, int]:
        """The position of a statement that has just ended, without the semicolons that an inner one took."""
        at = self.at - 1
        while self.tokens[at][0] == ";":
            at -= 1
        _, text, line, _, end = self.tokens[at]
        return {"line": first[2], "start": first[3], "end": end, "last_line": line + text.count("\n")}

    def simple(self, first: Token) -> Statement:
        if first[0] not in ("name", "(", "number"):
            self.unexpected("a statement")
        target = self.operand()
        if isinstance(target, syntax.Call):
            return syntax.Run(target, **self.extent(first))
        op = self.tokens[self.at][0]
        if not isinstance(target, syntax.Variable) or op not in _ASSIGNMENTS:
            hint = "; Game Maker 8 writes += 1" if op == self.tokens[self.at + 1][0] == "+" else ""
            self.fail(f"expected an assignment or a call at {first[1][:40]!r}{hint}", first[2])
        self.at += 1
        return syntax.Assign(op, target, self.expression(), **self.extent(first))

    def keyword_statement(self, first: Token) -> Statement:
        kind = first[0]
        self.at += 1
        if kind == "{":
            return Block(self.statements(first), **self.extent(first))
        if kind == "if":
            test = self.expression()
            self.accept("then")
            then = self.statement()
            return syntax.If(test, then, self.statement() if self.accept("else") else None, **self.extent(first))
        if kind in _HEADED:
            head = self.expression()
            self.accept("do")
            headed: Statement = _HEADED[kind](head, self.statement(), **self.extent(first))
            return headed
        if kind == "do":
            body = self.statement()
            self.expect("until")
            return syntax.DoUntil(body, self.expression(), **self.extent(first))
        if kind == "for":
            self.expect("(")
            setup, test, step = self.statement(), self.expression(), self.statement()
            self.expect(")")
            return syntax.For(setup, test, step, self.statement(), **self.extent(first))
        if kind == "switch":
            subject = self.expression()
            return syntax.Switch(subject, self.statements(self.expect("{"), in_switch=True), **self.extent(first))
        if kind in ("case", "default"):
            label = self.expression() if kind == "case" else None
            self.expect(":")
            return syntax.Case(label, **self.extent(first))
        if kind in _JUMPS:
            return _JUMPS[kind](**self.extent(first))
        if kind == "return":
            return syntax.Return(self.expression(), **self.extent(first))
        if kind in ("var", "globalvar"):
            return syntax.Declare(self.declared(), kind == "globalvar", **self.extent(first))
        self.at -= 1
        self.unexpected("a statement")

    def declared(self) -> tuple[str, ...]:
        """Commas are optional, so the list ends where the next statement visibly begins."""
        names: list[str] = []
        while self.tokens[self.at][0] == "name" and self.tokens[self.at + 1][0] not in _AFTER_A_TARGET:
            names.append(self.expect("name")[1])
            self.accept(",")
        if not names and self.tokens[self.at][0] == "name":
            self.fail("Game Maker 8 cannot declare and assign at once; write 'var a; a = 1'")
        return tuple(names)
