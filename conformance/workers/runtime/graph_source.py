"""A graph as a plain Python function of a backend's own ops. A worker runs this source, and a reproducer shows it."""

from __future__ import annotations

import keyword
import re
from typing import Any, Mapping, Sequence

STEP_HOOK = "graph_step"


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
