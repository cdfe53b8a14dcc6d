"""The exhaustive profile, through the command line."""

from pathlib import Path

import pytest
from command_line import conformance, stored_fails, stored_result

pytestmark = pytest.mark.usefixtures("own_project")


def sweep(arguments, exits=0, folder="reports/latest"):
    printed = conformance(f"run --profile exhaustive --out {folder} {arguments}", exits)
    (cell,) = stored_result(folder)["cells"]
    return cell["sweep"], printed


def write_minimum(dtype, x_bits, y_bits):
    """Wrong on one pair."""
    Path("k.py").write_text(
        "import numpy as np\n"
        "def minimum(x, y):\n"
        "    r = np.array(np.minimum(x, y))\n"
        f"    if all(getattr(each, 'dtype', None) == '{dtype}' for each in (x, y)):\n"
        "        bits = f'u{x.itemsize}'\n"
        f"        if (y.view(bits) == {y_bits}).any():\n"
        f"            r[(x.view(bits) == {x_bits}) & (y.view(bits) == {y_bits})] = 0\n"
        "    return r\n"
    )


@pytest.mark.parametrize(
    ("op", "dtype", "total", "undefined"),
    [
        ("minimum", "int8", 1 << 16, 0),
        ("floor_divide", "uint8", 1 << 16, 256),
        ("sqrt", "bfloat16", 1 << 16, 0),
        ("clip_by_value", "int8", 1 << 24, 256 * (256 * 255 // 2)),
    ],
)
def test_every_tuple_is_accounted_for(op, dtype, total, undefined):
    covered, _ = sweep(f"--backend c --op {op} --dtype {dtype} -j 1")
    assert (covered["total"], covered["undefined"], covered["wrong"]) == (total, undefined, 0)
    assert covered["tested"] == total - undefined


def test_one_wrong_pair_of_bytes_is_counted_and_shown():
    write_minimum("uint8", 173, 201)
    covered, _ = sweep("--backend k.py --op minimum --dtype uint8 -j 1", exits=1)
    (finding,) = stored_fails().values()
    assert covered["wrong"] == 1
    assert finding["evidence"]["call"]["operands"] == {"x": "uint8 [173]", "y": "uint8 [201]"}


@pytest.mark.slow
@pytest.mark.sampled
def test_one_wrong_float16_pair_is_found_by_its_shard():
    write_minimum("float16", 0x5A3D, 0x1B47)
    covered, printed = sweep("--backend k.py --op minimum --dtype float16 --shard 2/9", exits=1)
    assert (covered["tested"], covered["wrong"]) == (1 << 29, 1)
    assert "float16 [199.6]" in printed
    assert "float16 [0.003553]" in printed


@pytest.mark.slow
@pytest.mark.sampled
def test_shards_of_a_sweep_merge_into_the_whole():
    for shard in (1, 2):
        sweep(f"--backend c --op minimum --dtype int16 --shard {shard}/2", folder=f"part{shard}")
    conformance("merge part1 part2 --out whole")
    (cell,) = stored_result("whole")["cells"]
    assert cell["sweep"]["tested"] == cell["sweep"]["total"] == 1 << 32
