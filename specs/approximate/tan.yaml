op: tan
summary: The tangent of x, in radians.

operands:
  x: {dtypes: floating}
shape: x
dtype: x
value: tan(x)

accuracy:
  ulps: 8
  dtypes: {"float16, bfloat16": {ulps: 3}}

special:
  - rule: exact-points
    says: A zero stays as it is.
    when: x == 0
    options:
      exact: nearest(tan(x))
      approximate: tan(x)

examples:
  - {x: "float32 [1, 3.1415927, 1e+22, -0.0, inf]", result: "float32 [1.5574077, 8.742278e-08, -1.0810239, -0.0, nan]"}
