op: is_nan
summary: Whether x is NaN.

operands:
  x: {dtypes: real}
shape: x
dtype: bool
value: isnan(x)

examples:
  - {x: "float16 [65504, -inf, nan]", result: "bool [false, false, true]"}
  - {x: "int32 [2147483647]", result: "bool [false]"}
