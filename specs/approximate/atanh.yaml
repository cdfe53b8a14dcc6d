op: atanh
aliases: arctanh
summary: The inverse hyperbolic tangent of x. Outside [-1, 1] it is NaN.

operands:
  x: {dtypes: floating}
shape: x
dtype: x
value: atanh(x)

accuracy:
  ulps: 8
  dtypes: {"float16, bfloat16": {ulps: 3}}

special:
  - rule: exact-points
    says: A zero stays as it is, and 1 or -1 gives an infinity of its sign.
    when: x == 0 or abs(x) == 1
    options:
      exact: nearest(atanh(x))
      approximate: atanh(x)

examples:
  - {x: "float32 [0.5, 1e-08, -1, -0.0, 2]", result: "float32 [0.54930615, 1e-08, -inf, -0.0, nan]"}
