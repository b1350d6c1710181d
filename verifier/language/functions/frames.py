"""Functions of the state after each frame so far. Each returns the function that gives its answer."""

from typing import Any

from engine import GMLError, syntax
from verifier.language.experiment import Value
from verifier.language.gml import real, truth
from verifier.language.history import Memory
from verifier.language.registry import FRAMES, Expression, Filter, Snippet
from verifier.language.scope import Caller


@FRAMES.function()
def ever(caller: Caller, condition: Expression) -> Snippet:
    """Whether the condition held after some frame."""
    first = _first_frame(caller, condition, True)
    return lambda *_: float(_happened(caller, first))


@FRAMES.function()
def never(caller: Caller, condition: Expression) -> Snippet:
    """Whether it held after none."""
    first = _first_frame(caller, condition, True)
    return lambda *_: float(not _happened(caller, first))


@FRAMES.function()
def always(caller: Caller, condition: Expression) -> Snippet:
    """Whether it held after every one."""
    first = _first_frame(caller, condition, False)
    return lambda *_: float(not _happened(caller, first))


@FRAMES.function()
def within(caller: Caller, n: Filter, condition: Expression) -> Snippet:
    """Whether it held after one of the first N. A run that ends too soon to tell is an error."""
    first, limit, history = _first_frame(caller, condition, True), caller.compile(n), caller.scope.history

    def answer(*_: Any) -> Value:
        frame, frames = first.get(), real(limit())
        if frame is None and history.ended and history.frames < frames:
            raise GMLError(f"within({frames:g}, ...) cannot be told: the run ended after {history.frames} frames")
        return float(frame is not None and frame <= frames)

    return answer


@FRAMES.function()
def now(caller: Caller, value: Expression) -> Snippet:
    """The value as it is. A word inside it is about the latest frame only."""
    return caller.compile(value)


def _first_frame(caller: Caller, condition: syntax.Expr, wanted: bool) -> Memory[int | None]:
    test, note = caller.compile(condition), caller.scope.moment_noter()

    def met() -> bool:
        if truth(test()) != wanted:
            return False
        note("the condition held" if wanted else "the condition did not hold")
        return True

    return caller.scope.history.first_frame(met)


def _happened(caller: Caller, first: Memory[int | None]) -> bool:
    if caller.scope.history.ended and not caller.scope.history.frames:
        raise GMLError("no frame was played after measuring started, so nothing could be seen")
    return first.get() is not None
