"""A headless Game Maker 8 runner. It knows nothing of wikis, and no rule of any one game.

Names load on first use, so that a command which plays nothing does not pay for the runner.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from engine.behaviour import BEHAVIOUR
    from engine.builtins.variables import BUILT_IN, GAME_VARIABLES
    from engine.cache import DiskCache, cache_folder
    from engine.compiler.program import Program, load_program
    from engine.compiler.unit import Branch
    from engine.errors import GMLError, InputError, suggest
    from engine.files import decode_text, read_bytes, read_text, write_atomic
    from engine.gml import syntax
    from engine.gml.parser import parse_code, parse_expression
    from engine.inputs import Input, parse_button
    from engine.project.folder import read_patch
    from engine.project.model import Project
    from engine.project.reader import project_checksum, read_gmk_bytes, read_project, zipped_projects
    from engine.render.capture import capture_window
    from engine.render.picture import MAX_CLIP_FRAMES, Picture, encode_clip
    from engine.render.renderer import Renderer
    from engine.render.watch import watch_window
    from engine.render.window import require_display
    from engine.replay.facts import Fact, parse_story
    from engine.replay.model import Replay
    from engine.replay.reader import parse_events, parse_replay, read_replay
    from engine.replay.sharing import play_shared, share_groups
    from engine.replay.story import FactResult, Story
    from engine.replay.writer import format_replay
    from engine.runtime.game import Game
    from engine.runtime.instance import Instance
    from engine.runtime.snapshot import Snapshot
    from engine.trace.compare import Comparison, Difference, first_difference
    from engine.trace.fingerprint import Fingerprint, read_fingerprint
    from engine.trace.matching import Match, Matcher
    from engine.trace.reader import TraceLine, read_trace
    from engine.trace.traced_game import TracedGame
    from engine.trace.tracer import Tracer
    from engine.trace.writer import write_trace
    from engine.yamlfile import Document, parse_yaml, read_yaml

_HOMES = {
    "BEHAVIOUR": "behaviour",
    "BUILT_IN": "builtins.variables",
    "Branch": "compiler.unit",
    "Comparison": "trace.compare",
    "Difference": "trace.compare",
    "Document": "yamlfile",
    "Fact": "replay.facts",
    "FactResult": "replay.story",
    "Fingerprint": "trace.fingerprint",
    "GAME_VARIABLES": "builtins.variables",
    "GMLError": "errors",
    "Game": "runtime.game",
    "Input": "inputs",
    "InputError": "errors",
    "Instance": "runtime.instance",
    "MAX_CLIP_FRAMES": "render.picture",
    "Match": "trace.matching",
    "Matcher": "trace.matching",
    "Picture": "render.picture",
    "Program": "compiler.program",
    "Project": "project.model",
    "Renderer": "render.renderer",
    "Replay": "replay.model",
    "Snapshot": "runtime.snapshot",
    "Story": "replay.story",
    "TraceLine": "trace.reader",
    "TracedGame": "trace.traced_game",
    "Tracer": "trace.tracer",
    "DiskCache": "cache",
    "cache_folder": "cache",
    "capture_window": "render.capture",
    "decode_text": "files",
    "encode_clip": "render.picture",
    "first_difference": "trace.compare",
    "format_replay": "replay.writer",
    "load_program": "compiler.program",
    "parse_button": "inputs",
    "parse_code": "gml.parser",
    "parse_events": "replay.reader",
    "parse_expression": "gml.parser",
    "parse_replay": "replay.reader",
    "parse_story": "replay.facts",
    "parse_yaml": "yamlfile",
    "play_shared": "replay.sharing",
    "project_checksum": "project.reader",
    "read_bytes": "files",
    "read_fingerprint": "trace.fingerprint",
    "read_gmk_bytes": "project.reader",
    "read_patch": "project.folder",
    "read_project": "project.reader",
    "read_replay": "replay.reader",
    "read_text": "files",
    "read_trace": "trace.reader",
    "read_yaml": "yamlfile",
    "require_display": "render.window",
    "share_groups": "replay.sharing",
    "suggest": "errors",
    "syntax": "gml",
    "watch_window": "render.watch",
    "write_atomic": "files",
    "write_trace": "trace.writer",
    "zipped_projects": "project.reader",
}

__all__ = [
    "BEHAVIOUR",
    "BUILT_IN",
    "GAME_VARIABLES",
    "MAX_CLIP_FRAMES",
    "Branch",
    "Comparison",
    "Difference",
    "DiskCache",
    "Document",
    "Fact",
    "FactResult",
    "Fingerprint",
    "GMLError",
    "Game",
    "Input",
    "InputError",
    "Instance",
    "Match",
    "Matcher",
    "Picture",
    "Program",
    "Project",
    "Renderer",
    "Replay",
    "Snapshot",
    "Story",
    "TraceLine",
    "TracedGame",
    "Tracer",
    "cache_folder",
    "capture_window",
    "decode_text",
    "encode_clip",
    "first_difference",
    "format_replay",
    "load_program",
    "parse_button",
    "parse_code",
    "parse_events",
    "parse_expression",
    "parse_replay",
    "parse_story",
    "parse_yaml",
    "play_shared",
    "project_checksum",
    "read_bytes",
    "read_fingerprint",
    "read_gmk_bytes",
    "read_patch",
    "read_project",
    "read_replay",
    "read_text",
    "read_trace",
    "read_yaml",
    "require_display",
    "share_groups",
    "suggest",
    "syntax",
    "watch_window",
    "write_atomic",
    "write_trace",
    "zipped_projects",
]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'engine' has no attribute {name!r}")
    return getattr(import_module(f"engine.{_HOMES[name]}"), name)
