"""Quoted by the reproducers of a backend that is a program: just enough of the worker protocol to make a call."""

import contextlib
import json
import mmap
import os
import select
import subprocess
import sys
import tempfile
from typing import Any

import numpy as np


def start_worker(command: Any, folder: str, greeting: Any, seconds: float) -> Any:
    file, log = tempfile.TemporaryFile(), tempfile.NamedTemporaryFile()  # noqa: SIM115  (they outlive the call)
    file.truncate(1 << 29)
    # The shell moves the pipes and the shared memory to the descriptors that the protocol names.
    shell = ["sh", "-c", 'exec 3<&0 4>&1 5<&2 0</dev/null 1>"$0" 2>&1; exec "$@"', log.name, *command]
    worker: Any = subprocess.Popen(shell, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=file)

    def ask(request: Any, patience: Any = None) -> Any:
        with contextlib.suppress(BrokenPipeError):
            os.write(worker.stdin.fileno(), json.dumps(request).encode() + b"\n")
        line = select.select([worker.stdout], [], [], patience)[0] and worker.stdout.readline()
        if not line:
            worker.kill()
            sys.exit(f"the worker gave no answer. {log.read()[-300:].decode(errors='replace')}")
        return json.loads(line)

    described = ask({**greeting, "directory": os.getcwd()}, seconds)
    lacking = [f"the worker has no {op}" for op in greeting["ops"] if op not in described.get("ops", [])]
    if described.get("error") or described.get("skip") or lacking:
        raise RuntimeError(described.get("error") or described.get("skip") or lacking[0])
    return ask, mmap.mmap(file.fileno(), 0)


def through_worker(worker: Any, op: str, forms: Any) -> Any:
    ask, memory = worker

    def call(*values: Any, **attributes: Any) -> Any:
        operands: list[dict[str, Any]] = []
        end = 64
        for form, value in zip(forms, values):  # noqa: B905  (it runs on old Pythons too)
            if form == "omitted":
                operands.append({"form": form})
                continue
            array = np.asarray(value)
            whole = (
                array.base if array.base is not None and array.base.dtype == np.uint8 else np.ascontiguousarray(array)
            )
            start, inside = (
                end + whole.ctypes.data % 64,
                array.ctypes.data - whole.ctypes.data if whole is array.base else 0,
            )
            memory[start : start + whole.nbytes] = whole.tobytes()
            strides = [
                step // array.itemsize
                for step in (array if whole is array.base else whole.reshape(array.shape)).strides
            ]
            pitch = (whole.nbytes + 127) // 64 * 64
            place = {"offset": start + inside, "start": end, "pitch": pitch}
            operands.append(
                {"form": form, "dtype": array.dtype.name, "shape": array.shape, "strides": strides, **place}
            )
            end += pitch
        dtypes = {name: value.name for name, value in attributes.items() if isinstance(value, np.dtype)}
        case = {"op": op, "count": 1, "operands": operands}
        named = {"attributes": {**attributes, **dtypes}, "dtype_attributes": list(dtypes)}
        answer = ask({"cases": [{**case, **named}], "output": end})["cases"][0]
        run = answer["runs"][0]
        if answer.get("effects") or "effect" in run:
            sys.exit(f"the worker reports {answer}")
        if "dtype" not in run:
            raise RuntimeError(run)
        return np.ndarray(run["shape"], run["dtype"], memory, run["offset"]).copy()

    return call
