"""One process, shards and a Dask cluster give one report."""

import json
import os
import shutil
from pathlib import Path

import pytest

from tests.toy import wikiproof
from tests.verifier.port.cave import LEVER, claims, patched, report, scripted, verify

pytestmark = pytest.mark.usefixtures("cave")

LATE = "out.writelines(lines[:62] + [lines[61].replace('\"frame\":61', '\"frame\":62')] + lines[63:])"


def shards(count, *options):
    for number in range(1, count + 1):
        assert verify("--shard", f"{number}/{count}", *options, out=f"s{number}").exit_code == 0
    return [f"s{number}" for number in range(1, count + 1)]


def merge(*arguments):
    return wikiproof("merge", *arguments, "--out", "merged", "--no-pictures")


@pytest.mark.parametrize("count", [2, 7])
def test_shards_give_the_report_of_one_process(count, monkeypatch):
    assert verify().exit_code == 0
    folders = shards(count, "--no-cache")
    monkeypatch.setattr("verifier.runs.live.play", None)  # merging plays nothing
    monkeypatch.setenv("WIKIPROOF_CACHE", "empty")
    assert merge(*reversed(folders)).exit_code == 0
    assert report("merged") == report()
    held = [json.loads(next(Path(name).iterdir()).read_text())["content"]["observed"] for name in folders]
    assert held[0] and held[1] and not held[0].keys() & held[1].keys()


def test_shards_carry_the_ports_evidence():
    options = ["--port", scripted(LATE), "--port-version", "v2"]
    assert verify(*options).exit_code == 1
    folders = shards(2, *options)
    os.remove("scripted.py")
    assert merge(*folders).exit_code == 1
    assert report("merged") == report() and claims()["gate"]["observed"] == 32


def test_files_may_be_elsewhere_when_merging():
    folders = shards(2)
    os.rename("game", "moved")
    os.rename("tour.md", "moved.md")
    assert merge(*folders).exit_code == 2
    assert merge(*folders, "--game", "moved", "--page", "moved.md").exit_code == 0


def test_shards_that_do_not_make_one_whole_are_refused():
    shards(2)
    verify("--shard", "2/3", out="third")
    verify("--shard", "2/2", "--patch", patched(LEVER, "30", "31"), out="other")
    shutil.copytree("s2", "edited")
    file = Path("edited/shard-2-of-2.json")
    file.write_text(file.read_text().replace('"live"', '"port"'))
    assert merge("s1", "s2").exit_code == 0
    for folders, message in [
        (["s1"], "of 2 shards, these are missing: 2"),
        (["s1", "s1", "s2"], "shard 1/2 is given 2 times"),
        (["s1", "third"], "one of 3 shards"),
        (["s1", "other"], "made from another game"),
        (["s1", "edited"], "damaged"),
        (["s1", "tour.md"], "damaged"),
        (["s1", "game"], "no shard here"),
        (["s1", "s2", "--patch", "patch"], "than are here"),
    ]:
        done = merge(*folders)
        assert (done.exit_code, message in done.output, os.listdir("merged")) == (2, True, [])
    replay = Path("port/fidelity/replays/tour.txt")
    replay.write_text(replay.read_text().replace("seed 1", "seed 2"))
    assert "than are here" in merge("s1", "s2").output


def test_a_live_merge_refuses_shards_that_took_recordings():
    assert verify("--record").exit_code == 0
    folders = shards(2)
    assert (merge(*folders).exit_code, report("merged")["subject"]["recorded"]) == (0, True)
    assert merge(*folders, "--live").exit_code == 2


def test_a_shard_that_breaks_leaves_nothing_to_merge():
    shards(1)
    assert verify("--shard", "1/1", "--patch", "absent", out="s1").exit_code == 2
    assert os.listdir("s1") == []


@pytest.mark.parametrize("share", ["0/2", "3/2", "1", "a/b", "1/0", "", "1/99999"])
def test_a_share_must_be_one_of_n(share):
    done = verify("--shard", share)
    assert (done.exit_code, "--shard takes I/N" in done.output) == (2, True)


def test_a_dask_cluster_without_the_game_gives_the_report_of_one_process(tmp_path, monkeypatch):
    distributed = pytest.importorskip("distributed")
    assert verify().exit_code == 0
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).resolve().parents[3]))
    local = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    with (
        distributed.LocalCluster(n_workers=1, threads_per_worker=2, **local) as cluster,
        distributed.Client(cluster, set_as_default=False) as client,
    ):
        client.run(os.chdir, tmp_path)  # where the game's path, which is relative, leads nowhere
        assert verify("--scheduler", cluster.scheduler_address, "--no-cache", out="dask").exit_code == 0
        assert report("dask") == report()
        port = ["--port", scripted(f"open('parent', 'w').write(str(os.getppid())); {LATE}")]
        assert verify(*port).exit_code == 1
        assert verify(*port, "--scheduler", cluster.scheduler_address, out="dask").exit_code == 1
        assert report("dask") == report() and Path("parent").read_text() != str(os.getpid())
        monkeypatch.setattr("verifier.runs.cluster.code_digest", lambda: "another")
        done = verify("--scheduler", cluster.scheduler_address, "--no-cache")
        assert (done.exit_code, "another version of wikiproof" in done.output) == (2, True)


def test_an_address_that_is_none_is_refused():
    pytest.importorskip("distributed")
    done = verify("--scheduler", "nonsense://")
    assert (done.exit_code, "no Dask scheduler" in done.output) == (2, True)
