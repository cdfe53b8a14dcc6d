op: gelu_tanh
summary: The approximation of gelu by tanh, written with the logistic function so that nothing cancels.

operands:
  x: {dtypes: floating}
shape: x
dtype: x
let:
  inner: sqrt(2 / acos(-1)) * x * (1 + 0.044715 * x * x)
value: x / (1 + exp(-2 * inner))

accuracy:
  ulps: 8
  input_ulps: {x: 2}
  # The factor of x may keep only absolute accuracy, float32's at the least. Far out, it must come to zero.
  absolute: where(x < 0, 4 * min(epsilon, 1.1920929e-7) * min(-x, 128), 0)
  dtypes: {"float16, bfloat16": {ulps: 3}}

special:
  - rule: negative-infinity
    says: The limit at -inf is zero, but the product is -inf times zero.
    when: x == -inf
    any_of: [0, -0.0, nan]

examples:
  - {x: "float32 [1, 0, -3, 3e+38, inf]", result: "float32 [0.841192, 0, -0.003637392, 3e+38, inf]"}
