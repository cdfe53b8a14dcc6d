"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

Backends = Annotated[
    list[str] | None,
    typer.Option(
        "--backend",
        "-b",
        metavar="BACKEND",
        help="A bundled name, a path, array-api:MODULE or all, perhaps with @ENV after it. May be repeated.",
    ),
]
Specs = Annotated[
    list[Path] | None,
    typer.Option("--spec", metavar="PATH", help="A spec of your own, or a folder of them. May be repeated."),
]
Like = Annotated[
    list[Path] | None,
    typer.Option(
        "--like",
        metavar="FILE",
        help="Each public function of this Python file is the reference for a backend's function of that name.",
    ),
]
Profile = Annotated[str | None, typer.Option(metavar="NAME", help="quick, default, deep or exhaustive.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The seed of the random cases. The default is 0.")]
Jobs = Annotated[
    int | None,
    typer.Option("--jobs", "-j", metavar="N", help="How many units run at once. The default is one per core."),
]
