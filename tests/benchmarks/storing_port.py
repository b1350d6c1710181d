"""The stand-in for the port's runner, made quick enough for benchmarks that run it again and again.

    python storing_port.py --store DIR [--patch DIR] --fields REPLAY OUT.jsonl

It keeps the unchanged game's trace in DIR, in blocks that are named by all the input so far, and writes those again
where it can. With a patch, it does so only until a changed line first runs. It needs the program `zstd`.
"""

import json
import os
import shutil
import subprocess
import sys
from itertools import takewhile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

import engine
from engine.trace.writer import _Formatter
from tests.verifier.port.stand_in import HEADER, parser, write_host
from verifier.game.profile import load_profile
from verifier.port.agreed_frames import _blocks

ZSTD = ["zstd", "-q", "--single-thread", "--no-asyncio", "--no-check"]


def serve(files, out):
    out.flush()
    if files:
        subprocess.run([*ZSTD, "-dc", *files], stdout=out, check=True)


def trace_lines(game, replay):
    tracer, formatter = engine.Tracer(game), _Formatter()
    while game.frame < replay.frames and not game.ended:
        yield formatter.format(tracer.step(replay.events.get(game.frame, ()))).encode()


def unchanged(given, replay, blocks, out):
    stored = list(takewhile(lambda block: block[1].exists(), blocks))
    serve([file for _, file in stored], out)
    host, part = blocks[-1][1].with_suffix(".host"), given.store / f"{os.getpid()}.part"
    if len(stored) < len(blocks) or not host.exists():
        game = engine.Game(engine.load_program(given.assets))
        replay.boot(game, load_profile().shipped)
        replay.play_to(game, stored[-1][0].stop if stored else 0)
        lines = trace_lines(game, replay)
        for frames, file in blocks[len(stored) :]:
            with subprocess.Popen([*ZSTD, "-f1", "--zstd=wlog=22", "-o", part], stdin=subprocess.PIPE) as packer:
                for _, line in zip(frames, lines, strict=False):
                    packer.stdin.write(line)
                    out.write(line)
            assert packer.returncode == 0
            part.replace(file)
        shutil.rmtree(host, ignore_errors=True)
        write_host(game, host)
    shutil.copytree(host, given.out.with_suffix(".host"))


def changed_marks(program, sources):
    """The places in a game's coverage that stand for a changed line; None if a change is not one of those lines."""
    marks = []
    for path in program.project.patch:
        old, new = sources[path].split("\n"), program.project.sources[path].split("\n")
        if (unit := program.units(True).get(path)) is None or len(old) != len(new):
            return None
        for number in (n for n, (before, after) in enumerate(zip(old, new, strict=True), 1) if before != after):
            own = [unit.first_block + n for n, lines in enumerate(unit.blocks) if number in lines]
            if not own or "case" in old[number - 1]:  # a label has its effect before its line runs
                return None
            marks += own
    return marks


def patched(given, replay, blocks, out):
    plain = engine.load_program(given.assets)
    game = engine.Game(plain.with_patch(engine.read_patch(given.patch)), probed=True)
    marks = changed_marks(game.program, plain.project.sources)
    replay.boot(game, load_profile().shipped)
    for frames, file in takewhile(lambda block: marks and block[1].exists(), blocks):
        before = game.snapshot()
        replay.play_to(game, frames.stop)
        if any(map(game.coverage().__getitem__, marks)):
            game.restore(before)
            break
        serve([file], out)
    out.writelines(trace_lines(game, replay))
    write_host(game, given.out.with_suffix(".host"))


def main():
    parser.add_argument("--store", type=Path, required=True)
    given = parser.parse_args()
    given.store.mkdir(exist_ok=True)
    replay = engine.read_replay(given.replay, strict=True)
    blocks = [(frames, given.store / key) for frames, key in _blocks(engine.BEHAVIOUR, replay, None)]
    with given.out.open("wb") as out:
        out.write(json.dumps(HEADER).encode() + b"\n")
        try:
            (patched if given.patch else unchanged)(given, replay, blocks, out)
        except engine.GMLError as error:
            sys.exit(str(error))


if __name__ == "__main__":
    main()
