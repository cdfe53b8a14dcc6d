"""Experiments on a Python backend, and failures to start them from, with no run around them."""

import contextlib

from spec_support import BUNDLED

from conformance.backend.discover import find_backends
from conformance.judge.experiments import Experiments
from conformance.names import DTYPES
from conformance.runner.running import RunningBackend
from conformance.spec.calls import parse_call


@contextlib.contextmanager
def experiments_on(folder, op, body):
    spec = BUNDLED.spec(op)
    parameters = ", ".join([*spec.names, *spec.attributes])
    (folder / "k.py").write_text(f"import numpy as np\ndef {op}({parameters}):\n    {body}\n")
    with contextlib.closing(RunningBackend(find_backends(str(folder / "k.py"))[0], BUNDLED)) as running:
        yield Experiments(running.domain(op, DTYPES), running.spare)


def call(op, *operands, **attributes):
    spec = BUNDLED.spec(op)
    return parse_call(spec, dict(zip(spec.names, operands, strict=False)), attributes)


def failure_of(experiments, *operands, **attributes):
    ((failure,),) = experiments.run([call(experiments.spec.op, *operands, **attributes)])
    return failure
