op: rsqrt
summary: 1 over the square root of x. That of a negative number is NaN.

operands:
  x: {dtypes: floating}
shape: x
dtype: x
value: 1 / sqrt(x)

accuracy:
  ulps: 8
  dtypes: {"float16, bfloat16": {ulps: 3}}

special:
  - rule: exact-points
    says: A zero gives an infinity of its sign, and inf gives 0.0.
    when: x == 0 or x == inf
    options:
      exact: nearest(1 / sqrt(x))
      approximate: 1 / sqrt(x)

examples:
  - {x: "float32 [4, 2, -0.0, -1, inf]", result: "float32 [0.5, 0.70710677, -inf, nan, 0]"}
