from pathlib import Path

import pytest
from sample_results import differs, fail, result

from conformance.errors import ConformanceError
from conformance.result.merge import merge_shards
from conformance.result.model import Fixed


def shard(number, count=2, findings=(), **run):
    part = result(findings, probed=True)
    backend = part.backends[(number - 1) % 4].label
    part.cells = [cell for cell in part.cells if cell.backend == backend]
    part.probes = [table for table in part.probes if table.backend == backend]
    command = f"conformance run --shard {number}/{count} --seed 0"
    part.run = part.run.model_copy(update={"shard": (number, count), "command": command, **run})
    return Path(f"shard-{number}"), part


def merged(*shards):
    return merge_shards(shards, lambda tables: [differs("maximum", sorted({table.backend for table in tables}))])


def test_differences_are_found_anew_and_a_fail_in_any_shard_is_not_fixed():
    one, two = shard(1, findings=[differs()]), shard(2, findings=[fail()])
    one[1].fixed = two[1].fixed = [Fixed(id=id, op="minimum", backend="numpy", summary="") for id in ("a1b2c3d4", "b2")]
    one[1].backends[1].versions = {}
    whole = merged(two, one)
    assert whole.findings == [fail(), differs("maximum", ["c", "numpy"])]
    assert [each.id for each in whole.fixed] == ["b2"]
    assert (whole.run.shard, whole.run.command, whole.exit_code) == (None, "conformance run --seed 0", 1)
    assert whole.backends == result().backends


def test_an_interrupted_shard_makes_the_whole_incomplete():
    one = shard(1)
    one[1].incomplete = True
    assert merged(one, shard(2)).exit_code == 2


def upgraded():
    folder, part = shard(2)
    part.backends[0].versions = {"lib": "2.0"}
    return folder, part


@pytest.mark.parametrize(
    ("shards", "message"),
    [
        ([shard(1, 3), shard(3, 3)], "missing shard 2/3$"),
        ([shard(1, 10**12)], "and more"),
        ([shard(1), shard(1), shard(2)], "shard 1/2 is repeated"),
        ([shard(1), shard(2, 3)], "the number of shards"),
        ([shard(1), shard(2, seed=5)], "the seed: 0 in shard-1 and 5 in shard-2"),
        ([shard(1), shard(2, profile="deep")], "the profile"),
        ([shard(1), shard(2, ops=["minimum"])], "the ops"),
        ([shard(1), upgraded()], "c's versions"),
        ([shard(1, shard=None)], "not a shard"),
    ],
)
def test_only_all_the_shards_of_one_run_merge(shards, message):
    with pytest.raises(ConformanceError, match=message):
        merged(*shards)


def test_shards_from_different_vector_units_merge():
    shards = [shard(1, vector_unit="AVX2"), shard(2, vector_unit="AVX-512")]
    for _, part in shards:
        part.backends[0].flags = {"kernels": part.run.vector_unit}
    whole = merged(*shards)
    assert whole.run.vector_unit == whole.backends[0].flags["kernels"] == "AVX2; AVX-512"
