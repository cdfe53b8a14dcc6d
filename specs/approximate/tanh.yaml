op: tanh
summary: The hyperbolic tangent of x.

operands:
  x: {dtypes: floating}
shape: x
dtype: x
value: tanh(x)

accuracy:
  ulps: 8
  dtypes: {"float16, bfloat16": {ulps: 3}}

special:
  - rule: exact-points
    says: A zero stays as it is, and an infinity gives 1 with its sign.
    when: x == 0 or isinf(x)
    options:
      exact: nearest(tanh(x))
      approximate: tanh(x)

examples:
  - {x: "float32 [1, 1e-08, 100, -0.0, -inf]", result: "float32 [0.7615942, 1e-08, 1, -0.0, -1]"}
