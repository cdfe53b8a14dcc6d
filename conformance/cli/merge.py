"""conformance merge"""

from pathlib import Path
from typing import Annotated

import typer

from conformance.errors import ConformanceError


def merge(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR", help="Every shard's folder.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the whole run's reports.")],
) -> None:
    """Join the shards of a run into one report. The exit code is the whole run's."""
    from conformance.portability.differences import differences
    from conformance.report.folder import retire_reports, write_reports
    from conformance.report.terminal import print_result
    from conformance.result.merge import merge_shards
    from conformance.result.store import RESULT_FILE, load_result

    if any(folder.resolve() in (out.resolve(), out.resolve() / RESULT_FILE) for folder in folders):
        raise ConformanceError(f"{out}: this is one of the folders to merge, and would be lost. Choose another --out")
    retire_reports(out)
    result = merge_shards([(folder, load_result(folder)) for folder in folders], differences)
    write_reports(result, out)
    print_result(result, out)
    raise typer.Exit(result.exit_code)
