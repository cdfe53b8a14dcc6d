op: negative
aliases: [neg]
summary: x with the other sign.

operands:
  x: {dtypes: real}
shape: x
dtype: x
value: -x

special:
  - rule: overflow
    says: The dtype cannot hold the exact result, so the dialect says what it becomes.
    dtypes: integer
    when: not fits(-x)
    default: open
    options:
      wrap: -x
      saturate: saturate(-x)
  - rule: zero-sign
    says: The dialect says which sign a zero result has.
    dtypes: floating
    when: x == 0
    options:
      opposite: -x
      either: [-x, x]

examples:
  - {x: "int8 [-127, 0, 127]", result: "int8 [127, 0, -127]"}
  - {x: "float32 [0, -0.0, inf, nan]", result: "float32 [-0.0, 0, -inf, nan]"}
  - {x: "int8 -128", result: open}
  - {x: "uint8 1", dialect: numpy, result: "uint8 255"}
