"""Compiles statements. Every loop runs over `fuel`, so none is endless."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from engine.compiler import variables
from engine.compiler.expressions import expression, place
from engine.compiler.operators import binary, condition
from engine.compiler.scope import Code, UnitScope
from engine.compiler.unit import Branch
from engine.gml import syntax
from engine.runtime.limits import MAX_TURNS

_Loop = syntax.While | syntax.DoUntil | syntax.For | syntax.Repeat | syntax.With


class Statements:
    """`leave` is the Python for `exit`. With `keeps_result`, `result` holds the last value assigned or returned."""

    def __init__(self, scope: UnitScope, leave: str, keeps_result: bool) -> None:
        self.scope, self.out = scope, scope.listing
        self.leave, self.keeps_result = leave, keeps_result
        self._open: list[str | None] = []
        """What `break` would end, innermost last: None for a loop, and for a switch the flag that `continue` sets."""
        self._jumps = 0

    def statement(self, node: syntax.Statement) -> None:
        if isinstance(node, syntax.Block):
            for inner in node.body:
                self.statement(inner)
            return
        scope, out, jumps = self.scope, self.out, self._jumps
        out.line, scope.temporaries = node.line, 0
        out.cover(_own_lines(node))
        if node.line in scope.probing.lines and not isinstance(node, syntax.If | syntax.While | syntax.For):
            out.add(self._reached())
        match node:
            case syntax.Assign():
                self._assign(node)
            case syntax.Run():
                out.add(("result = " if self.keeps_result else "") + expression(scope, node.call).text)
            case syntax.If():
                self._if(node)
            case syntax.While():
                self._loop(node, syntax.Block(()))
            case syntax.For():
                self.statement(node.first)
                self._loop(node, node.step)
            case syntax.DoUntil():
                self._do_until(node)
            case syntax.Repeat():
                count = f"max(0, min(round({expression(scope, node.count).text}), {MAX_TURNS + 1}))"
                with self._looping(f"for _ in islice(fuel, {count}):"):
                    self._body(node)
            case syntax.With():
                self._with(node)
            case syntax.Switch():
                self._switch(node)
            case syntax.Declare():
                self._declare(node)
            case syntax.Break() | syntax.Continue() | syntax.Exit() | syntax.Return():
                self._jump(node)
        if self._jumps != jumps:
            out.block = None

    @contextmanager
    def indented(self, head: str, lines: Iterable[int] = (), branches: Sequence[Branch] = ()) -> Iterator[None]:
        """A suite, which is a coverage block of its own. To enter it is to have run `lines` and taken `branches`."""
        out = self.out
        out.add(head)
        block, start, out.block = out.block, len(out.rows), None
        out.depth += 1
        out.cover(list(lines), branches)
        yield
        if len(out.rows) == start:
            out.add("pass")
        out.depth -= 1
        out.block = block

    @contextmanager
    def _looping(self, head: str, flag: str | None = None) -> Iterator[None]:
        self._open.append(flag)
        with self.indented(head):
            yield
        self._open.pop()

    def _body(self, node: _Loop) -> None:
        self.out.block = None
        self.out.cover([], [(*self.out.head(node.line), True)])
        self.statement(node.body)

    def _reached(self) -> str:
        line = self.out.line
        return f"({line} in {self.scope.watched_lines} and reached({self.out.path!a}, {line}, {self.scope.me}))"

    def _test(self, node: syntax.If | syntax.While | syntax.For | syntax.DoUntil) -> Code:
        self.out.line, self.scope.temporaries = node.line, 0
        code = expression(self.scope, node.test)
        if node.line in self.scope.probing.lines and not isinstance(node, syntax.DoUntil):
            return Code(f"({self._reached()} or {condition(code)})", pure=code.pure)
        return Code(condition(code), pure=code.pure)

    def _assign(self, node: syntax.Assign) -> None:
        scope, out = self.scope, self.out
        target = place(scope, node.target)
        target = target._replace(
            base=self._held(target.base), row=self._held(target.row), column=self._held(target.column)
        )
        if node.op == "=":
            value = expression(scope, node.value)
            out.add(*variables.write(scope, target, self._as_result(value)))
            return
        old = self._held(variables.read(scope, target))
        new = binary(scope, node.op[0], old, self._held(expression(scope, node.value)))
        out.add(f"try: new = {new.text}", f"except (TypeError, ZeroDivisionError): new = {old.text}")
        out.add(*variables.write(scope, target, self._as_result(Code("new", old.type))))

    def _held(self, code: Code) -> Code:
        """Evaluates it now."""
        if code.constant is not None:
            return code
        name = self.scope.temporary()
        self.out.add(f"{name} = {code.text}")
        return Code(name, code.type)

    def _as_result(self, value: Code) -> Code:
        return Code(f"(result := {value.text})", value.type) if self.keeps_result else value

    def _if(self, node: syntax.If) -> None:
        """A chain stays flat. Its later tests have no mark of their own: they ran if a later branch did."""
        keyword, held = "if", None
        tested: list[int] = []
        failed: list[Branch] = []
        arm: syntax.Statement | None = node
        while isinstance(arm, syntax.If):
            tested += _own_lines(arm) if arm is not node else ()
            test, held = self._chained_test(arm, held)
            head = self.out.head(arm.line)
            with self.indented(f"{keyword} {test}:", tested, [*failed, (*head, True)]):
                self.statement(arm.then)
            failed.append((*head, False))
            keyword, arm = "elif", arm.otherwise
        if arm or self.out.first_block is not None:
            with self.indented("else:", tested, failed):
                self.statement(arm or syntax.Block(()))

    def _chained_test(self, node: syntax.If, held: syntax.Expr | None) -> tuple[str, syntax.Expr | None]:
        """Long chains compare one variable with string after string, so it is read once, until a test has an effect.

        `held` is the variable that has been read; what is held after this test is returned with it.
        """
        scope, subject = self.scope, _string_subject(node)
        self.out.line = node.line
        if subject is not None and subject == held:
            scope.subject = subject, Code("subject", str)
        elif subject is not None and subject == _string_subject(node.otherwise):
            scope.subject = subject, Code(f"(subject := {expression(scope, subject).text} + '')", str)
        test = self._test(node)
        held, scope.subject = subject if scope.subject and test.pure else None, None
        return test.text, held

    def _loop(self, node: syntax.While | syntax.For, step: syntax.Statement) -> None:
        self.out.line = node.line
        with self._turns(node.body) as after_turn:
            if after_turn:
                with self.indented(f"if {after_turn}:"):
                    self.statement(step)
                self.out.add(f"{after_turn} = True")
            self.out.add(f"if not {self._test(node).text}: break")
            self._body(node)
            if not after_turn:
                self.statement(step)

    def _do_until(self, node: syntax.DoUntil) -> None:
        with self._turns(node.body) as after_turn:
            if after_turn:
                self.out.add(f"if {after_turn} and {self._test(node).text}: break", f"{after_turn} = True")
            self.statement(node.body)
            if not after_turn:
                self.out.add(f"if {self._test(node).text}: break")

    @contextmanager
    def _turns(self, body: syntax.Statement) -> Iterator[str | None]:
        """If the body may `continue`, what ends a turn has to start the next instead, under the flag that is given."""
        flag = f"turned{len(self._open)}" if _continues(body) else None
        if flag:
            self.out.add(f"{flag} = False")
        with self._looping("for _ in fuel:"):
            yield flag

    def _with(self, node: syntax.With) -> None:
        scope = self.scope
        target = expression(scope, node.target)
        finder, family = "targets_in_any_state" if scope.staging else "targets", scope.family(target)
        targets = f"each({family})" if family else f"{finder}({target.text}, {scope.me}, {scope.other})"
        scope.level += 1
        with self._looping(f"for {scope.me} in {targets}:"), self.as_self():
            self._body(node)
        scope.level -= 1

    @contextmanager
    def as_self(self) -> Iterator[None]:
        """Code that has a new self. Its variables are looked up once, if it uses any."""
        scope, start = self.scope, len(self.out.rows)
        scope.levels_with_variables.discard(scope.level)
        yield
        if scope.level in scope.levels_with_variables:
            self.out.insert(start, f"{scope.own_variables()} = {scope.me}.variables")

    def _switch(self, node: syntax.Switch) -> None:
        """Finds the number of the label to start at; each stretch then runs if it does not come before that."""
        scope, out = self.scope, self.out
        start, flag = f"case{len(self._open)}", f"continuing{len(self._open)}"
        subject = self._held(expression(scope, node.subject)).text
        stretches: list[list[syntax.Statement]] = [[]]
        tests, default = [], len(node.body) + 1
        for inner in node.body:
            if isinstance(inner, syntax.Case):
                if inner.value is None:
                    default = len(stretches)
                else:
                    tests.append(f"{subject} == {expression(scope, inner.value).text} and {len(stretches)}")
                stretches.append([])
            stretches[-1].append(inner)
        out.add(f"{start} = {' or '.join([*tests, str(default)])}")
        if _continues(node):
            out.add(f"{flag} = False")
        with self._looping("for _ in (0,):", flag):
            for number, stretch in enumerate(stretches[1:], 1):
                with self.indented(f"if {start} <= {number}:"):
                    self.statement(syntax.Block(tuple(stretch)))
        if _continues(node):
            with self.indented(f"if {flag}:"):
                self._jump(syntax.Continue())

    def _declare(self, node: syntax.Declare) -> None:
        if not node.is_global:
            self.scope.locals.update(node.names)
            return
        self.scope.changes_game("declares a global")
        if self.scope.staging and not self.scope.facts.globalvars.issuperset(node.names):
            self.scope.fault("staging cannot declare a new globalvar; write global.NAME")
        self.out.add(*(f"global_variables.setdefault({name!a}, 0.0)" for name in node.names))

    def _jump(self, node: syntax.Statement) -> None:
        self._jumps += 1
        if isinstance(node, syntax.Return):
            value = expression(self.scope, node.value).text
            gives_value = self.leave == "return result"
            self.out.add(f"return {value}" if gives_value else f"{value}; {self.leave}")
        elif isinstance(node, syntax.Exit) or not self._open:
            self.out.add(self.leave)
        elif isinstance(node, syntax.Break):
            self.out.add("break")
        else:
            self.out.add(f"{self._open[-1]} = True; break" if self._open[-1] else "continue")


def _own_lines(node: syntax.Statement) -> list[int]:
    """Those of a simple statement, or of the head of a compound one."""
    parts = syntax.children(node)
    if not any(isinstance(part, syntax.Statement) for part in parts):
        return list(range(node.line, node.last_line + 1))
    lines = [inner.line for part in parts if isinstance(part, syntax.Expr) for inner in syntax.walk(part)]
    return [node.line, *range(min(lines), max(lines) + 1)]


def _string_subject(node: syntax.Node | None) -> syntax.Expr | None:
    """The variable, if this is an `if` whose test starts by comparing a plain one with a string."""
    test = node.test if isinstance(node, syntax.If) else None
    while isinstance(test, syntax.Binary) and test.op in ("&&", "||"):
        test = test.left
    match test:
        case syntax.Binary("==", syntax.Variable(None, _, ()) as subject, syntax.String()):
            return subject
    return None


def _continues(node: syntax.Node) -> bool:
    """Whether it holds a `continue` that is not an inner loop's."""
    if isinstance(node, _Loop | syntax.Expr):
        return False
    return isinstance(node, syntax.Continue) or any(_continues(child) for child in syntax.children(node))
