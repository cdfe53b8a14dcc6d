"""No report holds a value of a manifest's `environment`, unless the variable is a well-known one."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from backend_support import run, write_backend
from installed_tools import installed

from conformance import bundled
from conformance.backend.discover import bundled_backends
from conformance.backend.environment import VARIABLES_THAT_CHANGE_RESULTS, Secrets, is_public

SECRET = "planted-0123456789-secret"
ENVIRONMENT = f"environment: {{API_TOKEN: {SECRET}, OMP_NUM_THREADS: 3}}"
READ = "token = os.environ['API_TOKEN']\n"
WRONG = "return np.fmin(x, y)"
# name: what it does in a call, and as it loads
LEAKS = {
    "wrong": (f"assert os.environ['OMP_NUM_THREADS'] == '3'\n{WRONG}", READ),
    "refuses": ("raise ValueError(f'bad token {token}')", READ),
    "refuses_at_length": ("raise ValueError('x' * 570 + token)", READ),
    "returns_junk": ("return type(token, (), {})()", READ),
    "describes": (
        WRONG,
        READ + "def describe_backend(ops): return {'flags': {token: token}, 'versions': {'a': token}}",
    ),
    "skips": ("pass", READ + "def describe_backend(ops): return {'skip': token}"),
    "raises": ("pass", READ + "raise ValueError(token)"),
    "prints": ("pass", READ + "print(token + 'x' * 585); sys.exit()"),
    "answers_wrongly": ("pass", READ + "def describe_backend(ops): return {'claims': {'forms': token}}"),
    "breaks_the_protocol": (
        "os.write(4, json.dumps({'cases': [{'runs': [{'count': 1, 'effect': token}]}]}).encode() + b'\\n')"
        "; time.sleep(9)",
        f"import json\n{READ}",
    ),
}
TEMPLATE = """\
{{ backend }} {{ backend.launch_key }} {{ backend.manifest.model_dump() }} {{ npm_project }}
{% for name, value in backend.manifest.environment.items() %}
export {{ name }}={{ value }}
{% endfor %}
needs {{ hidden_variables | join }} {{ backend.manifest.environment["API_TOKEN"] }} {{ backend.manifest.options.n }}
"""


def assert_no_leak(folder, report):
    files = [path for path in (folder / "out").rglob("*") if path.is_file()]
    assert len(files) > 4
    for name, text in [("the terminal", report.printed), *((path, path.read_text()) for path in files)]:
        assert not re.search(f"{SECRET[:8]}|{SECRET[-8:]}", text), name


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("secrets")


@pytest.fixture(scope="module")
def report(folder):
    backends = [write_backend(folder, name, *row, ENVIRONMENT) for name, row in LEAKS.items()]
    backends.append(write_backend(folder, "preloads", manifest=f"{ENVIRONMENT}\npreload: raises.py"))
    (folder / "own.sh.j2").write_text(TEMPLATE)
    variants = f"variants: {{other: {{environment: {{OTHER_TOKEN: {SECRET}}}}}}}"
    own = f"{ENVIRONMENT}\nreproducer: own.sh.j2\noptions: {{n: 7}}\n{variants}"
    return run(folder, [*backends, write_backend(folder, "own", WRONG, "", own)])


@pytest.mark.slow
@pytest.mark.sampled
def test_no_file_holds_the_secret(folder, report):
    assert_no_leak(folder, report)
    for name in ("refuses", "refuses_at_length", "returns_junk"):
        assert "$API_TOKEN" in json.dumps(report.fails(name))
    for name in ("raises", "prints", "answers_wrongly", "breaks_the_protocol", "preloads"):
        assert "$API_TOKEN" in report.error(name)


@pytest.mark.slow
def test_a_script_takes_the_value_from_its_caller(folder, report):
    script = [sys.executable, folder / "out" / "repro" / f"{report.fails('wrong')[0]['id']}.py"]
    without = subprocess.run(script, capture_output=True, text=True)
    assert (without.returncode, "API_TOKEN" in without.stderr) == (2, True)
    given = subprocess.run(script, capture_output=True, text=True, env={**os.environ, "API_TOKEN": "mine"})
    assert (given.returncode, "1 wrong" in given.stderr) == (1, True)


@pytest.mark.slow
def test_a_template_of_ones_own(report):
    lines = report.fails("own")[0]["reproducer"]["source"].splitlines()
    assert lines[1:] == ["export OMP_NUM_THREADS=3", "needs API_TOKEN $API_TOKEN 7"]


def test_a_script_for_node(tmp_path):
    installed("tfjs-wasm")
    copy = shutil.copytree(bundled.BACKENDS / "tfjs", tmp_path / "tfjs")
    with (copy / "backend.yaml").open("a") as manifest:
        manifest.write(f"{ENVIRONMENT}\n")
    report = run(tmp_path, ["./tfjs:tfjs-wasm"])
    assert_no_leak(tmp_path, report)
    script = ["node", tmp_path / "out" / "repro" / f"{report.fails()[0]['id']}.js"]
    without = subprocess.run(script, capture_output=True, text=True)
    assert (without.returncode, "API_TOKEN" in without.stderr) == (2, True)
    assert subprocess.run(script, capture_output=True, env={**os.environ, "API_TOKEN": "mine"}).returncode == 1


def test_other_spellings_and_short_values():
    key = 'first "line"\nsecond\\line é'
    hidden = Secrets({"KEY": key, "DEVICE": "cpu", "XLA_FLAGS": "--a-flag"}).hidden
    assert [hidden(each) for each in (key, repr(key), json.dumps(key))] == ["$KEY", "'$KEY'", '"$KEY"']
    assert hidden(f"at {key.splitlines()[1]}") == "at $KEY"
    assert hidden("cpu --a-flag") == "cpu --a-flag"


def test_no_bundled_backends_script_asks_for_a_variable():
    assert all(is_public(name) for each in bundled_backends().values() for name in each.manifest.environment)


def test_the_page_lists_the_variables():
    page = (Path(__file__).parents[2] / "docs" / "report.md").read_text("utf-8")
    assert set(VARIABLES_THAT_CHANGE_RESULTS) <= set(re.findall(r"`(\w+)`", page))
