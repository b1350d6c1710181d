"""A small game of our own, with facts and scenes, in a folder where commands can be run."""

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
    # A profile of an earlier release names a `vocabulary`, which is no longer read.
    "claims/profile.yaml": "{name: Reef, version: '1', rolls: [dice], vocabulary: words.yaml}",
    "claims/words.yaml": "generator: scripts/makeFloor.gml",
    "claims/wording/words.yaml": """
        same: [[has, have, hp], [worth, get]]
        constants: [set]
        qualifiers: [up to, more]
        denials: [not]
        conditions: [in, at, for, when, to]
        neutral: [a, the, it, its, is, you, and]
    """,
    "claims/facts/reef.yaml": """
        format: 2
        things:
          crab: {name: Crab, objects: oCrab}
          wasp: {name: Wasp, objects: oWasp}
          pearl: {name: Pearl, objects: oPearl}
        facts:
          health:
            about: its hit points
            for: [crab]
            scene: bare
            steps: [do: "instance_create(60, 0, $object)", wait: 2, start, wait: 5]
            measure: {points: "total($object, health_left)"}
            results: {points: {unit: hit points, says: "$a has {}.", words: [has]}}
          worth:
            about: what it pays
            for: [pearl]
            parameters: {area: {choices: {shallows: in the Shallows, depths: in the Depths}, default: shallows}}
            scene: bare
            steps: [do: "instance_create(0, 0, $object)", start, wait: 2]
            variants: [{when: {area: depths}, with: {level: 3}}]
            measure: {gained: change(global.coins)}
            results: {gained: {unit: dollars, says: "$a brings {} $area_words.", words: [worth]}}
          speed:
            about: how fast it flies
            for: [wasp]
            scene: bare
            steps: [do: "instance_create(60, 0, $object)", wait: 2, start, wait: 5]
            measure: {set: "total($object, dx)", pace: "change(total($object, x)) / 5"}
            results:
              set: {unit: pixels a step, says: "The speed of $a is set to {}.", words: [set], in-play: pace}
              pace: {unit: pixels a step, says: "$a flies at {}.", words: [flies]}
        stats: {"*.hp": health.points}
    """,
    "replays/reef.yaml": """
        scenes:
          bare:
            with: {level: 1, fog: false, ghosts: false}
            steps: [do: global.floor = level; global.foggy = fog; global.haunted = ghosts, reseed, start]
          floor: {scene: bare, steps: [{hold: enter, wait: 1}]}
          plain: {steps: [{hold: enter, wait: 1}]}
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
