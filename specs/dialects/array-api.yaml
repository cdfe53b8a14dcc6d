dialect: array-api
summary: The Python array API standard, 2024.12 or later, with the 16-bit floats following float32's rules.

promotion:
  source: 'Array API standard, "Type Promotion Rules". Mixed kinds, and int64 with uint64, are left unspecified.'
  widens:
    int8: int16
    int16: int32
    int32: int64
    uint8: [uint16, int16]
    uint16: [uint32, int32]
    uint32: [uint64, int64]
    float16: float32
    bfloat16: float32
    float32: float64
  exceptions:
    - {dtypes: [float16, bfloat16], result: open}
  otherwise: open

scalars:
  source: 'Array API standard, "Mixing arrays with Python scalars": a scalar of a compatible kind takes the array''s dtype.'
  table:
    bool: {bool: tensor}
    integer: {int: tensor}
    floating: {int: tensor, float: tensor}

rules:
  out-of-range-scalar:
    pick: open
    dtypes: {floating: wrap}
    source: 'Array API standard, "Mixing arrays with Python scalars": unspecified only outside an integer dtype''s bounds.'
  scalar-rounding:
    pick: nearest
    dtypes: {"float16, bfloat16": either}
    source: 'Array API standard, "Mixing arrays with Python scalars": the scalar is converted to the array''s dtype. It has no 16-bit floats.'
  double-rounding:
    pick: [once, twice]
    source: "Array API standard: it has no 16-bit floats, and says nothing of how a cast to one rounds."
  float8-double-rounding:
    pick: [once, twice]
    source: "Array API standard: it has no float8."
  repeated-axis:
    pick: open
    source: "Array API standard, min and max: nothing is said of an axis that is repeated."
  subnormals:
    pick: may-flush
    dtypes: {float8: keep}
    source: 'Array API standard, "Data Types": support for subnormal numbers is not required.'
  incompatible-shapes:
    pick: refuse
    source: 'Array API standard, "Broadcasting": shapes that are not compatible must raise an exception.'
  invalid-axis:
    pick: refuse
    source: "Array API standard, min and max: an axis outside [-N, N) is invalid."
  nan:
    pick: propagate
    source: "Array API standard, special cases of minimum, maximum, clip, sign, min and max: a NaN operand gives NaN."
  nan-bound:
    pick: propagate
    source: "Array API standard, special cases of clip: a NaN bound gives NaN."
  signed-zero:
    pick: either
    source: "Array API standard, notes on minimum, maximum, min and max: the order of signed zeros is unspecified."
  crossed-bounds:
    pick: open
    source: "Array API standard, notes on clip: unspecified where min is greater than max."
  overflow:
    pick: open
    source: "Array API standard: it gives no result for integer overflow; abs and negative leave it to the implementation."
  narrowing:
    pick: open
    source: "Array API standard, astype: it gives no result for a value that the new dtype cannot hold."
  float-out-of-range:
    pick: open
    source: "Array API standard, astype: it gives no result for a value that the new dtype cannot hold."
  nan-to-integer:
    pick: open
    source: "Array API standard, notes on astype: casting NaN or an infinity to an integer is not specified."
  division-by-zero:
    pick: open
    source: "Array API standard, notes on floor_divide and remainder: unspecified for integers."
  integer-division:
    pick: refuse
    source: "Array API standard, notes on divide: a library may refuse integers. If it takes them, the result is of floats."
  negative-shift:
    pick: open
    source: "Array API standard, bitwise_left_shift and bitwise_right_shift: each count must be at least 0."
  long-shift:
    pick: shift-out
    source: "Array API standard: a left shift appends that many zeros; a right shift is floor division by a power of two."
  halfway:
    pick: even-either-zero
    source: "Array API standard, special cases of round: of two equally near integers, the even one. No sign is given."
  rounded-to-zero:
    pick: either
    source: "Array API standard, ceil and round: the sign of a zero result is given only for an operand of zero."
  empty-axis:
    pick: open
    source: "Array API standard, notes on min and max: with no elements, the result depends on the implementation."
  ties:
    pick: first
    source: "Array API standard, argmin and argmax: the index of the first occurrence is returned."
  nan-rank:
    pick: [greatest, last, least, by-sign]
    observed: true
    source: >-
      Array API standard, "Sorting Functions": the place of NaN depends on the implementation, which should document it.
      Each library that is bundled means to give NaN one rank.
  zero-rank:
    pick: [equal, by-sign]
    source: 'Array API standard, "Sorting Functions": the order of signed zeros is unspecified.'
  tied-zeros:
    pick: any
    source: 'Array API standard, "Sorting Functions": the order of signed zeros is unspecified.'
  negative-index:
    pick: from-end
    source: "Array API standard, take and take_along_axis: a negative index counts from the end of the axis."

ops:
  take, take_along_axis, scatter_add:
    rules:
      invalid-indices:
        pick: [refuse, clip, wrap, zero, fill, drop]
        source: >-
          Array API standard, notes on take: it is unspecified. So any answer of a library that checks its indices will do.
  scatter_add:
    promotion: &unmixed
      source: The standard says nothing of operands of several dtypes here.
      otherwise: open
    rules:
      working-precision:
        pick: own
        source: The standard has no such function. Libraries add each update to the result as it is stored.
      incompatible-shapes:
        pick: open
        source: The standard has no such function, and libraries fit indices to updates in ways of their own.
  argsort, searchsorted, top_k:
    returns:
      source: 'Array API standard, "Default Data Types": an index is int32 or int64.'
      also: {int64: int32}
  top_k:
    rules:
      ties:
        pick: any
        source: The standard has no such function, so it does not say which of several equal elements is taken.
  searchsorted:
    promotion: *unmixed
    rules:
      nan:
        pick: open
        source: "Array API standard, notes on searchsorted: the place of NaN depends on the implementation."
      signed-zero:
        pick: either
        source: "Array API standard, notes on searchsorted: the order of signed zeros depends on the implementation."
  quantize, dequantize:
    promotion: *unmixed
    scalars:
      source: The standard has no such function. A scalar takes the tensor's dtype, as it does elsewhere.
      table: {integer: {int: tensor}, "floating, float8": {int: tensor, float: tensor}}
    rules:
      inexact-scalar:
        pick: [rounded, widened, unrounded]
        source: The standard has no such function, so it does not say in which precision a scale is held.
      halfway:
        pick: even
        source: The standard has no such function. This is how it rounds.
      division:
        pick: [own, reciprocal, float32, float32-reciprocal, float64]
        source: The standard has no such function, and libraries divide in each of these ways.
      multiplication:
        pick: [exact, float32, own]
        source: The standard has no such function, and libraries multiply in each of these ways.
  resize:
    rules:
      nearest-pixel:
        pick: [corner, centre, centre-down]
        source: The standard has no such function. These are the defaults of PyTorch, of TensorFlow and JAX, and of ONNX.
      linear-pixel:
        pick: centre
        source: The standard has no such function. This is the default of PyTorch, TensorFlow, JAX and ONNX.
      ratio:
        pick: [scale, sizes, scale-unless-whole]
        source: The standard has no such function, and libraries go by either.
  reduce_sum, reduce_prod, cumulative_sum:
    returns:
      source: "Array API standard, sum, prod and cumulative_sum: a narrower integer gives the default one of its signedness."
      table: {signed: int64, unsigned: uint64}
  layer_norm, rms_norm, attention, conv2d:
    promotion:
      source: The standard has no such function, so it says nothing of operands of several dtypes.
      otherwise: open
    rules:
      incompatible-shapes:
        pick: open
        source: The standard has no such function, and libraries broadcast its operands in ways of their own.
  softmax:
    rules:
      subnormals:
        pick: may-flush
        dtypes: {float16: keep}
        source: The standard has no float16. In it, every result of a long and even row is subnormal, so none may be flushed.
  relu, relu6:
    rules:
      nan:
        pick: [propagate, skip]
        source: The standard has no such function, so it says nothing of a NaN.
  divide:
    returns:
      source: "Array API standard, notes on divide: the result has a floating-point dtype."
      floats_for_errors: true
  argmin, argmax:
    returns:
      source: 'Array API standard, "Default Data Types": an index is int32 or int64.'
      also: {int64: int32}
    rules:
      nan:
        pick: open
        source: "Array API standard, argmin and argmax: nothing is said of NaN."
  floor_divide:
    rules:
      infinite-operand:
        pick: [ieee, python]
        source: "Array API standard, special cases of floor_divide: libraries may match Python instead."
      inexact-quotient:
        pick: [rounded, python]
        source: "Array API standard, notes on floor_divide: floor(divide(x, y)) is preferred, and Python's way is allowed."
  clip_by_value:
    promotion:
      source: "Array API standard, clip: the result has the dtype of x; bounds of another dtype are unspecified."
      otherwise: open
