"""Build small C files, and make single calls on the backends that use them."""

import contextlib
import re
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

from conformance.backend.compiled import with_kernels
from conformance.backend.discover import find_backends
from conformance.model.case import single_call
from conformance.model.literal import parse_operand
from conformance.spec.catalog import Catalog
from conformance.workers.process import Launcher
from conformance.workers.worker import Worker

ZIG_CC = [sys.executable, "-m", "ziglang", "cc"]
TARGETS = {
    ".so": "-mcpu=baseline -shared -fPIC",
    ".wasm": "--target=wasm32-freestanding -msimd128 -fvisibility=default -Wl,--no-entry -rdynamic",
}


def compile_kernels(source, output, *flags):
    common = ["-O2", "-g0", "-ffreestanding", "-nostdlib", *TARGETS[output.suffix].split()]
    subprocess.run([*ZIG_CC, *common, *flags, source, "-o", output], check=True)
    return output


def write_manifest(folder, library, text):
    (folder / "backend.yaml").write_text(f"library: {library}\n{textwrap.dedent(text).strip()}\n")
    return folder


def declared(selector):
    """An op whose key lists its operands gets an elementwise spec."""
    backends = find_backends(str(selector))
    with tempfile.TemporaryDirectory() as folder:
        for key in {key for each in backends for key in each.manifest.kernels if "(" in key}:
            op, *names = re.findall(r"\w+", key)
            operands = ", ".join(f"{name}: {{dtypes: real}}" for name in names)
            whole = ", ".join(names)
            text = f"op: {op}\noperands: {{{operands}}}\nshape: broadcast({whole})\ndtype: promote({whole})\n"
            Path(folder, f"{op}.yaml").write_text(f"{text}value: {' + '.join(names)}\n")
        catalog = Catalog(Path(folder).glob("*.yaml"))
        return [with_kernels(each, catalog) for each in backends]


@contextlib.contextmanager
def started(selector, ops=None):
    backend = declared(selector)[0]
    with (
        contextlib.closing(Launcher(backend)) as launcher,
        contextlib.closing(Worker(launcher, ops or backend.manifest.ops)) as worker,
    ):
        yield worker


def outcome_of(worker, op, *operands, **attributes):
    return worker.run([single_call(op, tuple(map(parse_operand, operands)), attributes)])[0]


def answer_of(worker, op, *operands, **attributes):
    """The result as a list, or else how the call ended and what was said."""
    outcome = outcome_of(worker, op, *operands, **attributes)
    assert not outcome.effects
    (run,) = outcome.runs
    return run.values[0].tolist() if run.ending == "returned" else f"{run.ending}: {run.text.partition(': ')[2]}"
