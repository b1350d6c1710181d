"""The real runner's command and the header of its trace."""

import json
import os
from pathlib import Path

import pytest

from engine import InputError, read_trace
from tests.verifier.port.cave import badge, claims, stand_in, verify

pytestmark = pytest.mark.usefixtures("cave")


@pytest.mark.parametrize("rules", [None, {}, {"objects": [], "ignore_fields": []}])
def test_a_runner_with_its_own_assets_and_a_header_agrees(cave, monkeypatch, rules):
    monkeypatch.setenv("WIKIPROOF_GAME", "absent")
    assert (
        verify("--port", stand_in("--assets", "game", "--filter", json.dumps(rules)), "--port-version", "v2").exit_code
        == 0
    )
    assert badge()[0] == "verified against v2"
    assert not os.listdir(cave / "../temp")  # the host folder has gone too


@pytest.mark.parametrize("key", ["objects", "ignore_objects", "fields", "ignore_fields"])
def test_a_filtered_trace_verifies_nothing(key):
    assert verify("--port", stand_in("--filter", json.dumps({key: ["depth"]})), "--port-version", "v2").exit_code == 1
    assert "v2 not compared" in badge()[1]
    assert f'has a filter ({key}: ["depth"])' in claims()["gate"]["reason"]


def test_missing_assets_are_named():
    assert verify("--port", stand_in("--assets", "absent")).exit_code == 1
    assert "exited with 2 (bad usage, or a file" in claims()["gate"]["reason"]


@pytest.mark.parametrize(
    ("text", "message"),
    [('{"format":"t","version":2}\n', ":1: the trace is of version 2"), ('{"frame":0}\n{"format":"t"}\n', ":2: each")],
)
def test_a_header_of_another_version_or_in_another_place_is_refused(text, message):
    Path("a.jsonl").write_text(text)
    with pytest.raises(InputError, match=message):
        list(read_trace(Path("a.jsonl")))
