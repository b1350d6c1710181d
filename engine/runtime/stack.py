"""Reading Python's frames as GML lines, and Python's exceptions as the GML errors that they stand for."""

from traceback import walk_tb
from types import CodeType, FrameType

from engine.compiler.names import local_named_in
from engine.compiler.unit import FILENAME, Line
from engine.errors import GMLError

_MAX_KNOWN = 50_000
_MAX_REPORTED = 40
_PROBES = "engine.runtime.probes"
"""The one module that calls code from outside the engine."""

_known: dict[tuple[int, int], tuple[CodeType, Line]] = {}
"""By code and instruction, since Python finds a line by scanning the whole function. The code is kept for its id."""


def _line(code: CodeType, python_line: int) -> Line:
    path, lines = code.co_consts[-1]
    return path, lines[python_line - 1]


def running_lines(frame: FrameType | None, namespace: object, depth: int | None) -> tuple[Line, ...]:
    """The lines that one game is running in this frame and its callers."""
    lines: list[Line] = []
    while frame is not None and len(lines) != depth:
        if frame.f_globals is namespace:
            code = frame.f_code
            key = id(code), frame.f_lasti
            known = _known.get(key)
            if known is None:
                if len(_known) > _MAX_KNOWN:
                    _known.clear()
                known = _known[key] = code, _line(code, frame.f_lineno)
            lines.append(known[1])
        frame = frame.f_back
    return tuple(lines)


def as_gml_error(error: Exception, frame_number: int, outer: tuple[Line, ...]) -> GMLError | None:
    """None if it is not the game's: an error from a probe's callback belongs to whoever added the probe."""
    if isinstance(error, GMLError) and error.frame is not None:
        return None
    lines: list[Line] = []
    in_callback = after_probes = False
    for frame, python_line in walk_tb(error.__traceback__):
        if frame.f_code.co_filename == FILENAME:
            lines.append(_line(frame.f_code, python_line))
            in_callback = after_probes = False
        else:
            module = frame.f_globals.get("__name__", "")
            in_callback = in_callback or (after_probes and not module.startswith("engine."))
            after_probes = module == _PROBES
    cause = _cause(error)
    if cause is None or (in_callback and not isinstance(error, GMLError)):
        return None
    stack = [*reversed(lines), *outer][:_MAX_REPORTED]
    return GMLError(cause, frame_number, tuple(f"{path}:{line}" for path, line in stack))


def _cause(error: Exception) -> str | None:
    match error:
        case GMLError():
            return error.cause
        case KeyError():
            return f"unknown variable {error.args[0]}"
        case NameError() if name := local_named_in(str(error)):
            return f"unknown variable {name}"
        case AttributeError() if "'Holder'" in str(error):
            return "global has no built-in variables of an instance"
        case ZeroDivisionError():
            return "division by zero"
        case TypeError() if "str" in str(error) or "sequence" in str(error):
            return "a string and a real are mixed, or a string stands where a real is needed"
        case OverflowError() | ValueError():
            return "a number is too large, or is not a number"
        case RecursionError():
            return "too many nested scripts and events: is there an endless recursion?"
    return None
