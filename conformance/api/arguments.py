"""Read the API's arguments as their counterparts in files and on the command line are read."""

import json
import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from conformance.backend.backend import Backend
from conformance.backend.discover import MANIFEST, find_backends
from conformance.errors import ConformanceError
from conformance.runner.settings import Settings, load_settings
from conformance.spec.catalog import Catalog

PathLike = str | os.PathLike[str]
DTypes = DTypeLike | Iterable[DTypeLike]
Keys = Mapping[str, Any]
ADAPTER = "adapter.py"

_OF_SINGLE_CALLS: dict[str, Any] = {"shard": None, "graphs": 0, "model": None, "sizes": {}}


def words(given: Any) -> list[str]:
    """One name, path or NumPy dtype, or several, as text."""
    several = isinstance(given, Iterable) and not isinstance(given, str | type)
    return [] if given is None else list(map(_word, given if several else [given]))


def settings_of(**given: Any) -> Settings:
    try:
        return load_settings(**given)
    except ConformanceError as error:
        raise ConformanceError(str(error).removeprefix("--")) from None


def settings_of_op(op: PathLike, **given: Any) -> Settings:
    """For an op's name, or the path of its spec."""
    settings = settings_of(**given)
    if isinstance(op, str) and not re.search(r"/|\.ya?ml$", op, re.IGNORECASE):
        return settings.model_copy(update={"ops": (op,), **_OF_SINGLE_CALLS})
    path = Path(_word(op))
    ops = Catalog([path]).own
    if len(ops) != 1:
        raise ConformanceError(f"{op}: this folder has {len(ops)} specs. Name the file of one")
    return settings.model_copy(update={"ops": tuple(ops), "specs": (*settings.specs, path), **_OF_SINGLE_CALLS})


def backend_in(folder: Path, adapter: str, dtypes: Any, claims: Keys | None, dialect: Any, **keys: Any) -> Backend:
    """Writes a backend, so that it is read and checked as any other is. `dtypes` are claimed, unless `claims` says."""
    claims = {**({"dtypes": words(dtypes)} if words(dtypes) else {}), **(claims or {})}
    if isinstance(dialect, str | os.PathLike) and Path(dialect).is_file():
        dialect = Path(dialect).absolute()
    manifest = {"adapter": ADAPTER, "claims": claims, "dialect": dialect, **keys}
    (folder / ADAPTER).write_text(adapter, encoding="utf-8")
    (folder / MANIFEST).write_text(json.dumps(manifest, default=_word, ensure_ascii=False), encoding="utf-8")
    try:
        return find_backends(str(folder))[0]
    except ConformanceError as error:
        raise without_folder(error, folder) from None


def without_folder(error: object, folder: Path) -> ConformanceError:
    """The user never sees these files, so a message does not point at them."""
    return ConformanceError(re.sub(rf"{re.escape(str(folder))}/[\w.]+:\d+: ", "", str(error)))


def _word(given: Any) -> str:
    if isinstance(given, str | os.PathLike):
        return str(os.fspath(given))
    try:
        return str(np.dtype(given).name)
    except TypeError:
        raise ConformanceError(f"expected a name, a path or a NumPy dtype, not {given!r}") from None
