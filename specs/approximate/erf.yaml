op: erf
summary: The error function of x.

operands:
  x: {dtypes: floating}
shape: x
dtype: x
value: erf(x)

accuracy:
  ulps: 16
  dtypes: {"float16, bfloat16": {ulps: 3}}

special:
  - rule: exact-points
    says: A zero stays as it is, and an infinity gives 1 with its sign.
    when: x == 0 or isinf(x)
    options:
      exact: nearest(erf(x))
      approximate: erf(x)

examples:
  - {x: "float32 [1, 1e-08, -5, -0.0, inf]", result: "float32 [0.8427008, 1.1283792e-08, -1, -0.0, 1]"}
