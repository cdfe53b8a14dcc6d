op: sinh
summary: The hyperbolic sine of x.

operands:
  x: {dtypes: floating}
shape: x
dtype: x
value: sinh(x)

accuracy:
  ulps: 8
  input_ulps: {x: 2}
  dtypes: {"float16, bfloat16": {ulps: 3}}

special:
  - rule: exact-points
    says: A zero or an infinity stays as it is.
    when: x == 0 or isinf(x)
    options:
      exact: nearest(sinh(x))
      approximate: sinh(x)

examples:
  - {x: "float32 [1, 1e-08, -89, -0.0, inf]", result: "float32 [1.1752012, 1e-08, -2.2448064e+38, -0.0, inf]"}
