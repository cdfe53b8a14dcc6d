"""A run's plan: everything read and checked, and the work cut into units, before any backend starts."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from conformance.backend.backend import Backend
from conformance.backend.compiled import with_kernels
from conformance.backend.discover import EVERY_INSTALLED, find_backends, select_backends
from conformance.backend.kernel import is_family
from conformance.backend.requirements import missing_cpu_feature, missing_requirement
from conformance.baseline import model as baseline
from conformance.baseline import regressions
from conformance.diagnose.cause import Known
from conformance.errors import ConformanceError
from conformance.generate.profiles import PROFILES
from conformance.generate.sweep import sweep_parts
from conformance.model.case import Case
from conformance.names import DTYPES, GRAPH, USUAL
from conformance.network.runs import Run, runs_of
from conformance.reference.examples import check_spec
from conformance.result.model import Untested
from conformance.runner.function_names import with_function_names
from conformance.runner.known_files import read_baseline, read_upstream
from conformance.runner.manifest_names import check_names
from conformance.runner.models import at_opset, cell_of, network_of
from conformance.runner.references import References, references_of, with_references
from conformance.runner.selection import Selection
from conformance.runner.settings import Settings
from conformance.runner.unreached import unreached
from conformance.spec.calls import parse_stored
from conformance.spec.catalog import Catalog
from conformance.triage.known import read_entry
from conformance.yamlfile import YamlFile

GRAPHS_PER_UNIT, RUNS_PER_UNIT = 100, 10


@dataclass(frozen=True)
class Unit:
    """One backend and op with all its dtypes, or one part of the sweep of one dtype."""

    backend: str  # its label
    op: str
    sweep: tuple[str, int, int] | None = None  # the dtype, which part, and of how many
    dtypes: tuple[str, ...] = ()  # where they are fewer than the run's
    part: int = 0  # of the graphs

    def __str__(self) -> str:
        if self.op == GRAPH:
            return f"{self.backend} {self.op} {self.part + 1}"
        return f"{self.backend} {self.op}" + (
            f" {self.sweep[0]} {self.sweep[1] + 1}/{self.sweep[2]}" if self.sweep else ""
        )


class Plan:
    def __init__(
        self, settings: Settings, backends: list[Backend] | None = None, references: References | None = None
    ) -> None:
        """`backends` replace those that the settings name, in a run whose fails nobody can accept."""
        _check_float_mode()
        self.settings = settings
        self.profile = PROFILES[settings.profile]
        self.references = references = references or references_of(settings)
        self.catalog = catalog = Catalog(settings.specs, references.specs)
        for op in catalog.own:
            check_spec(catalog.file(op))
        self.selection = Selection(settings.ops, catalog)
        self.ops = self.selection.ops
        self.dtypes = settings.dtypes or DTYPES
        if (settings.graphs or settings.model) and (references.specs or settings.compare_with):
            raise ConformanceError(
                f"--{'model' if settings.model else 'graphs'} goes with neither --like nor --compare-with"
            )
        self.network = network_of(settings, catalog, self.ops)
        if self.network:
            self.ops = [op for op in self.ops if any(each.op == op for each in self.network.steps)]
        self.is_gate = backends is None
        self.stops_when_red = False  # for a caller that wants only the exit code
        chosen = backends or select_backends(settings.backends)
        chosen = [at_opset(each, self.network) for each in chosen]
        others = select_backends(settings.compare_with) if settings.compare_with and self.is_gate else []
        self.every_backend = {each.label: self._ready(each) for each in [*others, *chosen]}
        self.backends = {each.label: self.every_backend[each.label] for each in chosen}
        self.compared = {label: each for label, each in self.every_backend.items() if label not in self.backends}
        self.every_backend = self.backends | self.compared
        for backend in self.every_backend.values():
            catalog.check_dialect(backend.dialect)
            check_names(backend, catalog)
        self.skipped = {label: why for label, each in self.every_backend.items() if (why := self._why_skipped(each))}
        self.baseline_path = _chosen(settings.baseline, baseline.DEFAULT_PATH)
        names = {backend.name for backend in self.every_backend.values()}
        self.baseline = read_baseline(self.baseline_path, catalog, names, [*self.ops, GRAPH])
        self._upstream = read_upstream(self.every_backend.values(), catalog, [*self.ops, GRAPH])
        self.regressions = self._read_regressions(_chosen(settings.regressions, regressions.DEFAULT_PATH))
        if settings.dtypes and not any(set(catalog.spec(op).dtypes) & set(self.dtypes) for op in self.ops):
            chosen_ops = ", ".join(self.selection.asked or self.ops)
            raise ConformanceError(f"nothing to test: {chosen_ops} cannot take {', '.join(self.dtypes)}")

    def units(self) -> list[Unit]:
        """Those of this shard."""
        units = [Unit(label, op) for label, each in self.backends.items() for op in self.ops if each.runs(op)]
        if self.network:
            parts = -(-len(self.runs) // RUNS_PER_UNIT)
            units = [Unit(label, op) for label in self.backends for op in self.ops]
            units += [Unit(label, GRAPH, part=part) for label in self.backends for part in range(parts)]
        elif self.settings.graphs:
            parts = -(-self.settings.graphs // GRAPHS_PER_UNIT)
            units = [Unit(label, GRAPH, part=part) for label in self.backends for part in range(parts)]
        elif self.profile.sweeps:
            units += [
                Unit(unit.backend, unit.op, (dtype, part, parts))
                for unit in units
                for dtype in self.dtypes
                if dtype in self.catalog.spec(unit.op).dtypes and self.backends[unit.backend].expression(unit.op)
                for parts in [sweep_parts(self.catalog.spec(unit.op), dtype)]
                for part in range(parts)
            ]
        index, count = self.settings.shard or (1, 1)
        return units[index - 1 :: count]

    def cell_names(self, unit: Unit) -> list[str]:
        chosen = unit.sweep[:1] if unit.sweep else unit.dtypes or self.dtypes
        if self.network:
            chosen = tuple(cell_of(e, self.catalog).name for e in self.network.steps if unit.op in (e.op, GRAPH))
        return [name for name in (USUAL if unit.op == GRAPH else self.catalog.spec(unit.op).dtypes) if name in chosen]

    @cached_property
    def runs(self) -> list[Run]:
        """Of neighbouring steps of the model."""
        return runs_of(self.network, self.catalog) if self.network else []

    def known(self, backend: Backend, op: str) -> list[Known]:
        """An entry of the baseline takes the place of one that comes with the backend."""
        entries = {
            entry.id: read_entry(entry, None if op == GRAPH else self.catalog.spec(op), is_upstream)
            for is_upstream, listed in ((True, self._upstream), (False, self.baseline.findings))
            for entry in listed
            if (entry.backend, entry.op) == (backend.name, op)
        }
        if not backend.stands_for:
            return list(entries.values())
        # Triage knows a cause by the first part of its id. The rest tells the behaviours of a family apart.
        own = [each for each in entries.values() if backend.stands_for[0] in each.entry.kernels]
        return [replace(e, entry=e.entry.model_copy(update={"id": e.entry.id.partition("-")[0]})) for e in own]

    @cached_property
    def unreached(self) -> list[Untested]:
        backends = list(self.backends.values())
        return unreached(self.baseline, self.settings, backends, self.selection, self.dtypes) if self.is_gate else []

    def _ready(self, backend: Backend) -> Backend:
        backend = with_kernels(backend, self.catalog)
        for op in self.ops if self.settings.graphs or self.network else ():
            if is_family(backend.kernels.get(op, ())):
                raise ConformanceError(f"--graphs and --model need one kernel for each call, and {op} has a family")
        return with_references(with_function_names(backend, self.catalog, self.selection), self.references)

    def _why_skipped(self, backend: Backend) -> str | None:
        missing = missing_requirement(backend)
        if missing and backend.label not in self.compared:
            named = [each for each in self.settings.backends if each.lower().partition("@")[0] != EVERY_INSTALLED]
            if not self.settings.backends or any(
                backend.label == other.label for each in named for other in find_backends(each)
            ):
                raise ConformanceError(f"backend '{backend.label}' cannot start: {missing}")
        return missing or missing_cpu_feature(backend)

    def _read_regressions(self, path: Path | None) -> list[Case]:
        if path is None:
            return []
        file = YamlFile(path)
        cases = []
        for index, call in enumerate(file.load(regressions.Regressions).calls):
            try:
                cases.append(parse_stored(self.catalog, "", call))
            except (ValueError, ConformanceError) as error:
                raise file.error(str(error), ("calls", index)) from None
        return cases


def _chosen(given: Path | None, default: Path) -> Path | None:
    """A file that does not exist yet is as good as an empty one: the first run of a gate comes before it."""
    path = given or default
    return path if path.exists() else None


def _check_float_mode() -> None:
    if not np.array([1], np.uint32).view(np.float32)[0] * np.float32(1) > 0:
        raise ConformanceError(
            "this process flushes subnormals to zero, so the reference would not be exact. A library built with"
            " -ffast-math does that when it is loaded; leave the loading to the backend"
        )
