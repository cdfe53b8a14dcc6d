op: subtract
aliases: [sub]
summary: x less y, correctly rounded.

operands:
  x: {dtypes: real, forms: [tensor, scalar]}
  y: {dtypes: real, forms: [tensor, scalar]}
shape: broadcast(x, y)
dtype: promote(x, y)
value: x - y

special:
  - rule: overflow
    says: The dtype cannot hold the exact result, so the dialect says what it becomes.
    dtypes: integer
    when: not fits(x - y)
    default: open
    options:
      wrap: x - y
      saturate: saturate(x - y)

examples:
  - {x: 4, y: "int32 [1, 6]", result: "int32 [3, -2]"}
  - {x: "float32 [1, -0.0, inf]", y: "float32 [1, 0, inf]", result: "float32 [0, -0.0, nan]"}
  - {x: "uint8 0", y: "uint8 1", result: open}
  - {x: "uint8 0", y: "uint8 1", dialect: numpy, result: "uint8 255"}
