# The faults that this backend is known to have. `conformance accept --upstream` writes this file.
# Findings with the same reason are one entry.
format: 2

faults:
  - reason: The converter replaces a constant infinity with the largest finite value.
    backend: litert
    kind: value
    basis: sibling
    dtypes: [float32]
    symptom: value
    answers: [any]
    shows:
      - {id: cd80ac4c8d, op: add, summary: 'float32: the result is wrong, such as 3.4028235e+38 for inf', rule: value, triggers: [[infinity(y), scalar(y)], [infinity(y), constant(y)], [infinity(x), scalar(x)], [infinity(x), constant(x)]], call: {operands: {x: 'float32 [1.0]', y: inf}}, actual: 'float32 [3.4028235e+38]'}
      - {id: b5df51b6ea, op: clip_by_value, summary: 'float32: the result is wrong, such as 3.4028235e+38 for inf', rule: value, triggers: [[infinity(x), infinity(max), 'equal(x, max)', scalar(max)], [negative-infinity(x), negative-infinity(min), 'equal(x, min)', scalar(min)], [infinity(x), infinity(max), 'equal(x, max)', constant(max), single(max)], [negative-infinity(x), negative-infinity(min), 'equal(x, min)', constant(min), single(min)]], call: {operands: {x: 'float32 [inf]', min: 'float32 [1.0]', max: inf}}, actual: 'float32 [3.4028235e+38]'}
      - {id: 5885e71c79, op: equal, summary: 'float32: the result is wrong, such as true for false', rule: value, triggers: [[infinity(y), highest(x), scalar(y)], [infinity(y), highest(x), constant(y)], [infinity(x), highest(y), scalar(x)], [infinity(x), highest(y), constant(x)]], call: {operands: {x: 'float32 [3.4028235e+38]', y: inf}}, actual: 'bool [true]'}
      - {id: c757edf9b5, op: floor_divide, summary: 'float32: the result is wrong, such as -1.0 for -0.0', rule: infinite-operand, triggers: [[infinity(y), negative(x), scalar(y)], [infinity(y), negative(x), constant(y)], [infinity(x), scalar(x)], [infinity(x), constant(x)]], call: {operands: {x: 'float32 [-1.0]', y: inf}}, actual: 'float32 [-1.0]'}
      - {id: 652add09c3, op: greater, summary: 'float32: the result is wrong, such as true for false', rule: value, triggers: [[infinity(y), infinity(x), 'equal(x, y)', scalar(y)], [infinity(y), infinity(x), 'equal(x, y)', constant(y)], [infinity(x), highest(y), scalar(x)], [infinity(x), highest(y), constant(x)]], call: {operands: {x: 'float32 [inf]', y: inf}}, actual: 'bool [true]'}
      - {id: 581d63ec63, op: greater_equal, summary: 'float32: the result is wrong, such as true for false', rule: value, triggers: [[infinity(y), highest(x), scalar(y)], [infinity(y), highest(x), constant(y)], [infinity(y), infinity(x), 'equal(x, y)', scalar(x)], [infinity(y), infinity(x), 'equal(x, y)', constant(x)]], call: {operands: {x: 'float32 [3.4028235e+38]', y: inf}}, actual: 'bool [true]'}
      - {id: ef666e3b9d, op: less, summary: 'float32: the result is wrong, such as false for true', rule: value, triggers: [[infinity(y), highest(x), scalar(y)], [infinity(y), highest(x), constant(y)], [infinity(y), infinity(x), 'equal(x, y)', scalar(x)], [infinity(y), infinity(x), 'equal(x, y)', constant(x)]], call: {operands: {x: 'float32 [3.4028235e+38]', y: inf}}, actual: 'bool [false]'}
      - {id: 33c029206e, op: less_equal, summary: 'float32: the result is wrong, such as false for true', rule: value, triggers: [[infinity(y), infinity(x), 'equal(x, y)', scalar(y)], [infinity(y), infinity(x), 'equal(x, y)', constant(y)], [infinity(x), highest(y), scalar(x)], [infinity(x), highest(y), constant(x)]], call: {operands: {x: 'float32 [inf]', y: inf}}, actual: 'bool [false]'}
      - {id: 1b3ecff263, op: maximum, summary: 'float32: the result is wrong, such as 3.4028235e+38 for inf', rule: value, triggers: [[infinity(x), scalar(x)], [infinity(y), scalar(y)]], call: {operands: {x: inf, y: 'float32 [1.0]'}}, actual: 'float32 [3.4028235e+38]'}
      - {id: 3dd3dcbd97, op: minimum, summary: 'float32: the result is wrong, such as 3.4028235e+38 for inf', rule: value, triggers: [[infinity(y), infinity(x), 'equal(x, y)', scalar(x)], [infinity(y), infinity(x), 'equal(x, y)', constant(x), single(x)], [infinity(y), infinity(x), 'equal(x, y)', scalar(y)], [infinity(y), infinity(x), 'equal(x, y)', constant(y), single(y)]], call: {operands: {x: inf, y: 'float32 [inf]'}}, actual: 'float32 [3.4028235e+38]'}
      - {id: 5db2b80c50, op: multiply, summary: 'float32: the result is wrong, such as 3.4028235e+38 for inf', rule: value, triggers: [['exactly(x, 1.0)', infinity(y), scalar(y)], ['exactly(x, 1.0)', infinity(y), constant(y)], ['exactly(y, 1.0)', infinity(x), scalar(x)], ['exactly(y, 1.0)', infinity(x), constant(x)], ['some(x, 0.0, inf)', infinity(y), scalar(y)], ['some(x, 0.0, inf)', infinity(y), constant(y)], ['some(y, 0.0, inf)', infinity(x), scalar(x)], ['some(y, 0.0, inf)', infinity(x), constant(x)]], call: {operands: {x: 'float32 [1.0]', y: inf}}, actual: 'float32 [3.4028235e+38]'}
      - {id: 909923eaea, op: not_equal, summary: 'float32: the result is wrong, such as false for true', rule: value, triggers: [[infinity(y), highest(x), scalar(y)], [infinity(y), highest(x), constant(y)], [infinity(x), highest(y), scalar(x)], [infinity(x), highest(y), constant(x)]], call: {operands: {x: 'float32 [3.4028235e+38]', y: inf}}, actual: 'bool [false]'}
      - {id: fc747a25a2, op: remainder, summary: 'float32: the result is wrong, such as 3.4028235e+38 for inf', rule: infinite-operand, triggers: [[infinity(y), negative(x), scalar(y)], [infinity(y), negative(x), constant(y)], [infinity(x), scalar(x)], [infinity(x), constant(x)]], call: {operands: {x: 'float32 [-1.0]', y: inf}}, actual: 'float32 [3.4028235e+38]'}
      - {id: 7a56559d51, op: subtract, summary: 'float32: the result is wrong, such as -3.4028235e+38 for -inf', rule: value, triggers: [[infinity(y), scalar(y)], [infinity(y), constant(y)], [infinity(x), scalar(x)], [infinity(x), constant(x)]], call: {operands: {x: 'float32 [1.0]', y: inf}}, actual: 'float32 [-3.4028235e+38]'}
      - {id: 3e2c24e38a, op: pow, summary: 'float32: the result is wrong, such as -3.4028235e+38 for -inf', rule: exact-points, triggers: [[infinity(x), scalar(x)], [negative-infinity(x), scalar(x)]], call: {operands: {x: inf, y: 'float32 [1.0]'}}, actual: 'float32 [3.4028235e+38]'}
      - {id: '4072300586', op: pow, summary: 'float32: the result is wrong, such as 3.4028235e+38 for inf', rule: exact-points, triggers: [['some(y, 0.0, inf)', infinity(x), constant(x)]], call: {operands: {x: 'constant float32 [inf]', y: 'float32 [1.0]'}}, actual: 'float32 [3.4028235e+38]'}
      - {id: 3ef5741b2c, op: matmul, summary: 'float32: the result is wrong, such as 0.0 for nan', rule: value, triggers: [[negative-infinity(y), zero(x), constant(y)]], call: {operands: {x: 'float32 [[0.0]]', y: 'constant float32 [[-inf]]'}}, actual: 'float32 [[0.0]]'}
  - reason: The converter rewrites the constant bounds 0 and 6 to Relu6, which it cannot convert for integers. Other bounds convert.
    op: clip_by_value
    backend: litert
    summary: 'int32 and int64: the call is refused'
    dtypes: [int32, int64]
    symptom: refused
    rule: claims
    actual: "ConverterError: Could not translate MLIR to FlatBuffer.polymorphic_function.py:1229:1: error: 'tf.Relu6' op is neither a custom op nor a flex op\n        self._initialize(args, kwargs, add_initializers_to=initializers)\n^\npolymorphic_function.py:696:1: note: called from\n    self._concrete_variable_creation_fn = tracing_compilation.trace_function(\n^\neager"
    answers: [refused]
    shows:
      - {id: ab807e433b, kind: error, triggers: [['exactly(max, 6)', zero(min), constant(min), constant(max)]], call: {operands: {x: 'int32 [1]', min: 'constant int32 [0]', max: 'constant int32 [6]'}}}
      - {id: 0eeb41385a, kind: promotion, triggers: [['exactly(max, 6)', zero(min), scalar(min), scalar(max)]], call: {operands: {x: 'int32 [1]', min: '0', max: '6'}}}
  - reason: A model converted for an empty shape raises an error, where eager mode and a resized model return an empty tensor.
    kind: shape
    symptom: refused
    rule: claims
    actual: 'ValueError: Invalid tensor size.'
    answers: [refused]
    shows:
      - {id: 2da449bc0f, op: clip_by_value, backend: litert, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty]], call: {operands: {x: 'int32(0) []', min: 'int32(0) []', max: 'int32(0) []'}}}
      - {id: bd283c374e, op: maximum, backend: litert, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty]], call: {operands: {x: 'int32(0) []', y: 'int32(0) []'}}}
      - {id: 1a2b32beab, op: minimum, backend: litert, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty]], call: {operands: {x: 'int32(0) []', y: 'int32(0) []'}}}
      - {id: b506559924, op: minimum, backend: litert-no-delegate, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty]], call: {operands: {x: 'int32(0) []', y: 'int32(0) []'}}}
      - {id: c6b2795912, op: abs, backend: litert, summary: 'int32 and float32: the call is refused', dtypes: [int32, float32], triggers: [[empty]], call: {operands: {x: 'int32(0) []'}}}
      - {id: 2bcf4844a7, op: add, backend: litert, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty]], call: {operands: {x: 'int32(0) []', y: 'int32(0) []'}}}
      - {id: 341e851541, op: argmax, backend: litert, summary: 'bool, int32 and float32: the call is refused', dtypes: [bool, int32, float32], triggers: [[empty]], call: {operands: {x: 'bool(1, 0) []'}, attributes: {axis: 0, keepdims: false}}}
      - {id: cb1501a761, op: argmin, backend: litert, summary: 'bool, int32 and float32: the call is refused', dtypes: [bool, int32, float32], triggers: [[empty]], call: {operands: {x: 'bool(1, 0) []'}, attributes: {axis: 0, keepdims: false}}}
      - {id: 1fe01868a2, op: bitwise_right_shift, backend: litert, summary: 'int32: the call is refused', dtypes: [int32], triggers: [[empty]], call: {operands: {x: 'int32(0) []', y: 'int32(0) []'}}}
      - {id: e0b63348b5, op: bitwise_xor, backend: litert, summary: 'int32: the call is refused', dtypes: [int32], triggers: [[empty]], call: {operands: {x: 'int32(0) []', y: 'int32(0) []'}}}
      - {id: 163f473d5e, op: cast, backend: litert, summary: 'bool, int32 and float32: the call is refused', dtypes: [bool, int32, float32], triggers: [[empty, attribute(dtype=int64)]], call: {operands: {x: 'float32(0) []'}, attributes: {dtype: "int64"}}}
      - {id: a953abc36d, op: ceil, backend: litert, summary: 'float32: the call is refused', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0) []'}}}
      - {id: 10fc5644fc, op: divide, backend: litert, summary: 'float32: the call is refused', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0) []', y: 'float32(0) []'}}}
      - {id: 3ffe918730, op: equal, backend: litert, summary: 'every dtype: the call is refused', dtypes: [bool, int32, int64, float32], triggers: [[empty]], call: {operands: {x: 'bool(0) []', y: 'bool(0) []'}}}
      - {id: 7a0f188967, op: floor, backend: litert, summary: 'float32: the call is refused', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0) []'}}}
      - {id: 1b2eae7ea3, op: floor_divide, backend: litert, summary: 'int32 and float32: the call is refused', dtypes: [int32, float32], triggers: [[empty]], call: {operands: {x: 'int32(0) []', y: 'int32(0) []'}}}
      - {id: 663f31a9df, op: greater, backend: litert, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty]], call: {operands: {x: 'int32(0) []', y: 'int32(0) []'}}}
      - {id: bffe70bcc5, op: greater_equal, backend: litert, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty]], call: {operands: {x: 'int32(0) []', y: 'int32(0) []'}}}
      - {id: 2a946d2541, op: is_finite, backend: litert, summary: 'float32: the call is refused', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0) []'}}}
      - {id: a8cd90087d, op: is_inf, backend: litert, summary: 'float32: the call is refused', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0) []'}}}
      - {id: 8bb07def2d, op: is_nan, backend: litert, summary: 'float32: the call is refused', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0) []'}}}
      - {id: 8cb8699d84, op: less, backend: litert, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty]], call: {operands: {x: 'int32(0) []', y: 'int32(0) []'}}}
      - {id: 53d4003827, op: less_equal, backend: litert, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty]], call: {operands: {x: 'int32(0) []', y: 'int32(0) []'}}}
      - {id: f6555a30d3, op: logical_and, backend: litert, summary: 'bool: the call is refused', dtypes: [bool], triggers: [[empty]], call: {operands: {x: 'bool(0) []', y: 'bool(0) []'}}}
      - {id: ffd6756e8a, op: logical_not, backend: litert, summary: 'bool: the call is refused', dtypes: [bool], triggers: [[empty]], call: {operands: {x: 'bool(0) []'}}}
      - {id: 00cd201205, op: logical_or, backend: litert, summary: 'bool: the call is refused', dtypes: [bool], triggers: [[empty]], call: {operands: {x: 'bool(0) []', y: 'bool(0) []'}}}
      - {id: 2a6c215b04, op: multiply, backend: litert, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty]], call: {operands: {x: 'int32(0) []', y: 'int32(0) []'}}}
      - {id: b18f0203ff, op: negative, backend: litert, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty]], call: {operands: {x: 'int32(0) []'}}}
      - {id: 10f87b843e, op: not_equal, backend: litert, summary: 'every dtype: the call is refused', dtypes: [bool, int32, int64, float32], triggers: [[empty]], call: {operands: {x: 'bool(0) []', y: 'bool(0) []'}}}
      - {id: e27829b4c0, op: reduce_max, backend: litert, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty, attribute(axis=empty)], [empty, attribute(axis=given)]], call: {operands: {x: 'int32(0) []'}, attributes: {axis: [], keepdims: false}}}
      - {id: b3caae21c4, op: reduce_min, backend: litert, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty, attribute(axis=empty)], [empty, attribute(axis=given)]], call: {operands: {x: 'int32(0) []'}, attributes: {axis: [], keepdims: false}}}
      - {id: fafe4a6e14, op: relu, backend: litert, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty]], call: {operands: {x: 'int32(0) []'}}}
      - {id: dffa081b08, op: relu6, backend: litert, summary: 'float32: the call is refused', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0) []'}}}
      - {id: 5aa08b1807, op: remainder, backend: litert, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty]], call: {operands: {x: 'int32(0) []', y: 'int32(0) []'}}}
      - {id: 1c2708117a, op: round, backend: litert, summary: 'float32: the call is refused', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0) []'}}}
      - {id: 71f86054b7, op: sign, backend: litert, summary: 'int32 and float32: the call is refused', dtypes: [int32, float32], triggers: [[empty]], call: {operands: {x: 'int32(0) []'}}}
      - {id: 55b63955b9, op: sqrt, backend: litert, summary: 'float32: the call is refused', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0) []'}}}
      - {id: 1966b8550b, op: subtract, backend: litert, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty]], call: {operands: {x: 'int32(0) []', y: 'int32(0) []'}}}
      - {id: 3d4c98d351, op: where, backend: litert, summary: 'every dtype: the call is refused', dtypes: [bool, int32, int64, float32], triggers: [[empty]], call: {operands: {condition: 'bool(0) []', x: 'bool(0) []', y: 'bool(0) []'}}}
      - {id: 98d95ce445, op: exp, backend: litert, summary: 'float32: the call is refused', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0) []'}}}
      - {id: 8950c10ea8, op: atan2, backend: litert, summary: 'float32: the call is refused', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0) []', y: 'float32(0) []'}}}
      - {id: 36694efd56, op: cos, backend: litert, summary: 'float32: the call is refused', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0) []'}}}
      - {id: 6136c36c44, op: elu, backend: litert, summary: 'float32: the call is refused', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0) []'}}}
      - {id: c075d05385, op: expm1, backend: litert, summary: 'float32: the call is refused', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0) []'}}}
      - {id: e95de647ab, op: gelu, backend: litert, summary: 'float32: the call is refused', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0) []'}}}
      - {id: 33b415978c, op: gelu_tanh, backend: litert, summary: 'float32: the call is refused', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0) []'}}}
      - {id: 783e5b1b31, op: log, backend: litert, summary: 'float32: the call is refused', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0) []'}}}
      - {id: 12a1b708b4, op: log1p, backend: litert, summary: 'float32: the call is refused', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0) []'}}}
      - {id: cd5a5e4d43, op: pow, backend: litert, summary: 'float32: the call is refused', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0) []', y: 'float32(0) []'}}}
      - {id: 1fd8f1c472, op: rsqrt, backend: litert, summary: 'float32: the call is refused', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0) []'}}}
      - {id: f6b7bcc8a7, op: sigmoid, backend: litert, summary: 'float32: the call is refused', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0) []'}}}
      - {id: aca26cacf1, op: silu, backend: litert, summary: 'float32: the call is refused', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0) []'}}}
      - {id: b596453d7d, op: sin, backend: litert, summary: 'float32: the call is refused', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0) []'}}}
      - {id: 3f47acee3b, op: softplus, backend: litert, summary: 'float32: the call is refused', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0) []'}}}
      - {id: 83c139b3d6, op: tanh, backend: litert, summary: 'float32: the call is refused', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0) []'}}}
  - reason: "LiteRT drops a NaN that eager mode keeps. Which operand's depends on the length and the delegate (tensorflow/tensorflow#118182)."
    kind: value
    dtypes: [float32]
    symptom: value
    shows:
      - {id: a4f1c08681, op: clip_by_value, backend: litert, summary: "float32: the result is another operand's value", rule: nan-bound, triggers: [[nan(min), 'between(1, 1)']], call: {operands: {x: 'float32 [1.0]', min: 'float32 [nan]', max: 'float32 [6.0]'}}, actual: 'float32 [1.0]', answers: [operand, constant(-0.0), constant(0.0)]}
      - {id: f23ccc8ee1, op: clip_by_value, backend: litert, summary: "float32: the result is another operand's value", rule: nan-bound, triggers: [[nan(max)], [nan(x), length(2)]], call: {operands: {x: 'float32 [2.0]', min: 'float32 [1.0]', max: 'float32 [nan]'}}, actual: 'float32 [2.0]', answers: [operand, constant(-0.0), constant(0.0)]}
      - {id: 7d2c30c82b, op: maximum, backend: litert, summary: 'float32: the wrong elements equal x', rule: nan, triggers: [[nan(y), 'between(1, 1)']], call: {operands: {x: 'float32 [1.0]', y: 'float32 [nan]'}}, actual: 'float32 [1.0]', answers: [operand, constant(-0.0), constant(0.0)]}
      - {id: a7efa29849, op: maximum, backend: litert, summary: 'float32: the wrong elements equal y', rule: nan, triggers: [[nan(x), length(2)]], call: {operands: {x: 'float32 [nan, nan]', y: 'float32 [1.0, 1.0]'}}, actual: 'float32 [1.0, 1.0]', answers: [operand, constant(-0.0), constant(0.0)]}
      - {id: 8647438b57, op: minimum, backend: litert, summary: 'float32: the wrong elements equal x', rule: nan, triggers: [[nan(y), 'between(1, 1)']], call: {operands: {x: 'float32 [1.0]', y: 'float32 [nan]'}}, actual: 'float32 [1.0]', answers: [operand, constant(-0.0), constant(0.0)]}
      - {id: e71fe97c5b, op: minimum, backend: litert, summary: 'float32: the wrong elements equal y', rule: nan, triggers: [[nan(x), length(2)]], call: {operands: {x: 'float32 [nan, nan]', y: 'float32 [1.0, 1.0]'}}, actual: 'float32 [1.0, 1.0]', answers: [operand, constant(-0.0), constant(0.0)]}
      - {id: 77ec46861b, op: reduce_max, backend: litert, summary: 'float32: the result is wrong, such as 1.0 for nan', rule: nan, triggers: [[nan(x), length(2)]], call: {operands: {x: 'float32 [nan, 1.0]'}, attributes: {axis: null, keepdims: false}}, actual: float32 1.0, answers: [operand, constant(-0.0), constant(0.0)]}
      - {id: 96bdfd7226, op: reduce_min, backend: litert, summary: 'float32: the result is wrong, such as 1.0 for nan', rule: nan, triggers: [[nan(x), length(2)]], call: {operands: {x: 'float32 [nan, 1.0]'}, attributes: {axis: null, keepdims: false}}, actual: float32 1.0, answers: [operand, constant(-0.0), constant(0.0)]}
      - {id: 3aeed09256, op: minimum, backend: litert-no-delegate, summary: 'float32: the wrong elements equal y', rule: nan, triggers: [[nan(x)]], call: {operands: {x: 'float32 [nan]', y: 'float32 [1.0]'}}, actual: 'float32 [1.0]', answers: [operand]}
      - {id: c456e87549, op: minimum, backend: litert-resized, summary: "float32: the result is another operand's value", rule: nan, triggers: [[nan(x), length(2), tail(128)], [nan(y), 'between(1, 1)'], [nan(x), length(128), multiple(2)], [nan(x), length(128)]], call: {operands: {x: 'float32 [nan, nan]', y: 'float32 [1.0, 1.0]'}}, actual: 'float32 [1.0, 1.0]', answers: [operand, constant(-0.0), constant(0.0)]}
  - reason: The converter multiplies by the reciprocal of a constant divisor, so the quotient is not the correctly rounded one that eager mode gives.
    id: 6067f95a68
    op: divide
    backend: litert
    kind: value
    summary: 'float32: the result is close, but not correctly rounded'
    basis: sibling
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [inexact, scalar(y)]
      - [inexact, constant(y)]
    call:
      operands:
        x: float32 [-2.5]
        y: '6.0'
    actual: float32 [-0.4166667]
    answers: [ulps(2)]
  - reason: 'A constant infinity is lost in conversion: as a dividend it becomes the largest finite value, and as a divisor it gives zeros of the wrong sign.'
    id: de473ae033
    op: divide
    backend: litert
    kind: value
    summary: 'float32: the result is wrong, such as 0.0 for -0.0'
    basis: sibling
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [infinity(y), negative(x), scalar(y)]
      - [infinity(y), negative(x), constant(y)]
      - [infinity(x), scalar(x)]
      - [infinity(x), constant(x)]
    call:
      operands:
        x: float32 [-1.0]
        y: inf
    actual: float32 [0.0]
    answers: [any]
  - reason: LiteRT raises an error for a float divided by zero, where eager mode returns an infinity or NaN.
    id: fbcb999904
    op: floor_divide
    backend: litert
    kind: error
    summary: 'float32: the call is refused'
    basis: sibling
    dtypes: [float32]
    symptom: refused
    rule: claims
    triggers:
      - [zero(y)]
    call:
      operands:
        x: float32 [1.0]
        y: float32 [0.0]
    actual: 'RuntimeError: Division by 0Node number 0 (FLOOR_DIV) failed to invoke.'
    answers: [refused]
  - reason: The converted model takes the largest finite values for infinite, since its constant infinity has become one of them.
    id: 47d0fedd75
    op: is_inf
    backend: litert
    kind: value
    summary: 'float32: the result is wrong, such as true for false'
    basis: sibling
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [highest(x)]
      - [lowest(x)]
    call:
      operands:
        x: float32 [3.4028235e+38]
    actual: bool [true]
    answers: [any]
  - reason: "In a graph, a Python scalar in first place becomes int32 or float32 and the call is refused. In eager mode it takes the tensor's dtype."
    kind: promotion
    symptom: refused
    rule: claims
    triggers:
      - [scalar(x)]
    answers: [refused]
    shows:
      - {id: 42e4984bb8, op: maximum, backend: litert, summary: 'int64: the call is refused', dtypes: [int64], call: {operands: {x: '1', y: 'int64 [2]'}}, actual: "TypeError: Input 'y' of 'Maximum' Op has type int64 that does not match type int32 of argument 'x'."}
      - {id: 8c6e0706f3, op: minimum, backend: litert, summary: 'int64: the call is refused', dtypes: [int64], call: {operands: {x: '1', y: 'int64 [2]'}}, actual: "TypeError: Input 'y' of 'Minimum' Op has type int64 that does not match type int32 of argument 'x'."}
      - {id: 6eaf63458a, op: maximum, backend: tensorflow-xla, summary: 'unsigned integers, int8, int16, int64, float16, bfloat16 and float64: the call is refused', dtypes: [int8, int16, int64, unsigned, float16, bfloat16, float64], call: {operands: {x: '1', y: 'int8 [2]'}}, actual: "TypeError: Input 'y' of 'Maximum' Op has type int8 that does not match type int32 of argument 'x'."}
      - {id: e262b55385, op: minimum, backend: tensorflow-xla, summary: 'unsigned integers, int8, int16, int64, float16, bfloat16 and float64: the call is refused', dtypes: [int8, int16, int64, unsigned, float16, bfloat16, float64], call: {operands: {x: '1', y: 'int8 [2]'}}, actual: "TypeError: Input 'y' of 'Minimum' Op has type int8 that does not match type int32 of argument 'x'."}
      - {id: d4ab31a678, op: add, backend: tensorflow-xla, summary: 'unsigned integers, int8, int16, int64, float16, bfloat16 and float64: the call is refused', dtypes: [int8, int16, int64, unsigned, float16, bfloat16, float64], call: {operands: {x: '1', y: 'int8 [2]'}}, actual: "TypeError: Input 'y' of 'AddV2' Op has type int8 that does not match type int32 of argument 'x'."}
      - {id: a81b5b7100, op: bitwise_and, backend: tensorflow-xla, summary: 'unsigned integers, int8, int16 and int64: the call is refused', dtypes: [int8, int16, int64, unsigned], call: {operands: {x: '1', y: 'int8 [2]'}}, actual: "TypeError: Input 'y' of 'BitwiseAnd' Op has type int8 that does not match type int32 of argument 'x'."}
      - {id: 1eea787b5a, op: bitwise_left_shift, backend: tensorflow-xla, summary: 'unsigned integers, int8, int16 and int64: the call is refused', dtypes: [int8, int16, int64, unsigned], call: {operands: {x: '1', y: 'int8 [2]'}}, actual: "TypeError: Input 'y' of 'LeftShift' Op has type int8 that does not match type int32 of argument 'x'."}
      - {id: f2a187537e, op: bitwise_or, backend: tensorflow-xla, summary: 'unsigned integers, int8, int16 and int64: the call is refused', dtypes: [int8, int16, int64, unsigned], call: {operands: {x: '1', y: 'int8 [2]'}}, actual: "TypeError: Input 'y' of 'BitwiseOr' Op has type int8 that does not match type int32 of argument 'x'."}
      - {id: ac598dbf7c, op: bitwise_right_shift, backend: tensorflow-xla, summary: 'unsigned integers, int8, int16 and int64: the call is refused', dtypes: [int8, int16, int64, unsigned], call: {operands: {x: '1', y: 'int8 [2]'}}, actual: "TypeError: Input 'y' of 'RightShift' Op has type int8 that does not match type int32 of argument 'x'."}
      - {id: 748795dd5f, op: bitwise_xor, backend: tensorflow-xla, summary: 'unsigned integers, int8, int16 and int64: the call is refused', dtypes: [int8, int16, int64, unsigned], call: {operands: {x: '1', y: 'int8 [2]'}}, actual: "TypeError: Input 'y' of 'BitwiseXor' Op has type int8 that does not match type int32 of argument 'x'."}
      - {id: 50d8ea9fb7, op: equal, backend: tensorflow-xla, summary: 'unsigned integers, int8, int16, int64, float16, bfloat16 and float64: the call is refused', dtypes: [int8, int16, int64, unsigned, float16, bfloat16, float64], call: {operands: {x: '1', y: 'int8 [2]'}}, actual: "TypeError: Input 'y' of 'Equal' Op has type int8 that does not match type int32 of argument 'x'."}
      - {id: e043f209ed, op: floor_divide, backend: tensorflow-xla, summary: 'unsigned integers, int8, int16, int64, float16, bfloat16 and float64: the call is refused', dtypes: [int8, int16, int64, unsigned, float16, bfloat16, float64], call: {operands: {x: '1', y: 'int8 [2]'}}, actual: "TypeError: Input 'y' of 'FloorDiv' Op has type int8 that does not match type int32 of argument 'x'."}
      - {id: a937879c09, op: greater, backend: tensorflow-xla, summary: 'unsigned integers, int8, int16, int64, float16, bfloat16 and float64: the call is refused', dtypes: [int8, int16, int64, unsigned, float16, bfloat16, float64], call: {operands: {x: '1', y: 'int8 [2]'}}, actual: "TypeError: Input 'y' of 'Greater' Op has type int8 that does not match type int32 of argument 'x'."}
      - {id: 4dc24a7497, op: greater_equal, backend: tensorflow-xla, summary: 'unsigned integers, int8, int16, int64, float16, bfloat16 and float64: the call is refused', dtypes: [int8, int16, int64, unsigned, float16, bfloat16, float64], call: {operands: {x: '1', y: 'int8 [2]'}}, actual: "TypeError: Input 'y' of 'GreaterEqual' Op has type int8 that does not match type int32 of argument 'x'."}
      - {id: b4120dbaa0, op: less, backend: tensorflow-xla, summary: 'unsigned integers, int8, int16, int64, float16, bfloat16 and float64: the call is refused', dtypes: [int8, int16, int64, unsigned, float16, bfloat16, float64], call: {operands: {x: '1', y: 'int8 [2]'}}, actual: "TypeError: Input 'y' of 'Less' Op has type int8 that does not match type int32 of argument 'x'."}
      - {id: e735217727, op: less_equal, backend: tensorflow-xla, summary: 'unsigned integers, int8, int16, int64, float16, bfloat16 and float64: the call is refused', dtypes: [int8, int16, int64, unsigned, float16, bfloat16, float64], call: {operands: {x: '1', y: 'int8 [2]'}}, actual: "TypeError: Input 'y' of 'LessEqual' Op has type int8 that does not match type int32 of argument 'x'."}
      - {id: 2cd905a63e, op: not_equal, backend: tensorflow-xla, summary: 'unsigned integers, int8, int16, int64, float16, bfloat16 and float64: the call is refused', dtypes: [int8, int16, int64, unsigned, float16, bfloat16, float64], call: {operands: {x: '1', y: 'int8 [2]'}}, actual: "TypeError: Input 'y' of 'NotEqual' Op has type int8 that does not match type int32 of argument 'x'."}
      - {id: 96e5ddd958, op: remainder, backend: tensorflow-xla, summary: 'unsigned integers, int8, int16, int64, float16, bfloat16 and float64: the call is refused', dtypes: [int8, int16, int64, unsigned, float16, bfloat16, float64], call: {operands: {x: '1', y: 'int8 [2]'}}, actual: "TypeError: Input 'y' of 'FloorMod' Op has type int8 that does not match type int32 of argument 'x'."}
      - {id: e7feaa456d, op: subtract, backend: tensorflow-xla, summary: 'unsigned integers, int8, int16, int64, float16, bfloat16 and float64: the call is refused', dtypes: [int8, int16, int64, unsigned, float16, bfloat16, float64], call: {operands: {x: '1', y: 'int8 [2]'}}, actual: "TypeError: Input 'y' of 'Sub' Op has type int8 that does not match type int32 of argument 'x'."}
      - {id: 5c4d4385f4, op: where, backend: tensorflow-xla, summary: 'unsigned integers, int8, int16, int64, float16, bfloat16 and float64: the call is refused', dtypes: [int8, int16, int64, unsigned, float16, bfloat16, float64], call: {operands: {condition: 'bool [true]', x: '2', y: 'uint8 [3]'}}, actual: "TypeError: Input 'e' of 'SelectV2' Op has type uint8 that does not match type int32 of argument 't'."}
      - {id: e3ed5fc1e3, op: add, backend: litert, summary: 'int64: the call is refused', dtypes: [int64], call: {operands: {x: '1', y: 'int64 [2]'}}, actual: "TypeError: Input 'y' of 'AddV2' Op has type int64 that does not match type int32 of argument 'x'."}
      - {id: 320f4e34fc, op: equal, backend: litert, summary: 'int64: the call is refused', dtypes: [int64], call: {operands: {x: '1', y: 'int64 [2]'}}, actual: "TypeError: Input 'y' of 'Equal' Op has type int64 that does not match type int32 of argument 'x'."}
      - {id: 305f537727, op: greater, backend: litert, summary: 'int64: the call is refused', dtypes: [int64], call: {operands: {x: '1', y: 'int64 [2]'}}, actual: "TypeError: Input 'y' of 'Greater' Op has type int64 that does not match type int32 of argument 'x'."}
      - {id: 7d5c3b7996, op: greater_equal, backend: litert, summary: 'int64: the call is refused', dtypes: [int64], call: {operands: {x: '1', y: 'int64 [2]'}}, actual: "TypeError: Input 'y' of 'GreaterEqual' Op has type int64 that does not match type int32 of argument 'x'."}
      - {id: 94c6f9d1bb, op: less, backend: litert, summary: 'int64: the call is refused', dtypes: [int64], call: {operands: {x: '1', y: 'int64 [2]'}}, actual: "TypeError: Input 'y' of 'Less' Op has type int64 that does not match type int32 of argument 'x'."}
      - {id: 2dc6451c1a, op: less_equal, backend: litert, summary: 'int64: the call is refused', dtypes: [int64], call: {operands: {x: '1', y: 'int64 [2]'}}, actual: "TypeError: Input 'y' of 'LessEqual' Op has type int64 that does not match type int32 of argument 'x'."}
      - {id: ebe9cb72ac, op: not_equal, backend: litert, summary: 'int64: the call is refused', dtypes: [int64], call: {operands: {x: '1', y: 'int64 [2]'}}, actual: "TypeError: Input 'y' of 'NotEqual' Op has type int64 that does not match type int32 of argument 'x'."}
      - {id: 76d55e13c0, op: remainder, backend: litert, summary: 'int64: the call is refused', dtypes: [int64], call: {operands: {x: '1', y: 'int64 [2]'}}, actual: "TypeError: Input 'y' of 'FloorMod' Op has type int64 that does not match type int32 of argument 'x'."}
      - {id: 5df5c54bcd, op: subtract, backend: litert, summary: 'int64: the call is refused', dtypes: [int64], call: {operands: {x: '1', y: 'int64 [2]'}}, actual: "TypeError: Input 'y' of 'Sub' Op has type int64 that does not match type int32 of argument 'x'."}
      - {id: 3ac43cdb9d, op: atan2, backend: tensorflow-xla, summary: 'float16, bfloat16 and float64: the call is refused', dtypes: [float16, bfloat16, float64], call: {operands: {x: '1.0', y: 'float16 [2.0]'}}, actual: "TypeError: Input 'x' of 'Atan2' Op has type float16 that does not match type float32 of argument 'y'."}
  - reason: With the largest finite value as a constant operand, the converted model returns the other operand.
    id: 8a5020e869
    op: maximum
    backend: litert
    kind: value
    summary: 'float32: the result is wrong, such as 1.0 for 3.4028235e+38'
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [highest(x), constant(x)]
      - [highest(y), constant(y)]
    call:
      operands:
        x: constant float32 [3.4028235e+38]
        y: float32 [1.0]
    actual: float32 [1.0]
    answers: [any]
  - reason: XNNPACK negates 0.0 to 0.0, where eager mode gives -0.0.
    id: 4d6c269609
    op: negative
    backend: litert
    kind: value
    summary: 'float32: the result is wrong, such as 0.0 for -0.0'
    basis: sibling
    dtypes: [float32]
    symptom: value
    rule: zero-sign
    triggers:
      - [zero(x)]
    call:
      operands:
        x: float32 [0.0]
    actual: float32 [0.0]
    answers: [constant(0.0)]
  - reason: The lowest integer with the divisor -1 kills the process with SIGFPE.
    id: 285beb3310
    op: remainder
    backend: litert
    kind: crash
    summary: 'int32 and int64: the worker crashes'
    dtypes: [int32, int64]
    symptom: crash
    rule: no-crash
    triggers:
      - ['exactly(y, -1)', lowest(x)]
    call:
      operands:
        x: int32 [-2147483648]
        y: int32 [-1]
    actual: killed by SIGFPE
    answers: [crash]
  - reason: "XNNPACK's square root is not correctly rounded, as eager mode's is."
    id: 1436db0ccf
    op: sqrt
    backend: litert
    kind: value
    summary: 'float32: the result is close, but not correctly rounded'
    basis: sibling
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [inexact]
    call:
      operands:
        x: float32 [1.0117186]
    actual: float32 [1.0058423]
    answers: [ulps(3)]
  - reason: A negative Python integer beside a uint64 tensor aborts the process, in the cache of scalar tensors, where an exception is due.
    backend: tensorflow
    kind: crash
    summary: 'uint64: the worker crashes'
    dtypes: [uint64]
    symptom: crash
    rule: no-crash
    actual: killed by SIGABRT
    answers: [crash]
    shows:
      - {id: 962e5423d8, op: add, triggers: [[negative(y), scalar(y)]], call: {operands: {x: 'uint64 [1]', y: '-1'}}}
      - {id: 09c8f9160f, op: bitwise_and, triggers: [[negative(y), scalar(y)], [negative(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '-1'}}}
      - {id: 0d3ee7dba5, op: bitwise_left_shift, triggers: [[negative(y), scalar(y)], [negative(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '-1'}}}
      - {id: 18983eab84, op: bitwise_or, triggers: [[negative(y), scalar(y)], [negative(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '-1'}}}
      - {id: c3ddccd801, op: bitwise_right_shift, triggers: [[negative(y), scalar(y)], [negative(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '-1'}}}
      - {id: a761145bbe, op: bitwise_xor, triggers: [[negative(y), scalar(y)], [negative(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '-1'}}}
      - {id: 379d5c5516, op: clip_by_value, triggers: [[negative(max), scalar(max)], [negative(min), scalar(min)]], call: {operands: {x: 'uint64 [1]', min: 'uint64 [2]', max: '-1'}}}
      - {id: 5c41387567, op: divide, triggers: [[negative(y), scalar(y)], [negative(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '-1'}}}
      - {id: 6d34d5b1c6, op: equal, triggers: [[negative(y), scalar(y)], [negative(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '-1'}}}
      - {id: 41ae0195e2, op: floor_divide, triggers: [[negative(y), scalar(y)], [negative(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '-1'}}}
      - {id: 76e9546b78, op: greater, triggers: [[negative(y), scalar(y)], [negative(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '-1'}}}
      - {id: 02311c9590, op: greater_equal, triggers: [[negative(y), scalar(y)], [negative(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '-1'}}}
      - {id: 3760d12874, op: less, triggers: [[negative(y), scalar(y)], [negative(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '-1'}}}
      - {id: f34ec807e0, op: less_equal, triggers: [[negative(y), scalar(y)], [negative(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '-1'}}}
      - {id: e24df2c0e4, op: maximum, triggers: [[negative(y), scalar(y)], [negative(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '-1'}}}
      - {id: 488ca2f29d, op: minimum, triggers: [[negative(y), scalar(y)], [negative(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '-1'}}}
      - {id: 82ba911182, op: not_equal, triggers: [[negative(y), scalar(y)], [negative(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '-1'}}}
      - {id: 82696ab0f9, op: remainder, triggers: [[negative(y), scalar(y)], [negative(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '-1'}}}
      - {id: ff801426f8, op: subtract, triggers: [[negative(y), scalar(y)], [negative(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '-1'}}}
      - {id: e8dab12f69, op: where, triggers: [[negative(y), scalar(y)], [negative(x), scalar(x)]], call: {operands: {condition: 'bool [false]', x: 'uint64 [1]', y: '-1'}}}
  - reason: "A Python scalar in first place becomes int32 or float32 and the call is refused, though the docs of tf.add say that it takes the tensor's dtype."
    id: 6ce009172d
    op: add
    backend: tensorflow
    kind: promotion
    summary: 'unsigned integers, floats, int8, int16 and int64: the call is refused'
    dtypes: [int8, int16, int64, unsigned, floating]
    symptom: refused
    rule: claims
    triggers:
      - [scalar(x)]
    call:
      operands:
        x: '1'
        y: int8 [2]
    actual: 'InvalidArgumentError: cannot compute AddV2 as input #1(zero-based) was expected to be a int32 tensor but is a int8 tensor [Op:AddV2] name: '
    answers: [refused]
  - reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    kind: shape
    basis: sibling
    symptom: refused
    rule: claims
    answers: [refused]
    shows:
      - {id: 1ab1388b4a, op: add, backend: tensorflow, summary: 'every dtype: the call is refused', dtypes: [real], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', y: 'int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__AddV2_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:AddV2] name: '}
      - {id: 25a8e68269, op: bitwise_and, backend: tensorflow, summary: 'every dtype: the call is refused', dtypes: [integer], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', y: 'int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__BitwiseAnd_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:BitwiseAnd] name: '}
      - {id: 90b3235bed, op: bitwise_left_shift, backend: tensorflow, summary: 'every dtype: the call is refused', dtypes: [integer], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [2, 2, 2, 7, 9, 9, 7, 9, 8, 1, 2]', y: 'int8 [[[[[[1, 2]], [[2, 1]]]], [[[[3, 3]], [[1, 1]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__LeftShift_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:LeftShift] name: '}
      - {id: ba962fe93f, op: bitwise_or, backend: tensorflow, summary: 'every dtype: the call is refused', dtypes: [integer], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', y: 'int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__BitwiseOr_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:BitwiseOr] name: '}
      - {id: 36faa7ef51, op: bitwise_right_shift, backend: tensorflow, summary: 'every dtype: the call is refused', dtypes: [integer], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [2, 2, 2, 7, 9, 9, 7, 9, 8, 1, 2]', y: 'int8 [[[[[[1, 2]], [[2, 1]]]], [[[[3, 3]], [[1, 1]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__RightShift_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:RightShift] name: '}
      - {id: 09d657bee0, op: bitwise_xor, backend: tensorflow, summary: 'every dtype: the call is refused', dtypes: [integer], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', y: 'int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__BitwiseXor_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:BitwiseXor] name: '}
      - {id: 123c11f1c3, op: clip_by_value, backend: tensorflow, summary: 'every dtype: the call is refused', dtypes: [real], triggers: [[broadcast(max), rank(6)], [broadcast(min), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', min: 'int8(2, 2, 2, 2, 2, 2) [10, 13, 12, 13, 11, 13, 13, 11, 12, 14, 14]', max: 'int8 [[[[[[23, 21]], [[21, 24]]]], [[[[21, 21]], [[23, 23]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__Minimum_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Minimum] name: '}
      - {id: 25986d8c8e, op: divide, backend: tensorflow, summary: 'every dtype: the call is refused', dtypes: [real], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', y: 'int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__RealDiv_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:RealDiv] name: '}
      - {id: f4606a8e76, op: equal, backend: tensorflow, summary: 'every dtype: the call is refused', dtypes: [all], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'bool(2, 2, 2, 2, 2, 2) [false, false, false, true, false, false, true, true, false, true, false]', y: 'bool [[[[[[false, true]], [[false, true]]]], [[[[true, true]], [[true, true]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__Equal_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Equal] name: '}
      - {id: 8a3dab1ffd, op: floor_divide, backend: tensorflow, summary: 'every dtype: the call is refused', dtypes: [real], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', y: 'int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__FloorDiv_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:FloorDiv] name: '}
      - {id: fb3f5f10c2, op: greater, backend: tensorflow, summary: 'every dtype: the call is refused', dtypes: [real], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', y: 'int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__Greater_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Greater] name: '}
      - {id: b06a7ae910, op: greater_equal, backend: tensorflow, summary: 'every dtype: the call is refused', dtypes: [real], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', y: 'int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__GreaterEqual_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:GreaterEqual] name: '}
      - {id: 3839d369ea, op: less, backend: tensorflow, summary: 'every dtype: the call is refused', dtypes: [real], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', y: 'int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__Less_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Less] name: '}
      - {id: 9b82603df0, op: less_equal, backend: tensorflow, summary: 'every dtype: the call is refused', dtypes: [real], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', y: 'int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__LessEqual_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:LessEqual] name: '}
      - {id: 4b0cfec23a, op: logical_and, backend: tensorflow, summary: 'bool: the call is refused', dtypes: [bool], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'bool(2, 2, 2, 2, 2, 2) [false, false, false, true, false, false, true, true, false, true, false]', y: 'bool [[[[[[false, true]], [[false, true]]]], [[[[true, true]], [[true, true]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__LogicalAnd_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:LogicalAnd] name: '}
      - {id: ca8a4eb81c, op: logical_or, backend: tensorflow, summary: 'bool: the call is refused', dtypes: [bool], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'bool(2, 2, 2, 2, 2, 2) [false, false, false, true, false, false, true, true, false, true, false]', y: 'bool [[[[[[false, true]], [[false, true]]]], [[[[true, true]], [[true, true]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__LogicalOr_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:LogicalOr] name: '}
      - {id: fc101f65dc, op: maximum, backend: tensorflow, summary: 'every dtype: the call is refused', dtypes: [real], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', y: 'int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__Maximum_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Maximum] name: '}
      - {id: 2606e0c1c1, op: minimum, backend: tensorflow, summary: 'every dtype: the call is refused', dtypes: [real], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', y: 'int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__Minimum_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Minimum] name: '}
      - {id: 51536f8c51, op: multiply, backend: tensorflow, summary: 'every dtype: the call is refused', dtypes: [signed, uint8, uint16, floating], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [7, 4, 3, 9, 3, 3, 7, 6, 1, 1, 4]', y: 'int8 [[[[[[9, 2]], [[7, 9]]]], [[[[1, 4]], [[6, 1]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__Mul_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Mul] name: '}
      - {id: 3f1e7eece5, op: not_equal, backend: tensorflow, summary: 'every dtype: the call is refused', dtypes: [all], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'bool(2, 2, 2, 2, 2, 2) [false, false, false, true, false, false, true, true, false, true, false]', y: 'bool [[[[[[false, true]], [[false, true]]]], [[[[true, true]], [[true, true]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__NotEqual_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:NotEqual] name: '}
      - {id: a594c0d589, op: remainder, backend: tensorflow, summary: 'every dtype: the call is refused', dtypes: [real], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', y: 'int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__FloorMod_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:FloorMod] name: '}
      - {id: 0a9ede25a6, op: subtract, backend: tensorflow, summary: 'every dtype: the call is refused', dtypes: [real], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', y: 'int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__Sub_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Sub] name: '}
      - {id: 2e12a40a0a, op: add, backend: tensorflow-raw, summary: 'every dtype: the call is refused', dtypes: [real], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', y: 'int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__AddV2_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:AddV2] name: '}
      - {id: e2d92b0f12, op: bitwise_and, backend: tensorflow-raw, summary: 'every dtype: the call is refused', dtypes: [integer], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', y: 'int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__BitwiseAnd_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:BitwiseAnd] name: '}
      - {id: e7214c458a, op: bitwise_left_shift, backend: tensorflow-raw, summary: 'every dtype: the call is refused', dtypes: [integer], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [2, 2, 2, 7, 9, 9, 7, 9, 8, 1, 2]', y: 'int8 [[[[[[1, 2]], [[2, 1]]]], [[[[3, 3]], [[1, 1]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__LeftShift_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:LeftShift] name: '}
      - {id: 138776c660, op: bitwise_or, backend: tensorflow-raw, summary: 'every dtype: the call is refused', dtypes: [integer], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', y: 'int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__BitwiseOr_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:BitwiseOr] name: '}
      - {id: 91c8a2fe7f, op: bitwise_right_shift, backend: tensorflow-raw, summary: 'every dtype: the call is refused', dtypes: [integer], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [2, 2, 2, 7, 9, 9, 7, 9, 8, 1, 2]', y: 'int8 [[[[[[1, 2]], [[2, 1]]]], [[[[3, 3]], [[1, 1]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__RightShift_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:RightShift] name: '}
      - {id: 189d9f6b1e, op: bitwise_xor, backend: tensorflow-raw, summary: 'every dtype: the call is refused', dtypes: [integer], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', y: 'int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__BitwiseXor_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:BitwiseXor] name: '}
      - {id: 25d2a64e25, op: divide, backend: tensorflow-raw, summary: 'every dtype: the call is refused', dtypes: [floating], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'float16(2, 2, 2, 2, 2, 2) [26.0, 20.0, 16.0, 9.0, 10.0, 2.0, 3.0, 1.0, 6.0, 25.0, 20.0]', y: 'float16 [[[[[[10.0, 13.0]], [[12.0, 13.0]]]], [[[[11.0, 13.0]], [[13.0, 11.0]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__RealDiv_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:RealDiv] name: '}
      - {id: feb2a5c48a, op: equal, backend: tensorflow-raw, summary: 'every dtype: the call is refused', dtypes: [all], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'bool(2, 2, 2, 2, 2, 2) [false, false, false, true, false, false, true, true, false, true, false]', y: 'bool [[[[[[false, true]], [[false, true]]]], [[[[true, true]], [[true, true]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__Equal_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Equal] name: '}
      - {id: 59ac378648, op: floor_divide, backend: tensorflow-raw, summary: 'every dtype: the call is refused', dtypes: [real], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', y: 'int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__FloorDiv_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:FloorDiv] name: '}
      - {id: 3a1cf2ed0e, op: greater, backend: tensorflow-raw, summary: 'every dtype: the call is refused', dtypes: [real], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', y: 'int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__Greater_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Greater] name: '}
      - {id: 604e419dbf, op: greater_equal, backend: tensorflow-raw, summary: 'every dtype: the call is refused', dtypes: [real], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', y: 'int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__GreaterEqual_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:GreaterEqual] name: '}
      - {id: 6739da8ddb, op: less, backend: tensorflow-raw, summary: 'every dtype: the call is refused', dtypes: [real], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', y: 'int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__Less_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Less] name: '}
      - {id: 02f7c4a5d2, op: less_equal, backend: tensorflow-raw, summary: 'every dtype: the call is refused', dtypes: [real], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', y: 'int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__LessEqual_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:LessEqual] name: '}
      - {id: 3bb0b06aff, op: logical_and, backend: tensorflow-raw, summary: 'bool: the call is refused', dtypes: [bool], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'bool(2, 2, 2, 2, 2, 2) [false, false, false, true, false, false, true, true, false, true, false]', y: 'bool [[[[[[false, true]], [[false, true]]]], [[[[true, true]], [[true, true]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__LogicalAnd_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:LogicalAnd] name: '}
      - {id: 1de35bd06c, op: logical_or, backend: tensorflow-raw, summary: 'bool: the call is refused', dtypes: [bool], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'bool(2, 2, 2, 2, 2, 2) [false, false, false, true, false, false, true, true, false, true, false]', y: 'bool [[[[[[false, true]], [[false, true]]]], [[[[true, true]], [[true, true]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__LogicalOr_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:LogicalOr] name: '}
      - {id: 8241bd9333, op: maximum, backend: tensorflow-raw, summary: 'every dtype: the call is refused', dtypes: [real], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', y: 'int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__Maximum_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Maximum] name: '}
      - {id: 93e6ad41b0, op: minimum, backend: tensorflow-raw, summary: 'every dtype: the call is refused', dtypes: [real], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', y: 'int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__Minimum_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Minimum] name: '}
      - {id: 98c4ed6e7c, op: multiply, backend: tensorflow-raw, summary: 'every dtype: the call is refused', dtypes: [real], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [7, 4, 3, 9, 3, 3, 7, 6, 1, 1, 4]', y: 'int8 [[[[[[9, 2]], [[7, 9]]]], [[[[1, 4]], [[6, 1]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__Mul_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Mul] name: '}
      - {id: 89adf389cb, op: not_equal, backend: tensorflow-raw, summary: 'every dtype: the call is refused', dtypes: [all], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'bool(2, 2, 2, 2, 2, 2) [false, false, false, true, false, false, true, true, false, true, false]', y: 'bool [[[[[[false, true]], [[false, true]]]], [[[[true, true]], [[true, true]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__NotEqual_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:NotEqual] name: '}
      - {id: 5d2a9fdea3, op: remainder, backend: tensorflow-raw, summary: 'every dtype: the call is refused', dtypes: [real], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', y: 'int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__FloorMod_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:FloorMod] name: '}
      - {id: 8ec90b7d45, op: subtract, backend: tensorflow-raw, summary: 'every dtype: the call is refused', dtypes: [real], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]', y: 'int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__Sub_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Sub] name: '}
      - {id: 9b7006061b, op: atan2, backend: tensorflow, summary: 'every dtype: the call is refused', dtypes: [floating], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'float16(2, 2, 2, 2, 2, 2) [26.0, 20.0, 16.0, 9.0, 10.0, 2.0, 3.0, 1.0, 6.0, 25.0, 20.0]', y: 'float16 [[[[[[10.0, 13.0]], [[12.0, 13.0]]]], [[[[11.0, 13.0]], [[13.0, 11.0]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__Atan2_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Atan2] name: '}
      - {id: 3ed56fcbb4, op: atan2, backend: tensorflow-raw, summary: 'every dtype: the call is refused', dtypes: [floating], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'float16(2, 2, 2, 2, 2, 2) [26.0, 20.0, 16.0, 9.0, 10.0, 2.0, 3.0, 1.0, 6.0, 25.0, 20.0]', y: 'float16 [[[[[[10.0, 13.0]], [[12.0, 13.0]]]], [[[[11.0, 13.0]], [[13.0, 11.0]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__Atan2_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Atan2] name: '}
      - {id: bc79f13d12, op: pow, backend: tensorflow, summary: 'every dtype: the call is refused', dtypes: [floating], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'float16(2, 2, 2, 2, 2, 2) [28.0, 16.0, 19.0, 30.0, 22.0, 19.0, 17.0, 17.0, 29.0, 9.0, 25.0]', y: 'float16 [[[[[[14.0, 11.0]], [[13.0, 14.0]]]], [[[[13.0, 14.0]], [[13.0, 13.0]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__Pow_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Pow] name: '}
      - {id: 993dd27c32, op: pow, backend: tensorflow-raw, summary: 'every dtype: the call is refused', dtypes: [floating], triggers: [[broadcast(y), rank(6)], [broadcast(x), rank(6)]], call: {operands: {x: 'float16(2, 2, 2, 2, 2, 2) [28.0, 16.0, 19.0, 30.0, 22.0, 19.0, 17.0, 17.0, 29.0, 9.0, 25.0]', y: 'float16 [[[[[[14.0, 11.0]], [[13.0, 14.0]]]], [[[[13.0, 14.0]], [[13.0, 13.0]]]]]]'}}, actual: 'UnimplementedError: {{function_node __wrapped__Pow_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Pow] name: '}
  - reason: Eager mode caches the tensors of Python scalars by equality, so -0.0 becomes 0.0 once 0.0 has been used, and the other way round.
    backend: tensorflow
    kind: state
    dtypes: [floating]
    symptom: value
    triggers:
      - [after(zero)]
    shows:
      - {id: 8a29e59af1, op: add, summary: "floats: the result equals using the earlier call's y", rule: value, call: {operands: {x: 'float16 [-0.0]', y: '-0.0'}}, earlier: [{operands: {x: 'float16 [-0.0]', y: '0.0'}}], actual: 'float16 [0.0]', answers: [constant(-0.0), constant(0.0)]}
      - {id: 5d17377f0e, op: clip_by_value, summary: "floats: the result equals using the earlier call's min", rule: value, call: {operands: {x: 'float16 [-1.0]', min: '-0.0', max: '1.0'}}, earlier: [{operands: {x: 'float16 [-1.0]', min: '0.0', max: '1.0'}}], actual: 'float16 [0.0]', answers: [constant(-0.0), constant(0.0)]}
      - {id: d9d62022c8, op: divide, summary: "floats: the result equals using the earlier call's y", rule: value, call: {operands: {x: 'float16 [1.0]', y: '-0.0'}}, earlier: [{operands: {x: 'float16 [1.0]', y: '0.0'}}], actual: 'float16 [inf]', answers: [constant(-0.0), constant(-inf), constant(0.0), constant(inf)]}
      - {id: 3327f8444c, op: floor_divide, summary: "floats: the result equals using the earlier call's y", rule: value, call: {operands: {x: 'float16 [1.0]', y: '-0.0'}}, earlier: [{operands: {x: 'float16 [1.0]', y: '0.0'}}], actual: 'float16 [inf]', answers: [operand, constant(-0.0), constant(-inf), constant(0.0), constant(inf)]}
      - {id: bd879bb8be, op: maximum, summary: "floats: the result equals using the earlier call's y", rule: value, call: {operands: {x: 'float16 [-1.0]', y: '-0.0'}}, earlier: [{operands: {x: 'float16 [-1.0]', y: '0.0'}}], actual: 'float16 [0.0]', answers: [constant(-0.0), constant(0.0)]}
      - {id: ddd659ec08, op: minimum, summary: "floats: the result equals using the earlier call's y", rule: value, call: {operands: {x: 'float16 [1.0]', y: '-0.0'}}, earlier: [{operands: {x: 'float16 [1.0]', y: '0.0'}}], actual: 'float16 [0.0]', answers: [constant(-0.0), constant(0.0)]}
      - {id: be811eacd9, op: multiply, summary: "floats: the result equals using the earlier call's y", rule: value, call: {operands: {x: 'float16 [1.0]', y: '-0.0'}}, earlier: [{operands: {x: 'float16 [1.0]', y: '0.0'}}], actual: 'float16 [0.0]', answers: [constant(-0.0), constant(0.0)]}
      - {id: c83bd80d41, op: remainder, summary: "floats: the result equals using the earlier call's x", rule: zero-sign, call: {operands: {x: '-0.0', y: 'float16 [1.0]'}}, earlier: [{operands: {x: '0.0', y: 'float16 [1.0]'}}], actual: 'float16 [0.0]', answers: [constant(-0.0), constant(0.0)]}
      - {id: 31a0ac6d60, op: subtract, summary: "floats: the result equals using the earlier call's y", rule: value, call: {operands: {x: 'float16 [-0.0]', y: '-0.0'}}, earlier: [{operands: {x: 'float16 [-0.0]', y: '0.0'}}], actual: 'float16 [-0.0]', answers: [constant(-0.0), constant(0.0)]}
      - {id: ffa7eab222, op: where, summary: "floats: the result equals using the earlier call's y", rule: value, call: {operands: {condition: 'bool [false]', x: 'float16 [1.0]', y: '-0.0'}}, earlier: [{operands: {condition: 'bool [false]', x: 'float16 [1.0]', y: '0.0'}}], actual: 'float16 [0.0]', answers: [constant(-0.0), constant(0.0)]}
      - {id: a3ace6854f, op: atan2, summary: "every dtype: the result equals using the earlier call's y", rule: value, call: {operands: {x: 'float16 [0.0]', y: '-0.0'}}, earlier: [{operands: {x: 'float16 [0.0]', y: '0.0'}}], actual: 'float16 [0.0]', answers: [any]}
      - {id: 96c3601b03, op: pow, summary: "every dtype: the result equals using the earlier call's x", rule: exact-points, call: {operands: {x: '-0.0', y: 'float16 [1.0]'}}, earlier: [{operands: {x: '0.0', y: 'float16 [1.0]'}}], actual: 'float16 [0.0]', answers: [constant(0.0), constant(inf)]}
  - reason: The CPU kernel refuses tensors of rank 8. The docs state no limit, and XLA has none.
    kind: shape
    summary: 'every dtype: the call is refused'
    basis: sibling
    symptom: refused
    rule: claims
    triggers:
      - [rank(8)]
    answers: [refused]
    shows:
      - {id: 5b6fe13f0b, op: argmax, backend: tensorflow, dtypes: [real], call: {operands: {x: 'int8 [[[[[[[[1]]]]]]]]'}, attributes: {axis: 0, keepdims: false}}, actual: 'InvalidArgumentError: {{function_node __wrapped__ArgMax_device_/job:localhost/replica:0/task:0/device:CPU:0}} Argmax and Argmin only support up to 7 input dimensions, but got 8. Inputs shape: [1,1,1,1,1,1,1,1] [Op:ArgMax] name: '}
      - {id: b4c433fc83, op: argmin, backend: tensorflow, dtypes: [real], call: {operands: {x: 'int8 [[[[[[[[1]]]]]]]]'}, attributes: {axis: 0, keepdims: false}}, actual: 'InvalidArgumentError: {{function_node __wrapped__ArgMin_device_/job:localhost/replica:0/task:0/device:CPU:0}} Argmax and Argmin only support up to 7 input dimensions, but got 8. Inputs shape: [1,1,1,1,1,1,1,1] [Op:ArgMin] name: '}
      - {id: 1fe9dadd0e, op: argmax, backend: tensorflow-raw, dtypes: [all], call: {operands: {x: 'bool [[[[[[[[true]]]]]]]]'}, attributes: {axis: 0, keepdims: false}}, actual: 'InvalidArgumentError: {{function_node __wrapped__ArgMax_device_/job:localhost/replica:0/task:0/device:CPU:0}} Argmax and Argmin only support up to 7 input dimensions, but got 8. Inputs shape: [1,1,1,1,1,1,1,1] [Op:ArgMax] name: '}
      - {id: d993612ffb, op: argmin, backend: tensorflow-raw, dtypes: [all], call: {operands: {x: 'bool [[[[[[[[true]]]]]]]]'}, attributes: {axis: 0, keepdims: false}}, actual: 'InvalidArgumentError: {{function_node __wrapped__ArgMin_device_/job:localhost/replica:0/task:0/device:CPU:0}} Argmax and Argmin only support up to 7 input dimensions, but got 8. Inputs shape: [1,1,1,1,1,1,1,1] [Op:ArgMin] name: '}
  - reason: An infinity ties with the finite limit of its sign, so the index is that of an element which is not the extreme.
    kind: value
    summary: 'floats: the result is wrong, such as 0 for 1'
    dtypes: [floating]
    symptom: value
    rule: value
    actual: int64 0
    answers: [constant(0.0)]
    shows:
      - {id: b4e861f19c, op: argmax, backend: tensorflow, triggers: [[negative-infinity(x), lowest(x), length(2)]], call: {operands: {x: 'float16 [-inf, -65504.0]'}, attributes: {axis: 0, keepdims: false}}}
      - {id: 937da07396, op: argmin, backend: tensorflow, triggers: [[infinity(x), highest(x), length(2)]], call: {operands: {x: 'float16 [inf, 65504.0]'}, attributes: {axis: 0, keepdims: false}}}
      - {id: fa1f5424f1, op: argmax, backend: tensorflow-raw, triggers: [[negative-infinity(x), lowest(x), length(2)]], call: {operands: {x: 'float16 [-inf, -65504.0]'}, attributes: {axis: 0, keepdims: false}}}
      - {id: ef756bf9a7, op: argmin, backend: tensorflow-raw, triggers: [[infinity(x), highest(x), length(2)]], call: {operands: {x: 'float16 [inf, 65504.0]'}, attributes: {axis: 0, keepdims: false}}}
  - reason: The docs of tf.math.ceil list int32, and the op refuses it.
    op: ceil
    kind: missing-kernel
    summary: 'int32: the plainest call is refused, though the dtype is claimed'
    dtypes: [int32]
    symptom: refused
    rule: claims
    call:
      operands:
        x: int32 [1]
    answers: [refused]
    shows:
      - {id: 033e26ecec, backend: tensorflow, actual: "InvalidArgumentError: Value for attr 'T' of int32 is not in the list of allowed values: bfloat16, half, float, double\n\t; NodeDef: {{node Ceil}}; Op<name=Ceil; signature=x:T -> y:T; attr=T:type,allowed=[DT_BFLOAT16, DT_HALF, DT_FLOAT, DT_DOUBLE]> [Op:Ceil] name: "}
      - {id: 429fc582ac, backend: tensorflow-xla, actual: "TypeError: Value passed to parameter 'x' has DataType int32 not in list of allowed values: bfloat16, float16, float32, float64"}
  - reason: "A Python integer is forced into the tensor's integer dtype before both are cast to float, so it wraps around or is refused. The docs promise Python's division, and the result's dtype holds the scalar."
    op: divide
    backend: tensorflow
    basis: sibling
    shows:
      - {id: 9e232b1bcc, kind: promotion, summary: 'signed integers, uint8, uint16 and uint32: the call is refused', dtypes: [signed, uint8, uint16, uint32], symptom: refused, rule: claims, triggers: [[large(y), scalar(y)], [large(x), scalar(x)]], call: {operands: {x: 'int8 [1]', y: '9223372036854775808'}}, actual: "ValueError: Can't convert Python sequence with out-of-range integer to Tensor.", answers: [refused]}
      - {id: 78aa7ae355, kind: value, summary: '6 dtypes: the result is wrong, such as 0.022727273 for 0.0033333334', dtypes: [int8, int16, int32, uint8, uint16, uint32], symptom: value, rule: value, triggers: [[large(y), scalar(y)], [large-negative(y), scalar(y)], [negative(y), scalar(y)], [large(x), scalar(x)], [large-negative(x), scalar(x)], [negative(x), scalar(x)]], call: {operands: {x: 'int8 [1]', y: '300'}}, actual: 'float32 [0.022727273]', answers: [any]}
  - reason: Where the truncated remainder is subnormal, the kernel takes it for zero and so does not add the divisor, yet returns it, with the wrong sign.
    op: remainder
    kind: value
    symptom: value
    rule: division-rounding
    shows:
      - {id: 2dec7d4b79, backend: tensorflow, summary: 'float32 and float64: the result is wrong, such as 1.83671e-39 for -9.918234e-39', dtypes: [float32, float64], triggers: [['close(x, y)']], call: {operands: {x: 'float32 [4.6589444e-33]', y: 'float32 [-1.1754944e-38]'}}, actual: 'float32 [1.83671e-39]', answers: [any]}
      - {id: 936db5e22f, backend: tensorflow, summary: 'bfloat16, float32 and float64: the result is wrong, such as 1.5e-39 for -8.7e-38', dtypes: [bfloat16, float32, float64], triggers: [['exactly(y, -8.852941829630353e-38)', large(x)], ['exactly(y, 2.1453579610941584e-38)', negative(x)], ['exactly(y, 1.1846779004380866e-38)', negative(x)], ['exactly(y, 1.175494490952134e-38)', negative(x)], ['exactly(y, 2.225073858507202e-308)', negative(x)], ['exactly(x, -22.75)', 'exactly(y, 5.936246471652552e-37)'], ['exactly(x, 1.25)', 'exactly(y, -7.462979757778046e-37)'], ['exactly(x, 19.75)', 'exactly(y, -7.462979757778046e-37)'], ['exactly(y, 3.1407739686032994e-38)', negative(x)], ['exactly(y, -1.4514107190970762e-38)'], ['exactly(y, -1.7259544314481508e-37)', fraction(x)], ['exactly(y, -1.3388312692782682e-37)'], ['exactly(y, 1.2592675603436937e-37)', negative(x)], ['exactly(x, 3.0)', 'exactly(y, -6.391669817804643e-38)']], call: {operands: {x: 'bfloat16 [32768.0]', y: 'bfloat16 [-8.85e-38]'}}, actual: 'bfloat16 [1.5e-39]', answers: [any]}
      - {id: d810da2ce3, backend: tensorflow-raw, summary: 'bfloat16, float32 and float64: the result is wrong, such as 1.5e-39 for -8.7e-38', dtypes: [bfloat16, float32, float64], triggers: [['exactly(y, -8.852941829630353e-38)', large(x)], ['exactly(y, 1.1846779004380866e-38)', negative(x)], ['exactly(y, 1.175494490952134e-38)', negative(x)], ['exactly(y, 2.225073858507202e-308)', negative(x)], ['exactly(x, -22.75)', 'exactly(y, 5.936246471652552e-37)'], ['exactly(x, 1.25)', 'exactly(y, -7.462979757778046e-37)'], ['exactly(x, 19.75)', 'exactly(y, -7.462979757778046e-37)'], ['interval(y, -3.9766964269805327e-38, -1.1754943508222875e-38)'], ['exactly(y, 1.2592675603436937e-37)', negative(x)]], call: {operands: {x: 'bfloat16 [32768.0]', y: 'bfloat16 [-8.85e-38]'}}, actual: 'bfloat16 [1.5e-39]', answers: [any]}
      - {id: 9084b7378d, backend: tensorflow-xla, summary: 'bfloat16, float32 and float64: the result is wrong, such as 1.14e-38 for -4.33e-38', dtypes: [bfloat16, float32, float64], triggers: [['exactly(y, 1.175494490952134e-38)', negative(x)], ['interval(y, -2.1896157310123148e-38, -1.1754943508222875e-38)'], ['some(y, 1.1754943508222875e-38, 1.504632769052528e-36)'], ['some(y, 2.2250738585072014e-308, 1.7800590868057611e-307)', negative(x)], ['some(y, 2.2250738585072014e-308, 5.696189077778436e-306)', large-negative(x)]], call: {operands: {x: 'float32 [-1.0]', y: 'float32 [1.1754945e-38]'}}, actual: 'float32 [-2.87e-42]', answers: [any]}
      - {id: 31bca41ac1, backend: tensorflow-raw, summary: 'float32 and float64: the result is wrong, such as 8.816208e-39 for -2.938736e-39', dtypes: [float32, float64], triggers: [['close(x, y)']], call: {operands: {x: 'float32 [1.986691e-32]', y: 'float32 [-1.1754944e-38]'}}, actual: 'float32 [8.816208e-39]', answers: [any]}
      - {id: 74c078c265, backend: tensorflow, summary: 'bfloat16, float32 and float64: the wrong elements equal x', dtypes: [bfloat16, float32, float64], triggers: [[subnormal(x), negative(y)], [subnormal(x)]], call: {operands: {x: 'bfloat16 [1.17e-38]', y: 'bfloat16 [-1.0]'}}, actual: 'bfloat16 [1.17e-38]', answers: [operand]}
      - {id: bba2b23c62, backend: tensorflow-raw, summary: 'bfloat16, float32 and float64: the wrong elements equal x', dtypes: [bfloat16, float32, float64], triggers: [[subnormal(x), negative(y)], [subnormal(x)]], call: {operands: {x: 'bfloat16 [1.17e-38]', y: 'bfloat16 [-1.0]'}}, actual: 'bfloat16 [1.17e-38]', answers: [operand]}
      - {id: 222d94f3b6, backend: tensorflow-xla, summary: 'float64: the result is wrong, such as -2.437223265353313e-309 for 4.4469178623276825e-307', dtypes: [float64], triggers: [['close(x, y)']], call: {operands: {x: 'float64 [-7.850471006170768e-285]', y: 'float64 [4.471290094981216e-307]'}}, actual: 'float64 [-2.437223265353313e-309]', answers: [any]}
      - {id: 91bb89df11, backend: tensorflow-xla, summary: 'bfloat16, float32 and float64: the wrong elements equal x', dtypes: [bfloat16, float32, float64], triggers: [[subnormal(x), negative(y)], [subnormal(x)]], call: {operands: {x: 'bfloat16 [1.17e-38]', y: 'bfloat16 [-1.0]'}}, actual: 'bfloat16 [1.17e-38]', answers: [operand]}
  - reason: "The vectorised loop returns a subnormal's magnitude as its sign. The docs allow only -1, 0 and 1."
    op: sign
    kind: value
    summary: 'bfloat16, float32 and float64: the result is wrong, such as 9e-41 for -1.0'
    dtypes: [bfloat16, float32, float64]
    symptom: value
    rule: value
    triggers:
      - [subnormal(x), body(8)]
      - [subnormal(x), body(4)]
    call:
      operands:
        x: bfloat16 [-9e-41, -9e-41, -9e-41, -9e-41, -9e-41, -9e-41, -9e-41, -9e-41]
    actual: bfloat16 [9e-41, 9e-41, 9e-41, 9e-41, 9e-41, 9e-41, 9e-41, 9e-41]
    answers: [any]
    shows:
      - {id: ca6ac7e201, backend: tensorflow}
      - {id: 93e88b3585, backend: tensorflow-raw}
  - reason: The docs of ClipByValue list uint32 and uint64, and it has no CPU kernel for them.
    id: 2dcab2c403
    op: clip_by_value
    backend: tensorflow-raw
    kind: missing-kernel
    summary: 'uint32 and uint64: the plainest call is refused, though the dtype is claimed'
    dtypes: [uint32, uint64]
    symptom: refused
    rule: claims
    call:
      operands:
        x: uint32 [1]
        min: uint32 [2]
        max: uint32 [3]
    actual: "NotFoundError: Could not find device for node: {{node ClipByValue}} = ClipByValue[T=DT_UINT32]\nAll kernels registered for op ClipByValue:\n  device='XLA_CPU_JIT'; T in [DT_FLOAT, DT_DOUBLE, DT_INT32, DT_UINT8, DT_INT16, DT_INT8, DT_COMPLEX64, DT_INT64, DT_QINT8, DT_QUINT8, DT_QINT32, DT_BFLOAT16, DT_UINT16, DT_COMPLEX128, DT_HALF, DT_UINT32, DT_UINT64]\n  device='XLA_GPU_JIT'; T in [DT_FLOAT, DT_DOUBLE, DT_INT32, DT_UINT8, DT_INT16, DT_INT8, DT_COMPLEX64, DT_INT64, DT_QINT8, DT_QUINT8, DT_QINT32, DT_BFLOAT16, DT_UINT16, DT_COMPLEX128, DT_HALF, DT_UINT32, DT_UINT64]\n  device='CPU'; T in [DT_COMPL"
    answers: [refused]
  - reason: ClipByValue ignores a NaN bound, where tf.clip_by_value returns NaN.
    id: 1a12f17e90
    op: clip_by_value
    backend: tensorflow-raw
    kind: value
    summary: "floats: the result is another operand's value"
    dtypes: [floating]
    symptom: value
    rule: nan-bound
    triggers:
      - [nan(max)]
      - [nan(min)]
    call:
      operands:
        x: float16 [2.0]
        min: float16 [1.0]
        max: float16 [nan]
    actual: float16 [2.0]
    answers: [operand, constant(-0.0), constant(0.0)]
  - reason: The docs of Round list int8 and int16, and it has no CPU kernel for them.
    id: b7fe94ef7d
    op: round
    backend: tensorflow-raw
    kind: missing-kernel
    summary: 'int8 and int16: the plainest call is refused, though the dtype is claimed'
    dtypes: [int8, int16]
    symptom: refused
    rule: claims
    call:
      operands:
        x: int8 [1]
    actual: "NotFoundError: Could not find device for node: {{node Round}} = Round[T=DT_INT8]\nAll kernels registered for op Round:\n  device='XLA_CPU_JIT'; T in [DT_FLOAT, DT_DOUBLE, DT_INT32, DT_INT16, DT_INT8, DT_COMPLEX64, DT_INT64, DT_BFLOAT16, DT_COMPLEX128, DT_HALF]\n  device='XLA_GPU_JIT'; T in [DT_FLOAT, DT_DOUBLE, DT_INT32, DT_INT16, DT_INT8, DT_COMPLEX64, DT_INT64, DT_BFLOAT16, DT_COMPLEX128, DT_HALF]\n  device='CPU'; T in [DT_INT64]\n  device='CPU'; T in [DT_INT32]\n  device='CPU'; T in [DT_BFLOAT16]\n  device='CPU'; T in [DT_DOUBLE]\n  device='CPU'; T in [DT_FLOAT]\n  device='CPU'; T in [DT_HALF]\n [Op:"
    answers: [refused]
  - reason: "XLA's fast minimum and maximum drop a NaN that eager mode keeps (tensorflow/tensorflow#116992)."
    kind: value
    symptom: value
    shows:
      - {id: 5a80a080b0, op: clip_by_value, backend: tensorflow-raw-xla, summary: "floats: the result is another operand's value", dtypes: [floating], rule: nan-bound, triggers: [[nan(max)], [nan(x), negative(min)], [nan(x)]], call: {operands: {x: 'float16 [2.0]', min: 'float16 [1.0]', max: 'float16 [nan]'}}, actual: 'float16 [2.0]', answers: [operand, constant(-0.0), constant(0.0)]}
      - {id: 9094bd1255, op: clip_by_value, backend: tensorflow-raw-xla, summary: 'floats: the result is wrong, such as 1.0 for nan', dtypes: [floating], rule: nan-bound, triggers: [[nan(min), constant(min), length(2)]], call: {operands: {x: 'float32 [1.0, 1.0]', min: 'constant float32 [nan, nan]', max: 'float32 [2.0, 2.0]'}}, actual: 'float32 [1.0, 1.0]', answers: [operand, constant(-0.0), constant(0.0)]}
      - {id: e7b0288d33, op: clip_by_value, backend: tensorflow-xla, summary: "floats: the result is another operand's value", dtypes: [floating], rule: nan-bound, triggers: [[nan(max)], [nan(min)]], call: {operands: {x: 'float16 [2.0]', min: 'float16 [1.0]', max: 'float16 [nan]'}}, actual: 'float16 [2.0]', answers: [operand, constant(-0.0), constant(0.0)]}
      - {id: ce4c0442b9, op: maximum, backend: tensorflow-xla, summary: 'floats: the wrong elements equal x', dtypes: [floating], rule: nan, triggers: [[nan(y)]], call: {operands: {x: 'float16 [1.0]', y: 'float16 [nan]'}}, actual: 'float16 [1.0]', answers: [operand, constant(-0.0), constant(0.0)]}
      - {id: d2458748d3, op: maximum, backend: tensorflow-xla, summary: 'floats: the result is wrong, such as 1.0 for nan', dtypes: [floating], rule: nan, triggers: [[nan(x), scalar(x), length(2)], [nan(x), constant(x), length(2)]], call: {operands: {x: nan, y: 'float32 [1.0, 1.0]'}}, actual: 'float32 [1.0, 1.0]', answers: [operand]}
      - {id: c4f39e352c, op: minimum, backend: tensorflow-xla, summary: 'floats: the result is wrong, such as 1.0 for nan', dtypes: [floating], rule: nan, triggers: [[nan(x), scalar(x), length(2)], [nan(x), constant(x), length(2)]], call: {operands: {x: nan, y: 'float32 [1.0, 1.0]'}}, actual: 'float32 [1.0, 1.0]', answers: [operand]}
      - {id: ffa882ddee, op: minimum, backend: tensorflow-xla, summary: 'floats: the wrong elements equal x', dtypes: [floating], rule: nan, triggers: [[nan(y)]], call: {operands: {x: 'float16 [1.0]', y: 'float16 [nan]'}}, actual: 'float16 [1.0]', answers: [operand, constant(-0.0), constant(0.0)]}
      - {id: 400aa44f38, op: reduce_max, backend: tensorflow-xla, summary: 'floats: the result is wrong, such as -inf for nan', dtypes: [floating], rule: nan, triggers: [[nan(x), length(2)]], call: {operands: {x: 'float16 [nan, nan]'}, attributes: {axis: null, keepdims: false}}, actual: float16 -inf, answers: [operand, constant(-0.0), constant(-inf), constant(0.0)]}
      - {id: b7085569a7, op: reduce_min, backend: tensorflow-xla, summary: 'floats: the result is wrong, such as inf for nan', dtypes: [floating], rule: nan, triggers: [[nan(x), length(2)]], call: {operands: {x: 'float16 [nan, nan]'}, attributes: {axis: null, keepdims: false}}, actual: float16 inf, answers: [operand, constant(-0.0), constant(0.0), constant(inf)]}
      - {id: 5220e24050, op: relu6, backend: tensorflow-xla, summary: 'float32 and float64: the wrong elements are 0.0', dtypes: [float32, float64], rule: nan, triggers: [[nan(x), 'between(1, 1)']], call: {operands: {x: 'float32 [nan]'}}, actual: 'float32 [0.0]', answers: [constant(0.0)]}
  - reason: The docs of Round list the signed integers, and XLA compiles it for none (tensorflow/tensorflow#122048).
    id: 90d23a3d0c
    op: round
    backend: tensorflow-raw-xla
    kind: missing-kernel
    summary: 'integers: the plainest call is refused, though the dtype is claimed'
    dtypes: [signed]
    symptom: refused
    rule: claims
    call:
      operands:
        x: int8 [1]
    actual: "InvalidArgumentError: Operands to RoundToEven must be real-valued floating-point, but got S8\n\t\n\nPython Code Location:\n  File: ops.py:1278\n\t [[{{node Round}}]]\n\ttf2xla conversion failed while converting __inference_graph_5[_XlaMustCompile=true,config_proto=13561319589895757934,executor_type=11160318154034397263]. Run with TF_DUMP_GRAPH_PREFIX=dir and --vmodule=xla_compiler=2 to obtain a dump of the compiled functions. [Op:__inference_graph_5]"
    answers: [refused]
  - reason: XLA multiplies by the reciprocal of a constant or broadcast divisor, so the quotient is not the correctly rounded one that eager mode gives.
    op: divide
    backend: tensorflow-xla
    kind: value
    basis: sibling
    symptom: value
    rule: value
    shows:
      - {id: 21312fe84f, summary: '11 dtypes: the result is wrong, such as 16.666666666666664 for 16.666666666666668', dtypes: [integer, float16, float32, float64], triggers: [[large(x), scalar(y)], [large(x), constant(y)]], call: {operands: {x: 'int32 [100]', y: '6'}}, actual: 'float64 [16.666666666666664]', answers: [ulps(1), constant(inf)]}
      - {id: 7f123f44e2, summary: 'integers, float16, float32 and float64: the result is close, but not correctly rounded', dtypes: [integer, float16, float32, float64], triggers: [[single(y), length(2)], [broadcast(y)]], call: {operands: {x: 'int8 [26, 20]', y: int8 10}}, actual: 'float32 [2.6000001, 2.0]', answers: [any]}
      - {id: a649471362, summary: '11 dtypes: the result is wrong, such as 1.1666666666666665 for 1.1666666666666667', dtypes: [integer, float16, float32, float64], triggers: [[constant(y)], [scalar(y)]], call: {operands: {x: 'int32 [7]', y: 'constant int32 [6]'}}, actual: 'float64 [1.1666666666666665]', answers: [ulps(1)]}
      - {id: e317fe348a, summary: 'floats, int8 and uint8: the result is wrong, such as 0.0 for 1.78e-38', dtypes: [int8, uint8, floating], triggers: [[large(y), single(y), length(2)], [lowest(y), single(y), length(2)]], call: {operands: {x: 'bfloat16 [6.0, 6.0]', y: bfloat16 3.38e+38}}, actual: 'bfloat16 [0.0, 0.0]', answers: [constant(-0.0), constant(0.0), constant(nan)], passes: [{operands: {x: 'bfloat16 [6.0]', y: bfloat16 3.38e+38}}, {operands: {x: 'bfloat16 [6.0, 6.0]', y: bfloat16 8.5e+37}}]}
  - reason: An integer division by zero returns a number under XLA, where eager mode raises an error.
    backend: tensorflow-xla
    kind: error
    summary: 'integers: a call is accepted that the rule `division-by-zero` refuses'
    dtypes: [integer]
    symptom: accepted
    rule: division-by-zero
    triggers:
      - [rule(division-by-zero)]
    call:
      operands:
        x: int8 [1]
        y: int8 [0]
    answers: [accepted]
    shows:
      - {id: a79ed7beaa, op: floor_divide, actual: 'int8 [-1]'}
      - {id: 885eaf4e7e, op: remainder, actual: 'int8 [1]'}
  - reason: XLA multiplies by the reciprocal of a constant or broadcast divisor, so the floor can be another whole number than eager mode gives.
    op: floor_divide
    backend: tensorflow-xla
    kind: value
    basis: sibling
    symptom: value
    answers: [any]
    shows:
      - {id: 75e4bbfac0, summary: 'float32 and float64: the result is wrong, such as 5.6713724e+37 for 5.671372e+37', dtypes: [float16, float32, float64], rule: inexact-quotient, triggers: [['exactly(x, 3.4028232635611926e+38)', scalar(y)], ['exactly(x, 65472.0)', 'exactly(y, 5.0)', scalar(y)], ['exactly(x, 65472.0)', 'exactly(y, 5.0)', constant(y)], ['exactly(x, 1.7976931348623155e+308)', 'exactly(y, 9.0)', scalar(y)]], call: {operands: {x: 'float32 [3.4028233e+38]', y: '6.0'}}, actual: 'float32 [5.6713724e+37]'}
      - {id: ee8fb562a8, summary: 'float32 and float64: the result is wrong, such as 5.6713724e+37 for 5.671372e+37', dtypes: [float16, float32, float64], rule: inexact-quotient, triggers: [['exactly(x, 3.4028232635611926e+38)', single(y), length(2)], ['exactly(x, 255.0)', fraction(y), single(y), length(2)], ['interval(y, 4.56640625, 5.28515625)', large(x), single(y), length(2)], ['exactly(y, 0.02642822265625)', fraction(x), broadcast(y)], ['interval(y, -8.038240650876105e-08, -1.7952736532537905e-30)', broadcast(y)], ['interval(y, 10.999877926841648, 11.919656187399822)', large(x), broadcast(y)], ['exactly(y, 11.0)', large-negative(x), broadcast(y)]], call: {operands: {x: 'float32 [3.4028233e+38, 3.4028233e+38]', y: float32 6.0}}, actual: 'float32 [5.6713724e+37, 5.6713724e+37]'}
      - {id: 4c7e3c9be1, summary: 'floats: the result is wrong, such as -0.0 for -1.0', dtypes: [floating], rule: value, triggers: [[large(y), negative(x), single(y), length(2)], [lowest(y), single(y), length(2)], [fraction(y), fraction(x), 'equal(x, y)', single(y), length(2)], [large(x), single(y), length(2)], [fraction(y), negative(x), broadcast(y)], [large-negative(x), single(y), length(2)], [fraction(x), negative(y), single(y), length(2)], [lowest(y), broadcast(y)]], call: {operands: {x: 'float32 [-6.0, -6.0]', y: float32 3.4028233e+38}}, actual: 'float32 [-0.0, -0.0]'}
  - reason: From rank 7, an infinite result becomes the largest finite value. Lower ranks and eager mode keep it.
    backend: litert
    kind: value
    dtypes: [float32]
    symptom: value
    rule: value
    answers: [any]
    shows:
      - {id: 5d47e2aa1e, op: add, summary: 'float32: the result is wrong, such as -3.4028235e+38 for -inf', triggers: [[negative-infinity(y), rank(7)], [negative-infinity(x), rank(7)], [infinity(y), rank(7)], [infinity(x), rank(7)]], call: {operands: {x: 'float32 [[[[[[[6.0]]]]]]]', y: 'float32 [[[[[[[-inf]]]]]]]'}}, actual: 'float32 [[[[[[[-3.4028235e+38]]]]]]]'}
      - {id: ecc6a7a565, op: add, summary: 'float32: the result is wrong, such as -3.4028235e+38 for -inf', triggers: [[lowest(y), lowest(x), 'equal(x, y)', rank(7)], [large(y), large(x), 'equal(x, y)', rank(7)]], call: {operands: {x: 'float32 [[[[[[[-3.4028235e+38]]]]]]]', y: 'float32 [[[[[[[-3.4028235e+38]]]]]]]'}}, actual: 'float32 [[[[[[[-3.4028235e+38]]]]]]]'}
      - {id: 9bc024c0b3, op: divide, summary: 'float32: the result is wrong, such as -3.4028235e+38 for -inf', triggers: [[negative-infinity(x), rank(7)], [infinity(x), rank(7)]], call: {operands: {x: 'float32 [[[[[[[-inf]]]]]]]', y: 'float32 [[[[[[[1.0]]]]]]]'}}, actual: 'float32 [[[[[[[-3.4028235e+38]]]]]]]'}
      - {id: 9bc8ba2542, op: divide, summary: 'float32: the result is wrong, such as 3.4028235e+38 for inf', triggers: [[zero(y), rank(7)]], call: {operands: {x: 'float32 [[[[[[[1.0]]]]]]]', y: 'float32 [[[[[[[0.0]]]]]]]'}}, actual: 'float32 [[[[[[[3.4028235e+38]]]]]]]'}
      - {id: 9316ce9909, op: multiply, summary: 'float32: the result is wrong, such as 3.4028235e+38 for inf', triggers: [[large(y), rank(7)], [large-negative(y), large-negative(x), rank(7)], [lowest(x), rank(7)]], call: {operands: {x: 'float32 [[[[[[[6.0]]]]]]]', y: 'float32 [[[[[[[3.4028233e+38]]]]]]]'}}, actual: 'float32 [[[[[[[3.4028235e+38]]]]]]]', passes: [{operands: {x: 'float32 [[[[[[[6.0]]]]]]]', y: 'float32 [[[[[[[5.6713724e+37]]]]]]]'}}]}
      - {id: 696d9ed725, op: subtract, summary: 'float32: the result is wrong, such as -3.4028235e+38 for -inf', triggers: [[lowest(x), large(y), rank(7)], [lowest(y), large(x), rank(7)]], call: {operands: {x: 'float32 [[[[[[[-3.4028235e+38]]]]]]]', y: 'float32 [[[[[[[3.4028233e+38]]]]]]]'}}, actual: 'float32 [[[[[[[-3.4028235e+38]]]]]]]', passes: [{operands: {x: 'float32 [[[[[[[-3.4028235e+38]]]]]]]', y: 'float32 [[[[[[[1.0141204e+31]]]]]]]'}}]}
      - {id: b3d312c57e, op: subtract, summary: 'float32: the result is wrong, such as 3.4028235e+38 for inf', triggers: [[negative-infinity(y), rank(7)], [negative-infinity(x), rank(7)], [infinity(y), rank(7)], [infinity(x), rank(7)]], call: {operands: {x: 'float32 [[[[[[[6.0]]]]]]]', y: 'float32 [[[[[[[-inf]]]]]]]'}}, actual: 'float32 [[[[[[[3.4028235e+38]]]]]]]'}
      - {id: b83dd52f39, op: expm1, summary: 'float32: the wrong elements are 3.4028235e+38 in float32', triggers: [[large(x), rank(7)]], call: {operands: {x: 'float32 [[[[[[[127.0]]]]]]]'}}, actual: 'float32 [[[[[[[3.4028235e+38]]]]]]]', passes: [{operands: {x: 'float32 [[[[[[[88.722855]]]]]]]'}}]}
      - {id: 850cbdbe54, op: silu, summary: 'float32: the result is wrong, such as 3.4028235e+38 for inf', triggers: [[infinity(x), rank(7)]], call: {operands: {x: 'float32 [[[[[[[inf]]]]]]]'}}, actual: 'float32 [[[[[[[3.4028235e+38]]]]]]]'}
      - {id: 137c680c8d, op: gelu_tanh, summary: 'float32: the result is wrong, such as 3.4028235e+38 for inf', triggers: [[infinity(x), rank(7)]], call: {operands: {x: 'float32(4, 4, 3, 2, 4, 2, 3) [inf]'}}, actual: 'float32(4, 4, 3, 2, 4, 2, 3) [3.4028235e+38, 3.4028235e+38, 3.4028235e+38, 3.4028235e+38, 3.4028235e+38, 3.4028235e+38, 3.4028235e+38, 3.4028235e+38, ...], with 2304 wrong; [0, 0, 0, 0, 0, 0, 0] is 3.4028235e+38'}
  - reason: From rank 7, XNNPACK fails to prepare the reduction, and the call is refused. Eager mode runs it.
    backend: litert
    kind: shape
    summary: 'float32: the call is refused'
    basis: sibling
    dtypes: [float32]
    symptom: refused
    rule: claims
    triggers:
      - [attribute(axis=given), rank(7)]
    call:
      operands:
        x: float32 [[[[[[[1.0]]]]]]]
      attributes:
        axis: 0
        keepdims: false
    answers: [refused]
    shows:
      - {id: 2627e76a8c, op: reduce_max, actual: 'RuntimeError: failed to delegate STABLEHLO_CASE node #0Node number 1 (TfLiteXNNPackDelegate) failed to prepare.'}
      - {id: 0e90d02cd7, op: reduce_min, actual: 'RuntimeError: failed to delegate ADD node #0Node number 1 (TfLiteXNNPackDelegate) failed to prepare.'}
  - reason: The converter fails on an integer relu of rank 6 or more, which eager mode runs.
    id: dd9021e095
    op: relu
    backend: litert
    kind: shape
    summary: 'int32 and int64: the call is refused'
    basis: sibling
    dtypes: [int32, int64]
    symptom: refused
    rule: claims
    triggers:
      - [rank(6)]
    call:
      operands:
        x: int32 [[[[[[1]]]]]]
    actual: "ConverterError: Could not translate MLIR to FlatBuffer.polymorphic_function.py:1229:1: error: 'tf.Relu' op is neither a custom op nor a flex op\n        self._initialize(args, kwargs, add_initializers_to=initializers)\n^\npolymorphic_function.py:696:1: note: called from\n    self._concrete_variable_creation_fn = tracing_compilation.trace_function(\n^\n"
    answers: [refused]
  - reason: From rank 7, a negative fraction is rounded to 0.0. Lower ranks and eager mode give -0.0.
    id: 6244b6bc15
    op: round
    backend: litert
    kind: value
    summary: 'float32: the wrong elements are 0.0'
    dtypes: [float32]
    symptom: value
    rule: halfway
    triggers:
      - [fraction(x), rank(7)]
    call:
      operands:
        x: float32 [[[[[[[-0.5]]]]]]]
    actual: float32 [[[[[[[0.0]]]]]]]
    answers: [any]
  - reason: "XNNPACK's square root of a value near the largest finite one is too large by half."
    id: 315659d4a3
    op: sqrt
    backend: litert
    kind: value
    summary: 'float32: the result is wrong, such as 2.7670112e+19 for 1.8446743e+19'
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [large(x)]
    call:
      operands:
        x: float32 [3.4028233e+38]
    actual: float32 [2.7670112e+19]
    answers: [any]
    passes:
      - operands:
          x: float32 [10856431000000.0]
  - reason: "LiteRT's exp overflows from 88.38 on, though float32 holds the result up to 88.72, as eager mode shows."
    backend: litert
    kind: value
    dtypes: [float32]
    symptom: value
    rule: value
    actual: float32 [inf]
    answers: [constant(inf)]
    shows:
      - {id: 30a890ece1, op: exp, summary: 'float32: the result is wrong, such as inf for 3.2091676e+38 to 3.2092686e+38', triggers: [['interval(x, 88.37625885009766, 88.72282409667969)']], call: {operands: {x: 'float32 [88.66426]'}}, passes: [{operands: {x: 'float32 [88.37626]'}}, {operands: {x: 'float32 [88.722824]'}}]}
      - {id: facf5bc879, op: expm1, summary: 'float32: the result overflows early: it is infinite, and the true value is not', triggers: [[overflows]], call: {operands: {x: 'float32 [88.4]'}}}
  - reason: tf.matmul takes bfloat16 with float32, though its docs require one dtype and it refuses every other pair.
    op: matmul
    kind: promotion
    summary: 'bfloat16: a call is accepted that the rule `promotion` refuses'
    basis: sibling
    dtypes: [bfloat16]
    symptom: accepted
    rule: promotion
    triggers:
      - [mixed(float32), rule(promotion)]
    call:
      operands:
        x: bfloat16 [[1.0]]
        y: float32 [[2.0]]
    actual: float32 [[2.0]]
    answers: [accepted]
    shows:
      - {id: 96fb43590e, backend: tensorflow}
      - {id: 875d9f3a42, backend: tensorflow-xla}
  - reason: tf.pad refuses to mirror above rank 5, and to pad more than six axes. Its docs state no limit.
    id: 9d07d589a3
    op: pad
    backend: tensorflow
    kind: shape
    summary: 'every dtype: the call is refused'
    basis: sibling
    dtypes: [all]
    symptom: refused
    rule: claims
    triggers:
      - [attribute(mode=symmetric), rank(6)]
      - [attribute(mode=reflect), rank(6)]
      - [attribute(widths=given), rank(7)]
    call:
      operands:
        x: bool [[[[[[true]]]]]]
      attributes:
        widths: [[0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]]
        mode: "symmetric"
    actual: 'UnimplementedError: {{function_node __wrapped__MirrorPad_device_/job:localhost/replica:0/task:0/device:CPU:0}} inputs rank not in [0,5]: 6 [Op:MirrorPad] name: '
    answers: [refused]
  - reason: With oneDNN, tf.nn.softmax refuses a rank above 5. Its docs state no limit, and float16 and float64 have none.
    id: a38b845d7c
    op: softmax
    backend: tensorflow
    kind: shape
    summary: 'bfloat16 and float32: the call is refused'
    basis: sibling
    dtypes: [bfloat16, float32]
    symptom: refused
    rule: claims
    triggers:
      - [rank(6)]
    call:
      operands:
        x: bfloat16 [[[[[[1.0]]]]]]
      attributes:
        axis: -1
    actual: 'AbortedError: {{function_node __wrapped__Softmax_device_/job:localhost/replica:0/task:0/device:CPU:0}} Input dims must be <= 5 and >=1 [Op:Softmax] name: '
    answers: [refused]
  - reason: With oneDNN, softmax gives zero for results up to twice the least normal float, which flushing does not cover.
    id: 6c8e608aa4
    op: softmax
    backend: tensorflow
    kind: value
    summary: 'float32: the result is wrong, such as 0.0 for 1.281666e-38 to 1.2818525e-38'
    basis: sibling
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [large(x), fraction(x), length(2)]
    call:
      operands:
        x: float32 [127.0, 39.75]
      attributes:
        axis: -1
    actual: float32 [1.0, 0.0]
    answers: [constant(0.0)]
    passes:
      - operands:
          x: float32 [39.75]
        attributes:
          axis: -1
  - reason: With oneDNN, softmax gives zeros beside a NaN, though the sum that they are divided by is NaN. Without it, the whole row is NaN.
    id: 877cb5bffa
    op: softmax
    backend: tensorflow
    kind: value
    summary: 'bfloat16 and float32: the wrong elements are 0.0'
    dtypes: [bfloat16, float32]
    symptom: value
    rule: value
    triggers:
      - [nan(x), length(2)]
    call:
      operands:
        x: bfloat16 [1.0, nan]
      attributes:
        axis: -1
    actual: bfloat16 [0.0, -nan]
    answers: [constant(0.0)]
    passes:
      - operands:
          x: bfloat16 [nan]
        attributes:
          axis: -1
  - reason: With subnormal operands, atan2 flushes them in some steps and not in others. It gives NaN, pi / 4 for a zero angle, or the wrong sign.
    op: atan2
    kind: value
    basis: sibling
    symptom: value
    answers: [any]
    shows:
      - {id: 526d7bb2f8, backend: tensorflow, summary: 'float32 and float64: the result is wrong, such as 0.7853981 for 0.0', dtypes: [float32, float64], rule: exact-points, triggers: [['close(x, y)', body(8)], ['close(x, y)', body(4)]], call: {operands: {x: 'float32 [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]', y: 'float32 [1.1754942e-38, 1.1754942e-38, 1.1754942e-38, 1.1754942e-38, 1.1754942e-38, 1.1754942e-38, 1.1754942e-38, 1.1754942e-38]'}}, actual: 'float32 [0.7853981, 0.7853981, 0.7853981, 0.7853981, 0.7853981, 0.7853981, 0.7853981, 0.7853981]'}
      - {id: 2bf81e00a3, backend: tensorflow, summary: 'bfloat16 and float32: the result is wrong, such as nan for 0.777 to 0.797', dtypes: [bfloat16, float32], rule: value, triggers: [[subnormal(y), subnormal(x), 'equal(x, y)']], call: {operands: {x: 'bfloat16 [1.17e-38]', y: 'bfloat16 [1.17e-38]'}}, actual: 'bfloat16 [nan]'}
      - {id: 34f6924331, backend: tensorflow, summary: 'float32 and float64: the result is wrong, such as nan for 0.7853977 to 0.7853986', dtypes: [float32, float64], rule: value, triggers: [[subnormal(y), subnormal(x), 'equal(x, y)', tail(8)], [subnormal(x), negative(y), tail(4)]], call: {operands: {x: 'float32 [1.1754942e-38]', y: 'float32 [1.1754942e-38]'}}, actual: 'float32 [nan]'}
      - {id: 649b5624ad, backend: tensorflow-raw, summary: 'float32 and float64: the result is wrong, such as 0.7853981 for 0.0', dtypes: [float32, float64], rule: exact-points, triggers: [['close(x, y)', body(8)], ['close(x, y)', body(4)]], call: {operands: {x: 'float32 [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]', y: 'float32 [1.1754942e-38, 1.1754942e-38, 1.1754942e-38, 1.1754942e-38, 1.1754942e-38, 1.1754942e-38, 1.1754942e-38, 1.1754942e-38]'}}, actual: 'float32 [0.7853981, 0.7853981, 0.7853981, 0.7853981, 0.7853981, 0.7853981, 0.7853981, 0.7853981]'}
      - {id: 142637d39e, backend: tensorflow-raw, summary: 'bfloat16 and float32: the result is wrong, such as nan for 0.777 to 0.797', dtypes: [bfloat16, float32], rule: value, triggers: [[subnormal(y), subnormal(x), 'equal(x, y)']], call: {operands: {x: 'bfloat16 [1.17e-38]', y: 'bfloat16 [1.17e-38]'}}, actual: 'bfloat16 [nan]'}
      - {id: 993e9c8408, backend: tensorflow-raw, summary: 'float32 and float64: the result is wrong, such as nan for 0.7853977 to 0.7853986', dtypes: [float32, float64], rule: value, triggers: [[subnormal(y), subnormal(x), 'equal(x, y)', tail(8)], [subnormal(x), negative(y), tail(4)]], call: {operands: {x: 'float32 [1.1754942e-38]', y: 'float32 [1.1754942e-38]'}}, actual: 'float32 [nan]'}
      - {id: 9a1b5ba0ba, backend: tensorflow-xla, summary: 'bfloat16, float32 and float64: the result is wrong, such as nan for 0.777 to 0.797', dtypes: [bfloat16, float32, float64], rule: value, triggers: [[subnormal(y), subnormal(x), 'equal(x, y)'], [subnormal(x), negative(y)]], call: {operands: {x: 'bfloat16 [1.17e-38]', y: 'bfloat16 [1.17e-38]'}}, actual: 'bfloat16 [nan]'}
  - reason: "XNNPACK's sin and cos reduce their argument with too few digits. Large ones give results far outside [-1, 1]."
    backend: litert
    kind: value
    dtypes: [float32]
    symptom: value
    shows:
      - {id: e39f6953fa, op: cos, summary: 'float32: range reduction loses accuracy: the result is that of a nearby argument', rule: value, triggers: [[range-reduction]], call: {operands: {x: 'float32 [-600000000.0]'}}, actual: 'float32 [-168.22676]', answers: [any]}
      - {id: 5e231e78ff, op: sin, summary: 'float32: the result is wrong, such as 0.0 for -0.0', rule: exact-points, triggers: [[negative-zero(x)]], call: {operands: {x: 'float32 [-0.0]'}}, actual: 'float32 [0.0]', answers: [constant(0.0)]}
      - {id: 0b18481f7b, op: sin, summary: 'float32: range reduction loses accuracy: the result is that of a nearby argument', rule: value, triggers: [[range-reduction]], call: {operands: {x: 'float32 [-600000000.0]'}}, actual: 'float32 [-179.71959]', answers: [any]}
  - reason: In 16 bits, elu takes 1 from an exponential that is already rounded, as its docs write it.
    op: elu
    kind: value
    summary: 'float16 and bfloat16: accuracy is lost where the result is near zero, as by cancellation'
    basis: sibling
    dtypes: [float16, bfloat16]
    symptom: value
    rule: value
    triggers:
      - [near-zero]
    call:
      operands:
        x: float16 [-0.0002]
    actual: float16 [0.0]
    answers: [any]
    shows:
      - {id: dd5c117918, backend: tensorflow}
      - {id: 9e61b61810, backend: tensorflow-raw}
  - reason: In float64, erf is NaN from 1.3e154 on, where the square overflows, and at the infinities.
    op: erf
    kind: value
    dtypes: [float64]
    symptom: value
    actual: float64 [-nan]
    answers: [constant(nan)]
    shows:
      - {id: f8d83ebf6f, backend: tensorflow, summary: 'float64: the result is wrong, such as -nan for 1.0', rule: exact-points, triggers: [[infinity(x)], [negative-infinity(x)]], call: {operands: {x: 'float64 [inf]'}}}
      - {id: aecc5e07b5, backend: tensorflow, summary: 'float64: the result is NaN for large finite operands', rule: value, triggers: [[gives-nan]], call: {operands: {x: 'float64 [4e+181]'}}}
      - {id: f7b3589d10, backend: tensorflow-raw, summary: 'float64: the result is wrong, such as -nan for 1.0', rule: exact-points, triggers: [[infinity(x)], [negative-infinity(x)]], call: {operands: {x: 'float64 [inf]'}}}
      - {id: ab0e413a2b, backend: tensorflow-raw, summary: 'float64: the result is NaN for large finite operands', rule: value, triggers: [[gives-nan]], call: {operands: {x: 'float64 [4e+181]'}}}
  - reason: The converter writes expm1 as exp(x) - 1 and log1p as log(1 + x), which lose all accuracy near zero.
    backend: litert
    kind: value
    dtypes: [float32]
    symptom: value
    shows:
      - {id: 731ac180ff, op: expm1, summary: 'float32: the result is wrong, such as 0.0 for -0.0', rule: exact-points, triggers: [[negative-zero(x)]], call: {operands: {x: 'float32 [-0.0]'}}, actual: 'float32 [0.0]', answers: [constant(0.0)]}
      - {id: 26193da71c, op: expm1, summary: 'float32: accuracy is lost where the result is near zero, as by cancellation', rule: value, triggers: [[near-zero]], call: {operands: {x: 'float32 [7e-08]'}}, actual: 'float32 [1.1920929e-07]', answers: [any]}
      - {id: cfeb339eb0, op: log1p, summary: 'float32: the result is wrong, such as 0.0 for -0.0', rule: exact-points, triggers: [[negative-zero(x)]], call: {operands: {x: 'float32 [-0.0]'}}, actual: 'float32 [0.0]', answers: [any]}
      - {id: 3b21ba8f24, op: log1p, summary: 'float32: the result is inaccurate, by up to 2.1e+06 ulp', rule: value, triggers: [[off-by(2097152)]], call: {operands: {x: 'float32 [5e-07]'}}, actual: 'float32 [5.960462e-07]', answers: [any]}
      - {id: 7f057a8c6c, op: log1p, summary: 'float32: accuracy is lost where the result is near zero, as by cancellation', rule: value, triggers: [[near-zero]], call: {operands: {x: 'float32 [-2e-07]'}}, actual: 'float32 [-1.192093e-07]', answers: [any]}
  - reason: In float64, gelu is only as accurate as float32, as if its constants were rounded to that.
    kind: value
    summary: 'float64: the result is only as accurate as float32 would make it'
    dtypes: [float64]
    symptom: value
    rule: value
    triggers:
      - [float32-accuracy]
    call:
      operands:
        x: float64 [-4.0]
    answers: [any]
    shows:
      - {id: 8b0cdc09f4, op: gelu, backend: tensorflow, actual: 'float64 [-0.00012668500397899278]'}
      - {id: 985dadb565, op: gelu, backend: tensorflow-xla, actual: 'float64 [-0.00012668500397899283]'}
      - {id: 8acdc00e7b, op: gelu_tanh, backend: tensorflow, actual: 'float64 [-7.02459592845095e-05]'}
      - {id: d570fe3571, op: gelu_tanh, backend: tensorflow-xla, actual: 'float64 [-7.024595928473154e-05]'}
  - reason: In 16 bits, 1 + tanh is rounded to the dtype, so the negative tail is lost.
    op: gelu_tanh
    kind: value
    summary: 'float16 and bfloat16: accuracy is lost where the result is near zero, as by cancellation'
    basis: sibling
    dtypes: [float16, bfloat16]
    symptom: value
    rule: value
    triggers:
      - [near-zero]
    call:
      operands:
        x: float16 [-4.0]
    actual: float16 [-0.0]
    answers: [any]
    shows:
      - {id: 064e67f208, backend: tensorflow}
      - {id: f972fbf1d4, backend: tensorflow-xla}
  - reason: "XNNPACK's log gives about 88 for infinity and NaN. So softplus, which is made of it, stops rising at 88.38."
    backend: litert
    kind: value
    dtypes: [float32]
    symptom: value
    shows:
      - {id: 8d858615a9, op: log, summary: 'float32: the result is wrong, such as 88.37627 for inf', rule: exact-points, triggers: [[infinity(x)]], call: {operands: {x: 'float32 [inf]'}}, actual: 'float32 [88.37627]', answers: [any]}
      - {id: 2f38682367, op: log, summary: 'float32: the result is wrong, such as 88.78173 for nan', rule: value, triggers: [[nan(x)]], call: {operands: {x: 'float32 [nan]'}}, actual: 'float32 [88.78173]', answers: [any]}
      - {id: 1d4095f3ba, op: log1p, summary: 'float32: the result is wrong, such as 88.37627 for inf', rule: exact-points, triggers: [[infinity(x)]], call: {operands: {x: 'float32 [inf]'}}, actual: 'float32 [88.37627]', answers: [any]}
      - {id: 52e7f345ed, op: log1p, summary: 'float32: the result is wrong, such as 88.78173 for nan', rule: value, triggers: [[nan(x)]], call: {operands: {x: 'float32 [nan]'}}, actual: 'float32 [88.78173]', answers: [any]}
      - {id: 398447f6ac, op: softplus, summary: 'float32: the result is wrong, such as 88.78173 for nan', rule: value, triggers: [[nan(x)]], call: {operands: {x: 'float32 [nan]'}}, actual: 'float32 [88.78173]', answers: [any]}
      - {id: f7f143aa85, op: softplus, summary: 'float32: the wrong elements are 88.37627 in float32', rule: value, triggers: [[large(x)]], call: {operands: {x: 'float32 [127.0]'}}, actual: 'float32 [88.37627]', answers: [constant(88.37626647949219)], passes: [{operands: {x: 'float32 [88.37634]'}}]}
  - reason: "XNNPACK's log keeps only absolute accuracy near 1, and is far off for subnormals."
    op: log
    backend: litert
    kind: value
    basis: sibling
    dtypes: [float32]
    symptom: value
    rule: value
    answers: [any]
    shows:
      - {id: 6aecb6dd30, summary: 'float32: the result is inaccurate, by up to 1.0e+06 ulp', triggers: [[off-by(1048576)]], call: {operands: {x: 'float32 [0.9999929]'}}, actual: 'float32 [-7.0333726e-06]'}
      - {id: bc0755d2c7, summary: 'float32: accuracy is lost where the result is near zero, as by cancellation', triggers: [[near-zero]], call: {operands: {x: 'float32 [0.99999917]'}}, actual: 'float32 [-7.748606e-07]'}
  - reason: log and pow of a subnormal give neither its result nor that of zero.
    kind: value
    basis: sibling
    symptom: value
    rule: value
    shows:
      - {id: 2882c3e176, op: log, backend: tensorflow, summary: 'bfloat16 and float32: the result is wrong, such as -104.0 for -88.5 to -86.0', dtypes: [bfloat16, float32], triggers: [[subnormal(x), tail(8)]], call: {operands: {x: 'bfloat16 [1.17e-38]'}}, actual: 'bfloat16 [-104.0]', answers: [constant(-103.97207641601562), constant(-104.0)]}
      - {id: df5979337e, op: log, backend: tensorflow-raw, summary: 'bfloat16 and float32: the result is wrong, such as -104.0 for -88.5 to -86.0', dtypes: [bfloat16, float32], triggers: [[subnormal(x), tail(8)]], call: {operands: {x: 'bfloat16 [1.17e-38]'}}, actual: 'bfloat16 [-104.0]', answers: [constant(-103.97207641601562), constant(-104.0)]}
      - {id: e40d4c62be, op: log, backend: tensorflow-xla, summary: 'float32: the result is wrong, such as -103.97208 for -87.3366 to -87.33649', dtypes: [float32], triggers: [[subnormal(x), length(3)]], call: {operands: {x: 'float32 [1.1754942e-38, 1.1754942e-38, 1.1754942e-38]'}}, actual: 'float32 [-103.97208, -103.97208, -103.97208]', answers: [any], passes: [{operands: {x: 'float32 [1.1754942e-38, 1.1754942e-38]'}}]}
      - {id: cf07c9c7ba, op: pow, backend: tensorflow, summary: 'bfloat16, float32 and float64: the result is wrong, such as 2.65e-23 for 5.34e-20 to 2.16e-19', dtypes: [bfloat16, float32, float64], triggers: [[subnormal(x), fraction(y)]], call: {operands: {x: 'bfloat16 [1.17e-38]', y: 'bfloat16 [0.5]'}}, actual: 'bfloat16 [2.65e-23]', answers: [any]}
      - {id: 1a4fa23733, op: pow, backend: tensorflow-raw, summary: 'bfloat16, float32 and float64: the result is wrong, such as 2.65e-23 for 5.34e-20 to 2.16e-19', dtypes: [bfloat16, float32, float64], triggers: [[subnormal(x), fraction(y)]], call: {operands: {x: 'bfloat16 [1.17e-38]', y: 'bfloat16 [0.5]'}}, actual: 'bfloat16 [2.65e-23]', answers: [any]}
      - {id: 14b8a0a25e, op: pow, backend: tensorflow-xla, summary: 'bfloat16, float32 and float64: the result is wrong, such as 2.65e-23 for 5.34e-20 to 2.16e-19', dtypes: [bfloat16, float32, float64], triggers: [[subnormal(x), fraction(y)]], call: {operands: {x: 'bfloat16 [1.17e-38]', y: 'bfloat16 [0.5]'}}, actual: 'bfloat16 [2.65e-23]', answers: [any]}
  - reason: From rank 7, the converter fails on the steps that it makes of log1p and softplus.
    backend: litert
    kind: shape
    summary: 'float32: the call is refused'
    basis: sibling
    dtypes: [float32]
    symptom: refused
    rule: claims
    triggers:
      - [rank(7)]
    call:
      operands:
        x: float32 [[[[[[[1.0]]]]]]]
    answers: [refused]
    shows:
      - {id: 00313bc173, op: log1p, actual: "ConverterError: Could not translate MLIR to FlatBuffer.polymorphic_function.py:1229:1: error: 'tf.Log1p' op is neither a custom op nor a flex op\n        self._initialize(args, kwargs, add_initializers_to=initializers)\n^\npolymorphic_function.py:696:1: note: called from\n    self._concrete_variable_creation_fn = tracing_compilation.trace_function(\n^\neager"}
      - {id: 6a826f0387, op: softplus, actual: "ConverterError: Could not translate MLIR to FlatBuffer.polymorphic_function.py:1229:1: error: 'tf.Softplus' op is neither a custom op nor a flex op\n        self._initialize(args, kwargs, add_initializers_to=initializers)\n^\npolymorphic_function.py:696:1: note: called from\n    self._concrete_variable_creation_fn = tracing_compilation.trace_function(\n^\nea"}
  - reason: With a single or a constant exponent, a power that overflows becomes the largest finite value.
    op: pow
    backend: litert
    kind: value
    dtypes: [float32]
    symptom: value
    rule: value
    answers: [any]
    shows:
      - {id: 5a63ce637d, summary: 'float32: the result is wrong, such as 3.4028235e+38 for inf', triggers: [[large-negative(x), constant(y), length(2)], [large(x), constant(y), length(2)]], call: {operands: {x: 'float32 [-2147483648.0, -2147483648.0]', y: 'constant float32 [5.0, 5.0]'}}, actual: 'float32 [-3.4028235e+38, -3.4028235e+38]', passes: [{operands: {x: 'float32 [-2147483648.0]', y: 'constant float32 [5.0]'}}, {operands: {x: 'float32 [3.4028233e+38]', y: 'constant float32 [3.0]'}}]}
      - {id: a04e405202, summary: 'float32: the result is wrong, such as 3.4028235e+38 for inf', triggers: [[single(y)]], call: {operands: {x: 'float32 [20.0]', y: float32 38.0}}, actual: 'float32 [3.4028235e+38]'}
      - {id: d142a232c3, summary: 'float32: the wrong elements are 3.4028235e+38 in float32', triggers: [[large(x), single(y)]], call: {operands: {x: 'float32 [8388607.5]', y: float32 6.0}}, actual: 'float32 [3.4028235e+38]', passes: [{operands: {x: 'float32 [2642252.2]', y: float32 6.0}}]}
  - reason: The vector loop of pow overflows or underflows early for a base next to 1 or -1 and a huge exponent.
    op: pow
    kind: value
    symptom: value
    rule: value
    shows:
      - {id: 0a906bf773, backend: tensorflow, summary: 'float32 and float64: the result underflows early: it is zero, and the true value is not', dtypes: [float32, float64], triggers: [[underflows, body(8)], [underflows, body(4)]], call: {operands: {x: 'float32 [0.99999994, 0.99999994, 0.99999994, 0.99999994, 0.99999994, 0.99999994, 0.99999994, 0.99999994]', y: 'float32 [924215744.0, 924215744.0, 924215744.0, 924215744.0, 924215744.0, 924215744.0, 924215744.0, 924215744.0]'}}, actual: 'float32 [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]', answers: [constant(0.0)]}
      - {id: 5602ee1002, backend: tensorflow, summary: 'float32: the result overflows early: it is infinite, and the true value is not', dtypes: [float32], triggers: [[overflows, body(8)]], call: {operands: {x: 'float32 [-0.99999994, -0.99999994, -0.99999994, -0.99999994, -0.99999994, -0.99999994, -0.99999994, -0.99999994]', y: 'float32 [-993735104.0, -993735104.0, -993735104.0, -993735104.0, -993735104.0, -993735104.0, -993735104.0, -993735104.0]'}}, actual: 'float32 [inf, inf, inf, inf, inf, inf, inf, inf]', answers: [constant(inf)]}
      - {id: '1380872779', backend: tensorflow-raw, summary: 'float32 and float64: the result underflows early: it is zero, and the true value is not', dtypes: [float32, float64], triggers: [[underflows, body(8)], [underflows, body(4)]], call: {operands: {x: 'float32 [0.99999994, 0.99999994, 0.99999994, 0.99999994, 0.99999994, 0.99999994, 0.99999994, 0.99999994]', y: 'float32 [924215744.0, 924215744.0, 924215744.0, 924215744.0, 924215744.0, 924215744.0, 924215744.0, 924215744.0]'}}, actual: 'float32 [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]', answers: [constant(0.0)]}
      - {id: 34071af012, backend: tensorflow-raw, summary: 'float32: the result overflows early: it is infinite, and the true value is not', dtypes: [float32], triggers: [[overflows, body(8)]], call: {operands: {x: 'float32 [-0.99999994, -0.99999994, -0.99999994, -0.99999994, -0.99999994, -0.99999994, -0.99999994, -0.99999994]', y: 'float32 [-993735104.0, -993735104.0, -993735104.0, -993735104.0, -993735104.0, -993735104.0, -993735104.0, -993735104.0]'}}, actual: 'float32 [inf, inf, inf, inf, inf, inf, inf, inf]', answers: [constant(inf)]}
  - reason: "XNNPACK's rsqrt gives NaN for zero, and is too large by half near the largest finite value."
    op: rsqrt
    backend: litert
    kind: value
    dtypes: [float32]
    symptom: value
    shows:
      - {id: 063d3a685a, summary: 'float32: the result is wrong, such as -nan for inf', rule: exact-points, triggers: [[zero(x)]], call: {operands: {x: 'float32 [0.0]'}}, actual: 'float32 [-nan]', answers: [constant(nan)]}
      - {id: 30971145ec, summary: 'float32: the result is wrong, such as 8.131516e-20 for 5.421006e-20 to 5.421016e-20', rule: value, triggers: [[large(x)]], call: {operands: {x: 'float32 [3.4028233e+38]'}}, actual: 'float32 [8.131516e-20]', answers: [any], passes: [{operands: {x: 'float32 [8.5070587e+37]'}}]}
  - reason: Under XLA, the exponential in float16 sigmoid and silu overflows below -11.09, so the result is zero.
    backend: tensorflow-xla
    kind: value
    dtypes: [float16]
    symptom: value
    rule: value
    shows:
      - {id: dbc0276e1d, op: sigmoid, summary: 'float16: the result equals flushing them to zero', triggers: [['option(subnormals, may-flush)']], call: {operands: {x: 'float16 [-11.84]'}}, actual: 'float16 [0.0]', answers: [model]}
      - {id: 04cac52099, op: silu, summary: 'float16: the result underflows early: it is zero, and the true value is not', triggers: [[underflows]], call: {operands: {x: 'float16 [-13.0]'}}, actual: 'float16 [-0.0]', answers: [constant(-0.0)]}
  - reason: In float64, the vector loop of tanh is just over 8 ulp off at a few values.
    op: tanh
    kind: value
    summary: 'float64: the result is inaccurate, by up to 9 ulp'
    basis: sibling
    dtypes: [float64]
    symptom: value
    rule: value
    triggers:
      - [off-by(32), body(4)]
    call:
      operands:
        x: float64 [13.838752892732193, 13.838752892732193, 13.838752892732193, 13.838752892732193]
    actual: float64 [0.9999999999980917, 0.9999999999980917, 0.9999999999980917, 0.9999999999980917]
    answers: [any]
    shows:
      - {id: e25093895e, backend: tensorflow}
      - {id: 7753b5b09f, backend: tensorflow-raw}
  - reason: Under XLA, asin gives zero for operands up to twice the least normal float.
    id: a591d6ddfa
    op: asin
    backend: tensorflow-xla
    kind: value
    summary: 'bfloat16, float32 and float64: the result is wrong, such as -0.0 for -1.34e-38 to -1.29e-38'
    basis: sibling
    dtypes: [bfloat16, float32, float64]
    symptom: value
    rule: value
    triggers:
      - ['some(x, 1.1754943508222875e-38, 2.350988701644575e-38)']
      - ['some(x, 2.2250738585072014e-308, 4.450147717014403e-308)']
    call:
      operands:
        x: bfloat16 [-1.31e-38]
    actual: bfloat16 [-0.0]
    answers: [constant(-0.0), constant(0.0)]
  - reason: From rank 7, the converter fails on gelu.
    id: 3159f7a461
    op: gelu
    backend: litert
    kind: shape
    summary: 'float32: the call is refused'
    basis: sibling
    dtypes: [float32]
    symptom: refused
    rule: claims
    triggers:
      - [rank(7)]
    call:
      operands:
        x: float32(4, 4, 3, 2, 4, 2, 3) zlib:eJztwwEJAAAIA7A389GMbg5hgyU7Sauqqqqqqqqqqv57fyiAfA==
    actual: "ConverterError: Could not translate MLIR to FlatBuffer.polymorphic_function.py:1229:1: error: 'tf.Erfc' op is neither a custom op nor a flex op\n        self._initialize(args, kwargs, add_initializers_to=initializers)\n^\npolymorphic_function.py:696:1: note: called from\n    self._concrete_variable_creation_fn = tracing_compilation.trace_function(\n^\n"
    answers: [refused]
  - reason: Max pooling starts from the lowest finite float, which neither NaN nor -inf replaces.
    op: max_pool2d
    backend: tensorflow
    kind: value
    summary: 'every dtype: the wrong elements are -65504.0 in float16'
    dtypes: [floating]
    symptom: value
    actual: float16 [[[[-65504.0]]]]
    answers: [any]
    shows:
      - {id: 93abd70b3e, rule: nan, triggers: [[nan(x)]], call: {operands: {x: 'float16 [[[[nan]]]]'}, attributes: {window: [1, 1], stride: [1, 1], padding: [0, 0]}}}
      - {id: 174b4e3b39, rule: value, triggers: [[negative-infinity(x)]], call: {operands: {x: 'float16 [[[[-inf]]]]'}, attributes: {window: [1, 1], stride: [1, 1], padding: [0, 0]}}}
  - reason: The count of elements is converted to float16, and is infinite from 65,520.
    backend: tensorflow
    kind: value
    dtypes: [float16]
    symptom: value
    rule: value
    shows:
      - {id: 011b53bd74, op: reduce_mean, summary: 'float16: the result is wrong, such as -nan for 4.554e-05 to 99.25', triggers: [[length(65520)]], call: {operands: {x: 'float16(65520) zlib:eJztwkERAAAMAiCD+bJ/qAUZB2kGAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA/HAAUv+q'}, attributes: {axis: null, keepdims: false}}, actual: float16 -nan, answers: [constant(0.0), constant(nan)], passes: [{operands: {x: 'float16(65519) [3.0]'}, attributes: {axis: null, keepdims: false}}]}
      - {id: 747dd220e2, op: variance, summary: 'float16: the result is wrong, such as 0.0 for 5e-07 to 3.842', triggers: [[zero(x), length(65520)]], call: {operands: {x: 'float16(65520) zlib:eJzt3cEKABEQAND5Pl81n2631sXFQe0U7zlI0kwixUG2/Eq8Rj3M7dmqf2V3/KYnemn8alk8/9S6ff3Dzex/ALiQ8x8AAACO5/4fAAAAAAAAAA7g/R8AAAAAAAAAAAAAAAAAAADK+f8dAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACKyRavOAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgD90wToR9w=='}, attributes: {axis: null, keepdims: false, correction: 0}}, actual: float16 0.0, answers: [constant(0.0)], passes: [{operands: {x: 'float16(65519) zlib:eJzt3cEKABEQAND5Pl81n253y8XFQe0U7zlI0kwixUG2/Eq8Rj3M7dmqf2V3/KYnemn8alk8/9S6ff3Dzex/ALiQ8x8AAACO5/4fAAAAAAAAAA7g/R8AAAAAAAAAAAAAAAAAAADK+f8dAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACKyRavOAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgD90wxYRLQ=='}, attributes: {axis: null, keepdims: false, correction: 0}}]}
  - reason: The sum of a row is kept in float16 and overflows, so every result is zero.
    op: softmax
    kind: value
    dtypes: [float16]
    symptom: value
    rule: value
    answers: [constant(0.0)]
    shows:
      - {id: 6fb34cbbca, backend: tensorflow, summary: 'float16: the result is wrong, such as 0.0 for 4e-07 to 1.02', triggers: [[length(65510)]], call: {operands: {x: 'float16(65510) zlib:eJztwjENAAAMA6AK61X/ouZjIZBmAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwD8HH6b9Fg=='}, attributes: {axis: -1}}, actual: 'float16(65510) [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, ...], with 65509 wrong; [1] is 0.0', passes: [{operands: {x: 'float16(65509) [3.0]'}, attributes: {axis: -1}}]}
      - {id: 203f142cd9, backend: tensorflow-xla, summary: 'float16: the result is wrong, such as 0.0 for 4e-07 to 1.012', triggers: [[length(65520)]], call: {operands: {x: 'float16(65520) [1.0]'}, attributes: {axis: -1}}, actual: 'float16(65520) [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, ...], with 65520 wrong; [0] is 0.0', passes: [{operands: {x: 'float16(65519) [1.0]'}, attributes: {axis: -1}}]}
  - reason: "Without oneDNN's bfloat16 kernels, tf.matmul cuts its float32 sums to bfloat16, and does not round them."
    id: 1c41939fd9
    op: matmul
    backend: tensorflow
    kind: value
    summary: 'bfloat16: the result is close, but not rounded to nearest, by up to 1 ulp'
    basis: sibling
    dtypes: [bfloat16]
    symptom: value
    rule: value
    triggers:
      - [inexact]
    call:
      operands:
        x: bfloat16 [[2.0, 2.0, 2.0]]
        y: bfloat16 [[1.01], [1.01], [1.01]]
    actual: bfloat16 [[6.03]]
    answers: [ulps(1)]
  - reason: In a grouped float64 convolution, XLA lets a NaN or an infinity reach the other groups.
    id: f4f418ce39
    op: conv2d
    backend: tensorflow-xla
    kind: value
    summary: 'float64: the result is wrong, such as -nan for -inf'
    dtypes: [float64]
    symptom: value
    rule: value
    triggers:
      - [negative-infinity(x), attribute(groups=given)]
      - [nan(x), attribute(groups=given)]
      - [infinity(x), attribute(groups=given)]
    call:
      operands:
        x: float64 [[[[-inf]], [[-inf]]]]
        weight: float64 [[[[1.0]]], [[[1.0]]]]
      attributes:
        stride: [1, 1]
        padding: [0, 0]
        dilation: [1, 1]
        groups: 2
    actual: float64 [[[[-nan]], [[-nan]]]]
    answers: [constant(nan)]
  - reason: XLA has no cumsum for unsigned or narrow integers, though eager mode has.
    id: c3c005a00a
    op: cumulative_sum
    backend: tensorflow-xla
    kind: missing-kernel
    summary: 'unsigned integers, int8 and int16: the plainest call is refused, though the dtype is claimed'
    basis: sibling
    dtypes: [int8, int16, unsigned]
    symptom: refused
    rule: claims
    call:
      operands:
        x: int8 [1]
      attributes:
        axis: -1
    actual: "InvalidArgumentError: Detected unsupported operations when trying to compile graph __inference_graph_6[_XlaMustCompile=true,config_proto=13561319589895757934,executor_type=11160318154034397263] on XLA_CPU_JIT: Cumsum (No registered 'Cumsum' OpKernel for XLA_CPU_JIT devices compatible with node {{node Cumsum}}\n\t (OpKernel was found, but attributes didn't match) Requested Attributes: T=DT_INT8, Tidx=DT_INT32, exclusive=false, reverse=false){{node Cumsum}}\nThe op is created at: \nFile \"conformance/workers/runtime/launcher.py\", line 206, in <module>\nFile \"conformance/workers/runtime/launcher.py\", l"
    answers: [refused]
  - reason: XLA refuses a pool with explicit padding, which eager mode takes.
    id: 279a7d97a4
    op: max_pool2d
    backend: tensorflow-xla
    kind: error
    summary: 'every dtype: the call is refused'
    basis: sibling
    dtypes: [floating]
    symptom: refused
    rule: claims
    triggers:
      - [attribute(window=given), attribute(padding=given)]
    call:
      operands:
        x: float16 [[[[1.0]]]]
      attributes:
        window: [1, 2]
        stride: [1, 1]
        padding: [0, 1]
    actual: "UnimplementedError: XLA does not support pooling ops with explicit padding.\n\t [[{{node MaxPool2d}}]]\n\ttf2xla conversion failed while converting __inference_graph_9[_XlaMustCompile=true,config_proto=13561319589895757934,executor_type=11160318154034397263]. Run with TF_DUMP_GRAPH_PREFIX=dir and --vmodule=xla_compiler=2 to obtain a dump of the compiled functions. [Op:__inference_graph_9]"
    answers: [refused]
  - reason: "XLA's max pooling skips a NaN, and gives -inf where there is nothing else."
    op: max_pool2d
    backend: tensorflow-xla
    kind: value
    symptom: value
    rule: nan
    answers: [any]
    shows:
      - {id: 0b7019267d, summary: 'every dtype: the result is wrong, such as -inf for nan', dtypes: [floating], triggers: [[nan(x), attribute(window=given)]], call: {operands: {x: 'float16 [[[[nan, nan]]]]'}, attributes: {window: [1, 2], stride: [1, 1], padding: [0, 0]}}, actual: 'float16 [[[[-inf]]]]'}
      - {id: 56cd78db26, summary: 'bfloat16: the wrong elements are -inf in bfloat16', dtypes: [bfloat16], triggers: [[nan(x)]], call: {operands: {x: 'bfloat16 [[[[nan]]]]'}, attributes: {window: [1, 1], stride: [1, 1], padding: [0, 0]}}, actual: 'bfloat16 [[[[-inf]]]]'}
      - {id: d5e65fcdb3, summary: 'every dtype: the wrong elements are -inf in float32', dtypes: [floating], triggers: [[nan(x), attribute(stride=given)]], call: {operands: {x: 'float32 [[[[nan]]]]'}, attributes: {window: [1, 1], stride: [1, 2], padding: [0, 0]}}, actual: 'float32 [[[[-inf]]]]'}
  - reason: The rank of a NaN depends on where it stands, and one can hide the greatest element.
    backend: tensorflow
    kind: value
    basis: sibling
    dtypes: [floating]
    symptom: value
    rule: nan-rank
    answers: [any]
    shows:
      - {id: b70f236f7f, op: argsort, summary: 'floats: the result is wrong, such as 0 for 1', triggers: [[nan(x), rank(2)], [nan(x), length(3)]], call: {operands: {x: 'float16 [[1.0, nan], [nan, 1.0]]'}, attributes: {axis: -1, descending: false}}, actual: 'int64 [[0, 1], [0, 1]]'}
      - {id: 5e2b023990, op: sort, summary: 'floats: the result is wrong, such as nan for 1.0', triggers: [[nan(x), rank(2)], [nan(x), length(3)]], call: {operands: {x: 'float16 [[1.0, nan], [nan, 1.0]]'}, attributes: {axis: -1, descending: false}}, actual: 'float16 [[1.0, nan], [nan, 1.0]]'}
      - {id: 5b3275e92c, op: top_k, summary: 'floats: the result is wrong, such as 1.0 for nan', triggers: [[nan(x), result(values), attribute(k=given), rank(2)], [nan(x), result(values), length(3)]], call: {operands: {x: 'float16 [[nan, 1.0], [1.0, nan]]'}, attributes: {axis: -1, k: 2}, outputs: [values]}, actual: 'float16 [[nan, 1.0], [1.0, nan]]'}
  - reason: The CPU kernel does not broadcast across more than five axes that cannot be merged.
    id: 7eb96b761e
    op: broadcast_to
    backend: tensorflow
    kind: shape
    summary: 'every dtype: the call is refused'
    basis: sibling
    dtypes: [real]
    symptom: refused
    rule: claims
    triggers:
      - [attribute(shape=given), rank(6)]
    call:
      operands:
        x: int8 [[[[[[1], [3]]], [[[3], [3]]]]], [[[[[3], [3]]], [[[3], [3]]]]]]
      attributes:
        shape: [2, 2, 2, 2, 2, 2]
    actual: 'UnimplementedError: {{function_node __wrapped__BroadcastTo_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,1,2,1,2,1] and [2,2,2,2,2,2] is not supported yet. [Op:BroadcastTo] name: '
    answers: [refused]
  - reason: 0.5 is added before the floor is taken, so the float just below 0.5 rounds up.
    id: 3b7c1132da
    op: quantize
    backend: tensorflow
    kind: value
    summary: 'float32: the result is wrong, such as 3 for 2'
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - ['some(x, 0.0, inf)', 'exactly(scale, 1.0)', attribute(dtype=int8)]
      - ['interval(scale, 1.1754942106924411e-38, 1.0000001192092896)', large-negative(x), negative(zero_point), attribute(dtype=int8)]
      - ['interval(scale, 1.1754942106924411e-38, 1.3969839507410597e-08)', attribute(dtype=int8)]
      - ['some(x, 0.0, inf)', 'exactly(scale, 2.0)', attribute(dtype=int8)]
      - ['some(x, 0.0, inf)', fraction(scale), attribute(dtype=int8)]
      - ['some(x, 0.0, inf)', 'exactly(scale, 12.0)', attribute(dtype=int8)]
      - ['some(x, 0.0, inf)', 'exactly(scale, 4.0)', attribute(dtype=int8)]
      - ['some(x, 0.0, inf)', 'exactly(scale, 24.0)', attribute(dtype=int8)]
    call:
      operands:
        x: float32 [0.49999997]
        scale: float32 [1.0]
        zero_point: int32 [2]
      attributes:
        dtype: "int8"
    actual: int8 [3]
    answers: [any]
  - reason: A quotient beyond int32 overflows, and saturates at the wrong end.
    id: 9c240f8401
    op: quantize
    backend: tensorflow
    kind: value
    summary: 'float32: the result is wrong, such as -128 for 127'
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [large(x), attribute(dtype=int8)]
      - [large-negative(x), negative(zero_point), attribute(dtype=int8)]
    call:
      operands:
        x: float32 [4294967296.0]
        scale: float32 [2.0]
        zero_point: int32 [1]
      attributes:
        dtype: "int8"
    actual: int8 [-128]
    answers: [any]
    passes:
      - operands:
          x: float32 [4294967040.0]
          scale: float32 [2.0]
          zero_point: int32 [1]
        attributes:
          dtype: "int8"
  - reason: A shift of int64 is cut to 32 bits.
    id: 63d5ef8350
    op: roll
    backend: tensorflow
    kind: value
    summary: 'every dtype: it reads x[i + 3] for x[i]'
    dtypes: [real]
    symptom: value
    rule: value
    triggers:
      - [attribute(shift=negative), length(3)]
    call:
      operands:
        x: int8 [1, 3, 3]
      attributes:
        axis: -1
        shift: -4294967297
    actual: int8 [3, 3, 1]
    answers: [any]
    passes:
      - operands:
          x: int8 [3, 3]
        attributes:
          axis: -1
          shift: -4294967297
  - reason: Tile has no CPU kernel for uint16, though it has one for every other integer.
    id: 4e477df28d
    op: tile
    backend: tensorflow
    kind: error
    summary: 'uint16: the call is refused'
    basis: sibling
    dtypes: [uint16]
    symptom: refused
    rule: claims
    triggers:
      - [attribute(repeats=given)]
    call:
      operands:
        x: uint16 [1]
      attributes:
        repeats: [2]
    actual: 'UnimplementedError: {{function_node __wrapped__Tile_device_/job:localhost/replica:0/task:0/device:CPU:0}} TileOp : The input data type is not supported, DataType : uint16, Dimension : 1 [Op:Tile] name: '
    answers: [refused]
  - reason: XLA has no TopKV2 for uint16, which eager mode has.
    backend: tensorflow-xla
    kind: missing-kernel
    summary: 'uint16: the plainest call is refused, though the dtype is claimed'
    basis: sibling
    dtypes: [uint16]
    symptom: refused
    rule: claims
    answers: [refused]
    shows:
      - {id: 87db1999c7, op: argsort, call: {operands: {x: 'uint16 [1]'}, attributes: {axis: -1, descending: false}}, actual: "InvalidArgumentError: Detected unsupported operations when trying to compile graph __inference_graph_15[_XlaMustCompile=true,config_proto=13561319589895757934,executor_type=11160318154034397263] on XLA_CPU_JIT: TopKV2 (No registered 'TopKV2' OpKernel for XLA_CPU_JIT devices compatible with node {{node argsort/TopKV2}}\n\t (OpKernel was found, but attributes didn't match) Requested Attributes: T=DT_UINT16, Tk=DT_INT32, index_type=DT_INT32, sorted=true){{node argsort/TopKV2}}\nThe op is created at: \nFile \"launcher.py\", line 206, in <module>\nFile \"co"}
      - {id: fbb132b629, op: sort, call: {operands: {x: 'uint16 [1]'}, attributes: {axis: -1, descending: false}}, actual: "InvalidArgumentError: Detected unsupported operations when trying to compile graph __inference_graph_17[_XlaMustCompile=true,config_proto=13561319589895757934,executor_type=11160318154034397263] on XLA_CPU_JIT: TopKV2 (No registered 'TopKV2' OpKernel for XLA_CPU_JIT devices compatible with node {{node sort/TopKV2}}\n\t (OpKernel was found, but attributes didn't match) Requested Attributes: T=DT_UINT16, Tk=DT_INT32, index_type=DT_INT32, sorted=true){{node sort/TopKV2}}\nThe op is created at: \nFile \"launcher.py\", line 206, in <module>\nFile \"conforma"}
      - {id: 7fd445d591, op: top_k, call: {operands: {x: 'uint16 [1]'}, attributes: {k: 1, axis: -1}, outputs: [values]}, actual: "InvalidArgumentError: Detected unsupported operations when trying to compile graph __inference_graph_8[_XlaMustCompile=true,config_proto=13561319589895757934,executor_type=11160318154034397263] on XLA_CPU_JIT: TopKV2 (No registered 'TopKV2' OpKernel for XLA_CPU_JIT devices compatible with node {{node TopKV2}}\n\t (OpKernel was found, but attributes didn't match) Requested Attributes: T=DT_UINT16, Tk=DT_INT32, index_type=DT_INT32, sorted=true){{node TopKV2}}\nThe op is created at: \nFile \"launcher.py\", line 206, in <module>\nFile \"workers"}
  - reason: 'XLA does not check indices: it clamps one that it reads, and drops an update. Eager mode refuses.'
    backend: tensorflow-xla
    kind: error
    basis: sibling
    dtypes: [real]
    symptom: accepted
    answers: [accepted]
    shows:
      - {id: 530ffcce31, op: scatter_add, summary: 'every dtype: a call is accepted that the rule `invalid-indices` refuses', rule: invalid-indices, triggers: [[rule(invalid-indices)]], call: {operands: {x: 'int32 [1]', indices: 'int64 [2]', updates: 'int32 [3]'}, attributes: {axis: -1}}, actual: 'int32 [1]'}
      - {id: 2c9d561a74, op: scatter_add, summary: 'every dtype: a call is accepted that the rule `negative-index` refuses', rule: negative-index, triggers: [[rule(negative-index)]], call: {operands: {x: 'int32 [1]', indices: 'int64 [-1]', updates: 'int32 [10]'}, attributes: {axis: -1}}, actual: 'int32 [1]'}
      - {id: f49ebdf396, op: take, summary: 'every dtype: a call is accepted that the rule `invalid-indices` refuses', rule: invalid-indices, triggers: [[rule(invalid-indices)]], call: {operands: {x: 'int32 [1]', indices: 'int64 [2]'}, attributes: {axis: -1}}, actual: 'int32 [1]'}
      - {id: 66a5f4f886, op: take, summary: 'every dtype: a call is accepted that the rule `negative-index` refuses', rule: negative-index, triggers: [[rule(negative-index)]], call: {operands: {x: 'int32 [28]', indices: 'int64 [-1]'}, attributes: {axis: -1}}, actual: 'int32 [28]'}
      - {id: c288f1723a, op: take_along_axis, summary: 'every dtype: a call is accepted that the rule `invalid-indices` refuses', rule: invalid-indices, triggers: [[rule(invalid-indices)]], call: {operands: {x: 'int32 [1]', indices: 'int64 [2]'}, attributes: {axis: -1}}, actual: 'int32 [1]'}
      - {id: 9a97edd11f, op: take_along_axis, summary: 'every dtype: a call is accepted that the rule `negative-index` refuses', rule: negative-index, triggers: [[rule(negative-index)]], call: {operands: {x: 'int32 [15]', indices: 'int64 [-1]'}, attributes: {axis: -1}}, actual: 'int32 [15]'}
  - reason: The interpreter cannot hand over an empty tensor, as an input or as a result.
    backend: litert
    kind: shape
    symptom: refused
    rule: claims
    actual: 'ValueError: Invalid tensor size.'
    answers: [refused]
    shows:
      - {id: 5496cd0552, op: argsort, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty]], call: {operands: {x: 'int32(0) []'}, attributes: {axis: -1, descending: false}}}
      - {id: f151e2bf34, op: concat, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty]], call: {operands: {x: 'int32(0, 1) []', y: 'int32(0, 1) []'}, attributes: {axis: -1}}}
      - {id: bfe3a01334, op: flip, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty]], call: {operands: {x: 'int32(0) []'}, attributes: {axis: -1}}}
      - {id: 7c5b24b6fb, op: reshape, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty]], call: {operands: {x: 'int32(1, 0) []'}, attributes: {shape: [0]}}}
      - {id: 9c59660971, op: resize, summary: 'float32: the call is refused', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0, 1, 1, 1) []'}, attributes: {size: [2, 2], scale: null, mode: "nearest"}}}
      - {id: 2ccc5ad2b0, op: sort, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty]], call: {operands: {x: 'int32(0) []'}, attributes: {axis: -1, descending: false}}}
      - {id: 92288de386, op: take, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty, attribute(axis=given)]], call: {operands: {x: 'int32(1, 0) []', indices: 'int64 [0]'}, attributes: {axis: 0}}}
      - {id: c180ccb4dd, op: take_along_axis, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty, attribute(axis=given)]], call: {operands: {x: 'int32(1, 0) []', indices: 'int64(1, 0) []'}, attributes: {axis: 0}}}
      - {id: 6f1ed780ee, op: transpose, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty, attribute(axes=given)]], call: {operands: {x: 'int32(1, 0) []'}, attributes: {axes: [1, 0]}}}
      - {id: e52eeacaa2, op: tril, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty]], call: {operands: {x: 'int32(0, 1, 1) []'}, attributes: {k: 0}}}
      - {id: 8ab17a0973, op: broadcast_to, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty-result]], call: {operands: {x: 'int32 [1]'}, attributes: {shape: [0]}}}
      - {id: 231aa9546d, op: slice, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty-result]], call: {operands: {x: 'float32 [1.0]'}, attributes: {axis: -1, start: 0, stop: 1, step: -1}}}
      - {id: aebca9fe45, op: tile, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty-result]], call: {operands: {x: 'float32 [1.0]'}, attributes: {repeats: [0]}}}
      - {id: b779a7a859, op: top_k, summary: 'int32, int64 and float32: the call is refused', dtypes: [int32, int64, float32], triggers: [[empty-result]], call: {operands: {x: 'int32 [1]'}, attributes: {axis: -1, k: 0}, outputs: [values]}}
      - {id: 8fabacb41a, op: matmul, summary: 'float32: the call is refused', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0, 1) []', y: 'float32 [[2.0]]'}}}
  - reason: A sort turns -0.0 into 0.0.
    id: a1a07bef8d
    op: sort
    backend: litert
    kind: value
    summary: 'float32: the wrong elements are 0.0'
    dtypes: [float32]
    symptom: value
    rule: tied-zeros
    triggers:
      - [negative-zero(x)]
    call:
      operands:
        x: float32 [-0.0]
      attributes:
        axis: -1
        descending: false
    actual: float32 [0.0]
    answers: [constant(0.0)]
  - reason: The converter takes a slice of six axes at most.
    id: 1a9358dfe6
    op: slice
    backend: litert
    kind: shape
    summary: 'int32, int64 and float32: the call is refused'
    basis: sibling
    dtypes: [int32, int64, float32]
    symptom: refused
    rule: claims
    triggers:
      - [rank(7)]
    call:
      operands:
        x: int64 [[[[[[[1]]]]]]]
      attributes:
        axis: -1
        start: 0
        stop: 1
        step: 1
    actual: "ConverterError: Could not translate MLIR to FlatBuffer.polymorphic_function.py:696:1: error: 'tf.StridedSlice' op is neither a custom op nor a flex op\n    self._concrete_variable_creation_fn = tracing_compilation.trace_function(\n^\ntracing_compilation.py:178:1: note: called from\n    concrete_function = _maybe_define_function(\n^\npolymorphic_functio"
    answers: [refused]
  - reason: Only floats can be cast to float8.
    id: cec9953213
    op: cast
    backend: tensorflow
    kind: missing-kernel
    summary: 'integers and bool: the plainest call is refused, though the dtype is claimed'
    basis: sibling
    dtypes: [bool, integer]
    symptom: refused
    rule: claims
    triggers:
      - [attribute(dtype=float8_e4m3fn)]
      - [attribute(dtype=float8_e5m2)]
    call:
      operands:
        x: bool [true]
      attributes:
        dtype: "float8_e4m3fn"
    actual: 'UnimplementedError: {{function_node __wrapped__Cast_device_/job:localhost/replica:0/task:0/device:CPU:0}} Cast bool to float8_e4m3fn is not supported [Op:Cast] name: '
    answers: [refused]
  - reason: A subnormal scale is taken for zero, and refused.
    id: 39c7edf42a
    op: dequantize
    backend: tensorflow
    kind: error
    summary: 'int8 and int32: the call is refused'
    basis: sibling
    dtypes: [int8, int32]
    symptom: refused
    rule: claims
    triggers:
      - [subnormal(scale)]
    call:
      operands:
        x: int8 [2]
        scale: float32 [1.1754942e-38]
        zero_point: int8 [1]
    actual: 'InvalidArgumentError: {{function_node __wrapped__UniformDequantize_device_/job:localhost/replica:0/task:0/device:CPU:0}} rhs scales elements must be all positive. [Op:UniformDequantize] name: '
    answers: [refused]
  - reason: An int32 within 64 of 2^31 comes out negative.
    id: 4157e1b134
    op: dequantize
    backend: tensorflow
    kind: value
    summary: 'int32: the result is wrong, such as -2147483648.0 for 2147483648.0'
    dtypes: [int32]
    symptom: value
    rule: multiplication
    triggers:
      - [within(multiplication)]
    call:
      operands:
        x: int32 [2147483646]
        scale: float32 [1.0]
        zero_point: int32 [0]
    actual: float32 [-2147483648.0]
    answers: [any]
  - reason: The converter folds x + 0 into x and x * 0 into 0, which loses the sign of a zero, and the NaN of an infinity or a NaN times zero.
    backend: litert
    kind: value
    basis: sibling
    dtypes: [float32]
    symptom: value
    rule: value
    shows:
      - {id: 455b5a7d55, op: add, summary: 'float32: the result is wrong, such as -0.0 for 0.0', triggers: [[negative-zero(x), zero(y), scalar(y)], [negative-zero(x), zero(y), constant(y)], [negative-zero(y), zero(x), scalar(x)], [negative-zero(y), zero(x), constant(x)]], call: {operands: {x: 'float32 [-0.0]', y: '0.0'}}, actual: 'float32 [-0.0]', answers: [constant(-0.0)]}
      - {id: a09f6bc011, op: multiply, summary: 'float32: the result is wrong, such as 0.0 for -0.0', triggers: [[zero(y), scalar(y)], [zero(y), constant(y)], [zero(x), scalar(x)], [zero(x), constant(x)], [negative-zero(y), constant(y)], [negative-zero(x), constant(x)]], call: {operands: {x: 'float32 [-1.0]', y: '0.0'}}, actual: 'float32 [0.0]', answers: [constant(0.0)]}
  - reason: The converter multiplies by the reciprocal of a constant divisor, and takes that of zero for the largest float32, so 0 / 0 is 0 and 0.5 / 0 is finite.
    id: 5d6528f9ab
    op: divide
    backend: litert
    kind: value
    summary: 'float32: the result is wrong, such as 0.0 for nan'
    basis: sibling
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [zero(y), scalar(y)]
      - [zero(y), constant(y)]
      - [negative-zero(y), constant(y)]
    call:
      operands:
        x: float32 [0.0]
        y: '0.0'
    actual: float32 [0.0]
    answers: [any]
  - reason: XLA folds x + 0 into x, which keeps the sign of a negative zero. Eager mode gives a positive one.
    id: e15cbeb2a7
    op: add
    backend: tensorflow-xla
    kind: value
    summary: 'floats: the result is wrong, such as -0.0 for 0.0'
    basis: sibling
    dtypes: [floating]
    symptom: value
    rule: value
    triggers:
      - [negative-zero(x), zero(y), scalar(y)]
      - [negative-zero(x), zero(y), constant(y)]
      - [negative-zero(y), zero(x), scalar(x)]
      - [negative-zero(y), zero(x), constant(x)]
    call:
      operands:
        x: float32 [-0.0]
        y: '0.0'
    actual: float32 [-0.0]
    answers: [constant(-0.0)]
  - reason: The converter moves a transposition behind a subtraction or a division with a constant, and swaps the operands as it does.
    op: graph
    backend: litert
    kind: value
    dtypes: [float32]
    symptom: value
    rule: graph
    shows:
      - {id: 26dce20154, summary: 'transpose, subtract: the graph gives 1.0 for -1.0000005 to -0.9999996, though each step alone is right', call: {operands: {x0: 'float32 [[1.0, 2.0]]', k1: 'constant float32 [[1.0]]'}, steps: [{op: transpose, operands: [x0], attributes: {axes: [1, 0]}, results: [v0]}, {op: subtract, operands: [k1, v0], results: [v1]}], outputs: [v1]}, actual: 'float32 [[0.0], [1.0]]'}
      - {id: 810958a93c, summary: 'transpose, divide: the graph gives 2.0 for 0.49999973 to 0.5000003, though each step alone is right', call: {operands: {x0: 'float32 [[1.0], [2.0]]', k1: constant float32 1.0}, steps: [{op: transpose, operands: [x0], attributes: {axes: [1, 0]}, results: [v0]}, {op: divide, operands: [k1, v0], results: [v1]}], outputs: [v1]}, actual: 'float32 [[1.0, 2.0]]'}
      - {id: 4cf81b3232, summary: 'matmul, divide: the graph gives 7.0 for 0.14285706 to 0.14285722, though each step alone is right', call: {operands: {k0: 'constant float32 [[1.0, 2.0], [3.0, 4.0]]', x1: 'float32 [[1.0, 2.0], [3.0, 4.0]]', k2: '1.0'}, steps: [{op: matmul, operands: [k0, x1], results: [v0]}, {op: divide, operands: [k2, v0], results: [v1]}], outputs: [v1]}, actual: 'float32 [[7.0, 10.0], [15.0, 22.0]]'}
  - reason: "The converter makes one Gelu of the exact form's steps only in some graphs, and has no kernel for the Erfc that is left in others."
    id: caf725664e
    op: graph
    backend: litert
    kind: error
    summary: 'gelu, relu6: the graph is refused, though each step alone is right'
    dtypes: [float32]
    symptom: refused
    rule: graph
    call:
      operands:
        x0: float32 [[2.0]]
      steps:
        - {op: gelu, operands: [x0], results: [v0]}
        - {op: relu6, operands: [v0], results: [v1]}
      outputs: [v1]
    actual: "ConverterError: Could not translate MLIR to FlatBuffer.polymorphic_function.py:696:1: error: 'tf.Erfc' op is neither a custom op nor a flex op\n    self._concrete_variable_creation_fn = tracing_compilation.trace_function(\n^\ntracing_compilation.py:178:1: note: called from\n    concrete_function = _maybe_define_function(\n^\ntracin"
  - reason: From rank 6, the converter has no kernel for a product of matrices, which eager mode runs.
    id: d96c9fcc3b
    op: matmul
    backend: litert
    kind: shape
    summary: 'float32: the call is refused'
    basis: sibling
    dtypes: [float32]
    symptom: refused
    rule: claims
    triggers:
      - [rank(6)]
    call:
      operands:
        x: float32 [[[[[[1.0]]]]]]
        y: float32 [[[[[[2.0]]]]]]
    actual: "ConverterError: Could not translate MLIR to FlatBuffer.polymorphic_function.py:696:1: error: 'tf.BatchMatMulV2' op is neither a custom op nor a flex op\n    self._concrete_variable_creation_fn = tracing_compilation.trace_function(\n^\ntracing_compilation.py:178:1: note: called from\n    concrete_function = _maybe_define_function(\n^\npolymorphic_functi"
    answers: [refused]
  - reason: An infinite product of matrices becomes the largest finite value. Eager mode keeps it.
    id: 653db3d5f4
    op: matmul
    backend: litert
    kind: value
    summary: 'float32: the result is close, but not rounded to nearest, by up to 1 ulp'
    basis: sibling
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [inexact]
    call:
      operands:
        x: float32 [[1.0]]
        y: float32 [[inf]]
    actual: float32 [[3.4028235e+38]]
    answers: [any]
  - reason: The converter folds a bias of one element into the product that follows, as if it had one for each term. https://github.com/tensorflow/tensorflow/issues/124013
    id: bca53f5837
    op: graph
    backend: litert
    kind: error
    summary: 'add, subtract, matmul: the graph is refused, though each step alone is right'
    dtypes: [float32]
    symptom: refused
    rule: graph
    call:
      operands:
        x0: float32 [[1.0, 2.0], [3.0, 4.0]]
        k1: constant float32 [1.0]
        k2: constant float32 [-1.0]
        k3: constant float32 [[1.0, 2.0], [3.0, 4.0]]
      steps:
        - {op: add, operands: [x0, k1], results: [v0]}
        - {op: subtract, operands: [v0, k2], results: [v1]}
        - {op: matmul, operands: [v1, k3], results: [v2]}
      outputs: [v2]
    actual: "ConverterError: polymorphic_function.py:696:1: error: 'tfl.fully_connected' op expect 'input' num_elements % 2 == 0, got input type 'tensor<1xf32>'\n    self._concrete_variable_creation_fn = tracing_compilation.trace_function(\n^\ntracing_compilation.py:178:1: note: called from\n    concrete_function = _maybe_define_function(\n^\nt"
