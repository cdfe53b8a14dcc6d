op: log2
summary: The binary logarithm of x. That of a negative number is NaN.

operands:
  x: {dtypes: floating}
shape: x
dtype: x
value: log2(x)

accuracy:
  ulps: 8
  dtypes: {"float16, bfloat16": {ulps: 3}}

special:
  - rule: exact-points
    says: A zero gives -inf, 1 gives 0.0, and inf gives inf.
    when: x == 0 or x == 1 or x == inf
    options:
      exact: nearest(log2(x))
      approximate: log2(x)

examples:
  - {x: "float32 [8, 1, 0, -1, inf]", result: "float32 [3, 0, -inf, nan, inf]"}
