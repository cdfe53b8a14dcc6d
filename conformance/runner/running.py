"""The workers that one process keeps between units."""

import math
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

import numpy as np

from conformance import limits
from conformance.backend.backend import Backend
from conformance.backend.cpu import cpu_features
from conformance.backend.kernel import DeclaredKernel
from conformance.backend.manifest import Cost
from conformance.errors import ConformanceError
from conformance.generate.budget import Budget
from conformance.generate.domain import Domain
from conformance.generate.sources import plainest_case
from conformance.reference.expectation import Reference
from conformance.result.model import Family
from conformance.runner import costs
from conformance.spec.catalog import Catalog
from conformance.workers.outcome import WorkerLost
from conformance.workers.process import Launcher
from conformance.workers.worker import Description, RestartingWorker

_SLOW_SECONDS = 1


class RunningBackend:
    """One backend's launcher, with the run's worker and a spare one for experiments."""

    def __init__(self, backend: Backend, catalog: Catalog, launcher: Launcher | None = None) -> None:
        self.given = self.backend = backend  # the latter may come to be more patient
        self.catalog, self.most_terms = catalog, limits.TENSOR_ELEMENTS
        self._warm = ""  # the op whose first call was timed
        self._noticed: Cost | None = None  # of that op
        self._launcher = launcher or Launcher(backend)
        self._launcher.backend = backend
        self.main, self.spare = (
            RestartingWorker(self._launcher, catalog.ops),
            RestartingWorker(self._launcher, catalog.ops),
        )
        self.unoptimised = RestartingWorker(self._launcher, catalog.ops, optimises=False)
        try:
            self.description: Description = self.main.current.description
        except BaseException:
            self.close()
            raise

    @property
    def compiler(self) -> str:
        """The adapter's function that compiles a graph, if it has one."""
        return self.description.compiler

    @property
    def pack_size(self) -> int:
        return Budget(self._cost).graphs_per_compilation

    @property
    def noticed(self) -> str:
        return costs.in_words(self._noticed) if self._noticed else ""

    @property
    def _cost(self) -> Cost:
        return self._noticed or self.description.cost or self.backend.cost

    def has(self, op: str) -> bool:
        return not self.why_not(op)

    def why_not(self, op: str) -> str:
        if op not in self.description.ops or self.backend.expression(op) is None:
            return "the backend has no such op"
        is_too_old = self.description.protocol < 2 and self.catalog.spec(op).results
        return "its worker speaks protocol 1, in which a call has one result" if is_too_old else ""

    def domain(self, op: str, dtypes: Sequence[str]) -> Domain:
        backend = self.backend
        reference = Reference(self.catalog.spec(op), backend.dialect)
        cost = self._cost.model_copy(update={"slow_start": not backend.restarts_cheaply})
        domain = Domain(reference, backend.claims(op, self.description.claims), Budget(cost), dtypes)
        domain.most_terms = self.most_terms
        return domain

    def warm_up(self, op: str, dtypes: Sequence[str]) -> None:
        """A first call may compile for as long as a start takes. If it does, others may too, and a worker is kept."""
        manifest = self.backend.manifest
        if self.backend.is_bundled or manifest.library or not self.has(op) or op == self._warm:
            return
        self._warm, self._noticed = op, None
        domain = self.domain(op, dtypes)
        if not (case := next(filter(None, (plainest_case(domain, each) for each in domain.dtypes)), None)):
            return
        worker, started = self.main.current, time.monotonic()
        try:
            worker.run([case], patience := max(manifest.start_seconds, manifest.hang_seconds))
        except WorkerLost:
            return  # the run meets it again
        seconds = time.monotonic() - started
        if seconds > costs.SLOW_CALL and not self._cost.model_fields_set - {"slow_start"}:
            with suppress(WorkerLost):
                self._noticed = costs.measured(
                    worker, domain, case, max(manifest.hang_seconds, min(patience, 3 * seconds)), bool(self.compiler)
                )
        if seconds > _SLOW_SECONDS:
            patient = manifest.model_copy(update={"hang_seconds": max(manifest.hang_seconds, math.ceil(3 * seconds))})
            self.backend = self._launcher.backend = replace(self.backend, manifest=patient, warms_up=True)
        elif self.backend.restarts_cheaply:
            self.main.stop()

    def family(self, kernel: DeclaredKernel) -> Family:
        """A declaration's kernels, by whether the CPU can run them."""
        assert self.backend.written is not None
        features = set(self.description.cpu_features or cpu_features())
        lacking = {name: set(self.backend.written.features_of(name)) - features for name in kernel.symbols}
        return Family(
            op=kernel.spec.op,
            backend=self.backend.label,
            pattern=kernel.declaration.symbol,
            kernels=[name for name, each in lacking.items() if not each],
            skipped={name: f"the CPU lacks {', '.join(sorted(each))}" for name, each in lacking.items() if each},
        )

    @contextmanager
    def changed_to(self, backend: Backend) -> Iterator[RunningBackend]:
        """Workers of a backend that starts as this one does."""
        other = None
        try:
            other = RunningBackend(backend, self.catalog, self._launcher)
            yield other
        finally:
            if other:
                other.release()
            self._launcher.backend = self.backend

    def tidy(self) -> None:
        """The next unit gets fresh workers, where they come cheaply."""
        if self.backend.restarts_cheaply:
            self.main.stop()
            self.spare.stop()
        self.unoptimised.stop()

    def release(self) -> Launcher:
        self.main.stop()
        self.spare.stop()
        self.unoptimised.stop()
        return self._launcher

    def close(self) -> None:
        self.release().close()


class BackendCache:
    """Keeps one backend that is slow to start and one that is not, which bounds the memory in use."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._running: dict[bool, RunningBackend] = {}
        self._failed: dict[str, ConformanceError] = {}
        # Once it has freed a block this large, glibc keeps smaller ones for reuse. Otherwise it hands every large
        # temporary back to the system, and faulting its pages in again takes longer than the arithmetic.
        np.empty(31 << 20, np.uint8)

    def running(self, backend: Backend) -> RunningBackend:
        if backend.label in self._failed:
            raise self._failed[backend.label]
        is_slow = Budget(backend.cost).is_worth_keeping
        launcher = None
        if is_slow in self._running and self._running[is_slow].given is not backend:
            launcher = self._running.pop(is_slow).release()
            if launcher.backend.launch_key != backend.launch_key:
                launcher.close()
                launcher = None
        if is_slow not in self._running:
            try:
                self._running[is_slow] = RunningBackend(backend, self._catalog, launcher)
            except ConformanceError as error:
                self._failed[backend.label] = error
                raise
        return self._running[is_slow]

    def close(self) -> None:
        while self._running:
            self._running.popitem()[1].close()
