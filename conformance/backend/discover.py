"""Turn what the user typed after --backend into backends."""

import ast
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from conformance import bundled
from conformance.backend.backend import Backend, with_variant
from conformance.backend.manifest import Manifest, Variant
from conformance.backend.requirements import missing_requirement
from conformance.errors import ConformanceError, suggestion
from conformance.spec.dialect import Answers, Dialect, DialectFile, load_dialect, resolve_dialect
from conformance.yamlfile import Place, YamlFile

MANIFEST = "backend.yaml"
EVERY_INSTALLED = "all"


def select_backends(selectors: Iterable[str]) -> list[Backend]:
    """With no selector, the default backends that are installed."""
    chosen: dict[str, Backend] = {}
    for backend in [each for selector in selectors for each in find_backends(selector)] or _defaults():
        earlier = chosen.setdefault(backend.label, backend)
        if (earlier.folder, earlier.adapter, earlier.env) != (backend.folder, backend.adapter, backend.env):
            raise ConformanceError(
                f"'{earlier.selector}' and '{backend.selector}' are both named '{backend.label}'. Rename one"
            )
    return list(chosen.values())


def find_backends(selector: str) -> list[Backend]:
    """`NAME`, `NAME:ARGUMENT`, `PATH` or `PATH:VARIANT`, each perhaps followed by `@ENV`; or `all`."""
    if selector.lower() == EVERY_INSTALLED:
        return [
            backend
            for backend in bundled_backends().values()
            if not (backend.manifest.argument or backend.manifest.on_request)
        ]
    if "@" in selector and not Path(selector).exists():
        inner, _, folder = selector.rpartition("@")
        env = Path(folder).expanduser().absolute()
        if not env.is_dir():
            raise ConformanceError(f"backend '{selector}': the environment {folder} is not a folder")
        return [replace(each, env=env, selector=f"{each.selector}@{folder}") for each in find_backends(inner)]
    name, _, argument = selector.partition(":")
    looks_like_path = "/" in name or name.endswith((".py", ".yaml", ".yml"))
    if not looks_like_path and (known := _bundled(name.lower())):
        return [_with_argument(known, argument)]
    if Path(selector).exists():
        return _from_path(Path(selector), selector)
    if argument and Path(name).exists():
        variants = {backend.name: backend for backend in _from_path(Path(name), name)}
        if argument not in variants:
            raise ConformanceError(f"{name} has no variant '{argument}'. {suggestion(argument, variants)}")
        return [variants[argument]]
    if looks_like_path:
        raise ConformanceError(f"backend '{selector}': no such file or folder")
    raise ConformanceError(f"unknown backend '{selector}'. {suggestion(name, bundled_backends())}")


@cache
def bundled_backends() -> dict[str, Backend]:
    manifests = sorted(bundled.BACKENDS.glob(f"*/{MANIFEST}"))
    return {backend.name: backend for path in manifests for backend in _bundled_family(path)}


def _bundled(name: str) -> Backend | None:
    path = bundled.BACKENDS / name / MANIFEST
    # Reading one manifest is quicker than reading them all.
    if re.fullmatch(r"[\w-]+", name) and path.is_file() and (first := _bundled_family(path)[0]).name == name:
        return first
    return bundled_backends().get(name)


@cache
def _bundled_family(path: Path) -> list[Backend]:
    return [replace(backend, selector=backend.name, is_bundled=True) for backend in _from_manifest(path, "")]


def _defaults() -> list[Backend]:
    defaults = [backend for backend in bundled_backends().values() if backend.manifest.by_default]
    return [backend for backend in defaults if not (backend.manifest.install and missing_requirement(backend))]


def _with_argument(backend: Backend, argument: str) -> Backend:
    option = backend.manifest.argument
    if bool(option) != bool(argument):
        usage = f"{backend.name}:{option.upper()}" if option else backend.name
        raise ConformanceError(f"write this backend as '{usage}'")
    if not option:
        return backend
    name = f"{backend.name}:{argument}"
    manifest = backend.manifest.model_copy(update={"options": {**backend.manifest.options, option: argument}})
    return replace(backend, name=name, selector=name, manifest=manifest)


def _from_path(path: Path, selector: str) -> list[Backend]:
    if path.is_dir():
        if not (path / MANIFEST).is_file():
            raise ConformanceError(f"backend '{selector}': the folder has no {MANIFEST}")
        return list(_from_manifest(path / MANIFEST, selector))
    if path.suffix.lower() in (".yaml", ".yml"):
        return list(_from_manifest(path, selector))
    if path.suffix.lower() != ".py":
        raise ConformanceError(f"backend '{selector}': expected a Python file, a {MANIFEST} or a folder that has one")
    return [
        Backend(path.stem, selector, path.absolute().parent, Manifest(adapter=path.name), load_dialect("array-api"))
    ]


def _from_manifest(path: Path, selector: str) -> Iterator[Backend]:
    file = YamlFile(path)
    manifest = file.load(Manifest)
    folder = path.resolve().parent
    _check_references(manifest, file, folder)
    dialect = resolve_dialect(manifest.dialect, file, ("dialect",))
    dialect = _with_accuracy(dialect, manifest, file, ())
    name = manifest.name or folder.name
    if name in manifest.variants:
        raise file.error("a variant needs a name other than the backend's", ("variants", name))
    own_selector = f"{selector}:{name}" if manifest.variants else selector
    yield Backend(name, own_selector, folder, manifest, dialect, file=file)
    for variant_name, variant in manifest.variants.items():
        varied = with_variant(manifest, variant)
        own = _with_accuracy(dialect, variant, file, ("variants", variant_name))
        yield Backend(variant_name, f"{selector}:{variant_name}", folder, varied, own, file=file)


def _with_accuracy(dialect: Dialect, part: Variant, file: YamlFile, place: tuple[str, ...]) -> Dialect:
    """What a manifest promises is one more layer of its dialect."""
    ops = {op: Answers(accuracy=entry.accuracy) for op, entry in part.ops.items() if entry.accuracy}
    layer = DialectFile(accuracy=part.accuracy, ops=ops)
    layers = [*dialect.layers, *[(layer, file, place)] * bool(ops or part.accuracy)]
    return Dialect(dialect.name, layers, dialect.narrows | part.narrows)


def _check_references(manifest: Manifest, file: YamlFile, folder: Path) -> None:
    """Files must exist, and an adapter's expressions must parse."""
    files: list[tuple[Place, str]] = [(("adapter",), manifest.adapter), (("reproducer",), manifest.reproducer)]
    for place, part in manifest.parts():
        files += [((*place, "preload"), name) for name in part.preload if name.endswith(".py")]
        for op, entry in part.ops.items() if manifest.adapter else ():
            try:
                ast.parse(entry.call.strip() or "op", mode="eval")
            except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
                raise file.error(f"this is no Python expression: {error}", (*place, "ops", op)) from None
    for where, name in files:
        if name and not (folder / name).is_file():
            raise file.error(f"there is no file {folder / name}", where)
