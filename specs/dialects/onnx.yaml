dialect: onnx
summary: The ONNX operators, as of opset 21.
extends: array-api
inherited: observed

promotion:
  source: "ONNX operator schemas: the operands of an op share one type variable."
  otherwise: refuse

rules:
  subnormals:
    pick: keep
    source: "ONNX Runtime's session options: flushing is off unless session.set_denormal_as_zero is set."
  nan:
    pick: propagate
    observed: true
    source: The schemas are silent; measured on ONNX Runtime's CPU provider, for every float dtype.
  nan-bound:
    pick: propagate
    observed: true
    source: "ONNX Clip: it is equivalent to Min(max, Max(input, min)), and those keep a NaN."
  crossed-bounds:
    pick: upper
    source: "ONNX Clip: when min is greater than max, every value becomes max."
  omitted-bound:
    pick: finite
    source: "ONNX Clip: the bounds default to numeric_limits::lowest() and numeric_limits::max()."
  overflow:
    pick: open
    source: The schemas give no result for integer overflow.
  narrowing:
    pick: wrap
    source: "ONNX Cast: between integers, the higher bits are discarded."
  double-rounding:
    pick: twice
    observed: true
    source: The schema is silent; measured on ONNX Runtime's CPU provider. A cast to a 16-bit float goes through float32.
  float-out-of-range:
    pick: open
    source: "ONNX Cast: undefined for a float beyond the integer's range."
  integer-division:
    pick: truncate
    source: "ONNX Div: integers are divided with truncation."
  rounded-to-zero:
    pick: keep
    observed: true
    source: The schemas are silent; measured on ONNX Runtime's CPU provider, for every float dtype.
  invalid-axis:
    pick: open
    source: "ONNX ReduceMin and ArgMin: the accepted range of an axis is [-r, r-1]. Nothing is said of a repeated one."
  saturation:
    pick: saturate
    source: "ONNX Cast and QuantizeLinear: with `saturate`, which is the default, a value beyond float8's range becomes its end."
  invalid-indices:
    pick: refuse
    source: "ONNX Gather, GatherElements and ScatterElements: an index out of bounds is an error."
  negative-axes:
    pick: open
    source: "ONNX Transpose: `perm` has each axis from 0 to n - 1 once."
  nan-rank:
    pick: [greatest, last, least, by-sign]
    observed: true
    source: "ONNX TopK says nothing of NaN, so any one rank will do."
  float8-zero-point:
    pick: open
    source: "ONNX QuantizeLinear and DequantizeLinear: the zero point is usually not used for float8."
  negative-width:
    pick: cut
    source: "ONNX Pad: a negative number of elements is removed."
  backward-from-before:
    pick: open
    source: "ONNX Slice: with a negative step the start is held at 0 or more, so the slice has an element where Python's has none."

ops:
  top_k:
    rules:
      ties:
        pick: first
        source: "ONNX TopK: of two equivalent values, the one with the lower index comes first."
  broadcast_to:
    rules:
      incompatible-shapes:
        pick: open
        source: "ONNX Expand: the shape broadcasts with the input in both directions."
  resize:
    rules:
      nearest-pixel:
        pick: centre-down
        source: "ONNX Resize: the defaults are half_pixel and round_prefer_floor."
      linear-pixel:
        pick: centre
        source: "ONNX Resize: the default is half_pixel."
      ratio:
        pick: scale
        source: "ONNX Resize: x_original = (x_resized + 0.5) / scale - 0.5."
  quantize:
    rules:
      halfway:
        pick: even
        source: "ONNX QuantizeLinear: the quotient is rounded to the nearest even."
  reduce_sum, reduce_prod, cumulative_sum:
    returns:
      source: "ONNX operators ReduceSum, ReduceProd and CumSum: the output has the type of the input."
  matmul:
    returns:
      source: "ONNX operator MatMulInteger: 8-bit integers give int32."
      table: {"int8, uint8": int32}
  softmax, attention:
    rules:
      subnormals:
        pick: keep
        dtypes: {float32: may-flush}
        observed: true
        source: The docs are silent; measured. In float32, the exponential of a logit gives zero in place of a subnormal.
  avg_pool2d:
    rules:
      padded-window:
        pick: skipped
        source: "ONNX operator AveragePool: count_include_pad is 0 by default."
  pow:
    promotion:
      source: "ONNX Pow: the exponent has a type of its own. Nothing is said of the precision that it is taken in."
      otherwise: open
  reduce_min, reduce_max:
    rules:
      empty-axis:
        pick: identity
        source: "ONNX ReduceMin: an empty set gives infinity, or the dtype's largest value. ReduceMax likewise."
      nan:
        pick: propagate
        observed: true
        source: The schemas are silent; Min and Max keep a NaN on ONNX Runtime's CPU provider.
  argmin, argmax:
    returns:
      source: "ONNX ArgMin and ArgMax: the result is int64."
      table: {int64: int64}
    rules:
      nan:
        pick: open
        observed: true
        source: The schemas are silent, and ONNX Runtime's answer depends on where the NaN stands.
