"""All that a backend's costs decide: how many calls of what sort are generated, and how freely faults are explored."""

import math
from collections.abc import Iterator, Sequence

from conformance.backend.manifest import Cost
from conformance.generate.recipe import Slot
from conformance.model.case import Case, Operand
from conformance.model.dtypes import BY_NAME, DType

# Where each signature is compiled, these get what the other dtypes go without; and the two commonest get it first.
COMMON_DTYPES = [BY_NAME[name] for name in ("int32", "uint8", "float32", "float16")]
COMMONEST_DTYPES = COMMON_DTYPES[::2]
_INTERPRETED_STEP, _ROWS_PER_CASE, _MOST_ROWS = 7, 8, 130


class Budget:
    """Counts, not seconds, so that a seed fixes the cases."""

    def __init__(self, cost: Cost) -> None:
        self._cost = cost
        self._compiles = compiles = bool(cost.compiles)
        is_slow = compiles or cost.slow_calls

        # What comes cheaply
        self.varies_shapes = not compiles  # a case may have a shape of its own
        self.varies_forms = not is_slow  # and every mix of forms may have every edge
        self.restarts_freely = not cost.slow_start
        self.is_worth_keeping = cost.slow_start  # a process that has started the backend stays with it
        self.start_order = (not compiles, not cost.slow_start)  # the longest units first

        self.packs = cost.packs  # but for the call that confirms a finding, which is compiled alone
        self.has_asides = not cost.packs  # calls that are held against nobody, or need the same signature as another
        self.graphs_per_compilation = 8 if cost.packs else 1

        # Generation
        self.longest_structure = 70_000 if compiles else math.inf
        self.shares_out = "shape" not in cost.compiles  # dear structures among the dtypes, as is not done already
        self.calls_per_structure = 2 if cost.slow_calls else 4
        self.core_tail_tuples = 90 if compiles else 400
        self.tail_tuples = 600 if is_slow else 4200
        self.single_tuples = 200 if is_slow else 900
        self.undefined_calls = 12 if is_slow else 60
        self.tail_step = 32 if is_slow else 1
        self.scalar_step = 3 if is_slow else 1
        self.single_rows = 150 if is_slow else 600

        # Experiments
        self.candidates_per_batch = (8, 16) if cost.packs else (1, 1) if compiles else (1, 16)  # at first, and at most
        self.model_calls = 24 if cost.interpreted else 300 if is_slow else 1500
        self.loop_calls = 50 if cost.interpreted else 2000 if is_slow else 40_000
        self.loss_confirmations = 1 if cost.slow_start else 2
        self.history_confirmations = 1 if cost.slow_start else 5
        self.history_trials = 8 if cost.slow_start else 120
        self.restarts = 25 if cost.slow_start else math.inf  # in one unit, before it is given up
        # A call that is slower than this counts as hanging. The minimal case is then given the full time.
        self.brief_patience = None if compiles or cost.slow_start else 0.25

    def sampled(self, cases: Iterator[Case], is_core: bool) -> Iterator[Case]:
        """An interpreter takes its time for each row, so it gets few of those, and beyond the core few cases."""
        if not self._cost.interpreted:
            yield from cases
            return
        for turn, case in enumerate(cases):
            rows = max(math.prod(each.shape[:-1]) for each in case.operands)
            if (is_core or turn % _INTERPRETED_STEP == 0) and rows <= _MOST_ROWS:
                step = -(-case.count // max(_ROWS_PER_CASE // max(rows, 1), 1))
                yield case.calls(slice(turn // 2 % step, None, step))

    def compiles_constants(self, operands: Sequence[Slot | Operand]) -> bool:
        """Whether each new value of some operand costs a compilation."""
        return "constant" in self._cost.compiles and any(each.form in ("scalar", "constant") for each in operands)

    def bakes_in(self, shape: Sequence[int]) -> bool:
        """Whether a model's constant is passed as one. A compiler that writes it into source takes only small ones."""
        return not self.packs or math.prod(shape) <= 64

    def fills(self, wanted: int) -> int:
        """The calls for one drawn sketch."""
        return -(-wanted // 3) if self._cost.slow_calls else wanted

    def structures(self, core: bool) -> list[bool]:
        """Whether a part of the grid has the core's structures or the others. It may have neither."""
        return [core] if not self._compiles else [] if core else [True]

    def is_turn_of(self, cell: DType, claimed: Sequence[DType], turn: int) -> bool:
        """Where each shape is compiled, the dtypes share the structures out among them."""
        return "shape" not in self._cost.compiles or claimed[turn % len(claimed)] is cell

    def has_largest(self, cell: DType, claimed: Sequence[DType]) -> bool:
        """How work is split up seldom depends on the dtype, so one of integers and one of floats stand for them all."""
        return cell in ([each for each in COMMONEST_DTYPES if each in claimed] or claimed[:1])

    def has_long_sums(self, cell: DType, claimed: Sequence[DType]) -> bool:
        """Of the integers, those that quantised models use have kernels of their own, and one stands for the rest."""
        return cell.is_float or cell.size == 1 or self.has_largest(cell, claimed)

    def raced_calls(self, has_largest: bool) -> int:
        """Large ones. The most leave a race in one call of twenty unseen in one run of 4,000."""
        return 160 if has_largest else 4

    def has_sequences(self, cell: DType) -> bool:
        return not self._compiles or cell in COMMONEST_DTYPES

    def has_target(self, target: DType, core: bool) -> bool:
        return not (self._compiles and core) or target in COMMONEST_DTYPES

    def has_other_forms(self, cell: DType, core: bool) -> bool:
        return not self._compiles or core == (cell in COMMONEST_DTYPES)

    def has_single_elements(self, cell: DType, core: bool) -> bool:
        return core == self.has_sequences(cell)

    def has_foreign_scalars(self, cell: DType, core: bool) -> bool:
        return not self._compiles or (not core and cell in COMMON_DTYPES)

    def has_pair(self, cell: DType, other: DType, core: bool) -> bool:
        return other is not cell and (not self._compiles or core == ({cell, other} == set(COMMONEST_DTYPES)))

    def is_dear(self, symptom: str) -> bool:
        """Whether each call that fails in this way costs much time."""
        return symptom == "hang" or (symptom == "crash" and not self.restarts_freely)

    def loses_workers_cheaply(self, symptom: str) -> bool:
        return self.varies_forms and not self.is_dear(symptom)
