"""Writes a replay in the form that the reader gives back unchanged."""

import json

from engine.inputs import Input, button_name
from engine.replay.model import Replay


def format_replay(replay: Replay) -> str:
    lines = [f"# story: {fact.text}" for fact in replay.story]
    lines += f"seed {replay.seed}", f"frames {replay.frames}"
    lines += (f"{name} {value}" for name, value in (("time", replay.time), ("room", replay.room)) if value is not None)
    if replay.joystick:
        lines.append("joystick pov" if replay.joystick == "pov" else "joystick")
    lines += (f"{name} {values}" for name, values in sorted(replay.configs.items()))
    lines += (f"highscore {_number(value)} {json.dumps(name)}" for name, value in replay.scores)
    lines += (f"file {path} {json.dumps(text)}" for path, text in sorted(replay.files.items()))
    lines += (f"{frame} {_event(event)}" for frame in sorted(replay.events) for event in replay.events[frame])
    return "\n".join(lines) + "\n"


def _number(value: float) -> str:
    return repr(value).removesuffix(".0")


def _event(event: Input) -> str:
    if event.verb in ("press", "release") and event.a is not None:
        return f"{event.verb} {button_name(event.a)}"
    return " ".join(_number(part) if isinstance(part, float) else str(part) for part in event if part is not None)
