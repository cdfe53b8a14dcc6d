# The faults that this backend is known to have. `conformance accept --upstream` writes this file.
# Findings with the same reason are one entry.
format: 2

faults:
  - reason: int32 goes through float32, which loses digits above 2^24.
    kind: value
    summary: 'int32: the result equals computing in float32'
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [computed-in(float32)]
    call:
      operands:
        x: int32 [16777217]
    answers: [model]
    shows:
      - {id: 2ab895d4c6, op: abs, backend: tfjs-cpu, actual: 'int32 [16777216]'}
      - {id: 8dc5814e8d, op: abs, backend: tfjs-wasm, actual: 'int32 [16777216]'}
      - {id: 603ed1a034, op: negative, backend: tfjs-wasm, actual: 'int32 [-16777216]'}
  - reason: A cast from int32 to float32 only relabels the data, so the tensor holds 16777217, which is no float32.
    op: cast
    kind: error
    summary: 'int32: the call returns float32 data with a value outside float32, which is no valid result'
    basis: sibling
    dtypes: [int32]
    symptom: invalid
    rule: claims
    triggers:
      - [large(x), attribute(dtype=float32)]
      - [large-negative(x), attribute(dtype=float32)]
    call:
      operands:
        x: int32 [16777217]
      attributes:
        dtype: "float32"
    actual: float32 data with a value outside float32
    answers: [invalid]
    shows:
      - {id: be20e4d07c, backend: tfjs-cpu}
      - {id: f3d510b732, backend: tfjs-webgl}
  - reason: With equal bounds tf.clipByValue fills the result with the bound, so a NaN is lost that any other bounds keep.
    id: 03be89a145
    op: clip_by_value
    backend: tfjs-cpu
    kind: value
    summary: 'float32: the wrong elements equal min'
    basis: sibling
    dtypes: [float32]
    symptom: value
    rule: nan
    triggers:
      - [nan(x), 'equal(min, max)']
    call:
      operands:
        x: float32 [nan]
        min: '1.0'
        max: '1.0'
    actual: float32 [1.0]
    answers: [operand]
  - reason: tf.floorDiv of float32 tensors returns int32, which cannot hold a large or infinite quotient; tfjs-wasm returns float32.
    op: floor_divide
    kind: promotion
    summary: 'float32: the result is int32, not float32'
    basis: sibling
    dtypes: [float32]
    symptom: dtype
    rule: promotion
    call:
      operands:
        x: float32 [2.0]
        y: float32 [1.0]
    actual: int32 [2]
    answers: [dtype]
    shows:
      - {id: 1b4783030c, backend: tfjs-cpu}
      - {id: 1875e2814e, backend: tfjs-webgl}
  - reason: The int32 product is rounded to float64 before it wraps, so its low digits are wrong; tfjs-wasm wraps exactly.
    id: effc18494e
    op: multiply
    backend: tfjs-cpu
    kind: value
    summary: 'int32: the result equals computing in float64'
    basis: sibling
    dtypes: [int32]
    symptom: value
    rule: overflow
    triggers:
      - [computed-in(float64)]
    call:
      operands:
        x: int32 [16777215]
        y: int32 [1073741823]
    actual: int32 [-1090519040]
    answers: [model]
  - reason: Where signs differ it computes (x % y + y) % y. The sum rounds to y, or is infinite, and the result is then 0 or NaN.
    op: remainder
    kind: value
    dtypes: [float32]
    symptom: value
    shows:
      - {id: af76a47e78, backend: tfjs-cpu, summary: 'float32: the result is wrong, such as -0.0 for -3.4028235e+38', rule: division-rounding, triggers: [[lowest(y)], [fraction(x)], [large(y), negative(x)], [large-negative(y)]], call: {operands: {x: 'float32 [1.0]', y: 'float32 [-3.4028235e+38]'}}, actual: 'float32 [-0.0]', answers: [constant(-0.0), constant(0.0), constant(nan)]}
      - {id: e0b0c2724a, backend: tfjs-cpu, summary: 'float32: the wrong elements are -nan', rule: zero-sign, triggers: [[negative-infinity(y), zero(x)]], call: {operands: {x: 'float32 [0.0]', y: 'float32 [-inf]'}}, actual: 'float32 [-nan]', answers: [any]}
      - {id: c92764deed, backend: tfjs-wasm, summary: 'float32: the result is wrong, such as -0.0 for -2147483648.0', rule: division-rounding, triggers: [[large-negative(y)], [fraction(x)], [large(y), negative(x)]], call: {operands: {x: 'float32 [1.0]', y: 'float32 [-2147483648.0]'}}, actual: 'float32 [-0.0]', answers: [constant(-0.0), constant(0.0), constant(nan)]}
  - reason: tf.broadcastTo leaves an axis of 1 as it is where it should become 0, so tf.where gets operands of different shapes.
    op: where
    kind: shape
    dtypes: [bool, int32, float32]
    call:
      operands:
        condition: bool(0) []
        x: bool [false]
        y: bool(0) []
    shows:
      - {id: b9ae0b7dd7, backend: tfjs-cpu, summary: 'bool, int32 and float32: the result has shape (1,), not (0,)', symptom: shape, rule: shape, triggers: [[empty, broadcast(x)]], actual: 'bool [false]', answers: [shape]}
      - {id: 60d443fd31, backend: tfjs-wasm, summary: '3 dtypes: the call returns bool data with a value outside bool, which is no valid result', symptom: invalid, rule: claims, triggers: [[empty, broadcast(x)], [symptom(shape), empty, broadcast(x)]], actual: bool data with a value outside bool, answers: [invalid, shape]}
      - {id: f4db110c2f, backend: tfjs-webgl, summary: 'bool, int32 and float32: the result has shape (1,), not (0,)', symptom: shape, rule: shape, triggers: [[empty, broadcast(x)]], actual: 'bool [false]', answers: [shape]}
  - reason: A cast to bool keeps the low byte of the number, so 256 and 0.5 become false and 2 stays 2.
    op: cast
    backend: tfjs-wasm
    dtypes: [int32, float32]
    shows:
      - {id: 0cc3172593, kind: error, summary: 'int32 and float32: the call returns bool data with a value outside bool, which is no valid result', symptom: invalid, rule: claims, triggers: [[attribute(dtype=bool)]], call: {operands: {x: 'int32 [2]'}, attributes: {dtype: "bool"}}, actual: bool data with a value outside bool, answers: [invalid]}
      - {id: ecc07fd782, kind: value, summary: 'int32 and float32: the result equals computing in int8', symptom: value, rule: value, triggers: [[computed-in(int8), attribute(dtype=bool)]], call: {operands: {x: 'int32 [-256]'}, attributes: {dtype: "bool"}}, actual: 'bool [false]', answers: [model]}
  - reason: The operator is cached by its bounds, and 0 and -0 are one key. The sign of a clipped zero depends on an earlier call.
    id: 5c4a5c9c47
    op: clip_by_value
    backend: tfjs-wasm
    kind: state
    summary: "float32: the result equals using the earlier call's min"
    basis: sibling
    dtypes: [float32]
    symptom: value
    rule: value
    call:
      operands:
        x: float32 [-2.0]
        min: '-0.0'
        max: '3.4028234663852886e+38'
    earlier:
      - operands:
          x: float32 [-2.0]
          min: '0.0'
          max: '3.4028234663852886e+38'
    actual: float32 [0.0]
    answers: [constant(-0.0), constant(0.0)]
  - reason: A NaN becomes the lower bound, where tfjs-cpu keeps it.
    id: 0295b2bb52
    op: clip_by_value
    backend: tfjs-wasm
    kind: value
    summary: 'float32: the result is wrong, such as 1.0 for nan'
    dtypes: [float32]
    symptom: value
    rule: nan
    triggers:
      - [nan(x)]
    call:
      operands:
        x: float32 [nan]
        min: '1.0'
        max: '2.0'
    actual: float32 [1.0]
    answers: [any]
  - reason: The float32 XNNPACK operator is run on int32 data, so the bits of integers are clipped as floats.
    id: 8605f2fd26
    op: clip_by_value
    backend: tfjs-wasm
    kind: value
    summary: 'int32: int32 data is read as float32 bits'
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [bits-as(float32)]
    call:
      operands:
        x: int32 [1]
        min: '2'
        max: '3'
    actual: int32 [1073741824]
    answers: [any]
  - reason: XNNPACK refuses to create the operator for bounds that are one float32. The call goes on and returns unwritten memory.
    id: af408b43ee
    op: clip_by_value
    backend: tfjs-wasm
    kind: value
    summary: 'float32: the result is garbage, which varies with what the worker did before'
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - ['close(min, max)']
    call:
      operands:
        x: float32 [1.0]
        min: '2.0'
        max: '2.000000001'
    answers: [any]
  - reason: int32 is divided in float32. Digits above 2^24 are lost, and a zero divisor gives the lowest int32 where tfjs-cpu gives 0.
    backend: tfjs-wasm
    kind: value
    dtypes: [int32]
    symptom: value
    shows:
      - {id: fa7d2f3850, op: divide, summary: 'int32: the wrong elements are -2147483648 in int32', rule: division-by-zero, triggers: [[zero(y)]], call: {operands: {x: 'int32 [1]', y: 'int32 [0]'}}, actual: 'int32 [-2147483648]', answers: [any]}
      - {id: 98fab5d21b, op: divide, summary: 'int32: the result is wrong, such as -16777216 for -16777217', rule: integer-division, triggers: [[large-negative(x)], [large(x)]], call: {operands: {x: 'int32 [-16777217]', y: 'int32 [1]'}}, actual: 'int32 [-16777216]', answers: [any]}
      - {id: da7d2229a8, op: floor_divide, summary: 'int32: the result equals computing in float32', rule: division-by-zero, triggers: [[computed-in(float32)]], call: {operands: {x: 'int32 [1]', y: 'int32 [0]'}}, actual: 'int32 [-2147483648]', answers: [model]}
  - reason: The kernel reads int32 data as float32 bits, so -1 is taken for a NaN.
    backend: tfjs-wasm
    kind: value
    summary: 'int32: int32 data is read as float32 bits'
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [bits-as(float32)]
    call:
      operands:
        x: int32 [-1]
    answers: [any]
    shows:
      - {id: 2e2e6b8805, op: is_finite, actual: 'bool [false]'}
      - {id: 8b58bddbab, op: is_nan, actual: 'bool [true]'}
  - reason: A NaN in the second operand is dropped and one in the first is kept; tfjs-cpu keeps both.
    backend: tfjs-wasm
    kind: value
    summary: 'float32: the wrong elements equal x'
    dtypes: [float32]
    symptom: value
    rule: nan
    triggers:
      - [nan(y)]
    call:
      operands:
        x: float32 [1.0]
        y: float32 [nan]
    actual: float32 [1.0]
    answers: [operand]
    shows:
      - {id: ae005e5264, op: maximum}
      - {id: 6f78ba77b0, op: minimum}
  - reason: A NaN becomes 0, where tfjs-cpu keeps it.
    backend: tfjs-wasm
    kind: value
    dtypes: [float32]
    symptom: value
    rule: nan
    actual: float32 [0.0]
    answers: [constant(0.0)]
    shows:
      - {id: 05bffe1638, op: relu, summary: 'float32: the result is wrong, such as 0.0 for nan', triggers: [[negative-nan(x)]], call: {operands: {x: 'float32 [-nan]'}}}
      - {id: 6cd94d60ff, op: relu6, summary: 'float32: the wrong elements are 0.0', triggers: [[nan(x)]], call: {operands: {x: 'float32 [nan]'}}}
  - reason: A zero int32 divisor traps in WebAssembly, where tfjs-cpu gives 0.
    id: 3b1bb136f4
    op: remainder
    backend: tfjs-wasm
    kind: crash
    summary: 'int32: the worker crashes'
    dtypes: [int32]
    symptom: crash
    rule: no-crash
    triggers:
      - [zero(y)]
    call:
      operands:
        x: int32 [1]
        y: int32 [0]
    actual: exited with status 1
    answers: [crash]
  - reason: "Every value below float32's epsilon, 1.2e-7, in magnitude has the sign 0."
    id: 3ad5ef53aa
    op: sign
    backend: tfjs-wasm
    kind: value
    summary: 'float32: the wrong elements are 0.0'
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [fraction(x)]
    call:
      operands:
        x: float32 [1e-07]
    actual: float32 [0.0]
    answers: [constant(0.0)]
  - reason: The kernel writes four bytes for each bool, past the end of the result. That gives wrong values and corrupts the heap.
    op: where
    backend: tfjs-wasm
    shows:
      - {id: 674efa537d, kind: side-effect, summary: 'bool: the kernel goes outside its buffers', dtypes: [bool, int32, float32], symptom: out-of-bounds, rule: no-side-effects, triggers: [[], [empty, broadcast(condition)]], call: {operands: {condition: 'bool [true]', x: 'bool [false]', y: 'bool [true]'}}, actual: it wrote past the end of a tensor, answers: [out-of-bounds]}
      - {id: e0fc42612b, kind: state, summary: 'float32: the worker crashes', dtypes: [float32], symptom: crash, rule: no-crash, call: {operands: {condition: 'bool(105, 1, 2, 2, 2) zlib:eJx1U4sSwjAMgv//abcmPLo79Twbi4RABuJ58XmDe4SO7zfP1bk+JfZiCh7EOU0lDM3DKZZfvEO6/1QHSEvVtAz/Jg0inA5c0GiheNTJH1r9oMhMu0QQUkRiTVtbROu0F+rqKWyW4Ra5fsVmfnSg5KDmQhnHeCETNdhlnKyvLCr48rS0fi2DjCglFV1i5z9aaFMcZEGDuYfTaImjRtWGZBht5IXuFixiBZktiJO8n4Gsn9dwY/kBTjUBVg==', x: 'float32 [[[-6.0, -22.422466], [-0.0, 25.25]], [[-6.0, 2147483648.0], [16.0, 15.75]]]', y: '22.0'}}, repeats: 4711, answers: [crash]}
  - reason: Textures hold int32 as float32, which loses digits above 2^24.
    backend: tfjs-webgl
    kind: value
    basis: sibling
    symptom: value
    shows:
      - {id: bbb8a7d3fd, op: abs, summary: 'int32: the result equals computing in float32', dtypes: [int32], rule: value, triggers: [[computed-in(float32)]], call: {operands: {x: 'int32 [16777217]'}}, actual: 'int32 [16777216]', answers: [model]}
      - {id: 9f2baa48e6, op: add, summary: 'int32: the result equals computing in float32', dtypes: [int32], rule: value, triggers: [[computed-in(float32)]], call: {operands: {x: 'int32 [1]', y: 'int32 [16777216]'}}, actual: 'int32 [16777216]', answers: [model]}
      - {id: 844f1e40b4, op: argmax, summary: 'int32: the wrong elements are 0', dtypes: [int32], rule: value, triggers: [[large(x), length(2)]], call: {operands: {x: 'int32 [1073741823, 1073741825]'}, attributes: {axis: 0, keepdims: false}}, actual: int32 0, answers: [any]}
      - {id: 7fcb86ef1a, op: argmin, summary: 'int32: the result is wrong, such as 0 for 1', dtypes: [int32], rule: value, triggers: [[large(x), length(2)], [lowest(x), large-negative(x), length(2)]], call: {operands: {x: 'int32 [1073741825, 1073741823]'}, attributes: {axis: 0, keepdims: false}}, actual: int32 0, answers: [any], passes: [{operands: {x: 'int32 [-2147483648]'}, attributes: {axis: 0, keepdims: false}}]}
      - {id: a7f014c23d, op: bitwise_and, summary: 'int32: the result equals storing the operands in float32', dtypes: [int32], rule: value, triggers: [[stored-in(float32)]], call: {operands: {x: 'int32 [1]', y: 'int32 [16777217]'}}, actual: 'int32 [0]', answers: [model]}
      - {id: 1a9f5a085b, op: clip_by_value, summary: 'int32: the result equals computing in float32', dtypes: [int32], rule: value, triggers: [[computed-in(float32)]], call: {operands: {x: 'int32 [16777217]', min: '1', max: '16777217'}}, actual: 'int32 [16777216]', answers: [model]}
      - {id: f0a2c4088c, op: equal, summary: 'int32: the result equals computing in float32', dtypes: [int32], rule: value, triggers: [[computed-in(float32)]], call: {operands: {x: 'int32 [1073741823]', y: 'int32 [1073741825]'}}, actual: 'bool [true]', answers: [model]}
      - {id: 0e38242ca4, op: greater, summary: 'int32: the result equals computing in float32', dtypes: [int32], rule: value, triggers: [[computed-in(float32)]], call: {operands: {x: 'int32 [1073741825]', y: 'int32 [1073741823]'}}, actual: 'bool [false]', answers: [model]}
      - {id: a6c2e29fc7, op: greater_equal, summary: 'int32: the result equals computing in float32', dtypes: [int32], rule: value, triggers: [[computed-in(float32)]], call: {operands: {x: 'int32 [1073741823]', y: 'int32 [1073741825]'}}, actual: 'bool [true]', answers: [model]}
      - {id: b1ebdd0ab8, op: less, summary: 'int32: the result equals computing in float32', dtypes: [int32], rule: value, triggers: [[computed-in(float32)]], call: {operands: {x: 'int32 [1073741823]', y: 'int32 [1073741825]'}}, actual: 'bool [false]', answers: [model]}
      - {id: 02e93a31c2, op: less_equal, summary: 'int32: the result equals computing in float32', dtypes: [int32], rule: value, triggers: [[computed-in(float32)]], call: {operands: {x: 'int32 [1073741825]', y: 'int32 [1073741823]'}}, actual: 'bool [true]', answers: [model]}
      - {id: b9e0f956e5, op: maximum, summary: 'int32: the result equals computing in float32', dtypes: [int32], rule: value, triggers: [[computed-in(float32)]], call: {operands: {x: 'int32 [1]', y: 'int32 [16777217]'}}, actual: 'int32 [16777216]', answers: [model]}
      - {id: 3da81e4741, op: minimum, summary: 'int32: the result equals computing in float32', dtypes: [int32], rule: value, triggers: [[computed-in(float32)]], call: {operands: {x: 'int32 [1]', y: 'int32 [-16777217]'}}, actual: 'int32 [-16777216]', answers: [model]}
      - {id: 652ada8e06, op: multiply, summary: 'int32: the result equals computing in float32', dtypes: [int32], rule: value, triggers: [[computed-in(float32)]], call: {operands: {x: 'int32 [1]', y: 'int32 [16777217]'}}, actual: 'int32 [16777216]', answers: [model]}
      - {id: 225fda1abb, op: negative, summary: 'int32: the result equals computing in float32', dtypes: [int32], rule: value, triggers: [[computed-in(float32)]], call: {operands: {x: 'int32 [16777217]'}}, actual: 'int32 [-16777216]', answers: [model]}
      - {id: 72e9a13c57, op: not_equal, summary: 'int32: the result equals computing in float32', dtypes: [int32], rule: value, triggers: [[computed-in(float32)]], call: {operands: {x: 'int32 [1073741823]', y: 'int32 [1073741825]'}}, actual: 'bool [false]', answers: [model]}
      - {id: b8b5276924, op: reduce_max, summary: 'int32: the result equals computing in float32', dtypes: [int32], rule: value, triggers: [[computed-in(float32)]], call: {operands: {x: 'int32 [16777217]'}, attributes: {axis: null, keepdims: false}}, actual: int32 16777216, answers: [model]}
      - {id: 7c78ea322a, op: reduce_min, summary: 'int32: the result equals computing in float32', dtypes: [int32], rule: value, triggers: [[computed-in(float32)]], call: {operands: {x: 'int32 [-16777217]'}, attributes: {axis: null, keepdims: false}}, actual: int32 -16777216, answers: [model]}
      - {id: a68c7b82ea, op: relu, summary: 'int32: the result equals computing in float32', dtypes: [int32], rule: value, triggers: [[computed-in(float32)]], call: {operands: {x: 'int32 [16777217]'}}, actual: 'int32 [16777216]', answers: [model]}
      - {id: 67ca6a7dfd, op: remainder, summary: 'int32 and float32: the result is wrong, such as -16777215 for -16777216', dtypes: [int32, float32], rule: division-rounding, triggers: [[large-negative(y)], [large(x)], [large(y), negative(x)], [large-negative(x)], [fraction(y)], [fraction(x), negative(y)], [fraction(x)]], call: {operands: {x: 'int32 [1]', y: 'int32 [-16777217]'}}, actual: 'int32 [-16777215]', answers: [any]}
      - {id: 22a9488e11, op: round, summary: 'int32: the result equals computing in float32', dtypes: [int32], rule: value, triggers: [[computed-in(float32)]], call: {operands: {x: 'int32 [16777217]'}}, actual: 'int32 [16777216]', answers: [model]}
      - {id: d15e2ae244, op: subtract, summary: 'int32: the result equals computing in float32', dtypes: [int32], rule: value, triggers: [[computed-in(float32)]], call: {operands: {x: 'int32 [1]', y: 'int32 [16777217]'}}, actual: 'int32 [-16777215]', answers: [model]}
      - {id: 6673f96a57, op: where, summary: 'int32: the result equals computing in float32', dtypes: [int32], rule: value, triggers: [[computed-in(float32)]], call: {operands: {condition: 'bool [false]', x: 'int32 [1]', y: 'int32 [16777217]'}}, actual: 'int32 [16777216]', answers: [model]}
  - reason: The shaders flush subnormals to zero (on SwiftShader), where tfjs-cpu keeps them.
    backend: tfjs-webgl
    kind: value
    basis: sibling
    dtypes: [float32]
    symptom: value
    shows:
      - {id: deb3ba8648, op: add, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)']], call: {operands: {x: 'float32 [0.0]', y: 'float32 [1.1754942e-38]'}}, actual: 'float32 [0.0]', answers: [model]}
      - {id: 3e1592ea4e, op: argmax, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)', length(2)]], call: {operands: {x: 'float32 [-1e-45, 0.0]'}, attributes: {axis: 0, keepdims: false}}, actual: int32 0, answers: [model]}
      - {id: 0c4a32978c, op: argmin, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)', length(2)]], call: {operands: {x: 'float32 [0.0, -1e-45]'}, attributes: {axis: 0, keepdims: false}}, actual: int32 0, answers: [model]}
      - {id: 68dc9f7359, op: ceil, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)']], call: {operands: {x: 'float32 [1.1754942e-38]'}}, actual: 'float32 [0.0]', answers: [model]}
      - {id: c809415cc8, op: clip_by_value, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)']], call: {operands: {x: 'float32 [1.1754942e-38]', min: '-1.0', max: '1.0'}}, actual: 'float32 [0.0]', answers: [model]}
      - {id: ffe26a0dad, op: divide, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)']], call: {operands: {x: 'float32 [1.0]', y: 'float32 [3.4028233e+38]'}}, actual: 'float32 [0.0]', answers: [model]}
      - {id: 09ef0f1a57, op: equal, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)']], call: {operands: {x: 'float32 [0.0]', y: 'float32 [1.1754942e-38]'}}, actual: 'bool [true]', answers: [model]}
      - {id: a08dbd5eae, op: floor, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)']], call: {operands: {x: 'float32 [-1e-45]'}}, actual: 'float32 [-0.0]', answers: [model]}
      - {id: bffc95565f, op: greater, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)']], call: {operands: {x: 'float32 [0.0]', y: 'float32 [-1e-45]'}}, actual: 'bool [false]', answers: [model]}
      - {id: 2678193a45, op: greater_equal, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)']], call: {operands: {x: 'float32 [0.0]', y: 'float32 [1.1754942e-38]'}}, actual: 'bool [true]', answers: [model]}
      - {id: 4dc0df49a2, op: less, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)']], call: {operands: {x: 'float32 [0.0]', y: 'float32 [1.1754942e-38]'}}, actual: 'bool [false]', answers: [model]}
      - {id: 0a3f15dacd, op: less_equal, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)']], call: {operands: {x: 'float32 [0.0]', y: 'float32 [-1e-45]'}}, actual: 'bool [true]', answers: [model]}
      - {id: e0a9af0478, op: maximum, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)']], call: {operands: {x: 'float32 [-1.0]', y: 'float32 [1.1754942e-38]'}}, actual: 'float32 [0.0]', answers: [model]}
      - {id: 51bcca7d4c, op: minimum, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)']], call: {operands: {x: 'float32 [1.0]', y: 'float32 [1.1754942e-38]'}}, actual: 'float32 [0.0]', answers: [model]}
      - {id: b9bd68ac2b, op: multiply, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)']], call: {operands: {x: 'float32 [1.0]', y: 'float32 [1.1754942e-38]'}}, actual: 'float32 [0.0]', answers: [model]}
      - {id: 3e5dcca937, op: negative, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)']], call: {operands: {x: 'float32 [1.1754942e-38]'}}, actual: 'float32 [-0.0]', answers: [model]}
      - {id: 3151f3ec82, op: not_equal, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)']], call: {operands: {x: 'float32 [0.0]', y: 'float32 [1.1754942e-38]'}}, actual: 'bool [false]', answers: [model]}
      - {id: 3060c4abab, op: reduce_min, summary: 'float32: the result is wrong, such as 0.0 for 1.1754942e-38', rule: value, triggers: [[subnormal(x)]], call: {operands: {x: 'float32 [1.1754942e-38]'}, attributes: {axis: null, keepdims: false}}, actual: float32 0.0, answers: [any]}
      - {id: 5bd4a02d1f, op: remainder, summary: 'float32: the wrong elements are 0.0', rule: value, triggers: [[subnormal(x)]], call: {operands: {x: 'float32 [1.1754942e-38]', y: 'float32 [1.0]'}}, actual: 'float32 [0.0]', answers: [any]}
      - {id: 084ef00dc6, op: sign, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)']], call: {operands: {x: 'float32 [1.1754942e-38]'}}, actual: 'float32 [0.0]', answers: [model]}
      - {id: e9fa55d443, op: sqrt, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)']], call: {operands: {x: 'float32 [1.1754942e-38]'}}, actual: 'float32 [0.0]', answers: [model]}
      - {id: 144c64b5c4, op: subtract, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)']], call: {operands: {x: 'float32 [0.0]', y: 'float32 [1.1754942e-38]'}}, actual: 'float32 [0.0]', answers: [model]}
      - {id: f35ed39aaa, op: cast, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)', attribute(dtype=bool)]], call: {operands: {x: 'float32 [1.1754942e-38]'}, attributes: {dtype: "bool"}}, actual: 'bool [false]', answers: [model]}
      - {id: 4fec1f9c09, op: atan, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)']], call: {operands: {x: 'float32 [1.1754942e-38]'}}, actual: 'float32 [0.0]', answers: [model]}
      - {id: 2a32953f0f, op: exp, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)']], call: {operands: {x: 'float32 [-88.72]'}}, actual: 'float32 [0.0]', answers: [model]}
      - {id: c76bed8e7b, op: log, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)']], call: {operands: {x: 'float32 [1e-45]'}}, actual: 'float32 [-88.02969]', answers: [model]}
      - {id: 0d80fa2c87, op: pow, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)']], call: {operands: {x: 'float32 [3e+38]', y: 'float32 [-1.0]'}}, actual: 'float32 [0.0]', answers: [model]}
      - {id: a95c0cd6c3, op: rsqrt, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)']], call: {operands: {x: 'float32 [1.1754942e-38]'}}, actual: 'float32 [inf]', answers: [model]}
      - {id: d7833b988c, op: resize, summary: 'float32: the result equals flushing them to zero', rule: linear-pixel, triggers: [['option(subnormals, may-flush)', attribute(size=given), attribute(mode=linear), 'size(h, 2)']], call: {operands: {x: 'float32 [[[[0.0], [1.1754944e-38]]]]'}, attributes: {size: [3, 2], scale: null, mode: "linear"}}, actual: 'float32 [[[[0.0, 0.0], [0.0, 0.0], [1.1754944e-38, 1.1754944e-38]]]]', answers: [model], passes: [{operands: {x: 'float32 [[[[0.0]]]]'}, attributes: {size: [3, 2], scale: null, mode: "linear"}}]}
      - {id: dcb3791449, op: searchsorted, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)']], call: {operands: {x: 'float32 [0.0]', values: float32 1.1754942e-38}, attributes: {side: "left"}}, actual: int32 0, answers: [model]}
      - {id: d60c665a68, op: take, summary: 'float32: the result equals flushing them to zero', rule: value, triggers: [['option(subnormals, may-flush)']], call: {operands: {x: 'float32 [1.1754942e-38]', indices: 'int32 [0]'}, attributes: {axis: -1}}, actual: 'float32 [0.0]', answers: [model]}
  - reason: A NaN, or a float beyond int32, becomes the lowest int32. tfjs-cpu gives 0 for NaN and wraps the others.
    op: cast
    backend: tfjs-webgl
    kind: value
    basis: sibling
    dtypes: [float32]
    symptom: value
    actual: int32 [-2147483648]
    shows:
      - {id: 603afbcec2, summary: 'float32: the result is that of the option `lowest`', rule: float-out-of-range, triggers: [['option(float-out-of-range, lowest)', attribute(dtype=int32)]], call: {operands: {x: 'float32 [4294967296.0]'}, attributes: {dtype: "int32"}}, answers: [model]}
      - {id: 7ee81dd816, summary: 'float32: the wrong elements are -2147483648 in int32', rule: nan-to-integer, triggers: [[nan(x), attribute(dtype=int32)]], call: {operands: {x: 'float32 [nan]'}, attributes: {dtype: "int32"}}, answers: [any]}
  - reason: An int32 clipped to a fractional bound is rounded, and may pass the bound; tfjs-cpu truncates it.
    id: af82000440
    op: clip_by_value
    backend: tfjs-webgl
    kind: value
    summary: 'int32 and float32: the result is wrong, such as 2 for 1'
    basis: sibling
    dtypes: [int32, float32]
    symptom: value
    rule: fractional-scalar
    triggers:
      - [fraction(max)]
      - [fraction(min)]
    call:
      operands:
        x: int32 [6]
        min: '1'
        max: '1.5'
    actual: int32 [2]
    answers: [operand, ulps(1)]
  - reason: "With equal bounds tf.clipByValue fills the result with the bound, and loses a NaN. With others, the shader leaves the values in a NaN's texel unclipped."
    id: 8cabfe756a
    op: clip_by_value
    backend: tfjs-webgl
    kind: value
    summary: 'float32: the result is wrong, such as 1.0 for nan'
    dtypes: [float32]
    symptom: value
    rule: nan
    triggers:
      - [nan(x), 'equal(min, max)']
      - [nan(x), length(2)]
    call:
      operands:
        x: float32 [nan]
        min: '1.0'
        max: '1.0'
    actual: float32 [1.0]
    answers: [operand]
  - reason: The shader holds int32 in float32 and rounds it by adding 0.5, so dividends from 2^23 up are changed.
    backend: tfjs-webgl
    kind: value
    symptom: value
    triggers:
      - [large(x)]
      - [large-negative(x)]
    call:
      operands:
        x: int32 [16777215]
        y: int32 [1]
    actual: int32 [16777216]
    answers: [any]
    shows:
      - {id: e88cf2e271, op: divide, summary: 'int32 and float32: the result is wrong, such as 16777216 for 16777215', dtypes: [int32, float32], rule: integer-division}
      - {id: 8688b996cd, op: floor_divide, summary: 'int32: the result is wrong, such as 16777216 for 16777215', dtypes: [int32], rule: value}
  - reason: The shader returns 1 wherever x equals y, so 0 / 0 and inf / inf are 1, not NaN.
    id: a984cb7377
    op: divide
    backend: tfjs-webgl
    kind: value
    summary: 'float32: the wrong elements are 1.0 in float32'
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [zero(y), zero(x)]
    call:
      operands:
        x: float32 [0.0]
        y: float32 [0.0]
    actual: float32 [1.0]
    answers: [constant(1.0)]
  - reason: The reduction starts from 1e20, or -1e20, in place of infinity, so a result beyond that is cut to it.
    backend: tfjs-webgl
    kind: value
    symptom: value
    rule: value
    answers: [any]
    shows:
      - {id: a5bfad7bb1, op: reduce_max, summary: 'float32: the wrong elements are -1e+20 in float32', dtypes: [float32], triggers: [[lowest(x)]], call: {operands: {x: 'float32 [-3.4028235e+38]'}, attributes: {axis: null, keepdims: false}}, actual: float32 -1e+20}
      - {id: 0471337ba5, op: reduce_min, summary: 'int32 and float32: the wrong elements are 1e+20 in float32', dtypes: [int32, float32], triggers: [[large(x)]], call: {operands: {x: 'float32 [3.4028233e+38]'}, attributes: {axis: null, keepdims: false}}, actual: float32 1e+20}
  - reason: The shader multiplies a negative x by 0, which gives -0, and NaN for -infinity.
    backend: tfjs-webgl
    kind: value
    summary: 'float32: the wrong elements are -0.0'
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [negative(x)]
    call:
      operands:
        x: float32 [-1.0]
    actual: float32 [-0.0]
    answers: [constant(-0.0), constant(0.0), constant(nan)]
    shows:
      - {id: 36bdca13a7, op: relu}
      - {id: ff6e3fa8f3, op: relu6}
  - reason: "GLSL's mod is x - y * floor(x / y) in float32. It is inexact, and NaN for an infinite y."
    id: 40b3b68564
    op: remainder
    backend: tfjs-webgl
    kind: value
    summary: 'float32: the result is wrong, such as -nan for 0.0'
    basis: sibling
    dtypes: [float32]
    symptom: value
    rule: zero-sign
    triggers:
      - [infinity(y), zero(x)]
    call:
      operands:
        x: float32 [0.0]
        y: float32 [inf]
    actual: float32 [-nan]
    answers: [constant(nan)]
  - reason: A reduction of an empty tensor of rank 3 along an empty axis traps in WebAssembly, where a result or an error is due.
    backend: tfjs-wasm
    kind: crash
    summary: 'bool, int32 and float32: the worker crashes'
    dtypes: [bool, int32, float32]
    symptom: crash
    rule: no-crash
    triggers:
      - [empty, attribute(axis=given)]
    actual: exited with status 1
    answers: [crash]
    shows:
      - {id: 135539ac53, op: reduce_max, call: {operands: {x: 'bool(0, 0, 0) []'}, attributes: {axis: 1, keepdims: false}}}
      - {id: 0a72b031b6, op: reduce_min, call: {operands: {x: 'bool(0, 0, 0) []'}, attributes: {axis: 1, keepdims: false}}}
      - {id: 44738bbd0d, op: argmax, call: {operands: {x: 'int32(0, 0, 2) []'}, attributes: {axis: 1, keepdims: false}}}
      - {id: 00a2593521, op: argmin, call: {operands: {x: 'int32(0, 0, 2) []'}, attributes: {axis: 1, keepdims: false}}}
  - reason: The shader of tf.where refuses a rank of 5 or more. The docs state no limit, and tfjs-cpu has none.
    id: 0da5fc3ca5
    op: where
    backend: tfjs-webgl
    kind: shape
    summary: 'bool, int32 and float32: the call is refused'
    basis: sibling
    dtypes: [bool, int32, float32]
    symptom: refused
    rule: claims
    triggers:
      - [rank(5)]
    call:
      operands:
        condition: bool [[[[[true]]]]]
        x: bool [[[[[false]]]]]
        y: bool [[[[[true]]]]]
    actual: 'Error: Where for rank 5 is not yet supported'
    answers: [refused]
  - reason: tf.where traps in WebAssembly on empty tensors with a condition that is broadcast.
    id: e25a49317d
    op: where
    backend: tfjs-wasm
    kind: crash
    summary: 'bool, int32 and float32: the worker crashes'
    dtypes: [bool, int32, float32]
    symptom: crash
    rule: no-crash
    triggers:
      - [empty, broadcast(condition)]
    call:
      operands:
        condition: bool [[false], [false], [true], [false], [false], [true], [true], [true], [true], [true], [true], [false], [false], [true], [false], [false], [true]]
        x: float32(17, 0) []
        y: float32(17, 0) []
    actual: exited with status 1
    answers: [crash]
  - reason: With the bounds -0 and infinity, a negative value becomes 0, where tfjs-cpu gives the bound.
    id: c6be9be0b3
    op: clip_by_value
    backend: tfjs-wasm
    kind: value
    summary: 'float32: the result is wrong, such as 0.0 for -0.0'
    basis: sibling
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [infinity(max), negative-zero(min), negative(x)]
    call:
      operands:
        x: float32 [-1.0]
        min: '-0.0'
        max: inf
    actual: float32 [0.0]
    answers: [constant(0.0)]
  - reason: "GLSL states no precision for trigonometric functions, and SwiftShader's are far less accurate than tfjs-cpu's."
    backend: tfjs-webgl
    kind: value
    basis: sibling
    dtypes: [float32]
    symptom: value
    rule: value
    shows:
      - {id: ed8ee48cc2, op: acos, summary: 'float32: the result is inaccurate, by up to 1,268 ulp', triggers: [[off-by(4096)]], call: {operands: {x: 'float32 [0.0]'}}, actual: 'float32 [1.5707288]', answers: [any]}
      - {id: 4d152d6a77, op: atan2, summary: 'float32: the result underflows early: it is zero, and the true value is not', triggers: [[underflows]], call: {operands: {x: 'float32 [1.0]', y: 'float32 [3e+38]'}}, actual: 'float32 [0.0]', answers: [constant(-0.0), constant(0.0)]}
      - {id: 2464baa557, op: cos, summary: 'float32: range reduction loses accuracy: the result is that of a nearby argument', triggers: [[range-reduction]], call: {operands: {x: 'float32 [-6000000.0]'}}, actual: 'float32 [-0.70715135]', answers: [any]}
      - {id: cf0d41fb38, op: cos, summary: 'float32: the result is inaccurate, by up to 2.1e+06 ulp', triggers: [[off-by(2097152)]], call: {operands: {x: 'float32 [-712600.0]'}}, actual: 'float32 [0.3368667]', answers: [any]}
      - {id: e04570114e, op: sin, summary: 'float32: the result is inaccurate, by up to 3.6e+06 ulp', triggers: [[off-by(2097152)]], call: {operands: {x: 'float32 [1e-07]'}}, actual: 'float32 [9.361369e-08]', answers: [any]}
      - {id: df516acdc9, op: tan, summary: 'float32: the result is inaccurate, by up to 2.1e+06 ulp', triggers: [[off-by(2097152)]], call: {operands: {x: 'float32 [500000.0]'}}, actual: 'float32 [-0.19892737]', answers: [any]}
  - reason: The shaders use the textbook formulas, which cancel near zero and overflow early. tfjs-cpu is accurate there.
    backend: tfjs-webgl
    kind: value
    basis: sibling
    dtypes: [float32]
    symptom: value
    rule: value
    shows:
      - {id: 944102922a, op: acosh, summary: 'float32: the result is inaccurate, by up to 984 ulp', triggers: [[off-by(1024)]], call: {operands: {x: 'float32 [1.001]'}}, actual: 'float32 [0.044718165]', answers: [any]}
      - {id: bc2c9f14a9, op: acosh, summary: 'float32: the result overflows early: it is infinite, and the true value is not', triggers: [[overflows]], call: {operands: {x: 'float32 [6e+23]'}}, actual: 'float32 [inf]', answers: [constant(inf)]}
      - {id: ba39be54a3, op: asinh, summary: 'float32: the result overflows early: it is infinite, and the true value is not', triggers: [[overflows]], call: {operands: {x: 'float32 [6e+23]'}}, actual: 'float32 [inf]', answers: [constant(inf)]}
      - {id: baecd82b41, op: asinh, summary: 'float32: the result is inaccurate, by up to 2.1e+06 ulp', triggers: [[off-by(2097152)]], call: {operands: {x: 'float32 [-2.3e-07]'}}, actual: 'float32 [-2.4788875e-07]', answers: [any]}
      - {id: 980a738354, op: atanh, summary: 'float32: accuracy is lost where the result is near zero, as by cancellation', triggers: [[near-zero]], call: {operands: {x: 'float32 [7e-08]'}}, actual: 'float32 [1.0091942e-07]', answers: [any]}
      - {id: 41f32c3dff, op: cosh, summary: 'float32: the result overflows early: it is infinite, and the true value is not', triggers: [[overflows]], call: {operands: {x: 'float32 [88.0]'}}, actual: 'float32 [inf]', answers: [constant(inf)]}
      - {id: 20f0952970, op: erf, summary: 'float32: accuracy is lost where the result is near zero, as by cancellation', triggers: [[near-zero]], call: {operands: {x: 'float32 [5e-07]'}}, actual: 'float32 [2.9802322e-07]', answers: [any]}
      - {id: 318f1feac1, op: erf, summary: 'float32: the result is inaccurate, by up to 4,464 ulp', triggers: [[off-by(1024)], [off-by(8192)]], call: {operands: {x: 'float32 [-0.044727806]'}}, actual: 'float32 [-0.050436854]', answers: [any]}
      - {id: d3b2254411, op: expm1, summary: 'float32: accuracy is lost where the result is near zero, as by cancellation', triggers: [[near-zero]], call: {operands: {x: 'float32 [-2e-07]'}}, actual: 'float32 [-2.3841858e-07]', answers: [any]}
      - {id: 26174e8e55, op: log1p, summary: 'float32: accuracy is lost where the result is near zero, as by cancellation', triggers: [[near-zero]], call: {operands: {x: 'float32 [7e-08]'}}, actual: 'float32 [1.1920927e-07]', answers: [any]}
      - {id: 78595ce732, op: sinh, summary: 'float32: the result overflows early: it is infinite, and the true value is not', triggers: [[overflows]], call: {operands: {x: 'float32 [89.0]'}}, actual: 'float32 [inf]', answers: [constant(-inf), constant(inf)]}
      - {id: dcd3cb19c9, op: sinh, summary: 'float32: accuracy is lost where the result is near zero, as by cancellation', triggers: [[near-zero]], call: {operands: {x: 'float32 [-2e-07]'}}, actual: 'float32 [-2.3841858e-07]', answers: [any]}
      - {id: 9f4c5a8c98, op: tanh, summary: 'float32: accuracy is lost where the result is near zero, as by cancellation', triggers: [[near-zero]], call: {operands: {x: 'float32 [-1e-07]'}}, actual: 'float32 [-1.192093e-07]', answers: [any]}
  - reason: The shaders do not keep NaN, infinities or the sign of zero in these functions. GLSL promises none of that.
    backend: tfjs-webgl
    kind: value
    basis: sibling
    dtypes: [float32]
    symptom: value
    shows:
      - {id: 55a8318a33, op: asinh, summary: 'float32: the result is wrong, such as 0.0 for -0.0', rule: exact-points, triggers: [[negative-zero(x)]], call: {operands: {x: 'float32 [-0.0]'}}, actual: 'float32 [0.0]', answers: [any]}
      - {id: 2decdabd3b, op: atan2, summary: 'float32: the result is wrong, such as 0.0 for 3.1415908 to 3.1415944', rule: value, triggers: [[negative-zero(y), zero(x)], [negative-zero(x)]], call: {operands: {x: 'float32 [0.0]', y: 'float32 [-0.0]'}}, actual: 'float32 [0.0]', answers: [any]}
      - {id: 16e0303ee7, op: atanh, summary: 'float32: the result is wrong, such as 44.36142 for inf', rule: exact-points, triggers: [[within(exact-points)]], call: {operands: {x: 'float32 [1.0]'}}, actual: 'float32 [44.36142]', answers: [any]}
      - {id: c572a4cf53, op: cosh, summary: 'float32: the wrong elements are inf in float32', rule: value, triggers: [[nan(x)]], call: {operands: {x: 'float32 [nan]'}}, actual: 'float32 [inf]', answers: [constant(inf)]}
      - {id: e437d1bb37, op: elu, summary: 'float32: the wrong elements are inf in float32', rule: value, triggers: [[nan(x)]], call: {operands: {x: 'float32 [nan]'}}, actual: 'float32 [inf]', answers: [constant(inf)]}
      - {id: 27ae15c22e, op: erf, summary: 'float32: the result is wrong, such as 0.0 for -0.0', rule: exact-points, triggers: [[negative-zero(x)]], call: {operands: {x: 'float32 [-0.0]'}}, actual: 'float32 [0.0]', answers: [constant(0.0)]}
      - {id: 73ae91a8dd, op: expm1, summary: 'float32: the result is wrong, such as 0.0 for -0.0', rule: exact-points, triggers: [[negative-zero(x)]], call: {operands: {x: 'float32 [-0.0]'}}, actual: 'float32 [0.0]', answers: [constant(0.0)]}
      - {id: a5b865b615, op: expm1, summary: 'float32: the wrong elements are inf in float32', rule: value, triggers: [[nan(x)]], call: {operands: {x: 'float32 [nan]'}}, actual: 'float32 [inf]', answers: [constant(inf)]}
      - {id: 2b6de061be, op: log1p, summary: 'float32: the result is wrong, such as -88.02969 for -inf', rule: exact-points, triggers: [[negative(x)]], call: {operands: {x: 'float32 [-1.0]'}}, actual: 'float32 [-88.02969]', answers: [any]}
      - {id: baf0d6561a, op: pow, summary: 'float32: the result is wrong, such as inf for 1.0', rule: one-to-nan, triggers: [['exactly(x, 1.0)', nan(y)], ['some(y, 4194304.0, 2147483648.0)', 'interval(x, 0.999994695186615, 1.0)'], ['some(x, 0.5, 1.0)', large-negative(y)]], call: {operands: {x: 'float32 [1.0]', y: 'float32 [nan]'}}, actual: 'float32 [inf]', answers: [any]}
      - {id: db906e3727, op: pow, summary: 'float32: the result is wrong, such as inf for nan', rule: signalling-nan, triggers: [[payload-nan(y)], [payload-nan(x)]], call: {operands: {x: 'float32 [7.0]', y: 'float32 [nan:0x7f800001]'}}, actual: 'float32 [inf]', answers: [constant(inf)]}
      - {id: 05c3975f0f, op: sin, summary: 'float32: the result is wrong, such as 0.0 for -0.0', rule: exact-points, triggers: [[negative-zero(x)]], call: {operands: {x: 'float32 [-0.0]'}}, actual: 'float32 [0.0]', answers: [any]}
      - {id: 8fd9b17db6, op: sinh, summary: 'float32: the result is wrong, such as 0.0 for -0.0', rule: exact-points, triggers: [[negative-zero(x)]], call: {operands: {x: 'float32 [-0.0]'}}, actual: 'float32 [0.0]', answers: [constant(0.0)]}
      - {id: c037e01cbf, op: sinh, summary: 'float32: the wrong elements are inf in float32', rule: value, triggers: [[nan(x)]], call: {operands: {x: 'float32 [nan]'}}, actual: 'float32 [inf]', answers: [constant(inf)]}
      - {id: 93ab973217, op: softplus, summary: 'float32: the wrong elements are inf in float32', rule: value, triggers: [[nan(x)]], call: {operands: {x: 'float32 [nan]'}}, actual: 'float32 [inf]', answers: [constant(inf)]}
      - {id: 19ca332253, op: tan, summary: 'float32: the result is wrong, such as 0.0 for -0.0', rule: exact-points, triggers: [[negative-zero(x)]], call: {operands: {x: 'float32 [-0.0]'}}, actual: 'float32 [0.0]', answers: [any]}
      - {id: 6cf6c58484, op: tanh, summary: 'float32: the result is wrong, such as 0.0 for -0.0', rule: exact-points, triggers: [[negative-zero(x)]], call: {operands: {x: 'float32 [-0.0]'}}, actual: 'float32 [0.0]', answers: [constant(0.0)]}
  - reason: sin and cos keep only absolute accuracy, and lose that too as the argument grows. tfjs-cpu keeps it.
    backend: tfjs-wasm
    kind: value
    basis: sibling
    dtypes: [float32]
    symptom: value
    answers: [any]
    shows:
      - {id: 8f20f0d110, op: cos, summary: 'float32: range reduction loses accuracy: the result is that of a nearby argument', rule: value, triggers: [[range-reduction]], call: {operands: {x: 'float32 [2e+16]'}}, actual: 'float32 [0.9664769]'}
      - {id: 1447ab568e, op: sin, summary: 'float32: the result is wrong, such as 0.0 for -0.0', rule: exact-points, triggers: [[negative-zero(x)]], call: {operands: {x: 'float32 [-0.0]'}}, actual: 'float32 [0.0]'}
      - {id: 6a66dda2a1, op: sin, summary: 'float32: accuracy is lost where the result is near zero, as by cancellation', rule: value, triggers: [[near-zero]], call: {operands: {x: 'float32 [-5e-07]'}}, actual: 'float32 [-3.019916e-07]'}
      - {id: 76d2f0f158, op: sin, summary: 'float32: range reduction loses accuracy: the result is that of a nearby argument', rule: value, triggers: [[range-reduction]], call: {operands: {x: 'float32 [2e+16]'}}, actual: 'float32 [-0.2567534]'}
      - {id: 8b05302073, op: sin, summary: 'float32: the result is inaccurate, by up to 4.2e+06 ulp', rule: value, triggers: [[off-by(2097152)]], call: {operands: {x: 'float32 [-1e-06]'}}, actual: 'float32 [-7.7882873e-07]'}
  - reason: erf is a short polynomial with an absolute error of about 1e-7, so small results have no right digit.
    id: a6603bfdd9
    op: erf
    backend: tfjs-cpu
    kind: value
    summary: 'float32: accuracy is lost where the result is near zero, as by cancellation'
    basis: sibling
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [near-zero]
    call:
      operands:
        x: float32 [-5e-09]
    actual: float32 [-6.6419314e-09]
    answers: [any]
  - reason: On SwiftShader, exp, log and pow are outside the limits of GLSL ES 3.00.
    backend: tfjs-webgl
    kind: value
    basis: sibling
    dtypes: [float32]
    symptom: value
    rule: value
    shows:
      - {id: 0a6df0d6fd, op: exp, summary: 'float32: the result is inaccurate, by up to 4 ulp', triggers: [[off-by(16)]], call: {operands: {x: 'float32 [-0.050657324]'}}, actual: 'float32 [0.95060456]', answers: [any]}
      - {id: 2d0e41e175, op: log, summary: 'float32: the result is inaccurate, by up to 4 ulp', triggers: [[off-by(16)]], call: {operands: {x: 'float32 [0.48343292]'}}, actual: 'float32 [-0.7268425]', answers: [ulps(4)]}
      - {id: 586c1b7565, op: pow, summary: 'float32: the result underflows early: it is zero, and the true value is not', triggers: [[underflows]], call: {operands: {x: 'float32 [0.9998845]', y: 'float32 [755780.1]'}}, actual: 'float32 [0.0]', answers: [constant(0.0)]}
      - {id: 58c0a91117, op: pow, summary: 'float32: the result is inaccurate, by up to 1.8e+06 ulp', triggers: [[off-by(2097152)]], call: {operands: {x: 'float32 [0.99999875]', y: 'float32 [8344236.5]'}}, actual: 'float32 [3.2242944e-05]', answers: [any]}
  - reason: log1p loses all accuracy near zero, as log(1 + x) does. tfjs-cpu keeps it.
    op: log1p
    backend: tfjs-wasm
    kind: value
    dtypes: [float32]
    symptom: value
    shows:
      - {id: 6527cb9d35, summary: 'float32: the result is wrong, such as 0.0 for -0.0', rule: exact-points, triggers: [[negative-zero(x)]], call: {operands: {x: 'float32 [-0.0]'}}, actual: 'float32 [0.0]', answers: [constant(0.0)]}
      - {id: 8c0253761f, summary: 'float32: accuracy is lost where the result is near zero, as by cancellation', rule: value, triggers: [[near-zero]], call: {operands: {x: 'float32 [2e-07]'}}, actual: 'float32 [2.3841855e-07]', answers: [any]}
  - reason: "pow is JavaScript's, in which 1 or -1 to an infinite power is NaN."
    id: 2863f6ae58
    op: pow
    backend: tfjs-cpu
    kind: value
    summary: 'float32: the wrong elements are NaN'
    basis: sibling
    dtypes: [float32]
    symptom: value
    rule: exact-points
    triggers:
      - [infinity(y)]
      - [negative-infinity(y)]
    call:
      operands:
        x: float32 [1.0]
        y: float32 [inf]
    actual: float32 [nan]
    answers: [constant(nan)]
  - reason: The WebAssembly kernel divides by a size of zero, and traps.
    backend: tfjs-wasm
    kind: crash
    symptom: crash
    rule: no-crash
    actual: exited with status 1
    answers: [crash]
    shows:
      - {id: a7786c0e6d, op: avg_pool2d, summary: 'float32: the worker crashes', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0, 2, 1, 2) []'}, attributes: {window: [1, 1], stride: [1, 1], padding: [0, 0]}}}
      - {id: 46f6e51825, op: conv2d, summary: 'float32: the worker crashes', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0, 2, 1, 2) []', weight: 'float32 [[[[10.0]], [[13.0]]]]'}, attributes: {stride: [1, 1], padding: [0, 0], dilation: [1, 1], groups: 1}}}
      - {id: adb754dbe9, op: logsumexp, summary: 'float32: the worker crashes', dtypes: [float32], triggers: [[empty, attribute(axis=given)]], call: {operands: {x: 'float32(0, 2, 0) []'}, attributes: {axis: 1, keepdims: false}}}
      - {id: 44f28c4d46, op: matmul, summary: 'float32: the worker crashes', dtypes: [float32], triggers: [[empty, broadcast(y)], [empty, broadcast(x)]], call: {operands: {x: 'float32(0, 1, 1) []', y: 'float32 [[[2.0]]]'}}}
      - {id: 27aecdaa0b, op: max_pool2d, summary: 'float32: the worker crashes', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0, 2, 1, 2) []'}, attributes: {window: [1, 1], stride: [1, 1], padding: [0, 0]}}}
      - {id: 1f8062dc1e, op: reduce_mean, summary: 'float32: the worker crashes', dtypes: [float32], triggers: [[empty, attribute(axis=given)]], call: {operands: {x: 'float32(0, 2, 0) []'}, attributes: {axis: 1, keepdims: false}}}
      - {id: 9731b1659e, op: reduce_prod, summary: 'int32 and float32: the worker crashes', dtypes: [int32, float32], triggers: [[empty, attribute(axis=given)]], call: {operands: {x: 'float32(0, 2, 0) []'}, attributes: {axis: 1, keepdims: false}}}
      - {id: c7de279ab5, op: reduce_sum, summary: 'int32 and float32: the worker crashes', dtypes: [int32, float32], triggers: [[empty, attribute(axis=given)]], call: {operands: {x: 'float32(0, 2, 0) []'}, attributes: {axis: 1, keepdims: false}}}
      - {id: b984afca69, op: variance, summary: 'float32: the worker crashes', dtypes: [float32], triggers: [[empty, attribute(axis=given)]], call: {operands: {x: 'float32(0, 2, 0) []'}, attributes: {axis: 1, keepdims: false, correction: 0}}}
  - reason: The WebAssembly kernel turns a NaN result into -inf.
    backend: tfjs-wasm
    kind: value
    summary: 'float32: the wrong elements are -inf in float32'
    dtypes: [float32]
    symptom: value
    rule: value
    actual: float32 [[[[-inf]]]]
    answers: [constant(-inf)]
    shows:
      - {id: fbacf83454, op: avg_pool2d, triggers: [[nan(x), attribute(window=given)], [negative-infinity(x), infinity(x), attribute(window=given)]], call: {operands: {x: 'float32 [[[[nan], [nan]]]]'}, attributes: {window: [2, 1], stride: [1, 1], padding: [0, 0]}}}
      - {id: 62329d0110, op: conv2d, triggers: [[nan(weight)], [infinity(weight), zero(x)], [negative-infinity(weight), zero(x)], [infinity(x), zero(weight)], [negative-infinity(x), zero(weight)], [nan(x)]], call: {operands: {x: 'float32 [[[[1.0]]]]', weight: 'float32 [[[[nan]]]]'}, attributes: {stride: [1, 1], padding: [0, 0], dilation: [1, 1], groups: 1}}}
  - reason: tf.cumsum of a scalar never returns.
    id: e7d7a11d67
    op: cumulative_sum
    backend: tfjs-wasm
    kind: hang
    summary: 'int32 and float32: the call hangs'
    dtypes: [int32, float32]
    symptom: hang
    rule: no-hang
    triggers:
      - [rank0, rule(rank0-axis)]
    call:
      operands:
        x: int32 1
      attributes:
        axis: 0
    actual: no progress for 10 s
    answers: [hang]
  - reason: tf.logSumExp subtracts an infinite greatest element from itself.
    op: logsumexp
    kind: value
    summary: 'float32: the wrong elements are NaN'
    dtypes: [float32]
    symptom: value
    rule: infinite-logit
    triggers:
      - [infinity(x)]
      - [negative-infinity(x)]
    call:
      operands:
        x: float32 [inf]
      attributes:
        axis: null
        keepdims: false
    answers: [constant(nan)]
    shows:
      - {id: 826e871bc2, backend: tfjs-cpu, actual: 'float32 nan:0x7fe00000'}
      - {id: c512c781b5, backend: tfjs-wasm, actual: float32 -nan}
  - reason: tf.matMul broadcasts its batch axes as if they were one axis.
    op: matmul
    dtypes: [float32]
    shows:
      - {id: b774737e42, backend: tfjs-cpu, kind: shape, summary: 'float32: the call returns data whose length is not the size of its shape, which is no valid result', symptom: invalid, rule: claims, triggers: [[empty, broadcast(y)], [empty, broadcast(x)]], call: {operands: {x: 'float32(0, 1, 1) []', y: 'float32 [[[2.0]]]'}}, actual: data whose length is not the size of its shape, answers: [invalid]}
      - {id: e80ddad353, backend: tfjs-cpu, kind: shape, summary: 'float32: the call returns data whose length is not the size of its shape, which is no valid result', symptom: invalid, rule: claims, triggers: [[broadcast(x), broadcast(y), rank(4)]], call: {operands: {x: 'float32 [[[[26.0]]], [[[20.0]]]]', y: 'float32 [[[[10.0]], [[13.0]]]]'}}, actual: data whose length is not the size of its shape, answers: [invalid]}
      - {id: 2593159e08, backend: tfjs-cpu, kind: value, summary: 'float32: the result is wrong, such as 260.0 for 200.0', symptom: value, rule: value, triggers: [[broadcast(y), rank(4)], [broadcast(x), rank(4)]], call: {operands: {x: 'float32 [[[[26.0]], [[20.0]]], [[[16.0]], [[9.0]]]]', y: 'float32 [[[[10.0]]], [[[13.0]]]]'}}, actual: 'float32 [[[[260.0]], [[260.0]]], [[[160.0]], [[117.0]]]]', answers: [any]}
      - {id: 7154c8bb26, backend: tfjs-wasm, kind: shape, summary: 'float32: the call returns data whose length is not the size of its shape, which is no valid result', symptom: invalid, rule: claims, triggers: [[broadcast(x), broadcast(y), rank(4)]], call: {operands: {x: 'float32 [[[[26.0]]], [[[20.0]]]]', y: 'float32 [[[[10.0]], [[13.0]]]]'}}, actual: data whose length is not the size of its shape, answers: [invalid]}
      - {id: 56985e3b85, backend: tfjs-wasm, kind: value, summary: 'float32: the result is wrong, such as 260.0 for 200.0', symptom: value, rule: value, triggers: [[broadcast(y), rank(4)], [broadcast(x), rank(4)]], call: {operands: {x: 'float32 [[[[26.0]], [[20.0]]], [[[16.0]], [[9.0]]]]', y: 'float32 [[[[10.0]]], [[[13.0]]]]'}}, actual: 'float32 [[[[260.0]], [[260.0]]], [[[160.0]], [[117.0]]]]', answers: [any]}
  - reason: With no terms, the WebAssembly kernel leaves its output unwritten.
    backend: tfjs-wasm
    kind: value
    symptom: value
    rule: value
    triggers:
      - [empty]
    answers: [any]
    shows:
      - {id: 7ab9cedae0, op: matmul, summary: 'float32: the result is garbage, which varies with what the worker did before', dtypes: [float32], call: {operands: {x: 'float32(1, 0) []', y: 'float32(0, 1) []'}}}
      - {id: 591cf8ca22, op: reduce_mean, summary: 'float32: the result is garbage, which varies with what the worker did before', dtypes: [float32], call: {operands: {x: 'float32(0) []'}, attributes: {axis: null, keepdims: false}}}
      - {id: bb2b60eb98, op: reduce_prod, summary: 'int32 and float32: the result is garbage, which varies with what the worker did before', dtypes: [int32, float32], call: {operands: {x: 'int32(0) []'}, attributes: {axis: null, keepdims: false}}}
      - {id: 4678fc7283, op: reduce_sum, summary: 'int32 and float32: the result is garbage, which varies with what the worker did before', dtypes: [int32, float32], call: {operands: {x: 'int32(0) []'}, attributes: {axis: null, keepdims: false}}}
  - reason: tf.maxPool skips a NaN, and gives -inf where there is nothing else.
    op: max_pool2d
    kind: value
    basis: sibling
    dtypes: [float32]
    symptom: value
    rule: nan
    actual: float32 [[[[-inf]]]]
    answers: [any]
    shows:
      - {id: 1b1f5ec672, backend: tfjs-cpu, summary: 'float32: the wrong elements are -inf in float32', triggers: [[nan(x), attribute(stride=given), 'size(w, 2)'], [nan(x), attribute(stride=given), 'size(h, 2)']], call: {operands: {x: 'float32 [[[[nan, nan]]]]'}, attributes: {window: [1, 1], stride: [1, 2], padding: [0, 0]}}, passes: [{operands: {x: 'float32 [[[[nan]]]]'}, attributes: {window: [1, 1], stride: [1, 2], padding: [0, 0]}}]}
      - {id: e43ec5084d, backend: tfjs-cpu, summary: 'float32: the result is wrong, such as -inf for nan', triggers: [[nan(x), attribute(window=given)]], call: {operands: {x: 'float32 [[[[nan, nan]]]]'}, attributes: {window: [1, 2], stride: [1, 1], padding: [0, 0]}}}
      - {id: dbd6b6cd4c, backend: tfjs-wasm, summary: 'float32: the result is wrong, such as -inf for nan', triggers: [[nan(x), attribute(window=given)]], call: {operands: {x: 'float32 [[[[nan, nan]]]]'}, attributes: {window: [1, 2], stride: [1, 1], padding: [0, 0]}}}
  - reason: tf.mean of no elements is zero.
    id: 8be29f8960
    op: reduce_mean
    backend: tfjs-cpu
    kind: value
    summary: 'float32: the wrong elements are 0.0'
    basis: sibling
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [empty]
    call:
      operands:
        x: float32(0) []
      attributes:
        axis: null
        keepdims: false
    actual: float32 0.0
    answers: [constant(0.0)]
  - reason: tf.prod multiplies int32 values as doubles, so a product that wraps loses its low bits.
    id: ceaa5b568e
    op: reduce_prod
    backend: tfjs-cpu
    kind: value
    summary: 'int32: the result is wrong, such as -2147483648 for -2147483647'
    basis: sibling
    dtypes: [int32]
    symptom: value
    rule: overflow
    triggers:
      - [within(overflow), length(2)]
    call:
      operands:
        x: int32 [1073741823, 1073741823]
      attributes:
        axis: null
        keepdims: false
    actual: int32 -2147483648
    answers: [any]
    passes:
      - operands:
          x: int32 [1073741823]
        attributes:
          axis: null
          keepdims: false
  - reason: The WebAssembly softmax gives zero in place of a subnormal result.
    id: ac0fc6b9a0
    op: softmax
    backend: tfjs-wasm
    kind: value
    summary: 'float32: the result is wrong, such as 0.0 for 1.368e-42 to 1.396e-42'
    basis: sibling
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [large(x), length(2)]
      - [large-negative(x), length(2)]
    call:
      operands:
        x: float32 [1555.101, 1458.7156]
      attributes:
        axis: -1
    actual: float32 [1.0, 0.0]
    answers: [constant(0.0)]
    passes:
      - operands:
          x: float32 [1458.7156]
        attributes:
          axis: -1
  - reason: broadcastTo does not shrink an axis of length one to zero, so the result has another shape.
    op: broadcast_to
    kind: shape
    summary: 'bool, int32 and float32: the result has shape (1, 1), not (0, 1)'
    dtypes: [bool, int32, float32]
    symptom: shape
    rule: shape
    triggers:
      - [attribute(shape=given)]
    answers: [shape]
    shows:
      - {id: 1b38736f00, backend: tfjs-cpu, call: {operands: {x: 'bool [true]'}, attributes: {shape: [0, 1]}}, actual: 'bool [[true]]'}
      - {id: b30ed2261c, backend: tfjs-wasm, call: {operands: {x: 'bool [true]'}, attributes: {shape: [0, 1]}}, actual: 'bool [[true]]'}
      - {id: 42f03e7be8, backend: tfjs-webgl, call: {operands: {x: 'float32 [1.0]'}, attributes: {shape: [0, 1]}}, actual: 'float32 [[1.0]]'}
  - reason: On bool, the kernel writes past the end of its result.
    backend: tfjs-wasm
    kind: side-effect
    summary: 'bool: the kernel goes outside its buffers'
    dtypes: [bool]
    symptom: out-of-bounds
    rule: no-side-effects
    actual: it wrote past the end of a tensor
    answers: [out-of-bounds]
    shows:
      - {id: 39b0e46a18, op: flip, call: {operands: {x: 'bool [true]'}, attributes: {axis: -1}}}
      - {id: d082e4601f, op: tril, call: {operands: {x: 'bool [[true]]'}, attributes: {k: 0}}}
  - reason: With a negative width, the module traps.
    id: d37d989b17
    op: pad
    backend: tfjs-wasm
    kind: crash
    summary: 'bool, int32 and float32: the worker crashes'
    dtypes: [bool, int32, float32]
    symptom: crash
    rule: no-crash
    triggers:
      - [attribute(widths=negative)]
    call:
      operands:
        x: bool [true]
      attributes:
        widths: [[0, -1]]
        mode: "constant"
    actual: exited with status 1
    answers: [crash]
  - reason: The module traps on an empty tensor.
    backend: tfjs-wasm
    kind: crash
    symptom: crash
    rule: no-crash
    actual: exited with status 1
    answers: [crash]
    shows:
      - {id: 8243ec1fcc, op: resize, summary: 'float32: the worker crashes', dtypes: [float32], triggers: [[empty]], call: {operands: {x: 'float32(0, 2, 1, 1) []'}, attributes: {size: [2, 2], scale: null, mode: "nearest"}}}
      - {id: c556d1aef6, op: top_k, summary: 'int32 and float32: the worker crashes', dtypes: [int32, float32], triggers: [[empty, attribute(k=given)]], call: {operands: {x: 'int32(0) []'}, attributes: {axis: -1, k: 0}}}
      - {id: 7f3926d79f, op: transpose, summary: 'bool, int32 and float32: the worker crashes', dtypes: [bool, int32, float32], triggers: [[empty, attribute(axes=given)]], call: {operands: {x: 'float32(0, 2, 0) []'}, attributes: {axes: [0, 2, 1]}}}
  - reason: The op reshapes with a -1 inside, which fails for an empty tensor.
    kind: shape
    symptom: refused
    rule: claims
    triggers:
      - [empty]
    answers: [refused]
    shows:
      - {id: 0e7826b86d, op: searchsorted, backend: tfjs-cpu, summary: 'int32 and float32: the call is refused', dtypes: [int32, float32], call: {operands: {x: 'int32(0) []', values: int32 2}, attributes: {side: "left"}}, actual: 'Error: Cannot infer the missing size in [-1,0] when there are 0 elements'}
      - {id: 0a1cf30176, op: searchsorted, backend: tfjs-wasm, summary: 'int32 and float32: the call is refused', dtypes: [int32, float32], call: {operands: {x: 'int32(0) []', values: int32 2}, attributes: {side: "left"}}, actual: 'Error: Cannot infer the missing size in [-1,0] when there are 0 elements'}
      - {id: 6e4d1b1133, op: tril, backend: tfjs-cpu, summary: 'bool, int32 and float32: the call is refused', dtypes: [bool, int32, float32], call: {operands: {x: 'bool(0, 1) []'}, attributes: {k: 0}}, actual: 'Error: Cannot infer the missing size in [-1,0,1] when there are 0 elements'}
      - {id: 5476c22a42, op: tril, backend: tfjs-wasm, summary: 'bool, int32 and float32: the call is refused', dtypes: [bool, int32, float32], call: {operands: {x: 'bool(0, 1) []'}, attributes: {k: 0}}, actual: 'Error: Cannot infer the missing size in [-1,0,1] when there are 0 elements'}
      - {id: 54b9bb4e46, op: searchsorted, backend: tfjs-webgl, summary: 'int32 and float32: the call is refused', dtypes: [int32, float32], call: {operands: {x: 'int32(0) []', values: int32 2}, attributes: {side: "left"}}, actual: 'Error: Cannot infer the missing size in [-1,0] when there are 0 elements'}
      - {id: c4727f5866, op: tril, backend: tfjs-webgl, summary: 'bool, int32 and float32: the call is refused', dtypes: [bool, int32, float32], call: {operands: {x: 'bool(0, 1) []'}, attributes: {k: 0}}, actual: 'Error: Cannot infer the missing size in [-1,0,1] when there are 0 elements'}
  - reason: "With a step, the result is of float32, whatever the operand's dtype."
    id: 5a5b2e0c6a
    op: slice
    backend: tfjs-wasm
    kind: promotion
    summary: 'bool and int32: the result for bool is float32, not bool'
    dtypes: [bool, int32]
    symptom: dtype
    rule: promotion
    triggers:
      - [attribute(step=given)]
    call:
      operands:
        x: bool [true]
      attributes:
        axis: -1
        start: 0
        stop: 1
        step: 2
    actual: float32 [-1.1800863e-38]
    answers: [dtype]
  - reason: "For an empty tensor, the result has four axes, whatever the operand's rank."
    id: 00ee872ebc
    op: take
    backend: tfjs-wasm
    kind: shape
    summary: 'bool, int32 and float32: the result has shape (1, 0, 1, 1), not (0, 1)'
    dtypes: [bool, int32, float32]
    symptom: shape
    rule: shape
    triggers:
      - [empty]
    call:
      operands:
        x: bool(0, 1) []
        indices: int32 [0]
      attributes:
        axis: -1
    actual: bool(1, 0, 1, 1) []
    answers: [shape]
  - reason: The rank of a NaN depends on where it stands.
    op: top_k
    kind: value
    basis: sibling
    dtypes: [float32]
    symptom: value
    answers: [any]
    shows:
      - {id: 8f2f2f7741, backend: tfjs-cpu, summary: 'float32: the result is wrong, such as 1.0 for nan', rule: nan-rank, triggers: [[nan(x), result(values), rank(2)], [nan(x), result(values), attribute(k=given), length(57)], [nan(x), result(values), attribute(k=given), length(3)]], call: {operands: {x: 'float32 [[nan, 1.0], [1.0, nan]]'}, attributes: {axis: -1, k: 1}, outputs: [values]}, actual: 'float32 [[nan], [1.0]]'}
      - {id: 455d6a90d2, backend: tfjs-cpu, summary: 'float32: the result is wrong, such as 2 for 0', rule: ties, triggers: [[nan(x), result(indices), length(3)]], call: {operands: {x: 'float32 [nan, nan, nan]'}, attributes: {k: 1, axis: -1}, outputs: [indices]}, actual: 'int32 [2]', passes: [{operands: {x: 'float32 [nan, nan]'}, attributes: {k: 1, axis: -1}, outputs: [indices]}]}
      - {id: bbc94b7af5, backend: tfjs-wasm, summary: 'float32: the result is wrong, such as 1.0 for nan', rule: nan-rank, triggers: [[nan(x), result(values), rank(2)], [nan(x), result(values), attribute(k=given), length(57)], [nan(x), result(values), attribute(k=given), length(3)]], call: {operands: {x: 'float32 [[nan, 1.0], [1.0, nan]]'}, attributes: {axis: -1, k: 1}, outputs: [values]}, actual: 'float32 [[nan], [1.0]]'}
      - {id: 4403a99a0c, backend: tfjs-wasm, summary: 'float32: the result is wrong, such as 2 for 0', rule: ties, triggers: [[nan(x), result(indices), length(3)]], call: {operands: {x: 'float32 [nan, nan, nan]'}, attributes: {k: 1, axis: -1}, outputs: [indices]}, actual: 'int32 [2]', passes: [{operands: {x: 'float32 [nan, nan]'}, attributes: {k: 1, axis: -1}, outputs: [indices]}]}
      - {id: 9e71a0f6b8, backend: tfjs-webgl, summary: 'float32: the result is wrong, such as 1.0 for nan', rule: nan-rank, triggers: [[nan(x), result(values), rank(2)], [nan(x), result(values), attribute(k=given), length(4)]], call: {operands: {x: 'float32 [[nan, 1.0], [1.0, nan]]'}, attributes: {axis: -1, k: 1}, outputs: [values]}, actual: 'float32 [[nan], [1.0]]'}
      - {id: 579b0b1ad7, backend: tfjs-webgl, summary: 'float32: the result is wrong, such as 2 for 0', rule: ties, triggers: [[nan(x), result(indices), length(3)]], call: {operands: {x: 'float32 [nan, nan, nan]'}, attributes: {k: 1, axis: -1}, outputs: [indices]}, actual: 'int32 [2]', passes: [{operands: {x: 'float32 [nan, nan]'}, attributes: {k: 1, axis: -1}, outputs: [indices]}]}
  - reason: 'Beside an infinity, the wrong elements are picked: the second greatest of [1, 2, inf] is 1.'
    op: top_k
    backend: tfjs-cpu
    kind: value
    dtypes: [float32]
    symptom: value
    answers: [any]
    shows:
      - {id: 3115bbc23f, summary: 'float32: the result is wrong, such as 2 for 0', rule: ties, triggers: [[infinity(x), result(indices), length(3)], [negative-infinity(x), result(indices), length(3)]], call: {operands: {x: 'float32 [inf, inf, inf]'}, attributes: {k: 1, axis: -1}, outputs: [indices]}, actual: 'int32 [2]', passes: [{operands: {x: 'float32 [inf, inf]'}, attributes: {k: 1, axis: -1}, outputs: [indices]}]}
      - {id: da04df7fe9, summary: 'float32: the result is wrong, such as 1.0 for 2.0', rule: value, triggers: [[infinity(x), result(values), attribute(k=given), length(3)]], call: {operands: {x: 'float32 [1.0, 2.0, inf]'}, attributes: {axis: -1, k: 2}, outputs: [values]}, actual: 'float32 [inf, 1.0]', passes: [{operands: {x: 'float32 [2.0, inf]'}, attributes: {axis: -1, k: 2}, outputs: [values]}]}
  - reason: A repeated axis is not refused, and the kernel writes past its result.
    id: 8caa564de5
    op: transpose
    backend: tfjs-wasm
    kind: side-effect
    summary: 'bool, int32 and float32: the kernel goes outside its buffers'
    dtypes: [bool, int32, float32]
    symptom: out-of-bounds
    rule: no-side-effects
    triggers:
      - [attribute(axes=given), rank(2), rule(repeated-axis)]
    call:
      operands:
        x: bool [[true, true, true], [true, true, true]]
      attributes:
        axes: [0, 0]
    actual: it wrote past the end of a tensor
    answers: [out-of-bounds]
  - reason: Textures hold int32 as float32, so moving an element loses digits above 2^24.
    basis: sibling
    backend: tfjs-webgl
    kind: value
    dtypes: [int32]
    symptom: value
    rule: value
    shows:
      - {id: c8119a4f21, op: broadcast_to, summary: 'int32: the result equals computing in float32', basis: sibling, triggers: [[computed-in(float32), attribute(shape=given)]], call: {operands: {x: 'int32 [16777217]'}, attributes: {shape: [2, 1]}}, actual: 'int32 [[16777216], [16777216]]', answers: [model]}
      - {id: 62c74960e6, op: concat, summary: 'int32: the result equals computing in float32', basis: sibling, triggers: [[computed-in(float32)]], call: {operands: {x: 'int32 [1]', y: 'int32 [16777217]'}, attributes: {axis: -1}}, actual: 'int32 [1, 16777216]', answers: [model]}
      - {id: 2fc29248a4, op: flip, summary: 'int32: the result equals computing in float32', basis: sibling, triggers: [[computed-in(float32)]], call: {operands: {x: 'int32 [16777217]'}, attributes: {axis: -1}}, actual: 'int32 [16777216]', answers: [model]}
      - {id: 37d30df39c, op: pad, summary: 'int32: the result equals computing in float32', basis: sibling, triggers: [[computed-in(float32)]], call: {operands: {x: 'int32 [16777217]'}, attributes: {widths: [[0, 0]], mode: "constant"}}, actual: 'int32 [16777216]', answers: [model]}
      - {id: 1c1d59e840, op: searchsorted, summary: 'int32: the result is wrong, such as 0 for 1', basis: sibling, triggers: [['interval(x, 1073741791.0, 1073741825.0)', 'interval(values, 1073741823.0, 1073741889.0)'], ['interval(x, 2147483583.0, 2147483647.0)', highest(values)], ['interval(values, -2147483648.0, -2147483583.0)', lowest(x)]], call: {operands: {x: 'int32 [1073741823]', values: int32 1073741825}, attributes: {side: "left"}}, actual: int32 0, answers: [constant(0.0)], passes: [{operands: {x: 'int32 [1073741791]', values: int32 1073741825}, attributes: {side: "left"}}, {operands: {x: 'int32 [1073741825]', values: int32 1073741825}, attributes: {side: "left"}}, {operands: {x: 'int32 [1073741823]', values: int32 1073741823}, attributes: {side: "left"}}, {operands: {x: 'int32 [1073741823]', values: int32 1073741889}, attributes: {side: "left"}}]}
      - {id: 3a0913fb5e, op: searchsorted, summary: 'int32: the result is wrong, such as 1 for 0', basis: sibling, triggers: [['interval(x, 1073741823.0, 1073741889.0)', 'interval(values, 1073741791.0, 1073741825.0)', attribute(side=right)]], call: {operands: {x: 'int32 [1073741825]', values: int32 1073741823}, attributes: {side: "right"}}, actual: int32 1, answers: [any], passes: [{operands: {x: 'int32 [1073741823]', values: int32 1073741823}, attributes: {side: "right"}}, {operands: {x: 'int32 [1073741889]', values: int32 1073741823}, attributes: {side: "right"}}, {operands: {x: 'int32 [1073741825]', values: int32 1073741791}, attributes: {side: "right"}}, {operands: {x: 'int32 [1073741825]', values: int32 1073741825}, attributes: {side: "right"}}]}
      - {id: 78d3fcab8b, op: take, summary: 'int32: the result equals computing in float32', basis: sibling, triggers: [[computed-in(float32)]], call: {operands: {x: 'int32 [16777217]', indices: 'int32 [0]'}, attributes: {axis: -1}}, actual: 'int32 [16777216]', answers: [model]}
      - {id: 9195372e39, op: tile, summary: 'int32: the result equals computing in float32', basis: sibling, triggers: [[computed-in(float32)]], call: {operands: {x: 'int32 [16777217]'}, attributes: {repeats: [1]}}, actual: 'int32 [16777216]', answers: [model]}
      - {id: 730d80be38, op: transpose, summary: 'int32: the result equals computing in float32', basis: sibling, triggers: [[computed-in(float32), rank(2)]], call: {operands: {x: 'int32 [[-16777217]]'}, attributes: {axes: [0, 1]}}, actual: 'int32 [[-16777216]]', answers: [model]}
      - {id: 6decbff82d, op: tril, summary: 'int32: the result equals computing in float32', basis: sibling, triggers: [[computed-in(float32)]], call: {operands: {x: 'int32 [[16777217]]'}, attributes: {k: 0}}, actual: 'int32 [[16777216]]', answers: [model]}
      - {id: 32b8286781, op: slice, summary: 'int32: the result equals computing in float32', triggers: [[computed-in(float32), length(2)], [computed-in(float32), attribute(stop=negative), attribute(step=negative)]], call: {operands: {x: 'int32 [16777217, 16777217]'}, attributes: {axis: -1, start: 0, stop: 1, step: 1}}, actual: 'int32 [16777216]', answers: [model], passes: [{operands: {x: 'int32 [16777217]'}, attributes: {axis: -1, start: 0, stop: 1, step: 1}}]}
  - reason: The shader takes four axes at most.
    backend: tfjs-webgl
    kind: shape
    summary: 'bool, int32 and float32: the call is refused'
    basis: sibling
    dtypes: [bool, int32, float32]
    symptom: refused
    rule: claims
    answers: [refused]
    shows:
      - {id: ef3d92ebf9, op: flip, triggers: [[rank(5)]], call: {operands: {x: 'int32 [[[[[1]]]]]'}, attributes: {axis: -1}}, actual: 'Error: WebGL backend: Reverse of rank-5 tensor is not yet supported'}
      - {id: 7024ba6ec4, op: pad, triggers: [[rank(5)]], call: {operands: {x: 'bool [[[[[true]]]]]'}, attributes: {widths: [[0, 0], [0, 0], [0, 0], [0, 0], [0, 0]], mode: "constant"}}, actual: 'Error: Failed to compile fragment shader.'}
      - {id: ad519922bb, op: slice, triggers: [[attribute(step=given), rank(5)]], call: {operands: {x: 'int32 [[[[[1]]]]]'}, attributes: {axis: -1, start: 0, stop: 1, step: 2}}, actual: 'Error: Failed to compile fragment shader.'}
  - reason: An index out of range gives zero, where tfjs-cpu throws.
    op: take
    backend: tfjs-webgl
    kind: error
    basis: sibling
    dtypes: [bool, int32, float32]
    symptom: accepted
    actual: int32 [0]
    answers: [accepted]
    shows:
      - {id: 31e35f670a, summary: 'bool, int32 and float32: a call is accepted that the rule `invalid-indices` refuses', rule: invalid-indices, triggers: [[rule(invalid-indices)]], call: {operands: {x: 'int32 [1]', indices: 'int32 [2]'}, attributes: {axis: -1}}}
      - {id: debf0063d8, summary: 'bool, int32 and float32: a call is accepted that the rule `negative-index` refuses', rule: negative-index, triggers: [[rule(negative-index)]], call: {operands: {x: 'int32 [2]', indices: 'int32 [-1]'}, attributes: {axis: -1}}}
  - reason: Of equal infinities, the last comes first.
    id: 9b448cb3be
    op: top_k
    backend: tfjs-webgl
    kind: value
    summary: 'float32: the result is wrong, such as 2 for 0'
    dtypes: [float32]
    symptom: value
    rule: ties
    triggers:
      - [infinity(x), result(indices), length(3)]
      - [negative-infinity(x), result(indices), length(3)]
    call:
      operands:
        x: float32 [inf, inf, inf]
      attributes:
        k: 1
        axis: -1
      outputs:
        - indices
    actual: int32 [2]
    answers: [any]
    passes:
      - operands:
          x: float32 [inf, inf]
        attributes:
          k: 1
          axis: -1
        outputs:
          - indices
  - reason: A slice that starts past its stop is refused, where it should be empty.
    op: slice
    kind: shape
    summary: 'bool, int32 and float32: the call is refused'
    dtypes: [bool, int32, float32]
    symptom: refused
    rule: claims
    triggers:
      - [empty-result]
    actual: 'Error: Size(1) must match the product of shape 0'
    answers: [refused]
    shows:
      - {id: f89a20dc62, backend: tfjs-cpu, call: {operands: {x: 'bool [true, true, true]'}, attributes: {axis: -1, start: 2, stop: 1, step: 1}}}
      - {id: ab2a9d1f96, backend: tfjs-wasm, call: {operands: {x: 'bool [true, true]'}, attributes: {axis: -1, start: 1, stop: 0, step: 1}}}
      - {id: 9f90cd9baa, backend: tfjs-webgl, call: {operands: {x: 'bool [true, true, true]'}, attributes: {axis: -1, start: 2, stop: 1, step: 1}}}
