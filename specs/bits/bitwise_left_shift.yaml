op: bitwise_left_shift
aliases: [left_shift]
summary: The bits of x, moved up by y places. Those that leave the dtype are lost.

operands:
  x: {dtypes: integer, forms: [tensor, scalar]}
  y: {dtypes: integer, forms: [tensor, scalar]}
shape: broadcast(x, y)
dtype: promote(x, y)
value: x << y

special:
  - rule: negative-shift
    says: The count is negative, so the dialect says what it gives.
    dtypes: signed
    when: y < 0
    default: open
    options:
      shift-out: 0
      modulo: x << (y & bits - 1)
      clamp: x
  - rule: long-shift
    says: The count is the dtype's width or more, so the dialect says what it gives.
    when: y >= bits
    options:
      shift-out: 0
      modulo: x << (y & bits - 1)
      clamp: x << bits - 1

examples:
  - {x: "int8 [1, 1, -1, 1]", y: "int8 [3, 7, 1, 8]", result: "int8 [8, -128, -2, 0]"}
  - {x: "uint64 3", y: 63, result: "uint64 9223372036854775808"}
  - {x: "int32 1", y: -1, result: open}
