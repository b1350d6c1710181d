"""A stand-in for the port's runner, with its command, header, host folder and exit statuses. It is our own engine.

python stand_in.py [--patch DIR] [--filter JSON] [--assets DIR] --fields REPLAY OUT.jsonl

Its assets are a text project or a .gmk. Without --assets it plays WIKIPROOF_GAME, which the real runner does not read.
"""

import json
import os
import sys
from argparse import ArgumentParser
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[3]))

import engine
from engine.replay.model import config_files
from verifier.game.profile import load_profile

HEADER = {"format": "spelunky-trace", "version": 1, "game": "spelunky-classic-1.1", "source": "port"}

parser = ArgumentParser()
parser.add_argument("--patch", type=Path)
parser.add_argument("--filter", type=json.loads)
parser.add_argument("--assets", type=Path, default=os.environ.get("WIKIPROOF_GAME", "assets"))
parser.add_argument("--fields", action="store_true")
parser.add_argument("replay", type=Path)
parser.add_argument("out", type=Path)


def write_host(game, host):
    (host / "files").mkdir(parents=True)
    shipped = config_files(load_profile().shipped)
    for path, text in game.world.host.files.items():
        if shipped.get(path) != text:
            engine.write_atomic(host / "files" / path, text.encode("latin-1"))
    scores = (json.dumps({"name": name, "value": value}) + "\n" for name, value in game.world.host.scores)
    (host / "highscores.jsonl").write_text("".join(scores))


def run(given):
    patch = engine.read_patch(given.patch) if given.patch else {}
    game = engine.Game(engine.load_program(given.assets, patch=patch))
    replay, tracer = engine.read_replay(given.replay, strict=True), engine.Tracer(game, given.fields)
    with engine.write_trace(given.out) as write:
        write(HEADER if given.filter is None else HEADER | {"filter": given.filter})
        try:
            replay.boot(game, load_profile().shipped)
            while game.frame < replay.frames and not game.ended:
                write(tracer.step(replay.events.get(game.frame, ())))
        except engine.GMLError as error:
            sys.exit(str(error))
    write_host(game, given.out.with_suffix(".host"))


if __name__ == "__main__":
    try:
        run(parser.parse_args())
    except (engine.InputError, OSError) as error:
        print(f"replay-run: {error}", file=sys.stderr)
        sys.exit(2)
