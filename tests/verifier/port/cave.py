"""A page about the sample game whose claims rest on its replay, and ports that play it well or badly."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import engine
from tests.toy import wikiproof

REPLAY = "fidelity/replays/tour.txt"
LEVER = "objects/oLever/collision_oMiner.gml"
OPTIONS = ["--game", "game", "--checkout", "port", "--jobs", "1"]

PAGE = f"""\
# Tour

The coin pays $50.[^1] The gate goes 31 steps after the lever is touched.[^2] The lever speaks 1 time.[^3]
The miner walks 2 pixels a step.[^4] In the replay he opens the chest.[^5] A chest holds a gem one time in 4.[^6]

[^1]: `objects/oCoin/collision_oMiner.gml:1`
[^2]: `{LEVER}:5`
[^3]: `{LEVER}:4`
[^4]: `objects/oMiner/step.gml:1-2`
[^5]: Replay `{REPLAY}`
[^6]: `objects/oChest/collision_oMiner.gml:1`
"""
CLAIMS = f"""\
format: 1
page: tour
scenes:
  staged-walk: {{steps: [do: global.purse = 0, play: walk]}}
sentences:
  - find: coin pays
    slots: {{worth: "$50"}}
    claims:
      - id: coin
        about: what the coin pays, before the lever is reached
        replay: {REPLAY}
        frames: 0..20
        measure: {{gain: last(write(global.purse))}}
        expect: gain == worth
  - find: gate goes
    slots: {{delay: 31}}
    claims:
      - id: gate
        about: the gate's delay, from state alone
        replay: {REPLAY}
        frames: 10..110
        measure: {{waited: 'steps(when(global.notice != ""), destroy(oGate))'}}
        expect: waited == delay
  - find: lever speaks
    slots: {{times: 1}}
    claims:
      - id: lever
        about: how often the notice is written
        replay: {REPLAY}
        measure: {{said: 'count(write(global.notice, it != ""))'}}
        expect: said == times
  - find: miner walks
    slots: {{pace: 2}}
    claims:
      - id: pace
        about: the miner's speed, in a scene
        scene: staged-walk
        measure: {{fastest: "most(changes(frames(), oMiner.x))"}}
        expect: fastest == pace
  - find: In the replay
    claims:
      - id: chest
        about: the chest goes
        replay: {REPLAY}
        measure: {{opened: count(destroy(oChest)), left: number(oChest)}}
        expect: [opened == 1, left == 0]
  - find: holds a gem
    slots: {{chance: one time in 4}}
    claims:
      - id: gem-proof
        about: how often a chest leaves a gem
        scene: staged-walk
        rolls: roll("objects/oChest/collision_oMiner.gml:1")
        measure: {{gems: count(create(oGem))}}
        expect: odds(gems > 0) == chance
      - id: gem-sweep
        about: the same over seeds, which are more than one job's
        scene: staged-walk
        seeds: 50
        measure: {{gems: count(create(oGem))}}
        expect: odds(gems > 0) == chance
"""


def command(*words):
    return (subprocess.list2cmdline if sys.platform == "win32" else shlex.join)([sys.executable, *map(str, words)])


def stand_in(*options):
    return command(Path(__file__).with_name("stand_in.py"), *options)


def patched(path, old, new):
    """The folder of a patch that changes the game in one place."""
    text = Path("game", path).read_text()
    assert old in text
    engine.write_atomic(Path("patch", path), text.replace(old, new))
    return "patch"


def scripted(body):
    """A port that is a few lines of Python, given the true trace as `lines` and its output as `out`."""
    head = "import os, subprocess, sys, time\nlines = open('true.jsonl').readlines()\nout = open(sys.argv[-1], 'w')\n"
    Path("scripted.py").write_text(head + body)
    return command("-S", "scripted.py")


def verify(*options, out="out", pictures=False):
    return wikiproof("verify", "tour.md", *OPTIONS, "--out", out, *options, *["--no-pictures"] * (not pictures))


def report(out="out"):
    data = json.loads(Path(out, "report.json").read_text())
    del data["timings"]
    return data


def claims(out="out"):
    return {claim["id"]: claim for claim in report(out)["pages"][0]["claims"]}


def badge(out="out"):
    data = json.loads(Path(out, "badge.json").read_text())
    return data["label"], data["message"], data["color"]
