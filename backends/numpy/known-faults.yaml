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
  - reason: A descending sort has no loop for the dtypes of ml_dtypes.
    backend: numpy
    kind: error
    summary: 'bfloat16: the call is refused'
    basis: sibling
    dtypes: [bfloat16]
    symptom: refused
    rule: claims
    triggers:
      - [attribute(descending=true)]
    call:
      operands:
        x: bfloat16 [1.0]
      attributes:
        axis: -1
        descending: true
    answers: [refused]
    shows:
      - {id: 4d9d7994dd, op: argsort, actual: 'TypeError: no current argsort function meets the requirements'}
      - {id: 84972ef48c, op: sort, actual: 'TypeError: no current sort function meets the requirements'}
  - reason: An index of uint64 is converted to a signed one unchecked, so one near 2^64 counts from the end.
    backend: numpy
    kind: error
    summary: 'every dtype: a call is accepted that the rule `invalid-indices` refuses'
    symptom: accepted
    rule: invalid-indices
    triggers:
      - ['dtype(indices, uint64, int64)', rule(invalid-indices)]
    answers: [accepted]
    shows:
      - {id: 617160b7c9, op: scatter_add, dtypes: [real], call: {operands: {x: 'int8 [1]', indices: 'uint64 [18446744073709551615]', updates: 'int8 [14]'}, attributes: {axis: -1}}, actual: 'int8 [15]'}
      - {id: 0d11fcc2ec, op: take, dtypes: [all], call: {operands: {x: 'bool [true]', indices: 'uint64 [18446744073709551615]'}, attributes: {axis: -1}}, actual: 'bool [true]'}
      - {id: bf4725191a, op: take_along_axis, dtypes: [all], call: {operands: {x: 'bool [true]', indices: 'uint64 [18446744073709551615]'}, attributes: {axis: -1}}, actual: 'bool [true]'}
