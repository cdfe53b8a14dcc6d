dialect: jax
summary: jax.numpy, with 64-bit dtypes on.
extends: array-api
inherited: observed

promotion:
  source: 'JAX manual, "Type promotion semantics": the join in a lattice in which every integer lies below every float.'
  widens:
    bool: [int8, uint8]
    int8: int16
    int16: int32
    int32: int64
    int64: [float16, bfloat16]
    uint8: [uint16, int16]
    uint16: [uint32, int32]
    uint32: [uint64, int64]
    uint64: [float16, bfloat16]
    float16: float32
    bfloat16: float32
    float32: float64
  exceptions:
    # The join is the weak float, which is stored as float64.
    - {dtypes: [uint64, int8], result: float64}
    - {dtypes: [uint64, int16], result: float64}
    - {dtypes: [uint64, int32], result: float64}
    - {dtypes: [uint64, int64], result: float64}

scalars:
  source: 'JAX manual, "Type promotion semantics": Python scalars are weakly typed.'
  table:
    bool: {bool: tensor, int: int64, float: float64}
    integer: {bool: tensor, int: tensor, float: float64}
    floating: {bool: tensor, int: tensor, float: tensor}

rules:
  out-of-range-scalar:
    pick: [wrap, refuse]
    observed: true
    source: The docs are silent; measured. A Python integer wraps, and one beyond int64 raises OverflowError.
  crossed-bounds:
    pick: upper
    source: "jax.numpy.clip: if min is larger than max, max is returned."
  overflow:
    pick: wrap
    observed: true
    source: The docs are silent; measured on every integer dtype.
  narrowing:
    pick: wrap
    observed: true
    source: The docs are silent; measured on every integer dtype.
  double-rounding:
    pick: twice
    observed: true
    source: The docs are silent; measured. A cast to a 16-bit float goes through float32.
  float-out-of-range:
    pick: open
    source: "jax.numpy.astype: the details of a cast from float to integer depend on the implementation."
  rounded-to-zero:
    pick: keep
    source: "jax.numpy.ceil: its example gives -0. round is measured to agree."
  empty-axis:
    pick: refuse
    observed: true
    source: The docs are silent; measured on every dtype.
  repeated-axis:
    pick: refuse
    observed: true
    source: The docs are silent; measured.
  nan-rank:
    pick: greatest
    source: "jax.numpy.sort: NaN is sorted to the end, and to the beginning of a descending sort."
  zero-rank:
    pick: equal
    source: "jax.lax.sort: -0.0 and 0.0 are equivalent."
  invalid-indices:
    pick: [fill, drop]
    source: "jax.numpy.take and take_along_axis: the default mode is `fill`. jax.Array.at: an update out of bounds is dropped."
  zero-step:
    pick: refuse
    observed: true
    source: "The docs are silent; measured."

ops:
  scatter_add:
    promotion:
      source: "jax.Array.at: updates are cast to the array's dtype."
      otherwise: open
  top_k:
    rules:
      ties:
        pick: first
        source: "jax.lax.top_k: equal elements keep their order by default."
      nan-rank:
        pick: by-sign
        observed: true
        source: "The docs are silent; measured."
      zero-rank:
        pick: by-sign
        observed: true
        source: "The docs are silent; measured."
  resize:
    rules:
      nearest-pixel:
        pick: centre
        source: "jax.image.resize: it uses half-centred pixels."
      linear-pixel:
        pick: centre
        source: "jax.image.resize: it uses half-centred pixels."
  cumulative_sum:
    rules:
      working-precision:
        pick: own
        observed: true
        source: The docs are silent; measured. The partial sums of 16-bit floats are rounded to 16 bits.
  layer_norm, rms_norm, attention, conv2d:
    promotion:
      observed: true
      source: The docs are silent on operands of several dtypes. Some mixes are refused, and some are converted.
      otherwise: open
  pow:
    rules:
      inexact-scalar:
        pick: [rounded, unrounded]
        observed: true
        source: The docs are silent; measured. An exponent that is a Python integer stays one.
  relu, relu6:
    rules:
      nan:
        pick: propagate
        observed: true
        source: The docs are silent; measured on every float dtype.
  divide:
    computes:
      source: "jax.numpy.true_divide: the result is always a float. Measured, only 64-bit integers give float64."
      table: {integer: float32, "int64, uint64": float64}
  argmin, argmax:
    returns:
      observed: true
      source: The docs are silent; measured on a 64-bit machine.
      table: {int64: int64}
    rules:
      nan:
        pick: propagate
        observed: true
        source: The docs are silent; measured. The index of the first NaN is returned.
