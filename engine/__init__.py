"""A headless Game Maker 8 runner. It knows nothing of wikis, and no rule of any one game.

Names load on first use, so that a command which plays nothing does not pay for the runner.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from engine.errors import GMLError, InputError, suggest
    from engine.files import decode_text, read_bytes, read_text, write_atomic
    from engine.gml import syntax
    from engine.inputs import Input, parse_button
    from engine.project.model import Project

_HOMES = {
    "GMLError": "errors",
    "Input": "inputs",
    "InputError": "errors",
    "Project": "project.model",
    "decode_text": "files",
    "parse_button": "inputs",
    "read_bytes": "files",
    "read_text": "files",
    "suggest": "errors",
    "syntax": "gml",
    "write_atomic": "files",
}

__all__ = [
    "GMLError",
    "Input",
    "InputError",
    "Project",
    "decode_text",
    "parse_button",
    "read_bytes",
    "read_text",
    "suggest",
    "syntax",
    "write_atomic",
]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'engine' has no attribute {name!r}")
    return getattr(import_module(f"engine.{_HOMES[name]}"), name)
