op: divide
aliases: [div, true_divide, truediv, real_div]
summary: x over y, correctly rounded. Most dialects compute it for integers in a float dtype.

operands:
  x: {dtypes: real, forms: [tensor, scalar]}
  y: {dtypes: real, forms: [tensor, scalar]}
shape: broadcast(x, y)
dtype: promote(x, y)
let:
  quotient: where(floating, x / y, x // y)
value: quotient

special:
  - rule: division-by-zero
    says: No integer results from a division by zero, so the dialect says what does.
    dtypes: integer
    when: y == 0
    default: open
    options:
      zero: 0
  - rule: overflow
    says: The dtype cannot hold the exact result, so the dialect says what it becomes.
    dtypes: signed
    when: x == lowest and y == -1
    default: open
    options:
      wrap: x // y
      saturate: saturate(x // y)
  - rule: integer-division
    says: A dialect that keeps the quotient of integers an integer says how it is rounded.
    dtypes: integer
    when: true
    default: open
    options:
      truncate: (x - fmod(x, y)) // y
      floor: x // y
  - rule: subnormals
    says: A result that is normal only once it is rounded may be flushed to zero wherever a subnormal one may.
    dtypes: floating
    when: abs(quotient) == smallest_normal and abs(widen(x) * 4 / y) < 4 * smallest_normal
    options:
      keep: quotient
      may-flush: [quotient, quotient * 0]

examples:
  - {x: "float32 [1, -1, 0, 1]", y: "float32 [3, 0, 0, -inf]", result: "float32 [0.33333334, -inf, nan, -0.0]"}
  - {x: "int32 7", y: "int32 2", result: refused}
  - {x: "int32 7", y: "int32 2", dialect: numpy, result: "float64 3.5"}
