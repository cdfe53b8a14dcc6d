"""conformance run"""

from pathlib import Path
from typing import Annotated

import typer

from conformance.cli import options


def run(
    backend: options.Backends = None,
    compare_with: Annotated[
        list[str] | None,
        typer.Option(
            metavar="BACKEND", help="Shown beside the others, on their cells, and never red. May be repeated."
        ),
    ] = None,
    op: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="An op, a kind that `conformance list` shows, or a pattern such as 'reduce_*'."
            " The default is every op. May be repeated.",
        ),
    ] = None,
    dtype: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A dtype, or a group such as floating. May be repeated.")
    ] = None,
    spec: options.Specs = None,
    like: options.Like = None,
    graphs: Annotated[
        int | None, typer.Option(metavar="N", help="Test N graphs of the ops, in place of single calls.")
    ] = None,
    model: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Test the calls and the runs of nodes of this ONNX model.")
    ] = None,
    size: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=N", help="A symbolic size of the model, which is else drawn. May be repeated."),
    ] = None,
    profile: options.Profile = None,
    seed: options.Seed = None,
    shard: Annotated[str | None, typer.Option(metavar="K/N", help="Do the Kth of N parts of the work.")] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The folder for reports. The default is reports/latest.")
    ] = None,
    baseline: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Known findings. The default is reports/known-findings.yaml.")
    ] = None,
    jobs: options.Jobs = None,
    no_skips: Annotated[bool, typer.Option("--no-skips", help="A backend that is skipped is an error.")] = False,
) -> None:
    """Test backends against the specs.

    Exits with 0 if there is no new fail, with 1 if there is, and with 2 if it could not run or tested nothing.
    """
    from conformance.report.folder import check_writable, retire_reports, write_reports
    from conformance.result.store import DEFAULT_FOLDER
    from conformance.runner.settings import load_settings, report_folder

    retire_reports(report_folder(out) or DEFAULT_FOLDER)
    settings = load_settings(
        backends=backend,
        compare_with=compare_with,
        ops=op,
        dtypes=dtype,
        specs=spec,
        like=like,
        graphs=graphs,
        model=model,
        sizes=size,
        profile=profile,
        seed=seed,
        shard=shard,
        out=out,
        baseline=baseline,
        jobs=jobs,
        no_skips=no_skips or None,
    )

    from conformance.cli.progress import progress_bar
    from conformance.report.terminal import print_result
    from conformance.report.words import printable
    from conformance.runner.plan import Plan
    from conformance.runner.session import run_plan

    plan = Plan(settings)
    check_writable(settings.out)
    if settings.baseline and not plan.baseline_path:
        typer.echo(printable(f"note: there is no {settings.baseline} yet, so no finding is known"), err=True)
    with progress_bar() as observer:
        result = run_plan(plan, observer)
    try:
        write_reports(result, settings.out)
    except BaseException:
        print_result(result, None)
        raise
    print_result(result, settings.out)
    raise typer.Exit(result.exit_code)
