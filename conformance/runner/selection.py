"""The ops that a run is asked for, by name, kind or pattern."""

from collections.abc import Iterable

from conformance.op_kinds import OWN
from conformance.spec.catalog import Catalog
from conformance.spec.spelling import fits, is_pattern


class Selection:
    def __init__(self, words: Iterable[str], catalog: Catalog) -> None:
        self._catalog = catalog
        self.asked = dict(map(catalog.select, words))
        # Beside references of the user's, a function that has a bundled op's name may be just a helper.
        self.usual = [*catalog.functions, *catalog.own] if catalog.functions else catalog.ops
        self.ops = list(dict.fromkeys([op for ops in self.asked.values() for op in ops] or self.usual))

    def covers(self, op: str) -> bool:
        """An op whose spec has gone is covered too, if the words would have chosen it."""
        if op in self.ops or not self.asked:
            return op in self.ops or op not in self._catalog.ops
        is_own = OWN in self.asked and OWN not in self._catalog.ops and op not in self._catalog.ops
        return is_own or any(fits(op, word) for word in self.asked if is_pattern(word))
