op: acosh
aliases: arccosh
summary: The inverse hyperbolic cosine of x. Below 1 it is NaN.

operands:
  x: {dtypes: floating}
shape: x
dtype: x
value: acosh(x)

accuracy:
  ulps: 8
  dtypes: {"float16, bfloat16": {ulps: 3}}

special:
  - rule: exact-points
    says: 1 gives 0.0, and inf gives inf.
    when: x == 1 or x == inf
    options:
      exact: nearest(acosh(x))
      approximate: acosh(x)

examples:
  - {x: "float32 [2, 1e+30, 1, 0, inf]", result: "float32 [1.316958, 69.7707, 0, nan, inf]"}
