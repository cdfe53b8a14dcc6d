op: cosh
summary: The hyperbolic cosine of x.

operands:
  x: {dtypes: floating}
shape: x
dtype: x
value: cosh(x)

accuracy:
  ulps: 8
  input_ulps: {x: 2}
  dtypes: {"float16, bfloat16": {ulps: 3}}

special:
  - rule: exact-points
    says: A zero gives 1, and an infinity gives inf.
    when: x == 0 or isinf(x)
    options:
      exact: nearest(cosh(x))
      approximate: cosh(x)

examples:
  - {x: "float32 [1, -89, 0, -inf]", result: "float32 [1.5430807, 2.2448064e+38, 1, inf]"}
