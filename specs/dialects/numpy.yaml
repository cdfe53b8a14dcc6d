dialect: numpy
summary: NumPy 2, with bfloat16 from ml_dtypes.
extends: array-api

promotion:
  source: 'NumPy manual, "Data type promotion in NumPy": the smallest dtype that every operand can be cast to safely.'
  widens:
    bool: [int8, uint8]
    int8: [int16, float16, bfloat16]
    int16: [int32, float32]
    int32: [int64, float64]
    int64: float64
    uint8: [uint16, int16, float16, bfloat16]
    uint16: [uint32, int32, float32]
    uint32: [uint64, int64, float64]
    uint64: float64
    float16: float32
    bfloat16: float32
    float32: float64

scalars:
  source: "NEP 50: a Python scalar takes the array's dtype, unless it is of a higher kind."
  table:
    bool: {bool: tensor, int: int64, float: float64}
    integer: {bool: tensor, int: tensor, float: float64}
    floating: {bool: tensor, int: tensor, float: tensor}

rules:
  out-of-range-scalar:
    pick: refuse
    dtypes: {floating: wrap}
    source: "NEP 50: a Python integer outside the dtype's range raises OverflowError; a float overflows to infinity."
  subnormals:
    pick: keep
    observed: true
    source: The docs are silent; measured on every float dtype.
  crossed-bounds:
    pick: upper
    source: "numpy.clip: when a_min is greater than a_max, every value becomes a_max."
  overflow:
    pick: wrap
    source: 'NumPy manual, "Data types", overflow errors: integers have a fixed size, and wrap.'
  narrowing:
    pick: wrap
    observed: true
    source: The docs of astype are silent; measured on every pair of integer dtypes.
  division-by-zero:
    pick: zero
    source: "numpy.remainder: 0 where the divisor is 0 and both are integers. floor_divide is measured to agree."
  negative-shift:
    pick: open
    source: "numpy.left_shift: the count has to be non-negative."
  halfway:
    pick: even
    source: "numpy.round: the nearest even value. Measured, -0.5 gives -0.0."
  rounded-to-zero:
    pick: keep
    source: "numpy.ceil: its example gives -0.0. round is measured to agree."
  empty-axis:
    pick: refuse
    source: "numpy.min: `initial` must be present to allow computation on an empty slice. argmin is measured to agree."
  repeated-axis:
    pick: refuse
    observed: true
    source: The docs are silent; measured.
  double-rounding:
    pick: once
    observed: true
    source: The docs are silent; measured on float16 and, with ml_dtypes 0.7, on bfloat16.
  nan-rank:
    pick: last
    source: "numpy.sort: NaN is sorted to the end, in both orders."
  zero-rank: &stable
    pick: equal
    source: "numpy.sort: with `stable`, values that compare as equal keep their order."
  tied-zeros: {<<: *stable, pick: first}
  invalid-indices:
    pick: refuse
    source: "numpy.take: the default mode raises an error. So does indexing, which take_along_axis and add.at use."
  zero-step:
    pick: refuse
    source: 'NumPy manual, "Indexing on ndarrays": the step of a slice is not 0.'

ops:
  scatter_add:
    promotion:
      source: "numpy.ufunc.at works in place, so it does not promote."
      otherwise: open
  searchsorted:
    rules:
      nan:
        pick: greatest
        source: "numpy.searchsorted: it works with NaN, in the order of numpy.sort."
      signed-zero:
        pick: equal
        source: "numpy.searchsorted: its place is defined by < and <=."
  reduce_sum, reduce_prod, cumulative_sum, variance:
    rules:
      working-precision:
        pick: own
        source: "numpy.sum, prod, cumsum and var: `dtype` is that of the accumulator, and for floats it defaults to the input's."
  reduce_mean:
    rules:
      working-precision:
        pick: float32-sums
        dtypes: {bfloat16: own}
        source: "numpy.mean: float16 results are computed with float32 intermediates. Any other float is added in its own dtype."
  relu, relu6:
    rules:
      nan:
        pick: propagate
        observed: true
        source: The docs are silent; measured on every float dtype.
  argmin, argmax:
    returns:
      observed: true
      source: The docs are silent; measured on a 64-bit machine.
      table: {int64: int64}
    rules:
      nan:
        pick: propagate
        observed: true
        source: "The docs are silent; measured: the index of the first NaN."
  divide:
    computes:
      source: "numpy.divide is true division; measured: integers of every width give float64."
      table: {integer: float64}
  equal, not_equal, less, less_equal, greater, greater_equal:
    rules:
      mixed-integers:
        pick: exact
        source: "The comparisons' `types` have loops for int64 with uint64, so neither becomes a float."
      out-of-range-scalar:
        pick: exact
        dtypes: {floating: wrap, int64: [exact, refuse]}
        observed: true
        source: >-
          The docs are silent; measured. Integers are compared with any Python integer exactly.
          A bool tensor becomes int64, and then a larger Python integer is refused.
  floor_divide:
    rules:
      infinite-operand: &python
        pick: python
        source: "numpy.floor_divide: it is equivalent to Python's // operator."
      inexact-quotient: *python
      tiny-quotient: {<<: *python, pick: exact}
  sign:
    rules:
      zero-sign:
        pick: positive
        dtypes: {bfloat16: keep}
        source: "numpy.sign: 0 if x == 0. The docs of ml_dtypes are silent; measured."
  clip_by_value:
    rules:
      out-of-range-scalar:
        pick: [saturate, refuse]
        dtypes: {floating: wrap}
        observed: true
        source: The docs are silent; measured. A bound beyond the dtype's range on its own side is ignored.
