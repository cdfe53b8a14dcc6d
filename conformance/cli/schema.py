"""conformance schema"""

from enum import StrEnum
from typing import Annotated

import typer


class FileKind(StrEnum):
    SPEC = "spec"
    DIALECT = "dialect"
    MANIFEST = "manifest"
    BASELINE = "baseline"


def schema(
    kind: Annotated[
        FileKind, typer.Argument(metavar="KIND", case_sensitive=False, help="spec, dialect, manifest or baseline.")
    ],
) -> None:
    """Print the JSON Schema of a kind of file, for editors."""
    from conformance.schemas import schema_text

    print(schema_text(kind), end="")
