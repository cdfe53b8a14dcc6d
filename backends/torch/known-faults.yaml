# The faults that this backend is known to have. `conformance accept --upstream` writes this file.
# Findings with the same reason are one entry.
format: 2

faults:
  - reason: torch.clamp has no overload for one bound a number and the other a tensor, though its docs give each bound as Number or Tensor.
    id: 977135963c
    op: clip_by_value
    backend: torch
    kind: error
    summary: 'every dtype: the call is refused'
    dtypes: [signed, uint8, floating]
    symptom: refused
    rule: claims
    triggers:
      - [scalar(max), tensor(min)]
      - [scalar(min), tensor(max)]
    call:
      operands:
        x: int8 [1]
        min: int8 [2]
        max: '3'
    actual: "TypeError: clamp() received an invalid combination of arguments - got (Tensor, Tensor, int), but expected one of:\n * (Tensor input, Tensor min = None, Tensor max = None, *, Tensor out = None)\n * (Tensor input, Number min = None, Number max = None, *, Tensor out = None)\n"
    answers: [refused]
  - reason: "torch.remainder gives a zero result the sign of the dividend. Its docs promise Python's modulus and the sign of the divisor."
    op: remainder
    kind: value
    summary: 'floats: the result is that of the option `dividend`'
    dtypes: [floating]
    symptom: value
    rule: zero-sign
    triggers:
      - ['option(zero-sign, dividend)']
    shows:
      - {id: 685c23e590, backend: torch, call: {operands: {x: 'float32 [-3.0]', y: 'float32 [3.0]'}}, actual: 'float32 [-0.0]', answers: [model]}
      - {id: d6123b0559, backend: torch-compile, call: {operands: {x: 'float32 [1.0]', y: 'float32 [-1.0]'}}, actual: 'float32 [0.0]', answers: [any]}
  - reason: "The CPU build's square root is sometimes off by one unit in the last place. IEEE 754 requires it to be correctly rounded."
    id: a7bbb583ac
    op: sqrt
    backend: torch
    kind: value
    summary: 'float32 and float64: the result is close, but not correctly rounded'
    dtypes: [float32, float64]
    symptom: value
    rule: value
    triggers:
      - [inexact]
    call:
      operands:
        x: float32 [37.0]
    actual: float32 [6.0827622]
    answers: [ulps(1)]
  - reason: torch.clamp gives another dtype than its rules of promotion do, for an integer tensor with a 0-d float bound and a number.
    id: 937fbfece7
    op: clip_by_value
    backend: torch
    kind: promotion
    summary: 'int8, int64, uint8, float16 and bfloat16: the result for int8 is float32, not float16'
    dtypes: [int8, int64, uint8, float16, bfloat16]
    symptom: dtype
    rule: scalars
    triggers:
      - [single(min), scalar(max), mixed(float64)]
      - [scalar(max), mixed(int64), rank0]
      - [scalar(max), mixed(float32), rank0]
      - [scalar(max), mixed(float64), rank0]
      - [single(min), scalar(max), mixed(float16)]
      - [scalar(max), mixed(int8), rank0]
    call:
      operands:
        x: int8 [1]
        min: float64 2.0
        max: '3'
    actual: float32 [2.0]
    answers: [dtype]
  - reason: A divisor of one element is used as it is, where a longer int64 tensor is first rounded to the 16-bit float.
    id: 203df91230
    op: divide
    backend: torch
    kind: promotion
    summary: 'float16 and bfloat16: the result is wrong, such as 0.000488 for 0.0004883'
    dtypes: [float16, bfloat16]
    symptom: value
    rule: value
    triggers:
      - [computed-in(float64), mixed(int64), 'between(1, 1)']
    call:
      operands:
        x: bfloat16 [3.0]
        y: int64 [-257]
    actual: bfloat16 [-0.01166]
    answers: [any]
    passes:
      - operands:
          x: bfloat16 [3.0, 3.0]
          y: int64 [-257, -257]
      - operands:
          x: float16 [1.0, 1.0]
          y: int64 [2049, 2049]
  - reason: torch.matmul takes empty batches of two dtypes, and refuses any others.
    id: a60dfe53bc
    op: matmul
    backend: torch
    kind: promotion
    summary: 'int8, int16, int64 and bfloat16: a call is accepted that the rule `promotion` refuses'
    dtypes: [int8, int16, int64, bfloat16]
    symptom: accepted
    rule: promotion
    triggers:
      - [empty, mixed(uint8), rule(promotion)]
      - [empty, mixed(int64), rule(promotion)]
      - [empty, mixed(float32), rule(promotion)]
      - [empty, mixed(float16), rule(promotion)]
    call:
      operands:
        x: int8(0, 1, 1) []
        y: uint8(0, 1, 1) []
    actual: uint8(0, 1, 1) []
    answers: [accepted]
  - reason: hardswish multiplies by 6 before it divides, so the largest values overflow.
    id: 7d47773c00
    op: hardswish
    backend: torch
    kind: value
    summary: '3 dtypes: the result overflows early: it is infinite, and the true value is not'
    dtypes: [bfloat16, float32, float64]
    symptom: value
    rule: value
    triggers:
      - [overflows]
    call:
      operands:
        x: bfloat16 [7e+37]
    actual: bfloat16 [inf]
    answers: [constant(inf)]
  - reason: A single exponent of 0.5 takes a short cut through sqrt, so -0.0 gives -0.0 and -inf gives NaN. Other lengths give 0.0 and inf.
    id: a53a285735
    op: pow
    backend: torch
    kind: value
    summary: 'bfloat16, float32 and float64: the result is wrong, such as -0.0 for 0.0'
    dtypes: [bfloat16, float32, float64]
    symptom: value
    rule: exact-points
    triggers:
      - [fraction(y), negative-zero(x), scalar(y), 'between(1, 1)']
      - [fraction(y), negative-zero(x), scalar(y)]
    call:
      operands:
        x: bfloat16 [-0.0]
        y: '0.5'
    actual: bfloat16 [-0.0]
    answers: [constant(-0.0), constant(-inf), constant(nan)]
    passes:
      - operands:
          x: bfloat16 [-0.0, -0.0]
          y: '0.5'
  - reason: A Python exponent of -2 takes a short cut through 1 / (x * x), which gives zero where the square overflows.
    id: 5f7ff9e721
    op: pow
    backend: torch
    kind: value
    summary: 'bfloat16 and float32: the result equals flushing them to zero'
    basis: sibling
    dtypes: [bfloat16, float32]
    symptom: value
    rule: value
    triggers:
      - ['option(subnormals, may-flush)', scalar(y)]
    call:
      operands:
        x: bfloat16 [2e+19]
        y: '-2.0'
    actual: bfloat16 [0.0]
    answers: [model]
  - reason: In float64, sinh and cosh overflow from 709.8 on, though the result is finite up to 710.5.
    backend: torch
    kind: value
    summary: 'float64: the result overflows early: it is infinite, and the true value is not'
    dtypes: [float64]
    symptom: value
    rule: value
    triggers:
      - [overflows]
    call:
      operands:
        x: float64 [-710.0]
    shows:
      - {id: d93978a7bd, op: cosh, actual: 'float64 [inf]', answers: [constant(inf)]}
      - {id: 8832022b19, op: sinh, actual: 'float64 [-inf]', answers: [constant(-inf), constant(inf)]}
  - reason: In 16 bits, erf keeps only absolute accuracy near zero. Float32 is within an ulp.
    op: erf
    backend: torch
    kind: value
    basis: sibling
    symptom: value
    rule: value
    answers: [any]
    shows:
      - {id: 981404a8d3, summary: 'bfloat16: accuracy is lost where the result is near zero, as by cancellation', dtypes: [bfloat16], triggers: [[near-zero]], call: {operands: {x: 'bfloat16 [5e-07]'}}, actual: 'bfloat16 [4.17e-07]'}
      - {id: ede543878e, summary: 'float16 and bfloat16: the result is inaccurate, by up to 33 ulp', dtypes: [float16, bfloat16], triggers: [[off-by(32)]], call: {operands: {x: 'float16 [-1e-05]'}}, actual: 'float16 [-1.156e-05]'}
  - reason: The fused CPU kernel of attention takes a row of NaN scores for a masked one, and gives zeros. Without a batch it gives NaN.
    id: 0c2b7fc7ef
    op: attention
    backend: torch
    kind: value
    summary: 'every dtype: the result is wrong, such as 0.0 for nan'
    dtypes: [floating]
    symptom: value
    rule: value
    triggers:
      - [nan(key), rank(3), 'size(d, 2)', 'size(e, 2)']
      - [nan(query), rank(3), 'size(d, 2)', 'size(e, 2)']
      - [nan(query), rank(3)]
      - [nan(key), rank(3)]
    call:
      operands:
        query: float32 [[[1.0, 1.0]]]
        key: float32 [[[nan, nan]]]
        value: float32 [[[2.0, 2.0]]]
      attributes:
        causal: false
    actual: float32 [[[0.0, 0.0]]]
    answers: [constant(-0.0), constant(0.0)]
    passes:
      - operands:
          query: float32 [[[1.0]]]
          key: float32 [[[nan]]]
          value: float32 [[[2.0, 2.0]]]
        attributes:
          causal: false
      - operands:
          query: float32 [[[1.0, 1.0]]]
          key: float32 [[[nan, nan]]]
          value: float32 [[[2.0]]]
        attributes:
          causal: false
  - reason: The sum of the exponentials is rounded to float16 before its logarithm is taken, and so overflows in a long row.
    backend: torch
    kind: value
    summary: 'float16: the kernel accumulates in float16'
    dtypes: [float16]
    symptom: value
    rule: value
    triggers:
      - ['option(working-precision, own)']
    answers: [model]
    shows:
      - {id: b56c5886fe, op: log_softmax, call: {operands: {x: 'float16(65520) [1.0]'}, attributes: {axis: -1}}, actual: 'float16(65520) [-inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, ...], with 65520 wrong; [0] is -inf'}
      - {id: 059befe100, op: logsumexp, call: {operands: {x: 'float16(65519) zlib:eJztwkERAAAMAiCD+bJ/qAUZB1kAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAD3oA/v9o'}, attributes: {axis: null, keepdims: false}}, actual: float16 inf}
  - reason: A long sum of 16-bit floats is split between threads, and each part is rounded to 16 bits.
    id: cc1b2526a2
    op: reduce_sum
    backend: torch
    kind: value
    summary: 'float16 and bfloat16: the kernel accumulates in 16 bits'
    basis: sibling
    dtypes: [float16, bfloat16]
    symptom: value
    rule: value
    triggers:
      - ['option(working-precision, own)']
    call:
      operands:
        x: float16(50257) [1.0]
      attributes:
        axis: null
        keepdims: false
    actual: float16 50240.0
    answers: [model]
  - reason: A quotient beyond int32 overflows when the zero point is added, and saturates at the wrong end.
    op: quantize
    backend: torch
    kind: value
    dtypes: [float32]
    symptom: value
    answers: [any]
    shows:
      - {id: db69e409c1, summary: 'float32: the result is wrong, such as 0 for 255', rule: division, triggers: [[large(zero_point), large(x), attribute(dtype=uint8), 'between(1, 1)'], [large-negative(x), fraction(scale), negative(zero_point), attribute(dtype=int8), 'between(1, 1)']], call: {operands: {x: 'float32 [9007199000000000.0]', scale: 'float32 [6.0]', zero_point: 'int64 [128]'}, attributes: {dtype: "uint8"}}, actual: 'uint8 [0]', passes: [{operands: {x: 'float32 [9007199000000000.0, 9007199000000000.0]', scale: 'float32 [6.0, 6.0]', zero_point: 'int64 [128, 128]'}, attributes: {dtype: "uint8"}}, {operands: {x: 'float32 [9007199000000000.0]', scale: 'float32 [6.0]', zero_point: 'int64 [127]'}, attributes: {dtype: "uint8"}}, {operands: {x: 'float32 [9007199000000000.0]', scale: 'float32 [6.0]', zero_point: 'int64 [256]'}, attributes: {dtype: "uint8"}}, {operands: {x: 'float32 [12884900000.0]', scale: 'float32 [6.0]', zero_point: 'int64 [128]'}, attributes: {dtype: "uint8"}}]}
      - {id: e422560ae7, summary: 'float32: the wrong elements are 127 in int8', rule: value, triggers: [['interval(scale, 1.1754942106924411e-38, 1.0000001192092896)', large-negative(x), negative(zero_point), attribute(dtype=int8), 'between(1, 1)']], call: {operands: {x: 'float32 [-2147483648.0]', scale: 'float32 [1.0]', zero_point: 'int64 [-1]'}, attributes: {dtype: "int8"}}, actual: 'int8 [127]', passes: [{operands: {x: 'float32 [-2147483648.0, -2147483648.0]', scale: 'float32 [1.0, 1.0]', zero_point: 'int64 [-1, -1]'}, attributes: {dtype: "int8"}}, {operands: {x: 'float32 [-2147483520.0]', scale: 'float32 [1.0]', zero_point: 'int64 [-1]'}, attributes: {dtype: "int8"}}, {operands: {x: 'float32 [-2147483648.0]', scale: 'float32 [1.0]', zero_point: 'int64 [-129]'}, attributes: {dtype: "int8"}}, {operands: {x: 'float32 [-2147483648.0]', scale: 'float32 [1.1754942e-38]', zero_point: 'int64 [-1]'}, attributes: {dtype: "int8"}}, {operands: {x: 'float32 [-2147483648.0]', scale: 'float32 [1.0000001]', zero_point: 'int64 [-1]'}, attributes: {dtype: "int8"}}]}
  - reason: A small nearest resize that keeps or doubles a length ignores the scale, and a large one goes by it.
    op: resize
    backend: torch
    kind: value
    basis: sibling
    dtypes: [floating]
    symptom: value
    rule: nearest-pixel
    shows:
      - {id: 97031f137e, summary: 'every dtype: the result is that of the option `scale`', triggers: [['option(ratio, scale)', attribute(scale=given), 'size(h, 42)', 'size(w, 2)']], call: {operands: {x: 'float16(1, 1, 42, 2) [1.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0]'}, attributes: {size: null, scale: [3.0, 2.3], mode: "nearest"}}, actual: 'float16(1, 1, 126, 4) [1.0, 1.0, 1.0, 3.0, 1.0, 1.0, 1.0, 3.0, ...], with 3 wrong; [0, 0, 0, 2] is 1.0', answers: [model], passes: [{operands: {x: 'float16(1, 1, 41, 2) [1.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0]'}, attributes: {size: null, scale: [3.0, 2.3], mode: "nearest"}}, {operands: {x: 'float16(1, 1, 42, 1) [1.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0]'}, attributes: {size: null, scale: [3.0, 2.3], mode: "nearest"}}]}
      - {id: fe4b9bc78c, summary: 'every dtype: it reads x[0, 0, 0, 0] for x[0, 0, 1, 0], among others', triggers: [[attribute(scale=given), 'size(h, 2)', 'size(w, 64)']], call: {operands: {x: 'bfloat16(1, 1, 2, 64) [1.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0]'}, attributes: {size: null, scale: [1.2, 2.0], mode: "nearest"}}, actual: 'bfloat16(1, 1, 2, 128) [1.0, 1.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, ...], with 2 wrong; [0, 0, 1, 0] is 1.0', answers: [any], passes: [{operands: {x: 'bfloat16(1, 1, 1, 64) [1.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0]'}, attributes: {size: null, scale: [1.2, 2.0], mode: "nearest"}}, {operands: {x: 'bfloat16(1, 1, 2, 63) [1.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0]'}, attributes: {size: null, scale: [1.2, 2.0], mode: "nearest"}}]}
  - reason: take_along_dim wraps an index that is out of range, which gather and index_select refuse.
    id: 777bd7d663
    op: take_along_axis
    backend: torch
    kind: error
    summary: 'every dtype: a call is accepted that the rule `invalid-indices` refuses'
    basis: sibling
    dtypes: [bool, signed, uint8, floating]
    symptom: accepted
    rule: invalid-indices
    triggers:
      - [rule(invalid-indices)]
    call:
      operands:
        x: bool [true]
        indices: int64 [2]
      attributes:
        axis: -1
    actual: bool [true]
    answers: [accepted]
  - reason: "torch.remainder gives NaN where x / y overflows, since its vector kernel takes Sleef's fmod. The remainder is finite. https://github.com/pytorch/pytorch/issues/193753"
    op: remainder
    backend: torch
    kind: value
    symptom: value
    rule: zero-sign
    actual: bfloat16 [nan:0xffff]
    answers: [constant(nan)]
    shows:
      - {id: c8da516946, summary: 'bfloat16, float32 and float64: the wrong elements are NaN', dtypes: [bfloat16, float32, float64], triggers: [[subnormal(y)]], call: {operands: {x: 'bfloat16 [1.0]', y: 'bfloat16 [9e-41]'}}}
      - {id: eb430e971b, summary: 'bfloat16 and float32: the wrong elements are NaN', dtypes: [bfloat16, float32], triggers: [['some(x, 1.7014118346046923e+38, 3.402823669209385e+38)', fraction(y)]], call: {operands: {x: 'bfloat16 [3.38e+38]', y: 'bfloat16 [0.5]'}}}
      - {id: efba8f67db, summary: 'bfloat16, float32 and float64: the wrong elements are NaN', dtypes: [bfloat16, float32, float64], triggers: [[fraction(y)]], call: {operands: {x: 'bfloat16 [6.0]', y: 'bfloat16 [1.18e-38]'}}}
  - reason: Inductor converts an integer tensor straight to float32, where eager mode first rounds it to the 16-bit float of the result.
    id: c50d14aae4
    op: remainder
    backend: torch-compile
    kind: promotion
    summary: 'int32 and float16: the result equals computing in float64 or float32'
    basis: sibling
    dtypes: [int32, float16]
    symptom: value
    rule: division-rounding
    triggers:
      - [computed-in(float64), mixed(int16)]
      - [computed-in(float32), mixed(float16)]
    call:
      operands:
        x: float16 [20.0]
        y: int16 [-2049]
    actual: float16 [-2029.0]
    answers: [any]
  - reason: "Inductor's vector loop takes the remainder as x - floor(x / y) * y, which loses digits, and gives NaN for an infinite y. https://github.com/pytorch/pytorch/issues/198057"
    op: remainder
    backend: torch-compile
    kind: value
    symptom: value
    shows:
      - {id: e8140281e5, summary: 'floats: the result is wrong, such as 0.0 for -2.9802322e-08', dtypes: [floating], rule: division-rounding, triggers: [[fraction(y), length(4)], [fraction(y), length(8)], [large(x), length(4)], [large-negative(x), length(4)], [large-negative(x), fraction(y), length(8)]], call: {operands: {x: 'float32 [1.0, 1.0, 1.0, 1.0]', y: 'float32 [-0.33333334, -0.33333334, -0.33333334, -0.33333334]'}}, actual: 'float32 [0.0, 0.0, 0.0, 0.0]', answers: [any], passes: [{operands: {x: 'float32 [1.0, 1.0, 1.0]', y: 'float32 [-0.33333334, -0.33333334, -0.33333334]'}}]}
      - {id: a22fc71533, summary: 'float16: the wrong elements are NaN', dtypes: [float16], rule: infinite-operand, triggers: [[infinity(y), length(8)], [negative-infinity(y), negative(x), length(8)]], call: {operands: {x: 'float16 [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]', y: 'float16 [inf, inf, inf, inf, inf, inf, inf, inf]'}}, actual: 'float16 [-nan, -nan, -nan, -nan, -nan, -nan, -nan, -nan]', answers: [constant(inf), constant(nan)], passes: [{operands: {x: 'float16 [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]', y: 'float16 [inf, inf, inf, inf, inf, inf, inf]'}}]}
      - {id: 34bee01348, summary: 'float16: the result is wrong, such as 0.9844 for 0.984', dtypes: [float16], rule: value, triggers: [['some(x, 8192.0, 65536.0)', fraction(y), length(8)], ['interval(y, 6.109476089477539e-05, 0.001583099365234375)', length(8)], ['some(y, 6.103515625e-05, 0.00048828125)', length(8)]], call: {operands: {x: 'float16 [65472.0, 65472.0, 65472.0, 65472.0, 65472.0, 65472.0, 65472.0, 65472.0]', y: 'float16 [0.9995, 0.9995, 0.9995, 0.9995, 0.9995, 0.9995, 0.9995, 0.9995]'}}, actual: 'float16 [0.9844, 0.9844, 0.9844, 0.9844, 0.9844, 0.9844, 0.9844, 0.9844]', answers: [any], passes: [{operands: {x: 'float16 [65472.0, 65472.0, 65472.0, 65472.0, 65472.0, 65472.0, 65472.0]', y: 'float16 [0.9995, 0.9995, 0.9995, 0.9995, 0.9995, 0.9995, 0.9995]'}}]}
      - {id: 9ae1055278, summary: 'float16: the result is wrong, such as 3.433e-05 for 3.53e-05', dtypes: [float16], rule: value, triggers: [[subnormal(y), length(8)]], call: {operands: {x: 'float16 [37.0, 37.0, 37.0, 37.0, 37.0, 37.0, 37.0, 37.0]', y: 'float16 [6.1e-05, 6.1e-05, 6.1e-05, 6.1e-05, 6.1e-05, 6.1e-05, 6.1e-05, 6.1e-05]'}}, actual: 'float16 [3.433e-05, 3.433e-05, 3.433e-05, 3.433e-05, 3.433e-05, 3.433e-05, 3.433e-05, 3.433e-05]', answers: [any], passes: [{operands: {x: 'float16 [37.0, 37.0, 37.0, 37.0, 37.0, 37.0, 37.0]', y: 'float16 [6.1e-05, 6.1e-05, 6.1e-05, 6.1e-05, 6.1e-05, 6.1e-05, 6.1e-05]'}}]}
      - {id: eba911cc65, summary: 'floats: the result is that of the option `either`', dtypes: [floating], rule: zero-sign, triggers: [['option(zero-sign, either)', length(8)]], call: {operands: {x: 'float16 [-1.0, -1.0, -1.0, -1.0, -1.0, -1.0, -1.0, -1.0]', y: 'float16 [-0.5, -0.5, -0.5, -0.5, -0.5, -0.5, -0.5, -0.5]'}}, actual: 'float16 [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]', answers: [model], passes: [{operands: {x: 'float16 [-1.0, -1.0, -1.0, -1.0, -1.0, -1.0, -1.0]', y: 'float16 [-0.5, -0.5, -0.5, -0.5, -0.5, -0.5, -0.5]'}}]}
  - reason: "Inductor's vector loop has an erf that keeps only absolute accuracy near zero. Its scalar loop, and eager mode's float32, are within an ulp."
    op: erf
    backend: torch-compile
    kind: value
    basis: sibling
    symptom: value
    rule: value
    answers: [any]
    shows:
      - {id: 0a46f86ff1, summary: 'float16 and float32: the result is inaccurate, by up to 1,025 ulp', dtypes: [float16, float32], triggers: [[off-by(16), length(8)], [off-by(1024), length(4)]], call: {operands: {x: 'float16 [-2e-07, -2e-07, -2e-07, -2e-07, -2e-07, -2e-07, -2e-07, -2e-07]'}}, actual: 'float16 [-0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0]', passes: [{operands: {x: 'float16 [-2e-07, -2e-07, -2e-07, -2e-07, -2e-07, -2e-07, -2e-07]'}}]}
      - {id: 71ec5ed0db, summary: 'bfloat16 and float32: accuracy is lost where the result is near zero, as by cancellation', dtypes: [bfloat16, float32], triggers: [[near-zero, length(8)]], call: {operands: {x: 'bfloat16 [-1e-07, -1e-07, -1e-07, -1e-07, -1e-07, -1e-07, -1e-07, -1e-07]'}}, actual: 'bfloat16 [-0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0]', passes: [{operands: {x: 'bfloat16 [-1e-07, -1e-07, -1e-07, -1e-07, -1e-07, -1e-07, -1e-07]'}}]}
  - reason: "Inductor's nearest resize goes by the scale, where eager mode keeps a length that stays. https://github.com/pytorch/pytorch/issues/175154"
    id: 1b5725e190
    op: resize
    backend: torch-compile
    kind: value
    summary: 'float32: the result is that of the option `scale`'
    basis: sibling
    dtypes: [float32]
    symptom: value
    rule: nearest-pixel
    triggers:
      - ['option(ratio, scale)', attribute(scale=given), 'size(w, 2)']
    call:
      operands:
        x: float32 [[[[1.0, 3.0]]]]
      attributes:
        size: null
        scale: [2.0, 1.2]
        mode: "nearest"
    actual: float32 [[[[1.0, 1.0], [1.0, 1.0]]]]
    answers: [model]
    passes:
      - operands:
          x: float32 [[[[1.0]]]]
        attributes:
          size: null
          scale: [2.0, 1.2]
          mode: "nearest"
