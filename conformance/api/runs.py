"""Run backends, or check one function, and get the result that the command line would write."""

import re
import sys
import tempfile
from collections.abc import Callable, Iterable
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
from conformance.errors import ConformanceError
from conformance.report.coverage import untested_lines
from conformance.report.folder import check_writable, retire_reports, write_reports
from conformance.report.overview import verdict
from conformance.report.text import describe_finding
from conformance.result.model import Result
from conformance.runner.plan import Plan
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
        return "\n\n".join([headline, *map(describe_finding, result.new_failures), *lost])


def run(
    backends: PathLike | Iterable[PathLike] = (),
    *,
    compare_with: PathLike | Iterable[PathLike] = (),
    ops: str | Iterable[str] = (),
    dtypes: DTypes = (),
    specs: PathLike | Iterable[PathLike] = (),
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
    lists = {name: words(each) for name, each in given.items()}
    plan = Plan(settings_of(**lists, profile=profile, seed=seed, shard=shard, baseline=baseline, jobs=jobs))
    if out is not None:
        check_writable(Path(out))
    result = _run_to_the_end(plan)
    if out is not None:
        write_reports(result, Path(out))
    return result


def check(
    function: Callable[..., Any],
    op: PathLike,
    *,
    dtypes: DTypes = (),
    claims: Keys | None = None,
    dialect: PathLike | Keys = "array-api",
    cost: Keys | None = None,
    profile: ProfileName | None = None,
    seed: int | None = None,
) -> Result:
    """Test one function, in a worker process, against an op's spec, given by its name or its path.

    `claims`, `dialect` and `cost` are those of a manifest. Raises CheckFailed, an AssertionError, on a fail, and
    ConformanceError if the function could not be tested.
    """
    __tracebackhide__ = True  # for pytest
    if not callable(function):
        raise ConformanceError(f"check takes a function and then an op, and {function!r} is not a function")
    dtypes = words(dtypes)
    settings = settings_of_op(op, dtypes=dtypes, profile=profile, seed=seed)
    name = re.sub(r"\W", "", getattr(function, "__name__", "")) or type(function).__name__
    ops = {Catalog(settings.specs).resolve(settings.ops[0]): EXPRESSION}
    with tempfile.TemporaryDirectory(prefix="conformance-") as temporary:
        folder = Path(temporary).resolve()
        adapter, is_imported = adapter_of(function, sys._getframe(1).f_globals.get("__name__", ""), folder)
        backend = backend_in(folder, adapter, dtypes, claims, dialect, name=name, ops=ops, cost=cost, standalone=True)
        try:
            result = _run_to_the_end(Plan(settings, [backend]))
        except ConformanceError as error:
            raise without_folder(error, folder) from None
    if result.exit_code == 2:
        nothing = f"nothing was tested: {name} claims no call of {result.run.ops[0]} that its dialect defines"
        raise without_folder("\n".join(result.errors) or nothing, folder)
    result.run.command = result.backends[0].selector = ""  # no command can name this function
    for finding in () if is_imported else result.findings:
        finding.reproducer = None  # it would hold a copy of the function, and go on failing after a fix
    if result.exit_code:
        raise CheckFailed(result)
    return result


def _run_to_the_end(plan: Plan) -> Result:
    result = run_plan(plan)
    if result.incomplete:
        raise KeyboardInterrupt
    return result
