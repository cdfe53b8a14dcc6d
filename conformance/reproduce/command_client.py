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
    return ask, mmap.mmap(file.fileno(), 0), described.get("protocol", 1)


def through_worker(worker: Any, op: str, forms: Any, results: int) -> Any:
    ask, memory, protocol = worker

    def call(*values: Any, **attributes: Any) -> Any:
        operands: list[dict[str, Any]] = []
        starts: dict[int, Any] = {}
        end = 64
        for form, value in zip(forms, values):  # noqa: B905  (it runs on old Pythons too)
            if form == "omitted":
                operands.append({"form": form})
                continue
            array = np.asarray(value)
            if array.base is None or array.base.dtype != np.uint8:  # it was not laid out in a buffer
                array = np.array(array, order="C")
            whole, size = array if array.base is None else array.base, array.itemsize
            pitch = (whole.nbytes + 127) // 64 * 64
            start, _ = starts.setdefault(id(whole), (end, whole))
            inside, end = start + whole.ctypes.data % 64, end + pitch
            memory[inside : inside + whole.nbytes] = whole.tobytes()
            place = {"offset": inside + array.ctypes.data - whole.ctypes.data, "start": start, "pitch": pitch}
            strides = [step // size for step in array.strides]
            operands.append(
                {"form": form, "dtype": array.dtype.name, "shape": array.shape, "strides": strides, **place}
            )
        dtypes = {name: value.name for name, value in attributes.items() if isinstance(value, np.dtype)}
        step = {"op": op, "attributes": {**attributes, **dtypes}, "dtype_attributes": list(dtypes), "results": results}
        numbers = list(range(len(operands) + results))
        graph = {"steps": [{**step, "operands": numbers[:-results]}], "outputs": numbers[-results:]}
        case = {**(graph if protocol > 1 else step), "count": 1, "operands": operands}
        answer = ask({"cases": [case], "output": end})["cases"][0]
        arrays: list[Any] = []
        for output in (answer, *answer.get("others", ())):
            run = output["runs"][0]
            if output.get("effects") or "effect" in run:
                sys.exit(f"the worker reports {answer}")
            if "dtype" not in run:
                raise RuntimeError(run)
            arrays.append(np.ndarray(run["shape"], run["dtype"], memory, run["offset"]).copy())
        return arrays if results > 1 else arrays[0]

    return call
