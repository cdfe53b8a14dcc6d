"""A script works in another checkout, and exits with 2, saying why, when it lacks something."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from command_line import LOSES_NAN, conformance, stored_fails
from installed_tools import installed
from kernel_support import ZIG_CC, compile_kernels

import conformance as package
from conformance import bundled
from conformance.backend.discover import find_backends
from conformance.backend.requirements import npm_project

pytestmark = pytest.mark.usefixtures("own_project")
KERNELS = Path(__file__).with_name("kernels.c")
WORKER = Path(__file__).parents[1] / "workers" / "kernels" / "worker.c"
DECLARED = "kernels: {minimum: 'void by_pointer(size_t bytes, const float *x, const float y[1], float *out)'}"
DECLARED += "\nclaims: {max_length: 600}"
VECTORS = "claims: {dtypes: int32, forms: tensor, mixed_dtypes: false, broadcast: none, min_rank: 1, max_rank: 1}"


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)
    return Path(name)


def script_for(backend, options="--op minimum --dtype float32"):
    conformance(f"run --backend {backend} {options} --profile quick -j 1 --out reports/latest", exits=(0, 1))
    identity, finding = next(iter(stored_fails().items()))
    return Path("reports/latest/repro", identity + finding["reproducer"]["suffix"])


def ending_of(script, *arguments, cwd=".", **variables):
    command = ["node" if script.suffix == ".js" else sys.executable, script.absolute(), *arguments]
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1", **variables}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, timeout=300)
    return done.returncode, done.stderr


def assert_cannot_run(ending, cause):
    status, said = ending
    assert status == 2, said
    assert said.startswith("cannot run: ")
    assert cause in said
    assert said.count("\n") == 1


def move_and_check(script, says="wrong"):
    """The folder above the project moves, with whatever lies beside the project."""
    old = Path.cwd()
    assert str(old.parent) not in script.read_text()
    new = old.parent.with_name(f"{old.parent.name} moved")
    old.parent.rename(new)
    os.chdir(new / old.name)
    Path("below/further").mkdir(parents=True)
    downloaded = Path(shutil.copy(script, new.parent / f"{new.name}{script.suffix}"))
    for each, cwd in [(script, script.parent), (script, "/"), (downloaded, "."), (downloaded, "below/further")]:
        status, said = ending_of(each, cwd=cwd)
        assert (status, says in said) == (1, True), (each, cwd, said)


@pytest.mark.parametrize("has_marker", [True, False])
@pytest.mark.parametrize("folder", ["mine", "../beside"])
@pytest.mark.slow
@pytest.mark.sampled
def test_an_adapter(folder, has_marker):
    if has_marker:
        write("pyproject.toml", "")
    write("table.txt", "")
    write(f"{folder}/helper.py", LOSES_NAN)
    adapter = write(f"{folder}/adapter.py", "from helper import minimum\nopen('table.txt').close()\n")
    write(f"{folder}/backend.yaml", "adapter: adapter.py")
    script = script_for(folder)
    move_and_check(script)
    write("below/fixed.py", "from numpy import minimum")
    assert ending_of(script, "fixed.py", cwd="below") == (0, "")
    adapter.unlink()
    assert_cannot_run(ending_of(script), "adapter.py")


def test_a_run_from_below_the_root_and_a_file_of_the_same_name(monkeypatch):
    write("pyproject.toml", "")
    write("mine.py", f"{LOSES_NAN}\nopen('table.txt').close()")
    write("tests/table.txt", "")
    write("tests/mine.py", "from numpy import minimum")
    monkeypatch.chdir("tests")
    script = "tests" / script_for("../mine.py")
    monkeypatch.chdir("..")
    move_and_check(script)
    assert ending_of(script, cwd="tests")[0] == 1


@pytest.mark.slow
def test_a_link_in_the_project_and_an_absolute_path_outside_it(tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside")
    write(outside / "adapter.py", LOSES_NAN)
    write(outside / "backend.yaml", "adapter: adapter.py")
    assert repr(str(outside / "adapter.py")) in script_for(outside).read_text()
    Path("linked").symlink_to(outside)
    script = script_for("linked")
    assert str(outside) not in script.read_text()
    move_and_check(script)


@pytest.mark.slow
@pytest.mark.sampled
@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import absent_module", "No module named 'absent_module'"),
        ("raise ValueError('two\\nlines')", "ValueError: two lines"),
        ("def (", "SyntaxError"),
        ("import sys; sys.exit()", "SystemExit"),
        ("maximum = None", "KeyError: 'minimum'"),
        ("def minimum(x, y):\n    import absent_module", "absent_module"),
        ("import ctypes\ndef minimum(x, y):\n    ctypes.CDLL('./absent.so')", "absent.so"),
        ("minimum = 0\ndef describe_backend(ops):\n    return {'error': 'no licence'}", "no licence"),
        ("minimum = 0\ndef describe_backend(ops):\n    return {'skip': 'no device'}", "no device"),
        ("minimum = 0\ndef describe_backend(ops):\n    return {'ops': []}", "has no minimum"),
    ],
)
def test_an_adapter_that_cannot_start(source, cause):
    write("mine.py", "def minimum(x, y):\n    raise ValueError('refused')\ndef describe_backend(ops):\n    return {}")
    script = script_for("mine.py")
    assert ending_of(script)[0] == 1
    write("mine.py", source)
    assert_cannot_run(ending_of(script), cause)


@pytest.mark.slow
@pytest.mark.sampled
@pytest.mark.parametrize(
    ("source", "manifest"),
    [
        ("def minimum(x, y):\n    import absent_module", ""),
        ("class Own(OSError): pass\ndef minimum(x, y):\n    raise Own", ""),
        ("", "ops: {minimum: minimum}"),
        ("minimum = min\ndef wrap(function, forms):\n    import absent_module", "wrap: wrap"),
        ("import os\ndef minimum(x, y):\n    os._exit(2)", ""),
        ("import sys\ndef minimum(x, y):\n    sys.exit(100)", ""),
    ],
)
def test_a_fault_that_looks_like_a_lack_is_still_1(source, manifest):
    write("mine.py", source)
    write("backend.yaml", f"adapter: mine.py\n{manifest}")
    script = script_for(".")
    assert ending_of(script)[0] == 1
    write("mine.py", "from numpy import minimum\ndef wrap(function, forms):\n    return function")
    assert ending_of(script) == (0, "")
    Path("mine.py").unlink()
    assert_cannot_run(ending_of(script), "mine.py")


def test_a_lack_is_not_taken_for_an_allowed_refusal():
    write("mine.py", "import os, numpy\ndef floor_divide(x, y):\n    return x // y if numpy.all(y) else os.abort()")
    script = script_for("mine.py", "--op floor_divide --dtype int8")
    assert "may be refused" in script.read_text()
    write("mine.py", "def floor_divide(x, y):\n    import absent_module")
    assert_cannot_run(ending_of(script), "absent_module")


def test_a_standalone_adapter(monkeypatch):
    write("site/library.py", f"{LOSES_NAN}\nREADY = True")
    monkeypatch.setenv("PYTHONPATH", str(Path("site").absolute()), prepend=os.pathsep)
    adapter = [
        "import library",
        'TEXT = """a\nb"""',
        "def minimum(x, y):\n    assert TEXT == 'a\\nb'\n    return library.minimum(x, y)",
        "def describe_backend(ops):\n    return {} if library.READY else {'skip': 'no device'}",
    ]
    write("adapter.py", "\n".join(adapter))
    write("backend.yaml", "adapter: adapter.py\nstandalone: true")
    script = script_for(".")
    Path("adapter.py").unlink()
    assert "1 wrong" in ending_of(script, cwd="/")[1]
    write("site/library.py", "READY = False")
    assert_cannot_run(ending_of(script), "no device")
    shutil.rmtree("site")
    assert_cannot_run(ending_of(script), "No module named 'library'")


@pytest.mark.slow
@pytest.mark.sampled
def test_a_module_that_a_bundled_backend_is_given():
    write("library.py", "from numpy import *\nfrom numpy import fmin as minimum")
    script = script_for("array-api:library")
    move_and_check(script)
    Path("library.py").unlink()
    assert_cannot_run(ending_of(script), "No module named 'library'")


@pytest.mark.slow
def test_a_command():
    source = write("mine/worker.c", WORKER.read_text().replace("a < b ? a : b", "a < b ? a : b + 1"))
    subprocess.run([*ZIG_CC, "-O1", source, "-o", "mine/worker"], check=True)
    write("mine/backend.yaml", f"command: ./worker\nstart_seconds: 2\n{VECTORS}")
    script = script_for("mine", "--op minimum")
    move_and_check(script)
    Path("fixed").mkdir()
    subprocess.run([*ZIG_CC, "-O1", WORKER, "-o", "fixed/worker"], check=True)
    assert ending_of(script, "fixed") == (0, "")

    def answering(*replies):
        return "".join(f"read line <&3; echo '{json.dumps(each)}' >&4\n" for each in replies)

    for program, cause in [
        ("echo no licence; exit 1", "no licence"),
        ("exec sleep 60", "no answer"),
        (answering({"error": "no device"}), "no device"),
        (answering({"ops": []}), "has no minimum"),
    ]:
        write("mine/worker", f"#!/bin/sh\n{program}")
        assert_cannot_run(ending_of(script), cause)
    for later in ([], [{"cases": [{"runs": [{"count": 1, "error": "refused"}]}]}]):
        write("mine/worker", f"#!/bin/sh\n{answering({'ops': ['minimum']}, *later)}")
        assert ending_of(script)[0] == 1
    Path("mine/worker").unlink()
    assert_cannot_run(ending_of(script), "./worker")


@pytest.mark.parametrize("suffix", [".so", ".wasm"])
@pytest.mark.slow
@pytest.mark.sampled
def test_a_declared_kernel(suffix):
    write("pyproject.toml", "")
    write("mine/backend.yaml", f"library: ../../kernels{suffix}\n{DECLARED}")
    library = compile_kernels(KERNELS, Path(f"../kernels{suffix}"), "-DFAULTY=1")
    script = script_for("mine")
    move_and_check(script)
    compile_kernels(KERNELS, library, "-DFAULTY=1", "-Dby_pointer=renamed")
    assert_cannot_run(ending_of(script), "by_pointer")
    library.write_text("junk")
    assert_cannot_run(ending_of(script), "")
    library.unlink()
    assert_cannot_run(ending_of(script), library.name)
    write("site/numpy.py", "raise ImportError('a broken NumPy')")
    assert_cannot_run(ending_of(script, PYTHONPATH="site"), "a broken NumPy")


def test_a_cpu_that_lacks_a_feature():
    write("mine.py", LOSES_NAN)
    write("backend.yaml", "adapter: mine.py\ncpu_features: fpu")
    script = script_for(".")
    assert ending_of(script)[0] == 1
    script.write_text(script.read_text().replace("'fpu'", "'future'"))
    assert_cannot_run(ending_of(script), "this CPU lacks future")


@pytest.mark.slow
def test_a_bundled_file_is_found_in_the_installed_package():
    script = script_for(bundled.BACKENDS / "planted" / "python" / "value_fmin_skips_nan.py")
    assert str(bundled.BACKENDS) not in script.read_text()
    assert ending_of(script, cwd="/")[0] == 1
    write("site/conformance/__init__.py", "")
    assert_cannot_run(ending_of(script, PYTHONPATH="site"), "conformance.bundled")


def test_a_checked_function(monkeypatch):
    write("pyproject.toml", "")
    library = write("src/moved_library.py", LOSES_NAN)
    monkeypatch.syspath_prepend(library.parent.absolute())
    monkeypatch.setattr(sys, "base_prefix", str(Path.cwd().parent))  # as for a project in /usr/src
    from moved_library import minimum

    with pytest.raises(package.CheckFailed) as failed:
        package.check(minimum, "minimum", dtypes="float32", profile="quick")
    script = write("reports/latest/repro/check.py", failed.value.result.new_failures[0].reproducer.source)
    move_and_check(script)
    library.unlink()
    assert_cannot_run(ending_of(script), "No module named 'moved_library'")


def test_tfjs_in_the_users_own_cache():
    cache = npm_project(find_backends(*installed("tfjs-wasm"))[0])
    write("package.json", '{"type": "module"}')
    script = script_for("tfjs-wasm")
    assert str(cache) not in script.read_text()
    own = Path("cache").absolute()
    assert_cannot_run(ending_of(script, XDG_CACHE_HOME=str(own)), f"not installed in {own}")
    own.mkdir()
    (own / "conformance").symlink_to(cache.parent)
    assert ending_of(script, XDG_CACHE_HOME=str(own)) == (1, "element 0 is 1, not NaN\n")
    write("fake/node_modules/@tensorflow/tfjs-backend-wasm/index.js", "")
    for source, cause in [
        ("throw new Error('two\\nlines')", "two"),
        ("exports.setBackend = () => false", "did not start"),
        ("exports.setBackend = exports.tensor = () => true", "there is no tf.minimum"),
    ]:
        write("fake/node_modules/@tensorflow/tfjs-core/index.js", source)
        assert_cannot_run(ending_of(script, "fake"), cause)


def test_tfjs_in_an_npm_project_of_the_checkout():
    write("pyproject.toml", "")
    Path("app").mkdir()
    Path("app/node_modules").symlink_to(npm_project(find_backends(*installed("tfjs-wasm"))[0]) / "node_modules")
    script = script_for("tfjs-wasm@app")
    move_and_check(script, "not NaN")
    Path("app/node_modules").unlink()
    assert_cannot_run(ending_of(script), "is not installed")


@pytest.mark.slow
def test_tfjs_without_its_browser():
    script = script_for(*installed("tfjs-webgl"), "--op ceil --dtype float32")
    programs = Path("bin").absolute()
    programs.mkdir()
    (programs / "node").symlink_to(shutil.which("node"))
    assert_cannot_run(ending_of(script, PATH=str(programs)), "none of chromium")
    write(programs / "chromium", "#!/bin/sh\nexit 3").chmod(0o755)
    assert_cannot_run(ending_of(script, PATH=str(programs)), "ended with status 3")
