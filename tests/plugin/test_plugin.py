import contextlib
import subprocess
import sys

import numpy.random  # noqa: F401  (pytester forgets the modules that a session imports, and this one cannot load twice)
import pytest
from command_line import LOSES_NAN, conformance, stored_result

from conformance.plugin import hooks  # noqa: F401  (so that each session need not import the engine again)

pytest_plugins = "pytester"
SETTINGS = '[tool.conformance]\nbackends = "kernels.py"\ndtypes = "float32"\nprofile = "quick"\njobs = 1\n'
SPARED = [f"-pno:{name}" for name in ("benchmark", "hypothesispytest", "jaxtyping")]
SPARED += ["-W", "ignore::pytest.PytestAssertRewriteWarning"]


@pytest.fixture
def session(pytester):
    pytester.makepyprojecttoml(SETTINGS)
    pytester.makepyfile(kernels=LOSES_NAN)
    return lambda *arguments: pytester.runpytest_inprocess("--conformance", "-v", *SPARED, *arguments)


@pytest.fixture
def known(session):
    """The id of the accepted fault."""
    session("--conformance-out=reports/latest", "-k", "minimum").assert_outcomes(failed=1, deselected=1)
    return conformance("accept --reason 'bug 7'").split()[1]


def test_a_failure_gives_the_case_and_the_reports_are_the_command_lines(session, pytester):
    pytester.makepyfile(test_own="def test_own(): pass")
    done = session("--conformance-out=out", "--conformance-jobs=2")
    done.assert_outcomes(passed=2, failed=1)
    done.stdout.fnmatch_lines(
        ["conformance::kernels::minimum FAILED*", "*NaN*", "*x = float32 [[]nan]", "*out/repro/*"]
    )
    conformance("run", exits=1)
    ours, theirs = stored_result("out"), stored_result()
    assert (ours["cells"], ours["probes"]) == (theirs["cells"], theirs["probes"])
    assert [each["id"] for each in ours["findings"]] == [each["id"] for each in theirs["findings"]]


@pytest.mark.slow
def test_only_the_chosen_tests_are_run(session, pytester):
    pytester.makepyfile(kernels=f"{LOSES_NAN}\n\nmultiply = np.multiply\n")
    stopped = session("-x")
    stopped.assert_outcomes(passed=1, failed=1)
    stopped.stdout.fnmatch_lines(["INCOMPLETE: *"])
    session("--lf", "--conformance-out=out").assert_outcomes(failed=1, deselected=2)
    assert {cell["op"] for cell in stored_result("out")["cells"]} == {"minimum"}
    session("conformance::kernels::maximum").assert_outcomes(passed=1)
    assert session("-k", "nothing").ret == pytest.ExitCode.NO_TESTS_COLLECTED
    assert session("conformance::kernels::minimun").ret == pytest.ExitCode.USAGE_ERROR


@pytest.mark.slow
@pytest.mark.sampled
def test_a_known_finding_is_an_xfail_that_hides_nothing(session, known, pytester):
    def outcomes_with(source):
        pytester.makepyfile(kernels=source)
        counts = session("-k", "minimum").parseoutcomes()
        return {name: counts[name] for name in ("passed", "failed", "xfailed", "xpassed") if name in counts}

    with contextlib.chdir(pytester.mkdir("below")):  # the project's baseline holds in its subfolders too
        done = session("-k", known, "-rx")
    done.stdout.fnmatch_lines([f"XFAIL *conformance::kernels::minimum[[]{known}]*bug 7"])
    assert done.ret == 0
    second_fault = LOSES_NAN.replace("np.minimum(x, y)", "np.where(np.isposinf(x), x, np.minimum(x, y))")
    assert outcomes_with(second_fault) == {"failed": 1, "xfailed": 1}
    assert outcomes_with(LOSES_NAN.replace("(x), y,", "(x), 7,")) == {"failed": 2}
    assert outcomes_with("from numpy import minimum") == {"passed": 1, "xpassed": 1}
    assert outcomes_with("from numpy import maximum") == {"failed": 1}


@pytest.mark.slow
@pytest.mark.sampled
def test_xdist_spreads_the_tests_and_joins_their_results(known, pytester):
    pytester.makepyfile(test_own="def test_own(): pass")
    done = pytester.runpytest_subprocess("--conformance", "-n", "2", "--conformance-out=out", *SPARED)
    done.assert_outcomes(passed=3, xfailed=1)
    conformance("run")
    assert stored_result("out")["cells"] == stored_result()["cells"]


@pytest.mark.parametrize(
    ("source", "option", "status", "message"),
    [
        ("import no_such_module", "-v", 2, "*cannot start*no_such_module*"),
        ("", "-v", 2, "ERROR: nothing was tested*"),
        (LOSES_NAN, "--conformance-dtype=bf16", 2, "ERROR: nothing was tested*"),
        (LOSES_NAN, "--conformance-op=minimun", 4, "*Did you mean 'minimum'?"),
        (LOSES_NAN, "--conformance-dtype=f33", 4, "*--conformance-dtype: unknown dtype*"),
    ],
    ids=["cannot start", "no op", "no dtype", "bad op", "bad dtype"],
)
def test_a_session_that_tests_nothing_is_not_green(session, pytester, source, option, status, message):
    pytester.makepyfile(kernels=source)
    done = session(option)
    assert done.ret == status
    pytest.LineMatcher([*done.outlines, *done.errlines]).fnmatch_lines([message])


def test_an_option_without_the_flag_is_refused(pytester):
    done = pytester.runpytest_inprocess("--conformance-backend=numpy", *SPARED)
    done.stderr.fnmatch_lines(["*--conformance-backend does nothing without --conformance"])


def test_without_the_flag_nothing_is_added_or_imported(session, pytester):
    pytester.makepyfile(
        test_own="""
        import sys

        def test_own():
            ours = {name for name in sys.modules if name.startswith("conformance")}
            assert ours == {"conformance", "conformance.errors", "conformance.plugin"}
            assert not sys.modules.keys() & {"numpy", "pydantic", "yaml", "typer"}
        """
    )
    done = subprocess.run([sys.executable, "-m", "pytest", "-q", *SPARED], capture_output=True, text=True)
    assert done.stdout.splitlines()[-1].startswith("1 passed in"), done.stdout


def test_an_op_that_no_test_reaches_any_more_fails(session, pytester, known):
    pytester.makefile(".yaml", backend="name: kernels\nadapter: kernels.py\nonly: maximum\n")
    done = session("--conformance-backend=.")
    done.assert_outcomes(passed=1, failed=1)
    done.stdout.fnmatch_lines(["conformance::still-tested FAILED*", "*`only` leaves it out*"])


def test_a_compared_backend_is_in_the_reports_and_has_no_test(session, pytester):
    pytester.makepyfile(sound="from numpy import minimum")
    flags = ["--conformance-backend=sound.py", "--conformance-compare-with=kernels.py", "--conformance-out=out"]
    session(*flags).assert_outcomes(passed=1)
    assert [each["compared"] for each in stored_result("out")["findings"] if each["verdict"] == "fail"] == [True]
