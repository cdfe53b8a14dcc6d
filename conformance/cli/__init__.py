"""The command line. Each command imports what it needs when it runs, so that `--help` stays quick."""

import gc
import os
import signal
import sys
import traceback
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
from conformance.errors import ConformanceError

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


def main() -> None:
    gc.set_threshold(100_000)  # imports make many objects, and no garbage
    # The engine does no linear algebra, and OpenBLAS's idle threads would spin beside it.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        app(prog_name="conformance")
    except ConformanceError as error:
        text = "".join(each if each.isprintable() or each == "\n" else repr(each)[1:-1] for each in str(error))
        print(f"error: {text}", file=sys.stderr)
        sys.exit(2)
    except Exception:
        # Exit code 1 means a new finding, so a fault of our own must not end with it.
        traceback.print_exc()
        sys.exit(2)
