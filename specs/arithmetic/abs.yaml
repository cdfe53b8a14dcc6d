op: abs
aliases: [absolute]
summary: The magnitude of x.

operands:
  x: {dtypes: real}
shape: x
dtype: x
value: abs(x)

special:
  - rule: overflow
    says: The dtype cannot hold the exact result, so the dialect says what it becomes.
    dtypes: signed
    when: x == lowest
    default: open
    options:
      wrap: abs(x)
      saturate: saturate(abs(x))
  - rule: zero-sign
    says: The dialect says which sign a zero result has.
    dtypes: floating
    when: x == 0 and signbit(x)
    options:
      positive: 0
      keep: x
      either: [0, x]

examples:
  - {x: "int8 [-127, 0, 127]", result: "int8 [127, 0, 127]"}
  - {x: "float32 [-0.0, -inf, nan]", result: "float32 [0, inf, nan]"}
  - {x: "int8 -128", result: open}
  - {x: "int8 -128", dialect: numpy, result: "int8 -128"}
