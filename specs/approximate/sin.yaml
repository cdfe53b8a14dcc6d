op: sin
summary: The sine of x, in radians.

operands:
  x: {dtypes: floating}
shape: x
dtype: x
value: sin(x)

accuracy:
  ulps: 8
  dtypes: {"float16, bfloat16": {ulps: 3}}

special:
  - rule: exact-points
    says: A zero stays as it is.
    when: x == 0
    options:
      exact: nearest(sin(x))
      approximate: sin(x)

examples:
  - {x: "float32 [1, 3.1415927, 1e+22, -0.0, inf]", result: "float32 [0.84147096, -8.742278e-08, -0.7340815, -0.0, nan]"}
