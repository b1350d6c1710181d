"""An event as a source file, and back.

An event that is one code action is just that code. In any other, each action starts with a header line. A header
holds the GML that a drag-and-drop action stands for, so the text alone says what runs, and a patch can change it:

    // action 604: event_inherited()
    // action 408: if (lives > 0)
    // action 603
    lives -= 1
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import lru_cache

from engine.errors import InputError
from engine.gml.parser import parse_code, parse_expression
from engine.gml.syntax import Block, Expr, If

MAX_QUESTIONS_IN_A_ROW = 20

_HEADER = re.compile(r"^// action (\d{1,9})(?::(.*)|[ \t]*)$", re.MULTILINE)
_CODE, _WITHOUT_EFFECT = 603, (531, 605)
_WITHOUT_ARGUMENTS = {203: "instance_destroy()", 604: "event_inherited()"}


@dataclass(frozen=True, slots=True)
class Action:
    """An action as the editor saved it. A script argument is the script's name."""

    id: int
    arguments: tuple[str, ...]
    on_self: bool
    relative: bool
    negated: bool


def as_source(code: str) -> str:
    text = code.replace("\r\n", "\n").replace("\r", "\n")
    return text if text.endswith("\n") else text + "\n"


def event_source(actions: Sequence[Action]) -> str:
    pieces = []
    for action in actions:
        gml = _stands_for(action)
        pieces.append(f"// action {action.id}{': ' if gml else ''}{gml}\n")
        if action.id == _CODE and action.arguments:
            pieces.append(as_source(action.arguments[0]))
    alone = len(actions) == 1 and actions[0].id == _CODE and actions[0].on_self
    return "".join(pieces[1:] if alone else pieces)


def _stands_for(action: Action) -> str:
    """An action that we do not run calls a function that does not exist, so a run that reaches it stops there."""
    if action.id in _WITHOUT_EFFECT or (action.id == _CODE and action.on_self):
        return ""
    if not action.on_self:
        return "action_applied_to_others()"
    match action.id, [re.sub(r"[\r\n]+", " ", argument).strip() or "0" for argument in action.arguments]:
        case 408, [test, *_]:
            return f"if {'!' if action.negated else ''}({test})"
        case 524, [colour, *_]:
            return f"draw_set_color({colour})"
        case 601, [script, *values]:
            return f"{script}({', '.join(values)})"
        case 611, [name, value, *_]:
            return f"{name} {'+=' if action.relative else '='} {value}"
    return _WITHOUT_ARGUMENTS.get(action.id, f"action_{abs(action.id)}()")


@lru_cache(maxsize=4096)
def parse_actions(text: str, path: str) -> tuple[Block, ...]:
    headers = list(_HEADER.finditer(text)) if path.startswith("objects/") else []
    if not headers:
        return (parse_code(text, path),)
    above = text[: headers[0].start()]
    blocks = [parse_code(above, path)] if above else []
    questions: list[Expr] = []
    line = 1 + above.count("\n")
    for header, end in zip(headers, [header.start() for header in headers[1:]] + [len(text)], strict=True):
        gml = (header[2] or "").lstrip()
        start = header.end() - len(gml)
        if re.match(r"if\b", gml):
            questions.append(parse_expression(text, path, line, (start + 2, end)))
            if len(questions) > MAX_QUESTIONS_IN_A_ROW:
                raise InputError(f"{path}:{line}: more than {MAX_QUESTIONS_IN_A_ROW} questions in a row")
        else:
            block = parse_code(text, path, line, (start, end))
            while questions:
                test = questions.pop()
                guarded = If(test, block, line=test.line, start=test.start, end=end, last_line=block.last_line)
                block = replace(block, body=(guarded,), line=test.line, start=test.start)
            blocks.append(block)
        line += text.count("\n", header.start(), end)
    return tuple(blocks)


def complete_headers(text: str) -> str:
    """Spells out the actions that need no arguments, where a header gives only the number."""

    def completed(header: re.Match[str]) -> str:
        gml = _WITHOUT_ARGUMENTS.get(int(header[1]))
        return f"// action {header[1]}: {gml}" if gml and not header[2] else header[0]

    return _HEADER.sub(completed, text)


def adopt(patch: str, original: str, path: str) -> str:
    """`patch` with our headers. Other tools word theirs differently, and as plain comments they would lose actions."""
    patch = as_source(patch) if patch else patch
    if not _HEADER.match(original) or _headers(patch) == _headers(original):
        return complete_headers(patch)
    old, new = original.split("\n"), patch.split("\n")
    numbered = bool(_HEADER.search(patch))
    for _, old_from, old_to, new_from, new_to in SequenceMatcher(None, old, new).get_opcodes():
        ours = [line for line in old[old_from:old_to] if _HEADER.match(line)]
        comments = [at for at in range(new_from, new_to) if new[at].startswith("//")]
        if numbered:
            for at in comments:
                bare = new[at].rstrip()
                if match := next((line for line in ours if bare in (line, line.partition(":")[0])), None):
                    new[at] = ours.pop(ours.index(match))
        elif len(ours) == len(comments):
            for line, at in zip(ours, comments, strict=True):
                new[at] = line
        elif ours and comments:
            raise InputError(
                f"{path}:{comments[0] + 1}: cannot tell which comments head the event's actions; "
                f"start the patch from the output of: wikiproof source {path}"
            )
    return complete_headers("\n".join(new))


def _headers(text: str) -> list[str]:
    return [header[0] for header in _HEADER.finditer(text)]
