op: exp
summary: e to the power of x.

operands:
  x: {dtypes: floating}
shape: x
dtype: x
value: exp(x)

accuracy:
  ulps: 8
  input_ulps: {x: 2}
  dtypes: {"float16, bfloat16": {ulps: 3}}

special:
  - rule: exact-points
    says: A zero gives 1, -inf gives 0.0, and inf gives inf.
    when: x == 0 or isinf(x)
    options:
      exact: nearest(exp(x))
      approximate: exp(x)

examples:
  - {x: "float32 [1, -1, 0, -inf, inf, nan]", result: "float32 [2.7182817, 0.36787945, 1, 0, inf, nan]"}
  - {x: "float16 [11, 12]", result: "float16 [59870, inf]"}
  - {x: "float64 -745", result: "float64 5e-324"}
