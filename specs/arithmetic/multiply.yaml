op: multiply
aliases: [mul]
summary: The product of x and y, correctly rounded.

operands:
  x: {dtypes: real, forms: [tensor, scalar]}
  y: {dtypes: real, forms: [tensor, scalar]}
shape: broadcast(x, y)
dtype: promote(x, y)
value: x * y

special:
  - rule: overflow
    says: The dtype cannot hold the exact result, so the dialect says what it becomes.
    dtypes: integer
    when: not fits(x * y)
    default: open
    options:
      wrap: x * y
      saturate: saturate(x * y)
  - rule: subnormals
    says: A result that is normal only once it is rounded may be flushed to zero wherever a subnormal one may.
    dtypes: floating
    when: abs(x * y) == smallest_normal and abs(widen(x) * 4 * y) < 4 * smallest_normal
    options:
      keep: x * y
      may-flush: [x * y, x * y * 0]

examples:
  - {x: "int64 [3037000499, -3]", y: 3037000499, result: "int64 [9223372030926249001, -9111001497]"}
  - {x: "float32 [-1, 0, 1e38]", y: "float32 [0, inf, 10]", result: "float32 [-0.0, nan, inf]"}
  - {x: "int8 64", y: "int8 2", result: open}
  - {x: "int8 64", y: "int8 2", dialect: numpy, result: "int8 -128"}
