"""conformance list"""

from conformance.cli import options


def list_(spec: options.Specs = None) -> None:
    """Show the bundled backends, what each one lacks on this machine, the dialects and the ops."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from conformance.execute.discover import bundled_backends
    from conformance.execute.requirements import missing_cpu_feature, missing_requirement
    from conformance.runner.settings import load_settings
    from conformance.spec.catalog import Catalog
    from conformance.spec.dialect import bundled_dialects

    catalog = Catalog(load_settings(specs=spec).specs)
    console = Console(highlight=False)
    table = Table("Backend", "Dialect", "State", "What it is", box=None, pad_edge=False, header_style="bold")
    missing = []
    for backend in bundled_backends().values():
        manifest = backend.manifest
        name = f"{backend.name}:{manifest.argument.upper()}" if manifest.argument else backend.name
        lack = missing_requirement(backend) or missing_cpu_feature(backend)
        missing += [f"  {name}: {lack}"] if lack else []
        state = Text("missing", "yellow") if lack else Text("default" if manifest.by_default else "ready", "green")
        table.add_row(Text(name), Text(backend.dialect.name), state, Text(manifest.summary))
    console.print(table)
    if missing:
        console.print(Text.assemble(("\nMissing\n", "bold"), "\n".join(missing)), soft_wrap=True)
    console.print(Text.assemble(("\nDialects\n", "bold"), ", ".join(bundled_dialects())))
    console.print(Text.assemble(("\nOps\n", "bold"), ", ".join(catalog.ops)))
