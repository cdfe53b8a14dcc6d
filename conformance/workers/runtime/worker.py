"""The Python side of the worker protocol (docs/protocol.md). It needs only NumPy, and runs on Python 3.7."""

from __future__ import annotations

import faulthandler
import functools
import importlib.machinery
import importlib.util
import itertools
import json
import mmap
import os
import platform
import sys
import traceback
import warnings
from typing import Any, Callable

import numpy as np
from float_controls import Controls
from framework_tensors import has_interpreted_kernels, mark_empty_tensors, on_tensors
from graph_source import DEFAULT_COMPILER, STEP_HOOK, Compilation, as_tuples, graph_source, signature_of

REQUESTS, REPLIES, MEMORY = 3, 4, 5
ALIGNMENT = 64
LONGEST_MESSAGE = 600
MOST_COMPILED = 256
MOST_MESSAGES = 2000  # in one reply; further errors give only their type, to keep it within its limit
SMALL_RESULT_BYTES = 8192
NUMBERS = (np.ndarray, np.generic)
RESULT_KINDS = "biufc"
OF_ML_DTYPES = ("bfloat16", "float8_")
PROTOCOL = 2
# Triton's interpreter takes a millisecond or more for each block.
INTERPRETED = {
    "cost": {"slow_calls": True, "interpreted": True},
    "claims": {"max_length": 9000},
    "flags": {"Triton": "interpreted, so it gets fewer calls"},
}


@functools.lru_cache(maxsize=None)
def dtype_named(name: str) -> Any:
    if name.startswith(OF_ML_DTYPES) and name not in np.sctypeDict:
        import ml_dtypes

        return np.dtype(getattr(ml_dtypes, name))
    return np.dtype(name)


@functools.lru_cache(maxsize=256)
def name_of(dtype: Any) -> str:
    """NumPy works a dtype's name out anew each time, which takes longer than a small call."""
    return str(dtype.name)


def error_text(error: BaseException) -> str:
    try:
        return f"{type(error).__name__}: {error}"[:LONGEST_MESSAGE].encode(errors="backslashreplace").decode()
    except Exception:
        return type(error).__name__


def end_unless(pid: int) -> None:
    """If the backend forked and this is the copy, it must not answer too, or make the next call and fork again."""
    if os.getpid() != pid:
        os._exit(0)


def keywords_of(step: dict[str, Any]) -> dict[str, Any]:
    keywords = {name: as_tuples(value) for name, value in step["attributes"].items()}
    return {**keywords, **{name: dtype_named(keywords[name]) for name in step["dtype_attributes"]}}


class Invalid:
    """In place of each result of a step that returned too few, or too many."""

    def __init__(self, returned: Any, wanted: int) -> None:
        count = f" of {len(returned)}" if isinstance(returned, (tuple, list)) else ""
        self.text = f"a {type(returned).__name__}{count} in place of {wanted} results"[:LONGEST_MESSAGE]


class Graph:
    """A case's steps, made one after another. It returns the first output, and keeps the others."""

    def __init__(self, case: dict[str, Any], functions: list[Any]) -> None:
        self.steps, self.outputs = list(zip(case["steps"], functions)), case["outputs"]
        self.endings: list[Any] = []  # per call: an error, or each further output with a copy of it as it was

    def __call__(self, *operands: Any) -> Any:
        values = list(operands)
        try:
            for step, function in self.steps:
                result, wanted = function(*[values[at] for at in step["operands"]]), step["results"]
                is_whole = isinstance(result, (tuple, list)) and len(result) == wanted
                values += [result] if wanted == 1 else result if is_whole else [Invalid(result, wanted)] * wanted
        except Exception as error:
            self.endings.append(error)
            raise
        further = [values[at] for at in self.outputs[1:]]
        self.endings.append([(each, each.copy() if isinstance(each, NUMBERS) else each) for each in further])
        return values[self.outputs[0]]

    def replay(self, output: int, call: int) -> Any:
        if isinstance(self.endings[call], Exception):
            raise self.endings[call]
        return self.endings[call][output - 1][1]


class Adapter:
    """A user's Python file, and the manifest's expressions for the functions in it."""

    def __init__(self, hello: dict[str, Any]) -> None:
        self.options: dict[str, Any] = hello["options"]
        self.expressions: dict[str, str] = hello["ops"]
        self.tensors: list[str] = hello.get("tensors", [])  # their framework and their device
        self.namespace = self.load(hello["adapter"])
        if self.tensors:
            mark_empty_tensors(self.namespace)
        for key in (each for each in ("wrap", "compile") if hello.get(each) and hello[each] not in self.namespace):
            raise NameError(f"the manifest's `{key}` is {hello[key]}, which {hello['adapter']} does not define")
        self.compiler: str = hello.get("compile") or DEFAULT_COMPILER * (DEFAULT_COMPILER in self.namespace)
        self.optimises: bool = hello.get("optimise", True)
        self.compiled = functools.lru_cache(maxsize=MOST_COMPILED)(self.compile)
        self.wrap = self.namespace.get(hello["wrap"])
        self.listed: bool = hello["listed"]
        self.functions: dict[Any, Callable[..., Any]] = {}
        self.controls = Controls()

    @staticmethod
    def load(path: str) -> dict[str, Any]:
        # A name of its own, since the file may be named after a module that it imports.
        loader = importlib.machinery.SourceFileLoader("conformance_adapter", path)
        spec: Any = importlib.util.spec_from_file_location(loader.name, path, loader=loader)
        module = sys.modules[loader.name] = importlib.util.module_from_spec(spec)
        sys.path.append(os.path.dirname(path))
        # From source, and leaving no .pyc, which would go stale if a file were changed twice within a second.
        sys.dont_write_bytecode = True
        exec(loader.source_to_code(loader.get_data(path), path), vars(module))
        return vars(module)

    def describe(self) -> dict[str, Any]:
        described = {
            "protocol": PROTOCOL,
            "versions": {},
            "compiler": self.compiler,
            "ops": [op for op, name in self.expressions.items() if self.listed or self.defines(name)],
            **(INTERPRETED if self.tensors and has_interpreted_kernels() else {}),
        }
        if "describe_backend" in self.namespace:
            described.update(self.namespace["describe_backend"](self.expressions, **self.options))
        described["versions"] = {**described["versions"], "python": platform.python_version(), "numpy": np.__version__}  # type: ignore[dict-item]
        return described

    def defines(self, expression: str) -> bool:
        """It is a name, or a function of one."""
        return callable(self.namespace.get(expression.rstrip(")").rpartition("(")[2]))

    def compile(self, source: str, forms: tuple[str, ...], signature: tuple[Any, ...]) -> Callable[..., Any]:
        """Each signature gets a function of its own, which no compiler can take for one that it has seen."""
        namespace = {**self.namespace, "np": np}
        exec(source, namespace)
        options = {"optimise": self.optimises, **self.options}
        function = Compilation(self.namespace[self.compiler], namespace["graph"], forms, options)
        return on_tensors(function, *self.tensors) if self.tensors else function  # type: ignore[no-any-return]

    def as_one_step(self, case: dict[str, Any]) -> tuple[Callable[..., Any], dict[str, Any]]:
        """A graph's function, and the case as a single call of that. What it raises as it compiles is a refusal."""
        forms, results = tuple([each["form"] for each in case["operands"]]), len(case["outputs"])
        source = graph_source(case, self.expressions, STEP_HOOK in self.namespace)
        step = {"op": "", "operands": list(range(len(forms))), "attributes": {}, "results": results}
        outputs = list(range(len(forms), len(forms) + results))

        def call(*operands: Any) -> Any:
            return self.compiled(source, forms, signature_of(operands, forms))(*operands)

        return call, {**case, "steps": [step], "outputs": outputs}

    def function(self, op: str, forms: tuple[str, ...]) -> Callable[..., Any]:
        if (op, forms) not in self.functions:
            function = eval(self.expressions[op], self.namespace)
            function = self.wrap(function, forms, **self.options) if self.wrap else function
            self.functions[op, forms] = on_tensors(function, *self.tensors) if self.tensors else function
        return self.functions[op, forms]


class Batch:
    """One request. Operands are private copies, so that nothing a backend keeps is overwritten by the next one."""

    def __init__(self, memory: mmap.mmap, request: dict[str, Any]) -> None:
        self.memory = memory
        self.cases = request["cases"]
        self.shared = np.frombuffer(memory, np.uint8, request["output"])
        spare: Any = np.ndarray(len(self.shared) + ALIGNMENT, np.uint8)
        start = -spare.ctypes.data % ALIGNMENT
        self.inputs = spare[start : start + len(self.shared)]
        self.inputs[:] = self.shared
        self.buffer = self.inputs.data
        memory.seek(request["output"])  # results are written from here on
        self.room = len(memory) - ALIGNMENT
        self.progress = memoryview(memory)[:8].cast("Q")
        self.pid = os.getpid()
        self.messages = 0
        self.kept: list[
            tuple[tuple[int, int], int, Any, int]
        ] = []  # case and output, first call, results, offset of their copies

    def run(self, adapter: Adapter) -> list[dict[str, Any]]:
        replies = []
        started = 0
        for index, case in enumerate(self.cases):
            replies.append(self.answer(adapter, index, started))
            started += case["count"]
        for (index, output), call, effect in [*self.changed_inputs(), *self.changed_results()]:
            reply = replies[index]["others"][output - 1] if output else replies[index]
            reply.setdefault("effects", []).append({"call": call, **effect})
        return replies

    def column(self, operand: dict[str, Any], count: int) -> Any:
        """One operand's value in each call."""
        if operand["form"] == "omitted":
            return itertools.repeat(None, count)
        dtype = dtype_named(operand["dtype"])
        strides = [operand["pitch"], *[stride * dtype.itemsize for stride in operand["strides"]]]
        values: Any = np.ndarray((count, *operand["shape"]), dtype, self.buffer, operand["offset"], strides)
        if operand["form"] == "scalar":
            return values.tolist()
        return values if operand["shape"] else [values[call, ...] for call in range(count)]

    def columns(self, case: dict[str, Any]) -> list[Any]:
        operands = case["operands"]
        columns = [self.column(operand, case["count"]) for operand in operands]
        for position, operand in enumerate(operands):
            first = operands.index(operand)
            if first < position:  # one view for two operands is one object
                columns[first] = columns[position] = list(columns[first])
        return columns

    def answer(self, adapter: Adapter, index: int, started: int) -> dict[str, Any]:
        case = self.cases[index]
        self.progress[0] = started + 1
        whole = None
        if adapter.compiler and (len(case["steps"]) > 1 or not adapter.wrap):
            whole, case = adapter.as_one_step(case)
        forms, steps, calls = [operand["form"] for operand in case["operands"]], case["steps"], []
        try:
            for step in steps:
                function = whole or adapter.function(step["op"], tuple([forms[at] for at in step["operands"]]))
                calls.append(functools.partial(function, **keywords_of(step)) if step["attributes"] else function)
                forms += ["tensor"] * step["results"]
            columns = self.columns(case)
        except Exception as error:
            text = "before the call, " + error_text(error)
            runs = [{**self.refusal(error), "error": text, "origin": "lookup", "count": case["count"]}]
            return {"runs": runs, "others": [{"runs": runs} for _ in case["outputs"][1:]]}
        finally:
            end_unless(self.pid)
        if len(forms) > len(columns) + 1 or steps[0]["operands"] != list(range(len(columns))):
            calls = [Graph(case, calls)]
        kept = len(self.kept)
        reply = self.run_steps(calls[0], calls[0], columns, index, started)
        if adapter.controls.undo():  # the calls after that change were spoilt, so all are made again, and watched
            del self.kept[kept:]
            changes: list[bool] = []
            watched = adapter.controls.watching(calls[0], changes)
            reply = self.run_steps(calls[0], watched, self.columns(case), index, started)
            reply["effects"] = [
                {"call": call, "effect": "controls-changed"} for call in np.flatnonzero(changes).tolist() or [0]
            ]
        return reply

    def run_steps(self, steps: Any, function: Any, columns: list[Any], index: int, started: int) -> dict[str, Any]:
        """`function` calls `steps`, which is an op's function or a graph."""
        if isinstance(steps, Graph):
            return self.run_graph(steps, function, columns, index, started)
        return {"runs": self.run_case(function, columns, (index, 0), started)}

    def run_graph(self, graph: Graph, function: Any, columns: list[Any], index: int, started: int) -> dict[str, Any]:
        graph.endings.clear()
        runs, others = self.run_case(function, columns, (index, 0), started), []
        for output in range(1, len(graph.outputs)):
            before, calls = len(self.kept), range(len(graph.endings))
            others.append({"runs": self.run_case(functools.partial(graph.replay, output), [calls], (index, output), 0)})
            for _, first, results, _ in self.kept[before:]:  # it is the originals that a later call may change
                results[:] = [each[output - 1][0] for each in graph.endings[first : first + len(results)]]
        return {"runs": runs, "others": others}

    def second_runs(self, endings: dict[int, Any]) -> list[dict[str, Any]]:
        runs: list[dict[str, Any]] = []
        follower = None  # the call, and its ending, that would extend the last run
        for call, ending in endings.items():
            failure = self.refusal(ending) if isinstance(ending, Exception) else self.unusable(ending)
            message = failure or {"dtype": name_of(ending.dtype), "shape": ending.shape}
            if follower != (call, message):
                runs.append({**message, "call": call, "count": 0, "offset": self.align()})
            if not failure:
                self.store(ending)
            runs[-1]["count"] += 1
            follower = call + 1, message
        return runs

    def run_case(self, function: Any, columns: list[Any], index: tuple[int, int], started: int) -> list[dict[str, Any]]:
        progress: Any = [0] if index[1] else self.progress  # a further output makes no call
        pid, getpid, write = self.pid, os.getpid, self.memory.write
        runs: list[dict[str, Any]] = []
        run: dict[str, Any] = {}  # the one under way, with its results
        results: list[Any] = []
        kind = dtype = shape = None
        small_until = 0  # the last call whose result, if it is like the one before, can simply be appended
        for number, operands in enumerate(zip(*columns), started + 1):
            progress[0] = number
            try:
                result = function(*operands)
            except Exception as error:
                end_unless(pid)
                failure = self.refusal(error)
            else:
                if getpid() != pid:  # as in `end_unless`, whose call would be a tenth of this loop's time
                    os._exit(0)
                is_alike = type(result) is kind and result.dtype is dtype and result.shape == shape
                if is_alike and number <= small_until:
                    write(result.tobytes())
                    results.append(result)
                    run["count"] += 1
                    continue
                failure = self.unusable(result)
            if failure:
                kind = None
                if run == {**failure, "count": run.get("count")}:
                    run["count"] += 1
                else:
                    self.messages += 1
                    run = {**failure, "count": 1}
                    runs.append(run)
                continue
            if not is_alike:
                kind, dtype, shape, results = type(result), result.dtype, result.shape, []
                start = self.align()
                self.kept.append((index, number - started - 1, results, start))
                run = {"count": 0, "dtype": name_of(dtype), "shape": shape, "offset": start}
                runs.append(run)
                size = result.nbytes
                small_until = number + (self.room - start) // (size or 1) - 1 if size <= SMALL_RESULT_BYTES else 0
            self.store(result)
            results.append(result)
            run["count"] += 1
        return runs

    def refusal(self, error: Exception) -> dict[str, Any]:
        text = error_text(error) if self.messages < MOST_MESSAGES else type(error).__name__
        # An adapter that guards a kernel's buffers raises with the name of what it saw.
        effect, origin = getattr(error, "effect", None), getattr(error, "origin", None)
        return {
            "error": text,
            "exception": type(error).__name__,
            **({"effect": effect} if isinstance(effect, str) else {}),
            **({"origin": origin} if isinstance(origin, str) and origin in ("status", "canary") else {}),
        }

    def unusable(self, result: Any) -> dict[str, Any]:
        if isinstance(result, Invalid):
            return {"invalid": result.text}
        if not isinstance(result, NUMBERS):
            return {"invalid": "None" if result is None else f"a {type(result).__name__}"[:LONGEST_MESSAGE]}
        if result.dtype.kind not in RESULT_KINDS and not name_of(result.dtype).startswith(OF_ML_DTYPES):
            return {"invalid": f"an array of dtype {result.dtype.name}"}
        if self.memory.tell() + result.nbytes > self.room:
            return {"invalid": f"an array of shape {result.shape}, past the limit on a reply"}
        return {} if result.dtype.isnative else {"invalid": "an array in the other byte order"}

    def align(self) -> int:
        self.memory.seek(-self.memory.tell() % ALIGNMENT, os.SEEK_CUR)
        return self.memory.tell()

    def store(self, result: Any) -> None:
        if result.nbytes <= SMALL_RESULT_BYTES:
            self.memory.write(result.tobytes())
        else:
            np.ndarray(result.shape, result.dtype, self.memory, self.memory.tell())[...] = result
            self.memory.seek(result.nbytes, os.SEEK_CUR)

    def changed_inputs(self) -> Any:
        if np.array_equal(self.inputs[ALIGNMENT:].view(np.uint64), self.shared[ALIGNMENT:].view(np.uint64)):
            return
        for index, case in enumerate(self.cases):
            for position, operand in enumerate(case["operands"]):
                if operand["form"] != "omitted":
                    block = slice(operand["start"], operand["start"] + case["count"] * operand["pitch"])
                    changed = (self.inputs[block] != self.shared[block]).reshape(case["count"], -1).any(axis=1)
                    for call in np.flatnonzero(changed).tolist():
                        yield (index, 0), call, {"effect": "input-changed", "operand": position}

    def changed_results(self) -> Any:
        if len(self.kept) == 1 and len(self.kept[0][2]) == 1:
            return  # there was no later call
        for index, first_call, results, start in self.kept:
            now = [result.tobytes() for result in results]
            if b"".join(now) != self.memory[start : start + len(now) * len(now[0])]:
                for call, data in enumerate(now, first_call):
                    if data != self.memory[start : start + len(data)]:
                        yield index, call, {"effect": "result-changed"}
                    start += len(data)


def serve(batch: type[Batch] = Batch) -> None:
    for descriptor in (REQUESTS, REPLIES, MEMORY):
        os.set_inheritable(descriptor, False)
    faulthandler.enable()
    warnings.simplefilter("ignore")
    np.empty(31 << 20, np.uint8)  # once it has freed this, glibc keeps large blocks for reuse, which is much quicker
    requests, replies = os.fdopen(REQUESTS, "rb"), os.fdopen(REPLIES, "wb")
    memory = mmap.mmap(MEMORY, 0)
    pid = os.getpid()

    def reply(message: dict[str, Any]) -> None:
        end_unless(pid)
        replies.write(json.dumps(message, separators=(",", ":")).encode() + b"\n")
        replies.flush()

    hello = json.loads(requests.readline())
    os.chdir(hello["directory"])
    try:
        adapter = Adapter(hello)
        described = adapter.describe()
        adapter.controls = Controls()
        reply(described)
    except Exception as error:
        own = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == hello["adapter"]]
        reply({"error": (f"{own[-1].filename}:{own[-1].lineno}: " if own else "") + error_text(error)})
        return
    for line in requests:
        reply({"cases": batch(memory, json.loads(line)).run(adapter)})
