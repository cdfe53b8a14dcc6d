# The faults that this backend is known to have. `conformance accept --upstream` writes this file.
# Findings with the same reason are one entry.
format: 2

faults:
  - reason: JAX reads every Python integer as int64 before it looks at the other operands, so one of 2^63 or more is refused, even where the dtype of the computation holds it.
    kind: promotion
    basis: sibling
    symptom: refused
    rule: claims
    answers: [refused]
    shows:
      - {id: e531ee9f8e, op: clip_by_value, backend: jax, summary: 'uint64: the call is refused', dtypes: [uint64], triggers: [[large(min), scalar(min)], [large(max), scalar(max)]], call: {operands: {x: 'uint64 [1]', min: '9223372036854775809', max: 'uint64 [2]'}}, actual: "OverflowError: An overflow was encountered while parsing an argument to a jitted computation, whose argument path is min. Got <class 'int'> with value 9223372036854775809"}
      - {id: f45705f5e7, op: divide, backend: jax, summary: 'int32 and uint64: the call is refused', dtypes: [int32, uint8, uint64], triggers: [[large(y), scalar(y)], [large(x), scalar(x)]], call: {operands: {x: 'int32 [1]', y: '9223372036854775808'}}, actual: "OverflowError: An overflow was encountered while parsing an argument to a jitted computation, whose argument path is x2. Got <class 'int'> with value 9223372036854775808"}
      - {id: 4d2b167740, op: maximum, backend: jax, summary: 'uint64: the call is refused', dtypes: [uint64], triggers: [[large(y), scalar(y)], [large(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '9223372036854775809'}}, actual: "OverflowError: An overflow was encountered while parsing an argument to a jitted computation, whose argument path is y. Got <class 'int'> with value 9223372036854775809"}
      - {id: c31837fd3b, op: minimum, backend: jax, summary: 'uint64: the call is refused', dtypes: [uint64], triggers: [[large(y), scalar(y)], [large(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '9223372036854775809'}}, actual: "OverflowError: An overflow was encountered while parsing an argument to a jitted computation, whose argument path is y. Got <class 'int'> with value 9223372036854775809"}
      - {id: 0eb8ce2fe2, op: add, backend: jax, summary: 'uint64: the call is refused', dtypes: [uint64], triggers: [[large(y), scalar(y)], [large(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '9223372036854775809'}}, actual: "OverflowError: An overflow was encountered while parsing an argument to a jitted computation, whose argument path is y. Got <class 'int'> with value 9223372036854775809", passes: [{operands: {x: 'uint64 [1]', y: '9223372036854775807'}}]}
      - {id: f8afe9b790, op: bitwise_and, backend: jax, summary: 'uint64: the call is refused', dtypes: [uint64], triggers: [[large(y), scalar(y)], [large(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '9223372036854775809'}}, actual: "OverflowError: An overflow was encountered while parsing an argument to a jitted computation, whose argument path is y. Got <class 'int'> with value 9223372036854775809", passes: [{operands: {x: 'uint64 [1]', y: '9223372036854775807'}}]}
      - {id: aa8bf71671, op: bitwise_left_shift, backend: jax, summary: 'uint64: the call is refused', dtypes: [uint64], triggers: [[large(y), scalar(y)], [large(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '9223372036854775809'}}, actual: "OverflowError: An overflow was encountered while parsing an argument to a jitted computation, whose argument path is y. Got <class 'int'> with value 9223372036854775809", passes: [{operands: {x: 'uint64 [1]', y: '9223372036854775807'}}]}
      - {id: cc9008ee8c, op: bitwise_or, backend: jax, summary: 'uint64: the call is refused', dtypes: [uint64], triggers: [[large(y), scalar(y)], [large(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '9223372036854775809'}}, actual: "OverflowError: An overflow was encountered while parsing an argument to a jitted computation, whose argument path is y. Got <class 'int'> with value 9223372036854775809", passes: [{operands: {x: 'uint64 [1]', y: '9223372036854775807'}}]}
      - {id: a45dea2e7e, op: bitwise_right_shift, backend: jax, summary: 'uint64: the call is refused', dtypes: [uint64], triggers: [[large(y), scalar(y)], [large(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '9223372036854775809'}}, actual: "OverflowError: An overflow was encountered while parsing an argument to a jitted computation, whose argument path is x2. Got <class 'int'> with value 9223372036854775809", passes: [{operands: {x: 'uint64 [1]', y: '9223372036854775807'}}]}
      - {id: 561063d102, op: bitwise_xor, backend: jax, summary: 'uint64: the call is refused', dtypes: [uint64], triggers: [[large(y), scalar(y)], [large(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '9223372036854775809'}}, actual: "OverflowError: An overflow was encountered while parsing an argument to a jitted computation, whose argument path is y. Got <class 'int'> with value 9223372036854775809", passes: [{operands: {x: 'uint64 [1]', y: '9223372036854775807'}}]}
      - {id: 32f2afe88f, op: equal, backend: jax, summary: 'uint64: the call is refused', dtypes: [uint64], triggers: [[large(y), scalar(y)], [large(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '9223372036854775809'}}, actual: "OverflowError: An overflow was encountered while parsing an argument to a jitted computation, whose argument path is y. Got <class 'int'> with value 9223372036854775809", passes: [{operands: {x: 'uint64 [1]', y: '9223372036854775807'}}]}
      - {id: 3f976ebb53, op: floor_divide, backend: jax, summary: 'uint64: the call is refused', dtypes: [uint64], triggers: [[large(y), scalar(y)], [large(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '9223372036854775809'}}, actual: "OverflowError: An overflow was encountered while parsing an argument to a jitted computation, whose argument path is x2. Got <class 'int'> with value 9223372036854775809", passes: [{operands: {x: 'uint64 [1]', y: '9223372036854775807'}}]}
      - {id: d77dee9fe2, op: greater, backend: jax, summary: 'uint64: the call is refused', dtypes: [uint64], triggers: [[large(y), scalar(y)], [large(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '9223372036854775809'}}, actual: "OverflowError: An overflow was encountered while parsing an argument to a jitted computation, whose argument path is y. Got <class 'int'> with value 9223372036854775809", passes: [{operands: {x: 'uint64 [1]', y: '9223372036854775807'}}]}
      - {id: af56349f7d, op: greater_equal, backend: jax, summary: 'uint64: the call is refused', dtypes: [uint64], triggers: [[large(y), scalar(y)], [large(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '9223372036854775809'}}, actual: "OverflowError: An overflow was encountered while parsing an argument to a jitted computation, whose argument path is y. Got <class 'int'> with value 9223372036854775809", passes: [{operands: {x: 'uint64 [1]', y: '9223372036854775807'}}]}
      - {id: ff119b8617, op: less, backend: jax, summary: 'uint64: the call is refused', dtypes: [uint64], triggers: [[large(y), scalar(y)], [large(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '9223372036854775809'}}, actual: "OverflowError: An overflow was encountered while parsing an argument to a jitted computation, whose argument path is y. Got <class 'int'> with value 9223372036854775809", passes: [{operands: {x: 'uint64 [1]', y: '9223372036854775807'}}]}
      - {id: 4ce55fa591, op: less_equal, backend: jax, summary: 'uint64: the call is refused', dtypes: [uint64], triggers: [[large(y), scalar(y)], [large(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '9223372036854775809'}}, actual: "OverflowError: An overflow was encountered while parsing an argument to a jitted computation, whose argument path is y. Got <class 'int'> with value 9223372036854775809", passes: [{operands: {x: 'uint64 [1]', y: '9223372036854775807'}}]}
      - {id: c05353c1a5, op: multiply, backend: jax, summary: 'uint64: the call is refused', dtypes: [uint64], triggers: [[large(y), scalar(y)], [large(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '9223372036854775809'}}, actual: "OverflowError: An overflow was encountered while parsing an argument to a jitted computation, whose argument path is y. Got <class 'int'> with value 9223372036854775809", passes: [{operands: {x: 'uint64 [1]', y: '9223372036854775807'}}]}
      - {id: f95ecc17b9, op: not_equal, backend: jax, summary: 'uint64: the call is refused', dtypes: [uint64], triggers: [[large(y), scalar(y)], [large(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '9223372036854775809'}}, actual: "OverflowError: An overflow was encountered while parsing an argument to a jitted computation, whose argument path is y. Got <class 'int'> with value 9223372036854775809", passes: [{operands: {x: 'uint64 [1]', y: '9223372036854775807'}}]}
      - {id: d6deb1880b, op: remainder, backend: jax, summary: 'uint64: the call is refused', dtypes: [uint64], triggers: [[large(y), scalar(y)], [large(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '9223372036854775809'}}, actual: "OverflowError: An overflow was encountered while parsing an argument to a jitted computation, whose argument path is x2. Got <class 'int'> with value 9223372036854775809", passes: [{operands: {x: 'uint64 [1]', y: '9223372036854775807'}}]}
      - {id: 727867abcd, op: subtract, backend: jax, summary: 'uint64: the call is refused', dtypes: [uint64], triggers: [[large(y), scalar(y)], [large(x), scalar(x)]], call: {operands: {x: 'uint64 [1]', y: '9223372036854775809'}}, actual: "OverflowError: An overflow was encountered while parsing an argument to a jitted computation, whose argument path is y. Got <class 'int'> with value 9223372036854775809", passes: [{operands: {x: 'uint64 [1]', y: '9223372036854775807'}}]}
      - {id: 61632f5958, op: divide, backend: jax-jit, summary: 'int32 and uint32: the call is refused', dtypes: [int32, uint32], triggers: [[large(y), scalar(y)]], call: {operands: {x: 'int32 [1]', y: '9223372036854775808'}}, actual: "OverflowError: An overflow was encountered while parsing an argument to a jitted computation, whose argument path is x2. Got <class 'int'> with value 9223372036854775808"}
  - reason: "jnp.floor_divide takes a zero quotient's sign from an intermediate difference, so -1.0 // -2.0 is -0.0. Its docs promise Python's result, which has the sign of the true quotient."
    op: floor_divide
    kind: value
    symptom: value
    rule: zero-sign
    call:
      operands:
        x: float32 [-1.0]
        y: float32 [-2.0]
    actual: float32 [-0.0]
    answers: [any]
    shows:
      - {id: 80db4462fd, backend: jax, summary: 'floats: the result is that of the option `either`', dtypes: [floating], triggers: [['option(zero-sign, either)']]}
      - {id: 66106d19cc, backend: jax-jit, summary: 'floats: the wrong elements are -0.0', dtypes: [float16, bfloat16, float32], triggers: [[within(zero-sign)]]}
  - reason: jax.nn.relu6 writes its upper bound as the float 6.0, so integers come back as floats. jax.nn.relu keeps the dtype.
    op: relu6
    kind: promotion
    basis: sibling
    symptom: dtype
    rule: promotion
    call:
      operands:
        x: int8 [1]
    answers: [dtype]
    shows:
      - {id: db5b520ab9, backend: jax, summary: 'integers: the result for int8 is float64, not int8', dtypes: [integer], actual: 'float64 [1.0]'}
      - {id: ffad34784e, backend: jax-jit, summary: 'integers: the result for int8 is float32, not int8', dtypes: [int8, int16, int32, uint8, uint16, uint32], actual: 'float32 [1.0]'}
  - reason: jnp.remainder gives a zero result the sign of the dividend. Its docs give it the sign of the divisor, as NumPy does, but also a formula that disagrees.
    op: remainder
    kind: value
    summary: 'floats: the result is that of the option `dividend`'
    symptom: value
    rule: zero-sign
    triggers:
      - ['option(zero-sign, dividend)']
    call:
      operands:
        x: float32 [1.0]
        y: float32 [-1.0]
    actual: float32 [0.0]
    shows:
      - {id: c50aa1837e, backend: jax, dtypes: [floating], answers: [any]}
      - {id: 52fc48b555, backend: jax-jit, dtypes: [float16, bfloat16, float32], answers: [model]}
  - reason: jnp.floor_divide rounds (x - remainder) / y to the nearest whole number. That is one above the floor for some large quotients, and where the remainder is subnormal.
    op: floor_divide
    kind: value
    symptom: value
    shows:
      - {id: 412e6827fe, backend: jax, summary: 'float16 and float32: the result is wrong, such as 7820630.0 for 7820629.0', dtypes: [float16, float32], rule: inexact-quotient, triggers: [[fraction(y), fraction(x)], [large(x)], [large-negative(y), large-negative(x)]], call: {operands: {x: 'float16 [-10.75]', y: 'float16 [-0.01125]'}}, actual: 'float16 [956.0]', answers: [any], passes: [{operands: {x: 'float32 [-375390208.0]', y: 'float32 [-47.249996]'}}, {operands: {x: 'float32 [-402652512.0]', y: 'float32 [-48.0]'}}]}
      - {id: 319734f21a, backend: jax, summary: 'bfloat16: the result is wrong, such as 2.0 for 1.0', dtypes: [bfloat16], rule: value, triggers: [['close(x, y)']], call: {operands: {x: 'bfloat16 [2.27e-38]', y: 'bfloat16 [1.48e-38]'}}, actual: 'bfloat16 [2.0]', answers: [any]}
      - {id: 8dc16c9c4b, backend: jax, summary: 'float16 and float32: the result is wrong, such as 595.0 for 594.0', dtypes: [float16, float32], rule: inexact-quotient, triggers: [['some(y, 0.0001220703125, 0.000244140625)', fraction(x)], ['some(y, 0.00048828125, 0.0009765625)', fraction(x)], ['some(x, 0.0, inf)', 'exactly(y, 0.045684814453125)'], ['some(y, 8192.0, 16384.0)', large(x)]], call: {operands: {x: 'float16 [0.1376]', y: 'float16 [0.0002315]'}}, actual: 'float16 [595.0]', answers: [any]}
      - {id: d577053154, backend: jax, summary: 'bfloat16: the result is close, but not correctly rounded, by up to 4 ulp', dtypes: [bfloat16], rule: inexact-quotient, triggers: [[inexact]], call: {operands: {x: 'bfloat16 [93.0]', y: 'bfloat16 [0.875]'}}, actual: 'bfloat16 [107.0]', answers: [ulps(4)]}
      - {id: 0096871852, backend: jax-jit, summary: 'float16: the result is wrong, such as 595.0 for 594.0', dtypes: [float16], rule: inexact-quotient, triggers: [['some(y, 0.0001220703125, 0.000244140625)', fraction(x)], ['some(y, 0.00048828125, 0.0009765625)', fraction(x)]], call: {operands: {x: 'float16 [0.1376]', y: 'float16 [0.0002315]'}}, actual: 'float16 [595.0]', answers: [ulps(2)]}
  - reason: Where the truncated remainder is subnormal, jnp.remainder takes it for zero and so does not add the divisor, yet returns it, with the wrong sign.
    op: remainder
    kind: value
    symptom: value
    rule: division-rounding
    shows:
      - {id: 5762c6f69b, backend: jax, summary: 'bfloat16, float32 and float64: the result is wrong, such as -2.87e-42 for 1.1752075e-38', dtypes: [bfloat16, float32, float64], triggers: [['some(x, 0.0, inf)', fraction(y)], ['some(y, 1.1754943508222875e-38, 1.504632769052528e-36)', negative(x)], ['some(y, 1.1754943508222875e-38, 1.504632769052528e-36)']], call: {operands: {x: 'float64 [6.000000000000001]', y: 'float64 [-3.2666421684233198e-307]'}}, actual: 'float64 [5.192716572549926e-309]', answers: [any]}
      - {id: 50e5d61adf, backend: jax, summary: 'bfloat16, float32 and float64: the wrong elements equal x', dtypes: [bfloat16, float32, float64], triggers: [[subnormal(x), negative(y)], [subnormal(x)]], call: {operands: {x: 'bfloat16 [1.17e-38]', y: 'bfloat16 [-1.0]'}}, actual: 'bfloat16 [1.17e-38]', answers: [operand]}
      - {id: 23a01859bc, backend: jax-jit, summary: 'bfloat16 and float32: the result is wrong, such as -2.87e-42 for 1.1752075e-38', dtypes: [bfloat16, float32], triggers: [['some(y, 1.1754943508222875e-38, 1.504632769052528e-36)', negative(x)], ['some(y, 1.1754943508222875e-38, 1.504632769052528e-36)'], ['some(y, 1.1754943508222875e-38, 6.018531076210112e-36)', large-negative(x)], ['some(y, 1.1754943508222875e-38, 1.2037062152420224e-35)', large-negative(x)], ['some(y, 1.1754943508222875e-38, 2.407412430484045e-35)', large(x)]], call: {operands: {x: 'float32 [-1.0]', y: 'float32 [1.1754945e-38]'}}, actual: 'float32 [-2.87e-42]', answers: [any]}
      - {id: 5cd8f65534, backend: jax-jit, summary: 'bfloat16 and float32: the wrong elements equal x', dtypes: [bfloat16, float32], triggers: [[subnormal(x), negative(y)], [subnormal(x)]], call: {operands: {x: 'bfloat16 [1.17e-38]', y: 'bfloat16 [-1.0]'}}, actual: 'bfloat16 [1.17e-38]', answers: [operand]}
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
      - {id: f21271c270, backend: jax}
      - {id: 97652aa76f, backend: jax-jit}
  - reason: A subnormal operand gives neither its logarithm nor that of zero.
    op: log2
    kind: value
    summary: 'bfloat16 and float32: the result is wrong, such as -150.0 for -127.5 to -125.0'
    basis: sibling
    dtypes: [bfloat16, float32]
    symptom: value
    rule: value
    triggers:
      - [subnormal(x)]
    call:
      operands:
        x: bfloat16 [1.17e-38]
    actual: bfloat16 [-150.0]
    answers: [constant(-150.0)]
    shows:
      - {id: 4540ce73a8, backend: jax}
      - {id: 54e042ce1f, backend: jax-jit}
  - reason: jax.nn.dot_product_attention takes its softmax in float32, for float64 operands too.
    id: 4b1dd6c6f0
    op: attention
    backend: jax
    kind: value
    summary: 'float64: the result is wrong'
    basis: sibling
    dtypes: [float64]
    symptom: value
    rule: value
    triggers:
      - ['size(n, 2)']
    call:
      operands:
        query: float64 [[21.0]]
        key: float64 [[12.0], [13.0]]
        value: float64 [[22.0], [20.0]]
      attributes:
        causal: false
    actual: float64 [[20.000000016681632]]
    answers: [any]
    passes:
      - operands:
          query: float64 [[21.0]]
          key: float64 [[12.0]]
          value: float64 [[22.0]]
        attributes:
          causal: false
  - reason: In a grouped float64 convolution, a NaN or an infinity reaches the other groups.
    id: 4e7cab381a
    op: conv2d
    backend: jax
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
  - reason: jax.nn.standardize takes the mean square less the square of the mean, which cancels and overflows.
    op: layer_norm
    kind: value
    basis: sibling
    symptom: value
    rule: value
    shows:
      - {id: 1ad5ca040f, backend: jax, summary: 'float64: the result is wrong', dtypes: [float64], triggers: [['size(n, 6)']], call: {operands: {x: 'float64 [13.0, 13.0, 12.0, 13.0, 13.0, 13.0]', weight: 'float64 [2.0, 2.0, 2.0, 2.0, 2.0, 2.0]', bias: 'float64 [1.0, 1.0, 1.0, 1.0, 1.0, 1.0]', eps: '0.01'}}, actual: 'float64 [1.8638684255812645, 1.8638684255812645, -3.3193421279062854, 1.8638684255812645, 1.8638684255812645, 1.8638684255812645]', answers: [any], passes: [{operands: {x: 'float64 [13.0, 13.0, 12.0, 13.0, 13.0]', weight: 'float64 [2.0, 2.0, 2.0, 2.0, 2.0]', bias: 'float64 [1.0, 1.0, 1.0, 1.0, 1.0]', eps: '0.01'}}]}
      - {id: dcdd41d6ca, backend: jax, summary: 'every dtype: the result is wrong, such as -14.5 for 4.543 to 17.36', dtypes: [floating], triggers: [[fraction(x), negative(x), 'size(n, 2)'], [large(x)], [large-negative(x)], [fraction(x), 'size(n, 2)'], [large(x), 'size(n, 2)']], call: {operands: {x: 'float16 [-22.75, -22.0]', weight: 'float16 [10.0, 13.0]', bias: 'float16 [23.0, 21.0]', eps: '0.01'}}, actual: 'float16 [-14.5, 69.75]', answers: [any], passes: [{operands: {x: 'float16 [-22.75]', weight: 'float16 [10.0]', bias: 'float16 [23.0]', eps: '0.01'}}]}
      - {id: 059cebc461, backend: jax-jit, summary: 'floats: the result is wrong, such as -nan for -37600.0 to 37728.0', dtypes: [float16, bfloat16, float32], triggers: [['option(working-precision, own)'], ['option(working-precision, bfloat16)']], call: {operands: {x: 'float16 [-65504.0]', weight: 'float16 [13.0]', bias: 'float16 [21.0]', eps: '0.01'}}, actual: 'float16 [-nan]', answers: [model]}
      - {id: efcc503864, backend: jax-jit, summary: 'float16 and float32: the result is wrong, such as -14.5 for 4.543 to 17.36', dtypes: [float16, float32], triggers: [[fraction(x), negative(x), 'size(n, 2)'], [large(x)], [large(x), 'size(n, 2)']], call: {operands: {x: 'float16 [-22.75, -22.0]', weight: 'float16 [10.0, 13.0]', bias: 'float16 [23.0, 21.0]', eps: '0.01'}}, actual: 'float16 [-14.5, 69.75]', answers: [any], passes: [{operands: {x: 'float16 [-22.75]', weight: 'float16 [10.0]', bias: 'float16 [23.0]', eps: '0.01'}}]}
  - reason: The sum of the exponentials is rounded to float16, and so overflows in a long row.
    kind: value
    dtypes: [float16]
    symptom: value
    rule: value
    shows:
      - {id: 56b2b2fc8c, op: log_softmax, backend: jax, summary: 'float16: the kernel accumulates in float16', triggers: [['option(working-precision, own)']], call: {operands: {x: 'float16(65520) [1.0]'}, attributes: {axis: -1}}, actual: 'float16(65520) [-inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, ...], with 65520 wrong; [0] is -inf', answers: [model]}
      - {id: 3a329a3310, op: logsumexp, backend: jax, summary: 'float16: the kernel accumulates in float16', triggers: [['option(working-precision, own)']], call: {operands: {x: 'float16(65520) [1.0]'}, attributes: {axis: null, keepdims: false}}, actual: float16 inf, answers: [model]}
      - {id: 71c3385708, op: softmax, backend: jax, summary: 'float16: the result is wrong, such as 0.0 for 1.496e-05 to 1.556e-05', triggers: [[length(65520)]], call: {operands: {x: 'float16(65520) [1.0]'}, attributes: {axis: -1}}, actual: 'float16(65520) [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, ...], with 65520 wrong; [0] is 0.0', answers: [constant(0.0)], passes: [{operands: {x: 'float16(65519) [1.0]'}, attributes: {axis: -1}}]}
      - {id: 3674af260d, op: softmax, backend: jax-jit, summary: 'float16: the result is wrong, such as 0.0 for 1.496e-05 to 1.556e-05', triggers: [[length(65520)]], call: {operands: {x: 'float16(65520) [1.0]'}, attributes: {axis: -1}}, actual: 'float16(65520) [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, ...], with 65520 wrong; [0] is 0.0', answers: [constant(0.0)], passes: [{operands: {x: 'float16(65519) [1.0]'}, attributes: {axis: -1}}]}
  - reason: An int64 index is cut to 32 bits before its bounds are checked, so one past 2^32 reaches an element.
    backend: jax
    kind: value
    symptom: value
    rule: invalid-indices
    triggers:
      - [within(invalid-indices)]
    answers: [any]
    shows:
      - {id: 43b5c9e931, op: take, summary: 'integers and floats: it reads x[0] where it should not', dtypes: [real], call: {operands: {x: 'int32 [3]', indices: 'int64 [4294967296]'}, attributes: {axis: -1}}, actual: 'int32 [3]'}
      - {id: 6ea97ee4bf, op: take_along_axis, summary: 'every dtype: it reads x[0] where it should not', dtypes: [all], call: {operands: {x: 'int32 [11]', indices: 'int64 [4294967295]'}, attributes: {axis: -1}}, actual: 'int32 [11]'}
      - {id: 5d89ab47e0, op: scatter_add, summary: 'every dtype: the result is wrong, such as 35 for 10', dtypes: [real], call: {operands: {x: 'int32 [10]', indices: 'int64 [4294967296]', updates: 'int32 [25]'}, attributes: {axis: -1}}, actual: 'int32 [35]'}
  - reason: A linear resize multiplies by a dense matrix of weights, so one NaN or infinity reaches the whole image.
    op: resize
    kind: value
    basis: sibling
    symptom: value
    rule: linear-pixel
    actual: float16 [[[[nan, nan], [nan, nan]]]]
    answers: [constant(nan)]
    shows:
      - {id: 514e5cb80e, backend: jax, summary: 'every dtype: the result is wrong, such as nan for 0.991 to 1.009', dtypes: [floating], triggers: [[nan(x), attribute(mode=linear), 'size(w, 4)'], [negative-infinity(x), attribute(mode=linear), 'size(h, 4)'], [infinity(x), attribute(mode=linear), 'size(w, 4)'], [nan(x), attribute(mode=linear), 'size(h, 4)'], [negative-infinity(x), attribute(mode=linear), 'size(w, 4)'], [infinity(x), attribute(mode=linear), 'size(h, 4)'], [negative-infinity(x), attribute(size=given), attribute(mode=linear), 'size(w, 3)']], call: {operands: {x: 'float16 [[[[1.0, 1.0, 1.0, nan]]]]'}, attributes: {size: [2, 2], scale: null, mode: "linear"}}, passes: [{operands: {x: 'float16 [[[[1.0, 1.0, 1.0]]]]'}, attributes: {size: [2, 2], scale: null, mode: "linear"}}]}
      - {id: 149b6a9812, backend: jax-jit, summary: 'floats: the result is wrong, such as nan for 0.991 to 1.009', dtypes: [float16, bfloat16, float32], triggers: [[nan(x), attribute(mode=linear), 'size(h, 4)'], [infinity(x), attribute(mode=linear), 'size(w, 4)'], [negative-infinity(x), attribute(size=given), attribute(mode=linear), 'size(w, 3)'], [infinity(x), attribute(mode=linear), 'size(h, 4)'], [nan(x), attribute(mode=linear), 'size(w, 4)'], [negative-infinity(x), attribute(mode=linear), 'size(h, 4)'], [negative-infinity(x), attribute(mode=linear), 'size(w, 4)']], call: {operands: {x: 'float16 [[[[nan], [1.0], [1.0], [1.0]]]]'}, attributes: {size: [2, 2], scale: null, mode: "linear"}}, passes: [{operands: {x: 'float16 [[[[nan], [1.0], [1.0]]]]'}, attributes: {size: [2, 2], scale: null, mode: "linear"}}]}
  - reason: XLA multiplies by the reciprocal of a constant divisor, which rounds twice.
    backend: jax-jit
    kind: value
    basis: sibling
    symptom: value
    shows:
      - {id: 8a53a5ed99, op: divide, summary: 'integers, float16 and float32: the result is wrong, such as 0.8333334 for 0.8333333', dtypes: [int8, int16, int32, uint8, uint16, uint32, float16, float32], rule: value, triggers: [[scalar(y)], [constant(y)]], call: {operands: {x: 'int32 [5]', y: '6'}}, actual: 'float32 [0.8333334]', answers: [ulps(1)]}
      - {id: c2f5cfaea1, op: floor_divide, summary: 'float16 and float32: the result is wrong, such as 5.6713724e+37 for 5.671372e+37', dtypes: [float16, float32], rule: inexact-quotient, triggers: [['some(x, 0.0, inf)', scalar(y)], ['some(x, 33554432.0, 67108864.0)', constant(y)], ['some(x, 0.0, inf)', 'exactly(y, 5.0)', scalar(y)], ['some(x, 0.0, inf)', 'exactly(y, 5.0)', constant(y)]], call: {operands: {x: 'float32 [3.4028233e+38]', y: '6.0'}}, actual: 'float32 [5.6713724e+37]', answers: [any]}
  - reason: XLA folds x + 0 into x, which keeps the sign of a negative zero. Eager mode gives a positive one.
    id: c65c063418
    op: add
    backend: jax-jit
    kind: value
    summary: 'floats: the result is wrong, such as -0.0 for 0.0'
    basis: sibling
    dtypes: [float16, bfloat16, float32]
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
  - reason: In 32-bit mode, tril adds k to int32 row numbers. A k near the limit overflows, and one beyond it is refused.
    op: tril
    backend: jax-jit
    basis: sibling
    dtypes: [bool, int8, int16, int32, uint8, uint16, uint32, float16, bfloat16, float32]
    shows:
      - {id: fd45eb0ca6, kind: error, summary: 'every dtype: the call is refused', symptom: refused, rule: claims, triggers: [[attribute(k=given)]], call: {operands: {x: 'bool [[true]]'}, attributes: {k: 4294967297}}, actual: 'OverflowError: Python int 4294967297 too large to convert to int32', answers: [refused]}
      - {id: a0091e2412, kind: value, summary: 'every dtype: the wrong elements are 0', symptom: value, rule: value, triggers: [[attribute(k=given), 'size(m, 2)']], call: {operands: {x: 'int8 [[1], [3]]'}, attributes: {k: 2147483647}}, actual: 'int8 [[1], [0]]', answers: [constant(0.0)], passes: [{operands: {x: 'int8 [[1]]'}, attributes: {k: 2147483647}}]}
