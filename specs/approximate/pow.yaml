op: pow
aliases: power
summary: x to the power of y. For a negative x, it is NaN unless y is whole.

operands:
  x: {dtypes: floating, forms: [tensor, scalar]}
  y: {dtypes: floating, forms: [tensor, scalar]}
shape: broadcast(x, y)
dtype: promote(x, y)
value: pow(x, y)

accuracy:
  ulps: 8
  input_ulps: {y: 2}
  dtypes: {"float16, bfloat16": {ulps: 3}}

special:
  - rule: one-to-nan
    says: C gives 1 for 1 to the power of NaN, and the array API standard leaves it open.
    when: x == 1 and isnan(y)
    any_of: [1, nan]
  - rule: signalling-nan
    says: IEEE 754 gives NaN for a signalling NaN, even where a quiet one makes no difference.
    when: issignalling(x) or issignalling(y)
    any_of: [nan, "nearest(pow(x, y))"]
  - rule: exact-points
    says: With a zero, an infinity or a base of 1, the result is that of C's pow.
    when: x == 0 or y == 0 or x == 1 or isinf(x) or isinf(y)
    options:
      exact: nearest(pow(x, y))
      approximate: pow(x, y)

examples:
  - {x: "float32 [2, -2, -2, nan, -0.0, 0.5]", y: "float32 [0.5, 3, 0.5, 0, -1, inf]", result: "float32 [1.4142135, -8, nan, 1, -inf, 0]"}
