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
    from engine.replay.facts import Fact, parse_story
    from engine.replay.model import Replay
    from engine.replay.reader import parse_events, parse_replay, read_replay
    from engine.replay.sharing import play_shared, share_groups
    from engine.replay.story import FactResult, Story
    from engine.replay.writer import format_replay
    from engine.trace.fingerprint import Fingerprint, read_fingerprint

_HOMES = {
    "Fact": "replay.facts",
    "FactResult": "replay.story",
    "Fingerprint": "trace.fingerprint",
    "GMLError": "errors",
    "Input": "inputs",
    "InputError": "errors",
    "Project": "project.model",
    "Replay": "replay.model",
    "Story": "replay.story",
    "decode_text": "files",
    "format_replay": "replay.writer",
    "parse_button": "inputs",
    "parse_events": "replay.reader",
    "parse_replay": "replay.reader",
    "parse_story": "replay.facts",
    "play_shared": "replay.sharing",
    "read_bytes": "files",
    "read_fingerprint": "trace.fingerprint",
    "read_replay": "replay.reader",
    "read_text": "files",
    "share_groups": "replay.sharing",
    "suggest": "errors",
    "syntax": "gml",
    "write_atomic": "files",
}

__all__ = [
    "Fact",
    "FactResult",
    "Fingerprint",
    "GMLError",
    "Input",
    "InputError",
    "Project",
    "Replay",
    "Story",
    "decode_text",
    "format_replay",
    "parse_button",
    "parse_events",
    "parse_replay",
    "parse_story",
    "play_shared",
    "read_bytes",
    "read_fingerprint",
    "read_replay",
    "read_text",
    "share_groups",
    "suggest",
    "syntax",
    "write_atomic",
]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'engine' has no attribute {name!r}")
    return getattr(import_module(f"engine.{_HOMES[name]}"), name)
