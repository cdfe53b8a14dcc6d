op: asinh
aliases: arcsinh
summary: The inverse hyperbolic sine of x.

operands:
  x: {dtypes: floating}
shape: x
dtype: x
value: asinh(x)

accuracy:
  ulps: 8
  dtypes: {"float16, bfloat16": {ulps: 3}}

special:
  - rule: exact-points
    says: A zero or an infinity stays as it is.
    when: x == 0 or isinf(x)
    options:
      exact: nearest(asinh(x))
      approximate: asinh(x)

examples:
  - {x: "float32 [1, 1e-08, -1e+30, -0.0, inf]", result: "float32 [0.8813736, 1e-08, -69.7707, -0.0, inf]"}
