"""Nothing goes untested in silence, and a chosen subset can still be run."""

import shutil
from pathlib import Path

import pytest
from command_line import conformance, stored_result

pytestmark = pytest.mark.usefixtures("own_project")

BASELINE = Path("reports/known-findings.yaml")
SPEC = """\
op: doubled
summary: Twice x.
operands:
  x: {dtypes: [int32, float32]}
shape: x
dtype: x
value: x + x
examples:
  - {x: "int32 [1]", result: "int32 [2]"}
"""
SOUND = "from numpy import maximum, minimum\n\ndef doubled(x):\n    return x + x\n"
SETTINGS = '[tool.conformance]\ndtypes = ["int32", "float32"]\nprofile = "quick"\njobs = 1\n'


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)


def edit(name, old, new):
    assert old in Path(name).read_text()
    write(name, Path(name).read_text().replace(old, new))


def run(more="", *, exits, backend="mine"):
    return " ".join(conformance(f"run --backend {backend} --spec ops {more}", exits).split())


@pytest.fixture(scope="module")
def covered(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("covered"))
        write("pyproject.toml", SETTINGS)
        write("ops/doubled.yaml", SPEC)
        write("mine/adapter.py", SOUND)
        write("mine/backend.yaml", "adapter: adapter.py\n")
        run(exits=0)
        conformance("accept --coverage")
        return Path.cwd()


@pytest.fixture
def project(covered):
    shutil.copytree(covered, ".", dirs_exist_ok=True)


@pytest.mark.slow
@pytest.mark.sampled
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("only: [minimum, doubled]", "`only` leaves it out"),
        ("claims: {max_rank: 0}", "ranks above 0"),
        ("claims: {layouts: [offset]}", "transposed layouts"),
        ("claims: {forms: tensor}", "x as scalar"),
        ("claims: {max_length: 100, broadcast: rank0, mixed_dtypes: false}", "mixed dtypes"),
        ("claims: {dtypes: int32}", "float32"),
        ("dialect: {rules: {nan: open}}", "the rule `nan`"),
    ],
)
def test_a_manifest_that_tests_less_is_red(project, line, cause):
    write("mine/backend.yaml", f"adapter: adapter.py\n{line}\n")
    assert cause in run(exits=1)
    conformance("accept --coverage")
    run(exits=0)


def test_a_chosen_subset_is_green_and_takes_nothing_from_the_baseline(project):
    before = BASELINE.read_text()
    run("--op minimum --dtype int32", exits=0)
    conformance("accept --coverage")
    assert BASELINE.read_text() == before
    run("--op minimum", backend="numpy", exits=0)


def test_a_kernel_that_is_known_to_be_missing_may_leave_the_claims(project):
    edit("mine/adapter.py", "return x + x", "assert x.dtype != 'int32'\n    return x + x")
    assert "missing-kernel" in run("--op doubled", exits=1)
    conformance("accept --reason 'no int32'")
    write("mine/backend.yaml", "adapter: adapter.py\nclaims: {dtypes: float32}\n")
    run("--op doubled", exits=0)
    run("--op minimum", exits=1)


def test_a_renamed_backend_is_red(project):
    Path("mine").rename("ours")
    edit("ours/adapter.py", "maximum, ", "")
    assert "is it now 'ours'?" in run(backend="ours", exits=1)


def test_a_spec_that_leaves_or_loses_a_dtype_is_red(project):
    edit("ops/doubled.yaml", "[int32, float32]", "int32")
    assert "its spec has no such dtype" in run(exits=1)
    assert "there is no spec of this op" in conformance("run --backend mine", exits=1)


@pytest.mark.slow
def test_a_spec_in_a_subfolder_is_run(project):
    Path("ops/sums").mkdir()
    Path("ops/doubled.yaml").rename("ops/sums/doubled.yaml")
    edit("mine/adapter.py", "x + x", "x + 1")
    assert "doubled on mine" in run(exits=1)


@pytest.mark.parametrize(
    ("old", "new", "exits", "cause"),
    [("    minimum:", "    minimun:", 2, "Did you mean 'minimum'"), ("  mine:", "  mien:", 1, "Is it misspelt")],
)
def test_a_misspelt_name_in_the_baseline_is_named(project, old, new, exits, cause):
    edit(BASELINE, old, new)
    assert cause in run(exits=exits)


def test_an_entry_of_a_misspelt_op_is_an_error():
    write(BASELINE, (Path(__file__).parents[1] / "formats/baseline-1.yaml").read_text())
    edit(BASELINE, "op: minimum", "op: Minimum")
    write("kernels.py", SOUND)
    assert "known-findings.yaml:7" in conformance("run --backend kernels.py", exits=2)


def test_an_unknown_cpu_feature_is_an_error(project):
    write("mine/backend.yaml", "adapter: adapter.py\ncpu_features: [avx-2]\n")
    assert "backend.yaml:2" in (printed := run(exits=2)) and "'avx2'" in printed


def test_a_named_op_that_nothing_tests_is_an_error():
    write("pyproject.toml", SETTINGS)
    write("kernels.py", "import numpy as np\nminimum = np.minimum\n\ndef maximun(x, y):\n    return np.maximum(x, y)\n")
    printed = conformance("run --backend kernels.py --op minimum --op maximum", exits=2)
    assert "no backend tests it" in printed and "maximun (did you mean maximum?)" in printed
    assert "maximun" in conformance("run --backend kernels.py")


@pytest.mark.slow
def test_a_function_named_by_an_alias_is_the_op():
    write("pyproject.toml", SETTINGS)
    write("kernels.py", "def clip(x, min, max):\n    return x.copy()\n")
    assert "clip_by_value on kernels" in conformance("run --backend kernels.py --dtype int32", exits=1)


def test_the_table_of_settings_is_found_or_refused():
    write("kernels.py", SOUND)
    write("pyproject.toml", SETTINGS.replace("conformance", "Conformance"))
    conformance("run --backend kernels.py --op minimum")
    assert stored_result()["run"]["profile"] == "quick"
    write("pyproject.toml", SETTINGS.replace("conformance", "conformence"))
    assert "pyproject.toml:1: [tool.conformence]" in conformance("run --backend kernels.py", exits=2)
