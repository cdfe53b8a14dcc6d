op: hypot
summary: The square root of the sum of the squares of x and y, with no overflow on the way.

operands:
  x: {dtypes: floating, forms: [tensor, scalar]}
  y: {dtypes: floating, forms: [tensor, scalar]}
shape: broadcast(x, y)
dtype: promote(x, y)
value: hypot(x, y)

accuracy:
  ulps: 8
  dtypes: {"float16, bfloat16": {ulps: 3}}

special:
  - rule: signalling-nan
    says: IEEE 754 gives NaN for a signalling NaN, even where a quiet one makes no difference.
    when: issignalling(x) or issignalling(y)
    any_of: [nan, "nearest(hypot(x, y))"]
  - rule: exact-points
    says: Beside a zero, the result is the other's magnitude. An infinity gives inf, even beside NaN.
    when: x == 0 or y == 0 or isinf(x) or isinf(y)
    options:
      exact: nearest(hypot(x, y))
      approximate: hypot(x, y)

examples:
  - {x: "float32 [3, 1e+30, 1e-30, 0, inf]", y: "float32 [4, 1e+30, 1e-30, -2, nan]", result: "float32 [5, 1.4142135e+30, 1.4142136e-30, 2, inf]"}
