op: remainder
aliases: [mod, floor_mod]
summary: What is left of x after floor division by y. It has the sign of y, as in Python.

operands:
  x: {dtypes: real, forms: [tensor, scalar]}
  y: {dtypes: real, forms: [tensor, scalar]}
shape: broadcast(x, y)
dtype: promote(x, y)
let:
  rest: x % y
value: rest

special:
  - rule: division-by-zero
    says: No integer results from a division by zero, so the dialect says what does.
    dtypes: integer
    when: y == 0
    default: open
    options:
      zero: 0
      dividend: x
  - rule: zero-sign
    says: The dialect says which sign a zero result has.
    dtypes: floating
    when: rest == 0
    options:
      divisor: rest
      dividend: copysign(rest, x)
      either: [0.0, -0.0]
  - rule: infinite-operand
    says: An infinite y leaves a finite x of its own sign as it is. The dialect says what else it gives.
    dtypes: floating
    when: isinf(y) and isfinite(x)
    options:
      python: rest
      ieee: x
      nan: nan
  - rule: division-rounding
    says: Where the operands' signs differ, the dialect says whether the quotient is rounded down or towards zero.
    dtypes: [signed, floating]
    when: (x < 0) != (y < 0)
    options:
      floor: rest
      truncate: fmod(x, y)

examples:
  - {x: "int32 [7, -7, 7, -7]", y: "int32 [3, 3, -3, -3]", result: "int32 [1, 2, -2, -1]"}
  - {x: "int8 -128", y: "int8 -1", result: "int8 0"}
  - {x: "float32 [-4, 4, 1, inf]", y: "float32 [2, -2, 0, 2]", result: "float32 [0, -0.0, nan, nan]"}
  - {x: "float64 [1, -1]", y: inf, result: "float64 [1, inf]"}
  - {x: "float64 1e300", y: "float64 7", result: "float64 1.0"}
  - {x: "int32 1", y: "int32 0", result: open}
