"""The commands. Each imports what it needs when it runs, so that `--help` stays quick."""

from typing import Annotated

import typer

import conformance
from conformance.cli.accept import accept
from conformance.cli.diff import diff
from conformance.cli.init import init
from conformance.cli.install import install
from conformance.cli.list import list_
from conformance.cli.merge import merge
from conformance.cli.replay import replay
from conformance.cli.run import run
from conformance.cli.schema import schema
from conformance.cli.selftest import selftest
from conformance.cli.try_ import TakesNegativeNumbers, try_

app = typer.Typer(
    help="Differential conformance testing for tensor ops.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
)


def _show_version(is_asked: bool) -> None:
    if is_asked:
        print(f"conformance {conformance.__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    pass


for command in (run, try_, accept, replay, merge, diff, list_, install, selftest, init, schema):
    app.command(command.__name__.rstrip("_"), cls=TakesNegativeNumbers if command is try_ else None)(command)
