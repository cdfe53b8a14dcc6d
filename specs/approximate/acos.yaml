op: acos
aliases: arccos
summary: The inverse cosine of x. Outside [-1, 1] it is NaN.

operands:
  x: {dtypes: floating}
shape: x
dtype: x
value: acos(x)

accuracy:
  ulps: 8
  dtypes: {"float16, bfloat16": {ulps: 3}}

special:
  - rule: exact-points
    says: 1 gives 0.0.
    when: x == 1
    options:
      exact: nearest(acos(x))
      approximate: acos(x)

examples:
  - {x: "float32 [0.5, -1, 1, 2]", result: "float32 [1.0471976, 3.1415927, 0, nan]"}
