"""Run backends, or check one function, and get the result that the command line would write."""

import re
import sys
import tempfile
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from conformance.api.arguments import (
    DTypes,
    Keys,
    PathLike,
    backend_in,
    settings_of,
    settings_of_op,
    without_folder,
    words,
)
from conformance.api.function import EXPRESSION, adapter_of
from conformance.backend.tensors import likely_framework, modules_used
from conformance.errors import ConformanceError
from conformance.report.coverage import untested_lines, untraced_lines
from conformance.report.folder import check_writable, retire_reports, write_reports
from conformance.report.overview import verdict
from conformance.report.text import describe_finding
from conformance.result.model import Result
from conformance.runner.plan import Plan
from conformance.runner.references import References, usual_framework
from conformance.runner.session import run_plan
from conformance.runner.settings import ProfileName
from conformance.spec.catalog import Catalog


class CheckFailed(AssertionError):
    """A checked function broke its spec. `result` holds the findings."""

    def __init__(self, result: Result) -> None:
        super().__init__(result)
        self.result = result

    def __str__(self) -> str:
        result = self.result
        headline = f"{result.backends[0].name} does not conform to {result.run.ops[0]}: {verdict(result).reason}"
        lost = [f"no longer tested: {line}" for line in untested_lines(result)]
        return "\n\n".join([headline, *map(describe_finding, result.new_failures), *lost, *untraced_lines(result)])


def run(
    backends: PathLike | Iterable[PathLike] = (),
    *,
    compare_with: PathLike | Iterable[PathLike] = (),
    ops: str | Iterable[str] = (),
    dtypes: DTypes = (),
    specs: PathLike | Iterable[PathLike] = (),
    like: PathLike | Iterable[PathLike] = (),
    graphs: int | None = None,
    model: PathLike | None = None,
    sizes: Mapping[str, int] | None = None,
    profile: ProfileName | None = None,
    seed: int | None = None,
    shard: str | None = None,
    baseline: PathLike | None = None,
    jobs: int | None = None,
    out: PathLike | None = None,
) -> Result:
    """What `conformance run` does, in silence. Reports are written only if `out` is given.

    `ops` may hold kinds and patterns, as `--op` may.
    A fail raises nothing: look at the result's `exit_code` and `new_failures`. Bad arguments raise ConformanceError.
    """
    if out is not None:
        retire_reports(Path(out))
    given = {"backends": backends, "compare_with": compare_with, "ops": ops, "dtypes": dtypes, "specs": specs}
    lists = {name: words(each) for name, each in {**given, "like": like}.items()}
    plan = Plan(
        settings_of(
            **lists,
            graphs=graphs,
            model=model,
            sizes=sizes and dict(sizes),
            profile=profile,
            seed=seed,
            shard=shard,
            baseline=baseline,
            jobs=jobs,
        )
    )
    if out is not None:
        check_writable(Path(out))
    result = _run_to_the_end(plan)
    if out is not None:
        write_reports(result, Path(out))
    return result


def check(
    function: Callable[..., Any],
    op: PathLike | None = None,
    *,
    like: Callable[..., Any] | None = None,
    operands: Keys | Sequence[Any] = (),
    accuracy: Keys | None = None,
    tensors: str | None = None,
    device: str | None = None,
    dtypes: DTypes = (),
    claims: Keys | None = None,
    dialect: PathLike | Keys = "array-api",
    cost: Keys | None = None,
    profile: ProfileName | None = None,
    seed: int | None = None,
) -> Result:
    """Test one function, in a worker process, against an op's spec or against a plain function that it is `like`.

    An op is given by its name, or the path of its spec. `operands` and `accuracy` go with `like`.
    `tensors`, `device`, `claims`, `dialect` and `cost` are those of a manifest. Raises CheckFailed, an AssertionError,
    on a fail, and ConformanceError if the function could not be tested.
    """
    __tracebackhide__ = True  # for pytest
    if not callable(function):
        raise ConformanceError(f"check takes a function and then an op, and {function!r} is not a function")
    if (op is None) == (like is None) or callable(op):
        raise ConformanceError("check takes an op's name or spec, or else a function to compare with, as like=...")
    dtypes, references = words(dtypes), References()
    if like is None:
        if len(operands) or accuracy:
            raise ConformanceError("`operands` and `accuracy` go with `like`. A spec states its own")
        settings = settings_of_op(op or "", dtypes=dtypes, profile=profile, seed=seed)
        op = Catalog(settings.specs).resolve(settings.ops[0])
    else:
        references = _reference(like, op := _name_of(like), operands, accuracy)
        settings = settings_of_op(op, dtypes=dtypes, profile=profile, seed=seed)
    name, tensors = _name_of(function), tensors or _framework_taken(function, references)
    keys = {"name": name, "ops": {op: EXPRESSION}, "cost": cost, "tensors": tensors, "device": device or ""}
    with tempfile.TemporaryDirectory(prefix="conformance-") as temporary:
        folder = Path(temporary).resolve()
        adapter, is_imported = adapter_of(function, sys._getframe(1).f_globals.get("__name__", ""), folder)
        backend = backend_in(folder, adapter, dtypes, claims, dialect, standalone=True, **keys)
        try:
            result = _run_to_the_end(Plan(settings, [backend], references))
        except ConformanceError as error:
            raise without_folder(error, folder) from None
    for line in untraced_lines(result):
        warnings.warn(f"the reference {line}", stacklevel=2)
    if result.exit_code == 2:
        nothing = f"nothing was tested: {name} claims no call of {result.run.ops[0]} that its dialect defines"
        raise without_folder("\n".join(result.errors) or nothing, folder)
    result.run.command = result.backends[0].selector = ""  # no command can name this function
    for finding in () if is_imported else result.findings:
        finding.reproducer = None  # it would hold a copy of the function, and go on failing after a fix
    if result.exit_code:
        raise CheckFailed(result)
    return result


def _name_of(function: Callable[..., Any]) -> str:
    return re.sub(r"\W", "", getattr(function, "__name__", "")) or type(function).__name__


def _reference(like: Callable[..., Any], op: str, operands: Keys | Sequence[Any], accuracy: Keys | None) -> References:
    from conformance.trace.describe import spec_of  # most checks need no tracer

    if not callable(like):
        raise ConformanceError(f"`like` takes a function, and {like!r} is not one. For a file, use run(like=...)")
    try:
        given = operands if isinstance(operands, Mapping | list | tuple) else [operands]
        return References({op: spec_of(like, op, given, accuracy)})
    except ValueError as error:
        raise ConformanceError(f"the reference {op}: {error}") from None


def _framework_taken(function: Callable[..., Any], references: References) -> str:
    """Example operands are those that the user would pass to it."""
    given = [each for spec in references.specs.values() for each in spec.program.function.parameters.tensors.values()]
    examples = [each.framework for each in given if each.example is not None]
    first = [str(each) for name, each in getattr(function, "__annotations__", {}).items() if name != "return"][:1]
    modules = {*modules_used(function), *re.findall(r"\w+", "".join(first))}
    return likely_framework(first, modules, next(iter(examples), "") or usual_framework(references))


def _run_to_the_end(plan: Plan) -> Result:
    result = run_plan(plan)
    if result.incomplete:
        raise KeyboardInterrupt
    return result
