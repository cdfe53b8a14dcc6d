"""The workers that one process keeps between units."""

from collections.abc import Sequence

from conformance.errors import ConformanceError
from conformance.execute.backend import Backend
from conformance.execute.process import Launcher
from conformance.execute.worker import Description, Seat
from conformance.generate.domain import Domain
from conformance.reference.expectation import Reference
from conformance.spec.catalog import Catalog


class Station:
    """One backend's launcher, with a seat for the run's worker and one for experiments."""

    def __init__(self, backend: Backend, catalog: Catalog) -> None:
        self.backend = backend
        self.catalog = catalog
        self._launcher = Launcher(backend)
        self.main, self.spare = Seat(self._launcher, catalog.ops), Seat(self._launcher, catalog.ops)
        try:
            self.description: Description = self.main.worker.description
        except BaseException:
            self.close()
            raise

    def has(self, op: str) -> bool:
        return op in self.description.ops and self.backend.expression(op) is not None

    def domain(self, op: str, dtypes: Sequence[str]) -> Domain:
        backend = self.backend
        reference = Reference(self.catalog.spec(op), backend.dialect)
        return Domain(reference, backend.claims(op, self.description.claims), backend.cost, dtypes)

    def tidy(self) -> None:
        """The next unit gets fresh workers, where they come cheaply."""
        if not self.backend.cost.slow_start:
            self.main.vacate()
            self.spare.vacate()

    def close(self) -> None:
        self.main.vacate()
        self.spare.vacate()
        self._launcher.close()


class Bench:
    """Keeps one backend that is slow to start and one that is not, which bounds the memory in use."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._stations: dict[bool, Station] = {}
        self._failed: dict[str, ConformanceError] = {}

    def station(self, backend: Backend) -> Station:
        if backend.label in self._failed:
            raise self._failed[backend.label]
        is_slow = backend.cost.slow_start
        if is_slow in self._stations and self._stations[is_slow].backend is not backend:
            self._stations.pop(is_slow).close()
        if is_slow not in self._stations:
            try:
                self._stations[is_slow] = Station(backend, self._catalog)
            except ConformanceError as error:
                self._failed[backend.label] = error
                raise
        return self._stations[is_slow]

    def close(self) -> None:
        while self._stations:
            self._stations.popitem()[1].close()
