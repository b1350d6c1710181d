"""Writes replays, and the cases that they show, as one witness file."""

import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine import Replay, format_replay
from verifier.claims.yaml_edits import scalar
from verifier.language.observation import shown
from verifier.pipeline.routes.witnessing import Shown
from verifier.port.witnesses import witness_key
from verifier.support.models import FORMAT


def witness_text(about: str, like: str, start: Replay, cases: Sequence[Shown]) -> str:
    """`start` has the frames of the replay that the file is `like`, if any. Each replay stops at its last window."""
    by_replay: dict[int, list[Shown]] = defaultdict(list)
    for one in cases:
        by_replay[id(one.replay)].append(one)
    lines, first = [f"format: {FORMAT}", f"about: {scalar(about)}"], None
    for own in by_replay.values():
        replay = replace(own[0].replay, frames=max(one.span.last for one in own) + 1).trimmed()
        if first is None:
            first, until = replay, min(start.frames, replay.frames)
            lines += [f"begins: {{like: {scalar(like)}, until: {until}}}"] if like else []
            lines += _shows(own)
            if not like:
                lines += _replay(format_replay(replay))
            elif replay.frames > until:
                lines += _replay(_from(replay, until, start.seed))
            lines += ["variants:"] if len(by_replay) > 1 else []
        else:
            frames = sorted({*first.events, *replay.events})
            until = next((n for n in frames if first.events.get(n) != replay.events.get(n)), replay.frames)
            body = [*_shows(own), *_replay(_from(replay, until, first.seed))]
            lines += [f"  - until: {until}", textwrap.indent("\n".join(body), "    ")]
    return "\n".join([*lines, ""])


def _from(replay: Replay, until: int, seed: int) -> str:
    events = {frame: inputs for frame, inputs in replay.events.items() if frame >= until}
    text = format_replay(Replay(replay.seed, replay.frames, events=events))
    return text.replace(f"seed {seed}\n", "")


def _replay(text: str) -> list[str]:
    return ["replay: |", textwrap.indent(text.rstrip(), "  ")]


def _shows(cases: Sequence[Shown]) -> Iterator[str]:
    yield "shows:"
    for one in sorted(cases, key=lambda one: (one.span.first, one.span.last)):
        span, key = one.span, witness_key(one.span.experiment, one.span.case)
        values = ", ".join(f"{name}: {shown(value)}" for name, value in span.variables.items())
        given = f", with: {{{values}}}" if values else ""
        yield f"  - {{key: '{key}', frames: {span.first}..{span.last}{given}, about: {scalar(one.about)}}}"
