op: floor_divide
summary: x over y, rounded down to a whole number.

operands:
  x: {dtypes: real, forms: [tensor, scalar]}
  y: {dtypes: real, forms: [tensor, scalar]}
shape: broadcast(x, y)
dtype: promote(x, y)
let:
  floored: x // y
  quotient: x / y
  # Python divides what is left of x without its remainder, and takes the nearest whole number.
  rest: fmod(x, y)
  near: (x - rest) / y - (rest != 0 and (rest < 0) != (y < 0))
  python: copysign(floor(near) + (near - floor(near) > 0.5), quotient)
  # The same in the next wider dtype, which is how 16-bit floats are usually computed.
  wide_near: (widen(x) - rest) / y - (rest != 0 and (rest < 0) != (y < 0))
  wide_python: copysign(floor(wide_near) + (wide_near - floor(wide_near) > 0.5), quotient)
value: floored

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
      wrap: floored
      saturate: saturate(floored)
  - rule: division-rounding
    says: Where the operands' signs differ, the dialect says whether the quotient is rounded down or towards zero.
    dtypes: signed
    when: (x < 0) != (y < 0)
    options:
      floor: floored
      truncate: (x - rest) // y
  - rule: infinite-operand
    says: With one infinite operand, the floor of the IEEE quotient differs from Python's answer.
    dtypes: floating
    when: isinf(x) and isfinite(y) and y != 0 or isinf(y) and isfinite(x) and x != 0
    options:
      ieee: floored
      python: where(isinf(x), nan, where(signbit(quotient), -1.0, 0.0))
  - rule: tiny-quotient
    says: A negative quotient too small for a normal float has the floor -1, unless it becomes zero first.
    dtypes: floating
    when: x != 0 and signbit(quotient) and quotient >= -smallest_normal and abs(widen(x) * 4 / y) < 4 * smallest_normal
    options:
      either: [floored, -1, -0.0]
      exact: -1
      rounded: floored
  - rule: inexact-quotient
    says: Rounding can carry a quotient to the next whole number, so the dialect says how it is computed.
    dtypes: floating
    when: isfinite(rest) and rest != 0 and (quotient == floored or abs(quotient) * epsilon > 0.125)
    options:
      rounded: [floored, widen(x) // y]
      python: [python, wide_python]
  - rule: zero-sign
    says: The dialect says which sign a zero result has.
    dtypes: floating
    when: floored == 0
    options:
      quotient: floored
      either: [0.0, -0.0]

examples:
  - {x: "int32 [7, -7, 7, -7]", y: "int32 [2, 2, -2, -2]", result: "int32 [3, -4, -4, 3]"}
  - {x: "float32 [-7, 1, 0, 0]", y: "float32 [2, 0, 0, -1]", result: "float32 [-4, inf, nan, -0.0]"}
  - {x: "float64 1", y: "float64 0.1", result: ["float64 10", "float64 9"]}
  - {x: "float64 [inf, -1]", y: "float64 [2, inf]", result: ["float64 [inf, -0.0]", "float64 [nan, -1]"]}
  - {x: "int32 1", y: "int32 0", result: open}
  - {x: "int8 [1, -128]", y: "int8 [0, -1]", dialect: numpy, result: "int8 [0, -128]"}
  - {x: "float64 -8.900295434028805e-308", y: 4, result: ["float64 -1", "float64 -0.0"]}
