op: expm1
summary: e to the power of x, less 1, which is accurate near zero too.

operands:
  x: {dtypes: floating}
shape: x
dtype: x
value: expm1(x)

accuracy:
  ulps: 8
  input_ulps: {x: 2}
  dtypes: {"float16, bfloat16": {ulps: 3}}

special:
  - rule: exact-points
    says: A zero stays as it is, -inf gives -1, and inf gives inf.
    when: x == 0 or isinf(x)
    options:
      exact: nearest(expm1(x))
      approximate: expm1(x)

examples:
  - {x: "float32 [1, 1e-08, -0.0, -inf, 89]", result: "float32 [1.7182819, 1e-08, -0.0, -1, inf]"}
