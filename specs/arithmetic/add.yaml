op: add
aliases: [add_v2]
summary: The sum of x and y, correctly rounded.

operands:
  x: {dtypes: real, forms: [tensor, scalar]}
  y: {dtypes: real, forms: [tensor, scalar]}
shape: broadcast(x, y)
dtype: promote(x, y)
value: x + y

special:
  - rule: overflow
    says: The dtype cannot hold the exact result, so the dialect says what it becomes.
    dtypes: integer
    when: not fits(x + y)
    default: open
    options:
      wrap: x + y
      saturate: saturate(x + y)

examples:
  - {x: "int32 [1, 2]", y: 4, result: "int32 [5, 6]"}
  - {x: "float16 [2048, 2050, 65504]", y: "float16 [1, 1, 16]", result: "float16 [2048, 2052, inf]"}
  - {x: "float32 [-0.0, -0.0, inf]", y: "float32 [-0.0, 0, -inf]", result: "float32 [-0.0, 0, nan]"}
  - {x: "int8 127", y: "int8 1", result: open}
  - {x: "int8 127", y: "int8 1", dialect: numpy, result: "int8 -128"}
