op: is_finite
summary: Whether x is neither NaN nor an infinity.

operands:
  x: {dtypes: real}
shape: x
dtype: bool
value: isfinite(x)

examples:
  - {x: "float16 [65504, -inf, nan]", result: "bool [true, false, false]"}
  - {x: "int32 [2147483647]", result: "bool [true]"}
