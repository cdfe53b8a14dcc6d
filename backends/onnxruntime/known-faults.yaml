# The faults that this backend is known to have. `conformance accept --upstream` writes this file.
# Findings with the same reason are one entry.
format: 2

faults:
  - reason: Clip ignores a NaN bound. ONNX defines it as Min of Max, and on the same runtime those give NaN.
    id: 398f9c6ae7
    op: clip_by_value
    backend: onnxruntime
    kind: value
    summary: "floats: the result is another operand's value"
    dtypes: [float16, float32, float64]
    symptom: value
    rule: nan-bound
    triggers:
      - [nan(max)]
      - [nan(min)]
    call:
      operands:
        x: float16 [2.0]
        min: float16 1.0
        max: float16 nan
    actual: float16 [2.0]
    answers: [any]
  - reason: Div of the lowest int32 or int64 by -1 kills the process with SIGFPE. Any value or an error would do.
    id: 9f6097f1fc
    op: divide
    backend: onnxruntime
    kind: crash
    summary: 'int32 and int64: the worker crashes'
    dtypes: [int32, int64]
    symptom: crash
    rule: no-crash
    triggers:
      - [lowest(x), negative(y)]
    call:
      operands:
        x: int32 [-2147483648]
        y: int32 [-1]
    actual: killed by SIGFPE
    answers: [crash]
  - reason: "ReduceMin and ReduceMax keep or drop a NaN according to its position. ONNX defines them by NumPy's, which always keep it."
    backend: onnxruntime
    kind: value
    summary: 'floats: the result is wrong, such as 1.0 for nan'
    dtypes: [float16, float32, float64]
    symptom: value
    rule: nan
    triggers:
      - [nan(x), length(2)]
    call:
      operands:
        x: float16 [1.0, nan]
      attributes:
        axis: null
        keepdims: false
    actual: float16 1.0
    answers: [operand]
    shows:
      - {id: ba79ecae18, op: reduce_max}
      - {id: 2e4d9c08b5, op: reduce_min}
  - reason: An empty bool tensor is refused. ONNX defines the reduction of an empty set for every dtype, and the other dtypes work.
    backend: onnxruntime
    kind: shape
    summary: 'bool: the call is refused'
    dtypes: [bool]
    symptom: refused
    rule: claims
    triggers:
      - [empty]
    call:
      operands:
        x: bool(0) []
      attributes:
        axis: null
        keepdims: false
    answers: [refused]
    shows:
      - {id: 84475b4336, op: reduce_max, actual: "RuntimeException: [ONNXRuntimeError] : 6 : RUNTIME_EXCEPTION : Non-zero status code returned while running ReduceMax node. Name:'' Status Message: ReduceMax is not defined for empty set with bool type"}
      - {id: 79d5110a9d, op: reduce_min, actual: "RuntimeException: [ONNXRuntimeError] : 6 : RUNTIME_EXCEPTION : Non-zero status code returned while running ReduceMin node. Name:'' Status Message: ReduceMin is not defined for empty set with bool type"}
  - reason: Sign of a float16 NaN is 0, where float32 and float64 give NaN on the same runtime.
    id: e1b6248aaa
    op: sign
    backend: onnxruntime
    kind: value
    summary: 'float16: the wrong elements are 0.0'
    dtypes: [float16]
    symptom: value
    rule: nan
    triggers:
      - [nan(x)]
    call:
      operands:
        x: float16 [nan]
    actual: float16 [0.0]
    answers: [constant(0.0)]
  - reason: Where turns a selected -0.0 of x into 0.0. It only has to copy the element, as numpy.where does, by which ONNX defines it.
    id: afff7b6f0e
    op: where
    backend: onnxruntime
    kind: value
    summary: 'floats: the wrong elements are 0.0'
    dtypes: [float16, float32, float64]
    symptom: value
    rule: value
    triggers:
      - [negative-zero(x)]
    call:
      operands:
        condition: bool [true]
        x: float16 [-0.0]
        y: float16 [1.0]
    actual: float16 [0.0]
    answers: [constant(0.0)]
  - reason: In float64, the vector loops of sin and cos lose all relative accuracy near their zeros. The tail is right.
    basis: sibling
    backend: onnxruntime
    kind: value
    summary: 'float64: range reduction loses accuracy: the result is that of a nearby argument'
    dtypes: [float64]
    symptom: value
    rule: value
    triggers:
      - [range-reduction, body(2)]
    answers: [any]
    shows:
      - {id: b18734c145, op: cos, call: {operands: {x: 'float64 [1.5707963267948963, 1.5707963267948963]'}}, actual: 'float64 [2.220446049250313e-16, 2.220446049250313e-16]'}
      - {id: d62189879e, op: sin, call: {operands: {x: 'float64 [-3.1415926535897287, -3.1415926535897287]'}}, actual: 'float64 [-6.439293542825908e-14, -6.439293542825908e-14]'}
  - reason: In float64, the vector loop of tanh is just over 8 ulp off at a few values.
    basis: sibling
    id: 2a522b9e2f
    op: tanh
    backend: onnxruntime
    kind: value
    summary: 'float64: the result is inaccurate, by up to 9 ulp'
    dtypes: [float64]
    symptom: value
    rule: value
    triggers:
      - [off-by(32), body(2)]
    call:
      operands:
        x: float64 [13.838752892732193, 13.838752892732193]
    actual: float64 [0.9999999999980917, 0.9999999999980917]
    answers: [any]
  - reason: In float32, tanh is about 100 ulp off below 2e-37.
    basis: sibling
    id: 9927c33308
    op: tanh
    backend: onnxruntime
    kind: value
    summary: 'float32: the result is inaccurate, by up to 104 ulp'
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [off-by(512)]
    call:
      operands:
        x: float32 [1e-38]
    actual: float32 [9.999897e-39]
    answers: [ulps(104), constant(-0.0), constant(0.0)]
