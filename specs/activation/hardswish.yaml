op: hardswish
aliases: hard_swish hard_silu
summary: x times a ramp that rises from 0 at -3 to 1 at 3.

operands:
  x: {dtypes: floating}
shape: x
dtype: x
value: x * (min(max(x + 3, 0), 6) / 6)

accuracy:
  ulps: 8
  input_ulps: {x: 2}
  dtypes: {"float16, bfloat16": {ulps: 3}}

special:
  - rule: negative-infinity
    says: The limit at -inf is zero, but the product is -inf times zero.
    when: x == -inf
    any_of: [0, -0.0, nan]

examples:
  - {x: "float32 [1, -1, -4, 3e+38, inf]", result: "float32 [0.6666667, -0.33333334, -0.0, 3e+38, inf]"}
