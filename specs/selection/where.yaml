op: where
aliases: [select]
summary: x where the condition is true, and y elsewhere.

operands:
  condition: {dtypes: bool}
  x: {dtypes: all, forms: [tensor, scalar]}
  y: {dtypes: all, forms: [tensor, scalar]}
presumed: bool
shape: broadcast(condition, x, y)
dtype: promote(x, y)
value: where(condition, x, y)

examples:
  - {condition: "bool [true, false]", x: "int32 [1, 2]", y: "int32 [3, 4]", result: "int32 [1, 4]"}
  - {condition: "bool [true, false]", x: "float32 -0.0", y: nan, result: "float32 [-0.0, nan]"}
  - {condition: "bool [false]", x: "int8 [1, 2]", y: "uint8 255", result: "int16 [255, 255]"}
  - {condition: "bool [true, false]", x: "int32 [1, 2, 3]", y: 0, result: refused}
