op: bitwise_right_shift
aliases: [right_shift]
summary: The bits of x, moved down by y places. A negative x stays negative.

operands:
  x: {dtypes: integer, forms: [tensor, scalar]}
  y: {dtypes: integer, forms: [tensor, scalar]}
shape: broadcast(x, y)
dtype: promote(x, y)
value: x >> y

special:
  - rule: negative-shift
    says: The count is negative, so the dialect says what it gives.
    dtypes: signed
    when: y < 0
    default: open
    options:
      shift-out: -(x < 0)
      modulo: x >> (y & bits - 1)
      clamp: x
  - rule: long-shift
    says: The count is the dtype's width or more, so the dialect says what it gives.
    when: y >= bits
    options:
      shift-out: -(x < 0)
      modulo: x >> (y & bits - 1)
      clamp: x >> bits - 1

examples:
  - {x: "int8 [8, -7, -128, 127]", y: "int8 [3, 1, 8, 8]", result: "int8 [1, -4, -1, 0]"}
  - {x: "uint8 255", y: 1, result: "uint8 127"}
  - {x: "int32 1", y: -1, result: open}
