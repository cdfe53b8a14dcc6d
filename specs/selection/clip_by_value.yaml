op: clip_by_value
aliases: [clip, clamp]
summary: Each element of x, raised to min if it is below that and lowered to max if it is above.

operands:
  x: {dtypes: all}
  min: {dtypes: all, forms: [tensor, scalar, omitted], default: lowest}
  max: {dtypes: all, forms: [tensor, scalar, omitted], default: highest}
shape: broadcast(x, min, max)
dtype: promote(x, min, max)
let:
  clipped: where(x < min, min, where(x > max, max, x))
value: clipped

special:
  - rule: nan
    says: NaN is unordered, so the dialect says what a NaN in x gives.
    dtypes: floating
    when: isnan(x)
    options:
      propagate: nan
      skip: [min, max]
  - rule: nan-bound
    says: NaN is unordered, so the dialect says what a NaN bound gives.
    dtypes: floating
    when: isnan(min) or isnan(max)
    options:
      propagate: nan
      skip: clipped
  - rule: crossed-bounds
    says: No value lies between bounds where min is above max, so the dialect says what they give.
    when: min > max
    default: open
    options:
      upper: max
      lower: min
  - rule: omitted-bound
    says: An omitted bound is no bound, unless the dialect makes it the largest finite value.
    dtypes: floating
    when: omitted(min) and x == -inf or omitted(max) and clipped == inf
    options:
      unbounded: clipped
      finite: where(clipped == inf, finite_highest, where(max < finite_lowest, max, finite_lowest))
  - rule: signed-zero
    says: The two zeros are equal, so the dialect says which one results.
    dtypes: floating
    when: clipped == 0 and (x == 0 and (min == 0 or max == 0) or min == 0 and max == 0)
    options:
      either:
        - clipped
        - where(min == 0, min, clipped)
        - where(max == 0, max, clipped)
  - rule: no-bounds
    says: With both bounds omitted, the result is x.
    when: omitted(min) and omitted(max)
    options:
      identity: x

examples:
  - {x: "int32 [-1, 2, -3, 4]", min: -2, max: 4, result: "int32 [-1, 2, -2, 4]"}
  - {x: "uint8 [0, 9, 255]", min: "uint8 [1, 1, 1]", result: "uint8 [1, 9, 255]"}
  - {x: "float32 [-inf, nan, inf]", max: 6, result: "float32 [-inf, nan, 6]"}
  - {x: "float32 [1]", min: -2, max: nan, result: "float32 [nan]"}
  - {x: "float32 [-0.0]", min: 0, max: 1, result: ["float32 [0.0]", "float32 [-0.0]"]}
  - {x: "int32 [0]", min: 1, max: -1, result: open}
  - {x: "int32 [0]", min: 1, max: -1, dialect: numpy, result: "int32 [-1]"}
  - {x: "int32 [0, 5]", min: "float32 1.5", max: "float32 3.5", result: open}
  - {x: "float16 [20]", min: "float16 inf", dialect: onnx, result: "float16 [65504]"}
