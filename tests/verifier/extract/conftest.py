"""A small game of our own, with a vocabulary and scenes, in a folder where commands can be run."""

import json
import textwrap

import pytest
from click.testing import CliRunner

from verifier.cli import main

CODE = {
    "oHero/create": """
        global.coins = 0; global.lives = 5; global.torches = 2; global.note = ""; global.second = "";
        global.floor = 1; global.foggy = false; global.haunted = false; shielded = 0;
    """,
    "oHero/step": "if (shielded > 0) shielded -= 1;",
    "oHero/keypress_enter": "makeFloor();",
    "oHero/alarm_0": """
        if (global.foggy)
        {
            global.note = "FOG ROLLS IN.";
            global.second = "STAY CLOSE.";
            alarm[1] = 50;
        }
        else if (global.haunted) global.note = "SOMETHING MOANS.";
    """,
    "oHero/alarm_1": 'if (global.haunted) global.note = "SOMETHING MOANS.";',
    "dice": "return floor(random(argument1 - argument0 + 1)) + argument0;",
    "makeFloor": """
        if (dice(1, 6) == 1) instance_create(200, 0, oPearl);
        else if (dice(1, 4) == 1) instance_create(200, 0, oBlackPearl);
        else if (dice(1, global.floor + 2) == 1) instance_create(200, 0, oUrn);
        if (global.foggy or global.haunted) with (oHero) alarm[0] = 5;
        global.zone = global.floor > 2;
    """,
    "oPearl/create": "worth = 40;",
    "oBlackPearl/create": "worth = 90;",
    "oPearl/collision_oHero": "global.coins += worth * (1 + (global.floor > 2)); instance_destroy();",
    "oTorch/collision_oHero": "global.torches += 3; instance_destroy();",
    "oCrab/create": "health_left = 7; dx = 0; awake = false;",
    "oCrab/step": """
        x += dx;
        if (point_distance(x, y, oHero.x, oHero.y) < 70) awake = true;
        if (awake) dx = 2;
    """,
    "oCrab/collision_oHero": """
        if (other.shielded == 0)
        {
            global.lives -= 2;
            other.shielded = 15;
        }
    """,
    "oWasp/create": "dx = 0;",
    "oWasp/step": "x += 2 * dx;\ndx = 3;",
    "oUrn/collision_oHero": """
        repeat (dice(2, 4)) instance_create(200, 0, oPearl);
        repeat (3) instance_create(200, 0, oTorch);
        instance_destroy();
    """,
    "oWhip/collision_oCrab": "other.health_left -= 4;\ninstance_destroy();",
}

FILES = {
    "claims/profile.yaml": "{name: Reef, version: '1', rolls: [dice], vocabulary: words.yaml}",
    "claims/words.yaml": """
        generator: scripts/makeFloor.gml
        variables:
          {message: [global.note, global.second], level: global.floor, money: global.coins, life: global.lives,
           health: health_left, worth: worth, across: dx, down: dy}
        stocks: {torch: global.torches}
        scenes: {level: floor, arena: bare, make: made, touch: touched, take: [touched], near: [beside]}
        settings:
          shallows: {area: true, words: [Shallows], holds: global.zone == 0, levels: [1, 2]}
          depths: {area: true, words: [Depths], holds: global.zone == 1, levels: [3, 4]}
          foggy: {words: [foggy], holds: global.foggy, with: {fog: true}}
          haunted: {words: [haunted], holds: global.haunted, with: {ghosts: true}}
        attacks: [{words: [whip], play: whipped}]
        present: [oHero]
    """,
    "replays/reef.yaml": """
        scenes:
          bare:
            with: {level: 1, fog: false, ghosts: false}
            steps: [do: global.floor = level; global.foggy = fog; global.haunted = ghosts, reseed, start]
          floor: {scene: bare, steps: [{hold: enter, wait: 1}]}
          plain: {steps: [{hold: enter, wait: 1}]}
          made: {steps: [start, do: "thing = instance_create(60, 0, kind)"]}
          touched: {steps: [do: "thing = instance_create(0, 0, kind)", start]}
          beside: {steps: [do: "thing = instance_create(gap, 0, kind)", start]}
          whipped: {steps: [do: "thing = instance_create(200, 0, kind); instance_create(200, 0, oWhip)", start]}
    """,
}


class Reef:
    def __init__(self, folder, game):
        self.folder, self.game = folder, game

    def write(self, path, text):
        (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / path).write_text(textwrap.dedent(text).lstrip("\n"), "utf-8")

    def read(self, path):
        return (self.folder / path).read_text("utf-8")

    def edit(self, path, old, new):
        assert old in self.read(path)
        (self.folder / path).write_text(self.read(path).replace(old, new, 1), "utf-8")

    def run(self, *arguments):
        words = [*map(str, arguments), "--jobs", "1", *["--game", str(self.game)] * bool(self.game)]
        return CliRunner().invoke(main, words, catch_exceptions=False)

    def cite(self, lines, sentence):
        return self.run("check", "--cite", lines, sentence)

    def claims(self, page):
        """The page's verdicts by id, from `verify`."""
        self.run("verify", page)
        return {one["id"]: one for one in json.loads(self.read("wikiproof-report/report.json"))["pages"][0]["claims"]}


@pytest.fixture
def reef(make_project, tmp_path, monkeypatch):
    code = {path: textwrap.dedent(text).strip() + "\n" for path, text in CODE.items()}
    objects = {path.split("/")[0]: {"sprite": "sBox"} for path in code if "/" in path}
    objects["oBlackPearl"]["parent"] = "oPearl"
    made = Reef(tmp_path, make_project(code, sprites={"sBox": {"size": [8, 8]}}, objects=objects))
    for path, text in FILES.items():
        made.write(path, text)
    monkeypatch.setenv("WIKIPROOF_CACHE", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    return made
