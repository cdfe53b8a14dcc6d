"""How much one cell has seen, so that a pass on little does not look like a pass on much."""

import math

import numpy as np

from conformance.generate.fill import PERIOD
from conformance.judge.compare import Judgement
from conformance.model.case import Case, Operand
from conformance.model.dtypes import Array, DType, bits_of

_TABLE_BITS = 21
_WAITING_VALUES = 1 << 16
_LONGEST_COUNTED = 4 * PERIOD  # a longer tensor repeats its first values
_MIXER = np.uint64(0x9E3779B97F4A7C15)


class Seen:
    """Distinct values are those of the leading operand. Above 16 bits, they are estimated from a table of hashes."""

    def __init__(self, cell: DType) -> None:
        self.calls = self.elements = self.undecided = self.open_calls = self.failing_calls = 0
        self.signatures: set[object] = set()
        self._is_hashed = cell.size > 2
        self._table = np.zeros(1 << (_TABLE_BITS if self._is_hashed else 16), bool)
        self._waiting: list[Array] = []
        self._waiting_values = 0

    def add(self, case: Case, leader: Operand, judgement: Judgement) -> None:
        self.calls += judgement.calls
        self.elements += judgement.elements
        self.undecided += judgement.undecided
        self.open_calls += case.count - judgement.calls
        if judgement.failures:
            self.failing_calls += len(np.unique(np.concatenate([each.calls for each in judgement.failures])))
        if judgement.calls:
            operands = [(each.form, each.data.dtype, each.data.shape[1:], each.layout) for each in case.operands]
            self.signatures.add((*operands, *case.attributes.values()))
            data = leader.data
            self._waiting.append(data if data.size <= _LONGEST_COUNTED * len(data) else data.flat[:PERIOD])
            self._waiting_values += self._waiting[-1].size
            if self._waiting_values > _WAITING_VALUES:
                self._count_waiting()

    @property
    def distinct_values(self) -> int:
        self._count_waiting()
        hit, size = int(np.count_nonzero(self._table)), len(self._table)
        return round(float(f"{-size * math.log1p(-min(hit, size - 1) / size):.3g}")) if self._is_hashed else hit

    def _count_waiting(self) -> None:
        if self._waiting:
            bits = bits_of(np.concatenate(self._waiting, axis=None)).astype(np.uint64)
            if self._is_hashed:
                bits *= _MIXER
                bits ^= bits >> 32
                bits *= _MIXER
                bits >>= 64 - _TABLE_BITS
            self._table[bits.view(np.int64)] = True
            self._waiting, self._waiting_values = [], 0
