"""Fixtures for the things that a machine may lack: the real game and the shared material."""

from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    if not (SHARED / "port").is_dir():
        pytest.skip("needs the wiki's pages and the port's replays in ../shared")
    return SHARED
