op: asin
aliases: arcsin
summary: The inverse sine of x. Outside [-1, 1] it is NaN.

operands:
  x: {dtypes: floating}
shape: x
dtype: x
value: asin(x)

accuracy:
  ulps: 8
  dtypes: {"float16, bfloat16": {ulps: 3}}

special:
  - rule: exact-points
    says: A zero stays as it is.
    when: x == 0
    options:
      exact: nearest(asin(x))
      approximate: asin(x)

examples:
  - {x: "float32 [0.5, -1, -0.0, 2]", result: "float32 [0.5235988, -1.5707964, -0.0, nan]"}
