"""The bundled claims and facts, played on the real game.

Playing all that is recorded takes longer than CI may, so a sample of a fixed size is played. To play all, run
`wikiproof verify --live --record` on each page and `wikiproof facts all --record`: no value should change.
"""

from itertools import chain, islice, zip_longest

from click.testing import CliRunner

from engine import read_project
from tests.wiki.recorded_facts import measurement_of, recordings
from verifier.cli import main
from verifier.observe.observer import Observer, Request
from verifier.observe.workspace import Options, Workspace
from verifier.pipeline.verification import Verification

OF_PAGES = 16
OF_FACTS = 50
MOST_FRAMES = 1_000


def sample(groups, size):
    """Takes from each group in turn. A group maps keys, which are digests and so in no order, to what was recorded."""
    cheap = [[group[key] for key in sorted(group) if frames(group[key][1]) <= MOST_FRAMES] for group in groups]
    return list(islice(filter(None, chain.from_iterable(zip_longest(*cheap))), size))


def frames(observation):
    return sum(row.runs * row.frame for row in observation.rows)


def play(real_game, shared, experiments):
    workspace = Workspace(Options(game=real_game, checkout=shared / "port", no_cache=True, jobs=1))
    observed = Observer(workspace).observe([Request(experiment) for experiment in experiments])
    assert {one.evidence for one in observed} == {"live"}
    return observed


def differences(live, recorded, replay):
    """A fact's recording, and a page's copy of it, give the carrying lines as those that ran."""
    parts = ["rows", "rooms", "broke", "carriers", *(["ran"] if recorded.ran != recorded.carriers else [])]
    observation = live.observation if recorded.scope is None else live.observation.within(recorded.scope)
    yield from (part for part in parts if getattr(observation, part) != getattr(recorded, part))
    if live.replay_window != replay:
        yield "replay"


def test_playing_again_gives_the_pages_recordings(real_game, shared, no_game):
    """If it fails after a change made on purpose, run `wikiproof verify --live --record` on each wording in turn."""
    groups = []
    for bound in Verification.of(Workspace(Options())).pages:
        experiments = {request.experiment.key: request.experiment for request in bound.requests()}
        recorded = bound.recording.observations
        # A cited replay that the checkout lacks has no story to record.
        kept = {key: one for key, one in experiments.items() if key in recorded or not one.story}
        groups.append({key: (experiment, *recorded[key], bound.page.slug) for key, experiment in kept.items()})
    chosen = sample(groups, OF_PAGES)
    assert len(chosen) == OF_PAGES
    played = play(real_game, shared, [experiment for experiment, *_ in chosen])
    found = [
        f"{slug} {experiment.key}: {part}"
        for (experiment, recorded, replay, slug), live in zip(chosen, played, strict=True)
        for part in differences(live, recorded, replay)
    ]
    assert found == []


def test_playing_again_gives_the_facts_recordings(real_game, shared, no_game):
    """If it fails after a change made on purpose, run `wikiproof facts all FACT --record`."""
    library = Workspace(Options()).library
    groups = [{one.experiment: (one, one.observation) for one in found.results} for found in recordings(library)]
    chosen = [result for result, _ in sample(groups, OF_FACTS)]
    assert len(chosen) == OF_FACTS
    played = play(real_game, shared, [measurement_of(library, result).experiment for result in chosen])
    found = [
        f"{result.name}: {part}"
        for result, live in zip(chosen, played, strict=True)
        for part in differences(live, result.observation, result.replay)
    ]
    assert found == []


def test_another_value_in_the_source_fails_the_idols_footnote(real_game, shared, no_game, tmp_path):
    path = "objects/oGoldIdol/create.gml"
    (tmp_path / "patch" / path).parent.mkdir(parents=True)
    (tmp_path / "patch" / path).write_text(read_project(real_game).source(path).replace("5000", "4000"), "utf-8")
    page = shared / "wiki/golden-idol.txt"
    result = CliRunner().invoke(main, ["check", str(page), "2", "--game", str(real_game), "--patch", "patch"])
    assert result.exit_code == 1
    assert all(words in result.output for words in ("footnote 2: fail", "the game gave 4000", "(modified)"))
