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
    backend: onnxruntime
    kind: value
    summary: 'float64: range reduction loses accuracy: the result is that of a nearby argument'
    basis: sibling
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
    id: 2a522b9e2f
    op: tanh
    backend: onnxruntime
    kind: value
    summary: 'float64: the result is inaccurate, by up to 9 ulp'
    basis: sibling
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
    id: 9927c33308
    op: tanh
    backend: onnxruntime
    kind: value
    summary: 'float32: the result is inaccurate, by up to 104 ulp'
    basis: sibling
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
  - reason: Attention refuses an empty sequence of queries.
    id: bdc7727a30
    op: attention
    backend: onnxruntime
    kind: shape
    summary: 'float16 and float32: the call is refused'
    basis: sibling
    dtypes: [float16, float32]
    symptom: refused
    rule: claims
    triggers:
      - [empty]
    call:
      operands:
        query: float16(1, 1, 0, 1) []
        key: float16 [[[[2.0]]]]
        value: float16 [[[[3.0]]]]
      attributes:
        causal: false
    actual: "Fail: [ONNXRuntimeError] : 1 : FAIL : Non-zero status code returned while running Attention node. Name:'' Status Message: attention_parameters.h:83 void onnxruntime::attention_helper::AttentionParameters::checkParameters() const q_sequence_length > 0 was false. Q sequence length must be greater than 0\n"
    answers: [refused]
  - reason: Conv never returns from a kernel of no rows.
    id: daf68a460a
    op: conv2d
    backend: onnxruntime
    kind: hang
    summary: 'float16 and float32: the call hangs'
    dtypes: [float16, float32]
    symptom: hang
    rule: no-hang
    triggers:
      - [empty]
    call:
      operands:
        x: float32 [[[[26.0, 20.0]]]]
        weight: float32(1, 1, 0, 1) []
      attributes:
        stride: [1, 1]
        padding: [0, 0]
        dilation: [1, 1]
        groups: 1
    actual: no progress for 10 s
    answers: [hang]
  - reason: An ONNX attribute is a float32, so a float64 norm gets its epsilon rounded.
    backend: onnxruntime
    kind: value
    summary: 'float64: the result is wrong'
    basis: sibling
    dtypes: [float64]
    symptom: value
    rule: value
    answers: [any]
    shows:
      - {id: b3a308195e, op: layer_norm, triggers: [['size(n, 2)']], call: {operands: {x: 'float64 [26.0, 20.0]', weight: 'float64 [10.0, 13.0]', bias: 'float64 [23.0, 21.0]', eps: '0.01'}}, actual: 'float64 [32.99444906991551, 8.007216209109833]', passes: [{operands: {x: 'float64 [26.0]', weight: 'float64 [10.0]', bias: 'float64 [23.0]', eps: '0.01'}}]}
      - {id: 49f595de19, op: rms_norm, call: {operands: {x: 'float64 [1.0]', weight: 'float64 [2.0]', eps: '0.01'}}, actual: 'float64 [1.9900743806401842]'}
  - reason: The float64 LogSoftmax takes a NaN sum for a tiny one, and gives a large positive number.
    id: 861fef36c2
    op: log_softmax
    backend: onnxruntime
    kind: value
    summary: 'float64: the wrong elements are 46.051701891615394 in float64'
    dtypes: [float64]
    symptom: value
    rule: value
    triggers:
      - [nan(x), length(2)]
    call:
      operands:
        x: float64 [1.0, nan]
      attributes:
        axis: -1
    actual: float64 [46.051701891615394, nan]
    answers: [any]
    passes:
      - operands:
          x: float64 [nan]
        attributes:
          axis: -1
  - reason: ReduceLogSumExp gives the infinity in a row that has a NaN too.
    id: 3cf1477058
    op: logsumexp
    backend: onnxruntime
    kind: value
    summary: 'floats: the result is wrong, such as inf for nan'
    basis: sibling
    dtypes: [float16, float32, float64]
    symptom: value
    rule: value
    triggers:
      - [nan(x), infinity(x), length(2)]
      - [nan(x), negative-infinity(x), length(2)]
    call:
      operands:
        x: float16 [inf, nan]
      attributes:
        axis: null
        keepdims: false
    actual: float16 inf
    answers: [constant(-inf), constant(inf)]
    passes:
      - operands:
          x: float16 [nan]
        attributes:
          axis: null
          keepdims: false
  - reason: MatMulInteger leaves its output unwritten where there are no terms.
    id: e9fb308cba
    op: matmul
    backend: onnxruntime
    kind: state
    summary: 'int8: the result is wrong, such as 3056 for 0'
    dtypes: [int8]
    symptom: value
    rule: value
    call:
      operands:
        x: int8(9, 0) []
        y: int8(0, 6) []
    earlier:
      - operands:
          x: int8(255, 9) zlib:eJwVlT+22zYaxT8AJPjHebITezjR2JMXO2HilpVKHCxAR5tQ8VYBQIVKqWenBWgNOgeFuvdWwE6sFDoWQzs2zRD4htOhAA6A+937uwdDaps9qWJndZN4qQkO5Hl1Tnxpc2piuN1ftDLd6Dy3+XlEhgKaez7s2DAuQh8mNRoFC4DIz4bEMbMh9nAZ6VC85T+b3fYf1rMAMAVhAYt6nQBJKgzVHtzhD49P+GdIAJpWv6vBri1TF8paNt4SeOx9Mybag40rCi18WePntNa+bFdbXImsro59MqiYOGM8JG47WDdv5m2VJ21ryxu2ipU2us2eYn3yZXP4Q8jHt52LiE7gbHBvRO9ZszlTJ69ZHWstSAULNAQmDYTBhH4r98Y+4WZp1VOcm+AvraVxOsXn7d0LWL8TPiVksIJ9vMZz6qxksVidDo84euSm9Ty9Y6AQ5IKYSFup1NvFw/x9wQmpDVF/+4SQpaJKSt7J92snfBOl9PJnzze8PotYHb6JfXwVO0VqLFD8pUz4koRgFtPxMzdz9l3jafUIqlsSdBfiY+crMbcKwgV7oSwXeR8jNgib6BE40y2NlqWQB9i+6daDxqT6u+yXUuMtZUx63BCSzJ8GSdS5Kb3A6nPvk0uBJnpFyvChHTWRw/qxIOYBJeuJlqhcelswcF4O/m4kxi7BDX1wkcAjt84WrodHZcTmy/Tem1xS40J7GpTu4fageylMBixVy8CB7nCFkhCl4wJyhdKEudZHPoZg89M5Bik7E6XcOl3jfNOGcrqBdTswagVSUFxmdGtleLVrv02lso+2RjuQi/+mb3rGkNbAqihDaBu9ao3AFr6ReB46nY9Ilr9O1jTxRoOvoyMLMiIWJYgVkIgMApvcOvgT0SRJIpJPYWZWiG1uP731Ha4RiKc0mxTFTKVqQ+LwDdlSlv2yN3V56DXoScWYYvjTEHobp8TNBq/DqnS02ArCk+HHvk2jZFXFV623ECZntU5Bvaa/WNsGPEiFyNHbbRtPapme/6d9/fjvq6OTCgFVAHoAQ9HWP3ROIrNURRpYMiN72SxQ/ZfLaDJ6KNycPrOkTlacXLYYs0i56gEK6p/KVlVmlBVm1Mu45zcbYVXwrzfim2KyULsygNq4s+oWfCxJI7NruJDmfug3vxIe5d4oop2I+bQ4r5VE6B0d20qoxRs6O0GqPnoO+2fD7FK+cv4EDp2sSSHhR5xLIpCfMi7WYtQyBgWJICt/6qm//O4WGn1qV76x2w/ivPpmZjYWEk7esCmwoVqy9g7na62yMBYk7L5f7qPdAHGAlYxYZxwc9AyLZHMGjWUxubhSl/VTmZq4UG4wO5g7SKJUrBW9PljILQ6lg9B4PmokjtmdTKCoKyNcFCo3udcxLlFgt3k1j9uKytXxJ5+jGLMrnY2rFdG9NoSN0d83EXXgiegmmn4QSpBrLL+G7JGnN14KM4Obzd8dyKaKnAARkvA2v6z67DQj82vrzN4Hl9DU9uhISUbHivr6f5imz0e911yl4IHw49xd1yb6Cdh5z4nHrpNE1qrcJyTc79enaMCLOx6VmaO5SC7f2zBqt6mmTpFFXOqeo2ru7GcIp11Nr8/xNWrHeIfZ/ZH5Oemfee8u+EKi+U65OLbNDnmy1ry9f9V/SlA0vTE2Ek8TQO96uxDQlug0wyUuVsePjl1KRcbrLCox3Ol0KVvVWtuzmLES+y8O5TprQ2Ppm4mXdrfVILaaM9ZHpGKhLdVXQSAlfcTnp1jYwV+sUcUP6SMhGN7Kttp6iQ+n/qk55UoVGiM4BqyM9DQ8iF1sp3jo9t2oAhMw4wWJ7ISe5J/7WdDc+o4ufExCfd5bKNPvuIntRsiwdIeXrcIXMJfRVTAMzPLkHrpCr2uTq9wR7jbmM8aQoRApNOlxWNhGmHG8USlFbrDdIvl0gS2ZDfRkwG0FSAzYbIwAHy19PdXmvTiVKmTp1Gty+eH+OrHpU1XaLPzHFAlZTv8js4CeOVk+iKnPGv2XvbpYu6oP4DXj7inyfQg6JyYhZ6EPS3rduw9jQEm5bObZgy737uJON8O+F882eUnJFmf6ztkflwF5iN1Wd3VrgYjTKkiOJXCkOXn1m4q/2CgzU4gr/i+IgizbUT0vZMBXH+LnmQHbkZeIxMhjK2xQpM4JIRMapBxOWRCQir+Jh6n3yfKAWxKah5u2SeHH6wX1jP4uKK+SXFjXnXbbHglNTFLL0AE99/wPyT9y2B7zNcuI6ayPolG+W6qw4bJkisGK4dT6uFc+cG0gGaTtePG0MwhAnqhfGxfh142wCGdhNc23U8rY5RBOTPyNJfx/vogFug==
          y: int8 [[-68, -127, -1], [123, 39, 43], [-127, 8, -119], [11, 31, -23], [0, 0, -6], [-1, 39, 38], [63, -1, -23], [127, 39, 65], [-1, 127, 127]]
    actual: int32(9, 6) [3056, 18355, 11940, 3936, 17450, -10467, -157, -15103, ...], with 54 wrong; [0, 0] is 3056
    answers: [any]
  - reason: MaxPool skips a NaN, and in float32 starts from the lowest finite float, which -inf does not replace.
    op: max_pool2d
    backend: onnxruntime
    kind: value
    basis: sibling
    symptom: value
    answers: [any]
    shows:
      - {id: 84d9620c3a, summary: 'floats: the result is wrong, such as 1.0 for nan', dtypes: [float16, float32, float64], rule: nan, triggers: [[nan(x), attribute(window=given)]], call: {operands: {x: 'float64 [[[[1.0], [nan]]]]'}, attributes: {window: [2, 1], stride: [1, 1], padding: [0, 0]}}, actual: 'float64 [[[[1.0]]]]'}
      - {id: c6aaef2877, summary: 'float16 and float32: the wrong elements are -inf in float16', dtypes: [float16, float32], rule: nan, triggers: [[nan(x)]], call: {operands: {x: 'float16 [[[[nan]]]]'}, attributes: {window: [1, 1], stride: [1, 1], padding: [0, 0]}}, actual: 'float16 [[[[-inf]]]]'}
      - {id: 4c02c595f9, summary: 'float32: the wrong elements are -3.4028235e+38 in float32', dtypes: [float32], rule: value, triggers: [[negative-infinity(x)]], call: {operands: {x: 'float32 [[[[-inf]]]]'}, attributes: {window: [1, 1], stride: [1, 1], padding: [0, 0]}}, actual: 'float32 [[[[-3.4028235e+38]]]]'}
  - reason: ReduceMean of no elements is zero. ONNX leaves it undefined.
    id: e5fd150b07
    op: reduce_mean
    backend: onnxruntime
    kind: value
    summary: 'floats: the wrong elements are 0.0'
    basis: sibling
    dtypes: [float16, float32, float64]
    symptom: value
    rule: value
    triggers:
      - [empty]
    call:
      operands:
        x: float16(0) []
      attributes:
        axis: null
        keepdims: false
    actual: float16 0.0
    answers: [constant(0.0)]
  - reason: Integers are added and multiplied in float64.
    backend: onnxruntime
    kind: value
    symptom: value
    rule: value
    shows:
      - {id: 13cca77c61, op: reduce_prod, summary: 'int32 and int64: the result is wrong, such as -2147483648 for 0', dtypes: [int32, int64], triggers: [[large(x), length(64)], [large-negative(x), length(64)]], call: {operands: {x: 'int32(64) [1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 0, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823, 1073741823]'}, attributes: {axis: null, keepdims: false}}, actual: int32 -2147483648, answers: [any]}
      - {id: 2989ee6aee, op: reduce_prod, summary: 'int64: the result equals computing in float64', dtypes: [int64], triggers: [[computed-in(float64)]], call: {operands: {x: 'int64 [9007199254740993]'}, attributes: {axis: null, keepdims: false}}, actual: int64 9007199254740992, answers: [model]}
      - {id: e4227fe0e1, op: reduce_sum, summary: 'int64: the result equals computing in float64', dtypes: [int64], triggers: [[computed-in(float64)]], call: {operands: {x: 'int64 [9007199254740993]'}, attributes: {axis: null, keepdims: false}}, actual: int64 9007199254740992, answers: [any]}
  - reason: Along an axis, ReduceLogSumExp shifts a row that starts with -inf by zero, so that the other terms underflow.
    id: e9c6d6ac97
    op: logsumexp
    backend: onnxruntime
    kind: value
    summary: 'floats: the result is wrong, such as -inf for -128.5 to -127.56'
    dtypes: [float16, float32, float64]
    symptom: value
    rule: value
    triggers:
      - [negative-infinity(x), large-negative(x), attribute(axis=given), rank(2)]
    call:
      operands:
        x: float16 [[-inf, -128.0]]
      attributes:
        axis: 1
        keepdims: false
    actual: float16 [-inf]
    answers: [constant(-inf)]
  - reason: A float8 -0.0 is cast to true.
    id: e1c9d7eff3
    op: cast
    backend: onnxruntime
    kind: value
    summary: 'float8_e4m3fn and float8_e5m2: the result is wrong, such as true for false'
    dtypes: [float8]
    symptom: value
    rule: value
    triggers:
      - [negative-zero(x), attribute(dtype=bool)]
    call:
      operands:
        x: float8_e4m3fn [-0.0]
      attributes:
        dtype: "bool"
    actual: bool [true]
    answers: [any]
  - reason: The shape of an empty operand is not checked, and the result then has elements that no operand gave.
    id: 9b859cb352
    op: concat
    backend: onnxruntime
    kind: shape
    summary: 'every dtype: shapes that do not go together are accepted'
    dtypes: [all]
    symptom: accepted
    rule: incompatible-shapes
    triggers:
      - [rule(incompatible-shapes)]
    call:
      operands:
        x: bool(0, 7) []
        y: bool [[false, true, false, true]]
      attributes:
        axis: -1
    actual: bool [[false, true, false, true, false, false, false, false, false, false, false]]
    answers: [accepted]
  - reason: "Reflecting by as much as the axis has is refused, though an example in ONNX's docs does it."
    id: 7e1ee71e75
    op: pad
    backend: onnxruntime
    kind: error
    summary: 'every dtype: the call is refused'
    dtypes: [bool, int8, int32, int64, uint8, uint32, uint64, float16, float32, float64]
    symptom: refused
    rule: claims
    triggers:
      - [attribute(widths=given), attribute(mode=reflect)]
    call:
      operands:
        x: bool [true]
      attributes:
        widths: [[0, 1]]
        mode: "reflect"
    actual: "InvalidArgument: [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Non-zero status code returned while running Pad node. Name:'' Status Message: Pad reflect requires axis length >= 2 after slicing. Input shape:{1}"
    answers: [refused]
  - reason: A 0-d tensor, which needs no padding, is refused.
    id: dc529b1e56
    op: pad
    backend: onnxruntime
    kind: shape
    summary: 'every dtype: the call is refused'
    basis: sibling
    dtypes: [bool, int8, int32, int64, uint8, uint32, uint64, float16, float32, float64]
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
    actual: "Fail: [ONNXRuntimeError] : 1 : FAIL : Non-zero status code returned while running Pad node. Name:'' Status Message: pad.cc:441 onnxruntime::common::Status onnxruntime::PadImpl(OpKernelContext*, const PadsVector&, const PadsVector&, const Mode&, T) [with T = unsigned char; PadsVector = absl::lts_20250814::InlinedVector<long int, 10, std::allocator<long int> >] data_rank > 0 was false. Input tensor has no dimensions\n"
    answers: [refused]
  - reason: ScatterElements with reduction=add is not implemented for float16, which its table of kernels lists.
    id: 57f0fb32b1
    op: scatter_add
    backend: onnxruntime
    kind: missing-kernel
    summary: 'float16: the plainest call is refused, though the dtype is claimed'
    dtypes: [float16]
    symptom: refused
    rule: claims
    call:
      operands:
        x: float16 [1.0]
        indices: int64 [0]
        updates: float16 [3.0]
      attributes:
        axis: -1
    actual: "RuntimeException: [ONNXRuntimeError] : 6 : RUNTIME_EXCEPTION : Non-zero status code returned while running ScatterElements node. Name:'' Status Message: CPU execution provider: MLFloat16 data type is not supported with ScatterElements opset 16 when reduction is 'add'."
    answers: [refused]
  - reason: With a negative step, a stop of 2^31 - 1 is taken for one before the start of the axis.
    id: 3c4b904534
    op: slice
    backend: onnxruntime
    kind: shape
    summary: 'every dtype: the result has shape (1,), not (0,)'
    dtypes: [all]
    symptom: shape
    rule: shape
    triggers:
      - [attribute(stop=given), attribute(step=negative)]
    call:
      operands:
        x: bool [true]
      attributes:
        axis: -1
        start: 0
        stop: 2147483647
        step: -1
    actual: bool [true]
    answers: [shape]
  - reason: Resize copies its input wherever the shape stays, though ONNX places the pixels by the scale.
    op: resize
    backend: onnxruntime
    kind: value
    summary: 'float16 and float32: the result is that of the option `aligned`'
    dtypes: [float16, float32]
    symptom: value
    answers: [model]
    shows:
      - {id: 7170e33947, rule: linear-pixel, triggers: [['option(linear-pixel, aligned)', attribute(scale=given), attribute(mode=linear), 'size(w, 2)']], call: {operands: {x: 'float16 [[[[1.0, 3.0]]]]'}, attributes: {size: null, scale: [1.2, 1.2], mode: "linear"}}, actual: 'float16 [[[[1.0, 3.0]]]]', passes: [{operands: {x: 'float16 [[[[1.0]]]]'}, attributes: {size: null, scale: [1.2, 1.2], mode: "linear"}}]}
      - {id: d0da39789b, rule: nearest-pixel, triggers: [['option(nearest-pixel, aligned)', attribute(scale=given), 'size(w, 4)']], call: {operands: {x: 'float16 [[[[3.0, 3.0, 1.0, 3.0]]]]'}, attributes: {size: null, scale: [1.0, 1.2], mode: "nearest"}}, actual: 'float16 [[[[3.0, 3.0, 1.0, 3.0]]]]', passes: [{operands: {x: 'float16 [[[[3.0, 3.0, 1.0]]]]'}, attributes: {size: null, scale: [1.0, 1.2], mode: "nearest"}}]}
  - reason: The fusion of x * (1 / z) into x / z keeps the name of a value that the removal of an idle Cast has dropped. https://github.com/microsoft/onnxruntime/issues/32416
    id: 486bc42621
    op: graph
    backend: onnxruntime
    kind: error
    summary: 'cast, divide, multiply: the graph is refused, though each step alone is right'
    dtypes: [int32, int64, float16, float32, float64]
    symptom: refused
    rule: graph
    call:
      operands:
        x0: float32 [[[[1.0]]]]
        k1: constant float32 1.0
        x2: float32 [4.0]
      steps:
        - {op: cast, operands: [x0], attributes: {dtype: float32}, results: [v0]}
        - {op: divide, operands: [k1, x2], results: [v1]}
        - {op: multiply, operands: [v0, v1], results: [v2]}
      outputs: [v2]
    actual: "InvalidArgument: [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Invalid model. Node input 'step0_result' is not a graph input, initializer, or output of a previous node."
  - reason: A Pad is fused into the Conv that follows it, even where it pads the weights and not the image.
    id: f9074c321d
    op: graph
    backend: onnxruntime
    kind: error
    summary: 'pad, conv2d: the graph is refused, though each step alone is right'
    dtypes: [float16, float32]
    symptom: refused
    rule: graph
    call:
      operands:
        x0: float32 [[[[-1.0]]]]
        x1: float32 [[[[-1.0]]]]
      steps:
        - {op: pad, operands: [x0], attributes: {widths: [[0, 0], [0, 0], [0, 0], [0, 0]], mode: constant}, results: [v0]}
        - {op: conv2d, operands: [x1, v0], attributes: {stride: [1, 1], padding: [0, 0], dilation: [1, 1], groups: 1}, results: [v1]}
      outputs: [v1]
    actual: "InvalidArgument: [ONNXRuntimeError] : 2 : INVALID_ARGUMENT : Invalid model. Node input 'step0_result' is not a graph input, initializer, or output of a previous node."
  - reason: x * (1 / z) is fused into x / z for integers too, where 1 / z is rounded first.
    id: ad9758e6f0
    op: graph
    backend: onnxruntime
    kind: value
    summary: 'divide, multiply: the graph gives 1 for 0, though each step alone is right'
    dtypes: [int32, int64]
    symptom: value
    rule: graph
    call:
      operands:
        k0: constant int32 1
        x1: int32 [5]
        x2: int32 [5]
      steps:
        - {op: divide, operands: [k0, x1], results: [v0]}
        - {op: multiply, operands: [x2, v0], results: [v1]}
      outputs: [v1]
    actual: int32 [1]
  - reason: A constant divisor is moved behind the product of matrices, even if it is zero. That loses the NaN of 0 / 0.
    id: 69fd1cba9f
    op: graph
    backend: onnxruntime
    kind: value
    summary: 'divide, matmul: the graph gives inf for nan, though each step alone is right'
    basis: sibling
    dtypes: [float32]
    symptom: value
    rule: graph
    call:
      operands:
        x0: float32 [[-inf, 0.5, -0.0], [2.0, 3.0, 2.0]]
        k1: constant float32 0.0
        x2: float32(3, 2, 2) [1.0, 2.0, 3.0, 4.0, 5.0]
      steps:
        - {op: divide, operands: [x0, k1], results: [v0]}
        - {op: matmul, operands: [x2, v0], results: [v1]}
      outputs: [v1]
    actual: float32(3, 2, 3) [-inf, inf, inf]
