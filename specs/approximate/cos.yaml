op: cos
summary: The cosine of x, in radians.

operands:
  x: {dtypes: floating}
shape: x
dtype: x
value: cos(x)

accuracy:
  ulps: 8
  dtypes: {"float16, bfloat16": {ulps: 3}}

special:
  - rule: exact-points
    says: A zero gives 1.
    when: x == 0
    options:
      exact: nearest(cos(x))
      approximate: cos(x)

examples:
  - {x: "float32 [1, 3.1415927, 1e+22, -0.0, inf]", result: "float32 [0.5403023, -1, 0.67906135, 1, nan]"}
