# The faults that this backend is known to have. `conformance accept --upstream` writes this file.
# Findings with the same reason are one entry.
format: 2

faults:
  - reason: "A Python float turns ml_dtypes' bfloat16 into float32. Under NEP 50 it takes the array's dtype, as it does with float16."
    backend: numpy
    kind: promotion
    summary: 'bfloat16 with x or y a Python scalar: the result is float32, not bfloat16'
    dtypes: [bfloat16]
    symptom: dtype
    rule: scalars
    triggers:
      - [scalar(y)]
      - [scalar(x)]
    answers: [dtype]
    shows:
      - {id: b6d5bebe3b, op: add, call: {operands: {x: 'bfloat16 [1.0]', y: '2.0'}}, actual: 'float32 [3.0]'}
      - {id: ef207d9cc2, op: divide, call: {operands: {x: 'bfloat16 [1.0]', y: '2.0'}}, actual: 'float32 [0.5]'}
      - {id: a1f4d73a96, op: floor_divide, call: {operands: {x: 'bfloat16 [2.0]', y: '1.0'}}, actual: 'float32 [2.0]'}
      - {id: 448056882d, op: maximum, call: {operands: {x: 'bfloat16 [1.0]', y: '2.0'}}, actual: 'float32 [2.0]'}
      - {id: b5f825680b, op: minimum, call: {operands: {x: 'bfloat16 [1.0]', y: '2.0'}}, actual: 'float32 [1.0]'}
      - {id: df38680994, op: multiply, call: {operands: {x: 'bfloat16 [1.0]', y: '2.0'}}, actual: 'float32 [2.0]'}
      - {id: 2b823db62e, op: remainder, call: {operands: {x: 'bfloat16 [1.0]', y: '2.0'}}, actual: 'float32 [1.0]'}
      - {id: e40cf201f8, op: subtract, call: {operands: {x: 'bfloat16 [1.0]', y: '2.0'}}, actual: 'float32 [-1.0]'}
  - reason: "ml_dtypes casts to bfloat16 through float32, so it rounds twice and can miss the nearest value. NumPy's own float16 is rounded once."
    id: 7ced5a6297
    op: cast
    backend: numpy
    kind: promotion
    summary: 'int32, int64, uint32, uint64 and float64 with values that float32 cannot hold and dtype=bfloat16: the result equals computing in float32'
    dtypes: [int32, int64, uint32, uint64, float64]
    symptom: value
    rule: double-rounding
    triggers:
      - [computed-in(float32), attribute(dtype=bfloat16)]
    call:
      operands:
        x: int32 [1077936129]
      attributes:
        dtype: "bfloat16"
    actual: bfloat16 [1073741824.0]
    answers: [model]
  - reason: With no bounds, numpy.clip calls numpy.positive, which has no bool loop. Its docs say that the elements stay the same, and bool works with either bound.
    id: 61e9fcc697
    op: clip_by_value
    backend: numpy
    kind: error
    summary: 'bool with min omitted and max omitted: the call is refused'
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
    summary: 'integers with the largest finite value in max and a large value in min and max a Python scalar and another operand of another dtype: the wrong elements equal min'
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
  - reason: "numpy.where silently wraps a Python integer that the other operand's dtype cannot hold. NEP 50 says that it raises OverflowError, as the ufuncs do."
    id: f72ba0ef78
    op: where
    backend: numpy
    kind: error
    summary: 'signed integers, uint8, uint16 and uint32 with x or y a Python scalar: a call is accepted that the rule `out-of-range-scalar` refuses'
    dtypes: [signed, uint8, uint16, uint32]
    symptom: accepted
    rule: out-of-range-scalar
    triggers:
      - [scalar(y), rule(out-of-range-scalar)]
      - [scalar(x), rule(out-of-range-scalar)]
    call:
      operands:
        condition: bool [false]
        x: int8 [1]
        y: '300'
    actual: int8 [44]
    answers: [accepted]
  - reason: "In numpy.where, a Python float turns ml_dtypes' bfloat16 into float64. Under NEP 50 it takes the array's dtype, as it does with float16."
    id: 8b98e8c489
    op: where
    backend: numpy
    kind: promotion
    summary: 'bfloat16 with x or y a Python scalar: the result is float64, not bfloat16'
    dtypes: [bfloat16]
    symptom: dtype
    rule: scalars
    triggers:
      - [scalar(y)]
      - [scalar(x)]
    call:
      operands:
        condition: bool [true]
        x: bfloat16 [2.0]
        y: '3.0'
    actual: float64 [2.0]
    answers: [dtype]
