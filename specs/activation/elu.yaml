op: elu
summary: x where it is positive, and else its exponential less 1.

operands:
  x: {dtypes: floating}
shape: x
dtype: x
value: where(x > 0, x, expm1(x))

accuracy:
  ulps: 8
  input_ulps: {x: 2}
  # Frameworks define it by exp(x) - 1, which keeps only absolute accuracy. In 16 bits, it is still float32's.
  absolute: where(x < 0, 4 * min(epsilon, 1.1920929e-7), 0)
  dtypes: {"float16, bfloat16": {ulps: 3}}

examples:
  - {x: "float32 [2, 0, -1, -inf, inf]", result: "float32 [2, 0, -0.63212055, -1, inf]"}
