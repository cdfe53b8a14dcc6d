"""A graph as a plain Python function of a backend's own ops. A worker compiles it, and a reproducer shows it."""

from __future__ import annotations

import inspect
import keyword
import re
import struct
from typing import Any, Callable, Mapping, Sequence

DEFAULT_COMPILER, STEP_HOOK, EXAMPLES = "compile_graph", "graph_step", "examples"


def value_names(forms: Sequence[str], results: int) -> list[str]:
    """Of a graph's operands, and then of its steps' results."""
    operands = [f"x{at}" if form == "tensor" else f"k{at}" for at, form in enumerate(forms)]
    return [*operands, *(f"v{at}" for at in range(results))]


def graph_source(case: Mapping[str, Any], expressions: Mapping[str, str], has_hook: bool) -> str:
    """`case` is as in a request."""
    forms, steps = [each["form"] for each in case["operands"]], case["steps"]
    names = value_names(forms, sum(each["results"] for each in steps))
    lines, made = [f"def graph({', '.join(names[: len(forms)])}):"], len(forms)
    for step in steps:
        function = expressions[step["op"]].strip()
        if has_hook or not re.fullmatch(r"[\w.]+", function):
            function = f"{STEP_HOOK * has_hook}({function})"
        arguments = [*(names[at] for at in step["operands"]), *keyword_sources(step)]
        lines.append(f"    {', '.join(names[made : made + step['results']])} = {function}({', '.join(arguments)})")
        made += step["results"]
    return "\n".join([*lines, f"    return {', '.join(names[at] for at in case['outputs'])}"])


def keyword_sources(step: Mapping[str, Any]) -> list[str]:
    values = {
        name: f"np.dtype({value!r})" if name in step["dtype_attributes"] else repr(as_tuples(value))
        for name, value in step["attributes"].items()
    }
    return [f"**{{{name!r}: {each}}}" if keyword.iskeyword(name) else f"{name}={each}" for name, each in values.items()]


def as_tuples(value: Any) -> Any:
    return tuple(map(as_tuples, value)) if isinstance(value, list) else value


def signature_of(operands: Sequence[Any], forms: Sequence[str]) -> tuple[Any, ...]:
    """What a compiler may take for fixed. Not by value, for which 0.0 is -0.0 and 1 is 1.0."""

    def fixed(operand: Any, form: str) -> Any:
        if form == "tensor":
            return operand.dtype, operand.shape, operand.strides
        if form == "constant":
            return operand.dtype, operand.shape, operand.tobytes()
        return struct.pack("d", operand) if isinstance(operand, float) else repr(operand)

    return tuple(map(fixed, operands, forms))


class Compilation:
    """It is done in the first call. A refusal is kept too, since it takes as long as a success."""

    def __init__(self, compiler: Callable[..., Any], graph: Any, forms: Sequence[str], options: dict[str, Any]) -> None:
        self.compiler, self.graph, self.forms, self.options = compiler, graph, forms, options
        self.done: Any = None

    def __call__(self, *operands: Any) -> Any:
        if self.done is None:
            examples = {EXAMPLES: operands} if EXAMPLES in inspect.signature(self.compiler).parameters else {}
            try:
                self.done = self.compiler(self.graph, self.forms, **self.options, **examples)
            except Exception as refusal:
                self.done = refusal
        if isinstance(self.done, Exception):
            raise self.done.with_traceback(None)
        return self.done(*operands)
