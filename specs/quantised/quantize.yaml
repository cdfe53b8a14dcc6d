op: quantize
aliases: [quantise, quantize_linear]
summary: >-
  x over the scale, rounded, plus the zero point, and held within the range of a narrow dtype. The scale and the zero
  point broadcast, so they are per tensor or per axis.
operands:
  x: {dtypes: floating}
  scale: {dtypes: floating, forms: [tensor, scalar]}
  zero_point: {dtypes: integer, forms: [tensor, scalar]}
attributes:
  dtype: {type: dtype, dtypes: [int8, int16, uint8, uint16, float8]}
shape: broadcast(x, scale, zero_point)
compute: promote(x, scale)
dtype: dtype
let:
  in_float64: widen(widen(x)) / widen(widen(scale))
  in_float32: where(bits < 32, widen(x), x)
  by_reciprocal: x * (1 / scale)
  by_float32_reciprocal: in_float32 * (1 / where(bits < 32, widen(scale), scale))
  quotient: >-
    where(division == "own", x / scale, where(division == "reciprocal", by_reciprocal,
    where(division == "float32", in_float32 / scale,
    where(division == "float32-reciprocal", by_float32_reciprocal, in_float64))))
  exact: widen(widen(quotient))
  is_halfway: abs(exact - trunc(exact)) == 0.5
  is_up: >-
    where(halfway == "away", exact > 0,
    where(halfway == "up", true, (abs(fmod(floor(exact), 2)) == 1) != (zero_point % 2 == 1)))
  rounded: where(halfway == "even" or not is_halfway, round_even(exact), floor(exact) + is_up)
  shifted: exact + zero_point
  held: where(saturation == "saturate", min(max(shifted, -65536), 65536), shifted)
value: saturate(rounded + zero_point)
special:
  - rule: invalid-scale
    says: The scale is no positive normal number, or its reciprocal is not, so the dialect says whether the call is refused.
    when: not smallest_normal <= scale <= 1 / smallest_normal
    default: open
  - rule: invalid-zero-point
    says: The dtype cannot hold the zero point, so the dialect says whether the call is refused.
    results: integer
    when: not fits(zero_point)
    default: open
  - rule: float8-zero-point
    says: A float8 dtype has a zero of its own, so the dialect says whether another zero point counts.
    results: float8
    when: zero_point != 0
    ways: [counted]
  - rule: nan-to-integer
    says: No integer stands for NaN, so the dialect says what it becomes.
    results: integer
    when: isnan(x)
    default: open
    options:
      zero: 0
      lowest: saturate(-inf)
  - rule: division
    says: Where a quotient lies next to a tie, the way in which it is worked out shows, so the dialect says which is used.
    when: not x / scale == by_reciprocal == by_float32_reciprocal == in_float64
    ways: [own, reciprocal, float32, float32-reciprocal, float64]
  - rule: halfway
    says: The quotient lies halfway between two integers, so the dialect says which it becomes.
    results: integer
    when: is_halfway
    ways: [even, away, up, even-with-zero-point]
    probe: {x: "float32 [0.5, 1.5, 2.5, -0.5]", scale: "float32 1", zero_point: "int64 0", dtype: int8}
  - rule: saturation
    says: The value is beyond the range of a float8 dtype, so the dialect says what it becomes.
    results: float8
    when: not isnan(x) and not isfinite(convert(shifted))
    ways: [saturate, saturate-finite, overflow]
  - rule: float8
    says: A float8 result is the nearest to the quotient plus the zero point, which may be added in any precision.
    results: float8
    when: "true"
    any_of:
      - where(saturation == "overflow", convert(shifted), saturate(held))
      - where(isfinite(convert(shifted)) and zero_point == 0, convert(exact), where(saturation == "overflow", convert(shifted), saturate(held)))
      - where(saturation == "overflow", convert(quotient + zero_point), saturate(where(isfinite(convert(shifted)), quotient + zero_point, held)))
examples:
  - {x: "float32 [1, 3, -1000, inf]", scale: 2.0, zero_point: 10, dtype: uint8, result: "uint8 [10, 12, 0, 255]"}
  - {x: "float32 [[3, 3], [3, 3]]", scale: "float32 [[1], [0.5]]", zero_point: "int8 [[0], [-1]]", dtype: int8, result: "int8 [[3, 3], [5, 5]]"}
  - {x: "float32 [0.3, 1000, -inf]", scale: 1.0, zero_point: 0, dtype: float8_e4m3fn, result: "float8_e4m3fn [0.3125, 448, -448]"}
