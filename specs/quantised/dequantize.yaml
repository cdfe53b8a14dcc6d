op: dequantize
aliases: [dequantise, dequantize_linear]
summary: x less the zero point, times the scale, in the scale's dtype. Those two broadcast, so they are per tensor or per axis.
operands:
  x: {dtypes: &stored [int8, int16, int32, uint8, uint16, float8]}
  scale: {dtypes: floating}
  zero_point: {dtypes: *stored, forms: [tensor, scalar]}
shape: broadcast(x, scale, zero_point)
compute: promote(x, zero_point)
dtype: scale
let:
  difference: where(floating, to_float32(x) - to_float32(zero_point), x - zero_point)
  wide: widen(widen(scale))
value: >-
  where(multiplication == "exact", difference * wide,
  where(multiplication == "own", convert(difference) * scale, to_float32(difference) * widen(scale)))
special:
  - rule: invalid-scale
    says: The scale is not positive, so the dialect says whether the call is refused.
    when: not scale > 0
    default: open
  - rule: int32-zero-point
    says: int32 holds sums, which have no zero point, so the dialect says whether one counts.
    dtypes: int32
    when: zero_point != 0
    default: open
    ways: [counted]
  - rule: float8-zero-point
    says: A float8 dtype has a zero of its own, so the dialect says whether another zero point counts.
    dtypes: float8
    when: zero_point != 0 or signbit(zero_point)
    ways: [counted]
  - rule: multiplication
    says: The difference may be rounded before it is multiplied, so the dialect says to which dtype.
    when: not widen(widen(convert(difference))) == difference == widen(to_float32(difference))
    ways: [exact, float32, own]
examples:
  - {x: "int8 [-128, 127]", scale: "float32 0.5", zero_point: "int8 100", result: "float32 [-114, 13.5]"}
  - {x: "float8_e5m2 [1.5, -inf]", scale: "float16 [2, 4]", zero_point: 0, result: "float16 [3, -inf]"}
