"""Check the names in a user's manifest against the run's specs: a misspelt one would silently test less."""

from collections.abc import Iterable

from conformance.backend.backend import Backend
from conformance.backend.manifest import Claims, Manifest
from conformance.errors import suggestion
from conformance.spec.catalog import Catalog
from conformance.yamlfile import Place, YamlFile


def check_names(backend: Backend, catalog: Catalog) -> None:
    file = next((file for _, file, place in backend.dialect.layers if place), None)
    if backend.is_bundled or file is None:  # a bare Python file has no manifest
        return
    for place, part in file.load(Manifest).parts():
        if place not in ((), ("variants", backend.name)):
            continue
        for key in ("ops", "only"):
            for op in (op for op in getattr(part, key) if op not in catalog.ops):
                hint = f"{catalog.hint(op)} If it is an op of your own, name its spec with --spec."
                raise file.error(f"there is no spec of this op. {hint}", (*place, key, op))
        for op, entry in part.ops.items():
            _check_claims(entry, [op], catalog, file, (*place, "ops", op))
        if part.claims:
            _check_claims(part.claims, catalog.ops, catalog, file, (*place, "claims"))


def _check_claims(claims: Claims, ops: Iterable[str], catalog: Catalog, file: YamlFile, place: Place) -> None:
    for key in ("operands", "operand_dtypes", "domain", "attributes"):
        part = key if key == "attributes" else "operands"
        for name in getattr(claims, key):
            known = dict.fromkeys(each for op in ops for each in getattr(catalog.spec(op), part))
            if name not in known:
                hint = suggestion(name, known) if known else "It has none."
                raise file.error(f"there is no such {part.removesuffix('s')}. {hint}", (*place, key, name))
