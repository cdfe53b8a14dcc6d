op: is_inf
summary: Whether x is an infinity.

operands:
  x: {dtypes: real}
shape: x
dtype: bool
value: isinf(x)

examples:
  - {x: "float16 [65504, -inf, nan]", result: "bool [false, true, false]"}
  - {x: "int32 [2147483647]", result: "bool [false]"}
