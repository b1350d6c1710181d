import gzip
import json
from copy import deepcopy
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine import InputError, first_difference, read_fingerprint, read_trace, write_trace
from engine.trace.hashing import hash_batch, hash_bytes
from tests.mangling import mangled
from tests.toy import wikiproof

SEEDED = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
LINE = '{"frame":%d,"instances":[{"id":7,"x":1.5,"vars":{"a":"]},"}},{"id":8,"x":%d}],"globals":{"g":{"0":1}}}\n'
TRACE = LINE % (0, 1) + LINE % (1, 1) + LINE % (2, 12)
FINGERPRINT = json.dumps({"frames": 1, "trace": "a" * 16, "host": "b" * 16, "checkpoints": [[0, "rA", "c" * 16]]})


@pytest.fixture
def trace(toy):
    Path("a.txt").write_text("frames 6\n1 hold C 1\n2 hold right 2\n3 hold Z 1")
    assert wikiproof("replay", "a.txt", "--trace", "a.jsonl", "--fields").exit_code == 0
    return [json.loads(line) for line in Path("a.jsonl").read_text().splitlines()]


def test_the_hash_gives_its_published_values():
    assert (hash_bytes(b""), hash_bytes(b"spelunky")) == (0xF4A9E55670E191BB, 0xB42D3D893CBED43F)


@settings(SEEDED, max_examples=25)
@given(st.lists(st.lists(st.builds(bytes.__mul__, st.binary(max_size=33), st.sampled_from([1, 128, 300])), max_size=3)))
def test_a_batch_hashes_as_its_inputs_do_alone(inputs):
    assert hash_batch(inputs) == [hash_bytes(b"".join(pieces)) for pieces in inputs]


def test_a_trace_follows_the_run(trace):
    assert [line["frame"] for line in trace] == list(range(6))
    assert [line["instances"][0]["x"] for line in trace] == [0, 0, 2, 4, 4, 4]
    assert [(line["instance_count"], len(line["deactivated"])) for line in trace[:4]] == [
        (1, 0),
        (2, 0),
        (2, 0),
        (1, 1),
    ]
    assert trace[1]["instances"][0]["vars"] == {"item": trace[1]["instances"][1]["id"]}
    assert trace[1]["globals"]["grid"] == {"64001": 7}


def test_a_zero_that_only_changes_its_sign_is_noticed(toy):
    Path("a.txt").write_text("frames 3\n1 hold M 1")
    wikiproof("replay", "a.txt", "--trace", "a.jsonl", "--fields")
    lines = [(line["instances"][0]["vars"]["item"], line["globals"]["coins"]) for line in read_trace(Path("a.jsonl"))]
    assert repr(lines) == "[(0.0, 0.0), (-0.0, -0.0), (-0.0, -0.0)]"


def test_a_trace_reads_back_plain_or_gzipped(trace):
    wikiproof("replay", "a.txt", "--trace", "a.jsonl.gz", "--fields")
    assert gzip.decompress(Path("a.jsonl.gz").read_bytes()) == Path("a.jsonl").read_bytes()
    assert list(read_trace(Path("a.jsonl"))) == list(read_trace(Path("a.jsonl.gz"))) == trace


def test_variables_are_left_out_without_fields(trace):
    wikiproof("replay", "a.txt", "--trace", "bare.jsonl")
    assert first_difference(trace, read_trace(Path("bare.jsonl")), fields=False) is None
    assert first_difference(trace, read_trace(Path("bare.jsonl"))).field.endswith(".vars")


@pytest.mark.parametrize(
    ("change", "field"),
    [
        (lambda line: line.update(seed=1), "seed"),
        (lambda line: line["instances"][0].update(x=5), "oHero#100001.x"),
        (lambda line: line["instances"][0]["alarms"].update({"2": 9}), "oHero#100001.alarm[2]"),
        (lambda line: line["instances"][0]["vars"].clear(), "oHero#100001.item"),
        (lambda line: line["deactivated"].clear(), "deactivated"),
        (lambda line: line["globals"]["grid"].update({"64001": 8}), "global.grid[64001]"),
        (lambda line: line.pop("globals"), "globals"),
        (lambda line: line.clear(), "frame"),
    ],
)
def test_a_comparison_names_the_first_frame_and_field(trace, change, field):
    other = deepcopy(trace)
    change(other[4])
    other[5]["room"] = 9
    assert first_difference(trace, other)[:2] == (4, field)


def test_a_trace_that_stops_early_differs(trace):
    assert first_difference(trace, trace[:3])[:2] == first_difference(trace[:3], trace)[:2] == (3, "frame")


def test_an_interrupted_trace_leaves_the_old_file(tmp_path):
    (path := tmp_path / "a.jsonl").write_text("old")
    with pytest.raises(KeyboardInterrupt), write_trace(path) as write:
        write({"frame": 0})
        raise KeyboardInterrupt
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (TRACE.encode()[:-9], ":3: not a line of JSON"),
        (gzip.compress(TRACE.encode())[:-20], "cut short"),
        (b"[1]\n", ":1: each line"),
        (b"[" * 100_000, "nested too deeply"),
        (b"\n" * 2000, "blank lines"),
        (b"\xff\xfe", "UTF-8"),
    ],
    ids=range(6),
)
def test_a_bad_trace_is_refused(tmp_path, data, cause):
    (tmp_path / "a").write_bytes(data)
    with pytest.raises(InputError, match=cause):
        list(read_trace(tmp_path / "a"))


@settings(SEEDED, max_examples=300)
@given(text=mangled(TRACE))
def test_a_mangled_trace_is_refused_or_read_as_json_reads_it(tmp_path, text):
    (tmp_path / "a").write_bytes(text.encode())
    try:
        lines = list(read_trace(tmp_path / "a"))
    except InputError:
        return
    assert lines == [json.loads(line.strip("\ufeff").strip()) for line in text.split("\n") if line.strip()]
    first_difference(lines, lines)


@settings(SEEDED, max_examples=100)
@given(text=mangled(FINGERPRINT))
def test_a_mangled_fingerprint_is_refused_or_sound(tmp_path, text):
    (tmp_path / "a").write_bytes(text.encode())
    try:
        assert read_fingerprint(tmp_path / "a").checkpoints[0].frame == 0
    except InputError as error:
        assert error.problems[0].startswith(str(tmp_path))
