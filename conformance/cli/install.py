"""conformance install"""

from typing import Annotated

import typer

Backends = Annotated[
    list[str],
    typer.Argument(metavar="BACKEND...", help="A name or a path. With @FOLDER, install in that npm project."),
]


def install(backends: Backends) -> None:
    """Install the npm packages that backends need, in your cache folder."""
    import shlex
    import shutil
    import subprocess

    from conformance.backend.discover import EVERY_INSTALLED, select_backends
    from conformance.backend.requirements import missing_requirement, npm_project
    from conformance.errors import ConformanceError

    chosen = select_backends(backends)
    if EVERY_INSTALLED in map(str.lower, backends):
        chosen = [backend for backend in chosen if backend.manifest.npm_packages]
    for backend in chosen:
        if not backend.manifest.npm_packages:
            lack = missing_requirement(backend)
            raise ConformanceError(f"backend '{backend.label}' needs no npm package" + (f"; {lack}" if lack else ""))
    if shutil.which("npm") is None:
        raise ConformanceError("npm is not on PATH. It comes with Node.js")

    for project in dict.fromkeys(map(npm_project, chosen)):
        packages = {name for each in chosen if npm_project(each) == project for name in each.manifest.npm_packages}
        command = ["npm", "install", "--prefix", str(project), "--save-exact", "--no-audit", "--no-fund"]
        command += ["--", *sorted(packages)]
        typer.echo(shlex.join(command))
        if status := subprocess.run(command).returncode:
            raise ConformanceError(f"npm could not install the packages in {project}: it exited with {status}")

    lacks = [f"backend '{each.label}': {lack}" for each in chosen if (lack := missing_requirement(each))]
    if lacks:
        raise ConformanceError("\n".join(lacks))
    typer.echo(f"Ready: {', '.join(backend.label for backend in chosen)}")
