"""References as people write them are traced, and the bounds that follow hold for the references themselves."""

from pathlib import Path

import pytest
from command_line import conformance, stored_fails, stored_result
from installed_tools import module

from conformance.trace.files import read_references

pytestmark = pytest.mark.usefixtures("own_project")
REFERENCES = Path(__file__).parent / "references"
IN_TORCH = pytest.param("torch", marks=pytest.mark.slow)


def references(framework):
    module(framework, f"pip install {framework}")
    return REFERENCES / f"in_{framework}.py"


@pytest.mark.parametrize("framework", ["numpy", IN_TORCH])
def test_each_is_traced(framework):
    """A trace that does not give what its function gives is stopped too."""
    specs, unusable = read_references([references(framework)])
    assert len(specs) >= 15 and not unusable
    assert not [spec.program.function.stopped for spec in specs.values() if spec.program.function.stopped]


@pytest.mark.slow
@pytest.mark.sampled
@pytest.mark.parametrize(
    ("framework", "ops"),
    [
        ("numpy", "own"),
        # PyTorch's own gelu and attention have faults.
        ("torch", "swiglu,llama_norm,cross_entropy,rotary,router"),
    ],
)
def test_each_passes_as_its_own_kernel(framework, ops):
    path = references(framework)
    conformance(f"run -b {path} --like {path} --op '{ops}' --profile quick --jobs 1")
    cells = [each for each in stored_result()["cells"] if each["op"] in path.read_text() and each["calls"]]
    assert not stored_fails() and all(each["elements"] > each["undecided"] / 2 for each in cells)
