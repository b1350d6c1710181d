"""Claim files as people save them, damaged ones, and runs that are cut short."""

import random
import re
from contextlib import suppress

import pytest

from engine import InputError
from verifier.observe.observer import Observer
from verifier.observe.workspace import Options, Workspace
from verifier.pipeline.verification import Verification

SAVED = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Windows-1252": lambda text: (text + "# café\n").encode("cp1252"),
    "tabs": lambda text: re.sub(r"(?m)^ {8}", "\t", text).encode(),
    "trailing spaces, no final newline": lambda text: text.replace("\n", "  \n").rstrip().encode(),
    "curly quotes": lambda text: re.sub(r'"([^"]*)"', r"“\1”", text).encode(),
    "non-breaking spaces": lambda text: text.replace(": ", ":\xa0").encode(),
    "letter case": lambda text: (
        re.sub(r"\b(sentences?|claims|scene|steps|hold):", lambda m: m[0].upper(), text)
        .replace("right", "Right")
        .encode()
    ),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_files_as_people_save_them_give_the_same_verdicts(cave, save):
    clean = cave.verify().claims
    for path in (cave.claims, cave.folder / "replays/cave.yaml"):
        path.write_bytes(save(path.read_text("utf-8")))
    assert cave.verify().claims == clean
    cave.edit("lantern-cave.md", "is worth", "pays")
    assert cave.accept().exit_code == 0
    assert cave.verify().statuses[2] == "pass"


def inputs(cave):
    return Workspace(Options(game=cave.folder / "game", checkout=cave.folder / "port", jobs=1))


@pytest.mark.parametrize("name", ["claims/lantern-cave.yaml", "replays/cave.yaml", "claims/recorded/lantern-cave.json"])
def test_a_mangled_file_is_judged_or_refused(cave, name):
    cave.verify("--record")
    path, draw = cave.folder / name, random.Random(name)
    words = re.findall(r"\w+|\s+|.", path.read_text("utf-8"))
    odd = ["0", "-1", "1e999", "none", "null", "[]", "{}", '""', "(", ")", "()", ",", "odds", "first", "all", "é"]
    judged = 0
    for _ in range(120):
        changed = list(words)
        changed[draw.choice([n for n, word in enumerate(words) if word.strip()])] = draw.choice([*odd, *words[::9]])
        path.write_text("".join(changed), "utf-8")
        with suppress(InputError):
            judged += bool(Verification.of(inputs(cave), ["lantern-cave.md"]).report().verdicts)
    assert 0 < judged < 120


def test_the_next_run_goes_on_from_what_was_finished(cave):
    played = []

    def runner(player, jobs):
        for index, job in enumerate(jobs):
            if len(played) == 2:
                played.append("Ctrl-C")
                raise KeyboardInterrupt
            played.append(tuple(member.key for task in job for member in task.members))
            yield index, player(job)

    verification = Verification.of(inputs(cave), ["lantern-cave.md"])
    with pytest.raises(KeyboardInterrupt):
        verification.observe(Observer(verification.workspace, runner))
    report = verification.judge(verification.observe(Observer(verification.workspace, runner)))
    assert report.exit_status() == 0
    assert len(played) == len(set(played)) > 3
