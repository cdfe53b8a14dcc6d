# Findings that we know of, and the cells that must stay tested. `conformance accept` writes this file.
# It keeps your comments, and you may edit any summary or reason.
format: 1

findings:
  - id: e531ee9f8e
    op: clip_by_value
    backend: jax
    kind: promotion
    summary: 'uint64 with a large value in min or max, given as a Python scalar: the call is refused'
    reason: JAX reads every Python integer as int64 before it looks at the other operands, so one of 2^63 or more is refused, even where the dtype of the computation holds it.
    dtypes: [uint64]
    symptom: refused
    rule: claims
    triggers:
      - [large(min), scalar(min)]
      - [large(max), scalar(max)]
    call:
      operands:
        x: uint64 [1]
        min: '9223372036854775809'
        max: uint64 [2]
    actual: "OverflowError: An overflow was encountered while parsing an argument to a jitted computation, whose argument path is min. Got <class 'int'> with value 9223372036854775809"

  - id: f45705f5e7
    op: divide
    backend: jax
    kind: promotion
    summary: 'int32 and uint64 with a large value in y, given as a Python scalar: the call is refused'
    reason: JAX reads every Python integer as int64 before it looks at the other operands, so one of 2^63 or more is refused, even where the dtype of the computation holds it.
    dtypes: [int32, uint64]
    symptom: refused
    rule: claims
    triggers:
      - [large(y), scalar(y)]
    call:
      operands:
        x: int32 [1]
        y: '9223372036854775808'
    actual: "OverflowError: An overflow was encountered while parsing an argument to a jitted computation, whose argument path is x2. Got <class 'int'> with value 9223372036854775808"

  - id: 7fa560f0bd
    op: divide
    backend: jax
    kind: value
    summary: 'int8, int16, int32, uint8, uint16, uint32 and float32 with y a single value (0-d) and 2 or more elements: the result is close, but not correctly rounded'
    reason: XLA turns division by a broadcast value into multiplication by its reciprocal. That rounds twice, and gives zero where the reciprocal is subnormal; the same divisor as a full tensor gives the right quotient.
    dtypes: [int8, int16, int32, uint8, uint16, uint32, float32]
    symptom: value
    rule: value
    triggers:
      - [single(y), length(2)]
    call:
      operands:
        x: int8 [26, 20]
        y: int8 10
    actual: float32 [2.6000001, 2.0]

  - id: de0e9cd23c
    op: divide
    backend: jax
    kind: value
    summary: 'floats, int8 and uint8 with a large value in y and y a single value (0-d) and 2 or more elements, or with the lowest finite value in y and y a single value (0-d) and 2 or more elements, and in other such calls: the result is wrong, such as 0.0 for 1.78e-38'
    reason: XLA turns division by a broadcast value into multiplication by its reciprocal. That rounds twice, and gives zero where the reciprocal is subnormal; the same divisor as a full tensor gives the right quotient.
    dtypes: [int8, uint8, floating]
    symptom: value
    rule: value
    triggers:
      - [large(y), single(y), length(2)]
      - [lowest(y), single(y), length(2)]
      - [lowest(y), broadcast(y)]
    call:
      operands:
        x: bfloat16 [6.0, 6.0]
        y: bfloat16 3.38e+38
    actual: bfloat16 [0.0, 0.0]

  - id: 80db4462fd
    op: floor_divide
    backend: jax
    kind: value
    summary: 'floats where the rule `zero-sign` applies: the result is that of the option `either`'
    reason: "jnp.floor_divide takes a zero quotient's sign from an intermediate difference, so -1.0 // -2.0 is -0.0. Its docs promise Python's result, which has the sign of the true quotient."
    dtypes: [floating]
    symptom: value
    rule: zero-sign
    triggers:
      - ['option(zero-sign, either)']
    call:
      operands:
        x: float32 [-1.0]
        y: float32 [-2.0]
    actual: float32 [-0.0]

  - id: 4d2b167740
    op: maximum
    backend: jax
    kind: promotion
    summary: 'uint64 with a large value in x or y, given as a Python scalar: the call is refused'
    reason: JAX reads every Python integer as int64 before it looks at the other operands, so one of 2^63 or more is refused, even where the dtype of the computation holds it.
    dtypes: [uint64]
    symptom: refused
    rule: claims
    triggers:
      - [large(y), scalar(y)]
      - [large(x), scalar(x)]
    call:
      operands:
        x: uint64 [1]
        y: '9223372036854775809'
    actual: "OverflowError: An overflow was encountered while parsing an argument to a jitted computation, whose argument path is y. Got <class 'int'> with value 9223372036854775809"

  - id: c31837fd3b
    op: minimum
    backend: jax
    kind: promotion
    summary: 'uint64 with a large value in x or y, given as a Python scalar: the call is refused'
    reason: JAX reads every Python integer as int64 before it looks at the other operands, so one of 2^63 or more is refused, even where the dtype of the computation holds it.
    dtypes: [uint64]
    symptom: refused
    rule: claims
    triggers:
      - [large(y), scalar(y)]
      - [large(x), scalar(x)]
    call:
      operands:
        x: uint64 [1]
        y: '9223372036854775809'
    actual: "OverflowError: An overflow was encountered while parsing an argument to a jitted computation, whose argument path is y. Got <class 'int'> with value 9223372036854775809"

  - id: db5b520ab9
    op: relu6
    backend: jax
    kind: promotion
    summary: 'integers: the result for int8 is float64, not int8'
    reason: jax.nn.relu6 writes its upper bound as the float 6.0, so integers come back as floats. jax.nn.relu keeps the dtype.
    dtypes: [integer]
    symptom: dtype
    rule: promotion
    call:
      operands:
        x: int8 [1]
    actual: float64 [1.0]

  - id: c50aa1837e
    op: remainder
    backend: jax
    kind: value
    summary: 'floats where the rule `zero-sign` applies: the result is that of the option `dividend`'
    reason: jnp.remainder gives a zero result the sign of the dividend. Its docs promise the sign of the divisor, as NumPy has it.
    dtypes: [floating]
    symptom: value
    rule: zero-sign
    triggers:
      - ['option(zero-sign, dividend)']
    call:
      operands:
        x: float32 [1.0]
        y: float32 [-1.0]
    actual: float32 [0.0]

  - id: cd80ac4c8d
    op: add
    backend: litert
    kind: value
    summary: 'float32 with infinity in x or y, given as a Python scalar, or with infinity in x or y, and x or y a graph constant: the result is wrong, such as 3.4028235e+38 for inf'
    reason: The converter replaces a constant infinity with the largest finite value.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [infinity(y), scalar(y)]
      - [infinity(y), constant(y)]
      - [infinity(x), scalar(x)]
      - [infinity(x), constant(x)]
    call:
      operands:
        x: float32 [1.0]
        y: inf
    actual: float32 [3.4028235e+38]

  - id: ab807e433b
    op: clip_by_value
    backend: litert
    kind: error
    summary: 'int32 and int64 with max equal to 6 and zero in min and min a graph constant and max a graph constant: the call is refused'
    reason: The converter rewrites the constant bounds 0 and 6 to Relu6, which it cannot convert for integers. Other bounds convert.
    dtypes: [int32, int64]
    symptom: refused
    rule: claims
    triggers:
      - ['exactly(max, 6)', zero(min), constant(min), constant(max)]
    call:
      operands:
        x: int32 [1]
        min: constant int32 [0]
        max: constant int32 [6]
    actual: "ConverterError: Could not translate MLIR to FlatBuffer.polymorphic_function.py:1229:1: error: 'tf.Relu6' op is neither a custom op nor a flex op\n        self._initialize(args, kwargs, add_initializers_to=initializers)\n^\npolymorphic_function.py:696:1: note: called from\n    self._concrete_variable_creation_fn = tracing_compilation.trace_function(\n^\neager"

  - id: 0eeb41385a
    op: clip_by_value
    backend: litert
    kind: promotion
    summary: 'int32 and int64 with max equal to 6 and zero in min and min and max Python scalars: the call is refused'
    reason: The converter rewrites the constant bounds 0 and 6 to Relu6, which it cannot convert for integers. Other bounds convert.
    dtypes: [int32, int64]
    symptom: refused
    rule: claims
    triggers:
      - ['exactly(max, 6)', zero(min), scalar(min), scalar(max)]
    call:
      operands:
        x: int32 [1]
        min: '0'
        max: '6'
    actual: "ConverterError: Could not translate MLIR to FlatBuffer.polymorphic_function.py:1229:1: error: 'tf.Relu6' op is neither a custom op nor a flex op\n        self._initialize(args, kwargs, add_initializers_to=initializers)\n^\npolymorphic_function.py:696:1: note: called from\n    self._concrete_variable_creation_fn = tracing_compilation.trace_function(\n^\neager"

  - id: 2da449bc0f
    op: clip_by_value
    backend: litert
    kind: shape
    summary: 'int32, int64 and float32 with an empty tensor: the call is refused'
    reason: A model converted for an empty shape raises an error, where eager mode and a resized model return an empty tensor.
    dtypes: [int32, int64, float32]
    symptom: refused
    rule: claims
    triggers:
      - [empty]
    call:
      operands:
        x: int32(0) []
        min: int32(0) []
        max: int32(0) []
    actual: 'ValueError: Invalid tensor size.'

  - id: a4f1c08681
    op: clip_by_value
    backend: litert
    kind: value
    summary: "float32 with NaN in min, only at a length of 1: the result is another operand's value"
    reason: "LiteRT drops a NaN that eager mode keeps. Which operand's depends on the length and the delegate (tensorflow/tensorflow#118182)."
    dtypes: [float32]
    symptom: value
    rule: nan-bound
    triggers:
      - [nan(min), 'between(1, 1)']
    call:
      operands:
        x: float32 [1.0]
        min: float32 [nan]
        max: float32 [6.0]
    actual: float32 [1.0]

  - id: f23ccc8ee1
    op: clip_by_value
    backend: litert
    kind: value
    summary: "float32 with NaN in max, or with NaN in x and 2 or more elements: the result is another operand's value"
    reason: "LiteRT drops a NaN that eager mode keeps. Which operand's depends on the length and the delegate (tensorflow/tensorflow#118182)."
    dtypes: [float32]
    symptom: value
    rule: nan-bound
    triggers:
      - [nan(max)]
      - [nan(x), length(2)]
    call:
      operands:
        x: float32 [2.0]
        min: float32 [1.0]
        max: float32 [nan]
    actual: float32 [2.0]

  - id: b5df51b6ea
    op: clip_by_value
    backend: litert
    kind: value
    summary: 'float32 with infinity in x and infinity in max and x equal to max and max a Python scalar, or with -infinity in x and -infinity in min and x equal to min and min a Python scalar, and in other such calls: the result is wrong, such as 3.4028235e+38 for inf'
    reason: The converter replaces a constant infinity with the largest finite value.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [infinity(x), infinity(max), 'equal(x, max)', scalar(max)]
      - [negative-infinity(x), negative-infinity(min), 'equal(x, min)', scalar(min)]
      - [infinity(x), infinity(max), 'equal(x, max)', constant(max), single(max)]
      - [negative-infinity(x), negative-infinity(min), 'equal(x, min)', constant(min), single(min)]
    call:
      operands:
        x: float32 [inf]
        min: float32 [1.0]
        max: inf
    actual: float32 [3.4028235e+38]

  - id: 6067f95a68
    op: divide
    backend: litert
    kind: value
    summary: 'float32 with y a Python scalar, or with y a graph constant: the result is close, but not correctly rounded'
    reason: The converter multiplies by the reciprocal of a constant divisor, so the quotient is not the correctly rounded one that eager mode gives.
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

  - id: de473ae033
    op: divide
    backend: litert
    kind: value
    summary: 'float32 with infinity in y and a negative value in x and y a Python scalar, or with infinity in y and a negative value in x and y a graph constant, and in other such calls: the result is wrong, such as 0.0 for -0.0'
    reason: 'A constant infinity is lost in conversion: as a dividend it becomes the largest finite value, and as a divisor it gives zeros of the wrong sign.'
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

  - id: 5885e71c79
    op: equal
    backend: litert
    kind: value
    summary: 'float32 with infinity in x or y, and the largest finite value in x or y, and x or y a Python scalar, or with infinity in x or y, and the largest finite value in x or y, and x or y a graph constant: the result is wrong, such as true for false'
    reason: The converter replaces a constant infinity with the largest finite value.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [infinity(y), highest(x), scalar(y)]
      - [infinity(y), highest(x), constant(y)]
      - [infinity(x), highest(y), scalar(x)]
      - [infinity(x), highest(y), constant(x)]
    call:
      operands:
        x: float32 [3.4028235e+38]
        y: inf
    actual: bool [true]

  - id: c757edf9b5
    op: floor_divide
    backend: litert
    kind: value
    summary: 'float32 with infinity in y and a negative value in x and y a Python scalar, or with infinity in y and a negative value in x and y a graph constant, and in other such calls: the result is wrong, such as -1.0 for -0.0'
    reason: The converter replaces a constant infinity with the largest finite value.
    dtypes: [float32]
    symptom: value
    rule: infinite-operand
    triggers:
      - [infinity(y), negative(x), scalar(y)]
      - [infinity(y), negative(x), constant(y)]
      - [infinity(x), scalar(x)]
      - [infinity(x), constant(x)]
    call:
      operands:
        x: float32 [-1.0]
        y: inf
    actual: float32 [-1.0]

  - id: fbcb999904
    op: floor_divide
    backend: litert
    kind: error
    summary: 'float32 with zero in y: the call is refused'
    reason: LiteRT raises an error for a float divided by zero, where eager mode returns an infinity or NaN.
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

  - id: 652add09c3
    op: greater
    backend: litert
    kind: value
    summary: 'float32 with infinity in y and infinity in x and x equal to y and y a Python scalar, or with infinity in y and infinity in x and x equal to y and y a graph constant, and in other such calls: the result is wrong, such as true for false'
    reason: The converter replaces a constant infinity with the largest finite value.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [infinity(y), infinity(x), 'equal(x, y)', scalar(y)]
      - [infinity(y), infinity(x), 'equal(x, y)', constant(y)]
      - [infinity(x), highest(y), scalar(x)]
      - [infinity(x), highest(y), constant(x)]
    call:
      operands:
        x: float32 [inf]
        y: inf
    actual: bool [true]

  - id: 581d63ec63
    op: greater_equal
    backend: litert
    kind: value
    summary: 'float32 with infinity in y and the largest finite value in x and y a Python scalar, or with infinity in y and the largest finite value in x and y a graph constant, and in other such calls: the result is wrong, such as true for false'
    reason: The converter replaces a constant infinity with the largest finite value.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [infinity(y), highest(x), scalar(y)]
      - [infinity(y), highest(x), constant(y)]
      - [infinity(y), infinity(x), 'equal(x, y)', scalar(x)]
      - [infinity(y), infinity(x), 'equal(x, y)', constant(x)]
    call:
      operands:
        x: float32 [3.4028235e+38]
        y: inf
    actual: bool [true]

  - id: 47d0fedd75
    op: is_inf
    backend: litert
    kind: value
    summary: 'float32 with the largest finite value in x, or with the lowest finite value in x: the result is wrong, such as true for false'
    reason: The converted model takes the largest finite values for infinite, since its constant infinity has become one of them.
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

  - id: ef666e3b9d
    op: less
    backend: litert
    kind: value
    summary: 'float32 with infinity in y and the largest finite value in x and y a Python scalar, or with infinity in y and the largest finite value in x and y a graph constant, and in other such calls: the result is wrong, such as false for true'
    reason: The converter replaces a constant infinity with the largest finite value.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [infinity(y), highest(x), scalar(y)]
      - [infinity(y), highest(x), constant(y)]
      - [infinity(y), infinity(x), 'equal(x, y)', scalar(x)]
      - [infinity(y), infinity(x), 'equal(x, y)', constant(x)]
    call:
      operands:
        x: float32 [3.4028235e+38]
        y: inf
    actual: bool [false]

  - id: 33c029206e
    op: less_equal
    backend: litert
    kind: value
    summary: 'float32 with infinity in y and infinity in x and x equal to y and y a Python scalar, or with infinity in y and infinity in x and x equal to y and y a graph constant, and in other such calls: the result is wrong, such as false for true'
    reason: The converter replaces a constant infinity with the largest finite value.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [infinity(y), infinity(x), 'equal(x, y)', scalar(y)]
      - [infinity(y), infinity(x), 'equal(x, y)', constant(y)]
      - [infinity(x), highest(y), scalar(x)]
      - [infinity(x), highest(y), constant(x)]
    call:
      operands:
        x: float32 [inf]
        y: inf
    actual: bool [false]

  - id: bd283c374e
    op: maximum
    backend: litert
    kind: shape
    summary: 'int32, int64 and float32 with an empty tensor: the call is refused'
    reason: A model converted for an empty shape raises an error, where eager mode and a resized model return an empty tensor.
    dtypes: [int32, int64, float32]
    symptom: refused
    rule: claims
    triggers:
      - [empty]
    call:
      operands:
        x: int32(0) []
        y: int32(0) []
    actual: 'ValueError: Invalid tensor size.'

  - id: 7d2c30c82b
    op: maximum
    backend: litert
    kind: value
    summary: 'float32 with NaN in y, only at a length of 1: the wrong elements equal x'
    reason: "LiteRT drops a NaN that eager mode keeps. Which operand's depends on the length and the delegate (tensorflow/tensorflow#118182)."
    dtypes: [float32]
    symptom: value
    rule: nan
    triggers:
      - [nan(y), 'between(1, 1)']
    call:
      operands:
        x: float32 [1.0]
        y: float32 [nan]
    actual: float32 [1.0]

  - id: a7efa29849
    op: maximum
    backend: litert
    kind: value
    summary: 'float32 with NaN in x and 2 or more elements: the wrong elements equal y'
    reason: "LiteRT drops a NaN that eager mode keeps. Which operand's depends on the length and the delegate (tensorflow/tensorflow#118182)."
    dtypes: [float32]
    symptom: value
    rule: nan
    triggers:
      - [nan(x), length(2)]
    call:
      operands:
        x: float32 [nan, nan]
        y: float32 [1.0, 1.0]
    actual: float32 [1.0, 1.0]

  - id: 1b3ecff263
    op: maximum
    backend: litert
    kind: value
    summary: 'float32 with infinity in x or y, given as a Python scalar: the result is wrong, such as 3.4028235e+38 for inf'
    reason: The converter replaces a constant infinity with the largest finite value.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [infinity(x), scalar(x)]
      - [infinity(y), scalar(y)]
    call:
      operands:
        x: inf
        y: float32 [1.0]
    actual: float32 [3.4028235e+38]

  - id: 42e4984bb8
    op: maximum
    backend: litert
    kind: promotion
    summary: 'int64 with x a Python scalar: the call is refused'
    reason: "In a graph, a Python scalar in first place becomes int32 or float32 and the call is refused. In eager mode it takes the tensor's dtype."
    dtypes: [int64]
    symptom: refused
    rule: claims
    triggers:
      - [scalar(x)]
    call:
      operands:
        x: '1'
        y: int64 [2]
    actual: "TypeError: Input 'y' of 'Maximum' Op has type int64 that does not match type int32 of argument 'x'."

  - id: 8a5020e869
    op: maximum
    backend: litert
    kind: value
    summary: 'float32 with the largest finite value in x or y, and x or y a graph constant: the result is wrong, such as 1.0 for 3.4028235e+38'
    reason: With the largest finite value as a constant operand, the converted model returns the other operand.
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

  - id: 1a2b32beab
    op: minimum
    backend: litert
    kind: shape
    summary: 'int32, int64 and float32 with an empty tensor: the call is refused'
    reason: A model converted for an empty shape raises an error, where eager mode and a resized model return an empty tensor.
    dtypes: [int32, int64, float32]
    symptom: refused
    rule: claims
    triggers:
      - [empty]
    call:
      operands:
        x: int32(0) []
        y: int32(0) []
    actual: 'ValueError: Invalid tensor size.'

  - id: 8647438b57
    op: minimum
    backend: litert
    kind: value
    summary: 'float32 with NaN in y, only at a length of 1: the wrong elements equal x'
    reason: "LiteRT drops a NaN that eager mode keeps. Which operand's depends on the length and the delegate (tensorflow/tensorflow#118182)."
    dtypes: [float32]
    symptom: value
    rule: nan
    triggers:
      - [nan(y), 'between(1, 1)']
    call:
      operands:
        x: float32 [1.0]
        y: float32 [nan]
    actual: float32 [1.0]

  - id: e71fe97c5b
    op: minimum
    backend: litert
    kind: value
    summary: 'float32 with NaN in x and 2 or more elements: the wrong elements equal y'
    reason: "LiteRT drops a NaN that eager mode keeps. Which operand's depends on the length and the delegate (tensorflow/tensorflow#118182)."
    dtypes: [float32]
    symptom: value
    rule: nan
    triggers:
      - [nan(x), length(2)]
    call:
      operands:
        x: float32 [nan, nan]
        y: float32 [1.0, 1.0]
    actual: float32 [1.0, 1.0]

  - id: 3dd3dcbd97
    op: minimum
    backend: litert
    kind: value
    summary: 'float32 with infinity in y and infinity in x and x equal to y and x or y a Python scalar, or with infinity in y and infinity in x and x equal to y and x or y a graph constant, and x or y a single value (0-d): the result is wrong, such as 3.4028235e+38 for inf'
    reason: The converter replaces a constant infinity with the largest finite value.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [infinity(y), infinity(x), 'equal(x, y)', scalar(x)]
      - [infinity(y), infinity(x), 'equal(x, y)', constant(x), single(x)]
      - [infinity(y), infinity(x), 'equal(x, y)', scalar(y)]
      - [infinity(y), infinity(x), 'equal(x, y)', constant(y), single(y)]
    call:
      operands:
        x: inf
        y: float32 [inf]
    actual: float32 [3.4028235e+38]

  - id: 8c6e0706f3
    op: minimum
    backend: litert
    kind: promotion
    summary: 'int64 with x a Python scalar: the call is refused'
    reason: "In a graph, a Python scalar in first place becomes int32 or float32 and the call is refused. In eager mode it takes the tensor's dtype."
    dtypes: [int64]
    symptom: refused
    rule: claims
    triggers:
      - [scalar(x)]
    call:
      operands:
        x: '1'
        y: int64 [2]
    actual: "TypeError: Input 'y' of 'Minimum' Op has type int64 that does not match type int32 of argument 'x'."

  - id: 5db2b80c50
    op: multiply
    backend: litert
    kind: value
    summary: 'float32 with x equal to 1.0 and infinity in x or y, given as a Python scalar, or with x equal to 1.0 and infinity in x or y, and x or y a graph constant: the result is wrong, such as 3.4028235e+38 for inf'
    reason: The converter replaces a constant infinity with the largest finite value.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - ['exactly(x, 1.0)', infinity(y), scalar(y)]
      - ['exactly(x, 1.0)', infinity(y), constant(y)]
      - ['exactly(y, 1.0)', infinity(x), scalar(x)]
      - ['exactly(y, 1.0)', infinity(x), constant(x)]
    call:
      operands:
        x: float32 [1.0]
        y: inf
    actual: float32 [3.4028235e+38]

  - id: 4d6c269609
    op: negative
    backend: litert
    kind: value
    summary: 'float32 with zero in x: the result is wrong, such as 0.0 for -0.0'
    reason: XNNPACK negates 0.0 to 0.0, where eager mode gives -0.0.
    dtypes: [float32]
    symptom: value
    rule: zero-sign
    triggers:
      - [zero(x)]
    call:
      operands:
        x: float32 [0.0]
    actual: float32 [0.0]

  - id: 909923eaea
    op: not_equal
    backend: litert
    kind: value
    summary: 'float32 with infinity in x or y, and the largest finite value in x or y, and x or y a Python scalar, or with infinity in x or y, and the largest finite value in x or y, and x or y a graph constant: the result is wrong, such as false for true'
    reason: The converter replaces a constant infinity with the largest finite value.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [infinity(y), highest(x), scalar(y)]
      - [infinity(y), highest(x), constant(y)]
      - [infinity(x), highest(y), scalar(x)]
      - [infinity(x), highest(y), constant(x)]
    call:
      operands:
        x: float32 [3.4028235e+38]
        y: inf
    actual: bool [false]

  - id: 77ec46861b
    op: reduce_max
    backend: litert
    kind: value
    summary: 'float32 with NaN in x and 2 or more elements: the result is wrong, such as 1.0 for nan'
    reason: "LiteRT drops a NaN that eager mode keeps. Which operand's depends on the length and the delegate (tensorflow/tensorflow#118182)."
    dtypes: [float32]
    symptom: value
    rule: nan
    triggers:
      - [nan(x), length(2)]
    call:
      operands:
        x: float32 [nan, 1.0]
      attributes:
        axis: null
        keepdims: false
    actual: float32 1.0

  - id: 96bdfd7226
    op: reduce_min
    backend: litert
    kind: value
    summary: 'float32 with NaN in x and 2 or more elements: the result is wrong, such as 1.0 for nan'
    reason: "LiteRT drops a NaN that eager mode keeps. Which operand's depends on the length and the delegate (tensorflow/tensorflow#118182)."
    dtypes: [float32]
    symptom: value
    rule: nan
    triggers:
      - [nan(x), length(2)]
    call:
      operands:
        x: float32 [nan, 1.0]
      attributes:
        axis: null
        keepdims: false
    actual: float32 1.0

  - id: fc747a25a2
    op: remainder
    backend: litert
    kind: value
    summary: 'float32 with infinity in y and a negative value in x and y a Python scalar, or with infinity in y and a negative value in x and y a graph constant, and in other such calls: the result is wrong, such as 3.4028235e+38 for inf'
    reason: The converter replaces a constant infinity with the largest finite value.
    dtypes: [float32]
    symptom: value
    rule: infinite-operand
    triggers:
      - [infinity(y), negative(x), scalar(y)]
      - [infinity(y), negative(x), constant(y)]
      - [infinity(x), scalar(x)]
      - [infinity(x), constant(x)]
    call:
      operands:
        x: float32 [-1.0]
        y: inf
    actual: float32 [3.4028235e+38]

  - id: 285beb3310
    op: remainder
    backend: litert
    kind: crash
    summary: 'int32 and int64 with y equal to -1 and the lowest finite value in x: the worker crashes'
    reason: The lowest integer with the divisor -1 kills the process with SIGFPE.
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

  - id: 1436db0ccf
    op: sqrt
    backend: litert
    kind: value
    summary: 'float32: the result is close, but not correctly rounded'
    reason: "XNNPACK's square root is not correctly rounded, as eager mode's is."
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [inexact]
    call:
      operands:
        x: float32 [1.0117186]
    actual: float32 [1.0058423]

  - id: 7a56559d51
    op: subtract
    backend: litert
    kind: value
    summary: 'float32 with infinity in x or y, given as a Python scalar, or with infinity in x or y, and x or y a graph constant: the result is wrong, such as -3.4028235e+38 for -inf'
    reason: The converter replaces a constant infinity with the largest finite value.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [infinity(y), scalar(y)]
      - [infinity(y), constant(y)]
      - [infinity(x), scalar(x)]
      - [infinity(x), constant(x)]
    call:
      operands:
        x: float32 [1.0]
        y: inf
    actual: float32 [-3.4028235e+38]

  - id: b506559924
    op: minimum
    backend: litert-no-delegate
    kind: shape
    summary: 'int32, int64 and float32 with an empty tensor: the call is refused'
    reason: A model converted for an empty shape raises an error, where eager mode and a resized model return an empty tensor.
    dtypes: [int32, int64, float32]
    symptom: refused
    rule: claims
    triggers:
      - [empty]
    call:
      operands:
        x: int32(0) []
        y: int32(0) []
    actual: 'ValueError: Invalid tensor size.'

  - id: 3aeed09256
    op: minimum
    backend: litert-no-delegate
    kind: value
    summary: 'float32 with NaN in x: the wrong elements equal y'
    reason: "LiteRT drops a NaN that eager mode keeps. Which operand's depends on the length and the delegate (tensorflow/tensorflow#118182)."
    dtypes: [float32]
    symptom: value
    rule: nan
    triggers:
      - [nan(x)]
    call:
      operands:
        x: float32 [nan]
        y: float32 [1.0]
    actual: float32 [1.0]

  - id: c456e87549
    op: minimum
    backend: litert-resized
    kind: value
    summary: "float32 with NaN in x and 2 or more elements, only in the last n mod 128 elements, or with NaN in y, only at a length of 1, and in other such calls: the result is another operand's value"
    reason: "LiteRT drops a NaN that eager mode keeps. Which operand's depends on the length and the delegate (tensorflow/tensorflow#118182)."
    dtypes: [float32]
    symptom: value
    rule: nan
    triggers:
      - [nan(x), length(2), tail(128)]
      - [nan(y), 'between(1, 1)']
      - [nan(x), length(128), multiple(2)]
    call:
      operands:
        x: float32 [nan, nan]
        y: float32 [1.0, 1.0]
    actual: float32 [1.0, 1.0]

  - id: b6d5bebe3b
    op: add
    backend: numpy
    kind: promotion
    summary: 'bfloat16 with x or y a Python scalar: the result is float32, not bfloat16'
    reason: "A Python float turns ml_dtypes' bfloat16 into float32. Under NEP 50 it takes the array's dtype, as it does with float16."
    dtypes: [bfloat16]
    symptom: dtype
    rule: scalars
    triggers:
      - [scalar(y)]
      - [scalar(x)]
    call:
      operands:
        x: bfloat16 [1.0]
        y: '2.0'
    actual: float32 [3.0]

  - id: 7ced5a6297
    op: cast
    backend: numpy
    kind: promotion
    summary: 'int32, int64, uint32, uint64 and float64 with values that float32 cannot hold and dtype=bfloat16: the result equals computing in float32'
    reason: "ml_dtypes casts to bfloat16 through float32, so it rounds twice and can miss the nearest value. NumPy's own float16 is rounded once."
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

  - id: 61e9fcc697
    op: clip_by_value
    backend: numpy
    kind: error
    summary: 'bool with min omitted and max omitted: the call is refused'
    reason: With no bounds, numpy.clip calls numpy.positive, which has no bool loop. Its docs say that the elements stay the same, and bool works with either bound.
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

  - id: 821606e1b9
    op: clip_by_value
    backend: numpy
    kind: promotion
    summary: 'bfloat16: the result is float32, not bfloat16'
    reason: ml_dtypes registers no clip loop, so bfloat16 operands give float32. numpy.clip is documented as minimum of maximum, and those keep bfloat16.
    dtypes: [bfloat16]
    symptom: dtype
    rule: promotion
    call:
      operands:
        x: bfloat16 [1.0]
        min: bfloat16 [2.0]
        max: bfloat16 [3.0]
    actual: float32 [2.0]

  - id: 2b3b94617e
    op: clip_by_value
    backend: numpy
    kind: promotion
    summary: 'integers with the largest finite value in max and a large value in min and max a Python scalar and another operand of another dtype: the wrong elements equal min'
    reason: "numpy.clip drops a Python integer max at or above the largest value of x's dtype, even when min is an array of a wider dtype. A min above it then comes back, though the docs promise max."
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

  - id: ef207d9cc2
    op: divide
    backend: numpy
    kind: promotion
    summary: 'bfloat16 with x or y a Python scalar: the result is float32, not bfloat16'
    reason: "A Python float turns ml_dtypes' bfloat16 into float32. Under NEP 50 it takes the array's dtype, as it does with float16."
    dtypes: [bfloat16]
    symptom: dtype
    rule: scalars
    triggers:
      - [scalar(y)]
      - [scalar(x)]
    call:
      operands:
        x: bfloat16 [1.0]
        y: '2.0'
    actual: float32 [0.5]

  - id: a1f4d73a96
    op: floor_divide
    backend: numpy
    kind: promotion
    summary: 'bfloat16 with x or y a Python scalar: the result is float32, not bfloat16'
    reason: "A Python float turns ml_dtypes' bfloat16 into float32. Under NEP 50 it takes the array's dtype, as it does with float16."
    dtypes: [bfloat16]
    symptom: dtype
    rule: scalars
    triggers:
      - [scalar(y)]
      - [scalar(x)]
    call:
      operands:
        x: bfloat16 [2.0]
        y: '1.0'
    actual: float32 [2.0]

  - id: 448056882d
    op: maximum
    backend: numpy
    kind: promotion
    summary: 'bfloat16 with x or y a Python scalar: the result is float32, not bfloat16'
    reason: "A Python float turns ml_dtypes' bfloat16 into float32. Under NEP 50 it takes the array's dtype, as it does with float16."
    dtypes: [bfloat16]
    symptom: dtype
    rule: scalars
    triggers:
      - [scalar(y)]
      - [scalar(x)]
    call:
      operands:
        x: bfloat16 [1.0]
        y: '2.0'
    actual: float32 [2.0]

  - id: b5f825680b
    op: minimum
    backend: numpy
    kind: promotion
    summary: 'bfloat16 with x or y a Python scalar: the result is float32, not bfloat16'
    reason: "A Python float turns ml_dtypes' bfloat16 into float32. Under NEP 50 it takes the array's dtype, as it does with float16."
    dtypes: [bfloat16]
    symptom: dtype
    rule: scalars
    triggers:
      - [scalar(y)]
      - [scalar(x)]
    call:
      operands:
        x: bfloat16 [1.0]
        y: '2.0'
    actual: float32 [1.0]

  - id: df38680994
    op: multiply
    backend: numpy
    kind: promotion
    summary: 'bfloat16 with x or y a Python scalar: the result is float32, not bfloat16'
    reason: "A Python float turns ml_dtypes' bfloat16 into float32. Under NEP 50 it takes the array's dtype, as it does with float16."
    dtypes: [bfloat16]
    symptom: dtype
    rule: scalars
    triggers:
      - [scalar(y)]
      - [scalar(x)]
    call:
      operands:
        x: bfloat16 [1.0]
        y: '2.0'
    actual: float32 [2.0]

  - id: 2b823db62e
    op: remainder
    backend: numpy
    kind: promotion
    summary: 'bfloat16 with x or y a Python scalar: the result is float32, not bfloat16'
    reason: "A Python float turns ml_dtypes' bfloat16 into float32. Under NEP 50 it takes the array's dtype, as it does with float16."
    dtypes: [bfloat16]
    symptom: dtype
    rule: scalars
    triggers:
      - [scalar(y)]
      - [scalar(x)]
    call:
      operands:
        x: bfloat16 [1.0]
        y: '2.0'
    actual: float32 [1.0]

  - id: e40cf201f8
    op: subtract
    backend: numpy
    kind: promotion
    summary: 'bfloat16 with x or y a Python scalar: the result is float32, not bfloat16'
    reason: "A Python float turns ml_dtypes' bfloat16 into float32. Under NEP 50 it takes the array's dtype, as it does with float16."
    dtypes: [bfloat16]
    symptom: dtype
    rule: scalars
    triggers:
      - [scalar(y)]
      - [scalar(x)]
    call:
      operands:
        x: bfloat16 [1.0]
        y: '2.0'
    actual: float32 [-1.0]

  - id: f72ba0ef78
    op: where
    backend: numpy
    kind: error
    summary: 'signed integers, uint8, uint16 and uint32 with x or y a Python scalar: a call is accepted that the rule `out-of-range-scalar` refuses'
    reason: "numpy.where silently wraps a Python integer that the other operand's dtype cannot hold. NEP 50 says that it raises OverflowError, as the ufuncs do."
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

  - id: 8b98e8c489
    op: where
    backend: numpy
    kind: promotion
    summary: 'bfloat16 with x or y a Python scalar: the result is float64, not bfloat16'
    reason: "In numpy.where, a Python float turns ml_dtypes' bfloat16 into float64. Under NEP 50 it takes the array's dtype, as it does with float16."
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

  - id: '3677006993'
    op: argmax
    backend: onnxruntime
    kind: missing-kernel
    summary: 'int16, uint16, uint32 and uint64: the plainest call is refused, though the dtype is claimed'
    reason: "The CPU provider has no kernel for these dtypes, though the op's ONNX schema lists them and its neighbouring dtypes work."
    dtypes: [int16, uint16, uint32, uint64]
    symptom: refused
    rule: claims
    call:
      operands:
        x: int16 [1]
      attributes:
        axis: 0
        keepdims: false
    actual: "NotImplemented: [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Could not find an implementation for ArgMax(13) node with name ''"

  - id: db17c66a5b
    op: argmin
    backend: onnxruntime
    kind: missing-kernel
    summary: 'int16, uint16, uint32 and uint64: the plainest call is refused, though the dtype is claimed'
    reason: "The CPU provider has no kernel for these dtypes, though the op's ONNX schema lists them and its neighbouring dtypes work."
    dtypes: [int16, uint16, uint32, uint64]
    symptom: refused
    rule: claims
    call:
      operands:
        x: int16 [1]
      attributes:
        axis: 0
        keepdims: false
    actual: "NotImplemented: [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Could not find an implementation for ArgMin(13) node with name ''"

  - id: 10540a215f
    op: clip_by_value
    backend: onnxruntime
    kind: missing-kernel
    summary: 'int16 and uint16: the plainest call is refused, though the dtype is claimed'
    reason: "The CPU provider has no kernel for these dtypes, though the op's ONNX schema lists them and its neighbouring dtypes work."
    dtypes: [int16, uint16]
    symptom: refused
    rule: claims
    call:
      operands:
        x: int16 [1]
        min: int16 2
        max: int16 3
    actual: "NotImplemented: [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Could not find an implementation for Where(16) node with name ''"

  - id: 398f9c6ae7
    op: clip_by_value
    backend: onnxruntime
    kind: value
    summary: "floats with NaN in min or max: the result is another operand's value"
    reason: Clip ignores a NaN bound. ONNX defines it as Min of Max, and on the same runtime those give NaN.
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

  - id: 9f6097f1fc
    op: divide
    backend: onnxruntime
    kind: crash
    summary: 'int32 and int64 with the lowest finite value in x and a negative value in y: the worker crashes'
    reason: Div of the lowest int32 or int64 by -1 kills the process with SIGFPE. Any value or an error would do.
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

  - id: 79f60d4771
    op: maximum
    backend: onnxruntime
    kind: missing-kernel
    summary: 'int16 and uint16: the plainest call is refused, though the dtype is claimed'
    reason: "The CPU provider has no kernel for these dtypes, though the op's ONNX schema lists them and its neighbouring dtypes work."
    dtypes: [int16, uint16]
    symptom: refused
    rule: claims
    call:
      operands:
        x: int16 [1]
        y: int16 [2]
    actual: "NotImplemented: [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Could not find an implementation for Max(13) node with name ''"

  - id: c2dfbf6e17
    op: minimum
    backend: onnxruntime
    kind: missing-kernel
    summary: 'int16 and uint16: the plainest call is refused, though the dtype is claimed'
    reason: "The CPU provider has no kernel for these dtypes, though the op's ONNX schema lists them and its neighbouring dtypes work."
    dtypes: [int16, uint16]
    symptom: refused
    rule: claims
    call:
      operands:
        x: int16 [1]
        y: int16 [2]
    actual: "NotImplemented: [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Could not find an implementation for Min(13) node with name ''"

  - id: 926401b4fd
    op: reduce_max
    backend: onnxruntime
    kind: missing-kernel
    summary: 'uint32 and uint64: the plainest call is refused, though the dtype is claimed'
    reason: "The CPU provider has no kernel for these dtypes, though the op's ONNX schema lists them and its neighbouring dtypes work."
    dtypes: [uint32, uint64]
    symptom: refused
    rule: claims
    call:
      operands:
        x: uint32 [1]
      attributes:
        axis: null
        keepdims: false
    actual: "NotImplemented: [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Could not find an implementation for ReduceMax(20) node with name ''"

  - id: ba79ecae18
    op: reduce_max
    backend: onnxruntime
    kind: value
    summary: 'floats with NaN in x and 2 or more elements: the result is wrong, such as 1.0 for nan'
    reason: "ReduceMin and ReduceMax keep or drop a NaN according to its position. ONNX defines them by NumPy's, which always keep it."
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

  - id: 84475b4336
    op: reduce_max
    backend: onnxruntime
    kind: shape
    summary: 'bool with an empty tensor: the call is refused'
    reason: An empty bool tensor is refused. ONNX defines the reduction of an empty set for every dtype, and the other dtypes work.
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
    actual: "RuntimeException: [ONNXRuntimeError] : 6 : RUNTIME_EXCEPTION : Non-zero status code returned while running ReduceMax node. Name:'' Status Message: ReduceMax is not defined for empty set with bool type"

  - id: ce2e7b2943
    op: reduce_min
    backend: onnxruntime
    kind: missing-kernel
    summary: 'uint32 and uint64: the plainest call is refused, though the dtype is claimed'
    reason: "The CPU provider has no kernel for these dtypes, though the op's ONNX schema lists them and its neighbouring dtypes work."
    dtypes: [uint32, uint64]
    symptom: refused
    rule: claims
    call:
      operands:
        x: uint32 [1]
      attributes:
        axis: null
        keepdims: false
    actual: "NotImplemented: [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Could not find an implementation for ReduceMin(20) node with name ''"

  - id: 2e4d9c08b5
    op: reduce_min
    backend: onnxruntime
    kind: value
    summary: 'floats with NaN in x and 2 or more elements: the result is wrong, such as 1.0 for nan'
    reason: "ReduceMin and ReduceMax keep or drop a NaN according to its position. ONNX defines them by NumPy's, which always keep it."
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

  - id: 79d5110a9d
    op: reduce_min
    backend: onnxruntime
    kind: shape
    summary: 'bool with an empty tensor: the call is refused'
    reason: An empty bool tensor is refused. ONNX defines the reduction of an empty set for every dtype, and the other dtypes work.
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
    actual: "RuntimeException: [ONNXRuntimeError] : 6 : RUNTIME_EXCEPTION : Non-zero status code returned while running ReduceMin node. Name:'' Status Message: ReduceMin is not defined for empty set with bool type"

  - id: 3ce37bd5ef
    op: relu
    backend: onnxruntime
    kind: missing-kernel
    summary: 'int16 and int64: the plainest call is refused, though the dtype is claimed'
    reason: "The CPU provider has no kernel for these dtypes, though the op's ONNX schema lists them and its neighbouring dtypes work."
    dtypes: [int16, int64]
    symptom: refused
    rule: claims
    call:
      operands:
        x: int16 [1]
    actual: "NotImplemented: [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Could not find an implementation for Relu(14) node with name ''"

  - id: e1b6248aaa
    op: sign
    backend: onnxruntime
    kind: value
    summary: 'float16 with NaN in x: the wrong elements are 0.0'
    reason: Sign of a float16 NaN is 0, where float32 and float64 give NaN on the same runtime.
    dtypes: [float16]
    symptom: value
    rule: nan
    triggers:
      - [nan(x)]
    call:
      operands:
        x: float16 [nan]
    actual: float16 [0.0]

  - id: 968e181b47
    op: where
    backend: onnxruntime
    kind: missing-kernel
    summary: 'bool, int16, uint16 and uint64: the plainest call is refused, though the dtype is claimed'
    reason: "The CPU provider has no kernel for these dtypes, though the op's ONNX schema lists them and its neighbouring dtypes work."
    dtypes: [bool, int16, uint16, uint64]
    symptom: refused
    rule: claims
    call:
      operands:
        condition: bool [true]
        x: bool [false]
        y: bool [true]
    actual: "NotImplemented: [ONNXRuntimeError] : 9 : NOT_IMPLEMENTED : Could not find an implementation for Where(16) node with name ''"

  - id: afff7b6f0e
    op: where
    backend: onnxruntime
    kind: value
    summary: 'floats with -0.0 in x: the wrong elements are 0.0'
    reason: Where turns a selected -0.0 of x into 0.0. It only has to copy the element, as numpy.where does, by which ONNX defines it.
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

  - id: 962e5423d8
    op: add
    backend: tensorflow
    kind: crash
    summary: 'uint64 with a negative value in y, given as a Python scalar: the worker crashes'
    reason: A negative Python integer beside a uint64 tensor aborts the process, in the cache of scalar tensors, where an exception is due.
    dtypes: [uint64]
    symptom: crash
    rule: no-crash
    triggers:
      - [negative(y), scalar(y)]
    call:
      operands:
        x: uint64 [1]
        y: '-1'
    actual: killed by SIGABRT

  - id: 6ce009172d
    op: add
    backend: tensorflow
    kind: promotion
    summary: 'unsigned integers, int8, int16, int64, float16, bfloat16 and float64 with x a Python scalar: the call is refused'
    reason: "A Python scalar in first place becomes int32 or float32 and the call is refused, though the docs of tf.add say that it takes the tensor's dtype."
    dtypes: [int8, int16, int64, unsigned, float16, bfloat16, float64]
    symptom: refused
    rule: claims
    triggers:
      - [scalar(x)]
    call:
      operands:
        x: '1'
        y: int8 [2]
    actual: 'InvalidArgumentError: cannot compute AddV2 as input #1(zero-based) was expected to be a int32 tensor but is a int8 tensor [Op:AddV2] name: '

  - id: 1ab1388b4a
    op: add
    backend: tensorflow
    kind: shape
    summary: 'every dtype with x or y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [real]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
      - [broadcast(x), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        y: int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__AddV2_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:AddV2] name: '

  - id: 8a29e59af1
    op: add
    backend: tensorflow
    kind: state
    summary: "floats, only after a call with the other zero in y: the result equals using the earlier call's y"
    reason: Eager mode caches the tensors of Python scalars by equality, so -0.0 becomes 0.0 once 0.0 has been used, and the other way round.
    dtypes: [floating]
    symptom: value
    rule: value
    triggers:
      - [after(zero)]
    call:
      operands:
        x: float16 [-0.0]
        y: '-0.0'
    earlier:
      - operands:
          x: float16 [-0.0]
          y: '0.0'
    actual: float16 [0.0]

  - id: 5b6fe13f0b
    op: argmax
    backend: tensorflow
    kind: shape
    summary: 'every dtype in some shapes of rank 8 or more: the call is refused'
    reason: The CPU kernel refuses tensors of rank 8. The docs state no limit, and XLA has none.
    dtypes: [real]
    symptom: refused
    rule: claims
    triggers:
      - [rank(8)]
    call:
      operands:
        x: int8 [[[[[[[[1]]]]]]]]
      attributes:
        axis: 0
        keepdims: false
    actual: 'InvalidArgumentError: {{function_node __wrapped__ArgMax_device_/job:localhost/replica:0/task:0/device:CPU:0}} Argmax and Argmin only support up to 7 input dimensions, but got 8. Inputs shape: [1,1,1,1,1,1,1,1] [Op:ArgMax] name: '

  - id: b4e861f19c
    op: argmax
    backend: tensorflow
    kind: value
    summary: 'floats with -infinity in x and the lowest finite value in x and 2 or more elements: the result is wrong, such as 0 for 1'
    reason: An infinity ties with the finite limit of its sign, so the index is that of an element which is not the extreme.
    dtypes: [floating]
    symptom: value
    rule: value
    triggers:
      - [negative-infinity(x), lowest(x), length(2)]
    call:
      operands:
        x: float16 [-inf, -65504.0]
      attributes:
        axis: 0
        keepdims: false
    actual: int64 0

  - id: b4c433fc83
    op: argmin
    backend: tensorflow
    kind: shape
    summary: 'every dtype in some shapes of rank 8 or more: the call is refused'
    reason: The CPU kernel refuses tensors of rank 8. The docs state no limit, and XLA has none.
    dtypes: [real]
    symptom: refused
    rule: claims
    triggers:
      - [rank(8)]
    call:
      operands:
        x: int8 [[[[[[[[1]]]]]]]]
      attributes:
        axis: 0
        keepdims: false
    actual: 'InvalidArgumentError: {{function_node __wrapped__ArgMin_device_/job:localhost/replica:0/task:0/device:CPU:0}} Argmax and Argmin only support up to 7 input dimensions, but got 8. Inputs shape: [1,1,1,1,1,1,1,1] [Op:ArgMin] name: '

  - id: 937da07396
    op: argmin
    backend: tensorflow
    kind: value
    summary: 'floats with infinity in x and the largest finite value in x and 2 or more elements: the result is wrong, such as 0 for 1'
    reason: An infinity ties with the finite limit of its sign, so the index is that of an element which is not the extreme.
    dtypes: [floating]
    symptom: value
    rule: value
    triggers:
      - [infinity(x), highest(x), length(2)]
    call:
      operands:
        x: float16 [inf, 65504.0]
      attributes:
        axis: 0
        keepdims: false
    actual: int64 0

  - id: 09c8f9160f
    op: bitwise_and
    backend: tensorflow
    kind: crash
    summary: 'uint64 with a negative value in x or y, given as a Python scalar: the worker crashes'
    reason: A negative Python integer beside a uint64 tensor aborts the process, in the cache of scalar tensors, where an exception is due.
    dtypes: [uint64]
    symptom: crash
    rule: no-crash
    triggers:
      - [negative(y), scalar(y)]
      - [negative(x), scalar(x)]
    call:
      operands:
        x: uint64 [1]
        y: '-1'
    actual: killed by SIGABRT

  - id: 25a8e68269
    op: bitwise_and
    backend: tensorflow
    kind: shape
    summary: 'every dtype with x or y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [integer]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
      - [broadcast(x), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        y: int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__BitwiseAnd_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:BitwiseAnd] name: '

  - id: 0d3ee7dba5
    op: bitwise_left_shift
    backend: tensorflow
    kind: crash
    summary: 'uint64 with a negative value in x or y, given as a Python scalar: the worker crashes'
    reason: A negative Python integer beside a uint64 tensor aborts the process, in the cache of scalar tensors, where an exception is due.
    dtypes: [uint64]
    symptom: crash
    rule: no-crash
    triggers:
      - [negative(y), scalar(y)]
      - [negative(x), scalar(x)]
    call:
      operands:
        x: uint64 [1]
        y: '-1'
    actual: killed by SIGABRT

  - id: 90b3235bed
    op: bitwise_left_shift
    backend: tensorflow
    kind: shape
    summary: 'every dtype with x or y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [integer]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
      - [broadcast(x), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [2, 2, 2, 7, 9, 9, 7, 9, 8, 1, 2]
        y: int8 [[[[[[1, 2]], [[2, 1]]]], [[[[3, 3]], [[1, 1]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__LeftShift_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:LeftShift] name: '

  - id: 18983eab84
    op: bitwise_or
    backend: tensorflow
    kind: crash
    summary: 'uint64 with a negative value in x or y, given as a Python scalar: the worker crashes'
    reason: A negative Python integer beside a uint64 tensor aborts the process, in the cache of scalar tensors, where an exception is due.
    dtypes: [uint64]
    symptom: crash
    rule: no-crash
    triggers:
      - [negative(y), scalar(y)]
      - [negative(x), scalar(x)]
    call:
      operands:
        x: uint64 [1]
        y: '-1'
    actual: killed by SIGABRT

  - id: ba962fe93f
    op: bitwise_or
    backend: tensorflow
    kind: shape
    summary: 'every dtype with x or y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [integer]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
      - [broadcast(x), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        y: int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__BitwiseOr_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:BitwiseOr] name: '

  - id: c3ddccd801
    op: bitwise_right_shift
    backend: tensorflow
    kind: crash
    summary: 'uint64 with a negative value in x or y, given as a Python scalar: the worker crashes'
    reason: A negative Python integer beside a uint64 tensor aborts the process, in the cache of scalar tensors, where an exception is due.
    dtypes: [uint64]
    symptom: crash
    rule: no-crash
    triggers:
      - [negative(y), scalar(y)]
      - [negative(x), scalar(x)]
    call:
      operands:
        x: uint64 [1]
        y: '-1'
    actual: killed by SIGABRT

  - id: 36faa7ef51
    op: bitwise_right_shift
    backend: tensorflow
    kind: shape
    summary: 'every dtype with x or y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [integer]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
      - [broadcast(x), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [2, 2, 2, 7, 9, 9, 7, 9, 8, 1, 2]
        y: int8 [[[[[[1, 2]], [[2, 1]]]], [[[[3, 3]], [[1, 1]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__RightShift_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:RightShift] name: '

  - id: a761145bbe
    op: bitwise_xor
    backend: tensorflow
    kind: crash
    summary: 'uint64 with a negative value in x or y, given as a Python scalar: the worker crashes'
    reason: A negative Python integer beside a uint64 tensor aborts the process, in the cache of scalar tensors, where an exception is due.
    dtypes: [uint64]
    symptom: crash
    rule: no-crash
    triggers:
      - [negative(y), scalar(y)]
      - [negative(x), scalar(x)]
    call:
      operands:
        x: uint64 [1]
        y: '-1'
    actual: killed by SIGABRT

  - id: 09d657bee0
    op: bitwise_xor
    backend: tensorflow
    kind: shape
    summary: 'every dtype with x or y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [integer]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
      - [broadcast(x), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        y: int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__BitwiseXor_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:BitwiseXor] name: '

  - id: 033e26ecec
    op: ceil
    backend: tensorflow
    kind: missing-kernel
    summary: 'int32: the plainest call is refused, though the dtype is claimed'
    reason: The docs of tf.math.ceil list int32, and the op refuses it.
    dtypes: [int32]
    symptom: refused
    rule: claims
    call:
      operands:
        x: int32 [1]
    actual: "InvalidArgumentError: Value for attr 'T' of int32 is not in the list of allowed values: bfloat16, half, float, double\n\t; NodeDef: {{node Ceil}}; Op<name=Ceil; signature=x:T -> y:T; attr=T:type,allowed=[DT_BFLOAT16, DT_HALF, DT_FLOAT, DT_DOUBLE]> [Op:Ceil] name: "

  - id: 379d5c5516
    op: clip_by_value
    backend: tensorflow
    kind: crash
    summary: 'uint64 with a negative value in min or max, given as a Python scalar: the worker crashes'
    reason: A negative Python integer beside a uint64 tensor aborts the process, in the cache of scalar tensors, where an exception is due.
    dtypes: [uint64]
    symptom: crash
    rule: no-crash
    triggers:
      - [negative(max), scalar(max)]
      - [negative(min), scalar(min)]
    call:
      operands:
        x: uint64 [1]
        min: uint64 [2]
        max: '-1'
    actual: killed by SIGABRT

  - id: 123c11f1c3
    op: clip_by_value
    backend: tensorflow
    kind: shape
    summary: 'every dtype with min or max broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [real]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(max), rank(6)]
      - [broadcast(min), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        min: int8(2, 2, 2, 2, 2, 2) [10, 13, 12, 13, 11, 13, 13, 11, 12, 14, 14]
        max: int8 [[[[[[23, 21]], [[21, 24]]]], [[[[21, 21]], [[23, 23]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__Minimum_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Minimum] name: '

  - id: 5d17377f0e
    op: clip_by_value
    backend: tensorflow
    kind: state
    summary: "floats, only after a call with the other zero in min: the result equals using the earlier call's min"
    reason: Eager mode caches the tensors of Python scalars by equality, so -0.0 becomes 0.0 once 0.0 has been used, and the other way round.
    dtypes: [floating]
    symptom: value
    rule: value
    triggers:
      - [after(zero)]
    call:
      operands:
        x: float16 [-1.0]
        min: '-0.0'
        max: '1.0'
    earlier:
      - operands:
          x: float16 [-1.0]
          min: '0.0'
          max: '1.0'
    actual: float16 [0.0]

  - id: 5c41387567
    op: divide
    backend: tensorflow
    kind: crash
    summary: 'uint64 with a negative value in x or y, given as a Python scalar: the worker crashes'
    reason: A negative Python integer beside a uint64 tensor aborts the process, in the cache of scalar tensors, where an exception is due.
    dtypes: [uint64]
    symptom: crash
    rule: no-crash
    triggers:
      - [negative(y), scalar(y)]
      - [negative(x), scalar(x)]
    call:
      operands:
        x: uint64 [1]
        y: '-1'
    actual: killed by SIGABRT

  - id: 25986d8c8e
    op: divide
    backend: tensorflow
    kind: shape
    summary: 'every dtype with x or y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [real]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
      - [broadcast(x), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        y: int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__RealDiv_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:RealDiv] name: '

  - id: d9d62022c8
    op: divide
    backend: tensorflow
    kind: state
    summary: "floats, only after a call with the other zero in y: the result equals using the earlier call's y"
    reason: Eager mode caches the tensors of Python scalars by equality, so -0.0 becomes 0.0 once 0.0 has been used, and the other way round.
    dtypes: [floating]
    symptom: value
    rule: value
    triggers:
      - [after(zero)]
    call:
      operands:
        x: float16 [1.0]
        y: '-0.0'
    earlier:
      - operands:
          x: float16 [1.0]
          y: '0.0'
    actual: float16 [inf]

  - id: 9e232b1bcc
    op: divide
    backend: tensorflow
    kind: promotion
    summary: 'signed integers, uint8, uint16 and uint32 with a large value in x or y, given as a Python scalar: the call is refused'
    reason: "A Python integer is forced into the tensor's integer dtype before both are cast to float, so it wraps around or is refused. The docs promise Python's division, and the result's dtype holds the scalar."
    dtypes: [signed, uint8, uint16, uint32]
    symptom: refused
    rule: claims
    triggers:
      - [large(y), scalar(y)]
      - [large(x), scalar(x)]
    call:
      operands:
        x: int8 [1]
        y: '9223372036854775808'
    actual: "ValueError: Can't convert Python sequence with out-of-range integer to Tensor."

  - id: 78aa7ae355
    op: divide
    backend: tensorflow
    kind: value
    summary: 'int8, int16, int32, uint8, uint16 and uint32 with a large value in x or y, given as a Python scalar, or with a large negative value in x or y, given as a Python scalar, and in other such calls: the result is wrong, such as 0.022727273 for 0.0033333334'
    reason: "A Python integer is forced into the tensor's integer dtype before both are cast to float, so it wraps around or is refused. The docs promise Python's division, and the result's dtype holds the scalar."
    dtypes: [int8, int16, int32, uint8, uint16, uint32]
    symptom: value
    rule: value
    triggers:
      - [large(y), scalar(y)]
      - [large-negative(y), scalar(y)]
      - [negative(y), scalar(y)]
      - [large(x), scalar(x)]
      - [large-negative(x), scalar(x)]
      - [negative(x), scalar(x)]
    call:
      operands:
        x: int8 [1]
        y: '300'
    actual: float32 [0.022727273]

  - id: 6d34d5b1c6
    op: equal
    backend: tensorflow
    kind: crash
    summary: 'uint64 with a negative value in x or y, given as a Python scalar: the worker crashes'
    reason: A negative Python integer beside a uint64 tensor aborts the process, in the cache of scalar tensors, where an exception is due.
    dtypes: [uint64]
    symptom: crash
    rule: no-crash
    triggers:
      - [negative(y), scalar(y)]
      - [negative(x), scalar(x)]
    call:
      operands:
        x: uint64 [1]
        y: '-1'
    actual: killed by SIGABRT

  - id: f4606a8e76
    op: equal
    backend: tensorflow
    kind: shape
    summary: 'every dtype with x or y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [all]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
      - [broadcast(x), rank(6)]
    call:
      operands:
        x: bool(2, 2, 2, 2, 2, 2) [false, false, false, true, false, false, true, true, false, true, false]
        y: bool [[[[[[false, true]], [[false, true]]]], [[[[true, true]], [[true, true]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__Equal_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Equal] name: '

  - id: 41ae0195e2
    op: floor_divide
    backend: tensorflow
    kind: crash
    summary: 'uint64 with a negative value in x or y, given as a Python scalar: the worker crashes'
    reason: A negative Python integer beside a uint64 tensor aborts the process, in the cache of scalar tensors, where an exception is due.
    dtypes: [uint64]
    symptom: crash
    rule: no-crash
    triggers:
      - [negative(y), scalar(y)]
      - [negative(x), scalar(x)]
    call:
      operands:
        x: uint64 [1]
        y: '-1'
    actual: killed by SIGABRT

  - id: 8a3dab1ffd
    op: floor_divide
    backend: tensorflow
    kind: shape
    summary: 'every dtype with x or y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [real]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
      - [broadcast(x), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        y: int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__FloorDiv_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:FloorDiv] name: '

  - id: 3327f8444c
    op: floor_divide
    backend: tensorflow
    kind: state
    summary: "floats, only after a call with the other zero in y: the result equals using the earlier call's y"
    reason: Eager mode caches the tensors of Python scalars by equality, so -0.0 becomes 0.0 once 0.0 has been used, and the other way round.
    dtypes: [floating]
    symptom: value
    rule: value
    triggers:
      - [after(zero)]
    call:
      operands:
        x: float16 [1.0]
        y: '-0.0'
    earlier:
      - operands:
          x: float16 [1.0]
          y: '0.0'
    actual: float16 [inf]

  - id: 76e9546b78
    op: greater
    backend: tensorflow
    kind: crash
    summary: 'uint64 with a negative value in x or y, given as a Python scalar: the worker crashes'
    reason: A negative Python integer beside a uint64 tensor aborts the process, in the cache of scalar tensors, where an exception is due.
    dtypes: [uint64]
    symptom: crash
    rule: no-crash
    triggers:
      - [negative(y), scalar(y)]
      - [negative(x), scalar(x)]
    call:
      operands:
        x: uint64 [1]
        y: '-1'
    actual: killed by SIGABRT

  - id: fb3f5f10c2
    op: greater
    backend: tensorflow
    kind: shape
    summary: 'every dtype with x or y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [real]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
      - [broadcast(x), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        y: int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__Greater_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Greater] name: '

  - id: 02311c9590
    op: greater_equal
    backend: tensorflow
    kind: crash
    summary: 'uint64 with a negative value in x or y, given as a Python scalar: the worker crashes'
    reason: A negative Python integer beside a uint64 tensor aborts the process, in the cache of scalar tensors, where an exception is due.
    dtypes: [uint64]
    symptom: crash
    rule: no-crash
    triggers:
      - [negative(y), scalar(y)]
      - [negative(x), scalar(x)]
    call:
      operands:
        x: uint64 [1]
        y: '-1'
    actual: killed by SIGABRT

  - id: b06a7ae910
    op: greater_equal
    backend: tensorflow
    kind: shape
    summary: 'every dtype with x or y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [real]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
      - [broadcast(x), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        y: int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__GreaterEqual_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:GreaterEqual] name: '

  - id: 3760d12874
    op: less
    backend: tensorflow
    kind: crash
    summary: 'uint64 with a negative value in x or y, given as a Python scalar: the worker crashes'
    reason: A negative Python integer beside a uint64 tensor aborts the process, in the cache of scalar tensors, where an exception is due.
    dtypes: [uint64]
    symptom: crash
    rule: no-crash
    triggers:
      - [negative(y), scalar(y)]
      - [negative(x), scalar(x)]
    call:
      operands:
        x: uint64 [1]
        y: '-1'
    actual: killed by SIGABRT

  - id: 3839d369ea
    op: less
    backend: tensorflow
    kind: shape
    summary: 'every dtype with x or y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [real]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
      - [broadcast(x), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        y: int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__Less_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Less] name: '

  - id: f34ec807e0
    op: less_equal
    backend: tensorflow
    kind: crash
    summary: 'uint64 with a negative value in x or y, given as a Python scalar: the worker crashes'
    reason: A negative Python integer beside a uint64 tensor aborts the process, in the cache of scalar tensors, where an exception is due.
    dtypes: [uint64]
    symptom: crash
    rule: no-crash
    triggers:
      - [negative(y), scalar(y)]
      - [negative(x), scalar(x)]
    call:
      operands:
        x: uint64 [1]
        y: '-1'
    actual: killed by SIGABRT

  - id: 9b82603df0
    op: less_equal
    backend: tensorflow
    kind: shape
    summary: 'every dtype with x or y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [real]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
      - [broadcast(x), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        y: int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__LessEqual_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:LessEqual] name: '

  - id: 4b0cfec23a
    op: logical_and
    backend: tensorflow
    kind: shape
    summary: 'bool with x or y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [bool]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
      - [broadcast(x), rank(6)]
    call:
      operands:
        x: bool(2, 2, 2, 2, 2, 2) [false, false, false, true, false, false, true, true, false, true, false]
        y: bool [[[[[[false, true]], [[false, true]]]], [[[[true, true]], [[true, true]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__LogicalAnd_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:LogicalAnd] name: '

  - id: ca8a4eb81c
    op: logical_or
    backend: tensorflow
    kind: shape
    summary: 'bool with x or y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [bool]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
      - [broadcast(x), rank(6)]
    call:
      operands:
        x: bool(2, 2, 2, 2, 2, 2) [false, false, false, true, false, false, true, true, false, true, false]
        y: bool [[[[[[false, true]], [[false, true]]]], [[[[true, true]], [[true, true]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__LogicalOr_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:LogicalOr] name: '

  - id: e24df2c0e4
    op: maximum
    backend: tensorflow
    kind: crash
    summary: 'uint64 with a negative value in x or y, given as a Python scalar: the worker crashes'
    reason: A negative Python integer beside a uint64 tensor aborts the process, in the cache of scalar tensors, where an exception is due.
    dtypes: [uint64]
    symptom: crash
    rule: no-crash
    triggers:
      - [negative(y), scalar(y)]
      - [negative(x), scalar(x)]
    call:
      operands:
        x: uint64 [1]
        y: '-1'
    actual: killed by SIGABRT

  - id: fc101f65dc
    op: maximum
    backend: tensorflow
    kind: shape
    summary: 'every dtype with x or y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [real]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
      - [broadcast(x), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        y: int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__Maximum_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Maximum] name: '

  - id: bd879bb8be
    op: maximum
    backend: tensorflow
    kind: state
    summary: "floats, only after a call with the other zero in y: the result equals using the earlier call's y"
    reason: Eager mode caches the tensors of Python scalars by equality, so -0.0 becomes 0.0 once 0.0 has been used, and the other way round.
    dtypes: [floating]
    symptom: value
    rule: value
    triggers:
      - [after(zero)]
    call:
      operands:
        x: float16 [-1.0]
        y: '-0.0'
    earlier:
      - operands:
          x: float16 [-1.0]
          y: '0.0'
    actual: float16 [0.0]

  - id: 488ca2f29d
    op: minimum
    backend: tensorflow
    kind: crash
    summary: 'uint64 with a negative value in x or y, given as a Python scalar: the worker crashes'
    reason: A negative Python integer beside a uint64 tensor aborts the process, in the cache of scalar tensors, where an exception is due.
    dtypes: [uint64]
    symptom: crash
    rule: no-crash
    triggers:
      - [negative(y), scalar(y)]
      - [negative(x), scalar(x)]
    call:
      operands:
        x: uint64 [1]
        y: '-1'
    actual: killed by SIGABRT

  - id: 2606e0c1c1
    op: minimum
    backend: tensorflow
    kind: shape
    summary: 'every dtype with x or y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [real]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
      - [broadcast(x), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        y: int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__Minimum_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Minimum] name: '

  - id: ddd659ec08
    op: minimum
    backend: tensorflow
    kind: state
    summary: "floats, only after a call with the other zero in y: the result equals using the earlier call's y"
    reason: Eager mode caches the tensors of Python scalars by equality, so -0.0 becomes 0.0 once 0.0 has been used, and the other way round.
    dtypes: [floating]
    symptom: value
    rule: value
    triggers:
      - [after(zero)]
    call:
      operands:
        x: float16 [1.0]
        y: '-0.0'
    earlier:
      - operands:
          x: float16 [1.0]
          y: '0.0'
    actual: float16 [0.0]

  - id: 51536f8c51
    op: multiply
    backend: tensorflow
    kind: shape
    summary: 'every dtype with x or y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [signed, uint8, uint16, floating]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
      - [broadcast(x), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [7, 4, 3, 9, 3, 3, 7, 6, 1, 1, 4]
        y: int8 [[[[[[9, 2]], [[7, 9]]]], [[[[1, 4]], [[6, 1]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__Mul_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Mul] name: '

  - id: be811eacd9
    op: multiply
    backend: tensorflow
    kind: state
    summary: "floats, only after a call with the other zero in y: the result equals using the earlier call's y"
    reason: Eager mode caches the tensors of Python scalars by equality, so -0.0 becomes 0.0 once 0.0 has been used, and the other way round.
    dtypes: [floating]
    symptom: value
    rule: value
    triggers:
      - [after(zero)]
    call:
      operands:
        x: float16 [1.0]
        y: '-0.0'
    earlier:
      - operands:
          x: float16 [1.0]
          y: '0.0'
    actual: float16 [0.0]

  - id: 82ba911182
    op: not_equal
    backend: tensorflow
    kind: crash
    summary: 'uint64 with a negative value in x or y, given as a Python scalar: the worker crashes'
    reason: A negative Python integer beside a uint64 tensor aborts the process, in the cache of scalar tensors, where an exception is due.
    dtypes: [uint64]
    symptom: crash
    rule: no-crash
    triggers:
      - [negative(y), scalar(y)]
      - [negative(x), scalar(x)]
    call:
      operands:
        x: uint64 [1]
        y: '-1'
    actual: killed by SIGABRT

  - id: 3f1e7eece5
    op: not_equal
    backend: tensorflow
    kind: shape
    summary: 'every dtype with x or y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [all]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
      - [broadcast(x), rank(6)]
    call:
      operands:
        x: bool(2, 2, 2, 2, 2, 2) [false, false, false, true, false, false, true, true, false, true, false]
        y: bool [[[[[[false, true]], [[false, true]]]], [[[[true, true]], [[true, true]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__NotEqual_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:NotEqual] name: '

  - id: 82696ab0f9
    op: remainder
    backend: tensorflow
    kind: crash
    summary: 'uint64 with a negative value in x or y, given as a Python scalar: the worker crashes'
    reason: A negative Python integer beside a uint64 tensor aborts the process, in the cache of scalar tensors, where an exception is due.
    dtypes: [uint64]
    symptom: crash
    rule: no-crash
    triggers:
      - [negative(y), scalar(y)]
      - [negative(x), scalar(x)]
    call:
      operands:
        x: uint64 [1]
        y: '-1'
    actual: killed by SIGABRT

  - id: a594c0d589
    op: remainder
    backend: tensorflow
    kind: shape
    summary: 'every dtype with x or y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [real]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
      - [broadcast(x), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        y: int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__FloorMod_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:FloorMod] name: '

  - id: c83bd80d41
    op: remainder
    backend: tensorflow
    kind: state
    summary: "floats, only after a call with the other zero in x: the result equals using the earlier call's x"
    reason: Eager mode caches the tensors of Python scalars by equality, so -0.0 becomes 0.0 once 0.0 has been used, and the other way round.
    dtypes: [floating]
    symptom: value
    rule: zero-sign
    triggers:
      - [after(zero)]
    call:
      operands:
        x: '-0.0'
        y: float16 [1.0]
    earlier:
      - operands:
          x: '0.0'
          y: float16 [1.0]
    actual: float16 [0.0]

  - id: 2dec7d4b79
    op: remainder
    backend: tensorflow
    kind: value
    summary: 'float32 and float64 with x nearly equal to y: the result is wrong, such as 1.83671e-39 for -9.918234e-39'
    reason: Where the truncated remainder is subnormal, the kernel takes it for zero and so does not add the divisor, yet returns it, with the wrong sign.
    dtypes: [float32, float64]
    symptom: value
    rule: division-rounding
    triggers:
      - ['close(x, y)']
    call:
      operands:
        x: float32 [4.6589444e-33]
        y: float32 [-1.1754944e-38]
    actual: float32 [1.83671e-39]

  - id: 936db5e22f
    op: remainder
    backend: tensorflow
    kind: value
    summary: 'bfloat16, float32 and float64 with y equal to -8.852941829630353e-38 and a large value in x, or with y equal to 2.1453579610941584e-38 and a negative value in x, and in other such calls: the result is wrong, such as 1.5e-39 for -8.7e-38'
    reason: Where the truncated remainder is subnormal, the kernel takes it for zero and so does not add the divisor, yet returns it, with the wrong sign.
    dtypes: [bfloat16, float32, float64]
    symptom: value
    rule: division-rounding
    triggers:
      - ['exactly(y, -8.852941829630353e-38)', large(x)]
      - ['exactly(y, 2.1453579610941584e-38)', negative(x)]
      - ['exactly(y, 1.1846779004380866e-38)', negative(x)]
      - ['exactly(y, 1.175494490952134e-38)', negative(x)]
      - ['exactly(y, 2.225073858507202e-308)', negative(x)]
      - ['exactly(x, -22.75)', 'exactly(y, 5.936246471652552e-37)']
      - ['exactly(x, 1.25)', 'exactly(y, -7.462979757778046e-37)']
      - ['exactly(x, 19.75)', 'exactly(y, -7.462979757778046e-37)']
      - ['exactly(y, 3.1407739686032994e-38)', negative(x)]
      - ['exactly(y, -1.4514107190970762e-38)']
      - ['exactly(y, -1.7259544314481508e-37)', fraction(x)]
      - ['exactly(y, -1.3388312692782682e-37)']
      - ['exactly(y, 1.2592675603436937e-37)', negative(x)]
      - ['exactly(x, 3.0)', 'exactly(y, -6.391669817804643e-38)']
    call:
      operands:
        x: bfloat16 [32768.0]
        y: bfloat16 [-8.85e-38]
    actual: bfloat16 [1.5e-39]

  - id: ca6ac7e201
    op: sign
    backend: tensorflow
    kind: value
    summary: 'bfloat16, float32 and float64 with a subnormal in x, only in whole blocks of 4 elements: the result is wrong, such as 9e-41 for -1.0'
    reason: "The vectorised loop returns a subnormal's magnitude as its sign. The docs allow only -1, 0 and 1."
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

  - id: ff801426f8
    op: subtract
    backend: tensorflow
    kind: crash
    summary: 'uint64 with a negative value in x or y, given as a Python scalar: the worker crashes'
    reason: A negative Python integer beside a uint64 tensor aborts the process, in the cache of scalar tensors, where an exception is due.
    dtypes: [uint64]
    symptom: crash
    rule: no-crash
    triggers:
      - [negative(y), scalar(y)]
      - [negative(x), scalar(x)]
    call:
      operands:
        x: uint64 [1]
        y: '-1'
    actual: killed by SIGABRT

  - id: 0a9ede25a6
    op: subtract
    backend: tensorflow
    kind: shape
    summary: 'every dtype with x or y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [real]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
      - [broadcast(x), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        y: int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__Sub_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Sub] name: '

  - id: 31a0ac6d60
    op: subtract
    backend: tensorflow
    kind: state
    summary: "floats, only after a call with the other zero in y: the result equals using the earlier call's y"
    reason: Eager mode caches the tensors of Python scalars by equality, so -0.0 becomes 0.0 once 0.0 has been used, and the other way round.
    dtypes: [floating]
    symptom: value
    rule: value
    triggers:
      - [after(zero)]
    call:
      operands:
        x: float16 [-0.0]
        y: '-0.0'
    earlier:
      - operands:
          x: float16 [-0.0]
          y: '0.0'
    actual: float16 [-0.0]

  - id: e8dab12f69
    op: where
    backend: tensorflow
    kind: crash
    summary: 'uint64 with a negative value in x or y, given as a Python scalar: the worker crashes'
    reason: A negative Python integer beside a uint64 tensor aborts the process, in the cache of scalar tensors, where an exception is due.
    dtypes: [uint64]
    symptom: crash
    rule: no-crash
    triggers:
      - [negative(y), scalar(y)]
      - [negative(x), scalar(x)]
    call:
      operands:
        condition: bool [false]
        x: uint64 [1]
        y: '-1'
    actual: killed by SIGABRT

  - id: ffa7eab222
    op: where
    backend: tensorflow
    kind: state
    summary: "floats, only after a call with the other zero in y: the result equals using the earlier call's y"
    reason: Eager mode caches the tensors of Python scalars by equality, so -0.0 becomes 0.0 once 0.0 has been used, and the other way round.
    dtypes: [floating]
    symptom: value
    rule: value
    triggers:
      - [after(zero)]
    call:
      operands:
        condition: bool [false]
        x: float16 [1.0]
        y: '-0.0'
    earlier:
      - operands:
          condition: bool [false]
          x: float16 [1.0]
          y: '0.0'
    actual: float16 [0.0]

  - id: 2e12a40a0a
    op: add
    backend: tensorflow-raw
    kind: shape
    summary: 'every dtype with y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [real]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        y: int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__AddV2_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:AddV2] name: '

  - id: 1fe9dadd0e
    op: argmax
    backend: tensorflow-raw
    kind: shape
    summary: 'every dtype in some shapes of rank 8 or more: the call is refused'
    reason: The CPU kernel refuses tensors of rank 8. The docs state no limit, and XLA has none.
    dtypes: [all]
    symptom: refused
    rule: claims
    triggers:
      - [rank(8)]
    call:
      operands:
        x: bool [[[[[[[[true]]]]]]]]
      attributes:
        axis: 0
        keepdims: false
    actual: 'InvalidArgumentError: {{function_node __wrapped__ArgMax_device_/job:localhost/replica:0/task:0/device:CPU:0}} Argmax and Argmin only support up to 7 input dimensions, but got 8. Inputs shape: [1,1,1,1,1,1,1,1] [Op:ArgMax] name: '

  - id: fa1f5424f1
    op: argmax
    backend: tensorflow-raw
    kind: value
    summary: 'floats with -infinity in x and the lowest finite value in x and 2 or more elements: the result is wrong, such as 0 for 1'
    reason: An infinity ties with the finite limit of its sign, so the index is that of an element which is not the extreme.
    dtypes: [floating]
    symptom: value
    rule: value
    triggers:
      - [negative-infinity(x), lowest(x), length(2)]
    call:
      operands:
        x: float16 [-inf, -65504.0]
      attributes:
        axis: 0
        keepdims: false
    actual: int64 0

  - id: d993612ffb
    op: argmin
    backend: tensorflow-raw
    kind: shape
    summary: 'every dtype in some shapes of rank 8 or more: the call is refused'
    reason: The CPU kernel refuses tensors of rank 8. The docs state no limit, and XLA has none.
    dtypes: [all]
    symptom: refused
    rule: claims
    triggers:
      - [rank(8)]
    call:
      operands:
        x: bool [[[[[[[[true]]]]]]]]
      attributes:
        axis: 0
        keepdims: false
    actual: 'InvalidArgumentError: {{function_node __wrapped__ArgMin_device_/job:localhost/replica:0/task:0/device:CPU:0}} Argmax and Argmin only support up to 7 input dimensions, but got 8. Inputs shape: [1,1,1,1,1,1,1,1] [Op:ArgMin] name: '

  - id: ef756bf9a7
    op: argmin
    backend: tensorflow-raw
    kind: value
    summary: 'floats with infinity in x and the largest finite value in x and 2 or more elements: the result is wrong, such as 0 for 1'
    reason: An infinity ties with the finite limit of its sign, so the index is that of an element which is not the extreme.
    dtypes: [floating]
    symptom: value
    rule: value
    triggers:
      - [infinity(x), highest(x), length(2)]
    call:
      operands:
        x: float16 [inf, 65504.0]
      attributes:
        axis: 0
        keepdims: false
    actual: int64 0

  - id: e2d92b0f12
    op: bitwise_and
    backend: tensorflow-raw
    kind: shape
    summary: 'every dtype with y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [integer]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        y: int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__BitwiseAnd_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:BitwiseAnd] name: '

  - id: e7214c458a
    op: bitwise_left_shift
    backend: tensorflow-raw
    kind: shape
    summary: 'every dtype with y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [integer]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [2, 2, 2, 7, 9, 9, 7, 9, 8, 1, 2]
        y: int8 [[[[[[1, 2]], [[2, 1]]]], [[[[3, 3]], [[1, 1]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__LeftShift_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:LeftShift] name: '

  - id: 138776c660
    op: bitwise_or
    backend: tensorflow-raw
    kind: shape
    summary: 'every dtype with y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [integer]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        y: int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__BitwiseOr_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:BitwiseOr] name: '

  - id: 91c8a2fe7f
    op: bitwise_right_shift
    backend: tensorflow-raw
    kind: shape
    summary: 'every dtype with y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [integer]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [2, 2, 2, 7, 9, 9, 7, 9, 8, 1, 2]
        y: int8 [[[[[[1, 2]], [[2, 1]]]], [[[[3, 3]], [[1, 1]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__RightShift_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:RightShift] name: '

  - id: 189d9f6b1e
    op: bitwise_xor
    backend: tensorflow-raw
    kind: shape
    summary: 'every dtype with y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [integer]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        y: int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__BitwiseXor_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:BitwiseXor] name: '

  - id: 2dcab2c403
    op: clip_by_value
    backend: tensorflow-raw
    kind: missing-kernel
    summary: 'uint32 and uint64: the plainest call is refused, though the dtype is claimed'
    reason: The docs of ClipByValue list uint32 and uint64, and it has no CPU kernel for them.
    dtypes: [uint32, uint64]
    symptom: refused
    rule: claims
    call:
      operands:
        x: uint32 [1]
        min: uint32 [2]
        max: uint32 [3]
    actual: "NotFoundError: Could not find device for node: {{node ClipByValue}} = ClipByValue[T=DT_UINT32]\nAll kernels registered for op ClipByValue:\n  device='XLA_CPU_JIT'; T in [DT_FLOAT, DT_DOUBLE, DT_INT32, DT_UINT8, DT_INT16, DT_INT8, DT_COMPLEX64, DT_INT64, DT_QINT8, DT_QUINT8, DT_QINT32, DT_BFLOAT16, DT_UINT16, DT_COMPLEX128, DT_HALF, DT_UINT32, DT_UINT64]\n  device='XLA_GPU_JIT'; T in [DT_FLOAT, DT_DOUBLE, DT_INT32, DT_UINT8, DT_INT16, DT_INT8, DT_COMPLEX64, DT_INT64, DT_QINT8, DT_QUINT8, DT_QINT32, DT_BFLOAT16, DT_UINT16, DT_COMPLEX128, DT_HALF, DT_UINT32, DT_UINT64]\n  device='CPU'; T in [DT_COMPL"

  - id: 1a12f17e90
    op: clip_by_value
    backend: tensorflow-raw
    kind: value
    summary: "floats with NaN in min or max: the result is another operand's value"
    reason: ClipByValue ignores a NaN bound, where tf.clip_by_value returns NaN.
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

  - id: 25d2a64e25
    op: divide
    backend: tensorflow-raw
    kind: shape
    summary: 'every dtype with y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [floating]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
    call:
      operands:
        x: float16(2, 2, 2, 2, 2, 2) [26.0, 20.0, 16.0, 9.0, 10.0, 2.0, 3.0, 1.0, 6.0, 25.0, 20.0]
        y: float16 [[[[[[10.0, 13.0]], [[12.0, 13.0]]]], [[[[11.0, 13.0]], [[13.0, 11.0]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__RealDiv_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:RealDiv] name: '

  - id: feb2a5c48a
    op: equal
    backend: tensorflow-raw
    kind: shape
    summary: 'every dtype with y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [all]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
    call:
      operands:
        x: bool(2, 2, 2, 2, 2, 2) [false, false, false, true, false, false, true, true, false, true, false]
        y: bool [[[[[[false, true]], [[false, true]]]], [[[[true, true]], [[true, true]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__Equal_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Equal] name: '

  - id: 59ac378648
    op: floor_divide
    backend: tensorflow-raw
    kind: shape
    summary: 'every dtype with y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [real]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        y: int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__FloorDiv_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:FloorDiv] name: '

  - id: 3a1cf2ed0e
    op: greater
    backend: tensorflow-raw
    kind: shape
    summary: 'every dtype with y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [real]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        y: int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__Greater_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Greater] name: '

  - id: 604e419dbf
    op: greater_equal
    backend: tensorflow-raw
    kind: shape
    summary: 'every dtype with y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [real]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        y: int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__GreaterEqual_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:GreaterEqual] name: '

  - id: 6739da8ddb
    op: less
    backend: tensorflow-raw
    kind: shape
    summary: 'every dtype with y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [real]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        y: int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__Less_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Less] name: '

  - id: 02f7c4a5d2
    op: less_equal
    backend: tensorflow-raw
    kind: shape
    summary: 'every dtype with y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [real]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        y: int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__LessEqual_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:LessEqual] name: '

  - id: 3bb0b06aff
    op: logical_and
    backend: tensorflow-raw
    kind: shape
    summary: 'bool with y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [bool]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
    call:
      operands:
        x: bool(2, 2, 2, 2, 2, 2) [false, false, false, true, false, false, true, true, false, true, false]
        y: bool [[[[[[false, true]], [[false, true]]]], [[[[true, true]], [[true, true]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__LogicalAnd_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:LogicalAnd] name: '

  - id: 1de35bd06c
    op: logical_or
    backend: tensorflow-raw
    kind: shape
    summary: 'bool with y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [bool]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
    call:
      operands:
        x: bool(2, 2, 2, 2, 2, 2) [false, false, false, true, false, false, true, true, false, true, false]
        y: bool [[[[[[false, true]], [[false, true]]]], [[[[true, true]], [[true, true]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__LogicalOr_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:LogicalOr] name: '

  - id: 8241bd9333
    op: maximum
    backend: tensorflow-raw
    kind: shape
    summary: 'every dtype with x or y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [real]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
      - [broadcast(x), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        y: int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__Maximum_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Maximum] name: '

  - id: 93e6ad41b0
    op: minimum
    backend: tensorflow-raw
    kind: shape
    summary: 'every dtype with x or y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [real]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
      - [broadcast(x), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        y: int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__Minimum_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Minimum] name: '

  - id: 98c4ed6e7c
    op: multiply
    backend: tensorflow-raw
    kind: shape
    summary: 'every dtype with y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [real]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [7, 4, 3, 9, 3, 3, 7, 6, 1, 1, 4]
        y: int8 [[[[[[9, 2]], [[7, 9]]]], [[[[1, 4]], [[6, 1]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__Mul_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Mul] name: '

  - id: 89adf389cb
    op: not_equal
    backend: tensorflow-raw
    kind: shape
    summary: 'every dtype with y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [all]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
    call:
      operands:
        x: bool(2, 2, 2, 2, 2, 2) [false, false, false, true, false, false, true, true, false, true, false]
        y: bool [[[[[[false, true]], [[false, true]]]], [[[[true, true]], [[true, true]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__NotEqual_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:NotEqual] name: '

  - id: 5d2a9fdea3
    op: remainder
    backend: tensorflow-raw
    kind: shape
    summary: 'every dtype with y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [real]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        y: int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__FloorMod_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:FloorMod] name: '

  - id: d810da2ce3
    op: remainder
    backend: tensorflow-raw
    kind: value
    summary: 'bfloat16, float32 and float64 with y equal to -8.852941829630353e-38 and a large value in x, or with y equal to 1.1846779004380866e-38 and a negative value in x: the result is wrong, such as 1.5e-39 for -8.7e-38'
    reason: Where the truncated remainder is subnormal, the kernel takes it for zero and so does not add the divisor, yet returns it, with the wrong sign.
    dtypes: [bfloat16, float32, float64]
    symptom: value
    rule: division-rounding
    triggers:
      - ['exactly(y, -8.852941829630353e-38)', large(x)]
      - ['exactly(y, 1.1846779004380866e-38)', negative(x)]
      - ['exactly(y, 1.175494490952134e-38)', negative(x)]
      - ['exactly(y, 2.225073858507202e-308)', negative(x)]
    call:
      operands:
        x: bfloat16 [32768.0]
        y: bfloat16 [-8.85e-38]
    actual: bfloat16 [1.5e-39]

  - id: b7fe94ef7d
    op: round
    backend: tensorflow-raw
    kind: missing-kernel
    summary: 'int8 and int16: the plainest call is refused, though the dtype is claimed'
    reason: The docs of Round list int8 and int16, and it has no CPU kernel for them.
    dtypes: [int8, int16]
    symptom: refused
    rule: claims
    call:
      operands:
        x: int8 [1]
    actual: "NotFoundError: Could not find device for node: {{node Round}} = Round[T=DT_INT8]\nAll kernels registered for op Round:\n  device='XLA_CPU_JIT'; T in [DT_FLOAT, DT_DOUBLE, DT_INT32, DT_INT16, DT_INT8, DT_COMPLEX64, DT_INT64, DT_BFLOAT16, DT_COMPLEX128, DT_HALF]\n  device='XLA_GPU_JIT'; T in [DT_FLOAT, DT_DOUBLE, DT_INT32, DT_INT16, DT_INT8, DT_COMPLEX64, DT_INT64, DT_BFLOAT16, DT_COMPLEX128, DT_HALF]\n  device='CPU'; T in [DT_INT64]\n  device='CPU'; T in [DT_INT32]\n  device='CPU'; T in [DT_BFLOAT16]\n  device='CPU'; T in [DT_DOUBLE]\n  device='CPU'; T in [DT_FLOAT]\n  device='CPU'; T in [DT_HALF]\n [Op:"

  - id: 93e88b3585
    op: sign
    backend: tensorflow-raw
    kind: value
    summary: 'bfloat16, float32 and float64 with a subnormal in x, only in whole blocks of 4 elements: the result is wrong, such as 9e-41 for -1.0'
    reason: "The vectorised loop returns a subnormal's magnitude as its sign. The docs allow only -1, 0 and 1."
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

  - id: 8ec90b7d45
    op: subtract
    backend: tensorflow-raw
    kind: shape
    summary: 'every dtype with y broadcast, in some shapes of rank 6 or more: the call is refused'
    reason: "The CPU kernels refuse a broadcast that does not collapse to five axes, though the docs promise NumPy's broadcasting and XLA does it (tensorflow/tensorflow#14924)."
    dtypes: [real]
    symptom: refused
    rule: claims
    triggers:
      - [broadcast(y), rank(6)]
    call:
      operands:
        x: int8(2, 2, 2, 2, 2, 2) [26, 20, 16, 9, 10, 2, 3, 1, 6, 25, 20]
        y: int8 [[[[[[10, 13]], [[12, 13]]]], [[[[11, 13]], [[13, 11]]]]]]
    actual: 'UnimplementedError: {{function_node __wrapped__Sub_device_/job:localhost/replica:0/task:0/device:CPU:0}} Broadcast between [2,2,2,2,2,2] and [1,2,1,2,1,2] is not supported yet. [Op:Sub] name: '

  - id: 5a80a080b0
    op: clip_by_value
    backend: tensorflow-raw-xla
    kind: value
    summary: "floats with NaN in x or max: the result is another operand's value"
    reason: "XLA's fast minimum and maximum drop a NaN that eager mode keeps (tensorflow/tensorflow#116992)."
    dtypes: [floating]
    symptom: value
    rule: nan-bound
    triggers:
      - [nan(max)]
      - [nan(x), negative(min)]
      - [nan(x)]
    call:
      operands:
        x: float16 [2.0]
        min: float16 [1.0]
        max: float16 [nan]
    actual: float16 [2.0]

  - id: 9094bd1255
    op: clip_by_value
    backend: tensorflow-raw-xla
    kind: value
    summary: 'floats with NaN in min and min a graph constant and 2 or more elements: the result is wrong, such as 1.0 for nan'
    reason: "XLA's fast minimum and maximum drop a NaN that eager mode keeps (tensorflow/tensorflow#116992)."
    dtypes: [floating]
    symptom: value
    rule: nan-bound
    triggers:
      - [nan(min), constant(min), length(2)]
    call:
      operands:
        x: float32 [1.0, 1.0]
        min: constant float32 [nan, nan]
        max: float32 [2.0, 2.0]
    actual: float32 [1.0, 1.0]

  - id: 90d23a3d0c
    op: round
    backend: tensorflow-raw-xla
    kind: missing-kernel
    summary: 'integers: the plainest call is refused, though the dtype is claimed'
    reason: The docs of Round list the signed integers, and XLA compiles it for none (tensorflow/tensorflow#122048).
    dtypes: [signed]
    symptom: refused
    rule: claims
    call:
      operands:
        x: int8 [1]
    actual: "InvalidArgumentError: Operands to RoundToEven must be real-valued floating-point, but got S8\n\t\n\nPython Code Location:\n  File: ops.py:1278\n\t [[{{node Round}}]]\n\ttf2xla conversion failed while converting __inference_graph_5[_XlaMustCompile=true,config_proto=13561319589895757934,executor_type=11160318154034397263]. Run with TF_DUMP_GRAPH_PREFIX=dir and --vmodule=xla_compiler=2 to obtain a dump of the compiled functions. [Op:__inference_graph_5]"

  - id: 429fc582ac
    op: ceil
    backend: tensorflow-xla
    kind: missing-kernel
    summary: 'int32: the plainest call is refused, though the dtype is claimed'
    reason: The docs of tf.math.ceil list int32, and the op refuses it.
    dtypes: [int32]
    symptom: refused
    rule: claims
    call:
      operands:
        x: int32 [1]
    actual: "TypeError: Value passed to parameter 'x' has DataType int32 not in list of allowed values: bfloat16, float16, float32, float64"

  - id: e7b0288d33
    op: clip_by_value
    backend: tensorflow-xla
    kind: value
    summary: "floats with NaN in min or max: the result is another operand's value"
    reason: "XLA's fast minimum and maximum drop a NaN that eager mode keeps (tensorflow/tensorflow#116992)."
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

  - id: 21312fe84f
    op: divide
    backend: tensorflow-xla
    kind: value
    summary: 'integers, float16, float32 and float64 with a large value in x and y a Python scalar, or with a large value in x and y a graph constant: the result is wrong, such as 16.666666666666664 for 16.666666666666668'
    reason: XLA multiplies by the reciprocal of a constant or broadcast divisor, so the quotient is not the correctly rounded one that eager mode gives.
    dtypes: [integer, float16, float32, float64]
    symptom: value
    rule: value
    triggers:
      - [large(x), scalar(y)]
      - [large(x), constant(y)]
    call:
      operands:
        x: int32 [100]
        y: '6'
    actual: float64 [16.666666666666664]

  - id: 7f123f44e2
    op: divide
    backend: tensorflow-xla
    kind: value
    summary: 'integers, float16, float32 and float64 with y a single value (0-d) and 2 or more elements: the result is close, but not correctly rounded'
    reason: XLA multiplies by the reciprocal of a constant or broadcast divisor, so the quotient is not the correctly rounded one that eager mode gives.
    dtypes: [integer, float16, float32, float64]
    symptom: value
    rule: value
    triggers:
      - [single(y), length(2)]
    call:
      operands:
        x: int8 [26, 20]
        y: int8 10
    actual: float32 [2.6000001, 2.0]

  - id: a649471362
    op: divide
    backend: tensorflow-xla
    kind: value
    summary: 'integers, float16, float32 and float64 with y a graph constant: the result is wrong, such as 1.1666666666666665 for 1.1666666666666667'
    reason: XLA multiplies by the reciprocal of a constant or broadcast divisor, so the quotient is not the correctly rounded one that eager mode gives.
    dtypes: [integer, float16, float32, float64]
    symptom: value
    rule: value
    triggers:
      - [constant(y)]
    call:
      operands:
        x: int32 [7]
        y: constant int32 [6]
    actual: float64 [1.1666666666666665]

  - id: a79ed7beaa
    op: floor_divide
    backend: tensorflow-xla
    kind: error
    summary: 'integers: a call is accepted that the rule `division-by-zero` refuses'
    reason: An integer division by zero returns a number under XLA, where eager mode raises an error.
    dtypes: [integer]
    symptom: accepted
    rule: division-by-zero
    triggers:
      - [rule(division-by-zero)]
    call:
      operands:
        x: int8 [1]
        y: int8 [0]
    actual: int8 [-1]

  - id: 75e4bbfac0
    op: floor_divide
    backend: tensorflow-xla
    kind: value
    summary: 'float32 and float64 with x equal to 3.4028232635611926e+38 and y a Python scalar: the result is wrong, such as 5.6713724e+37 for 5.671372e+37'
    reason: XLA multiplies by the reciprocal of a constant or broadcast divisor, so the floor can be another whole number than eager mode gives.
    dtypes: [float32, float64]
    symptom: value
    rule: inexact-quotient
    triggers:
      - ['exactly(x, 3.4028232635611926e+38)', scalar(y)]
    call:
      operands:
        x: float32 [3.4028233e+38]
        y: '6.0'
    actual: float32 [5.6713724e+37]

  - id: ee8fb562a8
    op: floor_divide
    backend: tensorflow-xla
    kind: value
    summary: 'float32 and float64 with x equal to 3.4028232635611926e+38 and y a single value (0-d) and 2 or more elements, or with x equal to 255.0 and a fraction in y and y a single value (0-d) and 2 or more elements: the result is wrong, such as 5.6713724e+37 for 5.671372e+37'
    reason: XLA multiplies by the reciprocal of a constant or broadcast divisor, so the floor can be another whole number than eager mode gives.
    dtypes: [float32, float64]
    symptom: value
    rule: inexact-quotient
    triggers:
      - ['exactly(x, 3.4028232635611926e+38)', single(y), length(2)]
      - ['exactly(x, 255.0)', fraction(y), single(y), length(2)]
    call:
      operands:
        x: float32 [3.4028233e+38, 3.4028233e+38]
        y: float32 6.0
    actual: float32 [5.6713724e+37, 5.6713724e+37]

  - id: 4c7e3c9be1
    op: floor_divide
    backend: tensorflow-xla
    kind: value
    summary: 'bfloat16, float32 and float64 with a large value in y and a negative value in x and y a single value (0-d) and 2 or more elements, or with the lowest finite value in y and y a single value (0-d) and 2 or more elements: the result is wrong, such as -0.0 for -1.0'
    reason: XLA multiplies by the reciprocal of a constant or broadcast divisor, so the floor can be another whole number than eager mode gives.
    dtypes: [bfloat16, float32, float64]
    symptom: value
    rule: value
    triggers:
      - [large(y), negative(x), single(y), length(2)]
      - [lowest(y), single(y), length(2)]
    call:
      operands:
        x: float32 [-6.0, -6.0]
        y: float32 3.4028233e+38
    actual: float32 [-0.0, -0.0]

  - id: ce4c0442b9
    op: maximum
    backend: tensorflow-xla
    kind: value
    summary: 'floats with NaN in y: the wrong elements equal x'
    reason: "XLA's fast minimum and maximum drop a NaN that eager mode keeps (tensorflow/tensorflow#116992)."
    dtypes: [floating]
    symptom: value
    rule: nan
    triggers:
      - [nan(y)]
    call:
      operands:
        x: float16 [1.0]
        y: float16 [nan]
    actual: float16 [1.0]

  - id: d2458748d3
    op: maximum
    backend: tensorflow-xla
    kind: value
    summary: 'floats with NaN in x, given as a Python scalar, with 2 or more elements, or with NaN in x and x a graph constant and 2 or more elements: the result is wrong, such as 1.0 for nan'
    reason: "XLA's fast minimum and maximum drop a NaN that eager mode keeps (tensorflow/tensorflow#116992)."
    dtypes: [floating]
    symptom: value
    rule: nan
    triggers:
      - [nan(x), scalar(x), length(2)]
      - [nan(x), constant(x), length(2)]
    call:
      operands:
        x: nan
        y: float32 [1.0, 1.0]
    actual: float32 [1.0, 1.0]

  - id: 6eaf63458a
    op: maximum
    backend: tensorflow-xla
    kind: promotion
    summary: 'unsigned integers, int8, int16, int64, float16, bfloat16 and float64 with x a Python scalar: the call is refused'
    reason: "In a graph, a Python scalar in first place becomes int32 or float32 and the call is refused. In eager mode it takes the tensor's dtype."
    dtypes: [int8, int16, int64, unsigned, float16, bfloat16, float64]
    symptom: refused
    rule: claims
    triggers:
      - [scalar(x)]
    call:
      operands:
        x: '1'
        y: int8 [2]
    actual: "TypeError: Input 'y' of 'Maximum' Op has type int8 that does not match type int32 of argument 'x'."

  - id: c4f39e352c
    op: minimum
    backend: tensorflow-xla
    kind: value
    summary: 'floats with NaN in x, given as a Python scalar, with 2 or more elements, or with NaN in x and x a graph constant and 2 or more elements: the result is wrong, such as 1.0 for nan'
    reason: "XLA's fast minimum and maximum drop a NaN that eager mode keeps (tensorflow/tensorflow#116992)."
    dtypes: [floating]
    symptom: value
    rule: nan
    triggers:
      - [nan(x), scalar(x), length(2)]
      - [nan(x), constant(x), length(2)]
    call:
      operands:
        x: nan
        y: float32 [1.0, 1.0]
    actual: float32 [1.0, 1.0]

  - id: ffa882ddee
    op: minimum
    backend: tensorflow-xla
    kind: value
    summary: 'floats with NaN in y: the wrong elements equal x'
    reason: "XLA's fast minimum and maximum drop a NaN that eager mode keeps (tensorflow/tensorflow#116992)."
    dtypes: [floating]
    symptom: value
    rule: nan
    triggers:
      - [nan(y)]
    call:
      operands:
        x: float16 [1.0]
        y: float16 [nan]
    actual: float16 [1.0]

  - id: e262b55385
    op: minimum
    backend: tensorflow-xla
    kind: promotion
    summary: 'unsigned integers, int8, int16, int64, float16, bfloat16 and float64 with x a Python scalar: the call is refused'
    reason: "In a graph, a Python scalar in first place becomes int32 or float32 and the call is refused. In eager mode it takes the tensor's dtype."
    dtypes: [int8, int16, int64, unsigned, float16, bfloat16, float64]
    symptom: refused
    rule: claims
    triggers:
      - [scalar(x)]
    call:
      operands:
        x: '1'
        y: int8 [2]
    actual: "TypeError: Input 'y' of 'Minimum' Op has type int8 that does not match type int32 of argument 'x'."

  - id: 400aa44f38
    op: reduce_max
    backend: tensorflow-xla
    kind: value
    summary: 'floats with NaN in x and 2 or more elements: the result is wrong, such as -inf for nan'
    reason: "XLA's fast minimum and maximum drop a NaN that eager mode keeps (tensorflow/tensorflow#116992)."
    dtypes: [floating]
    symptom: value
    rule: nan
    triggers:
      - [nan(x), length(2)]
    call:
      operands:
        x: float16 [nan, nan]
      attributes:
        axis: null
        keepdims: false
    actual: float16 -inf

  - id: b7085569a7
    op: reduce_min
    backend: tensorflow-xla
    kind: value
    summary: 'floats with NaN in x and 2 or more elements: the result is wrong, such as inf for nan'
    reason: "XLA's fast minimum and maximum drop a NaN that eager mode keeps (tensorflow/tensorflow#116992)."
    dtypes: [floating]
    symptom: value
    rule: nan
    triggers:
      - [nan(x), length(2)]
    call:
      operands:
        x: float16 [nan, nan]
      attributes:
        axis: null
        keepdims: false
    actual: float16 inf

  - id: 5220e24050
    op: relu6
    backend: tensorflow-xla
    kind: value
    summary: 'float32 and float64 with NaN in x, only at a length of 1: the wrong elements are 0.0'
    reason: "XLA's fast minimum and maximum drop a NaN that eager mode keeps (tensorflow/tensorflow#116992)."
    dtypes: [float32, float64]
    symptom: value
    rule: nan
    triggers:
      - [nan(x), 'between(1, 1)']
    call:
      operands:
        x: float32 [nan]
    actual: float32 [0.0]

  - id: 885eaf4e7e
    op: remainder
    backend: tensorflow-xla
    kind: error
    summary: 'integers: a call is accepted that the rule `division-by-zero` refuses'
    reason: An integer division by zero returns a number under XLA, where eager mode raises an error.
    dtypes: [integer]
    symptom: accepted
    rule: division-by-zero
    triggers:
      - [rule(division-by-zero)]
    call:
      operands:
        x: int8 [1]
        y: int8 [0]
    actual: int8 [1]

  - id: 9084b7378d
    op: remainder
    backend: tensorflow-xla
    kind: value
    summary: 'float32 with y equal to 1.175494490952134e-38 and a negative value in x: the result is wrong, such as -2.87e-42 for 1.1752075e-38'
    reason: Where the truncated remainder is subnormal, the kernel takes it for zero and so does not add the divisor, yet returns it, with the wrong sign.
    dtypes: [float32]
    symptom: value
    rule: division-rounding
    triggers:
      - ['exactly(y, 1.175494490952134e-38)', negative(x)]
    call:
      operands:
        x: float32 [-1.0]
        y: float32 [1.1754945e-38]
    actual: float32 [-2.87e-42]

  - id: 2ab895d4c6
    op: abs
    backend: tfjs-cpu
    kind: promotion
    summary: 'int32 above 2^24 in magnitude: the result equals computing in float32'
    reason: int32 goes through float32, which loses digits above 2^24.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [computed-in(float32)]
    call:
      operands:
        x: int32 [16777217]
    actual: int32 [16777216]

  - id: be20e4d07c
    op: cast
    backend: tfjs-cpu
    kind: error
    summary: 'int32 with a large value in x and dtype=float32, or with a large negative value in x and dtype=float32: the call returns float32 data with a value outside float32, which is no valid result'
    reason: A cast from int32 to float32 only relabels the data, so the tensor holds 16777217, which is no float32.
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

  - id: 03be89a145
    op: clip_by_value
    backend: tfjs-cpu
    kind: value
    summary: 'float32 with NaN in x and min equal to max: the wrong elements equal min'
    reason: With equal bounds tf.clipByValue fills the result with the bound, so a NaN is lost that any other bounds keep.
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

  - id: 1b4783030c
    op: floor_divide
    backend: tfjs-cpu
    kind: promotion
    summary: 'float32: the result is int32, not float32'
    reason: tf.floorDiv of float32 tensors returns int32, which cannot hold a large or infinite quotient; tfjs-wasm returns float32.
    dtypes: [float32]
    symptom: dtype
    rule: promotion
    call:
      operands:
        x: float32 [2.0]
        y: float32 [1.0]
    actual: int32 [2]

  - id: effc18494e
    op: multiply
    backend: tfjs-cpu
    kind: promotion
    summary: 'int32: the result equals computing in float64'
    reason: The int32 product is rounded to float64 before it wraps, so its low digits are wrong; tfjs-wasm wraps exactly.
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

  - id: af76a47e78
    op: remainder
    backend: tfjs-cpu
    kind: value
    summary: 'float32 with the lowest finite value in y, or with a fraction in x, and in other such calls: the result is wrong, such as -0.0 for -3.4028235e+38'
    reason: Where signs differ it computes (x % y + y) % y. The sum rounds to y, or is infinite, and the result is then 0 or NaN.
    dtypes: [float32]
    symptom: value
    rule: division-rounding
    triggers:
      - [lowest(y)]
      - [fraction(x)]
      - [large(y), negative(x)]
      - [large-negative(y)]
    call:
      operands:
        x: float32 [1.0]
        y: float32 [-3.4028235e+38]
    actual: float32 [-0.0]

  - id: e0b0c2724a
    op: remainder
    backend: tfjs-cpu
    kind: value
    summary: 'float32 with -infinity in y and zero in x: the wrong elements are -nan'
    reason: Where signs differ it computes (x % y + y) % y. The sum rounds to y, or is infinite, and the result is then 0 or NaN.
    dtypes: [float32]
    symptom: value
    rule: zero-sign
    triggers:
      - [negative-infinity(y), zero(x)]
    call:
      operands:
        x: float32 [0.0]
        y: float32 [-inf]
    actual: float32 [-nan]

  - id: b9ae0b7dd7
    op: where
    backend: tfjs-cpu
    kind: shape
    summary: 'bool, int32 and float32 with an empty tensor and x broadcast: the result has shape (1,), not (0,)'
    reason: tf.broadcastTo leaves an axis of 1 as it is where it should become 0, so tf.where gets operands of different shapes.
    dtypes: [bool, int32, float32]
    symptom: shape
    rule: shape
    triggers:
      - [empty, broadcast(x)]
    call:
      operands:
        condition: bool(0) []
        x: bool [false]
        y: bool(0) []
    actual: bool [false]

  - id: 8dc5814e8d
    op: abs
    backend: tfjs-wasm
    kind: promotion
    summary: 'int32 above 2^24 in magnitude: the result equals computing in float32'
    reason: int32 goes through float32, which loses digits above 2^24.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [computed-in(float32)]
    call:
      operands:
        x: int32 [16777217]
    actual: int32 [16777216]

  - id: 0cc3172593
    op: cast
    backend: tfjs-wasm
    kind: error
    summary: 'int32 and float32 with dtype=bool: the call returns bool data with a value outside bool, which is no valid result'
    reason: A cast to bool keeps the low byte of the number, so 256 and 0.5 become false and 2 stays 2.
    dtypes: [int32, float32]
    symptom: invalid
    rule: claims
    triggers:
      - [attribute(dtype=bool)]
    call:
      operands:
        x: int32 [2]
      attributes:
        dtype: "bool"
    actual: bool data with a value outside bool

  - id: ecc07fd782
    op: cast
    backend: tfjs-wasm
    kind: promotion
    summary: 'int32 and float32 with values that int8 cannot hold and dtype=bool: the result equals computing in int8'
    reason: A cast to bool keeps the low byte of the number, so 256 and 0.5 become false and 2 stays 2.
    dtypes: [int32, float32]
    symptom: value
    rule: value
    triggers:
      - [computed-in(int8), attribute(dtype=bool)]
    call:
      operands:
        x: int32 [-256]
      attributes:
        dtype: "bool"
    actual: bool [false]

  - id: 5c4a5c9c47
    op: clip_by_value
    backend: tfjs-wasm
    kind: state
    summary: "float32, only after a call with the other zero in min: the result equals using the earlier call's min"
    reason: The operator is cached by its bounds, and 0 and -0 are one key. The sign of a clipped zero depends on an earlier call.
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

  - id: 0295b2bb52
    op: clip_by_value
    backend: tfjs-wasm
    kind: value
    summary: 'float32 with NaN in x: the result is wrong, such as 1.0 for nan'
    reason: A NaN becomes the lower bound, where tfjs-cpu keeps it.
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

  - id: 8605f2fd26
    op: clip_by_value
    backend: tfjs-wasm
    kind: value
    summary: 'int32: int32 data is read as float32 bits'
    reason: The float32 XNNPACK operator is run on int32 data, so the bits of integers are clipped as floats.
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

  - id: af408b43ee
    op: clip_by_value
    backend: tfjs-wasm
    kind: value
    summary: 'float32 with min and max equal only once rounded to float32: the result is garbage: it is wrong, and varies with what the worker did before, as unwritten memory does'
    reason: XNNPACK refuses to create the operator for bounds that are one float32. The call goes on and returns unwritten memory.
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

  - id: fa7d2f3850
    op: divide
    backend: tfjs-wasm
    kind: value
    summary: 'int32 with zero in y: the wrong elements are -2147483648 in int32'
    reason: int32 is divided in float32. Digits above 2^24 are lost, and a zero divisor gives the lowest int32 where tfjs-cpu gives 0.
    dtypes: [int32]
    symptom: value
    rule: division-by-zero
    triggers:
      - [zero(y)]
    call:
      operands:
        x: int32 [1]
        y: int32 [0]
    actual: int32 [-2147483648]

  - id: 98fab5d21b
    op: divide
    backend: tfjs-wasm
    kind: value
    summary: 'int32 with a large negative value in x, or with a large value in x: the result is wrong, such as -16777216 for -16777217'
    reason: int32 is divided in float32. Digits above 2^24 are lost, and a zero divisor gives the lowest int32 where tfjs-cpu gives 0.
    dtypes: [int32]
    symptom: value
    rule: integer-division
    triggers:
      - [large-negative(x)]
      - [large(x)]
    call:
      operands:
        x: int32 [-16777217]
        y: int32 [1]
    actual: int32 [-16777216]

  - id: da7d2229a8
    op: floor_divide
    backend: tfjs-wasm
    kind: promotion
    summary: 'int32: the result equals computing in float32'
    reason: int32 is divided in float32. Digits above 2^24 are lost, and a zero divisor gives the lowest int32 where tfjs-cpu gives 0.
    dtypes: [int32]
    symptom: value
    rule: division-by-zero
    triggers:
      - [computed-in(float32)]
    call:
      operands:
        x: int32 [1]
        y: int32 [0]
    actual: int32 [-2147483648]

  - id: 2e2e6b8805
    op: is_finite
    backend: tfjs-wasm
    kind: value
    summary: 'int32: int32 data is read as float32 bits'
    reason: The kernel reads int32 data as float32 bits, so -1 is taken for a NaN.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [bits-as(float32)]
    call:
      operands:
        x: int32 [-1]
    actual: bool [false]

  - id: 8b58bddbab
    op: is_nan
    backend: tfjs-wasm
    kind: value
    summary: 'int32: int32 data is read as float32 bits'
    reason: The kernel reads int32 data as float32 bits, so -1 is taken for a NaN.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [bits-as(float32)]
    call:
      operands:
        x: int32 [-1]
    actual: bool [true]

  - id: ae005e5264
    op: maximum
    backend: tfjs-wasm
    kind: value
    summary: 'float32 with NaN in y: the wrong elements equal x'
    reason: A NaN in the second operand is dropped and one in the first is kept; tfjs-cpu keeps both.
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

  - id: 6f78ba77b0
    op: minimum
    backend: tfjs-wasm
    kind: value
    summary: 'float32 with NaN in y: the wrong elements equal x'
    reason: A NaN in the second operand is dropped and one in the first is kept; tfjs-cpu keeps both.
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

  - id: 603ed1a034
    op: negative
    backend: tfjs-wasm
    kind: promotion
    summary: 'int32 above 2^24 in magnitude: the result equals computing in float32'
    reason: int32 goes through float32, which loses digits above 2^24.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [computed-in(float32)]
    call:
      operands:
        x: int32 [16777217]
    actual: int32 [-16777216]

  - id: 05bffe1638
    op: relu
    backend: tfjs-wasm
    kind: value
    summary: 'float32 with a NaN with its sign bit set in x: the result is wrong, such as 0.0 for nan'
    reason: A NaN becomes 0, where tfjs-cpu keeps it.
    dtypes: [float32]
    symptom: value
    rule: nan
    triggers:
      - [negative-nan(x)]
    call:
      operands:
        x: float32 [-nan]
    actual: float32 [0.0]

  - id: 6cd94d60ff
    op: relu6
    backend: tfjs-wasm
    kind: value
    summary: 'float32 with NaN in x: the wrong elements are 0.0'
    reason: A NaN becomes 0, where tfjs-cpu keeps it.
    dtypes: [float32]
    symptom: value
    rule: nan
    triggers:
      - [nan(x)]
    call:
      operands:
        x: float32 [nan]
    actual: float32 [0.0]

  - id: c92764deed
    op: remainder
    backend: tfjs-wasm
    kind: value
    summary: 'float32 with a large negative value in y, or with a fraction in x, and in other such calls: the result is wrong, such as -0.0 for -2147483648.0'
    reason: Where signs differ it computes (x % y + y) % y. The sum rounds to y, or is infinite, and the result is then 0 or NaN.
    dtypes: [float32]
    symptom: value
    rule: division-rounding
    triggers:
      - [large-negative(y)]
      - [fraction(x)]
      - [large(y), negative(x)]
    call:
      operands:
        x: float32 [1.0]
        y: float32 [-2147483648.0]
    actual: float32 [-0.0]

  - id: 3b1bb136f4
    op: remainder
    backend: tfjs-wasm
    kind: crash
    summary: 'int32 with zero in y: the worker crashes'
    reason: A zero int32 divisor traps in WebAssembly, where tfjs-cpu gives 0.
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

  - id: 3ad5ef53aa
    op: sign
    backend: tfjs-wasm
    kind: value
    summary: 'float32 with a fraction in x: the wrong elements are 0.0'
    reason: "Every value below float32's epsilon, 1.2e-7, in magnitude has the sign 0."
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [fraction(x)]
    call:
      operands:
        x: float32 [1e-07]
    actual: float32 [0.0]

  - id: 60d443fd31
    op: where
    backend: tfjs-wasm
    kind: shape
    summary: 'bool, int32 and float32 with an empty tensor and x broadcast: the call returns bool data with a value outside bool, which is no valid result'
    reason: tf.broadcastTo leaves an axis of 1 as it is where it should become 0, so tf.where gets operands of different shapes.
    dtypes: [bool, int32, float32]
    symptom: invalid
    rule: claims
    triggers:
      - [empty, broadcast(x)]
      - [symptom(shape), empty, broadcast(x)]
    call:
      operands:
        condition: bool(0) []
        x: bool [false]
        y: bool(0) []
    actual: bool data with a value outside bool

  - id: 674efa537d
    op: where
    backend: tfjs-wasm
    kind: side-effect
    summary: 'bool: the kernel goes outside its buffers'
    reason: The kernel writes four bytes for each bool, past the end of the result. That gives wrong values and corrupts the heap.
    dtypes: [bool]
    symptom: out-of-bounds
    rule: no-side-effects
    call:
      operands:
        condition: bool [true]
        x: bool [false]
        y: bool [true]
    actual: it wrote past the end of a tensor

  - id: bbb8a7d3fd
    op: abs
    backend: tfjs-webgl
    kind: promotion
    summary: 'int32 above 2^24 in magnitude: the result equals computing in float32'
    reason: Textures hold int32 as float32, which loses digits above 2^24.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [computed-in(float32)]
    call:
      operands:
        x: int32 [16777217]
    actual: int32 [16777216]

  - id: 9f2baa48e6
    op: add
    backend: tfjs-webgl
    kind: promotion
    summary: 'int32: the result equals computing in float32'
    reason: Textures hold int32 as float32, which loses digits above 2^24.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [computed-in(float32)]
    call:
      operands:
        x: int32 [1]
        y: int32 [16777216]
    actual: int32 [16777216]

  - id: deb3ba8648
    op: add
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with subnormals: the result equals flushing them to zero'
    reason: The shaders flush subnormals to zero (on SwiftShader), where tfjs-cpu keeps them.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - ['option(subnormals, may-flush)']
    call:
      operands:
        x: float32 [0.0]
        y: float32 [1.1754942e-38]
    actual: float32 [0.0]

  - id: 844f1e40b4
    op: argmax
    backend: tfjs-webgl
    kind: value
    summary: 'int32 with a large value in x and 2 or more elements: the wrong elements are 0'
    reason: Textures hold int32 as float32, which loses digits above 2^24.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [large(x), length(2)]
    call:
      operands:
        x: int32 [1073741823, 1073741825]
      attributes:
        axis: 0
        keepdims: false
    actual: int32 0

  - id: 3e1592ea4e
    op: argmax
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with subnormals and 2 or more elements: the result equals flushing them to zero'
    reason: The shaders flush subnormals to zero (on SwiftShader), where tfjs-cpu keeps them.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - ['option(subnormals, may-flush)', length(2)]
    call:
      operands:
        x: float32 [-1e-45, 0.0]
      attributes:
        axis: 0
        keepdims: false
    actual: int32 0

  - id: 7fcb86ef1a
    op: argmin
    backend: tfjs-webgl
    kind: value
    summary: 'int32 with a large value in x and 2 or more elements: the wrong elements are 0'
    reason: Textures hold int32 as float32, which loses digits above 2^24.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [large(x), length(2)]
    call:
      operands:
        x: int32 [1073741825, 1073741823]
      attributes:
        axis: 0
        keepdims: false
    actual: int32 0

  - id: 0c4a32978c
    op: argmin
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with subnormals and 2 or more elements: the result equals flushing them to zero'
    reason: The shaders flush subnormals to zero (on SwiftShader), where tfjs-cpu keeps them.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - ['option(subnormals, may-flush)', length(2)]
    call:
      operands:
        x: float32 [0.0, -1e-45]
      attributes:
        axis: 0
        keepdims: false
    actual: int32 0

  - id: a7f014c23d
    op: bitwise_and
    backend: tfjs-webgl
    kind: promotion
    summary: 'int32 above 2^24 in magnitude: the result equals storing the operands in float32'
    reason: Textures hold int32 as float32, which loses digits above 2^24.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [stored-in(float32)]
    call:
      operands:
        x: int32 [1]
        y: int32 [16777217]
    actual: int32 [0]

  - id: f3d510b732
    op: cast
    backend: tfjs-webgl
    kind: error
    summary: 'int32 with a large value in x and dtype=float32, or with a large negative value in x and dtype=float32: the call returns float32 data with a value outside float32, which is no valid result'
    reason: A cast from int32 to float32 only relabels the data, so the tensor holds 16777217, which is no float32.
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

  - id: 603afbcec2
    op: cast
    backend: tfjs-webgl
    kind: value
    summary: 'float32 where the rule `float-out-of-range` applies, with dtype=int32: the result is that of the option `lowest`'
    reason: A NaN, or a float beyond int32, becomes the lowest int32. tfjs-cpu gives 0 for NaN and wraps the others.
    dtypes: [float32]
    symptom: value
    rule: float-out-of-range
    triggers:
      - ['option(float-out-of-range, lowest)', attribute(dtype=int32)]
    call:
      operands:
        x: float32 [4294967296.0]
      attributes:
        dtype: "int32"
    actual: int32 [-2147483648]

  - id: 7ee81dd816
    op: cast
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with NaN in x and dtype=int32: the wrong elements are -2147483648 in int32'
    reason: A NaN, or a float beyond int32, becomes the lowest int32. tfjs-cpu gives 0 for NaN and wraps the others.
    dtypes: [float32]
    symptom: value
    rule: nan-to-integer
    triggers:
      - [nan(x), attribute(dtype=int32)]
    call:
      operands:
        x: float32 [nan]
      attributes:
        dtype: "int32"
    actual: int32 [-2147483648]

  - id: 68dc9f7359
    op: ceil
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with subnormals: the result equals flushing them to zero'
    reason: The shaders flush subnormals to zero (on SwiftShader), where tfjs-cpu keeps them.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - ['option(subnormals, may-flush)']
    call:
      operands:
        x: float32 [1.1754942e-38]
    actual: float32 [0.0]

  - id: 1a9f5a085b
    op: clip_by_value
    backend: tfjs-webgl
    kind: promotion
    summary: 'int32 above 2^24 in magnitude: the result equals computing in float32'
    reason: Textures hold int32 as float32, which loses digits above 2^24.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [computed-in(float32)]
    call:
      operands:
        x: int32 [16777217]
        min: '1'
        max: '16777217'
    actual: int32 [16777216]

  - id: af82000440
    op: clip_by_value
    backend: tfjs-webgl
    kind: value
    summary: 'int32 and float32 with a fraction in min or max: the result is wrong, such as 2 for 1'
    reason: An int32 clipped to a fractional bound is rounded, and may pass the bound; tfjs-cpu truncates it.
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

  - id: 8cabfe756a
    op: clip_by_value
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with NaN in x and min equal to max, or with NaN in x and 2 or more elements: the result is wrong, such as 1.0 for nan'
    reason: "With equal bounds tf.clipByValue fills the result with the bound, and loses a NaN. With others, the shader leaves the values in a NaN's texel unclipped."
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

  - id: c809415cc8
    op: clip_by_value
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with subnormals: the result equals flushing them to zero'
    reason: The shaders flush subnormals to zero (on SwiftShader), where tfjs-cpu keeps them.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - ['option(subnormals, may-flush)']
    call:
      operands:
        x: float32 [1.1754942e-38]
        min: '-1.0'
        max: '1.0'
    actual: float32 [0.0]

  - id: ffe26a0dad
    op: divide
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with subnormals: the result equals flushing them to zero'
    reason: The shaders flush subnormals to zero (on SwiftShader), where tfjs-cpu keeps them.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - ['option(subnormals, may-flush)']
    call:
      operands:
        x: float32 [1.0]
        y: float32 [3.4028233e+38]
    actual: float32 [0.0]

  - id: e88cf2e271
    op: divide
    backend: tfjs-webgl
    kind: value
    summary: 'int32 and float32 with a large value in x, or with a large negative value in x: the result is wrong, such as 16777216 for 16777215'
    reason: The shader holds int32 in float32 and rounds it by adding 0.5, so dividends from 2^23 up are changed.
    dtypes: [int32, float32]
    symptom: value
    rule: integer-division
    triggers:
      - [large(x)]
      - [large-negative(x)]
    call:
      operands:
        x: int32 [16777215]
        y: int32 [1]
    actual: int32 [16777216]

  - id: a984cb7377
    op: divide
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with zero in y and zero in x: the wrong elements are 1.0 in float32'
    reason: The shader returns 1 wherever x equals y, so 0 / 0 and inf / inf are 1, not NaN.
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

  - id: f0a2c4088c
    op: equal
    backend: tfjs-webgl
    kind: promotion
    summary: 'int32 above 2^24 in magnitude: the result equals computing in float32'
    reason: Textures hold int32 as float32, which loses digits above 2^24.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [computed-in(float32)]
    call:
      operands:
        x: int32 [1073741823]
        y: int32 [1073741825]
    actual: bool [true]

  - id: 09ef0f1a57
    op: equal
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with subnormals: the result equals flushing them to zero'
    reason: The shaders flush subnormals to zero (on SwiftShader), where tfjs-cpu keeps them.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - ['option(subnormals, may-flush)']
    call:
      operands:
        x: float32 [0.0]
        y: float32 [1.1754942e-38]
    actual: bool [true]

  - id: a08dbd5eae
    op: floor
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with subnormals: the result equals flushing them to zero'
    reason: The shaders flush subnormals to zero (on SwiftShader), where tfjs-cpu keeps them.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - ['option(subnormals, may-flush)']
    call:
      operands:
        x: float32 [-1e-45]
    actual: float32 [-0.0]

  - id: 8688b996cd
    op: floor_divide
    backend: tfjs-webgl
    kind: value
    summary: 'int32 with a large value in x, or with a large negative value in x: the result is wrong, such as 16777216 for 16777215'
    reason: The shader holds int32 in float32 and rounds it by adding 0.5, so dividends from 2^23 up are changed.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [large(x)]
      - [large-negative(x)]
    call:
      operands:
        x: int32 [16777215]
        y: int32 [1]
    actual: int32 [16777216]

  - id: 1875e2814e
    op: floor_divide
    backend: tfjs-webgl
    kind: promotion
    summary: 'float32: the result is int32, not float32'
    reason: tf.floorDiv of float32 tensors returns int32, which cannot hold a large or infinite quotient; tfjs-wasm returns float32.
    dtypes: [float32]
    symptom: dtype
    rule: promotion
    call:
      operands:
        x: float32 [2.0]
        y: float32 [1.0]
    actual: int32 [2]

  - id: 0e38242ca4
    op: greater
    backend: tfjs-webgl
    kind: promotion
    summary: 'int32 above 2^24 in magnitude: the result equals computing in float32'
    reason: Textures hold int32 as float32, which loses digits above 2^24.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [computed-in(float32)]
    call:
      operands:
        x: int32 [1073741825]
        y: int32 [1073741823]
    actual: bool [false]

  - id: bffc95565f
    op: greater
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with subnormals: the result equals flushing them to zero'
    reason: The shaders flush subnormals to zero (on SwiftShader), where tfjs-cpu keeps them.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - ['option(subnormals, may-flush)']
    call:
      operands:
        x: float32 [0.0]
        y: float32 [-1e-45]
    actual: bool [false]

  - id: a6c2e29fc7
    op: greater_equal
    backend: tfjs-webgl
    kind: promotion
    summary: 'int32 above 2^24 in magnitude: the result equals computing in float32'
    reason: Textures hold int32 as float32, which loses digits above 2^24.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [computed-in(float32)]
    call:
      operands:
        x: int32 [1073741823]
        y: int32 [1073741825]
    actual: bool [true]

  - id: 2678193a45
    op: greater_equal
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with subnormals: the result equals flushing them to zero'
    reason: The shaders flush subnormals to zero (on SwiftShader), where tfjs-cpu keeps them.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - ['option(subnormals, may-flush)']
    call:
      operands:
        x: float32 [0.0]
        y: float32 [1.1754942e-38]
    actual: bool [true]

  - id: b1ebdd0ab8
    op: less
    backend: tfjs-webgl
    kind: promotion
    summary: 'int32 above 2^24 in magnitude: the result equals computing in float32'
    reason: Textures hold int32 as float32, which loses digits above 2^24.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [computed-in(float32)]
    call:
      operands:
        x: int32 [1073741823]
        y: int32 [1073741825]
    actual: bool [false]

  - id: 4dc0df49a2
    op: less
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with subnormals: the result equals flushing them to zero'
    reason: The shaders flush subnormals to zero (on SwiftShader), where tfjs-cpu keeps them.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - ['option(subnormals, may-flush)']
    call:
      operands:
        x: float32 [0.0]
        y: float32 [1.1754942e-38]
    actual: bool [false]

  - id: 02e93a31c2
    op: less_equal
    backend: tfjs-webgl
    kind: promotion
    summary: 'int32 above 2^24 in magnitude: the result equals computing in float32'
    reason: Textures hold int32 as float32, which loses digits above 2^24.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [computed-in(float32)]
    call:
      operands:
        x: int32 [1073741825]
        y: int32 [1073741823]
    actual: bool [true]

  - id: 0a3f15dacd
    op: less_equal
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with subnormals: the result equals flushing them to zero'
    reason: The shaders flush subnormals to zero (on SwiftShader), where tfjs-cpu keeps them.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - ['option(subnormals, may-flush)']
    call:
      operands:
        x: float32 [0.0]
        y: float32 [-1e-45]
    actual: bool [true]

  - id: b9e0f956e5
    op: maximum
    backend: tfjs-webgl
    kind: promotion
    summary: 'int32 above 2^24 in magnitude: the result equals computing in float32'
    reason: Textures hold int32 as float32, which loses digits above 2^24.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [computed-in(float32)]
    call:
      operands:
        x: int32 [1]
        y: int32 [16777217]
    actual: int32 [16777216]

  - id: e0a9af0478
    op: maximum
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with subnormals: the result equals flushing them to zero'
    reason: The shaders flush subnormals to zero (on SwiftShader), where tfjs-cpu keeps them.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - ['option(subnormals, may-flush)']
    call:
      operands:
        x: float32 [-1.0]
        y: float32 [1.1754942e-38]
    actual: float32 [0.0]

  - id: 3da81e4741
    op: minimum
    backend: tfjs-webgl
    kind: promotion
    summary: 'int32 above 2^24 in magnitude: the result equals computing in float32'
    reason: Textures hold int32 as float32, which loses digits above 2^24.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [computed-in(float32)]
    call:
      operands:
        x: int32 [1]
        y: int32 [-16777217]
    actual: int32 [-16777216]

  - id: 51bcca7d4c
    op: minimum
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with subnormals: the result equals flushing them to zero'
    reason: The shaders flush subnormals to zero (on SwiftShader), where tfjs-cpu keeps them.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - ['option(subnormals, may-flush)']
    call:
      operands:
        x: float32 [1.0]
        y: float32 [1.1754942e-38]
    actual: float32 [0.0]

  - id: 652ada8e06
    op: multiply
    backend: tfjs-webgl
    kind: promotion
    summary: 'int32 above 2^24 in magnitude: the result equals computing in float32'
    reason: Textures hold int32 as float32, which loses digits above 2^24.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [computed-in(float32)]
    call:
      operands:
        x: int32 [1]
        y: int32 [16777217]
    actual: int32 [16777216]

  - id: b9bd68ac2b
    op: multiply
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with subnormals: the result equals flushing them to zero'
    reason: The shaders flush subnormals to zero (on SwiftShader), where tfjs-cpu keeps them.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - ['option(subnormals, may-flush)']
    call:
      operands:
        x: float32 [1.0]
        y: float32 [1.1754942e-38]
    actual: float32 [0.0]

  - id: 225fda1abb
    op: negative
    backend: tfjs-webgl
    kind: promotion
    summary: 'int32 above 2^24 in magnitude: the result equals computing in float32'
    reason: Textures hold int32 as float32, which loses digits above 2^24.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [computed-in(float32)]
    call:
      operands:
        x: int32 [16777217]
    actual: int32 [-16777216]

  - id: 3e5dcca937
    op: negative
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with subnormals: the result equals flushing them to zero'
    reason: The shaders flush subnormals to zero (on SwiftShader), where tfjs-cpu keeps them.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - ['option(subnormals, may-flush)']
    call:
      operands:
        x: float32 [1.1754942e-38]
    actual: float32 [-0.0]

  - id: 72e9a13c57
    op: not_equal
    backend: tfjs-webgl
    kind: promotion
    summary: 'int32 above 2^24 in magnitude: the result equals computing in float32'
    reason: Textures hold int32 as float32, which loses digits above 2^24.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [computed-in(float32)]
    call:
      operands:
        x: int32 [1073741823]
        y: int32 [1073741825]
    actual: bool [false]

  - id: 3151f3ec82
    op: not_equal
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with subnormals: the result equals flushing them to zero'
    reason: The shaders flush subnormals to zero (on SwiftShader), where tfjs-cpu keeps them.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - ['option(subnormals, may-flush)']
    call:
      operands:
        x: float32 [0.0]
        y: float32 [1.1754942e-38]
    actual: bool [false]

  - id: b8b5276924
    op: reduce_max
    backend: tfjs-webgl
    kind: promotion
    summary: 'int32 above 2^24 in magnitude: the result equals computing in float32'
    reason: Textures hold int32 as float32, which loses digits above 2^24.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [computed-in(float32)]
    call:
      operands:
        x: int32 [16777217]
      attributes:
        axis: null
        keepdims: false
    actual: int32 16777216

  - id: a5bfad7bb1
    op: reduce_max
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with the lowest finite value in x: the wrong elements are -1e+20 in float32'
    reason: The reduction starts from 1e20, or -1e20, in place of infinity, so a result beyond that is cut to it.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [lowest(x)]
    call:
      operands:
        x: float32 [-3.4028235e+38]
      attributes:
        axis: null
        keepdims: false
    actual: float32 -1e+20

  - id: 7c78ea322a
    op: reduce_min
    backend: tfjs-webgl
    kind: promotion
    summary: 'int32 above 2^24 in magnitude: the result equals computing in float32'
    reason: Textures hold int32 as float32, which loses digits above 2^24.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [computed-in(float32)]
    call:
      operands:
        x: int32 [-16777217]
      attributes:
        axis: null
        keepdims: false
    actual: int32 -16777216

  - id: 3060c4abab
    op: reduce_min
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with a subnormal in x: the result is wrong, such as 0.0 for 1.1754942e-38'
    reason: The shaders flush subnormals to zero (on SwiftShader), where tfjs-cpu keeps them.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [subnormal(x)]
    call:
      operands:
        x: float32 [1.1754942e-38]
      attributes:
        axis: null
        keepdims: false
    actual: float32 0.0

  - id: 0471337ba5
    op: reduce_min
    backend: tfjs-webgl
    kind: value
    summary: 'int32 and float32 with a large value in x: the wrong elements are 1e+20 in float32'
    reason: The reduction starts from 1e20, or -1e20, in place of infinity, so a result beyond that is cut to it.
    dtypes: [int32, float32]
    symptom: value
    rule: value
    triggers:
      - [large(x)]
    call:
      operands:
        x: float32 [3.4028233e+38]
      attributes:
        axis: null
        keepdims: false
    actual: float32 1e+20

  - id: a68c7b82ea
    op: relu
    backend: tfjs-webgl
    kind: promotion
    summary: 'int32 above 2^24 in magnitude: the result equals computing in float32'
    reason: Textures hold int32 as float32, which loses digits above 2^24.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [computed-in(float32)]
    call:
      operands:
        x: int32 [16777217]
    actual: int32 [16777216]

  - id: 36bdca13a7
    op: relu
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with a negative value in x: the wrong elements are -0.0'
    reason: The shader multiplies a negative x by 0, which gives -0, and NaN for -infinity.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [negative(x)]
    call:
      operands:
        x: float32 [-1.0]
    actual: float32 [-0.0]

  - id: ff6e3fa8f3
    op: relu6
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with a negative value in x: the wrong elements are -0.0'
    reason: The shader multiplies a negative x by 0, which gives -0, and NaN for -infinity.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [negative(x)]
    call:
      operands:
        x: float32 [-1.0]
    actual: float32 [-0.0]

  - id: 67ca6a7dfd
    op: remainder
    backend: tfjs-webgl
    kind: value
    summary: 'int32 and float32 with a large negative value in x or y, or with a large value in x, and in other such calls: the result is wrong, such as -16777215 for -16777216'
    reason: Textures hold int32 as float32, which loses digits above 2^24.
    dtypes: [int32, float32]
    symptom: value
    rule: division-rounding
    triggers:
      - [large-negative(y)]
      - [large(x)]
      - [large(y), negative(x)]
      - [large-negative(x)]
      - [fraction(y)]
      - [fraction(x), negative(y)]
      - [fraction(x)]
    call:
      operands:
        x: int32 [1]
        y: int32 [-16777217]
    actual: int32 [-16777215]

  - id: 5bd4a02d1f
    op: remainder
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with a subnormal in x: the wrong elements are 0.0'
    reason: The shaders flush subnormals to zero (on SwiftShader), where tfjs-cpu keeps them.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - [subnormal(x)]
    call:
      operands:
        x: float32 [1.1754942e-38]
        y: float32 [1.0]
    actual: float32 [0.0]

  - id: 40b3b68564
    op: remainder
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with infinity in y and zero in x: the result is wrong, such as -nan for 0.0'
    reason: "GLSL's mod is x - y * floor(x / y) in float32. It is inexact, and NaN for an infinite y."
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

  - id: 22a9488e11
    op: round
    backend: tfjs-webgl
    kind: promotion
    summary: 'int32 above 2^24 in magnitude: the result equals computing in float32'
    reason: Textures hold int32 as float32, which loses digits above 2^24.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [computed-in(float32)]
    call:
      operands:
        x: int32 [16777217]
    actual: int32 [16777216]

  - id: 084ef00dc6
    op: sign
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with subnormals: the result equals flushing them to zero'
    reason: The shaders flush subnormals to zero (on SwiftShader), where tfjs-cpu keeps them.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - ['option(subnormals, may-flush)']
    call:
      operands:
        x: float32 [1.1754942e-38]
    actual: float32 [0.0]

  - id: e9fa55d443
    op: sqrt
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with subnormals: the result equals flushing them to zero'
    reason: The shaders flush subnormals to zero (on SwiftShader), where tfjs-cpu keeps them.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - ['option(subnormals, may-flush)']
    call:
      operands:
        x: float32 [1.1754942e-38]
    actual: float32 [0.0]

  - id: d15e2ae244
    op: subtract
    backend: tfjs-webgl
    kind: promotion
    summary: 'int32 above 2^24 in magnitude: the result equals computing in float32'
    reason: Textures hold int32 as float32, which loses digits above 2^24.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [computed-in(float32)]
    call:
      operands:
        x: int32 [1]
        y: int32 [16777217]
    actual: int32 [-16777215]

  - id: 144c64b5c4
    op: subtract
    backend: tfjs-webgl
    kind: value
    summary: 'float32 with subnormals: the result equals flushing them to zero'
    reason: The shaders flush subnormals to zero (on SwiftShader), where tfjs-cpu keeps them.
    dtypes: [float32]
    symptom: value
    rule: value
    triggers:
      - ['option(subnormals, may-flush)']
    call:
      operands:
        x: float32 [0.0]
        y: float32 [1.1754942e-38]
    actual: float32 [0.0]

  - id: 6673f96a57
    op: where
    backend: tfjs-webgl
    kind: promotion
    summary: 'int32 above 2^24 in magnitude: the result equals computing in float32'
    reason: Textures hold int32 as float32, which loses digits above 2^24.
    dtypes: [int32]
    symptom: value
    rule: value
    triggers:
      - [computed-in(float32)]
    call:
      operands:
        condition: bool [false]
        x: int32 [1]
        y: int32 [16777217]
    actual: int32 [16777216]

  - id: 977135963c
    op: clip_by_value
    backend: torch
    kind: error
    summary: 'every dtype with min or max a Python scalar, and the other a tensor: the call is refused'
    reason: torch.clamp has no overload for one bound a number and the other a tensor, though its docs give each bound as Number or Tensor.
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

  - id: 685c23e590
    op: remainder
    backend: torch
    kind: value
    summary: 'floats where the rule `zero-sign` applies: the result is that of the option `dividend`'
    reason: "torch.remainder gives a zero result the sign of the dividend. Its docs promise Python's modulus and the sign of the divisor."
    dtypes: [floating]
    symptom: value
    rule: zero-sign
    triggers:
      - ['option(zero-sign, dividend)']
    call:
      operands:
        x: float32 [-3.0]
        y: float32 [3.0]
    actual: float32 [-0.0]

  - id: a7bbb583ac
    op: sqrt
    backend: torch
    kind: value
    summary: 'float32 and float64: the result is close, but not correctly rounded'
    reason: "The CPU build's square root is sometimes off by one unit in the last place. IEEE 754 requires it to be correctly rounded."
    dtypes: [float32, float64]
    symptom: value
    rule: value
    triggers:
      - [inexact]
    call:
      operands:
        x: float32 [37.0]
    actual: float32 [6.0827622]

tested:
  jax:
    clip_by_value: [all]
    divide: [real]
    equal: [all]
    floor: [real]
    floor_divide: [real]
    greater: [all]
    greater_equal: [all]
    is_finite: [real]
    is_inf: [real]
    is_nan: [real]
    less: [all]
    less_equal: [all]
    logical_and: [bool]
    logical_not: [bool]
    logical_or: [bool]
    maximum: [all]
    minimum: [all]
    abs: [real]
    add: [real]
    argmax: [all]
    argmin: [all]
    bitwise_and: [bool, integer]
    bitwise_left_shift: [integer]
    bitwise_not: [bool, integer]
    bitwise_or: [bool, integer]
    bitwise_right_shift: [integer]
    bitwise_xor: [bool, integer]
    cast: [all]
    ceil: [real]
    multiply: [real]
    negative: [real]
    not_equal: [all]
    reduce_max: [all]
    reduce_min: [all]
    relu: [real]
    relu6: [real]
    remainder: [real]
    round: [real]
    sign: [real]
    sqrt: [floating]
    subtract: [real]
    where: [all]
  litert:
    abs: [int32, float32]
    add: [int32, int64, float32]
    argmax: [bool, int32, float32]
    argmin: [bool, int32, float32]
    bitwise_right_shift: [int32]
    bitwise_xor: [int32]
    cast: [bool, int32, int64, float32]
    ceil: [float32]
    clip_by_value: [int32, int64, float32]
    divide: [float32]
    equal: [bool, int32, int64, float32]
    floor: [float32]
    floor_divide: [int32, float32]
    greater: [int32, int64, float32]
    greater_equal: [int32, int64, float32]
    is_finite: [float32]
    is_inf: [float32]
    is_nan: [float32]
    less: [int32, int64, float32]
    less_equal: [int32, int64, float32]
    logical_and: [bool]
    logical_not: [bool]
    logical_or: [bool]
    maximum: [int32, int64, float32]
    minimum: [int32, int64, float32]
    multiply: [int32, int64, float32]
    negative: [int32, int64, float32]
    not_equal: [bool, int32, int64, float32]
    reduce_max: [int32, int64, float32]
    reduce_min: [int32, int64, float32]
    relu: [int32, int64, float32]
    relu6: [float32]
    remainder: [int32, int64, float32]
    round: [int32, int64, float32]
    sign: [int32, float32]
    sqrt: [float32]
    subtract: [int32, int64, float32]
    where: [bool, int32, int64, float32]
  litert-no-delegate:
    minimum: [int32, int64, float32]
  litert-resized:
    minimum: [int32, int64, float32]
  numpy:
    clip_by_value: [all]
    divide: [real]
    equal: [all]
    floor: [real]
    floor_divide: [real]
    greater: [all]
    greater_equal: [all]
    is_finite: [real]
    is_inf: [real]
    is_nan: [real]
    less: [all]
    less_equal: [all]
    logical_and: [bool]
    logical_not: [bool]
    logical_or: [bool]
    maximum: [all]
    minimum: [all]
    abs: [real]
    add: [real]
    argmax: [all]
    argmin: [all]
    bitwise_and: [bool, integer]
    bitwise_left_shift: [integer]
    bitwise_not: [bool, integer]
    bitwise_or: [bool, integer]
    bitwise_right_shift: [integer]
    bitwise_xor: [bool, integer]
    cast: [all]
    ceil: [real]
    multiply: [real]
    negative: [real]
    not_equal: [all]
    reduce_max: [all]
    reduce_min: [all]
    relu: [real]
    relu6: [real]
    remainder: [real]
    round: [real]
    sign: [real]
    sqrt: [floating]
    subtract: [real]
    where: [all]
  onnxruntime:
    clip_by_value: [integer, float16, float32, float64]
    divide: [integer, float16, float32, float64]
    equal: [bool, integer, float16, float32, float64]
    floor: [float16, float32, float64]
    greater: [integer, float16, float32, float64]
    greater_equal: [integer, float16, float32, float64]
    is_inf: [floating]
    is_nan: [floating]
    less: [integer, float16, float32, float64]
    less_equal: [integer, float16, float32, float64]
    logical_and: [bool]
    logical_not: [bool]
    logical_or: [bool]
    maximum: [integer, float16, float32, float64]
    minimum: [integer, float16, float32, float64]
    abs: [integer, float16, float32, float64]
    add: [integer, float16, float32, float64]
    argmax: [integer, float16, float32, float64]
    argmin: [integer, float16, float32, float64]
    bitwise_and: [integer]
    bitwise_left_shift: [unsigned]
    bitwise_not: [integer]
    bitwise_or: [integer]
    bitwise_right_shift: [unsigned]
    bitwise_xor: [integer]
    cast: [all]
    ceil: [float16, float32, float64]
    multiply: [integer, float16, float32, float64]
    negative: [signed, float16, float32, float64]
    reduce_max: [bool, int8, int32, int64, uint8, uint32, uint64, float16, float32, float64]
    reduce_min: [bool, int8, int32, int64, uint8, uint32, uint64, float16, float32, float64]
    relu: [signed, float16, float32, float64]
    remainder: [integer]
    round: [float16, float32, float64]
    sign: [integer, float16, float32, float64]
    sqrt: [float16, float32, float64]
    subtract: [integer, float16, float32, float64]
    where: [bool, integer, float16, float32, float64]
  tensorflow:
    abs: [int32, int64, float16, float32, float64]
    add: [real]
    argmax: [real]
    argmin: [real]
    bitwise_and: [integer]
    bitwise_left_shift: [integer]
    bitwise_not: [integer]
    bitwise_or: [integer]
    bitwise_right_shift: [integer]
    bitwise_xor: [integer]
    cast: [all]
    ceil: [int32, floating]
    clip_by_value: [real]
    divide: [real]
    equal: [all]
    floor: [floating]
    floor_divide: [real]
    greater: [real]
    greater_equal: [real]
    is_finite: [floating]
    is_inf: [floating]
    is_nan: [floating]
    less: [real]
    less_equal: [real]
    logical_and: [bool]
    logical_not: [bool]
    logical_or: [bool]
    maximum: [real]
    minimum: [real]
    multiply: [signed, uint8, uint16, floating]
    negative: [signed, floating]
    not_equal: [all]
    reduce_max: [real]
    reduce_min: [real]
    relu: [real]
    relu6: [signed, uint8, float32, float64]
    remainder: [real]
    round: [int32, int64, floating]
    sign: [int32, int64, floating]
    sqrt: [floating]
    subtract: [real]
    where: [all]
  tensorflow-raw:
    abs: [signed, floating]
    add: [real]
    argmax: [all]
    argmin: [all]
    bitwise_and: [integer]
    bitwise_left_shift: [integer]
    bitwise_not: [integer]
    bitwise_or: [integer]
    bitwise_right_shift: [integer]
    bitwise_xor: [integer]
    cast: [all]
    ceil: [floating]
    clip_by_value: [real]
    divide: [floating]
    equal: [all]
    floor: [floating]
    floor_divide: [real]
    greater: [real]
    greater_equal: [real]
    is_finite: [floating]
    is_inf: [floating]
    is_nan: [floating]
    less: [real]
    less_equal: [real]
    logical_and: [bool]
    logical_not: [bool]
    logical_or: [bool]
    maximum: [real]
    minimum: [real]
    multiply: [real]
    negative: [signed, floating]
    not_equal: [all]
    reduce_max: [real]
    reduce_min: [real]
    relu: [real]
    relu6: [real]
    remainder: [real]
    round: [signed, floating]
    sign: [signed, floating]
    sqrt: [floating]
    subtract: [real]
    where: [all]
  tensorflow-raw-xla:
    clip_by_value: [real]
    round: [signed, floating]
  tensorflow-xla:
    abs: [int32, int64, float16, float32, float64]
    add: [real]
    argmax: [real]
    argmin: [real]
    bitwise_and: [integer]
    bitwise_left_shift: [integer]
    bitwise_not: [integer]
    bitwise_or: [integer]
    bitwise_right_shift: [integer]
    bitwise_xor: [integer]
    cast: [all]
    ceil: [int32, floating]
    clip_by_value: [real]
    divide: [real]
    equal: [all]
    floor: [floating]
    floor_divide: [real]
    greater: [real]
    greater_equal: [real]
    is_finite: [floating]
    is_inf: [floating]
    is_nan: [floating]
    less: [real]
    less_equal: [real]
    logical_and: [bool]
    logical_not: [bool]
    logical_or: [bool]
    maximum: [real]
    minimum: [real]
    multiply: [signed, uint8, uint16, floating]
    negative: [signed, floating]
    not_equal: [all]
    reduce_max: [real]
    reduce_min: [real]
    relu: [real]
    relu6: [signed, uint8, float32, float64]
    remainder: [real]
    round: [int32, int64, floating]
    sign: [int32, int64, floating]
    sqrt: [floating]
    subtract: [real]
    where: [all]
  tfjs-cpu:
    clip_by_value: [int32, float32]
    divide: [int32, float32]
    equal: [bool, int32, float32]
    floor: [float32]
    floor_divide: [int32, float32]
    greater: [bool, int32, float32]
    greater_equal: [bool, int32, float32]
    is_finite: [int32, float32]
    is_inf: [int32, float32]
    is_nan: [int32, float32]
    less: [bool, int32, float32]
    less_equal: [bool, int32, float32]
    logical_and: [bool]
    logical_not: [bool]
    logical_or: [bool]
    maximum: [bool, int32, float32]
    minimum: [bool, int32, float32]
    abs: [int32, float32]
    add: [int32, float32]
    argmax: [bool, int32, float32]
    argmin: [bool, int32, float32]
    bitwise_and: [int32]
    cast: [bool, int32, float32]
    ceil: [float32]
    multiply: [int32, float32]
    negative: [int32, float32]
    not_equal: [bool, int32, float32]
    reduce_max: [bool, int32, float32]
    reduce_min: [bool, int32, float32]
    relu: [int32, float32]
    relu6: [int32, float32]
    remainder: [int32, float32]
    round: [int32, float32]
    sign: [int32, float32]
    sqrt: [float32]
    subtract: [int32, float32]
    where: [bool, int32, float32]
  tfjs-wasm:
    clip_by_value: [int32, float32]
    divide: [int32, float32]
    equal: [bool, int32, float32]
    floor: [float32]
    floor_divide: [int32, float32]
    greater: [bool, int32, float32]
    greater_equal: [bool, int32, float32]
    is_finite: [int32, float32]
    is_inf: [int32, float32]
    is_nan: [int32, float32]
    less: [bool, int32, float32]
    less_equal: [bool, int32, float32]
    logical_and: [bool]
    logical_not: [bool]
    logical_or: [bool]
    maximum: [bool, int32, float32]
    minimum: [bool, int32, float32]
    abs: [int32, float32]
    add: [int32, float32]
    argmax: [bool, int32, float32]
    argmin: [bool, int32, float32]
    bitwise_and: [int32]
    cast: [bool, int32, float32]
    ceil: [float32]
    multiply: [int32, float32]
    negative: [int32, float32]
    not_equal: [bool, int32, float32]
    reduce_max: [bool, int32, float32]
    reduce_min: [bool, int32, float32]
    relu: [int32, float32]
    relu6: [int32, float32]
    remainder: [int32, float32]
    round: [int32, float32]
    sign: [int32, float32]
    sqrt: [float32]
    subtract: [int32, float32]
    where: [bool, int32, float32]
  tfjs-webgl:
    clip_by_value: [int32, float32]
    divide: [int32, float32]
    equal: [bool, int32, float32]
    floor: [float32]
    floor_divide: [int32, float32]
    greater: [bool, int32, float32]
    greater_equal: [bool, int32, float32]
    is_finite: [int32, float32]
    is_inf: [int32, float32]
    is_nan: [int32, float32]
    less: [bool, int32, float32]
    less_equal: [bool, int32, float32]
    logical_and: [bool]
    logical_not: [bool]
    logical_or: [bool]
    maximum: [bool, int32, float32]
    minimum: [bool, int32, float32]
    abs: [int32, float32]
    add: [int32, float32]
    argmax: [bool, int32, float32]
    argmin: [bool, int32, float32]
    bitwise_and: [int32]
    cast: [bool, int32, float32]
    ceil: [float32]
    multiply: [int32, float32]
    negative: [int32, float32]
    not_equal: [bool, int32, float32]
    reduce_max: [bool, int32, float32]
    reduce_min: [bool, int32, float32]
    relu: [int32, float32]
    relu6: [int32, float32]
    remainder: [int32, float32]
    round: [int32, float32]
    sign: [int32, float32]
    sqrt: [float32]
    subtract: [int32, float32]
    where: [bool, int32, float32]
  torch:
    clip_by_value: [signed, uint8, floating]
    divide: [signed, uint8, floating]
    equal: [bool, signed, uint8, floating]
    floor: [signed, uint8, floating]
    floor_divide: [signed, uint8, floating]
    greater: [bool, signed, uint8, floating]
    greater_equal: [bool, signed, uint8, floating]
    is_finite: [signed, uint8, floating]
    is_inf: [signed, uint8, floating]
    is_nan: [signed, uint8, floating]
    less: [bool, signed, uint8, floating]
    less_equal: [bool, signed, uint8, floating]
    logical_and: [bool]
    logical_not: [bool]
    logical_or: [bool]
    maximum: [bool, signed, uint8, floating]
    minimum: [bool, signed, uint8, floating]
    abs: [signed, uint8, floating]
    add: [signed, uint8, floating]
    argmax: [signed, uint8, floating]
    argmin: [signed, uint8, floating]
    bitwise_and: [bool, signed, uint8]
    bitwise_left_shift: [signed, uint8]
    bitwise_not: [bool, signed, uint8]
    bitwise_or: [bool, signed, uint8]
    bitwise_right_shift: [signed, uint8]
    bitwise_xor: [bool, signed, uint8]
    cast: [all]
    ceil: [signed, uint8, floating]
    multiply: [signed, uint8, floating]
    negative: [signed, uint8, floating]
    not_equal: [bool, signed, uint8, floating]
    reduce_max: [bool, signed, uint8, floating]
    reduce_min: [bool, signed, uint8, floating]
    relu: [signed, uint8, floating]
    relu6: [signed, uint8, floating]
    remainder: [signed, uint8, floating]
    round: [signed, uint8, floating]
    sign: [signed, uint8, floating]
    sqrt: [floating]
    subtract: [signed, uint8, floating]
    where: [bool, signed, uint8, floating]
