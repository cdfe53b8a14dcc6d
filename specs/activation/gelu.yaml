op: gelu
summary: x times the normal distribution function of x, in the form with erf.

operands:
  x: {dtypes: floating}
shape: x
dtype: x
value: x * (erfc(-x / sqrt(2)) / 2)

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
  - {x: "float32 [1, 0, -3, 3e+38, inf]", result: "float32 [0.8413448, 0, -0.004049694, 3e+38, inf]"}
