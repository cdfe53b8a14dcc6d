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
