"""What pyproject.toml and .ci/versions.txt ask for. .ci/compatibility.py tries the lower bounds themselves."""

import ast
import importlib.metadata
import runpy
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent
SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PROJECT, EXTRAS = SETTINGS["project"], SETTINGS["project"]["optional-dependencies"]
CI_VERSIONS = [line.partition("#")[0] for line in (ROOT / ".ci" / "versions.txt").read_text().splitlines()]
COMPATIBILITY = runpy.run_path(str(ROOT / ".ci" / "compatibility.py"))


def asked_for(lines, **platform):
    """By name, the versions that an installer would look for."""
    found = {}
    for each in map(Requirement, filter(None, lines)):
        if each.name == PROJECT["name"]:
            found |= asked_for([line for extra in each.extras for line in EXTRAS[extra]], **platform)
        elif not each.marker or each.marker.evaluate(platform):
            found[canonicalize_name(each.name)] = each.specifier
    return found


@pytest.mark.parametrize("extra", ["tensorflow", "litert"])
@pytest.mark.parametrize(
    ("system", "machine", "has_a_wheel"),
    [
        ("linux", "x86_64", ["tensorflow-cpu"]),
        ("linux", "aarch64", ["tensorflow"]),
        ("darwin", "arm64", ["tensorflow"]),
        ("darwin", "x86_64", []),
        ("linux", "ppc64le", []),
    ],
)
def test_each_platform_gets_the_tensorflow_that_is_built_for_it(extra, system, machine, has_a_wheel):
    ranges, pins = (
        asked_for(lines, sys_platform=system, platform_machine=machine) for lines in (EXTRAS[extra], CI_VERSIONS)
    )
    for asked in (ranges, pins):
        assert [name for name in asked if name.startswith("tensorflow")] == has_a_wheel
    for name, allowed in ranges.items():
        (pin,) = pins[name]
        assert pin.version in allowed


def test_every_package_that_is_imported_is_declared():
    sources = list((ROOT / "conformance").rglob("*.py"))
    modules = set()
    for node in (node for path in sources for node in ast.walk(ast.parse(path.read_bytes()))):
        if isinstance(node, ast.Import):
            modules.update(alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            modules.add(node.module.partition(".")[0])
    # A worker imports its neighbours by their bare names, and xdist is imported only when it calls the plugin.
    modules -= {"conformance", "xdist", *sys.stdlib_module_names, "kernel_guards", *(path.stem for path in sources)}
    modules -= {"torch", "jax"}  # only for a reference or a kernel that has imported them itself
    distributions = {**importlib.metadata.packages_distributions(), "onnx": ["onnx"], "google": ["protobuf"]}
    imported = {canonicalize_name(name) for module in modules for name in distributions[module]}
    assert imported == set(asked_for([*PROJECT["dependencies"], *EXTRAS["pytest"], *EXTRAS["model"]]))


def test_ci_pins_each_lower_bound():
    python, lines = COMPATIBILITY["python_and_requirements"]("lowest")
    assert PROJECT["requires-python"] == f">={python}"
    pins = asked_for(lines)
    declared = asked_for([*SETTINGS["build-system"]["requires"], *PROJECT["dependencies"], *EXTRAS["pytest"]])
    assert pins.keys() == declared.keys()
    for name, allowed in declared.items():
        (bound,) = [each.version for each in allowed if each.operator == ">="]
        assert f"=={bound}" in map(str, pins[name])


def test_a_pin_keeps_its_marker_and_needs_a_bound():
    assert COMPATIBILITY["pinned"]("a>=1,<3; python_version >= '3.12'") == "a==1,<3; python_version >= '3.12'"
    with pytest.raises(SystemExit, match="no lower bound"):
        COMPATIBILITY["pinned"]("a; python_version >= '3.12'")
