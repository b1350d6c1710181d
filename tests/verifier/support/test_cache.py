import errno
import multiprocessing

import diskcache
import pytest

import engine.cache
from tests.verifier.support import jobs
from verifier.support.cache import Cache, digest
from verifier.support.workers import run_jobs


def files(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


def test_a_value_comes_back_under_its_key_only(tmp_path):
    cache = Cache(tmp_path / "cache")
    cache.put("../a", {"frames": [1, 2.5, "é"]})
    assert cache.get("../a") == {"frames": [1, 2.5, "é"]}
    assert cache.get("b") is None
    assert files(tmp_path) == files(tmp_path / "cache")


@pytest.mark.parametrize("damage", [lambda data: data[:-1], lambda data: data[:-1] + b"8", lambda data: b""])
def test_a_damaged_entry_is_a_miss_and_is_rebuilt(tmp_path, damage):
    cache = Cache(tmp_path)
    cache.put("a", 209)
    with diskcache.Cache(tmp_path / "store") as store:
        store["a"] = damage(store["a"])
    assert cache.get("a") is None
    cache.put("a", 209)
    assert cache.get("a") == 209


def test_a_damaged_index_is_rebuilt(tmp_path):
    (tmp_path / "store").mkdir()
    (tmp_path / "store/cache.db").write_bytes(b"not a database" * 100)
    cache = Cache(tmp_path)
    assert cache.get("a") is None
    cache.put("a", 209)
    assert cache.get("a") == 209


def test_a_pickled_entry_is_not_loaded(tmp_path, monkeypatch):
    with diskcache.Cache(tmp_path / "store") as store:
        store["a"] = [1]
    monkeypatch.setattr("pickle.load", lambda *_: pytest.fail("it was unpickled"))
    assert Cache(tmp_path).get("a") is None


def test_the_oldest_entries_make_room(tmp_path, monkeypatch):
    monkeypatch.setattr(engine.cache, "MAX_BYTES", 2_000_000)
    cache = Cache(tmp_path)
    for number in range(60):
        cache.put(str(number), "x" * 100_000)
    assert cache.get("0") is None and cache.get("59")
    assert sum(path.stat().st_size for path in tmp_path.rglob("*.val")) <= 2_000_000


def test_a_folder_that_cannot_be_made_is_done_without(tmp_path):
    (tmp_path / "file").touch()
    cache = Cache(tmp_path / "file")
    cache.put("a", 1)
    assert cache.get("a") is None


def test_a_full_disk_keeps_the_old_entry(tmp_path, monkeypatch):
    def fill(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    cache = Cache(tmp_path)
    cache.put("a", 1)
    monkeypatch.setattr(diskcache.Disk, "_write", fill)
    cache.put("a", "x" * 100_000)
    assert cache.get("a") == 1


def test_a_kill_in_mid_write_keeps_the_old_entry(tmp_path):
    Cache(tmp_path).put("key", "old")
    writer = multiprocessing.get_context("spawn").Process(target=jobs.die_in_mid_write, args=(tmp_path,))
    writer.start()
    writer.join()
    assert (writer.exitcode, Cache(tmp_path).get("key")) == (9, "old")
    Cache(tmp_path).put("key", "new")
    assert Cache(tmp_path).get("key") == "new"


def test_two_writers_never_show_a_mixed_entry(tmp_path):
    for _, seen in run_jobs(jobs.write_and_read, [(tmp_path, "a"), (tmp_path, "b")], 2):
        assert seen - {None}
        assert seen <= {"a" * 50_000, "b" * 50_000, None}


def test_a_digest_tells_values_apart_but_not_key_order():
    assert digest({"a": 1, "b": 2}) == digest({"b": 2, "a": 1})
    assert len({digest("ab", "c"), digest("a", "bc"), digest(1), digest("1"), digest(0.0), digest(-0.0)}) == 6
