op: atan
aliases: arctan
summary: The inverse tangent of x.

operands:
  x: {dtypes: floating}
shape: x
dtype: x
value: atan(x)

accuracy:
  ulps: 8
  dtypes: {"float16, bfloat16": {ulps: 3}}

special:
  - rule: exact-points
    says: A zero stays as it is.
    when: x == 0
    options:
      exact: nearest(atan(x))
      approximate: atan(x)

examples:
  - {x: "float32 [1, -inf, -0.0]", result: "float32 [0.7853982, -1.5707964, -0.0]"}
