op: argmin
summary: The index of the least element of x along an axis, or in x flattened.

operands:
  x: {dtypes: all}
attributes: {axis: axis, keepdims: flag}
shape: reduce(x, axis, keepdims)
dtype: int64
let:
  is_best: x == least(x)
value: first(is_best)

special:
  - rule: empty-axis
    says: There is no element to choose from, so the dialect says what results.
    when: count(x) == 0
    default: open
    options:
      zero: 0
  - rule: nan
    says: NaN is unordered, so the dialect says what a NaN operand gives.
    dtypes: floating
    when: any(isnan(x))
    default: open
    options:
      propagate: first(isnan(x))
      skip: where(any(is_best), first(is_best), 0)
  - rule: ties
    says: Several elements are the least, so the dialect says whose index results.
    when: first(is_best) != last(is_best)
    options:
      first: first(is_best)
      last: last(is_best)

examples:
  - {x: "int32 [[3, 1, 2], [0, 5, 4]]", result: "int64 3"}
  - {x: "int32 [[3, 1, 2], [0, 5, 4]]", axis: 0, keepdims: true, result: "int64 [[1, 0, 0]]"}
  - {x: "float32 [0, -0.0, 0]", result: "int64 0"}
  - {x: "float32 [1, nan, nan]", result: open}
  - {x: "float32 [1, nan, nan]", dialect: numpy, result: "int64 1"}
  - {x: "int32 []", dialect: numpy, result: refused}
