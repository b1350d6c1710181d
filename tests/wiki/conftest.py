"""The bundled claims on the real wiki's pages. Most tests judge them from the recordings, and so need no game."""

import json

import pytest
from click.testing import CliRunner

from verifier.cli import main


@pytest.fixture
def no_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WIKIPROOF_CONFIG", str(tmp_path / "config"))
    monkeypatch.delenv("WIKIPROOF_GAME", raising=False)


@pytest.fixture
def verify(no_game, tmp_path):
    """Runs `wikiproof verify`. The result has `pages` by slug, each with `notes` by number and `claims` by id."""

    def run(*arguments):
        result = CliRunner().invoke(main, ["verify", *map(str, arguments)], catch_exceptions=False)
        assert result.exit_code in (0, 1), result.stderr
        report = json.loads((tmp_path / "wikiproof-report/report.json").read_text("utf-8"))
        result.pages = {
            page["slug"]: {
                "notes": {note["number"]: note["status"] for note in page["footnotes"]},
                "claims": {claim["id"]: claim for claim in page["claims"]},
            }
            for page in report["pages"]
        }
        return result

    return run
