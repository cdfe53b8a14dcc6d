"""conformance list"""

from pathlib import Path
from typing import Annotated

import typer

from conformance.cli import options


def list_(
    spec: options.Specs = None,
    library: Annotated[
        str | None, typer.Option("--backend", "-b", metavar="PATH", help="Show a library's functions instead.")
    ] = None,
) -> None:
    """Show the bundled backends, the dialects and the ops by kind.

    For a backend that is not installed, it says how to get it.
    """
    from conformance.backend.discover import bundled_backends
    from conformance.backend.requirements import missing_cpu_feature, missing_requirement
    from conformance.op_kinds import bundled_kinds, by_kind
    from conformance.report.screen import Screen
    from conformance.runner.settings import load_settings
    from conformance.spec.dialect import bundled_dialects

    if library:
        _list_functions(library, spec)
        return
    kinds = bundled_kinds()
    ops = sorted(kinds)
    if own_specs := load_settings(specs=spec).specs:
        from conformance.spec.catalog import Catalog  # it imports NumPy

        ops = Catalog(own_specs).ops
    rows, missing = [("Backend", "Dialect", "State", "What it is", "bold")], []
    for backend in bundled_backends().values():
        manifest = backend.manifest
        name = f"{backend.name}:{manifest.argument.upper()}" if manifest.argument else backend.name
        lack = missing_requirement(backend) or missing_cpu_feature(backend)
        missing += [f"{name}: {lack}"] if lack else []
        state = "missing" if lack else "default" if manifest.by_default else "ready"
        rows.append((name, backend.dialect.name, state, manifest.summary, "dim" if lack else ""))
    screen = Screen()
    widths = [max(len(row[column]) for row in rows) + 2 for column in range(3)]
    for *columns, summary, style in rows:
        screen.wrapped(("".join(map(str.ljust, columns, widths, strict=False)), style), summary, style)
    sections = {"Missing": missing, "Dialects": [", ".join(bundled_dialects())]}
    for title, lines in sections.items():
        if lines:
            screen.heading(title)
        for line in lines:
            screen.wrapped("  ", line)
    screen.heading("Ops, by kind")
    groups = by_kind(ops, kinds)
    for kind, members in groups.items():
        screen.wrapped((f"  {kind}".ljust(max(map(len, groups)) + 4), "bold"), ", ".join(members))
    screen.show()


def _list_functions(selector: str, specs: list[Path] | None) -> None:
    from conformance.backend.compiled import undeclared_functions, with_kernels
    from conformance.backend.discover import find_backends
    from conformance.errors import ConformanceError
    from conformance.report.screen import Screen
    from conformance.report.words import counted
    from conformance.runner.references import references_of
    from conformance.runner.settings import load_settings
    from conformance.spec.catalog import Catalog

    settings, screen = load_settings(specs=specs), Screen()
    catalog = Catalog(settings.specs, references_of(settings).specs)
    for found in find_backends(selector):
        if not found.manifest.library:
            raise ConformanceError(f"backend '{found.label}' has no `library`")
        backend = with_kernels(found, catalog)
        try:
            undeclared = undeclared_functions(backend)
        except ValueError as error:
            raise ConformanceError(f"backend '{backend.label}': {error}") from None
        screen.heading(f"{backend.label}: declared")
        for op, kernel in ((op, each) for op, kernels in backend.kernels.items() for each in kernels):
            screen.line(f"  {op}: {kernel.declaration.symbol}, {counted(len(kernel.symbols), 'kernel')}")
        screen.heading(f"{backend.label}: {counted(len(undeclared), 'function')} that no declaration covers")
        for name in undeclared:
            screen.line(f"  {name}")
    screen.show()
