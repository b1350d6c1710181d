"""Words for behaviour, measured on a release's trace."""

from pathlib import Path

import pytest

from tests.verifier.port.cave import LEVER, claims, patched, stand_in, verify


@pytest.mark.parametrize(("fuse", "status", "observed"), [("30", "pass", 31), ("31", "fail", 32)])
def test_words_are_measured_on_the_ports_frames(cave, fuse, status, observed):
    path, old = Path("claims/tour.yaml"), """steps(when(global.notice != ""), destroy(oGate))"""
    new = "steps(when(global.notice != was(global.notice)), when(goes(oGate))) * moves(oMiner, right)"
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    verify("--port", stand_in("--patch", patched(LEVER, "30", fuse)))
    gate = claims()["gate"]
    assert (gate["status"], gate["evidence"], gate["observed"]) == (status, "port", observed)
