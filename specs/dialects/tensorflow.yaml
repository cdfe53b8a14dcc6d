dialect: tensorflow
summary: TensorFlow 2. Where its docs are silent, what eager mode does on the CPU.
inherited: observed

promotion:
  source: 'tf.minimum and the other binary ops: y "must have the same type as x". A NumPy operand of another dtype is cast, which no page promises.'
  otherwise: refuse
  host: open

scalars:
  source: "tf.add: an input that is no tensor takes the tensor's dtype. tf.clip_by_value: Python floats with an integer tensor raise TypeError."
  table:
    bool: {bool: tensor}
    integer: {int: tensor, float: refuse}
    floating: {int: tensor, float: tensor}

rules:
  out-of-range-scalar:
    pick: [wrap, refuse]
    source: "tf.add: the conversion may overflow, and its example wraps around. Measured: an integer beyond int64 too is refused."
  subnormals:
    pick: may-flush
    dtypes: {float16: keep}
    observed: true
    source: The docs are silent; measured. Kernels run with flush-to-zero set, which does not touch float16.
  incompatible-shapes:
    pick: refuse
    source: "tf.minimum and the other binary ops follow NumPy's broadcasting."
  omitted-operand:
    pick: refuse
    source: "tf.clip_by_value: both bounds are required."
  nan:
    pick: propagate
    observed: true
    source: The docs are silent, but for an illustrative formula; measured on every float dtype.
  nan-bound:
    pick: propagate
    observed: true
    source: The docs are silent; measured on every float dtype.
  signed-zero:
    pick: either
    observed: true
    source: The docs are silent; measured. The sign depends on the position in the tensor.
  crossed-bounds:
    pick: open
    source: "tf.clip_by_value: clip_value_min must not be above clip_value_max, for correct results."
  overflow:
    pick: wrap
    observed: true
    source: The docs are silent; measured on every integer dtype.
  division-by-zero:
    pick: refuse
    observed: true
    source: The docs are silent; measured. Eager mode raises InvalidArgumentError on every integer dtype.
  negative-shift:
    pick: open
    source: "tf.bitwise.left_shift and right_shift: the result is implementation defined."
  long-shift:
    pick: open
    source: "tf.bitwise.left_shift and right_shift: the result is implementation defined."
  halfway:
    pick: even
    source: "tf.round: rounds half to even."
  rounded-to-zero:
    pick: keep
    observed: true
    source: The docs are silent; measured on every float dtype.
  nan-to-integer:
    pick: open
    source: "tf.cast: casting NaN and infinities to integers has undefined behaviour."
  float-out-of-range:
    pick: open
    source: "tf.cast: undefined for infinities. Measured for other values: the result depends on the dtype and the position."
  narrowing:
    pick: wrap
    observed: true
    source: The docs are silent; measured on every pair of integer dtypes.
  double-rounding:
    pick: twice
    observed: true
    source: The docs are silent; measured. A cast to a 16-bit float goes through float32.
  empty-axis:
    pick: identity
    observed: true
    source: The docs are silent; measured. The result is the dtype's limit, or an infinity.
  ties:
    pick: first
    source: "tf.argmin and tf.argmax: the smallest index in case of ties."
  invalid-axis:
    pick: refuse
    source: "tf.reduce_min and tf.argmin: the axis must be in [-rank, rank)."
  wide-mirror:
    pick: open
    source: "tf.pad: the padding must be no greater than the axis, or than one less for REFLECT."
  repeated-axis:
    pick: refuse
    observed: true
    source: The docs are silent; measured.
  invalid-indices:
    pick: refuse
    source: "tf.gather and tf.tensor_scatter_nd_add: on the CPU, an index out of bounds is an error."
  negative-index:
    pick: refuse
    source: "tf.gather: an index is from 0 up to the length of the axis."
  nan-rank:
    pick: [greatest, last, least, by-sign]
    observed: true
    source: "The docs are silent, so any one rank will do."
  zero-rank:
    pick: [equal, by-sign]
    observed: true
    source: "The docs are silent."
  tied-zeros:
    pick: any
    observed: true
    source: "The docs are silent."
  zero-step:
    pick: refuse
    source: "tf.strided_slice: each stride must not be zero."
  negative-axes:
    pick: [from-end, refuse]
    observed: true
    source: "tf.transpose: the docs speak only of a permutation."

ops:
  top_k, argsort:
    rules:
      ties:
        pick: first
        source: "tf.math.top_k: of two equal elements, the lower index comes first. tf.argsort is asked to be stable."
  top_k, argsort, searchsorted:
    returns:
      source: "tf.math.top_k, tf.argsort and tf.searchsorted: indices are int32 by default."
      also: {int64: int32}
  searchsorted:
    rules:
      nan:
        pick: open
        source: "tf.searchsorted says nothing of NaN."
      signed-zero:
        pick: either
        source: "tf.searchsorted says nothing of the two zeros."
  scatter_add:
    rules:
      working-precision:
        pick: own
        observed: true
        source: "The docs are silent; measured."
      incompatible-shapes:
        pick: open
        source: "tf.tensor_scatter_nd_add has shapes of its own."
  resize:
    rules:
      nearest-pixel:
        pick: centre
        source: "tf.image.resize uses half-pixel centres."
      linear-pixel:
        pick: centre
        source: "tf.image.resize uses half-pixel centres."
  quantize:
    rules:
      halfway:
        pick: up
        observed: true
        source: "tf.raw_ops.UniformQuantize does not say how it rounds; measured."
      division:
        pick: [own, reciprocal]
        observed: true
        source: "tf.raw_ops.UniformQuantize does not say how it divides."
  dequantize:
    rules:
      multiplication:
        pick: [exact, float32]
        observed: true
        source: "The docs are silent; measured."
  reduce_sum, reduce_mean, variance, logsumexp, softmax, log_softmax:
    rules:
      working-precision:
        pick: float32-sums
        dtypes: {float16: own}
        observed: true
        source: The docs are silent; measured. Float16 is added in float16, and bfloat16 in float32.
  reduce_prod, cumulative_sum, avg_pool2d:
    rules:
      working-precision:
        pick: own
        observed: true
        source: The docs are silent; measured. A running sum of bfloat16 ones stops at 256.
  argmin, argmax:
    rules:
      empty-axis:
        pick: refuse
        observed: true
        source: The docs are silent; measured. Eager mode raises InvalidArgumentError.
      nan:
        pick: open
        observed: true
        source: The docs are silent; measured. The index depends on where the NaN is.
  divide:
    computes:
      source: "tf.truediv, which tf.divide calls: integers of 8 and 16 bits are cast to float32, and wider ones to float64."
      table: {integer: float64, "int8, int16, uint8, uint16": float32}
  floor_divide:
    rules:
      inexact-quotient:
        pick: rounded
        source: "tf.math.floordiv: equivalent to floor(x / y)."
      infinite-operand:
        pick: ieee
        source: "tf.math.floordiv: equivalent to floor(x / y)."
  remainder:
    rules:
      zero-sign:
        pick: dividend
        observed: true
        source: The docs are silent; measured on every float dtype.
  reduce_min, reduce_max:
    rules:
      nan:
        pick: propagate
        source: "tf.reduce_max: its example gives NaN for [4, NaN]. tf.reduce_min is measured to agree."
  clip_by_value:
    rules:
      larger-operand:
        pick: refuse
        source: "tf.clip_by_value: broadcasting fails, on purpose, if it would make the result larger than the input."
