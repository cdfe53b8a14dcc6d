"""What the generator promises."""

import hashlib
import itertools
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from command_line import conformance, stored_result

from conformance.backend.manifest import Claims, Cost
from conformance.generate.budget import Budget
from conformance.generate.domain import Domain
from conformance.generate.profiles import PROFILES
from conformance.generate.sources import all_cases
from conformance.model.layout import KINDS
from conformance.reference.expectation import Reference
from conformance.spec.catalog import Catalog
from conformance.spec.dialect import load_dialect


def cases_of(op, dtypes, seed=0, **claims):
    reference = Reference(Catalog(()).spec(op), load_dialect("array-api"))
    domain = Domain(reference, Claims(**claims), Budget(Cost()), dtypes)
    return domain, [case for _, case in all_cases(domain, [], PROFILES["default"], seed)]


def digest(seed):
    hashed = hashlib.sha256()
    for case in cases_of("minimum", ["float32"], seed)[1]:
        for each in case.operands:
            hashed.update(f"{each.form}{each.shape}{each.layout}".encode() + each.data.tobytes())
    return hashed.hexdigest()


@pytest.mark.slow
def test_a_seed_fixes_the_cases_whatever_else_is_imported(tmp_path):
    """Hypothesis would mix in the constants of local modules."""
    (tmp_path / "constants.py").write_text(f"NUMBERS = {[*range(101, 300), *np.arange(0.5, 99).tolist()]}")
    script = f"import constants, runpy; print(runpy.run_path({__file__!r})['digest'](7))"
    paths = f"import sys; sys.path.append({str(Path(__file__).parents[1])!r}); "
    done = subprocess.run([sys.executable, "-c", paths + script], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.strip() == digest(7) != digest(8), done.stderr


def test_every_sort_of_structure_is_reached():
    _, cases = cases_of("clip_by_value", ["int16"])
    operands = [each for case in cases for each in case.operands]
    assert {len(each.shape) for each in operands} == set(range(9))
    assert {kind for each in operands for kind in each.layout.kinds} == set(KINDS)
    assert {each.form for each in operands} == {"tensor", "scalar", "omitted"}
    assert {each.size for each in operands} >= {*range(70), 4096, 4097, 65_536, 65_537}
    assert max(each.size for each in operands) > 10**6
    assert {each.dtype.name for each in operands if each.is_tensor} == set(Claims().dtypes)


def test_every_pair_of_edges_comes_in_the_body_and_in_the_tail():
    domain, cases = cases_of("minimum", ["int8"])
    body, tail = set(), set()
    for x, y in (case.operands for case in cases):
        if len(x.shape) == 1 and x.shape == y.shape and x.dtype is y.dtype and 64 <= x.size < 4096:
            for seen, places in ((body, slice(x.size // 64 * 64)), (tail, slice(x.size // 4 * 4, None))):
                seen.update(zip(x.data[:, places].ravel().tolist(), y.data[:, places].ravel().tolist(), strict=True))
    edges = domain.edges(domain.dtypes[0]).tolist()
    assert body & tail >= set(itertools.product(edges, edges))


@pytest.mark.parametrize("op", ["minimum", "clip_by_value", "where", "cast", "argmin"])
def test_nothing_unclaimed_is_generated(op):
    claims = {"broadcast": "none", "layouts": [], "forms": ["tensor"], "min_length": 8, "length_multiple": 4}
    domain, cases = cases_of(op, ["float32"], max_rank=2, mixed_dtypes=False, **claims)
    assert len(cases) > 30
    assert all(map(domain.admits, cases))


def test_the_totals_count_no_call_that_was_not_made(own_project):
    Path("k.py").write_text(
        "import numpy as np\nlog = open('calls', 'ab', 0)\n"
        "def minimum(x, y):\n    log.write(b'.')\n    return np.minimum(x, y)\n"
    )
    conformance("run --backend k.py --op minimum --dtype int8 -j 1")
    totals = stored_result()["totals"]
    assert 1000 < totals["calls"] <= Path("calls").stat().st_size
    assert totals["calls"] == sum(cell["calls"] for cell in stored_result()["cells"])


@pytest.mark.parametrize(("dtype", "least"), [("int8", 256), ("float16", 65_536), ("float32", 900_000)])
def test_a_cell_sees_many_values_and_says_how_many(dtype, least, own_project):
    _, cases = cases_of("negative", [dtype])
    values = np.concatenate([case.operands[0].data for case in cases], axis=None)
    distinct = len(np.unique(values.view(f"u{values.itemsize}")))
    Path("k.py").write_text("from numpy import negative\n")
    conformance(f"run --backend k.py --op negative --dtype {dtype} -j 1")
    (cell,) = stored_result()["cells"]
    assert cell["distinct_values"] == pytest.approx(distinct, rel=0.01)
    assert distinct >= least
    assert cell["signatures"] > 150


def test_a_pass_on_few_signatures_says_so(own_project):
    Path("k.py").write_text("from numpy import negative\n")
    claims = "{min_rank: 1, max_rank: 1, min_length: 8, max_length: 8, layouts: []}"
    Path("backend.yaml").write_text(f"adapter: k.py\nclaims: {claims}\n")
    assert "pass 1/1 on 1 signature" in conformance("run --backend . --op negative --dtype int8 -j 1")


@pytest.mark.slow
@pytest.mark.sampled
@pytest.mark.parametrize("profile", ["quick", "default"])
@pytest.mark.parametrize("op", ["minimum", "clip_by_value"])
def test_hypothesis_draws_most_structures(op, profile):
    domain, structures = cases_of(op, [])[0], {True: set(), False: set()}
    domain.dtypes = domain.claimed
    for source, case in all_cases(domain, [], PROFILES[profile], 0):
        structures["hypothesis" in source].add(tuple((each.form, each.shape, each.layout) for each in case.operands))
    assert len(structures[True]) > len(structures[False])


def test_a_reciprocal_is_told_from_a_division_inside_a_rounding(own_project):
    Path("op.yaml").write_text("""
op: quantise
operands:
  x: {dtypes: float32}
  scale: {dtypes: float32, range: [0.5, 100]}
shape: broadcast(x, scale)
dtype: int8
value: saturate(round_even(x / scale) + 3)
special: [{rule: nan, when: isnan(x / scale), default: open}]
""")
    source = "import numpy as np\nquantise = lambda x, scale: np.clip(np.rint({}) + 3, -128, 127).astype('i1')"
    for formula, exits in (("x / scale", 0), ("x * (1 / scale)", 1)):
        Path("k.py").write_text(source.format(formula))
        conformance("run --spec op.yaml --backend k.py --op quantise -j 1", exits)
