op: not_equal
aliases: [ne]
summary: Whether x differs from y. The two zeros are equal, and NaN differs from everything.

operands:
  x: {dtypes: all, forms: [tensor, scalar]}
  y: {dtypes: all, forms: [tensor, scalar]}
presumed: bool
shape: broadcast(x, y)
dtype: bool
value: x != y

examples:
  - {x: "int32 [1, 2, 3]", y: 2, result: "bool [true, false, true]"}
  - {x: "float32 [nan, 1, -0.0]", y: "float32 [nan, nan, 0]", result: "bool [true, true, false]"}
  - {x: "int8 [-1]", y: "uint8 255", result: "bool [true]"}
  - {x: "int64 [9223372036854775807]", y: "uint64 9223372036854775808", dialect: numpy, result: "bool [true]"}
