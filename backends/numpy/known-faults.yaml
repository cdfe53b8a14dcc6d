# The faults that this backend is known to have. `conformance accept --upstream` writes this file.
# Findings with the same reason are one entry.
format: 2

faults:
  - reason: With no bounds, numpy.clip calls numpy.positive, which has no bool loop. Its docs say that the elements stay the same, and bool works with either bound.
    id: 61e9fcc697
    op: clip_by_value
    backend: numpy
    kind: error
    summary: 'bool: the call is refused'
    dtypes: [bool]
    symptom: refused
    rule: claims
    triggers:
      - [omitted(min), omitted(max)]
    call:
      operands:
        x: bool [true]
        min: none
        max: none
    actual: "UFuncTypeError: ufunc 'positive' did not contain a loop with signature matching types <class 'numpy.dtypes.BoolDType'> -> None"
    answers: [refused]
  - reason: ml_dtypes registers no clip loop, so bfloat16 operands give float32. numpy.clip is documented as minimum of maximum, and those keep bfloat16.
    id: 821606e1b9
    op: clip_by_value
    backend: numpy
    kind: promotion
    summary: 'bfloat16: the result is float32, not bfloat16'
    basis: sibling
    dtypes: [bfloat16]
    symptom: dtype
    rule: promotion
    call:
      operands:
        x: bfloat16 [1.0]
        min: bfloat16 [2.0]
        max: bfloat16 [3.0]
    actual: float32 [2.0]
    answers: [dtype]
  - reason: "numpy.clip drops a Python integer max at or above the largest value of x's dtype, even when min is an array of a wider dtype. A min above it then comes back, though the docs promise max."
    id: 2b3b94617e
    op: clip_by_value
    backend: numpy
    kind: promotion
    summary: 'integers: the wrong elements equal min'
    dtypes: [integer]
    symptom: value
    rule: crossed-bounds
    triggers:
      - [highest(max), large(min), scalar(max), mixed(int64)]
      - [highest(max), large(min), scalar(max), mixed(int16)]
      - [highest(max), large(min), scalar(max), mixed(uint64)]
      - [highest(max), large(min), scalar(max), mixed(uint16)]
      - [highest(max), large(min), scalar(max), mixed(int32)]
      - [highest(max), large(min), scalar(max), mixed(uint8)]
      - [highest(max), large(min), scalar(max), mixed(uint32)]
      - [highest(max), large(min), scalar(max), mixed(float16)]
      - [highest(max), large(min), scalar(max), mixed(bfloat16)]
      - [highest(max), large(min), scalar(max), mixed(float32)]
      - [highest(max), large(min), scalar(max), mixed(float64)]
      - [infinity(min), highest(max), scalar(max), mixed(float16)]
    call:
      operands:
        x: int8 [1]
        min: int64 [255]
        max: '127'
    actual: int64 [255]
    answers: [operand]
  - reason: "In numpy.where, a Python float turns ml_dtypes' bfloat16 into float64. Under NEP 50 it takes the array's dtype, as it does with float16."
    id: 8b98e8c489
    op: where
    backend: numpy
    kind: promotion
    summary: 'bfloat16: the result is float64, not bfloat16'
    dtypes: [bfloat16]
    symptom: dtype
    rule: scalars
    triggers:
      - [scalar(x)]
      - [scalar(y)]
    call:
      operands:
        condition: bool [true]
        x: '2.0'
        y: bfloat16 [3.0]
    actual: float32 [2.0]
    answers: [dtype]
  - reason: ml_dtypes registers no matmul loop, so bfloat16 operands give float32.
    id: 82189f9aab
    op: matmul
    backend: numpy
    kind: promotion
    summary: 'bfloat16: the result is float32, not bfloat16'
    basis: sibling
    dtypes: [bfloat16]
    symptom: dtype
    rule: promotion
    call:
      operands:
        x: bfloat16 [[1.0]]
        y: bfloat16 [[2.0]]
    actual: float32 [[2.0]]
    answers: [dtype]
  - reason: numpy.pad takes a pair of widths for each axis, and refuses the empty list that a 0-d array has.
    id: a81bf165bb
    op: pad
    backend: numpy
    kind: shape
    summary: 'every dtype: the call is refused'
    basis: sibling
    dtypes: [all]
    symptom: refused
    rule: claims
    triggers:
      - [rank0]
    call:
      operands:
        x: bool true
      attributes:
        widths: []
        mode: "constant"
    actual: 'TypeError: `pad_width` must be of integral type.'
    answers: [refused]

  - reason: A single exponent of 0.5 takes a short cut through sqrt, so -0.0 gives -0.0 and -inf gives NaN. Other lengths give 0.0 and inf.
    id: a49d427fd9
    op: pow
    backend: numpy
    kind: value
    summary: 'float32 and float64: the result is wrong, such as -0.0 for 0.0'
    dtypes: [float32, float64]
    symptom: value
    rule: exact-points
    triggers:
      - ['exactly(y, 0.5)', negative-zero(x), single(y), 'between(1, 1)']
      - ['exactly(y, 0.5)', negative-zero(x), single(y)]
    call:
      operands:
        x: float32 [-0.0]
        y: float32 0.5
    actual: float32 [-0.0]
    answers: [constant(-0.0), constant(nan)]
    passes:
      - operands:
          x: float32 [-0.0, -0.0]
          y: float32 0.5
