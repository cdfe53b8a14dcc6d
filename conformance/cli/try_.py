"""conformance try"""

import re
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from conformance.cli import options

_NEGATIVE_NUMBER = re.compile(r"-(\.?\d|\.?inf|\.?nan)", re.IGNORECASE)


class TakesNegativeNumbers(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        # Behind a space, a number is not taken for an option, while a misspelt option is still an error.
        return super().parse_args(ctx, [f" {word}" if _NEGATIVE_NUMBER.match(word) else word for word in args])


def try_(
    op: Annotated[str, typer.Argument(metavar="OP", help="An op, or an alias such as clip.")],
    operands: Annotated[
        list[str],
        typer.Argument(
            metavar="OPERAND",
            help='A tensor such as "int32 [1, 2]", a .npy file, a number, none, or NAME=VALUE, as in axis=0.',
        ),
    ],
    backend: options.Backends = None,
    spec: options.Specs = None,
    like: options.Like = None,
    jobs: options.Jobs = None,
    save: Annotated[
        bool, typer.Option("--save", help="Add the call to reports/regressions.yaml, which every run includes.")
    ] = False,
    note: Annotated[str, typer.Option(metavar="TEXT", help="With --save: why the call matters.")] = "",
) -> None:
    """Make one call on each backend, and judge each answer.

    Exits with 1 if a backend answers wrongly a call that it claims, and with 2 if the call could not be made.
    """
    from conformance.baseline import regressions
    from conformance.cli.call import read_call
    from conformance.cli.call_results import print_call_results
    from conformance.errors import ConformanceError
    from conformance.runner.plan import Plan
    from conformance.runner.references import references_of
    from conformance.runner.settings import load_settings
    from conformance.runner.single_call import ask_every_backend
    from conformance.spec.catalog import Catalog
    from conformance.triage.evidence import stored_call

    if note and not save:
        raise ConformanceError("--note goes with --save")
    settings = load_settings(backends=backend, specs=spec, like=like, jobs=jobs)
    references = references_of(settings)
    op = Catalog(settings.specs, references.specs).resolve(op.strip())
    plan = Plan(settings.model_copy(update={"ops": (op,), "dtypes": (), "compare_with": ()}), references=references)
    case = read_call(plan.catalog.spec(op), operands)
    call = stored_call(plan.catalog, case)
    call_results = ask_every_backend(plan, case)
    print_call_results(plan, case, call_results)
    if save:
        path = settings.regressions or regressions.DEFAULT_PATH
        is_there = any(stored_call(plan.catalog, each) == call for each in plan.regressions if each.op == call.op)
        is_new = not is_there and regressions.save_regression(path, call, note.strip())
        print(f"{'Saved in' if is_new else 'Already in'} {path}: every run of {case.op} includes it.")
    if any(each.is_error for each in call_results.values()) or not any(each.answer for each in call_results.values()):
        raise typer.Exit(2)
    raise typer.Exit(int(any(each.is_wrong for each in call_results.values())))
