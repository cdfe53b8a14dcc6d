op: equal
aliases: [eq]
summary: Whether x equals y. The two zeros are equal, and any comparison with NaN is false.

operands:
  x: {dtypes: all, forms: [tensor, scalar]}
  y: {dtypes: all, forms: [tensor, scalar]}
presumed: bool
shape: broadcast(x, y)
dtype: bool
value: x == y

examples:
  - {x: "int32 [1, 2, 3]", y: 2, result: "bool [false, true, false]"}
  - {x: "float32 [nan, 1, -0.0]", y: "float32 [nan, nan, 0]", result: "bool [false, false, true]"}
  - {x: "int8 [-1]", y: "uint8 255", result: "bool [false]"}
  - {x: "int64 [9223372036854775807]", y: "uint64 9223372036854775808", dialect: numpy, result: "bool [false]"}
