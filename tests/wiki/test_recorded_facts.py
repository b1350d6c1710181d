"""The facts' recordings are current with the facts' files. If not, run `wikiproof facts all FACT --record`."""

from engine import InputError
from tests.wiki.recorded_facts import measurement_of, recordings
from verifier.claims.facts.recording import FOLDER
from verifier.game.profile import BUNDLED
from verifier.observe.workspace import Options, Workspace

OF_EACH_FACT = 8


def is_current(workspace, recording, result):
    try:
        key = measurement_of(workspace.library, result).experiment.key
    except InputError:
        return False
    return key == result.experiment and recording.observed(key, workspace.identity) is not None


def test_recorded_results_are_of_the_experiments_that_the_files_give(no_game):
    workspace = Workspace(Options())
    found = recordings(workspace.library)
    assert {one.fact for one in found} == {path.stem for path in (BUNDLED / "claims" / FOLDER).glob("*.json")}
    outdated = {
        recording.fact: result.name
        for recording in found
        for result in sorted(recording.results, key=lambda one: one.experiment)[:OF_EACH_FACT]
        if not is_current(workspace, recording, result)
    }
    assert outdated == {}
