op: log1p
summary: The natural logarithm of 1 + x, which is accurate near zero too.

operands:
  x: {dtypes: floating}
shape: x
dtype: x
value: log1p(x)

accuracy:
  ulps: 8
  dtypes: {"float16, bfloat16": {ulps: 3}}

special:
  - rule: exact-points
    says: A zero stays as it is, -1 gives -inf, and inf gives inf.
    when: x == 0 or x == -1 or x == inf
    options:
      exact: nearest(log1p(x))
      approximate: log1p(x)

examples:
  - {x: "float32 [1, 1e-08, -0.0, -1, -2]", result: "float32 [0.6931472, 1e-08, -0.0, -inf, nan]"}
