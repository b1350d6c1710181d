"""A stand-in for the port's runner: our own engine, on WIKIPROOF_GAME and perhaps a patch.

python stand_in.py [--patch DIR] --fields REPLAY OUT.jsonl
"""

import os
import sys
from argparse import ArgumentParser
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

import engine
from verifier.profile import load_profile

parser = ArgumentParser()
parser.add_argument("--patch", type=Path)
parser.add_argument("--fields", action="store_true")
parser.add_argument("replay", type=Path)
parser.add_argument("out", type=Path)
given = parser.parse_args()

patch = engine.read_patch(given.patch) if given.patch else {}
game = engine.Game(engine.load_program(Path(os.environ["WIKIPROOF_GAME"]), patch=patch))
replay, tracer = engine.read_replay(given.replay), engine.Tracer(game, given.fields)
with engine.write_trace(given.out) as write:
    try:
        replay.boot(game, load_profile().shipped)
        while game.frame < replay.frames and not game.ended:
            write(tracer.step(replay.events.get(game.frame, ())))
    except engine.GMLError as error:
        sys.exit(str(error))
