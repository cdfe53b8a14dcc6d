op: floor
summary: The greatest whole number that is not above x.

operands:
  x: {dtypes: real}
shape: x
dtype: x
value: floor(x)

examples:
  - {x: "float32 [-1.5, -0.0, 0.5, 2, -inf, nan]", result: "float32 [-2, -0.0, 0, 2, -inf, nan]"}
  - {x: "int64 9007199254740993", result: "int64 9007199254740993"}
