op: reduce_min
aliases: [amin]
summary: The least element of x along some axes, or along all of them.

operands:
  x: {dtypes: all}
attributes: {axis: axes, keepdims: flag}
shape: reduce(x, axis, keepdims)
dtype: x
let:
  best: least(x)
value: best

special:
  - rule: empty-axis
    says: There is no element to choose from, so the dialect says what results.
    when: count(x) == 0
    default: open
    options:
      identity: highest
      finite: finite_highest
  - rule: nan
    says: NaN is unordered, so the dialect says what a NaN operand gives.
    dtypes: floating
    when: any(isnan(x))
    options:
      propagate: nan
      skip:
        - best
        - where(best == 0, -best, best)
      identity: where(isnan(best), highest, best)
  - rule: signed-zero
    says: The two zeros are equal, so the dialect says which one results.
    dtypes: floating
    when: best == 0 and any(x == 0 and signbit(x)) and any(x == 0 and not signbit(x))
    options:
      either: [0.0, -0.0]
      ordered: -0.0

examples:
  - {x: "int32 [[3, 1, 2], [0, 5, 4]]", result: "int32 0"}
  - {x: "int32 [[3, 1, 2], [0, 5, 4]]", axis: -1, result: "int32 [1, 0]"}
  - {x: "int32 [[3, 1, 2], [0, 5, 4]]", axis: [0, 1], keepdims: true, result: "int32 [[0]]"}
  - {x: "int32 [[3, 1, 2], [0, 5, 4]]", axis: 2, result: refused}
  - {x: "float32 [1, nan, -inf]", result: "float32 nan"}
  - {x: "float32 [0, -0.0]", result: ["float32 0.0", "float32 -0.0"]}
  - {x: "float32 []", result: open}
  - {x: "float32 []", dialect: numpy, result: refused}
