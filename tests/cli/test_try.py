import resource
from pathlib import Path

import numpy as np
import pytest
from command_line import LOSES_NAN, conformance

from conformance.baseline.regressions import save_regression
from conformance.errors import ConformanceError
from conformance.result.model import Call

pytestmark = pytest.mark.usefixtures("own_project")
SAVED = Path("reports/regressions.yaml")


def test_it_tells_the_wrong_backend_from_the_others():
    Path("lossy.py").write_text(LOSES_NAN)
    Path("absent.py").touch()
    printed = conformance('try min "f32 [nan]" -inf -b lossy.py -b numpy -b absent.py', exits=1)
    for part in ["FAIL        lossy", "rule      nan:", "ok          numpy", "not run     absent", "disagree"]:
        assert part in printed
    assert printed.endswith("FAIL: wrong on lossy.\n")


def test_backends_that_answer_alike_are_named_together():
    Path("refuses.py").write_text("def abs(x):\n    raise TypeError\n")
    printed = conformance('try abs "bf16 [-1]" -b c -b refuses.py -b numpy')
    for part in ["ok          c, numpy", "(dialects array-api, numpy)", "unclaimed   refuses", "The backends agree."]:
        assert part in printed


def test_a_full_disk_loses_no_saved_call():
    conformance("try abs 'int8 1' -b numpy --save")
    before, limits = SAVED.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(before), limits[1]))
    try:
        with pytest.raises(ConformanceError, match="cannot be written, and is unchanged"):
            save_regression(SAVED, Call(op="abs", operands={"x": "int8 2"}))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [path.read_bytes() for path in SAVED.parent.iterdir()] == [before]


def test_a_crash_is_an_answer_and_an_unclaimed_call_is_not_judged():
    Path("dies.py").write_text("import os\n\n\ndef abs(x):\n    os.abort()\n")
    assert "a crash: killed by SIGABRT" in conformance('try abs "int8 [1]" -b dies.py', exits=1)
    assert "none was judged" in conformance('try abs "bf16 [1]" -b dies.py')


def test_a_npy_file_is_saved_exactly_once_with_its_layout():
    values = np.asfortranarray(np.array([[1, -0.0], [np.nan, 4]], ">f4"))
    np.save("my x.npy", values)
    command = "try maximum 'my x.npy' y=-1 -b numpy --save"
    assert "Saved in" in conformance(f"{command} --note 'from a model'")
    assert "x: float32 [[1.0, -0.0], [nan, 4.0]] order=(1, 0)" in SAVED.read_text().replace("'", "")
    SAVED.write_text(edited := f"# mine\n{SAVED.read_text()}")
    assert "Already in" in conformance(command)
    assert SAVED.read_text() == edited
    conformance("try reduce_max 'my x.npy' axis=0,-1 -b numpy --save")
    assert SAVED.read_text().startswith(edited)
    assert "Already in" in conformance("try reduce_max 'my x.npy' axis=0,-1 -b numpy --save")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("clip int32 [1,2] 0 1", "Put quotes around a tensor"),
        ("clip [1,2] 0 1", "a tensor starts with its dtype"),
        ("clip 'int8 [300]' 0 1", "operand x: 300 is outside the range of int8"),
        ("clip 'int8 [3]' mni=0", "has no 'mni'. Did you mean 'min'?"),
        ("clip 'int8 [3]' 0 min=1", "min is given twice"),
        ("minimum 1 2", "a call needs a tensor operand"),
        ("abs absent.npy", "absent.npy: cannot be read"),
        ("abs objects.npy", "objects.npy: not a whole .npy file of numbers"),
        ("abs cut.npy", "cut.npy: not a whole .npy file of numbers"),
        ("abs complex.npy", "its dtype is complex128"),
        ("abs 'int8 1' --note why", "--note goes with --save"),
        ("abs 'int8 1' --svae", "No such option"),
    ],
)
def test_a_bad_call_names_the_cause(arguments, message):
    np.save("objects.npy", np.array([print], object))
    np.save("complex.npy", np.zeros(9, complex))
    Path("cut.npy").write_bytes(Path("complex.npy").read_bytes()[:-1])
    assert message in conformance(f"try {arguments} -b numpy", exits=2)


def test_it_shows_all_that_it_judged_by(own_project):
    printed = conformance('try floor_divide "f16 [2206, 2206]" "f16 [3, 3]" --backend c')
    assert "[735.0, 735.0] or element by element, float16 [734.0, 734.0]" in printed
    assert "claim `dtypes`" in conformance('try minimum "bool [true]" "bool [true]" --backend c')
